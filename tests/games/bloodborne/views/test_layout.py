"""How the table is set up again in the middle of a game."""

from tests.games.bloodborne.chalice import BLOODTHIRSTY, GATE, LEVER, Chalice, duel, dungeon
from tests.support.readouts import laid_out


def test_nothing_is_laid_out_between_games():
    assert laid_out(Chalice()) == {}


def test_a_dungeon_lays_out_its_tiles_hunters_enemies_tracks_and_rites():
    table = dungeon(3, [BLOODTHIRSTY])
    table.explore("east", LEVER)
    table.explore("north", GATE)
    table.spawn_enemy("3")
    table.do(f"stock:{table.tile(GATE)}")
    table.rule("hunters.h3.upgrades_due", 3)
    table.do("take-turn:h2")
    assert laid_out(table) == {
        "Chalice Entrance": "the middle; a Lamp",
        LEVER: "1 east; not pulled",
        GATE: "1 north, 1 east; 1 Consumable",
        "Arena": "2 north, 1 east",
        "Rifle Spear": "Arena Gate; 6 health",
        "Stake Driver": "Chalice Entrance; 6 health; it is their turn",
        "Beast Claw": "Chalice Entrance; 6 health; 3 more wait in the Dream",
        "Rabid Dog": "not on the map",
        "Fluorescent Flower": "not on the map",
        "Bell Ringer": "4 health, on Arena Gate",
        "Round": "1",
        "Hunt track": "1 of 16",
        "Tile deck": "1 Arena Gate Lever and 4 random tiles",
        "Traps": "flipped: Trap 1, Trap 2",
        BLOODTHIRSTY: "1 token; Every attack by an Enemy or the Boss does 1 more damage; "
        "A token comes off for each Enemy that falls",
    }


def test_a_duel_has_no_hunt_track_or_traps_and_its_rites_no_tokens_or_mission():
    layout = laid_out(duel(rites=[BLOODTHIRSTY]).lay_a_corridor())
    assert layout.keys().isdisjoint({"Hunt track", "Traps"})
    assert layout["Tile deck"] == "empty"
    assert (
        layout[BLOODTHIRSTY] == "in force; Every attack by an Enemy or the Boss does 1 more damage"
    )
