"""The geometry of the clock and of the castle, for the templates to draw."""

from math import cos, radians, sin
from typing import NamedTuple

from campaign.games.castlevania import rules
from campaign.games.castlevania.castle import spaces
from campaign.games.castlevania.castle.clock import NUMERALS
from campaign.games.castlevania.state import Castle, Spot, Stage

_LEFT, _RIGHT = 40, 320  # the ends of a floor
_WALL = 28
_GROUND, _STOREY = 318, 50


class Mark(NamedTuple):
    label: str
    x: float
    y: float
    passed: bool


class Dial(NamedTuple):
    hours: list[Mark]
    rounds: list[Mark]
    hour_angle: float
    round_angle: float
    numeral: str
    stage_hand: int
    late: int


class Token(NamedTuple):
    kind: str  # "hunter", "current", "foe", "save", "warp" or "event"
    label: str
    title: str
    x: float
    rise: int


class Floor(NamedTuple):
    number: int
    stage: Stage
    state: str  # "won", "current" or "ahead"
    y: int
    start: float
    end: float
    ticks: list[tuple[float, int]]
    tokens: list[Token]


def dial(state: Castle) -> Dial:
    free = state.difficulty.free_rounds
    hand, late = rules.stage_clock(state.round, free)
    return Dial(
        [_mark(NUMERALS[hour], hour * 30, 76, 0 < hour <= state.hour) for hour in range(12)],
        [_mark(str(n + 1), n * 360 / free, 41, n < hand) for n in range(free)],
        state.hour * 30,
        round((hand - 1) * 360 / free, 1),
        NUMERALS[state.hour],
        hand,
        late,
    )


def _mark(label: str, angle: float, radius: int, passed: bool) -> Mark:
    x, y = radius * sin(radians(angle)), -radius * cos(radians(angle))
    return Mark(label, round(x, 1), round(y, 1), passed)


def floors(state: Castle) -> list[Floor]:
    """The stages wind upwards: odd ones from left to right, even ones back."""
    placed = _tokens(state)
    found = []
    for number, stage in state.stages.items():
        start, end = (_LEFT, _RIGHT) if number % 2 else (_RIGHT, _LEFT)
        xs = [round(start + (end - start) * n / stage.spaces, 1) for n in range(stage.spaces + 1)]
        tokens: list[Token] = []
        for spot, kind, label, title in placed:
            if spot.stage == number:
                x = xs[min(spot.space, stage.spaces)]
                tokens.append(Token(kind, label, title, *_clear_of(tokens, x, kind)))
        won = number < state.stage or state.ending == "dawn"
        progress = "won" if won else "current" if number == state.stage else "ahead"
        y, ticks = (
            _GROUND - (number - 1) * _STOREY,
            list(zip(xs, range(stage.spaces), strict=False)),
        )
        found.append(Floor(number, stage, progress, y, start, end, ticks, tokens))
    return found


def _clear_of(others: list[Token], x: float, kind: str) -> tuple[float, int]:
    """The nearest place that hides no token. Hunters stand in two rows; markers lie flat."""
    width, rises = (17, (-15, -33)) if kind in ("hunter", "current") else (11, (0,))
    shifts = sorted(range(-60, 61, 3), key=abs)
    places = ((x + by, rise) for by in shifts for rise in rises if _WALL < x + by < 360 - _WALL)
    free = (
        (at, rise)
        for at, rise in places
        if all(one.rise != rise or abs(one.x - at) >= width for one in others)
    )
    return next(free, (x, rises[0]))


def _tokens(state: Castle) -> list[tuple[Spot, str, str, str]]:
    rooms = [
        (room.at, room.kind, room.kind[0].upper(), f"{room.kind.title()} room")
        for room in state.rooms.values()
    ]
    events = [
        (e.at, "event", e.marker, e.card.name) for e in state.events.values() if e.at and e.marker
    ]
    foes = [
        (spaces.settled(state, spaces.spot_of(state, foe)), "foe", "!", foe.name)
        for foe in state.foes.values()
    ]
    hunters = [
        (
            spaces.settled(state, one.at),
            "current" if one.id == state.turn.hunter else "hunter",
            one.name[:2] + (one.name[-2] if one.name.endswith(")") else ""),
            one.name,
        )
        for one in state.party
    ]
    return [*rooms, *events, *foes, *hunters]
