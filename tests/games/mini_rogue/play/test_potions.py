"""Using potions and Items, in a fight and between Rooms."""

import pytest

from tests.games.mini_rogue.delve import Delve, X
from tests.support.readouts import verbs


def test_one_potion_follows_the_rerolls():
    table = Delve().give(potions=["fire-potion", "frost-potion"]).meet()
    assert table.offered("potion") == []
    table.attack(6).do("potion:h1:fire-potion")
    assert table.offered("potion") + table.offered("feat") + table.offered("critical") == []
    assert table.do("strike").fight.hp == 30 - 6 - 7


def test_frost_stops_one_attack():
    table = Delve().give(potions=["frost-potion"]).meet().attack(2).do("potion:h1:frost-potion")
    assert table.do("strike").hero.hp == 10
    assert table.exchange(2).hero.hp == 6


def test_a_poison_potion_deals_4_each_round_from_this_one():
    table = Delve().give(potions=["poison-potion"]).meet().attack(2).do("potion:h1:poison-potion")
    assert table.do("strike").fight.hp == 24
    assert table.exchange(X).fight.hp == 20


def test_healing_comes_before_the_monsters_attack():
    table = Delve().give(hp=3, potions=["healing-potion"]).meet().attack(2)
    assert table.do("potion:h1:healing-potion").do("strike").hero.hp == 3 + 6 - 4


def test_frost_is_kept_when_armor_stops_the_blow():
    table = Delve().give(armor=4, potions=["frost-potion"]).meet(damage=4).attack(2)
    assert table.refusal("potion:h1:frost-potion") == "It will do no harm this round anyway."


def test_a_holy_potion_cures_all_three():
    table = Delve("priestess").enter(effect="poison, curse, blindness")
    assert table.do("potion:h1:holy-potion").hero.afflictions == ()


def test_healing_gives_6_and_stops_at_20():
    assert Delve("cleric").do("potion:h1:healing-potion").hero.hp == 15
    assert Delve("cleric").give(hp=17).do("potion:h1:healing-potion").hero.hp == 20


def test_a_potion_that_would_do_nothing_is_kept():
    table = Delve().give(
        hp=20, afflictions=["poison"], potions=["perception-potion", "healing-potion"]
    )
    assert table.offered("potion") == []
    table.give(afflictions=[], potions=["holy-potion", "fire-potion"])
    assert table.refusal("potion:h1:holy-potion") == "Rogue has nothing to cure."
    assert table.refusal("potion:h1:fire-potion") == "Use it in a fight."


def test_a_perception_potion_cures_nothing_but_blindness():
    table = Delve("mage").enter(effect="poison, blindness").do("potion:h1:perception-potion")
    assert table.hero.afflictions == ("poison",)


def test_fire_and_poison_are_thrown_even_when_the_monster_will_miss():
    table = Delve().give(potions=["fire-potion", "poison-potion"]).meet().attack(2, dungeon=1)
    assert table.offered("potion") == ["potion:h1:fire-potion", "potion:h1:poison-potion"]


def test_a_monster_is_poisoned_only_once():
    table = Delve("witch").give(potions=["fire-potion", "poison-potion"]).meet().attack(2)
    table.rule("fight.poisoned", True)
    assert table.refusal("potion:h1:poison-potion") == "It is poisoned already."
    assert table.offered("potion") == ["potion:h1:fire-potion"]


@pytest.mark.parametrize("hp", [20, 23])
def test_nothing_heals_a_character_at_20_hp_or_over(hp):
    table = Delve("cleric").give(hp=hp).enter(trades="1 hp for 1 food")
    assert table.offered("potion") + table.offered("prayer") + table.offered("trade") == []


def test_an_item_that_is_used_up_gives_all_of_its_effects():
    hero = Delve().give(item="Phoenix Feather", afflictions=["curse"]).do("item:h1").hero
    assert (hero.hp, hero.afflictions, hero.item) == (10 + 8, (), None)


def test_of_the_potions_only_healing_outside_a_fight_passes_an_open_question():
    table = Delve().give(potions=["fire-potion", "healing-potion"], afflictions=["curse"])
    assert [key for key, one in table.actions.items() if one.independent] == [
        "potion:h1:healing-potion"
    ]
    assert verbs(table.meet(), "independent") == set()
