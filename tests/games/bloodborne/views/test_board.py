"""What the board, the standing and the dashboard say of a game."""

import pytest

from campaign.games.bloodborne.views.board import Board
from tests.games.bloodborne.chalice import (
    LEVER,
    Chalice,
    cornered,
    duel,
    dungeon,
    face_to_face,
)


@pytest.mark.parametrize("action", ["end-turn", "explore", "spawn"])
def test_a_dungeon_is_just_set_up_until_something_happens(action):
    table = dungeon()
    assert table.board.is_just_set_up
    {
        "end-turn": lambda: table.do("end-turn"),
        "explore": lambda: table.explore("east"),
        "spawn": table.spawn_enemy,
    }[action]()
    assert not table.board.is_just_set_up


def test_nothing_is_reported_during_a_clash_or_between_games():
    table = cornered()
    assert (table.board.stage, table.board.takes_reports) == ("turn", True)
    table.do("attack:h2")
    assert (table.board.stage, table.board.takes_reports) == ("clash", False)
    assert not Board(Chalice().state).takes_reports
    assert Board(duel().state).stage == "draft"


def test_a_table_picks_from_no_rite_to_all_nine():
    assert [label for _, label in Board.rite_counts] == ["None", *range(1, 10)]


def test_a_hunter_off_the_map_is_in_the_dream_waiting_to_spawn_or_eliminated():
    def told(table, who):
        board, hunter = table.board, table.hunter(who)
        return board.whereabouts(hunter), board.absence(hunter)

    table = dungeon()
    table.do("dream")
    assert told(table, "h1") == ("In the Dream", "is in the Dream.")
    assert told(table, "h2") == ("Chalice Entrance", "")
    table = face_to_face(3)
    table.rule("hunters.h3.insight", 1)
    table.slay("h2")
    table.slay("h3")
    assert told(table, "h2") == ("Waiting to spawn", "was slain, and has 2 Insight left.")
    assert told(table, "h3") == ("Eliminated", "is eliminated.")


def test_the_board_says_what_the_tile_deck_still_holds():
    table = dungeon()
    table.explore("east", LEVER)
    assert table.board.deck == "1 Arena Gate, 1 Arena Gate Lever and 4 random tiles"


def test_only_a_duel_counts_insight_cards_and_slots_among_a_hunters_holdings():
    table = dungeon()
    for action in ("hurt:h1", "gain:h1:echoes", "gain:h1:echoes"):
        table.do(action)
    assert table.board.holdings(table.hunter("h1")) == "5 health and 2 Blood Echoes."
    table = duel()
    held = "6 health, 3 Insight, 3 cards in hand and 3 empty Attack Slots."
    assert table.board.holdings(table.hunter("h1")) == held


def test_a_hunter_is_in_play_only_in_a_game_that_they_began():
    table = Chalice()
    table.do("sit-out:h2")
    hunters = table.begin("dungeon").state.hunters.values()
    assert list(map(table.board.is_in_play, hunters)) == [True, False]
    table.do("call-game")
    assert not any(map(table.board.is_in_play, hunters))


def test_a_tile_lists_its_enemies_by_slot():
    table = dungeon()
    foes = [table.spawn_enemy(slot) for slot in "1223"]
    [entrance] = table.hunt.tiles.values()
    assert [foe.id for foe in table.board.foes_here(entrance, "2")] == foes[1:3]
