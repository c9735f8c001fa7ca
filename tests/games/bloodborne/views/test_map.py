"""Where tiles lie, and the drawing of them. A tile and its margin are 100 units wide."""

import pytest

from campaign.games.bloodborne.play import passages
from campaign.games.bloodborne.views.board import Board
from tests.games.bloodborne.chalice import GATE, LEVER, duel, dungeon


def staircase():
    """The Entrance is the south-east end of three steps, and the Hunter is at the other."""
    table = dungeon(1)
    for side in ("west", "north", "west", "north"):
        table.explore(side)
    return table


def drafted():
    table = duel()
    for who in table.hunt.party:
        table.do(f"draft:{who}")
    return table


@pytest.mark.parametrize(
    ("side", "cell"), [("north", (5, 4)), ("east", (8, 7)), ("south", (5, 10)), ("west", (2, 7))]
)
def test_three_tiles_in_each_direction(side, cell):
    assert passages.beside((5, 7), side, 3) == cell


@pytest.mark.parametrize(
    ("cell", "words"), [((0, 0), "the middle"), ((3, -1), "1 north, 3 east"), ((0, 2), "2 south")]
)
def test_a_bearing_counts_tiles_from_the_entrance(cell, words):
    assert passages.bearing(cell) == words


def test_distance_is_walked_tile_by_tile():
    table = staircase()
    away = passages.distances(table.hunt, table.tile("Chalice Entrance"))
    assert list(away.values()) == [0, 1, 2, 3, 4]


def test_places_for_a_tile_are_listed_nearest_the_entrance_first_and_then_as_one_reads():
    table = drafted()
    table.do("lay:1,0")
    table.answer(card=GATE)
    assert passages.open_cells(table.hunt) == [(0, -1), (-1, 0), (0, 1), (1, -1), (2, 0), (1, 1)]


def test_the_drawing_is_just_large_enough_for_its_tiles():
    chart = Board(staircase().state).plain_map
    assert (chart.width, chart.height, chart.spots) == (300, 300, [])
    corners = [(room.x, room.y) for room in chart.rooms]
    assert corners == [(200, 200), (100, 200), (100, 100), (0, 100), (0, 0)]


def test_a_passage_runs_from_the_middle_of_one_tile_to_the_middle_of_the_next():
    assert Board(staircase().state).plain_map.passages == [
        ((250, 250), (150, 250), False),
        ((150, 250), (150, 150), False),
        ((150, 150), (50, 150), False),
        ((50, 150), (50, 50), False),
    ]


def test_the_live_map_has_a_spot_on_each_unexplored_side_of_the_hunters_tile():
    chart = Board(staircase().state).live_map
    assert (chart.width, chart.height) == (400, 400)
    assert chart.spots == [
        (100, 0, "explore:north"),
        (200, 100, "explore:east"),
        (0, 100, "explore:west"),
    ]


def test_a_duels_map_has_spots_only_while_its_tiles_are_laid():
    assert Board(duel().state).live_map.spots == []
    spots = Board(drafted().state).live_map.spots
    assert [spot.action for spot in spots] == ["lay:0,-1", "lay:-1,0", "lay:1,0", "lay:0,1"]
    table = duel().lay_a_corridor()
    assert table.board.live_map.spots == []
    table.start().spawn("Tile 1")
    assert table.board.live_map.spots == []


def test_the_arena_and_the_way_in_are_barred_until_both_levers_are_pulled():
    table = dungeon()
    table.explore("east", GATE)
    chart = table.board.plain_map
    assert [room.locked for room in chart.rooms] == [False, False, True]
    assert [passage.barred for passage in chart.passages] == [False, True]
    opened = Board(dungeon().open_the_gate().state).plain_map
    assert not any(passage.barred for passage in opened.passages)


@pytest.mark.parametrize(
    ("count", "places"),
    [(1, [50]), (2, [37.5, 62.5]), (3, [25, 50, 75]), (4, [21, 40.3, 59.7, 79])],
)
def test_tokens_are_centred_25_apart_and_close_up_to_fit_the_tile(count, places):
    [entrance] = Board(dungeon(count).state).plain_map.rooms
    assert [token.x for token in entrance.hunters] == places


def test_a_token_has_its_hunters_initials_and_colour_and_a_ring_on_their_turn():
    table = dungeon(3)
    table.do("take-turn:h2")
    [entrance] = table.board.plain_map.rooms
    looks = [(token.mark, token.look) for token in entrance.hunters]
    assert looks == [("RS", "seat-1"), ("SD", "seat-2 on"), ("BC", "seat-3")]


def test_hunters_with_the_same_two_initials_go_by_their_seats():
    table = dungeon(hunter_1="Zed", hunter_2="Ann Lee", hunter_3="Al Low Down", hunter_4="Abe")
    assert list(map(table.board.mark, table.state.party)) == ["Z", "H2", "H3", "A"]


def test_a_tile_tells_a_screen_reader_who_is_on_it():
    table = dungeon()
    table.explore("east", LEVER)
    table.spawn_enemy("3")
    entrance, lever = table.board.plain_map.rooms
    assert entrance.said == "Chalice Entrance (the middle), Stake Driver"
    assert lever.said == "Arena Gate Lever (1 east), Rifle Spear, Bell Ringer"
    assert (entrance.foes, lever.foes, lever.title) == ([], [(50, "3", "")], ["Lever"])


def test_the_map_has_no_spots_while_the_enemies_activate():
    table = dungeon()
    table.spawn_enemy()
    table.do("end-turn")
    assert table.board.live_map.spots == []


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("Flooded Well", ["Flooded Well"]),
        ("Flooded Crypt", ["Flooded", "Crypt"]),
        ("Flooded Crypt of Old Kings", ["Flooded", "Crypt of…"]),
    ],
)
def test_a_tiles_title_has_up_to_two_lines_of_12_letters(name, title):
    table = dungeon()
    table.rule(f"hunt.tiles.{table.tile('Chalice Entrance')}.name", name)
    assert table.board.plain_map.rooms[0].title == title
