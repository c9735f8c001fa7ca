"""What is on offer now, the likeliest first."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from campaign.games.mini_rogue import blows, combat, potions, rooms, runs, trades
from campaign.games.mini_rogue.moves import CutShort, RogueTable
from campaign.games.mini_rogue.skills import timing as skills
from campaign.games.mini_rogue.state import Fight, Series
from campaign.rules.actions import Action
from campaign.rules.cards import Library
from campaign.rules.questions import Play


def actions(state: Series, library: Library) -> Iterator[Action]:
    if state.ended:
        return
    if not state.underway:
        yield from runs.between_runs(state)
        return
    if fight := state.fight:
        if fight.attack:
            yield combat.strike(state, fight)
        for action in _in_fight(state, fight):
            yield replace(action, play=partial(_then_strike_if_settled, action=action))
    else:
        yield from rooms.ways_on(state)
        yield from trades.actions(state)
        yield from skills.actions(state)
        yield from potions.actions(state)
    yield runs.ABANDON


def _in_fight(state: Series, fight: Fight) -> Iterator[Action]:
    if fight.attack:
        yield from combat.rerolls(state, fight, fight.attack)
    else:
        yield from combat.openings(state, fight)
    yield from skills.actions(state)
    yield from potions.actions(state)


def _then_strike_if_settled(table: RogueTable, action: Action, **values: Any) -> Play[None]:
    yield from action.play(table, **values)
    if _is_settled(table.state):
        with suppress(CutShort):
            yield from blows.strike(table)


def _is_settled(state: Series) -> bool:
    """Whether dice lie on the table with nothing left to decide about them."""
    fight = state.fight
    if not fight or not fight.attack or not state.underway:
        return False
    left = [action.id for action in _in_fight(state, fight) if not action.refusal]
    if blows.is_deadly(state):
        # A boss's death refreshes skills, so an unused one would be lost.
        return not (fight.foe.boss and any(one.startswith(skills.BESIDE_THE_DICE) for one in left))
    return not left
