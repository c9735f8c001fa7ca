"""The spaces that a movement roll can end on."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from campaign.games.castlevania.castle import spaces, travel, turns
from campaign.games.castlevania.state import RANGE, Castle, Spot

BOOST = 3


class Route(NamedTuple):
    way: Literal["ahead", "short", "back", "warp"]
    to: int  # spaces from the gate
    steps: int
    why: str = ""


def routes(state: Castle) -> dict[Spot, Route]:
    """One for each space, the likeliest first."""
    found: dict[Spot, Route] = {}
    for route in _routes(state):
        found.setdefault(spaces.spot_at(state, route.to), route)
    return found


def _routes(state: Castle) -> Iterator[Route]:
    turn, here = state.turn, spaces.along(state, state.hunter.at)
    pips, end = turn.pips or 0, spaces.way_ends(state, here)
    if turn.hold == "rooted":
        yield Route("ahead", here, 0, "held in place")
        return
    strides = [(pips + BOOST, f"with the +{BOOST}"), (pips, "")] if turn.boost else [(pips, "")]
    for stride, why in strides:
        to = min(here + stride, end)
        barred = to < here + stride and end < spaces.far_end(state)
        yield Route("ahead", to, to - here, "the Horde bars the way" if barred else why)
    if turn.hold == "still":
        yield Route("short", here, 0, "stand still, for an item")
    if event := turns.waits_for(state):
        yield Route("short", here, 0, f"for {event.card.name}")
    longest = strides[0][0]
    stops = _stops(state)
    for to in range(min(here + longest, end) - 1, here, -1):
        if to in stops:
            yield Route("short", to, to - here, stops[to])
    if not state.classic:
        for stride, why in strides:
            yield Route("back", max(0, here - stride), min(stride, here), why)
        for to in range(here - 1, max(0, here - longest) - 1, -1):
            if to in stops:
                yield Route("back", to, here - to, stops[to])
    for stride, _ in strides:
        yield from _warps(state, here, stride)


def _stops(state: Castle) -> dict[int, str]:
    """Where a hunter may stop short, and what for."""
    stops: dict[int, str] = {}

    def mark(spot: Spot, reach: int, why: str) -> None:
        centre = spaces.along(state, spot)
        for to in range(centre - reach, centre + reach + 1):
            stops.setdefault(to, why)

    for room in travel.saves(state).values():
        mark(room.at, 0, "the save room")
    for warp in travel.warps(state):
        stops.setdefault(warp, "the warp room")
    for other in state.party:
        if other.id != state.turn.hunter:
            in_need = other.hold == "trapped" or state.chasing(other.id)
            reach, why = (RANGE, "to help") if in_need else (1, "by")
            mark(other.at, reach, f"{why} {other.name}")
    for event in state.events.values():
        if event.at and event.marker:
            mark(event.at, RANGE if event.hunter else 0, f"for {event.card.name}")
    for foe in state.foes.values():
        if not foe.owner and not spaces.is_boss_room(state, foe.at):
            mark(spaces.spot_of(state, foe), RANGE, f"to fight {foe.title}")
    return stops


def _warps(state: Castle, here: int, stride: int) -> Iterator[Route]:
    """A warp costs no step, and the move may end in the far room or go on from it."""
    rooms, end = travel.warps(state), spaces.way_ends(state, here)
    for door in rooms:
        walked = abs(door - here)
        if walked > stride or door > end or (state.classic and door < here):
            continue
        left = stride - walked
        for far in rooms:
            if far != door:
                to = min(far + left, spaces.way_ends(state, far))
                yield Route("warp", to, stride, "through a warp room")
                yield Route("warp", far, walked, "into a warp room")
                if not state.classic:
                    yield Route("warp", max(0, far - left), stride, "through a warp room, and back")
