"""Where the party is, what is half done, and what comes next."""

import pytest
from msgspec.structs import replace

from campaign.games.castlevania import GAME
from tests.games.castlevania.party import Party, in_stage


@pytest.mark.parametrize(
    ("mode", "where"),
    [("standard", "Stage 1, round 1, noon"), ("classic", "Stage 1, round 1, 5 lives left")],
)
def test_the_standing_names_the_stage_the_round_and_the_clock_or_the_lives(mode, where):
    assert Party(mode=mode).standing.where == where


def test_the_standing_gives_the_hour_as_the_clock_shows_it():
    table = Party()
    table.put("hour", 9)
    assert table.standing.where == "Stage 1, round 1, hour IX"


def test_the_standing_asks_where_a_hunter_goes_once_they_have_rolled():
    table = Party()
    table.roll_move()
    assert table.standing.next == "Where does Simon go?"


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({"stone": 1}, "Simon is petrified"),
        ({"space": 30}, "Simon is in the boss room"),
        ({"hold": "trapped"}, "Simon is held until help comes"),
        ({"hold": "rooted"}, "Simon's turn"),
    ],
)
def test_the_standing_says_how_a_turn_begins(values, words):
    table = Party("simon", "maria")
    table.set(**values)
    table.skip_to("h1")
    assert table.standing.next == words


def test_the_standing_lists_a_battle_as_half_done():
    table = Party(mode="classic")
    table.meet()
    table.attack("srrrr")
    assert table.standing.half_done == ("A battle with the Dummy, at 90 of 100 HP",)


def test_the_keep_is_a_chapter_of_its_own_once_dracula_has_risen():
    table = Party()
    table.enter_keep()
    chapters = [table.standing.chapter]
    table.face_dracula()
    assert [*chapters, table.standing.chapter] == ["Stage 6", "The Keep"]


def test_a_game_that_is_not_set_up_stands_at_the_gate():
    assert GAME.standing(GAME.initial).where == "At the gate"


def test_the_keep_stays_the_chapter_between_draculas_forms():
    state = replace(Party().state, curse_broken=True)
    chapters = [GAME.standing(replace(state, stage=stage)).chapter for stage in (5, 6)]
    assert chapters == ["Stage 5", "The Keep"]


def test_in_classic_mode_dracula_himself_begins_the_keeps_chapter():
    table = Party(mode="classic")
    table.face_dracula()
    assert table.standing.chapter == "The Keep"


def test_an_ambush_in_the_last_stage_is_not_yet_the_keeps_chapter():
    table = in_stage(6)
    table.do("effect:h1", effect="ambush", chance="app")
    assert table.standing.chapter == "Stage 6"


def test_the_standing_names_the_first_enemy_that_a_hunter_fights():
    table = Party(mode="classic")
    table.meet("Imp")
    table.do("effect:h1", effect="monster", chance="app")
    assert table.standing.next == "Simon fights the Imp"


def test_a_hunter_who_has_moved_and_met_no_horde_is_simply_at_their_turn():
    table = Party()
    table.event("Succubus")
    assert table.standing.next == "Simon's turn"


@pytest.mark.parametrize(
    ("presence", "seat"), [("playing", "h1"), ("away", "h1"), ("dead", "h1"), ("dracula", "h2")]
)
def test_the_game_waits_on_the_turns_hunter_unless_they_have_become_dracula(presence, seat):
    state = Party("simon", "maria").state.with_hunter("h1", presence=presence)
    assert GAME.standing(state).waiting_on == seat
