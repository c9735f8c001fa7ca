import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.errors import BadValuesError
from campaign.rules.dice import Die
from campaign.rules.fields import Option
from campaign.rules.tray import MOST_DICE, parse

COIN = Die("coin", "Coin", (Option("heads", "heads"), Option("tails", "tails")))


@pytest.mark.parametrize(
    ("notation", "pool", "bonus"),
    [
        ("2d6+1", {"d6": 2}, 1),
        ("D20", {"d20": 1}, 0),
        (" 3d6 + d4 − 2 + d6", {"d6": 4, "d4": 1}, -2),
        ("2 coin", {"coin": 2}, 0),
        ("d2 + d100", {"d2": 1, "d100": 1}, 0),
    ],
)
def test_notation(notation, pool, bonus):
    throw = parse(notation, [COIN])
    assert ({die.id: count for die, count in throw.pool}, throw.bonus) == (pool, bonus)


@pytest.mark.parametrize(
    ("notation", "why"),
    [
        ("1000000d6", "1 to 40 dice"),
        ("0d6", "1 to 40 dice"),
        ("5", "1 to 40 dice"),
        ("d1000", "2 to 100 sides"),
        ("2d6+", "not a die"),
        ("2 swords", r"Try 2d6\+1 or 2 coin"),
        ("d6-d4", "Only a number"),
    ],
)
def test_wrong_notation_is_explained(notation, why):
    with pytest.raises(BadValuesError, match=why):
        parse(notation, [COIN])


@given(st.text("0123456789d+- coin²", max_size=20))
def test_any_text_is_a_modest_throw_or_a_refusal(notation):
    try:
        throw = parse(notation, [COIN])
    except BadValuesError:
        return
    assert 1 <= sum(count for _, count in throw.pool) <= MOST_DICE


def test_real_dice_are_logged_with_their_reason_and_total(app, stored):
    app.play.roll(stored.id, {"dice": "2d6+1", "faces": "3, 5", "reason": "who goes first"})
    assert stored.log[-2:] == [
        "The table rolled 3 and 5 in the tray (who goes first).",
        "2d6+1 makes 9.",
    ]


def test_one_die_is_totalled_only_with_a_bonus(app, stored):
    app.play.roll(stored.id, {"dice": "d6-1", "faces": "4"})
    app.play.roll(stored.id, {"dice": "d6", "faces": "2"})
    assert stored.log[-2:] == ["d6-1 makes 3.", "The table rolled 2 in the tray."]


@pytest.mark.parametrize(
    ("faces", "why"), [("3", "2 dice, and you typed 1"), ("3 7", "D6 has no face “7”")]
)
def test_real_dice_must_match(app, stored, faces, why):
    with pytest.raises(BadValuesError, match=why):
        app.play.roll(stored.id, {"dice": "2d6", "faces": faces})


def test_an_undone_roll_comes_up_the_same_and_the_next_differs(app, stored):
    def rolled():
        app.play.roll(stored.id, {"dice": "20d6"})
        return stored.log[-2]

    first = rolled()
    app.play.undo(stored.id)
    assert rolled() == first
    assert rolled() != first


def test_the_tray_passes_an_open_question(app, stored):
    stored.do("begin-hunt")
    stored.do("record-result", rewards=["evidence"])
    assert app.play.roll(stored.id, {}).question.key == "relics"
