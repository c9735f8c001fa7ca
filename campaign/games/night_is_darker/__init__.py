"""The Order of Vampire Hunters: The Night is Darker."""

from collections.abc import Iterator

from campaign.games.night_is_darker import (
    cards,
    downtime,
    endings,
    opening,
    planning,
    relics,
    result,
    roster,
    setup,
    shopping,
    starting_cards,
)
from campaign.games.night_is_darker.answers import RULES
from campaign.games.night_is_darker.board import Board
from campaign.games.night_is_darker.figures import FIGURES
from campaign.games.night_is_darker.hunt_card import HUNT
from campaign.games.night_is_darker.live import actions as live
from campaign.games.night_is_darker.reference import REFERENCE
from campaign.games.night_is_darker.sample import SAMPLE
from campaign.games.night_is_darker.standing import standing
from campaign.games.night_is_darker.state import Night, NightEvent
from campaign.games.night_is_darker.tracked import tracked
from campaign.rules.actions import Action
from campaign.rules.cards import Library
from campaign.rules.dice import D6
from campaign.rules.game import Game


def _actions(state: Night, library: Library) -> Iterator[Action]:
    if state.ending:
        return
    if state.underway:
        yield from result.actions(state, state.live_hunt)
        yield from live.actions(state, library)
        return
    hunt = state.hunt
    yield from starting_cards.actions(state)
    yield from downtime.actions(state)
    if hunt:
        yield from opening.actions(state, hunt)
    yield from planning.actions(state, library)
    if not (hunt or downtime.open_routes(state)):
        yield from endings.actions(state)
    if hunt or state.downtime or state.awaits_plan:
        yield from shopping.actions(state, library)
        yield from roster.actions(state)
        yield from relics.actions(state, library)


GAME = Game(
    id="night-is-darker",
    title="The Night is Darker",
    blurb="The Order of Vampire Hunters: Hunts 19 to 24, or your own, for 2 to 6 Hunters.",
    initial=Night(),
    events=NightEvent,
    setup=setup.SETUP,
    actions=_actions,
    tracked=tracked,
    standing=standing,
    seats=roster.seats,
    app_rolls=lambda state: state.settings.app_draws,
    board=Board,
    dice=(D6,),
    cards=(
        cards.ABILITY,
        cards.EQUIPMENT,
        cards.RELIC,
        cards.ENCOUNTER,
        cards.ACTIVATION,
        cards.COMPULSION,
        cards.VAMPIRE,
        HUNT,
    ),
    rules=RULES,
    reference=REFERENCE,
    figures=FIGURES,
    sample=SAMPLE,
)
