from collections import Counter

import pytest

from campaign.games.bloodborne import GAME
from campaign.games.bloodborne.play import passages, tile_deck
from campaign.kit.decks import UNNAMED
from campaign.rules.actions import Table
from campaign.rules.cards import Library
from campaign.rules.runner import Runner
from tests.games.bloodborne.chalice import (
    GATE,
    LEVER,
    Chalice,
    at_the_boss,
    dungeon,
)


def test_hunters_begin_on_the_entrance_with_a_deck_of_the_gate_two_levers_and_four_more():
    table = dungeon(3)
    assert [tile.name for tile in table.hunt.tiles.values()] == ["Chalice Entrance"]
    assert {hunter.tile for hunter in table.state.party} == {table.tile("Chalice Entrance")}
    assert (table.hunt.fixed_tiles, table.hunt.random_tiles) == (("gate", "lever", "lever"), 4)


@pytest.mark.parametrize(("count", "size"), [(2, 3 + 6), (4, 3 + 7)])
def test_a_setting_adds_a_tile_for_each_hunter_as_far_as_the_box_goes(count, size):
    assert dungeon(count, add_hunters=True).hunt.tiles_left == size


def test_the_first_tile_is_the_gate_one_time_in_seven():
    table = dungeon()
    deck = tile_deck.of_a_dungeon(Table(table.state, table.runner.library, 0))
    sevenths = {name: 7 * n / len(deck) for name, n in Counter(one.value for one in deck).items()}
    assert sevenths == {GATE: 1, LEVER: 2, UNNAMED: 4}


@pytest.mark.repeats
@pytest.mark.parametrize("secret", "abcdef")
def test_whatever_the_app_draws_the_dungeon_holds_the_printed_tiles_and_can_be_won(secret):
    table = Chalice(seed=secret, app_draws=True)
    table.do("begin-dungeon")
    assert len({enemy.name for enemy in table.hunt.enemies.values()}) == 3
    for _ in range(60):
        if table.hunt.is_on:
            table.take_the_likeliest()
    kinds = Counter(tile.kind for tile in table.hunt.tiles.values())
    assert kinds.pop("plain", 0) <= 4
    assert kinds == {"entrance": 1, "gate": 1, "lever": 2, "arena": 1}
    assert table.result.outcome == "won"


def test_after_four_plain_tiles_only_the_gate_and_levers_are_left():
    table = dungeon()
    for _ in range(4):
        table.explore("east")
    table.do("explore:east")
    assert table.options == [GATE, LEVER]


def test_a_game_begins_with_an_empty_card_library():
    table = Chalice(app_draws=True)
    table.runner = Runner(GAME, table.runner.position, Library())
    table.do("begin-dungeon", rite_count=1)
    for name in ("Rat", "Bat", "Cat"):
        table.answer(name=name)
    table.do("explore:north")
    assert table.hunt.trap.name == "Trap 1"


def test_the_gate_brings_the_arena_which_opens_with_the_second_lever():
    table = dungeon()
    table.explore("east", GATE)
    arena = table.tile("Arena")
    assert (table.hunt.tiles[arena].at, len(table.hunt.traps_flipped)) == ((2, 0), 1)
    for pulled in (0, 1):
        table.explore("north", LEVER)
        assert f"{pulled} of 2 Levers" in table.refusal(f"move:{arena}")
        table.do("pull-lever")
    assert table.refusal(f"move:{arena}") is None


def test_a_gate_that_is_walled_in_by_tiles_still_gets_its_arena():
    table = dungeon(3, add_hunters=True)
    ring = ("east", "east", "south", "south", "west", "west", "north")
    for side in ring:
        table.explore(side)
    table.explore("east", GATE)
    assert table.hunt.tiles[table.tile("Arena")].at == (1 + 2, 1)


def test_the_boss_is_drawn_from_five_on_first_entering_the_arena_with_no_trap():
    table = dungeon().open_the_gate()
    assert "boss" not in table.hunt.enemies
    table.go("Arena")
    assert len(table.options) == 5
    table.answer(card="Undead Giant")
    table.go(GATE)
    table.go("Arena")
    assert (table.question, len(table.hunt.traps_flipped)) == (None, 3)


def test_the_bosss_death_wins():
    table = at_the_boss()
    boss = table.hunt.boss.id
    table.do("type-health:boss", health=12)
    table.do(f"strike:{boss}", damage=11)
    assert table.hunt.is_on
    table.do(f"wound-foe:{boss}")
    assert (table.result.outcome, table.result.boss) == ("won", "Undead Giant")


def test_with_no_way_on_here_the_likeliest_move_is_to_the_nearest_tile_that_has_one():
    table = dungeon()
    for _ in range(3):
        table.explore("east")
    for name, walls in [("Tile 2", []), ("Tile 3", ["east"])]:
        table.do(f"walls:{table.tile(name)}", walls=["north", "south", *walls])
    moves = [one.label for one in table.actions.values() if one.id.startswith("move:")]
    assert moves == ["Move to Tile 1", "Move to Chalice Entrance", "Move to Tile 2"]


def test_the_log_says_which_lever_opened_the_gate():
    first, second = (line for line in dungeon().open_the_gate().log if "pulled" in line)
    assert first.endswith("One more opens the Gate.")
    assert second.endswith("The Arena Gate is open.")


def test_the_arena_is_joined_to_its_gate_alone():
    table = dungeon()
    for side, tile in [("east", GATE), ("north", UNNAMED), ("east", UNNAMED)]:
        table.explore(side, tile)
    arena, tiles = table.hunt.tiles[table.tile("Arena")], table.hunt.tiles.values()
    assert [one.name for one in tiles if passages.are_joined(table.hunt, one, arena)] == [GATE]


def test_a_wall_before_the_gate_also_bars_the_way_to_the_arena():
    table = dungeon().open_the_gate()
    table.go(f"{LEVER} (2)")
    table.do(f"walls:{table.tile(GATE)}", walls=["south"])
    assert table.refusal(f"move:{table.tile('Arena')}") == "No passage leads to Arena."
