"""The tile deck, and the tiles that have been laid."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from campaign.games.bloodborne import belongings, decks, enemies, passages, rules
from campaign.games.bloodborne.cards import TILE, TILE_NAMES
from campaign.games.bloodborne.state import (
    Cell,
    HunterId,
    Series,
    SeriesEvent,
    Tile,
    TileId,
    TileKind,
)
from campaign.rules.actions import Action, Table
from campaign.rules.draws import draw
from campaign.rules.fields import Field, Option, choices
from campaign.rules.questions import Play
from campaign.rules.words import distinct, listed

_KINDS = {name: kind for kind, name in TILE_NAMES.items()}


class TileCard(Struct, frozen=True):
    name: str
    lamp: bool = False
    spawns: tuple[str, ...] = ()
    consumables: int = 0


class TileLaid(SeriesEvent, frozen=True, tag="tile-laid"):
    tile: Tile
    by: HunterId
    fixed_left: tuple[TileKind, ...]
    random_left: int

    def apply(self, state: Series) -> Series:
        return state.with_hunt(
            tiles={**state.hunt.tiles, self.tile.id: self.tile},
            fixed_tiles=self.fixed_left,
            random_tiles=self.random_left,
        )

    def tell(self, state: Series) -> str:
        did = "laid" if state.hunt.is_duel else "revealed"
        where = passages.bearing(self.tile.at)
        return f"{state.hunters[self.by].name} {did} {self.tile.name} at {where}."


class HunterMoved(SeriesEvent, frozen=True, tag="hunter-moved"):
    hunter: HunterId
    tile: TileId

    def apply(self, state: Series) -> Series:
        return state.with_hunter(self.hunter, tile=self.tile)

    def tell(self, state: Series) -> str:
        hunter, tile = state.hunters[self.hunter], state.hunt.tiles[self.tile]
        arrived = "spawned on" if state.hunt.is_duel else "woke at the Lamp on"
        did = "moved within" if hunter.tile == tile.id else "moved to" if hunter.tile else arrived
        return f"{hunter.name} {did} {tile.name}."


class TileNamed(SeriesEvent, frozen=True, tag="tile-named"):
    tile: TileId
    name: str
    lamp: bool

    def apply(self, state: Series) -> Series:
        return state.with_tile(self.tile, name=self.name, lamp=self.lamp, numbered=False)

    def tell(self, state: Series) -> str:
        return f"{state.hunt.tiles[self.tile].name} is called {self.name}."


class WallsMarked(SeriesEvent, frozen=True, tag="walls-marked"):
    tile: TileId
    walls: tuple[str, ...]

    def apply(self, state: Series) -> Series:
        return state.with_tile(self.tile, walls=self.walls)

    def tell(self, state: Series) -> str:
        exits = f"no exit to the {listed(self.walls, 'or')}" if self.walls else "four exits"
        return f"{state.hunt.tiles[self.tile].name} has {exits}."


def own_name(state: Series, name: str, tile: TileId | None = None) -> str:
    return distinct(name, (other.name for other in state.hunt.tiles.values() if other.id != tile))


def _plain_names(state: Series) -> list[str]:
    return [tile.name for tile in state.hunt.tiles.values() if tile.kind == "plain"]


def deck(table: Table[Series]) -> list[Option]:
    """The next tile, each listed in proportion to its chance.

    Nobody knows which random tiles are in the deck, so each is chosen only as it is drawn.
    """
    hunt, laid = table.state.hunt, _plain_names(table.state)
    if hunt.is_duel:
        special: list[TileKind] = [*rules.ALWAYS_IN_THE_DECK, "arena"]
        for tile in hunt.tiles.values():
            if tile.kind in special:
                special.remove(tile.kind)
        left = _options(special) + decks.undrawn(table, TILE, rules.PLAIN_TILES, laid)
        return left or [decks.blank(TILE, laid)]
    pool = decks.drawable(table, TILE, rules.PLAIN_TILES, laid)
    return _options(list(hunt.fixed_tiles)) * len(pool) + pool * hunt.random_tiles


def _options(kinds: list[TileKind]) -> list[Option]:
    return [Option(TILE_NAMES[kind], TILE_NAMES[kind]) for kind in kinds]


def lay(table: Table[Series], at: Cell) -> Play[Tile]:
    """The active Hunter draws a tile and lays it there, with whatever is known to start on it."""
    who = table.state.hunt.turn
    name = yield from draw("tiles", deck(table), why="a tile", seat=who)
    state, kind = table.state, _KINDS.get(name, "plain")
    if name == decks.UNNAMED:
        card = TileCard(decks.numbered(TILE, _plain_names(state)))
    else:
        card = table.card(TILE, name).read(TileCard) if kind == "plain" else TileCard(name)
    tile = Tile(
        table.new_id("t"),
        own_name(state, card.name),
        kind,
        at,
        numbered=name == decks.UNNAMED,
        lamp=card.lamp,
        consumables=card.consumables,
    )
    fixed, random = list(state.hunt.fixed_tiles), state.hunt.random_tiles
    if kind in fixed:
        fixed.remove(kind)
    else:
        random = max(0, random - 1)
    yield TileLaid(tile, who, tuple(fixed), random)
    for slot in card.spawns:
        if any(option.value == slot for option in enemies.in_supply(table.state)):
            yield enemies.spawned(table, tile.id, slot)
    return tile


def _name(table: Table[Series], tile: TileId, **values: Any) -> Play[None]:
    card = TILE.card(values)
    yield card
    yield TileNamed(tile, own_name(table.state, card.name, tile), card.read(TileCard).lamp)


def _mark_walls(table: Table[Series], tile: TileId, walls: list[str]) -> Play[None]:
    yield WallsMarked(tile, tuple(side for side in passages.SIDES if side in walls))


def walls_field(tile: Tile) -> Field:
    sides = {side: side.title() for side in passages.SIDES}
    return choices("walls", "sides with no exit", sides, tile.walls)


def actions(state: Series) -> Iterator[Action]:
    for tile in state.hunt.tiles.values():
        key, name = tile.id, tile.name
        place = partial(belongings.place_consumable, tile=key)
        yield Action(f"stock:{key}", f"Put a Consumable on {name}", place, independent=True)
        walls = replace(walls_field(tile), label="Sides with no exit")
        mark = partial(_mark_walls, tile=key)
        yield Action(f"walls:{key}", f"Mark the walls of {name}", mark, (walls,))
        if tile.numbered:
            yield Action(f"name-tile:{key}", f"Name {name}", partial(_name, tile=key), TILE.fields)
