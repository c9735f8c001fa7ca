"""The Tornado."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party


def in_the_tornado():
    """It is Simon's turn to stay put, on space 3."""
    table = Party()
    table.event("Tornado")
    table.do("end-turn")
    return table


def test_the_tornado_takes_a_hunter_who_stays_put_anywhere_with_their_monster():
    table = in_the_tornado()
    table.roll_move(5, 5, "heart")
    table.do("go:1-3")
    table.draw("monster:Hollow Cuirass")
    table.attack("srrrr")
    table.do("end-turn")
    table.answer(space=25)
    assert (table["h1"].at, table["h1"].hearts, table.state.events) == (Spot(1, 25), 1, {})
    assert (table.foe.owner, len(table.offered("attack"))) == ("h1", 1)


def test_the_tornado_needs_no_roll():
    table = in_the_tornado()
    table.do("end-turn")
    assert table.question.label == "Where does Simon land?"


def test_the_tornado_passes_by_a_hunter_who_moves():
    table = in_the_tornado()
    table.idle()
    assert (table.question, table.state.events) == (None, {})


def test_the_tornado_lands_a_hunter_in_any_stage_so_far_up_to_its_boss_room():
    table = in_the_tornado()
    table.put("stage", 2)
    table.do("end-turn")
    assert [(field.min, field.max) for field in table.question.fields] == [(1, 2), (0, 30)]


def test_the_tornado_lands_nobody_past_the_end_of_a_short_stage():
    table = in_the_tornado()
    table.put("stages.1.spaces", 12)
    table.do("end-turn")
    with pytest.raises(BadValuesError, match="up to 12"):
        table.answer(space=13)


@pytest.mark.parametrize("effect", ["ambush", "miniboss"])
def test_the_tornado_takes_nobody_away_from_a_boss(effect):
    table = in_the_tornado()
    table.do("effect:h1", effect=effect, chance="app")
    table.do("end-turn")
    assert (table.question, table.state.events) == (None, {})


def test_the_tornado_leaves_a_hunter_their_one_turn_of_waiting_in_the_boss_room():
    table = in_the_tornado()
    assert table.actions["end-turn"].label == "Stay put for “Tornado”"
    table.do("end-turn")
    table.answer(space=30)
    table.do("end-turn")
    assert "must begin the battle" in table.refusal("end-turn")
