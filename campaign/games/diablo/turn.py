"""What is on offer at each moment, and how to say where the table is."""

from collections.abc import Iterator

from campaign.games.diablo import (
    action_phase,
    consolidation,
    counters,
    creeps,
    distances,
    gear,
    levels,
    locations,
    quests,
    reaction_phase,
    roster,
)
from campaign.games.diablo.state import Quest, Sanctuary
from campaign.rules.actions import Action
from campaign.rules.cards import Library
from campaign.rules.game import Standing
from campaign.rules.words import counted, listed


def actions(state: Sanctuary, library: Library) -> Iterator[Action]:
    if state.ended:
        return
    if quest := state.quest:
        yield from _of_the_turn(state, quest)
        yield from creeps.actions(state, library)
    else:
        yield from levels.in_town(state)
        yield from quests.in_town(state)
    yield from roster.actions(state)
    for hero in state.party:
        yield from distances.actions(state, hero)
        yield from gear.actions(state, hero, library)
        yield from levels.lessons(state, hero, library)
    yield from gear.finds(state)
    yield from counters.actions(state)
    if state.quest is None:
        yield quests.CLOSE


def _of_the_turn(state: Sanctuary, quest: Quest) -> Iterator[Action]:
    if not state.standing:
        yield quests.ending("fallen")
        return
    won = quests.goal_is_met(state, quest)
    if won:
        yield quests.ending("completed")
    if state.phase == "reaction":
        yield from reaction_phase.actions(state)
    elif state.phase == "consolidation":
        yield consolidation.action(state)
    elif state.creeps:
        yield from action_phase.actions(state)
        yield locations.action(state)
    else:
        either = [consolidation.action(state), locations.action(state)]
        yield from either if consolidation.is_worthwhile(state) else reversed(either)
        yield from action_phase.actions(state)
    if not won:
        yield quests.ending("completed")
    yield quests.ending("abandoned")


def standing(state: Sanctuary) -> Standing:
    quest, played = state.quest, len(state.quests)
    chapter = f"Quest {played}" if played else "Setting out"
    if state.ended:
        return Standing("ended", chapter, "The end", f"Ended after {counted(played, 'quest')}")
    if quest is None:
        where = f"In town after Quest {played}" if played else "Before Quest 1"
        ready = [hero.name for hero in state.party if levels.can_level_up(state, hero)]
        due = (f"May level up: {listed(ready)}",) if ready else ()
        turn = "In town" if played else ""
        return Standing("playing", chapter, turn, where, f"Begin Quest {played + 1}", due)

    place = f", {quest.locations[-1].name}" if quest.locations else ""
    where = f"Quest {quest.number}, turn {quest.turn}{place}"
    hero = action_phase.acting(state) if state.creeps else None
    ahead = f"{hero.name}'s actions" if hero else next(_of_the_turn(state, quest)).label
    unfinished = tuple(_half_done(state))
    return Standing(
        "playing",
        chapter,
        f"Turn {quest.turn}",
        where,
        ahead,
        unfinished,
        hero.id if hero else None,
    )


def _half_done(state: Sanctuary) -> Iterator[str]:
    if state.creeps:
        left = (f"{creep.name} ({creep.life} Life)" for creep in state.creeps.values())
        yield f"A fight with {listed(left)}"
    if fallen := [hero.name for hero in state.party if not hero.life]:
        yield f"Fallen: {listed(fallen)}"
