"""How each objective stands, read off the board, and whether the Hunt is over."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from campaign.games.night_is_darker.plan import Goal, Objective
from campaign.games.night_is_darker.state import HunterId, Night, NightEvent
from campaign.rules.actions import Action, Table
from campaign.rules.fields import choice
from campaign.rules.questions import Play
from campaign.rules.words import listed

# The tracker that each goal is read from. Without it, the table ticks the objective itself.
_READ_FROM: dict[Goal, str | None] = {
    "carry-out": "hunters",
    "turned-leave": "hunters",
    "all-turned": "hunters",
    "destroy-all": "vampires",
    "destroy-any": "vampires",
    "table": None,
}


class Progress(Struct, frozen=True):
    objective: Objective
    status: Literal["met", "on-course", "open", "lost"]  # on course: met, if the Hunt ended now
    detail: str
    hunters: tuple[HunterId, ...] = ()  # who has earned a personal one

    @property
    def counts(self) -> bool:
        return self.status in ("met", "on-course")


class ObjectiveClaimed(NightEvent, frozen=True, tag="objective-claimed"):
    objective: str
    reward: str
    hunters: tuple[HunterId, ...]

    def apply(self, state: Night) -> Night:
        claimed = state.live.claimed
        hunters = claimed.get(self.objective, ()) + self.hunters
        return state.with_live(claimed={**claimed, self.objective: hunters})

    def tell(self, state: Night) -> str:
        return f"The table ticked off {self.reward}."


class ObjectiveMet(NightEvent, frozen=True, tag="objective-met"):
    reward: str
    hunter: HunterId | None = None

    def tell(self, state: Night) -> str:
        by = f", by {state.hunters[self.hunter].name}" if self.hunter else ""
        return f"Objective met: {self.reward}{by}."


class HuntDecided(NightEvent, frozen=True, tag="hunt-decided"):
    why: str

    def tell(self, state: Night) -> str:
        return f"The Hunt is over: {self.why}."


def progress(state: Night) -> list[Progress]:
    """Once the Hunt is over, nothing is open any more."""
    found = _so_far(state)
    if not _why_over(state, found):
        return found
    return [replace(one, status="met" if one.counts else "lost") for one in found]


def decided(state: Night) -> str | None:
    """Why the Hunt is over, if it is. The table may also end it by recording its result."""
    return _why_over(state, _so_far(state))


def news(state: Night) -> list[NightEvent]:
    """All that the log would have said by now."""
    told: list[NightEvent] = [
        ObjectiveMet(one.objective.reward, who)
        for one in progress(state)
        if one.status == "met"
        for who in one.hunters or [None]
    ]
    return [*told, HuntDecided(why)] if (why := decided(state)) else told


def _why_over(state: Night, found: list[Progress]) -> str | None:
    for one in found:
        if one.status == "met" and one.objective.ends_hunt:
            return f"its objective was met ({one.objective.reward})"
    if all(one.outside for one in state.live.afield.values()):
        return "everyone is out"
    return "the clock ran out" if state.live.time_up else None


def _so_far(state: Night) -> list[Progress]:
    found = [_read(state, objective) for objective in state.live_hunt.objectives]
    for index in range(len(found)):
        if found[index].status == "met":
            won = found[index].objective
            shut_out = partial(Progress, status="lost", detail=f"{won.reward} was gained instead")
            found = [shut_out(one.objective) if won.rivals(one.objective) else one for one in found]
    return found


def _read(state: Night, objective: Objective) -> Progress:
    if objective.id in state.live.claimed and not objective.personal:
        return Progress(objective, "met", "Ticked by the table")
    return _READERS[objective.goal](state, objective)


def _carry_out(state: Night, objective: Objective) -> Progress:
    live, token = state.live, state.live_hunt.token
    if live.bearer and live.afield[live.bearer].outside:
        bearer = state.hunters[live.bearer]
        if objective.is_for(bearer.turned):
            return Progress(objective, "met", f"{bearer.name} carried the {token} out")
        return Progress(objective, "lost", f"{bearer.name} took it out, for the other side")
    if nobody := _nobody_left(state, objective):
        return nobody
    holder = state.hunters[live.bearer].name if live.bearer else "Nobody"
    return Progress(objective, "open", f"{holder} has the {token}")


def _destroy_all(state: Night, objective: Objective) -> Progress:
    vampires = state.live.vampires.values()
    hunted = {target: [one for one in vampires if one.is_a(target)] for target in objective.targets}
    left = [name for name, some in hunted.items() if not some or any(one.stands for one in some)]
    if left:
        still = Progress(objective, "open", f"Still to destroy: {listed(left)}")
        return _nobody_left(state, objective) or still
    if any(objective.is_for(one.slayer_turned) for some in hunted.values() for one in some):
        return Progress(objective, "met", f"{listed(objective.targets)} fell")
    return Progress(objective, "lost", "The other side got there first")


def _destroy_any(state: Night, objective: Objective) -> Progress:
    slayers = {
        one.slayer
        for one in state.live.vampires.values()
        if one.status == "destroyed"
        and objective.is_for(one.slayer_turned)
        and any(one.is_a(target) for target in objective.targets)
    } | set(state.live.claimed.get(objective.id, ()))
    if earners := tuple(who for who in state.live.party if who in slayers):
        return Progress(objective, "met", listed(state.names(earners)), earners)
    return _nobody_left(state, objective) or Progress(objective, "open", "Nobody yet")


def _turned_leave(state: Night, objective: Objective) -> Progress:
    turned = [one for one in state.party if one.turned]
    if inside := [one.name for one in turned if not state.live.afield[one.id].outside]:
        return Progress(objective, "open", f"Still inside: {listed(inside)}")
    if turned:
        return Progress(objective, "on-course", "All who have Turned are outside")
    return Progress(objective, "open", "Nobody has Turned")


def _all_turned(state: Night, objective: Objective) -> Progress:
    human = [one for one in state.party if not one.turned]
    if safe := [one.name for one in human if state.live.afield[one.id].outside]:
        return Progress(objective, "lost", f"{listed(safe)} got out without Turning")
    count = f"{len(state.party) - len(human)} of {len(state.party)} have Turned"
    return Progress(objective, "open" if human else "met", count)


def _focus(state: Night, objective: Objective) -> Progress:
    side = [one for one in state.party if objective.is_for(one.turned)]
    if earners := tuple(one.id for one in side if one.focus >= objective.threshold):
        return Progress(objective, "on-course", listed(state.names(earners)), earners)
    return Progress(objective, "open", "Nobody yet")


def _nobody_left(state: Night, objective: Objective) -> Progress | None:
    inside = [one for one in state.party if not state.live.afield[one.id].outside]
    if objective.side == "hunters" and all(one.turned for one in inside):
        return Progress(objective, "lost", "No Hunter who hasn't Turned is inside")
    return None


_READERS: dict[Goal, Callable[[Night, Objective], Progress]] = {
    "carry-out": _carry_out,
    "destroy-all": _destroy_all,
    "destroy-any": _destroy_any,
    "turned-leave": _turned_leave,
    "all-turned": _all_turned,
    "focus": _focus,
    "table": lambda state, objective: Progress(objective, "open", "The table says when"),
}


def _claim(table: Table[Night], objective: Objective, hunter: HunterId | None = None) -> Play[None]:
    yield ObjectiveClaimed(objective.id, objective.reward, (hunter,) if hunter else ())


def actions(state: Night) -> Iterator[Action]:
    for one in _so_far(state):
        objective = one.objective
        if objective.goal == "focus" or _READ_FROM[objective.goal] in state.settings.trackers:
            continue
        claim = partial(
            Action,
            f"claim:{objective.id}",
            f"Tick off {objective.reward}",
            partial(_claim, objective=objective),
        )
        others = {hunter.id: hunter.name for hunter in state.party if hunter.id not in one.hunters}
        if objective.personal and others:
            yield claim((choice("hunter", "Who did it?", others),))
        elif not objective.personal and one.status in ("open", "on-course"):
            yield claim()
