"""Workings, dice notation's limits and totals, and small pieces of wording."""

from fractions import Fraction

import pytest

from campaign.errors import BadValuesError
from campaign.rules import odds, paths, words
from campaign.rules.dice import D6, Die
from campaign.rules.fields import Option
from campaign.rules.figures import Scoring
from campaign.rules.notation import parse
from campaign.rules.questions import Question
from campaign.rules.throws import fall, total
from campaign.rules.working import Working

FIVE = Working.of(5, "held")


@pytest.mark.parametrize(
    ("working", "told"),
    [
        (FIVE.at_least(4), "5 held"),
        (FIVE.at_least(5), "5 held"),
        (FIVE.at_least(6), "5 held (stops at 6) = 6"),
        (FIVE.at_most(6), "5 held"),
        (FIVE.at_most(5), "5 held"),
        (FIVE.at_most(4), "5 held (stops at 4) = 4"),
        (FIVE.ruled_to(5), "5 held"),
        (FIVE.ruled_to(12), "5 held + 7 by ruling = 12"),
        (FIVE.ruled_to(1), "5 held − 4 by ruling = 1"),
        (FIVE.ruled_to(2), "5 held − 3 by ruling = 2"),
    ],
)
def test_a_working_names_a_limit_or_a_ruling_only_where_it_changed_the_number(working, told):
    assert str(working) == told


@pytest.mark.parametrize(
    ("within", "past"),
    [
        ("40d6", "41d6"),
        ("1d6", "0d6"),
        ("d100", "d101"),
        ("d2", "d1"),
        ("d6+9999", "d6+10000"),
        ("d6*2*2", "d6*2*2*2"),
        ("3d6kh3", "3d6kh4"),
        ("3d6kh1", "3d6kh0"),
        ("5d6dl4", "5d6dl5"),
    ],
)
def test_the_trays_limits(within, past):
    assert parse(within, ()).dice
    with pytest.raises(BadValuesError):
        parse(past, ())


@pytest.mark.parametrize(
    ("notation", "faces", "told"),
    [
        ("d6-d4", [5, 3], "5 − 3 = 2"),
        ("-d6+1", [5], "−5 + 1 = -4"),
        ("d6--2", [5], "5 + 2 = 7"),
        ("d6---2", [5], "5 − 2 = 3"),
        ("9-2d6", [1, 3], "9 − (1 + 3) = 5"),
        ("2d6*3", [1, 4], "(1 + 4) × 3 = 15"),
        ("d6*-3", [4], "4 × (−3) = -12"),
        ("3dF", [-1, 0, 1], "−1 + 0 + 1 = 0"),
        ("3d6kl", [4, 2, 6], "2"),
        ("3d6dh", [4, 2, 6], "4 + 2 = 6"),
        ("d6!", [6, 6, 2], "6 + 6 + 2 = 14"),
    ],
)
def test_a_throw_shows_its_sum(notation, faces, told):
    throw, left = parse(notation, ()), iter(faces)
    assert str(total(throw, fall(throw, lambda die: next(left)))) == told


def test_a_numbered_die_runs_from_1_and_only_a_d6_has_pips():
    assert [(face.value, face.icon) for face in Die.numbered(3).faces] == [
        (1, ""),
        (2, ""),
        (3, ""),
    ]
    assert (D6.face(6).icon, Die.numbered(8).face(6).icon) == ("dice-6", "")


def test_a_dies_mean_and_variance_count_a_symbol_as_nothing_unless_it_has_a_worth():
    assert (Scoring(D6).mean, Scoring(D6).variance) == (3.5, pytest.approx(35 / 12))
    coin = Die("coin", "Coin", (Option("head", "Head"), Option("tail", "Tail")))
    assert Scoring(coin, worth={"head": 3}).mean == 1.5


@pytest.mark.parametrize(
    ("chance", "shown"), [("1/101", "<1%"), ("1/100", "1%"), ("99/100", "99%"), ("100/101", ">99%")]
)
def test_percentages_are_plain_from_1_to_99(chance, shown):
    assert odds.percent(Fraction(chance)) == shown


def test_a_d6_has_a_mean_of_three_and_a_half_and_shows_5_or_more_one_time_in_three():
    spread = odds.Spread.of("Pips", odds.fair(D6))
    assert (spread.mean, spread.at_least(5)) == (Fraction(7, 2), Fraction(1, 3))


@pytest.mark.parametrize(("limit", "shown"), [(8, "Alucard"), (7, "Alucard"), (6, "Aluca…")])
def test_shortened_words_fit_their_limit_with_the_ellipsis(limit, shown):
    assert words.shortened("Alucard", limit) == shown


def test_only_one_thing_is_singular():
    assert [words.counted(count, "die", "dice") for count in (0, 1, 2)] == [
        *("0 dice", "1 die", "2 dice")
    ]


@pytest.mark.parametrize(
    ("minutes", "told"), [(59, "59 min"), (60, "1 h 00 min"), (125, "2 h 05 min")]
)
def test_a_length_has_hours_from_60_minutes(minutes, told):
    assert words.hours_and_minutes(minutes) == told


def test_names_on_a_button_are_cut_to_12_characters_and_the_longest_first():
    names = ["Maximiliana II", "Maximiliana II of Ys"]
    assert words.with_short_names("Maximiliana II of Ys rests", names) == "Maximiliana… rests"


def test_odds_are_for_the_targets_of_one_verb_and_the_roll_that_is_open():
    rolling = Question("roll", "Roll", "roll", (), purpose="flee")
    outlook = odds.Outlook(None, ("aim:a", "attack:b", "attack:c", "flee:d"), rolling)
    assert outlook.targets("attack") == ["b", "c"]
    assert [one for one in ("attack", "flee", "hide") if outlook.is_rolling(one)] == ["flee"]
    assert not odds.Outlook(None, (), None).is_rolling("flee")


def test_the_fourth_of_a_name_is_numbered_4():
    assert words.distinct("Ash", ["Ash", "Ash (2)", "Ash (3)"]) == "Ash (4)"


@pytest.mark.parametrize(("place", "changed"), [(0, "xbcde"), (1, "axcde"), (3, "abcxe")])
def test_setting_one_of_several_values_leaves_the_others(place, changed):
    before, path = {"cards": tuple("abcde")}, ("cards", str(place))
    after = paths.with_value(before, path, "x")
    assert after == {"cards": tuple(changed)}
    assert list(paths.differences(before, after)) == [path]


@pytest.mark.parametrize("after", ["a", "abc"])
def test_a_list_that_grew_or_shrank_differs_as_a_whole(after):
    assert list(paths.differences({"cards": tuple("ab")}, {"cards": tuple(after)})) == [("cards",)]
