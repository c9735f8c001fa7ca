"""Where the party is, what is half done, and what comes next."""

from collections.abc import Iterator

from campaign.games.diablo.heroes import levels
from campaign.games.diablo.offer import of_the_turn
from campaign.games.diablo.state import Sanctuary
from campaign.games.diablo.turn import action_phase
from campaign.rules.game import Standing
from campaign.rules.words import counted, listed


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
    ahead = f"{hero.name}'s actions" if hero else next(of_the_turn(state, quest)).label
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
