"""A Hunter's turn in the Chalice Dungeon: exploring, the Levers, the Gate and the Arena."""

from collections.abc import Iterator
from functools import partial

from campaign.games.bloodborne import (
    belongings,
    enemies,
    fights,
    health,
    passages,
    rules,
    tiles,
    traps,
    turns,
)
from campaign.games.bloodborne.cards import TILE_NAMES
from campaign.games.bloodborne.state import BOSS, Cell, Hunt, Series, SeriesEvent, Tile, TileId
from campaign.rules.actions import Action, Table
from campaign.rules.questions import Play


class ArenaAttached(SeriesEvent, frozen=True, tag="arena-attached"):
    tile: Tile

    def apply(self, state: Series) -> Series:
        return state.with_hunt(tiles={**state.hunt.tiles, self.tile.id: self.tile})

    def tell(self, state: Series) -> str:
        return "The Arena lies behind the Gate."


class LeverPulled(SeriesEvent, frozen=True, tag="lever-pulled"):
    tile: TileId
    opens: bool

    def apply(self, state: Series) -> Series:
        return state.with_tile(self.tile, pulled=True)

    def tell(self, state: Series) -> str:
        gate = "The Arena Gate is open." if self.opens else "One more opens the Gate."
        return f"{state.active.name} pulled a Lever. {gate}"


def _explore(table: Table[Series], at: Cell, heading: str) -> Play[None]:
    tile = yield from tiles.lay(table, at)
    if tile.kind == "gate":
        room = passages.room_for_arena(table.state.hunt, at, heading)
        name = tiles.own_name(table.state, TILE_NAMES["arena"])
        yield ArenaAttached(Tile(table.new_id("t"), name, "arena", room))
    yield tiles.HunterMoved(table.state.hunt.turn, tile.id)
    yield from traps.flip(table)


def _move(table: Table[Series], tile: TileId) -> Play[None]:
    yield tiles.HunterMoved(table.state.hunt.turn, tile)
    if _hides_the_boss(table.state.hunt, table.state.hunt.tiles[tile]):
        yield from enemies.draw_boss(table, tile)


def _pull(table: Table[Series], tile: TileId) -> Play[None]:
    yield LeverPulled(tile, table.state.hunt.levers_pulled + 1 >= rules.LEVERS)


def _dream(table: Table[Series]) -> Play[None]:
    yield from health.dream(table, table.state.hunt.turn)
    yield from turns.end_turn(table)


def _hides_the_boss(hunt: Hunt, tile: Tile) -> bool:
    return tile.kind == "arena" and BOSS not in hunt.enemies


def _is_worth_a_visit(hunt: Hunt, tile: Tile) -> bool:
    if hunt.levers_pulled >= rules.LEVERS and any(t.kind == "arena" for t in hunt.tiles.values()):
        boss = next((foe for foe in hunt.foes.values() if foe.slot == BOSS), None)
        return tile.id == boss.tile if boss else tile.kind == "arena"
    unexplored = hunt.tiles_left and passages.open_sides(hunt, tile)
    return (tile.kind == "lever" and not tile.pulled) or bool(unexplored)


def _moves(state: Series, here: Tile) -> Iterator[tuple[Tile, Action]]:
    """To any tile that can be walked to: the table counts the spaces."""
    hunt = state.hunt
    reached = passages.distances(hunt, here.id)
    for tile in sorted(hunt.tiles.values(), key=lambda tile: reached.get(tile.id, passages.FAR)):
        if tile.id == here.id:
            continue
        barred = None
        if passages.is_locked(hunt, tile):
            barred = f"The Gate is shut: {hunt.levers_pulled} of {rules.LEVERS} Levers are pulled."
        elif tile.id not in reached:
            barred = f"No passage leads to {tile.name}."
        play, label = partial(_move, tile=tile.id), f"Move to {tile.name}"
        yield tile, Action(f"move:{tile.id}", label, play, refusal=barred, seat=hunt.turn)


def actions(state: Series) -> Iterator[Action]:
    hunt, hunter = state.hunt, state.active
    own = partial(Action, seat=hunter.id)
    if hunter.tile is None:
        for lamp in (tile for tile in hunt.tiles.values() if tile.lamp):
            yield own(f"wake:{lamp.id}", f"Wake on {lamp.name}", partial(_move, tile=lamp.id))
        yield turns.ending(state)
        yield from turns.out_of_order(state)
        return

    here = hunt.tiles[hunter.tile]
    if _hides_the_boss(hunt, here):  # a ruling put them there
        yield own("draw-boss", "Reveal the Boss", partial(enemies.draw_boss, arena=here.id))
    yield from fights.strikes(state)
    lever = here.kind == "lever" and not here.pulled
    if lever:
        yield own("pull-lever", "Pull the Lever", partial(_pull, tile=here.id))
    moves = list(_moves(state, here))
    goals = [move for tile, move in moves if _is_worth_a_visit(hunt, tile)]
    explores = [
        own(
            f"explore:{side}",
            f"Explore {side}",
            partial(_explore, at=passages.beside(here.at, side), heading=side),
            lead_in="Explore the map",
        )
        for side in passages.open_sides(hunt, here)
        if hunt.tiles_left
    ]
    yield from explores + goals if _is_worth_a_visit(hunt, here) else goals + explores
    # Moving has the map, so the page's main button is free for this.
    yield turns.ending(state, featured=not lever)
    yield from (move for _, move in moves if move not in goals)
    yield from belongings.picking_up(state)
    yield own("dream", "Go to the Dream", _dream)
    yield from traps.actions(state)
    yield from turns.out_of_order(state)
