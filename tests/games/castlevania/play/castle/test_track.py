"""The six stages as one track of 30 spaces each, and what its spaces are called."""

import pytest

from campaign.games.castlevania.play.castle import spaces, travel
from campaign.games.castlevania.play.castle.routes import walk
from campaign.games.castlevania.state.pieces import Spot
from campaign.games.castlevania.views.board import Board
from tests.games.castlevania.party import in_stage


@pytest.mark.parametrize(
    ("distance", "spot"),
    [(0, (1, 0)), (29, (1, 29)), (30, (2, 0)), (59, (2, 29)), (67, (3, 7)), (90, (3, 30))],
)
def test_spaces_are_counted_on_from_one_stage_into_the_next(distance, spot):
    state = in_stage(3).state
    assert spaces.spot_at(state, distance) == Spot(*spot)
    assert spaces.from_gate(state, Spot(*spot)) == distance


def test_the_track_ends_at_the_gate_and_at_the_living_boss():
    state = in_stage(2).state
    assert (spaces.spot_at(state, -1), spaces.spot_at(state, 61)) == (Spot(1, 0), Spot(2, 30))


@pytest.mark.parametrize(
    ("stage", "spot", "words"),
    [
        (1, (1, 0), "at the castle gate"),
        (1, (1, 1), "at space 1"),
        (1, (1, 29), "at space 29"),
        (1, (1, 30), "in the boss room"),
        (2, (1, 0), "at the castle gate"),
        (2, (1, 30), "at the start of stage 2"),
        (2, (1, 7), "at stage 1, space 7"),
        (5, (5, 30), "in the boss room"),
        (6, (6, 30), "in the Keep"),
    ],
)
def test_a_space_is_named_as_the_table_would(stage, spot, words):
    assert Board(in_stage(stage).state).whereabouts(Spot(*spot)) == words


def test_a_space_of_a_stage_that_is_still_ahead_is_named_with_its_stage():
    assert spaces.named(in_stage(2).state, Spot(3, 7)) == "stage 3, space 7"


@pytest.mark.parametrize(("space", "near"), [(27, False), (28, True), (32, True), (33, False)])
def test_a_range_of_2_reaches_both_ways_and_across_stages(space, near):
    state = in_stage(2).state
    assert spaces.are_near(state, Spot(2, 0), spaces.spot_at(state, space)) is near


@pytest.mark.parametrize(("to", "path"), [(8, (6, 7, 8)), (6, (6,)), (5, ()), (2, (4, 3, 2))])
def test_a_walk_steps_on_its_last_space_and_not_on_its_first(to, path):
    assert walk(5, to) == path


@pytest.mark.parametrize(
    ("stage", "rooms"), [(1, []), (2, []), (3, [30, 60]), (4, [30, 60, 90]), (5, [30, 60, 90, 120])]
)
def test_each_fallen_bosss_room_is_a_warp_room_once_there_are_two(stage, rooms):
    assert travel.warps(in_stage(stage).state) == rooms
