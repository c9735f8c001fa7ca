"""The map as a drawing: where each tile, passage and token goes."""

from dataclasses import dataclass
from itertools import combinations
from textwrap import wrap
from typing import NamedTuple

from campaign.games.bloodborne import duel, passages
from campaign.games.bloodborne.state import BOSS, Cell, Foe, Hunter, Series, Tile

CELL = 100  # a tile and its margin, in the drawing's units
_TOKEN_ROW = 76


class Token(NamedTuple):
    x: float
    mark: str
    look: str  # a class in the style sheet


@dataclass(frozen=True)
class Room:
    tile: Tile
    x: int
    y: int
    title: list[str]
    locked: bool
    hunters: list[Token]
    foes: list[Token]
    said: str  # for a screen reader


class Passage(NamedTuple):
    start: tuple[int, int]
    end: tuple[int, int]
    barred: bool


class Spot(NamedTuple):
    """An empty place where a tile can go, and the action that puts it there."""

    x: int
    y: int
    action: str


@dataclass(frozen=True)
class Chart:
    width: int
    height: int
    rooms: list[Room]
    passages: list[Passage]
    spots: list[Spot]


def mark(state: Series, hunter: Hunter) -> str:
    """Their initials, or their seat's number if another Hunter has the same."""

    def initials(one: Hunter) -> str:
        return "".join(word[0] for word in one.name.split()[:2]).upper()

    alike = [one for one in state.hunters.values() if initials(one) == initials(hunter)]
    return f"H{list(state.hunters).index(hunter.id) + 1}" if alike[1:] else initials(hunter)


def colour(state: Series, hunter: Hunter) -> str:
    party = state.hunt.party
    return f"seat-{party.index(hunter.id) + 1}" if hunter.id in party else "seat-none"


def foe_mark(foe: Foe) -> str:
    return "B" if foe.slot == BOSS else foe.slot


def _spots(state: Series) -> dict[Cell, str]:
    hunt = state.hunt
    if hunt.phase == "setup" and duel.stage(state) == "lay":
        return {cell: f"lay:{cell[0]},{cell[1]}" for cell in passages.open_cells(hunt)}
    if hunt.phase == "turn" and not hunt.is_duel and hunt.tiles_left and state.active.tile:
        here = hunt.tiles[state.active.tile]
        sides = passages.open_sides(hunt, here)
        return {passages.beside(here.at, side): f"explore:{side}" for side in sides}
    return {}


def _row(tokens: list[tuple[str, str]]) -> list[Token]:
    """Centred on the tile, and closer together the more there are."""
    step = min(25, (_TOKEN_ROW - 18) / max(1, len(tokens) - 1))
    first = (CELL - step * (len(tokens) - 1)) / 2
    return [Token(round(first + step * n, 1), *token) for n, token in enumerate(tokens)]


def _room(state: Series, tile: Tile, x: int, y: int) -> Room:
    hunt = state.hunt
    hunters = [hunter for hunter in state.hunters.values() if hunter.tile == tile.id]
    foes, turn = hunt.foes_on(tile.id), hunt.turn if hunt.is_on else None
    names = [hunter.name for hunter in hunters] + [foe.name for foe in foes]
    title = tile.name.removeprefix("Chalice " if tile.kind == "entrance" else "")
    title = title.removeprefix("Arena Gate " if tile.kind == "lever" else "")
    return Room(
        tile,
        x,
        y,
        wrap(title, 12, max_lines=2, placeholder="…"),
        passages.is_locked(hunt, tile),
        _row(
            [(mark(state, one), colour(state, one) + " on" * (one.id == turn)) for one in hunters]
        ),
        _row([(foe_mark(foe), "boss" if foe.slot == BOSS else "") for foe in foes]),
        ", ".join((f"{tile.name} ({passages.bearing(tile.at)})", *names)),
    )


def chart(state: Series, *, with_spots: bool) -> Chart:
    hunt, spots = state.hunt, _spots(state) if with_spots else {}
    columns, rows = zip(*(tile.at for tile in hunt.tiles.values()), *spots, strict=True)

    def corner(cell: Cell) -> tuple[int, int]:
        return (cell[0] - min(columns)) * CELL, (cell[1] - min(rows)) * CELL

    def middle(tile: Tile) -> tuple[int, int]:
        x, y = corner(tile.at)
        return x + CELL // 2, y + CELL // 2

    return Chart(
        (max(columns) - min(columns) + 1) * CELL,
        (max(rows) - min(rows) + 1) * CELL,
        [_room(state, tile, *corner(tile.at)) for tile in hunt.tiles.values()],
        [
            Passage(middle(a), middle(b), any(passages.is_locked(hunt, one) for one in (a, b)))
            for a, b in combinations(hunt.tiles.values(), 2)
            if passages.are_joined(hunt, a, b)
        ],
        [Spot(*corner(cell), action) for cell, action in spots.items()],
    )
