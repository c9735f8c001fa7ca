"""The campaign map, which is 360 wide with five stops a row, and the clock's face."""

import pytest

from campaign.games.night_is_darker import GAME
from campaign.games.night_is_darker.views.hunt import Hour
from tests.games.night_is_darker.order import Order, during_hunt, own_campaign, without_a_relic


def map_of(count, skips=()):
    """The map of that many own Hunts. Each of `skips` has a second route, past the next Hunt."""
    table = Order(play="own-campaign")
    for number in range(1, count + 1):
        forks = {"route_1_hunt": number + 1, "route_2_hunt": number + 2} if number in skips else {}
        table.do("plan-hunt", number=number, **forks)
    return GAME.board(table.state).map


def places(layout):
    return [(stop.x, stop.y) for stop in layout.stops]


def paths(layout):
    return {(leg.start.hunt.number, leg.end.hunt.number): leg.path for leg in layout.legs}


def test_the_printed_map_is_one_row_with_hunt_21_above_the_way_from_20_to_22():
    layout = GAME.board(Order().state).map
    assert places(layout) == [(36, 84), (108, 84), (144, 34), (180, 84), (252, 84), (324, 84)]
    assert set(paths(layout)) == {(19, 20), (20, 21), (20, 22), (21, 22), (22, 23), (23, 24)}
    assert (paths(layout)[20, 21], layout.height) == ("M108 84L144 34", 134)


def test_a_long_map_winds_back_and_forth_and_bows_outwards_between_rows():
    layout = map_of(11)
    assert [x for x, _ in places(layout)] == [36, 108, 180, 252, 324, 324, 252, 180, 108, 36, 36]
    assert [y for _, y in places(layout)] == [22] * 5 + [106] * 5 + [190]
    assert [paths(layout)[leg] for leg in [(4, 5), (5, 6), (6, 7), (10, 11)]] == [
        "M252 22L324 22",
        "M324 22Q388 64 324 106",
        "M324 106L252 106",
        "M36 106Q-28 148 36 190",
    ]


def test_a_route_past_a_stop_arches_over_it():
    assert paths(map_of(7, skips=[2]))[2, 4] == "M108 36Q180 -24 252 36"


def test_a_route_to_a_later_stop_of_the_next_row_bows_from_its_middle():
    assert paths(map_of(7, skips=[5]))[5, 7] == "M324 36Q352 78 252 120"


@pytest.mark.parametrize(
    ("count", "skips", "aside"),
    [(4, [1], [2]), (6, [3], [4]), (6, [4], []), (7, [1], []), (6, [1, 3], [])],
)
def test_only_a_single_row_sets_its_one_optional_hunt_aside(count, skips, aside):
    assert [stop.hunt.number for stop in map_of(count, skips).stops if stop.aside] == aside


@pytest.mark.parametrize(
    ("hunt", "angles"),
    [
        (19, {4: -120, 5: -60, 6: 0, 7: 60, 8: 120}),
        (24, {number: (number - 6.5) * 360 / 7 for number in range(4, 10)}),
    ],
)
def test_the_clock_spreads_its_numbers_evenly_and_leaves_a_gap_at_the_bottom(hunt, angles):
    hours = during_hunt(hunt).hunt_view.hours
    assert {hour.number: hour.angle for hour in hours} == pytest.approx(angles)
    assert [hour.number for hour in hours if not hour.night] == [4, 5, 6]


def test_a_short_clock_keeps_its_numbers_a_fifth_of_a_turn_apart():
    table = Order(play="own-campaign")
    table.do("plan-hunt", clock_start=4, clock_end=5)
    table.begin()
    assert [hour.angle for hour in table.hunt_view.hours] == [-36, 36]


@pytest.mark.parametrize(("angle", "point"), [(0, (0, -10)), (60, (8.7, -5)), (-135, (-7.1, 7.1))])
def test_a_number_lies_clockwise_from_the_top(angle, point):
    assert Hour(4, angle, night=False).at(10) == point


def test_a_long_title_is_cut_to_two_lines_of_twelve_letters():
    [stop] = GAME.board(own_campaign(1, name="Twelve chars Under a Hill Once More").state).map.stops
    assert stop.title == ["Twelve chars", "Under a…"]


def test_a_campaign_that_was_lost_at_a_hunts_start_shows_that_hunt_as_lost():
    table = without_a_relic()
    table.answer(choice="lost")
    stops = GAME.board(table.state).map.stops
    assert [stop.state for stop in stops] == ["lost", "won", "skipped", "lost", "won", "lost"]
