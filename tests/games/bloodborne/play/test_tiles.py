"""Marking what a tile shows, and naming it."""

import pytest

from campaign.errors import BadValuesError, RefusedError
from campaign.games.bloodborne.cards import TILE
from tests.games.bloodborne.chalice import dungeon


def test_a_named_tile_brings_its_enemies_and_consumables_to_the_next_dungeon():
    table = dungeon()
    table.explore("east")
    table.do(f"name-tile:{table.tile('Tile 1')}", name="Well", spawns=["1", "3"], consumables=1)
    table.do("call-game")
    table.begin("dungeon").explore("north", "Well")
    table.do("pick-up")
    assert [foe.name for foe in table.hunt.foes.values()] == ["Rabid Dog", "Bell Ringer"]
    assert (table.hunter("h1").consumables, "pick-up" in table.actions) == (1, False)


def test_a_wall_blocks_the_way():
    table = dungeon()
    table.explore("east")
    table.do(f"walls:{table.tile('Tile 1')}", walls=["west", "north"])
    assert "explore:north" not in table.actions
    with pytest.raises(RefusedError, match="No passage"):
        table.go("Chalice Entrance")
    table.do("end-turn")
    assert table.refusal(f"move:{table.tile('Tile 1')}"), "nor does it open from the other side"


@pytest.mark.parametrize("side", ["north", "east", "south", "west"])
def test_a_new_tile_lies_beside_the_hunters(side):
    table = dungeon()
    table.explore(side)
    assert table.log[-2:] == [
        f"Rifle Spear revealed Tile 1 (1 {side} of the Entrance), and stepped onto it.",
        "Rifle Spear sprang Trap 1.",
    ]


def test_a_hunter_wakes_at_a_lamp_that_the_table_marked():
    table = dungeon(1)
    table.explore("east")
    table.do(f"lamp:{table.tile('Tile 1')}")
    table.do("dream")
    table.do(f"wake:{table.tile('Tile 1')}")
    assert table.log[-1] == "Rifle Spear woke at the Lamp on Tile 1."


def test_naming_a_tile_remembers_what_was_put_on_it():
    table = dungeon()
    table.explore("east")
    tile = table.tile("Tile 1")
    table.spawn_enemy("3")
    for verb in ("lamp", "stock"):
        table.do(f"{verb}:{tile}")
    table.do(f"name-tile:{tile}", name="Well")
    card = table.runner.library.card(TILE, "Well")
    assert card.values == {"lamp": True, "spawns": ["3"], "consumables": 1}


def test_a_named_tile_spawns_no_miniature_that_the_box_lacks():
    well = TILE.card({"name": "Well", "spawns": ["2"]})
    table = dungeon(cards=[well])
    for _ in range(2):
        table.spawn_enemy("2")
    table.explore("east", "Well")
    assert table.hunt.foes_on(table.tile("Well")) == []


def test_a_tile_cannot_take_the_name_of_a_printed_one():
    with pytest.raises(BadValuesError, match="knows the Arena already"):
        TILE.card({"name": "Arena"})


def test_a_lamp_is_marked_and_unmarked_by_the_same_button():
    table = dungeon()
    lamp = f"lamp:{table.tile('Chalice Entrance')}"
    for words in ("Chalice Entrance has no Lamp", "Chalice Entrance has a Lamp"):
        assert table.actions[lamp].label == words
        table.do(lamp)
        assert table.log[-1] == f"{words}."


@pytest.mark.parametrize(("count", "lead_in"), [(1, ""), (2, "Pick a Lamp"), (3, "Pick a Lamp")])
def test_the_main_button_picks_no_lamp_among_several(count, lead_in):
    table = dungeon(1)
    for _ in range(count - 1):
        table.explore("east")
        table.do(f"lamp:{table.state.active.tile}")
    table.do("dream")
    assert next(iter(table.actions.values())).lead_in == lead_in


@pytest.mark.parametrize(
    ("walls", "told"), [(["west", "north"], "no exit to the north or west"), ([], "four exits")]
)
def test_the_log_names_a_tiles_walls(walls, told):
    table = dungeon()
    table.do(f"walls:{table.tile('Chalice Entrance')}", walls=walls)
    assert table.log[-1] == f"Chalice Entrance has {told}."
