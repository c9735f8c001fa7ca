"""Where things are drawn: the castle on a canvas 360 wide, and the clock around its centre."""

import pytest
from msgspec.structs import replace

from campaign.games.castlevania.state.pieces import Room, Spot
from campaign.games.castlevania.views.board import Board
from tests.games.castlevania.party import Party, in_stage


def tokens(table, floor=1):
    return [(one.x, one.rise) for one in Board(table.state).floors[floor - 1].tokens]


def kinds(table):
    return [one.piece.kind for one in Board(table.state).floors[0].tokens]


def dial(hour=0, round_number=1):
    return Board(replace(Party().state, hour=hour, round=round_number)).dial


def test_the_floors_are_50_apart_and_wind_between_margins_of_40():
    floors = Board(Party().state).floors
    assert [floor.y for floor in floors] == [318, 268, 218, 168, 118, 68]
    assert [(floor.start, floor.end) for floor in floors] == [(40, 320), (320, 40)] * 3


def test_every_space_but_the_boss_room_has_a_tick():
    table = Party()
    table.put("stages.1.spaces", 3)
    table.put("stages.2.spaces", 4)
    first, second, *_ = Board(table.state).floors
    assert first.ticks == [(40, 0), (133.3, 1), (226.7, 2)]
    assert second.ticks == [(320, 0), (250, 1), (180, 2), (110, 3)]


def test_a_hunter_is_drawn_on_their_own_floor_only():
    table = Party("simon", "maria")
    table.reach(2)
    table.set("h2", space=30)
    assert [tokens(table, floor) for floor in (1, 2, 3)] == [[], [(320, -15), (40, -15)], []]


def test_hunters_on_one_space_stand_in_two_rows_and_then_side_by_side():
    table = Party("simon", "maria", "eric")
    for who in table.state.hunters:
        table.set(who, space=15)
    assert tokens(table) == [(180, -15), (180, -33), (162, -15)]


@pytest.mark.parametrize(("space", "third"), [(0, 58), (30, 302)])
def test_a_crowd_at_either_end_spreads_away_from_the_wall(space, third):
    table = Party("simon", "maria", "eric")
    for who in table.state.hunters:
        table.set(who, space=space)
    assert tokens(table)[2] == (third, -15)


@pytest.mark.parametrize(("spaces", "rise"), [(16, -15), (17, -33)])
def test_neighbours_share_a_row_only_if_they_are_17_apart(spaces, rise):
    table = Party("simon", "maria")
    table.put("stages.1.spaces", spaces)  # 17.5 and 16.5 to a space
    table.set("h2", space=1)
    assert tokens(table)[1][1] == rise


def test_markers_lie_flat_under_a_hunter_and_beside_each_other():
    table = Party()
    table.event("Save Room")
    table.do("end-turn")
    table.set(space=0)
    table.event("Warp Room")
    assert tokens(table) == [(68, 0), (56, 0), (68, -15)]


def markers_on(*spots, spaces):
    rooms = {str(n): Room("save", Spot(1, space)) for n, space in enumerate(spots)}
    state = replace(Party().state.with_stage(1, spaces=spaces), rooms=rooms)
    return [token.x for token in Board(state).floors[0].tokens[: len(spots)]]


@pytest.mark.parametrize(("spaces", "second"), [(25, 51.2), (28, 53)])
def test_a_marker_moves_aside_in_steps_of_3_until_it_is_11_from_the_next(spaces, second):
    assert markers_on(0, 1, spaces=spaces) == [40, second]  # 11.2 or 10 to a space


@pytest.mark.parametrize(("space", "xs"), [(0, [40, 52]), (30, [320, 308, 296])])
def test_no_marker_is_pushed_onto_a_wall_which_stands_28_from_each_edge(space, xs):
    assert markers_on(*[space] * len(xs), spaces=30) == xs


def test_a_token_has_two_letters_and_a_twin_has_a_number_too():
    floor = Board(Party("simon", "simon", "maria").state).floors[0]
    assert [one.piece.label for one in floor.tokens][1:] == ["Si2", "Ma"]


def test_the_hunter_whose_turn_it_is_stands_out():
    table = Party("simon", "maria", "eric")
    table.skip_to("h2")
    assert kinds(table) == ["hunter", "current", "hunter"]


def test_the_hours_lie_30_degrees_apart_on_a_circle_of_76():
    hours = Board(Party().state).dial.hours
    assert len(hours) == 12
    assert [hours[n][:3] for n in (0, 1, 6, 11)] == [
        ("XII", 0, -76),
        ("I", 38, -65.8),
        ("VI", 0, 76),
        ("XI", -38, -65.8),
    ]


def test_the_free_rounds_share_a_circle_of_41():
    table = Party()
    table.put("difficulty.free_rounds", 4)
    table.put("round", 3)
    dial = Board(table.state).dial
    assert [(mark.x, mark.y) for mark in dial.rounds] == [(0, -41), (41, 0), (0, 41), (-41, 0)]
    assert dial.round_angle == 180


def test_the_second_of_seven_rounds_lies_a_seventh_of_the_way_round():
    assert dial().rounds[1][:3] == ("2", 32.1, -25.6)  # 41 times the sine and cosine of 51.4°


def test_the_curse_hand_points_at_its_hour():
    assert (dial(hour=3).hour_angle, dial(hour=3).numeral) == (90, "III")


def test_the_hours_that_have_passed_are_marked():
    assert [mark.label for mark in dial(hour=2).hours if mark.passed] == ["I", "II"]


def test_the_stage_ring_shows_seven_rounds_and_marks_those_that_have_begun():
    rounds = dial(round_number=2).rounds
    assert [mark.label for mark in rounds] == list("1234567")
    assert [mark.label for mark in rounds if mark.passed] == ["1", "2"]


@pytest.mark.parametrize(
    ("number", "angle", "late"), [(1, 0, 0), (2, 51.4, 0), (7, 308.6, 0), (9, 308.6, 2)]
)
def test_the_stage_hand_stays_at_7(number, angle, late):
    shown = dial(round_number=number)
    assert (shown.round_angle, shown.late) == (angle, late)


def test_the_castle_shows_which_stages_are_won():
    table = Party()
    table.reach(3)
    progress = [floor.progress for floor in Board(table.state).floors]
    assert progress == ["won", "won", "current", "ahead", "ahead", "ahead"]


def test_a_stages_landmarks_are_its_rooms_its_markers_and_its_hunters():
    table = Party("simon")
    for name in ("Save Room", "Warp Room", "Merchant"):
        table.event(name)
        table.do("end-turn")
    table.set(space=20)
    assert Board(table.state).landmarks(1) == {3: "S", 6: "W", 9: "A", 20: "Si"}


def test_a_stage_has_none_of_another_stages_landmarks():
    board = Board(in_stage(2).state)
    assert list(map(board.landmarks, (1, 2, 3))) == [{}, {0: "Si"}, {}]


def test_a_monster_has_a_token_and_a_horde_only_its_marker():
    table = Party()
    table.meet_a_horde()
    assert kinds(table) == ["event", "current"]
    table.do("effect:h1", effect="monster", chance="app")
    assert kinds(table) == ["event", "foe", "current"]


def test_an_event_that_was_just_drawn_has_no_token_yet():
    table = Party()
    table.event("Merchant")
    assert kinds(table) == ["current"]
