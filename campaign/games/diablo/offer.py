"""What is on offer at each moment, the likeliest first."""

from collections.abc import Iterator

from campaign.games.diablo import counters
from campaign.games.diablo.combat import distances
from campaign.games.diablo.dungeon import creeps, locations, quests
from campaign.games.diablo.heroes import gear, levels, roster
from campaign.games.diablo.state import Quest, Sanctuary
from campaign.games.diablo.turn import action_phase, consolidation, reaction_phase
from campaign.rules.actions import Action
from campaign.rules.cards import Library


def actions(state: Sanctuary, library: Library) -> Iterator[Action]:
    if state.ended:
        return
    if quest := state.quest:
        yield from of_the_turn(state, quest)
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


def of_the_turn(state: Sanctuary, quest: Quest) -> Iterator[Action]:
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
