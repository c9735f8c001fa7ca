"""The Nightmare: its encounters are met again after it."""

import pytest
from msgspec.structs import replace

from campaign.games.castlevania.cards import nightmare
from campaign.games.castlevania.play.castle.markers import EventMet
from tests.games.castlevania.party import Party, located


def after_dreaming_of(*events):
    """Simon has met them in stage 1, and is at the start of stage 2."""
    table = located("Nightmare")
    for name in events:
        table.event(name)
        table.do("end-turn")
    table.reach(2)
    table.do("reveal-location")
    table.answer(card="location:Dusty Gallery")
    return table


def test_its_cards_are_met_again_after_it_last_first():
    table = after_dreaming_of("Wind", "Lisa", "Malus")
    for _ in range(3):
        table.move()
        table.answer()
        table.do("end-turn")
    met = [event.card.name for event in table.events if isinstance(event, EventMet)]
    assert (met[3:], table.state.on_top) == (["Malus", "Lisa", "Wind"], ())


@pytest.mark.parametrize("drawn", ["Lisa", "Wind"])
def test_a_card_stays_on_top_if_the_table_draws_another(drawn):
    table = after_dreaming_of("Malus")
    table.event(drawn)
    assert table.state.on_top == ("event:Malus",)


@pytest.mark.parametrize("upper", ["event:Lisa", "event:Wind"])
def test_a_card_that_is_still_in_play_is_passed_over_and_keeps_its_place(upper):
    state = replace(Party().state, on_top=("event:Malus", upper), discards=("event:Malus",))
    topped, _ = nightmare.after_drawing(state, "h1", "event:Malus")
    assert topped.on_top == (upper,)


def test_a_monster_that_a_card_calls_for_is_not_put_on_top():
    table = located("Nightmare")
    table.do("effect:h1", effect="monster", chance="app")
    assert table.state.on_top == ()


def test_the_log_tells_a_card_going_on_top_and_coming_back():
    table = after_dreaming_of("Lisa", "Wind")
    table.event("Wind")
    assert [line for line in table.log if "goes on top" in line or "comes back" in line] == [
        "Once it is resolved, Lisa goes on top of the deck.",
        "Once it is resolved, Wind goes on top of the deck.",
        "That card comes back from the Nightmare.",
    ]
