"""Turns, rounds, the Enemies' activation and the Hunt track."""

import pytest

from tests.games.bloodborne.chalice import dungeon


def test_the_track_moves_each_round_and_its_sixteenth_space_loses():
    table = dungeon()
    table.rule("hunt.track", 14)
    for _ in range(3):
        table.do("end-turn")
    assert (table.hunt.track, table.hunt.is_on) == (15, True)
    table.do("end-turn")
    assert (table.result.outcome, table.hunt.why_over) == ("lost", "The Hunt track ran out.")


def test_a_round_goes_on_clockwise_from_a_hunter_who_went_out_of_order():
    table, order = dungeon(4), []
    table.do("take-turn:h3")
    for _ in range(5):
        order.append((table.hunt.round, table.hunt.turn))
        table.do("end-turn")
    assert order == [(1, "h3"), (1, "h4"), (1, "h1"), (1, "h2"), (2, "h3")]


def test_the_table_moves_the_track_a_space_at_a_time_and_never_before_the_first():
    table, spaces = dungeon(), []
    for action in ["advance-track"] * 2 + ["turn-back-track"] * 2:
        table.do(action)
        spaces.append(table.hunt.track)
    assert (spaces, "turn-back-track" in table.actions) == ([2, 3, 2, 1], False)


def test_an_enemy_that_is_slain_as_it_activates_leaves_the_others_to_act():
    table = dungeon()
    first, second, third = (table.spawn_enemy(slot) for slot in "123")
    table.do("end-turn")
    assert table.log[-1].endswith("Bell Ringer activated after Rifle Spear's turn.")
    table.do(f"strike:{second}", damage=4)
    assert table.hunt.activating == (first, third)


def test_the_log_announces_a_round_with_its_first_turn_only():
    table = dungeon()
    for _ in range(3):
        table.do("end-turn")
    assert table.log[-4:] == [
        "It is Stake Driver's turn.",
        "The Hunt track moved to 2 of 16.",
        "Round 2 began. It is Rifle Spear's turn.",
        "It is Stake Driver's turn.",
    ]


@pytest.mark.parametrize(("on", "activates"), [("Tile 1", True), ("Chalice Entrance", False)])
def test_enemies_activate_within_one_tile(on, activates):
    table = dungeon()
    table.explore("east")
    table.explore("east")
    table.spawn_enemy(on=on)
    table.do("end-turn")
    assert bool(table.hunt.activating) == activates


def test_a_hunter_hits_back_while_the_enemies_activate():
    table = dungeon()
    foe = table.spawn_enemy()
    table.do("end-turn")
    table.do(f"strike:{foe}", damage=4)
    assert (table.hunt.foes, table.hunter("h1").echoes, table.hunt.phase) == ({}, 1, "enemies")
    table.do("enemies-done")
    assert table.hunt.turn == "h2"
