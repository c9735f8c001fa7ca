"""Experience, levels and Skills. A level costs 10 times the one held."""

import pytest

from campaign.games.diablo import GAME
from campaign.games.diablo.cards import SKILL
from campaign.rules.match import Match
from tests.games.diablo.party import Party


@pytest.mark.parametrize(
    ("hero", "first", "second"),
    [
        ("barbarian", (3, 2, 1), (6, 4, 2)),
        ("demon-hunter", (1, 3, 2), (2, 6, 4)),
        ("monk", (2, 3, 1), (4, 5, 3)),
        ("witch-doctor", (2, 1, 3), (4, 3, 5)),
        ("wizard", (1, 1, 4), (3, 2, 7)),
    ],
)
def test_stats_by_level(hero, first, second):
    table = Match(GAME, class_1=hero)
    assert table.state.heroes["h1"].stats == first
    table.rule("heroes.h1.experience", 16)
    table.do("level-up:h1")
    assert table.state.heroes["h1"].stats == second
    assert Match(GAME, class_1=hero, level=2).state.heroes["h1"].stats == second


def test_a_second_copy_of_a_skill_is_a_card_of_its_own():
    table = Party()
    table.do("learn-new:h1", name="Bolt", power=9)
    assert (table.card("Bolt").offence, table.card("Bolt (2)").offence) == (5, 9)


def test_a_skill_waits_for_its_level():
    table = Party(cards=[SKILL.card({"name": "Quake", "level": 3})])
    table.set(table.kara, experience=10).next_turn()
    assert [skill.name for skill in table.kara.skills.values()] == ["Bolt"]


def test_consolidation_spends_experience_and_shuffles_in_a_skill():
    cleave = SKILL.card({"name": "Cleave", "hero": "barbarian", "level": 2})
    frost = SKILL.card({"name": "Frost", "hero": "wizard", "level": 2})
    table = Party(cards=[cleave, frost])
    table.set(table.kara, experience=29, life=10).next_turn()
    assert (table.kara.level, table.kara.experience, table.kara.life) == (2, 19, 25)
    assert (table.kara.offensive, table.kara.defensive) == (4, 6)
    assert table.card("Cleave") in table.kara.pile
    assert len(table.kara.cards) == 24 + 2


def test_enough_experience_buys_two_levels_at_once():
    table = Party()
    table.set(table.kara, experience=10 + 20).next_turn()
    assert (table.kara.level, table.kara.experience) == (3, 0)


def test_a_level_is_explained_with_what_it_cost():
    table = Party(level=3).in_town()
    table.set(table.kara, experience=47).do("level-up:h1")
    assert "47 XP − 30 for level 4 = 17" in table.workings


@pytest.mark.parametrize(("level", "may"), [(69, True), (70, False)])
def test_the_last_level_is_70(level, may):
    table = Party().in_town()
    assert ("level-up:h1" in table.set(table.kara, level=level, experience=999).actions) == may


def test_a_new_hero_knows_a_skill_for_each_level_the_lowest_first():
    levels = {"Arc": 3, "Cleave": 2, "Doom": 4, "Rend": 1}
    skills = [SKILL.card({"name": name, "level": level}) for name, level in levels.items()]
    known = Party(level=3, cards=skills).kara.skills.values()
    assert [skill.name for skill in known] == ["Bolt", "Rend", "Cleave"]
