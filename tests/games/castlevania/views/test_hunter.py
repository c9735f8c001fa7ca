"""A hunter's cards and condition, as a page shows them."""

import pytest

from campaign.games.castlevania.views.board import Board
from tests.games.castlevania.party import Party, item


def view(table):
    return Board(table.state).view_of(table["h1"])


@pytest.mark.parametrize(("hp", "low"), [(3, True), (8, True), (9, False)])
def test_a_hunter_is_low_at_half_health(hp, low):
    table = Party()
    table.set(hp=hp)
    assert view(table).is_low == low


def test_a_hunters_card_shows_their_statuses_and_those_to_come():
    table = Party()
    table.set(poison=2)
    table.meet(attributes=["stone"])
    table.attack("xssss")
    assert view(table).conditions == ["Poisoned: 2 turns", "Soon petrified"]


def test_rampage_mode_shows_as_an_invincible_werewolf():
    table = Party("cornell")
    table.grant("Rampage Mode")
    table.set(hearts=12)
    table.meet()
    table.do(f"transform:{table.foe.id}:rampage-mode")
    assert view(table).conditions == ["Invincible", "Werewolf"]


def test_each_piece_is_shown_in_its_own_slot_and_a_shield_in_an_empty_one():
    table = Party()
    table.grant("Axe")
    table.give("Sallet", "Oak Buckler", "Ruby Ring")
    slots = [[card.name for card in cards] for cards in view(table).armour[""].values()]
    assert slots == [["Sallet"], ["Oak Buckler"], [], ["Ruby Ring"], []]


def test_locked_weapons_are_listed_first_and_in_their_order():
    assert [card.rank for card in view(Party()).locked[:4]] == [2, 3, 4, 0]


def pocket(table):
    return [shortcut.text for shortcut in view(table).pocket]


@pytest.mark.parametrize(
    ("hp", "offered"),
    [
        (13, ["Equip Oxfords"]),
        (12, ["Heel of Bread: +4 HP", "Equip Oxfords"]),
        (8, ["Heel of Bread: +4 HP", "Chapel Cordial: +8 HP", "Equip Oxfords"]),
    ],
)
def test_the_now_panel_offers_food_that_is_needed_and_armor_for_an_empty_slot(hp, offered):
    table = Party()
    table.give("Sallet")
    table.give("Heel of Bread", "Heel of Bread", "Chapel Cordial", "Bandana", "Oxfords", wear=False)
    table.set(hp=hp)
    assert pocket(table) == offered


def test_a_weapon_unlocked_in_a_battle_is_offered_once_the_swap_is_free():
    table = Party(mode="classic")
    table.meet(hp=10)
    table.set(levels_due=1)
    table.do("unlock:h1", card="linked-whip")
    assert pocket(table) == []
    table.attack("srrrr")
    assert pocket(table) == ["Equip Linked Whip"]


def test_cards_that_are_alike_lie_in_one_stack():
    table = Party()
    table.give("Pitch Flask", "Key", "Pitch Flask")
    spare = view(table).spare
    assert [(stack.card.name, stack.copies) for stack in spare] == [("Pitch Flask", 2), ("Key", 1)]


def test_only_food_is_offered_for_its_healing():
    cards = [item("Bomb", type="attack", heal=2), item("Charm", heal=2)]
    table = Party(cards=cards)
    table.give("Bomb", "Charm")
    table.set(hp=3)
    assert pocket(table) == []


def test_a_lasting_event_shows_on_its_own_hunter_and_a_villager_on_nobody():
    table = Party("simon", "maria", "eric")
    table.event("Aeon, the Village Chef")
    table.do("end-turn")
    table.event("Possession")
    shown = [Board(table.state).view_of(one).conditions for one in table.state.party]
    assert shown == [[], ["Possession"], []]


def test_a_werewolf_of_one_turn_shows_on_its_own_hunter_alone():
    table = Party("simon", "cornell", "eric")
    table.skip_to("h2")
    table.set("h2", hearts=2)
    table.meet()
    table.take("transform")
    shown = [Board(table.state).view_of(one).conditions for one in table.state.party]
    assert shown == [[], ["Werewolf"], []]
