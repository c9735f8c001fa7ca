"""The game's arithmetic, with no table."""

import msgspec
import pytest

from campaign.games.diablo import rules
from campaign.games.diablo.characters import CLASSES, Stats
from campaign.games.diablo.settings import Settings
from campaign.rules.working import Working


@pytest.mark.parametrize(("level", "stats"), [(3, (9, 6, 3)), (6, (18, 12, 6))])
def test_a_barbarian_gains_3_2_and_1_with_every_level(level, stats):
    assert rules.stats_at(CLASSES["barbarian"], level) == stats


@pytest.mark.parametrize(("level", "value"), [(1, 5), (2, 8), (4, 14), (7, 23)])
def test_a_creeps_number_grows_with_each_level_after_the_first(level, value):
    assert rules.scaled(5, level, per_level=3).value == value


@pytest.mark.parametrize(("held", "turns"), [(20, 0), (15, 0), (14, 1), (12, 1), (11, 2), (2, 5)])
def test_a_globe_fills_in_whole_turns(held, turns):
    assert rules.turns_to_fill(held, Working.of(3, "Strength"), limit=15) == turns


@pytest.mark.parametrize(
    ("turns", "told"), [(1, "2 held + 3 Strength = 5"), (2, "2 held + 3 Strength × 2 turns = 8")]
)
def test_regaining_names_its_turns_only_if_there_are_several(turns, told):
    assert str(rules.regained(2, Working.of(3, "Strength"), 15, turns)) == told


@pytest.mark.parametrize(
    ("held", "told"), [(3, "3 held"), (5, "5 held"), (12, "12 held − 7 over the limit = 5")]
)
def test_a_broken_combo_costs_a_monk_only_the_spirit_over_the_limit(held, told):
    assert str(rules.resource_after_damage(CLASSES["monk"], held, 5, dealt=0)) == told


def test_the_hand_is_explained_by_the_dominant_stat():
    hand = rules.hand_size(Stats(1, 3, 2), 10, by_resource=False)
    assert str(hand) == "3 Agility, the dominant stat"


def test_fury_counts_only_the_damage_that_there_was():
    assert rules.resource_after_damage(CLASSES["barbarian"], 2, 5, dealt=7).value == 9


def test_regaining_never_takes_away_fury_beyond_the_limit():
    rate = rules.resource_regain(CLASSES["barbarian"], 1)
    assert rules.regained(12, rate, limit=5).value == 12


@pytest.mark.parametrize(("heroes", "level"), [(1, 1), (2, 2), (4, 3), (5, 7)])
def test_the_usual_scaling_is_the_one_in_the_manual(heroes, level):
    card = dict.fromkeys(("life", "weapon", "experience", "gold", *Stats._fields), 5)
    grown = rules.creep_numbers(card, heroes, level, Settings.chosen({}))
    allies, levels = heroes - 1, level - 1
    assert {name: working.value for name, working in grown.items()} == {
        "life": (5 + 16 * allies + 4 * levels) * level,
        "weapon": 5 + 12 * levels + level * allies,
        **dict.fromkeys(Stats._fields, 5 + 2 * levels),
        **dict.fromkeys(("experience", "gold"), 5 + levels),
    }


def test_a_creep_usually_draws_a_reaction_for_each_hero():
    assert rules.reactions(3, Settings.chosen({}).heroes_per_reaction) == 3


def test_a_working_leaves_out_what_changes_nothing():
    assert str(rules.creep_life(9, 1, 1, Settings.chosen({}))) == "9 on its card"
    assert str(rules.resource_regain(CLASSES["monk"], 3)) == "3 Intelligence"
    assert str(rules.strike(4, 2, strength=1, weapon=0)) == "2 rolled + 4 Strike + 1 Strength = 7"


def test_a_campaign_stored_with_the_simpler_scaling_keeps_it():
    settings = msgspec.convert({"life_per_level": 6}, Settings)
    assert rules.creep_life(10, 3, 2, settings).value == 10 + 2 * 7 + 6
    assert (settings.weapon_per_level, settings.creeps_keep_up) == (0, False)
    assert (settings.weapon_per_hero, settings.starting_gold, settings.xp_per_level) == (0, 0, 10)
    assert [rules.reactions(heroes, settings.heroes_per_reaction) for heroes in (5, 6)] == [1, 2]


@pytest.mark.parametrize("hero", ["demon-hunter", "witch-doctor", "wizard"])
@pytest.mark.parametrize("dealt", [0, 7])
def test_damage_feeds_no_resource_but_fury_and_spirit(hero, dealt):
    assert rules.resource_after_damage(CLASSES[hero], 12, 5, dealt=dealt, taken=3).value == 12


@pytest.mark.parametrize(("hexes", "least"), [(1, 1), (4, 1), (5, 2), (9, 6), (13, 10)])
def test_a_shot_needs_the_distance_less_agility_and_at_least_a_1(hexes, least):
    assert rules.least_to_hit(3, hexes) == least
