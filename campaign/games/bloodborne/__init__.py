"""Bloodborne: The Board Game: the Chalice Dungeon, and Hunter vs. Hunter."""

from collections.abc import Iterator

from campaign.games.bloodborne import (
    belongings,
    cards,
    clash,
    duel,
    dungeon,
    enemies,
    fights,
    health,
    record,
    rites,
    roster,
    series,
    tiles,
    turns,
)
from campaign.games.bloodborne.answers import RULES
from campaign.games.bloodborne.board import Board
from campaign.games.bloodborne.figures import FIGURES
from campaign.games.bloodborne.reference import REFERENCE
from campaign.games.bloodborne.sample import SAMPLE
from campaign.games.bloodborne.standing import standing
from campaign.games.bloodborne.state import Series, SeriesEvent
from campaign.games.bloodborne.tracked import tracked
from campaign.rules.actions import Action
from campaign.rules.cards import Library
from campaign.rules.dice import D6
from campaign.rules.game import Game


def _actions(state: Series, library: Library) -> Iterator[Action]:
    hunt = state.hunt
    if state.ended:
        return
    if not hunt.is_on:
        yield from series.actions(state)
    elif record.ending_due(state):
        yield record.SETTLE
    elif hunt.clash:
        yield from clash.actions(state, hunt.clash)
    else:
        yield from _of_the_phase(state, library)
        yield from _bookkeeping(state, library)


def _of_the_phase(state: Series, library: Library) -> Iterator[Action]:
    match state.hunt.phase:
        case "setup":
            yield from duel.setting_up(state, library)
        case "turn":
            yield from (duel if state.hunt.is_duel else dungeon).actions(state)
        case _:
            yield turns.ENEMIES_DONE


def _bookkeeping(state: Series, library: Library) -> Iterator[Action]:
    """What the table may report at any moment. None of it takes a Hunter's turn."""
    if state.hunt.phase != "setup":
        yield from fights.actions(state)
        yield from health.actions(state)
    yield from belongings.actions(state, library)
    yield from rites.actions(state)
    yield from enemies.actions(state)
    yield from tiles.actions(state)
    if not state.hunt.is_duel:
        yield turns.ADVANCE_TRACK
    yield from record.calling(state)


GAME = Game(
    id="bloodborne",
    title="Bloodborne: Chalice Dungeon",
    blurb="Dungeons to explore together and Hunter vs. Hunter duels, for 1 to 4 Hunters.",
    initial=Series(),
    events=SeriesEvent,
    setup=series.SETUP,
    actions=_actions,
    tracked=tracked,
    standing=standing,
    seats=roster.seats,
    app_rolls=lambda state: state.settings.app_draws,
    board=Board,
    seen_by=clash.seen_by,
    dice=(D6,),
    cards=cards.KINDS,
    shipped=cards.SHIPPED,
    rules=RULES,
    reference=REFERENCE,
    figures=FIGURES,
    sample=SAMPLE,
)
