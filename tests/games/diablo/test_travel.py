"""Heroes who come from another campaign."""

import pytest

from campaign.errors import RefusedError
from tests.games.diablo.party import Party
from tests.support.paper import bring


def veteran():
    home = Party("monk", level=3).holding("Strike 4")
    return home.set(home.kara, gold=37, life=2, done=True, chain=True, discards=["move-0"])


def test_a_hero_arrives_rested_with_their_level_gold_gear_and_skills():
    table = Party().in_town()
    bring(table, veteran())
    hero = table.state.party[1]
    assert (hero.name, hero.level, hero.gold, hero.weapon, hero.life) == ("Kara (2)", 3, 37, 2, 30)
    assert [skill.name for skill in hero.skills.values()] == ["Bolt"]
    assert (hero.hand, hero.discards, hero.done, hero.chain) == ((), (), False, False)


def test_a_hero_may_take_the_place_and_the_name_of_another():
    table = Party().in_town()
    bring(table, veteran(), seat="h1")
    assert [(hero.id, hero.name, hero.level) for hero in table.state.party] == [("h1", "Kara", 3)]


def test_nobody_arrives_in_the_middle_of_a_quest():
    with pytest.raises(RefusedError, match="only in town"):
        bring(Party(), veteran())
