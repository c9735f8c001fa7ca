"""Which of a table's own Hunts is offered next, and what the plan keeps."""

import pytest

from campaign.games.night_is_darker.cards.hunt_card import HUNT
from tests.games.night_is_darker.order import Order, own_campaign


def card(number, name=""):
    return HUNT.card({"name": name or f"Hunt {number}", "number": number})


def won(table):
    table.begin()
    table.finish(["objective-1"])
    return table


@pytest.mark.parametrize(
    ("numbers", "finale", "offered"),
    [((), False, 1), ((3, 4), False, 5), ((5, 7), True, 8), ((99,), True, 99)],
)
def test_the_form_offers_the_first_hunt_that_a_route_lacks_or_else_a_new_number(
    numbers, finale, offered
):
    assert own_campaign(*numbers, finale=finale).field("plan-hunt", "number").default == offered


@pytest.mark.parametrize(("planned", "finale"), [(16, False), (17, True), (18, False)])
def test_hunt_18_is_offered_as_the_last(planned, finale):
    assert own_campaign(planned).field("plan-hunt", "finale").default == finale


def test_the_lowest_number_is_played_first_in_whatever_order_they_are_typed():
    assert [own_campaign(*order).state.next_hunt for order in ((2, 5), (5, 2))] == [2, 2]


def test_removing_a_hunt_leaves_the_others_open_to_edit():
    table = own_campaign(1, 2, 3)
    table.do("remove-hunt:2")
    assert [key for key in table.actions if "edit" in key] == [
        "edit-hunt:1",
        "edit-hunt:3",
    ]


@pytest.mark.parametrize("number", [2, 7])
def test_a_hunt_that_is_renumbered_leaves_its_old_number(number):
    table = own_campaign(4)
    table.do("edit-hunt:4")
    table.answer(number=number)
    assert [hunt.name for hunt in table.state.plan.hunts.values()] == [f"Hunt {number}"]


@pytest.mark.parametrize("title", ["Abbey", "Moor"])
def test_an_edit_keeps_a_hunts_title(title):
    table = own_campaign(4, name=title)
    table.do("edit-hunt:4")
    table.answer(levers=1)
    assert table.state.hunt.title == title


def test_another_hunt_is_offered_only_while_the_next_is_not_defined():
    table = own_campaign(1, 5)
    assert "go-to" not in table.actions
    assert won(table).options("go-to", "hunt") == ["Hunt 5"]


def test_the_librarys_hunt_of_the_next_number_is_one_tap_away():
    table = own_campaign(4, cards=[card(2), card(5, "Moor"), card(9)])
    assert won(table).actions["take-hunts:next"].label == "Set up Hunt 5: Moor"


def test_no_other_number_is_set_up_in_its_place():
    assert "take-hunts:next" not in won(own_campaign(4, cards=[card(2), card(9)])).actions


def test_known_hunts_are_listed_by_number_with_their_titles():
    table = own_campaign(cards=[card(3, "Abbey"), card(2)])
    assert table.options("take-hunts", "hunts")[:3] == ["Hunt 2", "3 Abbey", "19 The Compound"]


@pytest.mark.parametrize(("play", "most"), [("own-hunt", 1), ("own-campaign", 6)])
def test_a_standalone_game_takes_one_known_hunt(play, most):
    field = Order(play=play).field("take-hunts", "hunts")
    assert (field.min, field.max) == (1, most)


@pytest.mark.parametrize(
    ("play", "has_relics"), [("campaign", True), ("hunt-21", False), ("hunt-24", True)]
)
def test_relics_are_asked_about_only_where_a_card_can_be_drawn(play, has_relics):
    assert ("name-relics" in Order(play=play).actions) == has_relics


def test_the_relic_deck_is_fixed_once_a_card_is_drawn():
    assert "name-relics" not in Order().reach(20).actions


def test_the_deck_has_six_rows_of_one_to_six_parts_which_start_at_two():
    parts = [one for one in Order().actions["name-relics"].fields if one.type == "number"]
    assert [(one.min, one.default, one.max) for one in parts] == [(1, 2, 6)] * 6
