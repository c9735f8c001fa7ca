"""Slots and swaps."""

import pytest
from msgspec.structs import replace

from campaign.games.castlevania.play.hunters import equipment
from campaign.games.castlevania.play.hunters.equipment import swap_cost
from tests.games.castlevania.party import Party, labels


def test_a_shield_takes_any_of_the_five_slots():
    table = Party()
    table.give("Bandana", "Fire Mail", "Blue Cape", "Ruby Ring", "Oxfords", "Oak Buckler")
    table.answer(choice=table.item("Blue Cape"))
    assert [one.name for one in table["h1"].bag.values()] == ["Blue Cape"]
    table.do("equip:h1", card=table.item("Blue Cape"))
    assert [one.name for one in table["h1"].bag.values()] == ["Oak Buckler"]


def test_the_garbo_hat_allows_a_second_accessory_while_it_is_worn():
    table = Party()
    table.give("Garbo Hat", "Fire Mail", "Blue Cape", "Oxfords", "Ruby Ring", "Devil Ring")
    assert table["h1"].bag == {}
    table.do("unequip:h1", card=table.item("Garbo Hat"))
    assert [one.name for one in table["h1"].bag.values()] == ["Garbo Hat", "Devil Ring"]


@pytest.mark.parametrize(
    ("worn", "second"),
    [
        (["Garbo Hat", "Fire Mail"], "Nun's Robes"),
        (["Treasure Hat", "Ruby Ring"], "Devil Ring"),
    ],
)
def test_any_other_second_piece_takes_the_place_of_the_first(worn, second):
    table = Party()
    table.give(*worn, second)
    assert [one.name for one in table["h1"].bag.values()] == worn[1:]


def test_each_of_the_trio_has_slots_of_their_own():
    table = Party("trevor")
    table.give("Fire Mail")
    table.give("Nun's Robes", wear=False)
    table.do("equip:h1", card=table.item("Nun's Robes") + "@Sypha")
    assert table["h1"].bag == {}


def test_only_one_of_the_trio_has_the_axe_at_a_time():
    table = Party("trevor")
    table.grant("Axe")
    table.do("equip:h1", card="axe@Grant")
    assert table["h1"].equipped["axe"] == "Grant"


@pytest.mark.parametrize(
    ("held", "new", "off"),
    [
        ("linked-whip", "brand-whip", ("linked-whip",)),
        ("brand-whip", "linked-whip", None),
        ("axe", "cross", None),
    ],
)
def test_a_new_card_goes_on_by_itself_only_in_place_of_a_lesser_weapon(held, new, off):
    state = Party().state.with_hunter("h1", unlocked=(held, new), equipped={held: ""})
    gain = equipment.plain_gain(state, state.hunter, new)
    assert (gain and gain.off) == off


def test_a_hunter_with_nothing_else_has_nothing_to_equip_and_keeps_their_weapon():
    table = Party()
    assert table.refusal("equip:h1") == "Simon has nothing else to equip."
    assert "unequip:h1" not in table.actions


def test_a_subweapon_can_be_put_away_and_the_trios_weapons_cannot():
    table = Party("trevor")
    table.grant("Axe")
    assert labels(table.actions["unequip:h1"]) == ["Axe"]


@pytest.mark.parametrize(
    ("turn", "cost"),
    [({}, 0), ({"pips": 0}, 2), ({"encounter": "due"}, 2), ({"encounter": "optional"}, 0)],
)
def test_a_swap_costs_2_hearts_from_the_hunters_own_roll_until_their_encounter(turn, cost):
    state = Party("simon", "maria", "eric").state
    state = replace(state, turn=replace(state.turn, hunter="h2", **turn))
    assert [swap_cost(state, one) for one in state.party] == [0, cost, 0]


def test_a_swap_in_a_battle_is_refused_to_a_hunter_with_one_heart():
    table = Party()
    table.give("Sallet", wear=False)
    table.set(hearts=1)
    table.meet()
    assert table.refusal("equip:h1") == "Simon has 1 heart, and a swap now costs 2."


def test_a_swap_for_an_event_that_was_just_drawn_costs_two_hearts():
    table = Party()
    table.give("Oxfords", wear=False)
    table.set(hearts=2)
    table.event("Succubus")
    table.do("equip:h1", card=table.item("Oxfords"))
    assert table["h1"].hearts == 0


def test_a_helper_pays_for_a_swap_too():
    table = Party("simon", "maria")
    table.give("Oxfords", who="h2", wear=False)
    table.meet()
    table.set("h2", space=3, hearts=2)
    table.skip_to("h2")
    table.attack("srrrr")
    table.do("equip:h2", card=table.item("Oxfords", "h2"))
    assert table["h2"].hearts == 0
