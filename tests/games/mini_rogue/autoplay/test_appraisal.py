"""The prices, in HP, behind the scripted player and so behind the house deck's win rates.

The Rogue starts with 10 HP, 5 Gold, 3 Food and one die, and with 9 Areas to go.
"""

import pytest

from campaign.games.mini_rogue.autoplay.appraisal import Appraisal
from campaign.games.mini_rogue.cards.faces import Foe, Item, Room
from campaign.games.mini_rogue.cards.notation import Effect, parse
from tests.games.mini_rogue.delve import Delve


def mind(area=1, ally="nobody", **has):
    table = Delve(ally=ally).give(**has)
    if area > 1:
        table.go_to(area)
    return Appraisal(table.state, table.hero)


@pytest.mark.parametrize(
    ("effect", "situation", "worth"),
    [
        ("3 hp", {}, 3),
        ("3 hp", {"hp": 18}, 2),
        ("3 hp", {"hp": 8}, 3),
        ("3 hp", {"hp": 7}, 3 * 1.6),
        ("lose 9 hp", {}, -9),
        ("lose 10 hp", {}, -50),
        ("lose 11 hp", {}, -50),
        ("5 damage", {"armor": 2}, -3),
        ("3 xp", {"xp": 11}, 3 * 2.2),
        ("3 xp", {"xp": 12}, 3),
        ("3 gold", {"area": 8}, 3 * 0.9),
        ("3 gold", {"area": 9}, 3 * 0.3),
        ("3 gold", {"area": 10}, 3 * 0.3),
        ("2 food", {"food": 7}, 2),
        ("2 food", {}, 2),
        ("2 food", {"food": 2}, 2 * 3),
        ("2 food", {"food": 2, "area": 8}, 2),
        ("lose 1 food", {}, -3),
        ("lose 1 food", {"food": 4}, -1),
        ("2 armor", {"area": 4}, 2 * 1.2 * 8),
        ("blessing", {"afflictions": ["poison", "curse"]}, 2 * 5),
        ("refresh", {"spent": ["backstab", "evasion"]}, 2 * 3),
        ("poison", {}, -5),
        ("poison", {"afflictions": ["poison"]}, 0),
        ("poison", {"item": "Toad Stone"}, 0),
        ("item", {}, 7),
        ("item", {"item": "Keen Dirk", "area": 7}, 7 - 0.6 * 5),
        ("item", {"item": "Oak Buckler"}, 0),
        *(("fall", {}, -3), ("monster", {}, -3), ("weaken", {}, -2)),
        *(("reward", {}, 5), ("potion", {}, 2)),
    ],
)
def test_an_effect_is_worth_more_to_a_character_who_needs_it(effect, situation, worth):
    assert mind(**situation).script(parse(effect)) == pytest.approx(worth)


@pytest.mark.parametrize(
    ("potion", "situation", "worth"),
    [
        *(("healing", {}, 6), ("poison", {}, 6), ("fire", {}, 5), ("frost", {}, 4)),
        ("holy", {}, 1.5),
        ("holy", {"afflictions": ["curse"]}, 5),
        ("perception", {"afflictions": ["curse"]}, 1.5),
        ("healing", {"afflictions": ["curse"]}, 6),
        ("fire", {"potions": ["fire-potion"]}, 0),
        ("fire", {"potions": ["frost-potion"]}, 5),
        ("healing", {"potions": ["fire-potion", "frost-potion"]}, 6 - 4),
        ("holy", {"potions": ["fire-potion", "frost-potion"]}, 0),
    ],
)
def test_a_potion_is_worth_what_it_adds_to_the_pack(potion, situation, worth):
    assert mind(**situation).effect(Effect(f"{potion}-potion")) == pytest.approx(worth)


def test_an_item_is_worth_its_one_use_and_what_it_does_in_each_area_to_come():
    item = Item("Crown", 3, 2, ("fall", "curse"), (Effect("hp", 3),), (Effect("hp", 8),))
    each_area = 3 * 0.6 + 2 * 1.2 + 2 * 0.3 + 3 * 0.7
    assert mind(area=5).item(item) == pytest.approx(each_area * 7 + 8)


@pytest.mark.parametrize(
    ("line", "worth"),
    [
        ("2 hp / 4 hp", 4),
        ("5 hp for 2 gold", 5 - 2 * 0.9),
        ("1 hp for 4 gold", 0),
        ("9 hp for a potion", 9 - 4),
        ("9 hp for an item", 9 - 0.6 * 11),
        ("lose 2 hp / lose 3 hp", -2),
    ],
)
def test_a_choice_is_worth_its_best_way_less_the_price(line, worth):
    assert mind(item="Keen Dirk").script(parse(line)) == pytest.approx(worth)


@pytest.mark.parametrize(
    ("foe", "situation", "worth"),
    [
        # Of the Dungeon die's six faces, four hit through Armor and one passes it.
        ({"hp": 11}, {}, -(11 / 3.7 - 0.5) * (4 * 3 + 3) / 6),
        ({"hp": 11}, {"armor": 1}, -(11 / 3.7 - 0.5) * (4 * 2 + 3) / 6),
        ({"hp": 4, "damage": 7}, {"armor": 2}, -(4 / 3.7 - 0.5) * (4 * 5 + 7) / 6),
        ({"hp": 11}, {"armor": 5}, -(11 / 3.7 - 0.5) * 3 / 6),
        ({"hp": 11, "powers": ("ignore-armor",)}, {"armor": 5}, -(11 / 3.7 - 0.5) * 2.5),
        ({"hp": 20}, {"xp": 6}, -(20 / 7.4 - 0.5) * 2.5),
        ({"hp": 11}, {"ally": "thief"}, -(11 / 3.7 - 0.5) / 2 * 2.5),
        ({"hp": 11, "powers": ("curse",)}, {}, -(11 / 3.7 - 0.5) * 2.5 - 5 * 0.7),
        ({"hp": 1, "powers": ("curse",)}, {}, -0.2 * 2.5 - 5 * 0.2 * 0.7),
        ({"hp": 1, "xp": 2, "loot": parse("3 gold")}, {}, -0.2 * 2.5 + 2 * 2.2 + 3 * 0.9),
    ],
)
def test_a_fight_costs_the_blows_that_it_takes_and_brings_its_xp_and_loot(foe, situation, worth):
    foe = Foe(**{"name": "Ogre", "damage": 3, "xp": 0, "picture": "brute", **foe})
    assert mind(**situation).foe(foe) == pytest.approx(worth)
    lair = Room("Lair", "monster", parse("1 hp"), foe=foe)
    assert mind(**situation).room(lair) == pytest.approx(1 + worth)


@pytest.mark.parametrize(("xp", "passes"), [(0, 1 / 3), (6, 5 / 9), (12, 19 / 27)])
def test_a_check_is_weighed_by_the_chance_of_a_5_or_6(xp, passes):
    trap = Room("Trap", "trap", roll="check", success=parse("5 hp"), failure=parse("lose 2 hp"))
    assert mind(xp=xp).room(trap) == pytest.approx(passes * 5 - (1 - passes) * 2)


def test_each_face_of_the_dungeon_die_counts_for_a_sixth():
    well = Room("Well", "event", roll="die", results=parse("1: 2 hp; 2-5: 1 hp; 6: 9 hp"))
    assert mind().room(well) == pytest.approx((2 + 4 + 9) / 6)


@pytest.mark.parametrize(("gold", "worth"), [(5, 2.5), (12, 4)])
def test_a_merchant_is_worth_half_of_up_to_8_gold(gold, worth):
    shop = Room("Shop", "merchant", trades=parse("1 food for 2 gold")[0].offers)
    assert (mind(gold=gold).room(shop), mind().room(None)) == (worth, 0)
