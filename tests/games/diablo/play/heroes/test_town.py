"""Kara wears a Sword (2 Damage, 10 gold) and Mail (1 Armour, 9 gold)."""

import pytest

from campaign.games.diablo.cards import ITEM, Item
from campaign.games.diablo.play.heroes.gear import Swap
from tests.games.diablo.party import Party

AXE = ITEM.card({"name": "Axe", "damage": 5, "price": 30})
STICK = ITEM.card({"name": "Stick", "damage": 1, "price": 1})
WAND = ITEM.card({"name": "Wand", "price": 12, "effect": "It glows."})


def in_town(*cards, **setup):
    return Party(cards=cards, **setup).in_town()


def test_buying_puts_the_worn_item_in_the_stash_from_where_it_can_be_sold():
    table = in_town(AXE)
    table.set(table.kara, gold=30).do("buy:h1", item="Axe")
    table.do("sell:h1", item=next(iter(table.state.stash)))
    assert (table.kara.weapon, table.kara.gold, table.state.stash) == (5, 5, {})


def test_a_hero_who_can_afford_nothing_is_told_the_lowest_price():
    assert in_town(AXE).refusal("buy:h1") == "Kara has 0 gold, and Shield costs 4."


def test_the_market_sells_everything_and_lists_what_would_help_first():
    table = in_town(AXE, STICK, WAND)
    table.set(table.kara, gold=99)
    assert [(one.label, one.hint) for one in table.actions["buy:h1"].fields[0].options] == [
        ("Axe", "30 gold: +3 Damage."),
        ("Wand", "12 gold: −2 Damage. It glows."),
        ("Shield", "4 gold: can Block."),
        ("Sword", "10 gold: no gain."),
        ("Mail", "9 gold: no gain."),
        ("Stick", "1 gold: −1 Damage."),
    ]


def test_selling_everything_pays_the_poorest_hero_each_time():
    table = in_town(class_2="monk")
    table.do("stow:h1", slot="body")
    table.do("stow:h1", slot="weapon")
    table.set(table.kara, gold=2)
    assert table.actions["sell-all"].label == "Sell everything for 9 gold"
    table.do("sell-all")
    assert [hero.gold for hero in table.state.party] == [2 + 4, 5]
    assert "sell-all" not in table.actions


def test_nothing_is_bought_or_sold_on_a_quest():
    table = Party()
    table.do("stow:h1", slot="weapon")
    assert [key for key in table.actions if key.startswith(("buy", "sell"))] == []


def test_treasure_is_not_what_the_stash_holds_until_nothing_else_is_left():
    table = in_town(AXE)
    for _ in range(5):
        table.do("find", chance="app")
    found = [item.name for item in table.state.stash.values()]
    assert (sorted(found[:4]), len(found)) == (["Axe", "Mail", "Shield", "Sword"], 5)


def test_a_purchase_is_told_before_the_item_that_it_replaces():
    """Undo names a step by its first line."""
    table = in_town(AXE)
    table.set(table.kara, gold=30).do("buy:h1", item="Axe")
    assert [line.split(" (")[0] for line in table.log[-2:]] == [
        "Kara bought Axe",
        "Kara put Sword in the stash.",
    ]


def test_taking_up_the_twin_of_a_worn_item_leaves_one_of_each():
    table = in_town(AXE)
    table.set(table.kara, gold=99).do("buy:h1", item="Axe")
    table.do("stow:h1", slot="weapon")
    table.do("buy:h1", item="Axe")
    table.do("equip:h1", item=list(table.state.stash)[-1])
    assert [item.name for item in table.kara.worn_as("weapon")] == ["Axe"]
    assert [item.name for item in table.state.stash.values()] == ["Sword", "Axe"]


@pytest.mark.parametrize(
    ("item", "told", "helps"),
    [
        ({"damage": 5}, "+3 Damage", True),
        ({"damage": 3}, "+1 Damage", True),
        ({"damage": 2}, "no gain", False),
        ({"damage": 1}, "−1 Damage", False),
        ({"slot": "body", "armour": 4}, "+3 Armour", True),
        ({"slot": "body", "armour": 2}, "+1 Armour", True),
        ({"slot": "body"}, "−1 Armour", False),
        ({"slot": "shield"}, "can Block", True),
        ({"slot": "head"}, "no gain", False),
        ({"slot": "trinket"}, "no gain", False),
    ],
)
def test_an_item_is_compared_with_what_is_worn_in_its_slot(item, told, helps):
    swap = Swap.of(Party().kara, Item.of(ITEM.card({"name": "Find", **item})))
    assert (str(swap), swap.helps) == (told, helps)


@pytest.mark.parametrize(("price", "fetches"), [(9, 4), (199, 99), (200, 100)])
def test_an_item_sells_for_half_its_price_rounded_down(price, fetches):
    table = in_town()
    table.set(table.kara, gold=7).do("find-new", name="Gem", price=price)
    table.do("sell-all")
    assert (table.log[-1], table.kara.gold) == (f"Kara sold Gem for {fetches} gold.", 7 + fetches)


def test_a_second_shield_is_no_gain():
    table = Party()
    [shield] = table.set(table.kara, gear=["Shield"]).kara.gear
    assert str(Swap.of(table.kara, shield)) == "no gain"


def test_a_purchase_is_explained_and_taking_up_an_item_is_not():
    table = in_town()
    table.set(table.kara, gold=13).do("buy:h1", item="Shield")
    assert table.workings[-1] == "13 gold − 4 Shield = 9"
    table.do("stow:h1", slot="shield")
    table.do("equip:h1", item=next(iter(table.state.stash)))
    assert (table.log[-1], table.workings[-1]) == ("Kara took up Shield (Shield).", "")
