"""The spaces that a movement roll can end on."""

import pytest

from campaign.games.castlevania.views.board import Board
from tests.games.castlevania.party import Party, in_stage


def ways(table):
    return {route.to: (route.way, route.why) for _, route in Board(table.state).routes}


def ends(table):
    return sorted(ways(table))


def test_a_move_back_ends_at_the_gate():
    table = Party()
    table.set(space=2)
    table.roll_move(2, 3)
    assert ways(table) == {7: ("ahead", ""), 0: ("back", "")}


def test_a_move_ahead_ends_in_the_boss_room():
    table = Party()
    table.set(space=28)
    table.roll_move(2, 3)
    assert ways(table) == {30: ("ahead", ""), 23: ("back", "")}


def test_the_boost_is_3_more_spaces_and_the_likeliest_move():
    table = Party()
    table.roll_move(2, 3, "boost")
    assert list(ways(table).items())[:2] == [(8, ("ahead", "with the +3")), (5, ("ahead", ""))]


def test_a_move_back_may_stop_within_one_space_of_a_hunter():
    table = Party("simon", "maria")
    table.set(space=20)
    table.set("h2", space=15)
    table.roll_move(5, 5)
    assert {to for to, way in ways(table).items() if way == ("back", "beside Maria")} == {
        14,
        15,
        16,
    }


def test_a_move_may_stop_within_two_spaces_of_a_hunter_who_is_held():
    table = Party("simon", "maria")
    table.set("h2", space=6, hold="trapped")
    table.roll_move(5, 5)
    helping = [to for to, way in ways(table).items() if way == ("short", "to help Maria")]
    assert helping == [8, 7, 6, 5, 4]


def test_a_move_is_labelled_by_its_way_and_its_space():
    table = Party("simon", "maria")
    table.set(space=2)
    table.set("h2", space=6)
    table.roll_move(2, 2)
    assert [table.actions[key].label for key in table.offered("go")] == [
        "Move to space 6",
        "Stop at space 5",
        "Back to the castle gate",
    ]


def test_the_boost_is_optional_both_ways():
    table = Party()
    table.set(space=10)
    table.roll_move(1, 1, "boost")
    assert ends(table) == [5, 8, 12, 15]


def test_two_candles_leave_a_hunter_where_they_are():
    table = Party()
    table.set(space=10)
    table.roll_move("candle", "candle")
    assert [table.actions[key].label for key in table.offered("go")] == ["Stay at space 10"]


def test_a_move_may_stop_within_one_space_of_any_other_hunter():
    table = Party("simon", "maria", "eric")
    for who, space in (("h1", 9), ("h2", 6), ("h3", 14)):
        table.set(who, space=space)
    table.skip_to("h2")
    table.roll_move(5, 5)
    assert ends(table) == [0, 8, 9, 10, 13, 14, 15, 16]


def test_a_move_may_stop_within_two_spaces_of_an_event_even_in_a_won_stage():
    table = Party()
    table.set(space=4)
    table.event("Pachinko")  # on space 7
    table.do("end-turn")
    table.put("stage", 2)
    table.set(space=1)
    table.roll_move(5, 5)
    assert ends(table) == [0, 5, 6, 7, 8, 9, 11]


def test_a_move_may_stop_within_two_spaces_of_a_boss_that_is_out_of_its_room():
    table = Party()
    table.set(space=6)
    table.do("effect:h1", effect="ambush", chance="app")
    table.do("send:h1", stage=1, space=0)
    table.roll_move(5, 5)
    assert ends(table) == [0, 4, 5, 6, 7, 8, 10]


def test_no_move_stops_short_for_a_boss_in_its_room():
    table = Party()
    table.face_boss()
    table.do("send:h1", stage=1, space=24)
    table.roll_move(5, 5)
    assert ends(table) == [14, 30]


@pytest.mark.parametrize(("second", "why"), [(1, ""), (2, ""), (3, "the way is barred")])
def test_a_move_that_an_ambush_cuts_short_says_so(second, why):
    table = Party("simon", "maria")
    table.do("effect:h2", effect="ambush", chance="app")
    table.set(space=22)
    table.roll_move(5, second)
    assert ways(table)[min(27 + second, 29)] == ("ahead", why)


def test_a_lone_warp_room_is_no_place_to_stop():
    table = Party()
    table.event("Warp Room")
    table.do("end-turn")
    table.set(space=1)
    table.roll_move(2, 3)
    assert ends(table) == [0, 6]


@pytest.mark.parametrize(("space", "reached"), [(0, True), (7, False)])
def test_a_warp_room_must_be_within_the_roll(space, reached):
    table = Party("simon", "maria")
    table.event("Warp Room")
    table.put("stage", 2)
    table.set(space=space)
    table.skip_to("h1")
    table.roll_move(1, 2)
    assert ("go:2-0" in table.actions) == reached


def with_warp_rooms_on_3_and_20(*hunters):
    table = Party("simon", "maria", *hunters)
    for space in (17, 0):
        table.set(space=space)
        table.skip_to("h1")
        table.event("Warp Room")
    table.set(space=2)
    table.skip_to("h1")
    return table


def test_a_move_goes_on_either_way_from_the_far_warp_room_or_ends_in_it():
    table = with_warp_rooms_on_3_and_20()
    table.roll_move(2, 3)
    assert [space for space in ends(table) if space > 7] == [16, 20, 24]


def test_a_move_through_a_warp_room_may_stop_short_by_a_hunter():
    table = with_warp_rooms_on_3_and_20()
    table.set("h2", space=23)
    table.roll_move(5, 4)
    assert [space for space in ends(table) if space > 20] == [22, 23, 24, 28]


def test_no_warp_leads_past_a_horde():
    table = with_warp_rooms_on_3_and_20()
    table.set("h2", space=7)
    table.skip_to("h2")
    table.meet_a_horde()
    table.skip_to("h1")
    table.roll_move(2, 3)
    assert max(ends(table)) == 7


def test_a_warp_leaves_the_rest_of_the_roll():
    table = in_stage(3)
    table.set(space=2)
    table.roll_move(2, 3)
    warps = {route.to: len(route.path) for _, route in Board(table.state).routes if route.to < 50}
    assert warps == {30: 2, 33: 5, 27: 5}


def test_a_classic_hunter_never_goes_back_to_a_warp_room():
    table = Party("simon", "maria", mode="classic")
    for space in (20, 0):
        table.set(space=space)
        table.skip_to("h1")
        table.event("Warp Room")
    table.set(space=4)
    table.skip_to("h1")
    table.roll_move()
    assert table.offered("go") == ["go:1-7"]


def test_a_move_may_stop_short_in_a_warp_room():
    table = with_warp_rooms_on_3_and_20()
    table.roll_move(2, 3)
    assert ways(table)[3] == ("short", "the warp room")


def test_a_classic_hunter_warps_from_the_room_that_they_stand_in():
    table = in_stage(3, mode="classic")
    table.roll_move(1, 2)
    assert ends(table) == [30, 33, 63]
