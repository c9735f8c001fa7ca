"""Gaining potions, Items and levels, and trading."""

import pytest

from tests.games.mini_rogue.delve import Delve


def test_a_merchant_buys_and_sells_until_the_party_moves_on():
    table = Delve("mage").enter(trades="1 food for 2 gold; 2 gold for a potion")
    table.do("trade:h1:1-food-for-2-gold")
    assert table.refusal("trade:h1:1-food-for-2-gold") == "Mage has 1 Gold, and that takes 2."
    hero = table.do("trade:h1:2-gold-for-a-potion").hero
    assert (hero.food, hero.gold, hero.potions) == (4, 3, ())
    assert table.do("enter:top-middle").offered("trade") == []


@pytest.mark.parametrize(
    ("xp", "gained", "after"), [(9, 5, (12, 12)), (12, 3, (12, 13)), (14, 3, (14, 13))]
)
def test_xp_past_12_becomes_hp(xp, gained, after):
    hero = Delve().give(xp=xp).enter(effect=f"{gained} xp").hero
    assert (hero.xp, hero.hp) == after


def test_a_level_is_told_with_its_dice():
    assert (
        "Rogue reached level 3, and rolls 3 dice." in Delve().give(xp=11).enter(effect="1 xp").log
    )


def test_a_pack_holds_two_different_potions():
    table = Delve("witch").enter(effect="poison potion, fire potion, frost potion")
    assert table.hero.potions == ("poison-potion", "fire-potion")
    assert table.pick("Leave the Fire Potion").hero.potions == ("poison-potion", "frost-potion")


def test_a_healing_potion_that_has_no_room_is_drunk():
    assert Delve("cleric").enter(effect="healing potion").hero.hp == 15
    table = Delve("cleric").enter(effect="fire potion, frost potion")
    hero = table.pick("Drink the Healing Potion").hero
    assert (hero.hp, hero.potions) == (15, ("fire-potion", "frost-potion"))


def test_a_pack_holds_one_item():
    table = Delve().give(item="Keen Dirk").enter(effect="item").answer(card="Moss Ring")
    assert table.pick("Take Moss Ring").hero.item.name == "Moss Ring"
    assert table.at_the_exit().do("descend").hero.hp == 11


def test_nobody_rolls_for_an_item_that_an_ally_has_taken():
    table = Delve(ally="thief").enter(type="item", roll="check", success="item")
    table.answer(card="Keen Dirk").roll(5)
    assert (table.hero.item.name, table.question) == ("Keen Dirk", None)


def test_an_item_wards_off_only_what_it_names():
    table = Delve().give(item="Toad Stone").enter(effect="poison, curse, blindness")
    assert table.hero.afflictions == ("blindness",)
    assert Delve().give(item="Miner's Lamp").enter(effect="fall").state.run.depth == 1


@pytest.mark.parametrize("potion", ["frost", "holy"])
def test_a_third_potion_that_is_left_does_nothing(potion):
    table = Delve("witch").enter(effect=f"fire potion, {potion} potion")
    hero = table.pick(f"Leave the {potion.title()} Potion").hero
    assert (hero.hp, hero.potions) == (10, ("poison-potion", "fire-potion"))


def test_a_potion_that_makes_room_is_left_and_not_drunk():
    table = Delve("witch").enter(effect="fire potion, frost potion")
    assert table.pick("Leave the Poison Potion").hero.hp == 10


@pytest.mark.parametrize(
    ("effect", "answer"), [("(item)", "Moss Ring"), ("item", "Take Moss Ring")]
)
def test_a_rooms_item_replaces_a_held_one_after_a_single_question(effect, answer):
    table = Delve().give(item="Keen Dirk").enter(type="item", effect=effect)
    table.answer(card="Moss Ring").pick(answer)
    assert (table.question, table.hero.item.name, table.state.area.room.item) == (
        None,
        "Moss Ring",
        None,
    )


def test_any_other_room_draws_its_item():
    assert Delve().enter(type="tomb", effect="item").answer(card="Moss Ring").hero.item


@pytest.mark.parametrize("gift", ["1 gold", "1 xp"])
def test_the_ally_still_gets_whatever_else_an_item_room_gives(gift):
    table = Delve(ally="rogue").enter(type="item", effect=f"item; {gift} / 1 food")
    table.answer(card="Keen Dirk").pick("+1 Food")
    assert (table.question.seat, len(table.options)) == ("h2", 2)


def test_an_item_room_gives_up_only_the_item_that_lies_in_it():
    table = Delve().enter(type="item", effect="reward").answer(card="Moss Ring")
    table.answer(card="Champion's Kit").pick("an Item").answer(card="Keen Dirk")
    assert (table.hero.item.name, table.state.area.room.item.name) == ("Keen Dirk", "Moss Ring")
