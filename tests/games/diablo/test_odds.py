"""Kara has 15 Life, Agility 2 and Armour 1, and adds 5 to a blow. The Brute mauls for D6 + 6."""

from fractions import Fraction

import pytest

from campaign.games.diablo import GAME
from tests.games.diablo.party import TEO, Party
from tests.support.readouts import forecasts

SIXTH = Fraction(1, 6)


def evenly(*values):
    return {value: Fraction(values.count(value), len(values)) for value in values}


def attack(table):
    [forecast] = forecasts(table).values()
    return forecast


def mauled(*hand, die=4, life=15, **setup):
    table = Party(**setup).holding(*hand)
    table.set(table.kara, life=life).react("Maul", die)
    return table


def test_the_strongest_shot_and_strike_of_the_acting_hero_have_odds():
    table = Party(**TEO).holding("Strike 4", "Strike 6", "Shoot 4", "Shoot 5", "Cast 1")
    table.set(table.teo, hand=["strike-5"])
    assert list(forecasts(table)) == ["Kara's Shoot 5 at Brute", "Kara's Strike 6 at Brute"]
    table.do("step-up:h2")
    assert list(forecasts(table)) == ["Teo's Strike 5 at Brute"]


def test_a_strike_wounds_past_armour_and_slays_with_the_creeps_whole_life():
    odds = attack(Party(brute={"armour": 11, "life": 3}).undefended().holding("Strike 4"))
    assert odds.spread.chances == evenly(0, 0, 1, 2, 3, 4)
    assert odds.chances == {"Wounds": 4 * SIXTH, "Slays": 2 * SIXTH}
    assert (odds.note, odds.left_out) == ("It has no die to respond with.", ())


@pytest.mark.parametrize(
    ("response", "wounds"),
    [
        ("block", 2 * SIXTH),  # a 5 or a 6
        ("die", Fraction(1 + 2 + 3, 36)),  # a 4 beats one face, and a 6 three
        ("parry", 2 * SIXTH * Fraction(10, 36)),  # her die must be 2 higher
        ("evade", 4 * SIXTH * 2 * SIXTH),  # Armour stops a 1 or a 2, and any other is rerolled
    ],
)
def test_a_strike_counts_the_response_to_each_roll_that_passes_armour(response, wounds):
    table = Party(brute={"armour": 11, "response": response, "defence": 2}).holding("Strike 4")
    assert attack(table).chances["Wounds"] == wounds


def test_a_shot_may_fall_short_or_earn_a_second_die():
    odds = attack(Party().undefended().holding("Shoot 4").at(7))
    assert odds.spread.chances == evenly(*[0] * 24, *range(15, 21), *[15] * 6)
    assert (odds.chances["Hits"], odds.chances["At the exact range"]) == (2 * SIXTH, SIXTH)
    assert odds.note == "From 7 hexes. It has no die to respond with."


@pytest.mark.parametrize(
    ("hand", "table_defends", "left_out"),
    [
        (["Strike 4"], False, ()),
        (["Strike 4", "Strike 5"], False, ("a further Strike",)),
        (["Strike 4"], True, ("another response",)),
    ],
)
def test_an_attack_says_what_its_odds_leave_out(hand, table_defends, left_out):
    odds = attack(Party(table_defends=table_defends).holding(*hand))
    assert (odds.note, odds.left_out) == ("It responds with Stamina die.", left_out)


def test_the_best_of_each_response_that_takes_a_roll_has_odds():
    table = mauled("Parry 3", "Parry 5", "Evade 1", "Evade 2", "Riposte 3", "Riposte 5")
    assert list(forecasts(table)) == ["Kara's Parry 5", "Kara's Evade 2", "Kara's Stamina die"]


def test_against_1_more_agility_a_parry_needs_the_higher_die():
    odds = forecasts(mauled("Parry 4"))["Kara's Parry 4"]
    assert odds.chances == {"Parries": Fraction(15, 36)}
    assert odds.spread.chances == {0: Fraction(15, 36), 10 - 1 - 4: Fraction(21, 36)}
    assert odds.note == "Agility 2 against 3, and a tie parries."


def test_an_evade_counts_each_face_of_the_reroll():
    odds = forecasts(mauled("Evade 2", die=3, brute={"attack": "cast", "weapon": 2}, **TEO))[
        "Kara's Evade 2"
    ]
    assert odds.spread.chances == evenly(4, 5, 6, 7, 8, 9)


def test_an_evaded_shot_may_fall_short():
    table = Party(brute={"attack": "shoot"}).holding("Evade 2").at(6)
    table.react("Maul", 5)
    assert forecasts(table)["Kara's Evade 2"].chances["No damage"] == 2 * SIXTH


def test_a_riposte_against_a_shot_counts_its_defence_and_a_die():
    odds = forecasts(mauled("Riposte 3", brute={"attack": "shoot"}))["Kara's Riposte 3"]
    assert odds.spread.chances == evenly(3, 2, 1, 0, 0, 0)
    assert odds.chances == {"No damage": 3 * SIXTH}


@pytest.mark.parametrize(
    ("life", "falls"), [(6, {}), (5, {"Falls": SIXTH}), (2, {"Falls": 4 * SIXTH})]
)
def test_the_chance_to_fall_is_given_only_if_there_is_one(life, falls):
    odds = forecasts(mauled(die=1, life=life))["Kara's Stamina die"]
    assert odds.chances == {"No damage": SIXTH, **falls}


def test_a_riposte_is_weighed_for_the_creep_that_must_counter_it():
    brute = {"response": "parry", "defence": 7}
    table = mauled("Parry 4", "Riposte 5", brute=brute, table_defends=True)
    table.pick("Parry 4", 6, 1)
    assert forecasts(table) == {}
    table.pick("Riposte 5", 2)
    odds = forecasts(table)["Brute's Parry 7"]
    assert odds.spread.chances == {0: Fraction(26, 36), 16 - 7: Fraction(10, 36)}


def test_a_response_has_no_odds_once_a_ruling_has_renamed_one_side():
    table = mauled("Parry 4")
    assert forecasts(table.set(table.brute, name="Ogre")) == {}


def test_the_reference_gives_each_classs_stats():
    pieces = {piece[1]: piece[2][0] for piece in GAME.reference.pieces()}
    assert pieces["Monk"] == (
        "Starts with 2 Strength, 3 Agility, 1 Intelligence. "
        "Each level adds 2 Strength, 2 Agility, 2 Intelligence."
    )
