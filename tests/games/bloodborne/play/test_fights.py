import pytest

from campaign.errors import BadValuesError
from campaign.games.bloodborne.cards import ENEMY
from tests.games.bloodborne.chalice import (
    BLOODTHIRSTY,
    Chalice,
    dungeon,
)


def test_three_different_enemies_come_from_the_seven_or_from_another_set():
    table = Chalice()
    table.do("begin-dungeon")
    assert len(table.options) == 7
    table.answer(card="Rabid Dog")
    assert "Rabid Dog" not in table.options
    with pytest.raises(BadValuesError, match="has a slot already"):
        table.answer(name="rabid dog")
    table.answer(name="Moor Hound", health=5)
    table.answer(card="Labyrinth Rat")
    foe = table.spawn_enemy("2")
    assert (table.hunt.foes[foe].name, table.hunt.foes[foe].health) == ("Moor Hound", 5)


def test_there_are_only_two_fluorescent_flowers_whatever_else_is_on_the_map():
    table = dungeon()
    for slot in "1322":
        table.spawn_enemy(slot)
    names = [foe.name for foe in table.hunt.foes_of("2")]
    assert names == ["Fluorescent Flower", "Fluorescent Flower (2)"]
    assert table.board.spare_slots == {"1", "3"}
    table.rule("hunt.enemies.2.miniatures", 1)
    with pytest.raises(BadValuesError):
        table.spawn_enemy("2")


def test_an_enemy_that_is_only_taken_off_the_map_gives_no_echo_and_removes_no_token():
    table = dungeon(rites=[BLOODTHIRSTY])
    table.do(f"remove-foe:{table.spawn_enemy()}")
    [rite] = table.hunt.rites.values()
    assert (table.hunt.foes, table.hunter("h1").echoes, rite.tokens) == ({}, 0, 1)


def test_an_enemy_loses_and_heals_one_health_up_to_its_full_health():
    table = dungeon()
    foe = table.spawn_enemy()
    assert table.refusal(f"heal-foe:{foe}") == "Rabid Dog is unhurt."
    for action in ("wound-foe", "wound-foe", "heal-foe"):
        table.do(f"{action}:{foe}")
    assert table.hunt.foes[foe].health == 3


def test_an_enemy_moves_to_any_other_tile_that_it_can_walk_to():
    table = dungeon()
    table.explore("east")
    foe = table.spawn_enemy()
    table.explore("east")
    [ways] = table.actions[f"move-foe:{foe}"].fields
    assert [one.label for one in ways.options] == ["Chalice Entrance", "Tile 2"]
    table.do(f"move-foe:{foe}", tile=table.tile("Tile 2"))
    assert table.hunt.foes[foe].tile == table.tile("Tile 2")


@pytest.mark.parametrize(("damage", "typed", "left"), [(0, 7, 7), (3, 7, 4), (3, 2, 1), (3, 1, 1)])
def test_an_enemy_keeps_its_wounds_when_its_health_is_typed_in_but_lives(damage, typed, left):
    table = dungeon()
    foe = table.spawn_enemy("2")
    table.do(f"strike:{foe}", damage=damage)
    table.do("type-health:2", health=typed)
    assert table.hunt.foes[foe].health == left


def test_typed_health_is_at_least_1_and_is_remembered_with_the_rest_of_the_card():
    table = dungeon()
    with pytest.raises(BadValuesError):
        table.do("type-health:2", health=0)
    table.do("type-health:2", health=7)
    card = table.runner.library.card(ENEMY, "Fluorescent Flower").values
    assert (card["health"], card["miniatures"]) == (7, 2)


def test_the_log_names_each_enemys_slot():
    assert dungeon().log[-1] == "The table drew Bell Ringer as Enemy 3."


def test_the_log_gives_a_blows_damage_and_the_health_that_is_left():
    table = dungeon()
    foe = table.spawn_enemy()
    assert table.log[-1] == "Rabid Dog spawned on Chalice Entrance, with 4 health."
    table.do(f"strike:{foe}", damage=3)
    assert table.log[-1] == "Rifle Spear hit Rabid Dog for 3, leaving it 1 health."
    table.do(f"maul:{foe}:h2", damage=2)
    assert table.log[-1] == "Stake Driver took 2 damage from Rabid Dog, and has 4 health."
    assert table.workings[-1] == ""
