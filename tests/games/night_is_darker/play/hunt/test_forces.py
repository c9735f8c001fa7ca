"""Who starts where."""

import pytest

from campaign.errors import BadValuesError
from tests.games.night_is_darker.order import Order, after_hunt, alone, during_hunt, own_campaign


def places(table):
    return [table.afield(hunter.name).place for hunter in table.state.party]


def test_forces_can_be_rearranged_but_stay_even():
    table = during_hunt(19, 4)
    assert places(table) == [
        "First Entrance",
        "First Entrance",
        "Second Entrance",
        "Third Entrance",
    ]
    table.do("regroup", place_h1="Third Entrance")
    with pytest.raises(BadValuesError, match="evenly as you can: 2, 1 and 1"):
        table.do("regroup", place_h2="Third Entrance")


def test_forces_are_fixed_once_the_clock_moves():
    table = during_hunt(19)
    table.do("next-round")
    assert "regroup" not in table.actions


def test_hunt_21s_token_starts_with_one_of_the_two_inside_in_an_empty_slot():
    table = after_hunt(20, focus={"Benny": 1})
    table.do("route:stay-on-site")
    table.rule("settings.small_slots", 1)
    table.do("buy-new", hunter="Benny", name="Flare", price=1)
    table.begin()
    assert places(table) == ["Inside the building", "Inside the building", "First Entrance"]
    assert table.state.hunting.bearer == "h2"
    assert table.refusal("find", "Sebastian") == "Sebastian has no empty Inventory Slot."
    with pytest.raises(BadValuesError, match="starts here: Inside the building"):
        table.do("regroup", bearer="h3")
    with pytest.raises(BadValuesError, match="Inside the building takes 2 Hunters"):
        table.do("regroup", place_h1="Second Entrance")


def test_the_two_whom_the_table_picks_start_alone_beside_kophas():
    table = Order(6, play="hunt-22")
    table.do("begin-hunt", exposed=table.ids(["Magenta", "Ivo"]))
    assert dict(table.hunt_view.forces) == {
        "Kophas's Room, by the Crate": ["Magenta"],
        "Kophas's Room, in the open": ["Ivo"],
        "Third Starting Area": ["Benny", "Sebastian"],
        "Fourth Starting Area": ["Ruth", "Wren"],
    }


def test_the_token_starts_with_a_hunter_inside_wherever_they_sit():
    table = alone(21, 4)
    outside = {"place_h1": "First Entrance", "place_h2": "Second Entrance"}
    table.do("regroup", **outside, place_h3="Inside the building", place_h4="Inside the building")
    assert table.log[-1] == "Magenta starts with the Objective Token."


def test_those_beside_kophas_can_only_swap_with_each_other():
    table = alone(22, 4)
    assert [table.options("regroup", f"place_{who}") for who in ("h1", "h3")] == [
        ["Kophas's Room, by the Crate", "Kophas's Room, in the open"],
        ["Third Starting Area", "Fourth Starting Area"],
    ]


@pytest.mark.parametrize(("forces", "can_regroup"), [(1, False), (2, True)])
def test_a_single_force_cannot_be_rearranged(forces, can_regroup):
    table = own_campaign(1, forces=forces)
    table.begin()
    assert ("regroup" in table.actions) == can_regroup
