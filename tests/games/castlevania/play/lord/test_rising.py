"""A hunter becomes Dracula in the middle of a game."""

import pytest

from campaign.games.castlevania import GAME
from tests.games.castlevania.party import Party, dice


@pytest.fixture
def risen():
    """Maria, played by Tom and carrying the Ring, rolled five scythes after Simon rolled four."""
    table = Party("simon", "maria", "eric", player_2="Tom", real_hand=True)
    table.set("h2", relics=["ring"])
    table.event("Lord of the Castle")
    table.answer(combat=dice("xxxxs"))
    table.answer(combat=dice("xxxxx"))
    return table


def test_five_scythes_make_that_player_dracula(risen):
    assert (risen.state.mode, risen.state.lord.player) == ("lord", "Tom")
    assert [seat.id for seat in GAME.seats(risen.state)] == ["h1", "h3", "dracula"]


def test_their_relics_pass_to_the_next_hunter(risen):
    assert [one.relics for one in risen.state.hunters.values()] == [(), (), ("ring",)]


def test_play_goes_on_without_their_hunter(risen):
    risen.prepare()
    risen.do("end-turn")
    assert risen.state.turn.hunter == "h3"


def test_four_scythes_make_nobody_dracula():
    table = Party("simon", "maria")
    table.event("Lord of the Castle")
    for _ in range(2):
        table.answer(combat=dice("xxxxs"))
    assert table.state.lord is None


def test_any_hunter_ends_the_turn_of_one_who_has_become_dracula():
    table = Party("simon", "maria")
    table.event("Lord of the Castle")
    table.answer(combat=dice("xxxxx"))
    table.prepare()
    assert (table.actions["end-turn"].seat, table.standing.waiting_on) == (None, "h2")


def test_the_last_hunter_does_not_become_dracula():
    table = Party("simon", "maria")
    table.event("Lord of the Castle")
    table.answer(combat=dice("xxxxs"))
    table.set("h1", presence="away")
    table.answer(combat=dice("xxxxx"))
    assert table.state.lord is None
