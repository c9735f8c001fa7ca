"""The Castle Map."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party


def mapped(*events):
    """Simon is on space 3 as his next turn begins. The other events lie behind him."""
    table = Party()
    table.event("Castle Map")
    for name, space in (*events, *[("Succubus", 0)] * (5 - len(events))):
        table.draw(f"event:{name}")
        table.answer(space=space)
    table.do("end-turn")
    return table


def test_a_move_may_stop_short_on_an_event_of_the_castle_map_but_not_beside_it():
    table = mapped(("Merchant", 5))
    table.roll_move(2, 3)
    assert (table.offered("go"), table.offered("attempt")) == (["go:1-8", "go:1-5", "go:1-0"], [])


def test_an_event_of_the_castle_map_goes_off_only_where_a_move_ends():
    table = mapped(("Curse card", 5), ("Curse card", 8))
    table.move(2, 3)
    assert (table.state.hour, len(table.state.events)) == (1, 4)
    assert table.question.key == "draw:monster"


def test_a_second_event_on_the_space_does_not_go_off_once_the_game_is_lost():
    table = mapped(("Curse card", 8), ("Save Room", 8))
    table.put("hour", 11)
    table.move(2, 3)
    assert (table.state.ending, table.state.rooms) == ("midnight", {})


@pytest.mark.parametrize(("stage", "space", "said"), [(1, 30, "0 to 29"), (2, 12, "up to 11")])
def test_the_castle_map_puts_nothing_in_a_boss_room(stage, space, said):
    table = Party()
    table.put("stages.2.spaces", 12)
    table.event("Castle Map")
    table.draw("event:Merchant")
    with pytest.raises(BadValuesError, match=said):
        table.answer(stage=stage, space=space)


def test_the_castle_map_reaches_a_stage_that_is_still_ahead():
    table = Party()
    table.event("Castle Map")
    for _ in range(5):
        table.draw("event:Curse card")
        table.answer(stage=2, space=3)
    table.do("end-turn")
    table.set(space=28)
    table.move()
    assert (table.state.hour, table["h1"].at) == (0, Spot(1, 30))
    table.win_the_stage()
    table.move()
    assert table.state.hour == 5
