"""Save rooms, and Classic Mode's three markers."""

import pytest

from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party, labels


def test_a_save_room_heals_the_hunter_who_draws_it():
    table = Party()
    table.set(hp=2)
    table.event("Save Room")
    assert table["h1"].hp == 16


def test_a_save_room_heals_whoever_stops_short_on_it():
    table = Party("simon", "maria")
    table.event("Save Room")
    table.do("end-turn")
    table.set("h2", hp=1)
    table.roll_move(5, 5)
    table.do("go:1-3")
    assert table["h2"].hp == 16


def test_passing_a_save_room_heals_nobody_outside_classic_mode():
    table = Party("simon", "maria")
    table.event("Save Room")
    table.do("end-turn")
    table.set("h2", hp=5)
    table.move(2, 3, "heart")
    assert table["h2"].hp == 5


def test_classic_mode_has_3_save_markers():
    table = Party(mode="classic")
    for left in (3, 2, 1):
        assert table.actions["place-save"].label == f"Place a save marker ({left} left)"
        table.do("place-save", stage=left, space=9)
    assert "place-save" not in table.actions


def test_a_save_marker_is_offered_just_before_the_boss_room_and_never_inside_it():
    table = Party(mode="classic")
    stage, space = table.actions["place-save"].fields
    assert [option.value for option in stage.options] == [1, 2, 3, 4, 5, 6]
    assert (space.default, space.max) == (29, 29)
    table.put("stages.2.spaces", 10)
    table.do("place-save", stage=2, space=29)
    assert [room.at for room in table.state.rooms.values()] == [Spot(2, 9)]


@pytest.mark.parametrize(("stage", "space", "hp"), [(1, 9, 16), (1, 8, 3), (2, 9, 3)])
def test_a_save_marker_heals_the_hunter_under_whom_it_is_placed(stage, space, hp):
    table = Party(mode="classic")
    table.set(hp=3, space=9)
    table.do("place-save", stage=stage, space=space)
    assert table["h1"].hp == hp


@pytest.mark.parametrize("marker", [1, 21], ids=["on the way in", "on the way out"])
def test_a_save_marker_heals_a_hunter_who_passes_it_in_a_move_with_a_warp(marker):
    table = Party("simon", "maria", mode="classic")
    for space in (17, 0):
        table.set(space=space)
        table.skip_to("h1")
        table.event("Warp Room")
    table.set(space=0, hp=1)
    table.do("place-save", stage=1, space=marker)
    table.skip_to("h1")
    table.roll_move(2, 3)
    table.do("go:1-22")
    assert (table["h1"].hp, list(table.state.rooms.values())[-1].active) == (16, True)


def test_a_save_marker_heals_a_hunter_who_rides_past_it():
    table = Party(mode="classic")
    table.set(space=10, hp=1)
    table.do("place-save", stage=1, space=2)
    table.event("Death Carriage")
    assert table["h1"].hp == 16


def test_a_save_marker_heals_in_passing():
    table = Party(mode="classic")
    table.do("place-save", stage=1, space=2)
    table.set(hp=1)
    table.move(2, 3)
    assert (table["h1"].at, table["h1"].hp) == (Spot(1, 5), 16)


def test_a_save_marker_takes_the_dead_only_once_it_has_been_reached():
    table = Party(mode="classic")
    for space in (2, 20):
        table.do("place-save", stage=1, space=space)
    table.event("Succubus")
    table.do("hurt:h1", damage=16)
    assert labels(table.question) == ["Space 2", "The castle gate"]


def test_a_save_marker_in_a_won_stage_heals_a_straggler_there():
    table = Party(mode="classic")
    table.put("stage", 2)
    table.set(hp=3, space=9)
    table.do("place-save", stage=1, space=9)
    assert table["h1"].hp == 16


def test_a_warp_room_uses_up_no_save_marker():
    table = Party(mode="classic")
    table.event("Warp Room")
    assert table.actions["place-save"].label == "Place a save marker (3 left)"
