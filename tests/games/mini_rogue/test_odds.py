"""Exact odds, worked out by hand. The Rogue has 10 HP and one die: X, 2, 3, 4, 5, 6."""

from collections import Counter
from fractions import Fraction

import pytest

from campaign.games.mini_rogue import GAME
from campaign.games.mini_rogue.play.combat.reroll_odds import affordable_feats
from tests.games.mini_rogue.delve import Delve
from tests.support.readouts import forecasts


def only_odds(table):
    [forecast] = forecasts(table).values()
    return forecast


def before_a_check(table):
    table.rule("area.rooms.top-left", "Dart Corridor")
    return table


@pytest.mark.parametrize(
    ("has", "passes"),
    [
        ({}, "1/3"),
        ({"xp": 6}, "5/9"),
        ({"xp": 12}, "19/27"),
        ({"afflictions": ["curse"]}, "1/4"),
        ({"afflictions": ["poison"], "hp": 2}, "1/3"),
        ({"afflictions": ["poison"], "hp": 1}, "1/6"),
    ],
)
def test_a_check_takes_a_5_or_6_from_someone_who_outlives_the_poison_die(has, passes):
    odds = forecasts(before_a_check(Delve().give(**has)))["Rogue's skill check"]
    assert (odds.chances, odds.left_out) == ({"Passes": Fraction(passes)}, ())


def test_a_check_ahead_has_odds_for_everyone_and_one_being_rolled_for_its_roller():
    table = before_a_check(Delve(ally="mage"))
    assert [one.left_out for one in forecasts(table).values()] == [(), ("the Perception Potion",)]
    assert list(forecasts(table.do("enter:top-left"))) == ["Rogue's skill check"]
    assert list(forecasts(table.roll(5))) == ["Mage's skill check"]


def test_a_room_with_no_check_or_one_that_will_be_evaded_has_no_odds():
    assert forecasts(Delve().enter()) == {}
    assert forecasts(Delve().enter(roll="die", results="1 gold")) == {}
    table = before_a_check(Delve())
    table.rule("evading", True)
    assert forecasts(table) == {}


@pytest.mark.parametrize(
    ("hp", "has", "chances"),
    [
        (4, {}, ["1/2", "1/2", "3/4"]),
        (9, {}, ["0", "1/9", "17/81"]),  # a 6 and then 3 or more; a Feat is a second try at that
        (4, {"hp": 2}, ["1/2", "1/2"]),
        (13, {"hp": 2}, ["0", "5/216"]),  # two 6s and then no X
        (6, {"item": "Headsman's Axe"}, ["1/2", "1/2", "3/4"]),
        (2, {"item": "Headsman's Axe"}, ["5/6", "5/6", "35/36"]),
        (7, {"hp": 2, "afflictions": ["curse"]}, ["0", "5/72"]),
        # XX, X2 and 2X fail. Two Feats mend the first 33 times in 36, and the others 34.
        (3, {"xp": 6}, ["33/36", "33/36", "1289/1296"]),
    ],
)
def test_an_attack_kills_at_once_with_critical_hits_or_with_feats_too(hp, has, chances):
    ways = ("Kills at once", "Kills with critical hits", "Kills with Feats too")
    odds = only_odds(Delve().give(**has).meet(hp=hp))
    assert odds.chances == dict(zip(ways, map(Fraction, chances), strict=False))
    assert odds.note.startswith("Rerolls go on until it kills") == (len(chances) == 3)


@pytest.mark.parametrize(
    ("has", "chances"),
    [
        ({"hp": 3}, ["1/2", "1/2", "17/24"]),  # after a drop, no Feat can be paid for
        ({"hp": 4}, ["1/2", "1/2", "3/4"]),
        ({"hp": 1, "xp": 1}, ["5/12", "5/12", "5/8"]),
    ],
)
def test_the_poison_die_may_take_the_price_of_a_feat_or_the_last_hp(has, chances):
    table = Delve().give(afflictions=["poison"], **has).meet(hp=4)
    table.rule("settings.marks", 1)
    assert list(only_odds(table).chances.values()) == list(map(Fraction, chances))


@pytest.mark.parametrize(("hp", "chances"), [(4, ["1", "1", "1"]), (10, ["1/2", "1/2", "3/4"])])
def test_a_poisoned_monster_loses_4_hp_even_to_a_miss(hp, chances):
    table = Delve().give(item="Headsman's Axe").meet(hp=hp)
    table.rule("fight.poisoned", True)
    assert list(only_odds(table).chances.values()) == list(map(Fraction, chances))


def test_a_curse_die_with_one_skull_spoils_a_5_one_time_in_six():
    table = before_a_check(Delve().give(afflictions=["curse"]))
    table.rule("settings.marks", 1)
    assert only_odds(table).chances == {"Passes": Fraction(1, 6) + Fraction(1, 6) * Fraction(5, 6)}


def test_two_dice_with_one_feat_between_them_reroll_only_the_weaker():
    table = Delve().give(hp=2, xp=1)
    table.rule("settings.level_2", 1)
    # The Feat mends XX with a 3 or more, and X2 and 2X with anything but an X.
    kills = Fraction(33, 36) + Fraction(4 + 5 + 5, 6 * 36)
    assert only_odds(table.meet(hp=3)).chances["Kills with Feats too"] == kills


def test_a_backstab_doubles_whichever_die_ends_up_best():
    table = Delve().give(xp=6).meet(hp=14).attack(5, 2).do("backstab:h1")
    # A 4, 5 or 6 kills. After an X the first die needs 7, and after a 2 or a 3 it needs 6.
    kills = Fraction(3, 6) + Fraction(5 + 6 + 6, 6 * 36)
    assert only_odds(table).chances["Kills with further rerolls"] == kills


@pytest.mark.parametrize(
    ("has", "hp_lost", "feats"),
    [
        ({"hp": 2}, 0, 0),
        ({"hp": 3}, 0, 1),
        ({"hp": 9, "xp": 5}, 0, 4 + 5),
        ({"hp": 13}, 3, 4),
        ({"hp": 1}, 1, 0),
    ],
)
def test_a_feat_is_affordable_for_each_xp_and_each_2_hp_but_the_last(has, hp_lost, feats):
    assert affordable_feats(Delve().give(**has).hero, hp_lost) == feats


def test_each_stance_within_reach_has_its_own_odds():
    odds = forecasts(Delve(stances=True).give(hp=2, armor=3).meet(hp=9))
    assert {title: list(one.chances.values()) for title, one in odds.items()} == {
        "Balanced stance": [0, Fraction(4, 36)],
        "Aggressive stance": [0, Fraction(3 + 4, 36)],  # a 5 and then 4+, or a 6 and then 3+
        "Defensive stance": [Fraction(1, 6)],
    }
    assert {one.topic for one in odds.values()} == {"stances"}


def test_an_attack_keeps_its_odds_while_its_dice_are_asked_for():
    table = Delve().meet()
    before = only_odds(table)
    assert (before.title, before.topic) == ("Rogue's attack", "attacking")
    assert only_odds(table.do("attack")) == before


@pytest.mark.repeats
@pytest.mark.parametrize(
    ("hp", "count", "left_out"),
    [
        (40, 3, ()),
        (41, 2, ("Feats",)),
        (60, 2, ("Feats",)),
        (61, 1, ("further critical hits", "Feats")),
    ],
)
def test_feats_are_counted_up_to_40_hp_and_critical_hits_up_to_60(hp, count, left_out):
    odds = only_odds(Delve("cleric").meet(hp=hp))
    assert (len(odds.chances), odds.left_out) == (count, left_out)


def test_even_ten_6s_in_a_row_are_counted_exactly():
    assert only_odds(Delve().meet(hp=60)).chances["Kills with critical hits"] == Fraction(1, 6**10)


@pytest.mark.parametrize(
    ("has", "left_out"),
    [({}, ("Backstab",)), ({"spent": ["backstab"], "potions": ["fire-potion"]}, ("potions",))],
)
def test_an_attack_names_the_damage_that_its_odds_leave_out(has, left_out):
    assert only_odds(Delve().give(**has).meet()).left_out == left_out


def test_rerolling_a_critical_hit_risks_the_die():
    odds = forecasts(Delve().meet(hp=10).attack(6))["Rerolling the first die"]
    assert odds.spread.chances == dict.fromkeys((0, 8, 9, 10, 11, 12), Fraction(1, 6))
    assert odds.chances == {
        "Deals more": Fraction(5, 6),
        "Deals less": Fraction(1, 6),
        "Kills": Fraction(1, 2),
        "Kills with further rerolls": Fraction(1, 2) + Fraction(1, 2) * Fraction(3, 36),
    }
    assert odds.topic == "critical-hits"


def test_a_feat_is_weighed_on_the_weakest_die():
    odds = forecasts(Delve().give(xp=6).meet(hp=9).attack(5, 3))["A Feat on the second die"]
    # After an X, a 2 or a 3, a Feat on the other die needs 9, 7 or 6.
    further = Fraction(3, 6) + Fraction(4 + 5 + 6, 6 * 36)
    assert list(odds.chances.values()) == [Fraction(3, 6), Fraction(2, 6), Fraction(3, 6), further]
    assert odds.topic == "feats"


@pytest.mark.parametrize(("hp", "further"), [(3, "1/2"), (5, "123/216")])
def test_a_second_feat_counts_only_if_it_can_be_paid_for_too(hp, further):
    table = Delve().give(hp=hp, xp=1)
    table.rule("settings.level_2", 1)
    table.meet(hp=9).attack(5, 3).give(xp=0)
    odds = forecasts(table)["A Feat on the second die"]
    assert odds.chances["Kills with further rerolls"] == Fraction(further)


def test_a_reroll_counts_a_backstab_and_an_item():
    table = Delve().give(item="Headsman's Axe").meet(hp=20).attack(6).do("backstab:h1")
    chances = forecasts(table)["Rerolling the first die"].chances
    # Twice 6 + 3, and 2 for the Axe, make 20.
    assert chances["Kills"] == Fraction(2, 3)
    assert chances["Kills with further rerolls"] == Fraction(2, 3) + Fraction(1, 3) * Fraction(1, 9)


@pytest.mark.parametrize(
    ("face", "advice"),
    [
        (2, "Keeping it deals 0. Rerolling deals more"),
        (3, "Keeping it deals 3. The two are even"),
        (4, "Keeping it deals 4. Keeping it deals more"),
    ],
)
def test_an_aggressive_die_is_worth_3_on_average(face, advice):
    table = Delve(stances=True).meet().attack(face, action="attack:aggressive")
    assert only_odds(table).note == f"{advice} on average, for this one reroll."


@pytest.mark.parametrize(("hp", "counted"), [(39, True), (40, True), (41, False)])
def test_further_rerolls_are_counted_up_to_40_hp(hp, counted):
    assert (
        "Kills with further rerolls" in only_odds(Delve().meet(hp=hp).attack(2)).chances
    ) == counted


def test_the_reference_lists_7_characters_their_14_skills_and_6_potions():
    groups = Counter(piece[0] for piece in GAME.reference.pieces())
    assert groups == {"Characters": 7, "Skills": 14, "Potions": 6}
