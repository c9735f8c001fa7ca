"""The Order of Vampire Hunters: The Night is Darker."""

from collections.abc import Iterator

from campaign.games.night_is_darker import (
    downtime,
    endings,
    focus,
    opening,
    relics,
    result,
    roster,
    setup,
    shopping,
)
from campaign.games.night_is_darker.answers import RULES
from campaign.games.night_is_darker.board import Board
from campaign.games.night_is_darker.cards import ABILITY, EQUIPMENT, RELIC
from campaign.games.night_is_darker.sample import SAMPLE
from campaign.games.night_is_darker.standing import standing
from campaign.games.night_is_darker.state import Night, NightEvent
from campaign.games.night_is_darker.tracked import tracked
from campaign.rules.actions import Action
from campaign.rules.cards import Library
from campaign.rules.dice import D6
from campaign.rules.game import Game


def _actions(state: Night, library: Library) -> Iterator[Action]:
    hunt = state.hunt
    if state.ending:
        return
    if hunt and state.underway:
        yield from result.actions(state, hunt)
        yield from focus.actions(state)
    elif hunt or state.downtime:
        yield from setup.starting_draws(state)
        yield from downtime.actions(state)
        if hunt:
            yield from opening.actions(state, hunt)
        yield from shopping.actions(state, library)
        yield from roster.actions(state)
        yield from relics.actions(state, library)
    else:
        yield from endings.actions(state)


GAME = Game(
    id="night-is-darker",
    title="The Night is Darker",
    blurb="The Order of Vampire Hunters: Hunts 19 to 24, for 2 to 6 Hunters.",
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
    cards=(ABILITY, EQUIPMENT, RELIC),
    rules=RULES,
    sample=SAMPLE,
)
