from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.errors import BadValuesError
from campaign.rules.action_run import LiveReplies
from campaign.rules.dice import D6, Die
from campaign.rules.fields import Option
from campaign.rules.notation import MOST_DICE, parse
from campaign.rules.throws import MOST_EXTRA, fall, total
from campaign.rules.tray import read_throw
from tests.rules.toy import toy

COIN = Die("coin", "Coin", (Option("heads", "heads"), Option("tails", "tails")))


def thrown(dice, faces="", **more):
    """Return the events of a throw in the tray, in memory. Without faces, the app rolls."""
    runner = toy(dice=(COIN, D6)).runner
    values, typed = read_throw(
        {"dice": dice, "faces": faces, **more}, runner.tray, runner.game.dice
    )
    return runner.toss(values, LiveReplies("secret", {}, app_rolls=True, given=typed)).events


def told(*throw, **more):
    return [event.tell(None) for event in thrown(*throw, **more)]


@pytest.mark.parametrize(
    ("notation", "faces", "working"),
    [
        ("2D6+1", "3 5", "3 + 5 + 1 = 9"),
        ("2 d 6", "3,5", "3 + 5 = 8"),
        ("2W6", "3 5", "3 + 5 = 8"),
        (" 2d6 + d4 − 2 + d6", "1 2 4 6", "1 + 2 + 4 − 2 + 6 = 11"),
        ("1d20+-5", "3", "3 − 5 = -2"),
        ("1d20 - -5", "3", "3 + 5 = 8"),
        ("1d20-1d4", "12 3", "12 − 3 = 9"),
        ("10-2d4", "1 3", "10 − (1 + 3) = 6"),
        ("2d20kh1 + 5", "4 17", "17 + 5 = 22"),
        ("2d20kl1", "4 17", "4"),
        ("2d20kh", "4 17", "17"),
        ("4d6dl1", "3 1 6 1", "3 + 6 + 1 = 10"),
        ("4d6d1", "3 1 6 2", "3 + 6 + 2 = 11"),
        ("4d6kh3", "3 1 6 2", "3 + 6 + 2 = 11"),
        ("4d6 k 3", "3 1 6 2", "3 + 6 + 2 = 11"),
        ("3d6dh1", "3 6 2", "3 + 2 = 5"),
        ("d% + d100 + d10", "00 07 0", "100 + 7 + 10 = 117"),
        ("4dF", "+ - 0 +1", "1 − 1 + 0 + 1 = 1"),
        ("4df+2", "-−0+", "−1 − 1 + 0 + 1 + 2 = 1"),
        ("3d6!", "6 2 3 6 1", "6 + 2 + 3 + 6 + 1 = 18"),
        ("2d6!kh2 + d6", "6 1 4 6", "6 + 4 + 6 = 16"),
        ("2d6*10", "3 5", "(3 + 5) × 10 = 80"),
        ("1 + d6 × 10", "3", "1 + 3 × 10 = 31"),
        ("(2d6+6)x5", "3 5", "(3 + 5 + 6) × 5 = 70"),
        ("2×d4*-1", "3", "2 × 3 × (−1) = -6"),
        ("d6", "3 5 2", "3 + 5 + 2 = 10"),
        ("d100 + 1", "000", "100 + 1 = 101"),
        ("3d6!kl", "2 6 3 4", "2"),
        ("0d6 + d4 + 1", "3", "3 + 1 = 4"),
    ],
)
def test_notation_as_people_type_it_takes_real_dice_and_the_apps(notation, faces, working):
    assert thrown(notation, faces)[-1].explain() == working
    assert told(notation)[0].startswith("The app rolled")


@pytest.mark.parametrize("notation", ["2 coin", "2 Coin dice", "coin+1coin"])
def test_a_games_own_die_goes_by_its_name(notation):
    assert [one.die for one in parse(notation, [COIN]).dice for _ in range(one.count)] == [COIN] * 2


@pytest.mark.parametrize(
    ("notation", "why"),
    [
        ("1000000d6", "1 to 40 dice"),
        ("0d6", "1 to 40 dice"),
        ("5", "1 to 40 dice"),
        ("d1000", "2 to 100 sides, not 1000"),
        ("d6+10000", "up to 9,999"),
        ("d6*2*2*2", "multiply up to 2 times"),
        ("2d6+", r"A die or a number must follow “2d6\+”"),
        ("2 Swords", r"“2 Swords” can't be read as dice. Try 2d6\+1, 4d6kh3 or 2 coin"),
        ("2d6r1", "“r1” can't be read"),
        ("d6/2", "“/2” can't be read"),
        ("10d6 d8", "“d8” can't be read"),
        ("d6!!", "“!!” can't be read"),
        ("(d6+1", "never closed"),
        ("2d20kh3", "“kh3” must keep"),
        ("2d20dl2", "“dl2” must keep"),
        ("2 runes", r"Try 2d6\+1, 4d6kh3 or 2 coin\.$"),
        ("2 coin!", "Coin has no highest face"),
    ],
)
def test_wrong_notation_is_named(notation, why):
    with pytest.raises(BadValuesError, match=why):
        parse(notation, [COIN, D6, Die.numbered(20)])


@given(st.lists(st.sampled_from([*"0129d+-*!()%² İ", "d6", "4dF", "kh", "dl"]), max_size=12))
def test_any_text_is_a_modest_throw_or_a_refusal(parts):
    with suppress(BadValuesError):
        throw = parse("".join(parts), [])
        fallen = fall(throw, lambda die: die.faces[-1].value)
        assert 1 <= sum(len(one.faces) for one in fallen) <= MOST_DICE + MOST_EXTRA
        assert abs(total(throw, fallen).value) < 2**53


@pytest.mark.parametrize(
    ("twos", "ending"), [(60, "+ 1 = 124"), (61, "+ 1 (stops at 60 extra dice) = 125")]
)
def test_explosions_stop_at_60_extra_dice_and_say_so_if_more_were_due(twos, ending):
    assert thrown("4d2!", "2 " * twos + "1 " * (64 - twos))[-1].explain().endswith(ending)


@pytest.mark.parametrize(("dice", "limits"), [("5d6", (5, 5)), ("5d6! + 2d6", (7, 67))])
def test_a_correction_may_give_exploding_dice_up_to_60_more_faces(dice, limits):
    [field] = next(toy().runner.tray.play(None, dice, "", None)).fields
    assert (field.min, field.max) == limits


@pytest.mark.parametrize(("name", "most"), [("reason", 100), ("faces", 400)])
def test_a_reason_and_typed_faces_have_only_so_many_characters(name, most):
    with pytest.raises(BadValuesError, match=f"keep it to {most} characters"):
        thrown("d6", **{name: "1" * (most + 1)})


def test_real_dice_are_logged_with_their_roller_reason_and_total():
    assert told("2d6+1", "3, 5", reason="who goes first", who="north") == [
        "The table rolled 3 and 5 in the tray for North (who goes first).",
        "2d6+1 makes 9.",
    ]


@pytest.mark.parametrize(
    ("dice", "faces", "last"),
    [
        ("d6-1", "4", "d6-1 makes 3."),
        ("d6", "2", "The table rolled 2 in the tray."),
        ("coin", "heads tails", "The table rolled heads and tails in the tray."),
    ],
)
def test_there_is_no_total_of_words_or_of_one_die_without_a_bonus(dice, faces, last):
    assert told(dice, faces)[-1] == last


@pytest.mark.parametrize(
    ("die", "faces", "dice"),
    [("d6", "3 5", "2d6"), ("coin", "heads tails", "2 coin"), ("d6", "3", "d6")],
)
def test_one_of_the_games_dice_is_thrown_as_often_as_faces_were_typed(die, faces, dice):
    values, _ = read_throw({"dice": die, "faces": faces}, toy().runner.tray, (COIN, D6))
    assert values["dice"] == dice


def test_each_kind_of_die_has_a_line_which_says_what_was_kept():
    assert told("2d20kh1 + d4 + 2d20kl1", "4 17 3 9 2")[:2] == [
        "The table rolled 4, 17, 9 and 2 on the D20 in the tray, and kept 17 and 2.",
        "The table rolled 3 on the D4 in the tray.",
    ]


@pytest.mark.parametrize(
    ("dice", "faces", "why"),
    [
        ("2d6", "3", r"2 dice, and you typed 1\.$"),
        ("2d6", "3 4 5", r"2 dice, and you typed 3\.$"),
        ("2d6!", "3 6", "3 dice, and you typed 2. Each highest face"),
        ("2d6", "3 7", "D6 has no face “7”"),
    ],
)
def test_real_dice_must_match(dice, faces, why):
    with pytest.raises(BadValuesError, match=why):
        thrown(dice, faces)
