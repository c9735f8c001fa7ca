"""Using, giving and discarding items."""

import pytest
from msgspec.structs import replace

from tests.games.castlevania.party import Party, item, labels, names


@pytest.mark.parametrize(("hp", "after"), [(5, 11), (12, 16)])
def test_food_heals_from_the_bag_up_to_16(hp, after):
    table = Party(cards=[item("Pie", type="food", heal=6, gives_hearts=2)])
    table.give("Pie")
    table.set(hp=hp)
    table.do("use-item:h1")
    assert (table["h1"].hp, table["h1"].hearts, table["h1"].items) == (after, 2, {})


@pytest.mark.parametrize(("hold", "barred"), [("free", False), ("rooted", True), ("trapped", True)])
def test_the_magical_ticket_is_no_use_to_a_hunter_whom_an_event_holds(hold, barred):
    table = Party("simon", "maria")
    table.give("Magical Ticket")
    table.set(hold=hold)
    table.skip_to("h1")
    assert bool(table.refusal("use-item:h1")) == barred


def test_only_food_and_cards_that_say_what_they_do_are_used_from_the_bag():
    table = Party()
    held = ("Pantry Ham", "Key", "Javelin", "Sallet", "Death Doll", "Wall Torch", "Magical Ticket")
    table.give(*held, wear=False)
    assert labels(table.actions["use-item:h1"]) == ["Pantry Ham", "Magical Ticket"]


def test_a_held_hunter_still_eats():
    table = Party()
    table.give("Pantry Ham")
    table.set(hold="rooted")
    assert table.refusal("use-item:h1") is None


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("Magical Ticket", "Magical Ticket: Go where the card says."),
        ("Pantry Ham", "Simon used Pantry Ham."),
    ],
)
def test_a_used_item_reminds_the_table_of_its_text_if_it_has_any(name, line):
    table = Party()
    table.give(name)
    table.do("use-item:h1")
    assert table.log[-1] == line


def test_a_hold_in_one_hunters_turn_holds_no_other():
    state = Party("simon", "maria", "eric").state
    state = replace(state, turn=replace(state.turn, hunter="h2", hold="rooted"))
    assert list(map(state.is_held, state.hunters)) == [False, True, False]


def test_an_item_goes_only_to_a_hunter_within_two_spaces():
    table = Party("simon", "maria", "eric", "yoko")
    table.give("Key", who="h2")
    for who, space in (("h1", 3), ("h2", 5), ("h3", 7), ("h4", 8)):
        table.set(who, space=space)
    table.skip_to("h2")
    assert table.offered("give") == ["give:h1", "give:h3"]


def test_a_hunter_gives_one_item_a_turn():
    table = Party("simon", "maria")
    table.give("Key", "Javelin")
    table.do("give:h2")
    assert (table.offered("give"), table.log[-1]) == ([], "Simon gave Key to Maria.")
    assert list(map(names, table.state.party)) == [["Javelin"], ["Key"]]


def test_a_hunter_gives_only_on_their_own_turn():
    table = Party("simon", "maria", "eric")
    for who in ("h1", "h3"):
        table.give("Key", who=who)
    table.skip_to("h2")
    assert table.offered("give") == []


def test_armor_from_a_skill_deck_is_not_for_giving():
    table = Party("leon", "simon")
    table.grant("Crusader's Ring")
    table.give("Key")
    assert labels(table.actions["give:h2"]) == ["Key"]
