"""The campaign map, laid out for drawing: stops on a trail, with optional Hunts beside it."""

from itertools import pairwise
from textwrap import wrap
from typing import Literal

from msgspec import Struct

from campaign.games.night_is_darker.plan import Hunt
from campaign.games.night_is_darker.state import Night

WIDTH = 360
_PER_ROW, _ROW_HEIGHT, _DETOUR = 5, 78, 62


class Stop(Struct, frozen=True):
    hunt: Hunt
    x: int
    y: int
    state: Literal["won", "lost", "current", "ahead", "skipped"]
    optional: bool

    @property
    def title(self) -> list[str]:
        return wrap(self.hunt.title, 12, max_lines=2, placeholder="…")


class Leg(Struct, frozen=True):
    start: Stop
    end: Stop
    taken: bool


class Trail(Struct, frozen=True):
    stops: list[Stop]
    legs: list[Leg]
    height: int
    width: int = WIDTH


def trail(state: Night) -> Trail:
    hunts = list(state.plan.hunts.values())
    order = {hunt.number: index for index, hunt in enumerate(hunts)}
    jumps = [(order[one.number], order[route.next_hunt]) for one in hunts for route in one.routes]
    optional = {n for n, at in order.items() if any(start < at < end for start, end in jumps)}
    main = [number for number in order if number not in optional]

    lift = _DETOUR if optional else 0
    places = {number: _place(index, lift) for index, number in enumerate(main)}
    for before, after in pairwise(main):
        detour = [n for n in order if order[before] < order[n] < order[after]]
        (x, y), (next_x, _) = places[before], places[after]
        for rank, number in enumerate(detour, 1):
            across = (next_x - x) * rank // (len(detour) + 1)
            turn = next_x == x  # at the end of a row, the detour goes between the rows
            places[number] = (
                (x + (-44 if x > WIDTH // 2 else 44) * rank, y + _ROW_HEIGHT)
                if turn
                else (x + across, y - _DETOUR + 12)
            )

    path = [*state.results, *([state.hunt.number] if state.hunt else [])]
    stops = {
        hunt.number: Stop(
            hunt, *places[hunt.number], _state(state, hunt, path, order), hunt.number in optional
        )
        for hunt in hunts
    }
    taken = set(pairwise(path))
    legs = [
        Leg(stops[hunt.number], stops[route.next_hunt], (hunt.number, route.next_hunt) in taken)
        for hunt in hunts
        for route in hunt.routes
    ]
    return Trail(list(stops.values()), legs, max(stop.y for stop in stops.values()) + 50)


def _place(index: int, lift: int) -> tuple[int, int]:
    row, column = divmod(index, _PER_ROW)
    if row % 2:  # the trail winds back, so that its legs stay short
        column = _PER_ROW - 1 - column
    gap = WIDTH // _PER_ROW
    return gap // 2 + gap * column, 22 + lift + row * (_ROW_HEIGHT + lift)


def _state(
    state: Night, hunt: Hunt, path: list[int], order: dict[int, int]
) -> Literal["won", "lost", "current", "ahead", "skipped"]:
    if result := state.results.get(hunt.number):
        return "won" if result.won else "lost"
    if state.hunt == hunt:
        return "lost" if state.ending and state.underway else "current"
    passed = path and order[hunt.number] < order[path[-1]]
    return "skipped" if passed or state.ending else "ahead"
