"""What a ruling can set."""

import pytest

from campaign.games.diablo.cards import SKILL
from tests.games.diablo.party import Party
from tests.support.readouts import lasting, ruling_ranges


def test_ruled_weapon_damage_and_armour_are_totals_that_include_the_gear():
    table = Party()
    table.set(table.kara, extra_weapon=9, extra_armour=4)
    assert (table.kara.weapon, table.kara.armour) == (9, 4)
    table.set(table.kara, gear=[])
    assert (table.kara.weapon, table.kara.armour) == (9 - 2, 4 - 1)


def test_weapon_damage_and_armour_stop_at_0():
    table = Party()
    table.set(table.kara, extra_weapon=0, extra_armour=0, gear=[])
    assert (table.kara.weapon, table.kara.armour) == (0, 0)


def test_levels_stats_turns_distances_and_a_creeps_life_are_never_ruled_below_1():
    table = Party()
    floors = {key: least for key, (least, _) in ruling_ranges(table).items() if least}
    assert floors == dict.fromkeys(
        [
            *(f"heroes.h1.{name}" for name in ("level", "strength", "agility", "intelligence")),
            *(f"creeps.{table.brute.id}.{name}" for name in ("life", "life_limit", "distances.h1")),
            *("quests.1.level", "quests.1.turn"),
            *(f"settings.{name}" for name in ("locations", "xp_per_level", "heroes_per_reaction")),
        ],
        1,
    )


@pytest.mark.parametrize(
    ("key", "most"),
    [
        ("heroes.h1.level", 70),
        ("quests.1.cleared", 1),
        ("settings.locations", 20),
        ("settings.heroes_per_reaction", 5),
        ("settings.resale", 100),
    ],
)
def test_a_ruling_stops_at_the_most_that_play_allows(key, most):
    assert ruling_ranges(Party())[key][1] == most


def test_a_sessions_report_follows_only_a_heros_own_sheet():
    keys = lasting(Party())
    assert {key.rpartition(".")[0] for key in keys} == {"heroes.h1", ""}
    assert keys.isdisjoint({"ended", "heroes.h1.kills", "heroes.h1.hand", "heroes.h1.offensive"})


def test_only_a_quest_that_is_over_has_an_outcome_to_rule_on():
    table = Party()
    assert "quests.1.outcome" not in table.runner.tracked
    table.in_town().rule("quests.1.outcome", "completed")
    assert table.state.quests[1].result == "Completed"


def test_a_quests_name_may_be_given_and_taken_away():
    table = Party()
    table.rule("quests.1.name", "Bells")
    assert table.state.quest.title == "Quest 1: Bells"
    table.rule("quests.1.name", "")
    assert table.state.quest.title == "Quest 1"


def test_each_skill_that_a_ruling_teaches_gets_a_card_of_its_own():
    table = Party(cards=[SKILL.card({"name": name, "level": 9}) for name in ("Quake", "Rend")])
    for name in ("Quake", "Rend"):
        table.rule("heroes.h1.skills", [*table.kara.skills, f"skill:{name}"])
    assert [skill.name for skill in table.kara.skills.values()] == ["Bolt", "Quake", "Rend"]
