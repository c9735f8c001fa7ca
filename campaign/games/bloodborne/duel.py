"""Hunter vs. Hunter: laying the map, spawning, and one action a turn."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from campaign.games.bloodborne import (
    belongings,
    clash,
    draft,
    fights,
    hands,
    health,
    passages,
    rules,
    tiles,
    turns,
)
from campaign.games.bloodborne.state import Cell, Hunter, HunterId, Series, SeriesEvent, TileId
from campaign.rules.actions import Action, Table
from campaign.rules.cards import Library
from campaign.rules.draws import draw
from campaign.rules.fields import Option
from campaign.rules.questions import Play
from campaign.rules.words import counted


class DeckPassed(SeriesEvent, frozen=True, tag="deck-passed"):
    hunter: HunterId

    def apply(self, state: Series) -> Series:
        return state.with_hunt(turn=self.hunter)

    def tell(self, state: Series) -> str:
        return f"{state.hunters[self.hunter].name} lays the next tile."


def stage(state: Series) -> Literal["draft", "lay", "populate"]:
    """How far a duel's setup has come."""
    if draft.undrafted(state):
        return "draft"
    return "lay" if state.hunt.tiles_left and passages.open_cells(state.hunt) else "populate"


def _lay(table: Table[Series], at: Cell) -> Play[None]:
    yield from tiles.lay(table, at)
    if table.state.hunt.tiles_left:
        yield DeckPassed(turns.clockwise(table.state)[0])


def _start(table: Table[Series]) -> Play[None]:
    hunters = [Option(hunter.id, hunter.name) for hunter in table.state.survivors]
    first = yield from draw("first-player", hunters, why="who goes first")
    yield turns.TurnBegan(first, table.state.hunt.round)


def setting_up(state: Series, library: Library) -> Iterator[Action]:
    match stage(state):
        case "draft":
            yield from draft.actions(state, library)
        case "lay":
            for cell in passages.open_cells(state.hunt):
                yield Action(
                    f"lay:{cell[0]},{cell[1]}",
                    f"Lay a tile {passages.bearing(cell)}",
                    partial(_lay, at=cell),
                    seat=state.hunt.turn,
                    lead_in="Lay a tile",
                )
        case "populate":
            yield Action("start-duel", "Start the duel", _start)


def _rivals(state: Series) -> list[Hunter]:
    return [one for one in state.survivors if one.tile and one.id != state.hunt.turn]


def _gaps(state: Series) -> dict[TileId, dict[str, int]]:
    """From each tile, the distance to each rival on the map, by name."""
    away = {one.name: passages.distances(state.hunt, one.tile or "") for one in _rivals(state)}
    return {
        tile: {name: reached.get(tile, passages.FAR) for name, reached in away.items()}
        for tile in state.hunt.tiles
    }


def _go_to(table: Table[Series], tile: TileId) -> Play[None]:
    yield tiles.HunterMoved(table.state.hunt.turn, tile)


def _spawns(state: Series) -> Iterator[Action]:
    """If the map is so crowded that no tile is far enough, the farthest will do."""
    gaps = _gaps(state)
    nearest = {tile: min(gap.values(), default=passages.FAR) for tile, gap in gaps.items()}
    for tile, gap in gaps.items():
        barred = None
        if not rules.may_spawn(gap.values()) and nearest[tile] < max(nearest.values()):
            name = min(gap, key=gap.__getitem__)
            barred = (
                f"{name} is {counted(gap[name], 'tile')} away. "
                f"Spawn at least {rules.SPAWN_DISTANCE} tiles from every other Hunter."
            )
        yield Action(
            f"spawn:{tile}",
            f"Spawn on {state.hunt.tiles[tile].name}",
            partial(_go_to, tile=tile),
            refusal=barred,
            seat=state.hunt.turn,
            lead_in="Pick where to spawn",
        )


def _as_the_turn(
    hunter: Hunter, action: Action, cost: Literal["nothing", "card", "slot"] = "card"
) -> Action:
    """The same action, paid for, and as all that the Hunter does this turn."""

    def play(table: Table[Series], **values: Any) -> Play[None]:
        yield from action.play(table, **values)
        if cost != "nothing":
            yield hands.card_played(table.state.active, in_slot=cost == "slot")
        yield from turns.end_turn(table)

    barred = {"card": hands.cannot_act(hunter), "slot": hands.cannot_attack(hunter)}.get(cost)
    return replace(action, play=play, refusal=barred, seat=hunter.id)


def _moves(state: Series, here: TileId) -> Iterator[Action]:
    """Those that close on a rival come first."""
    gaps = _gaps(state)
    ways = [
        tile for tile, away in passages.distances(state.hunt, here).items() if away <= rules.MOVE
    ]
    for tile in sorted(ways, key=lambda tile: min(gaps[tile].values(), default=0)):
        label = f"Move {'within' if tile == here else 'to'} {state.hunt.tiles[tile].name}"
        yield Action(f"move:{tile}", label, partial(_go_to, tile=tile), lead_in="Move on the map")


def actions(state: Series) -> Iterator[Action]:
    hunter = state.active
    if not hunter.insight:  # a ruling eliminated them
        yield turns.ending(state)
        return
    if hunter.tile is None:
        yield from _spawns(state)
        return

    who, rivals, turn = hunter.id, _rivals(state), partial(_as_the_turn, hunter)
    attacks = [
        Action(
            f"attack:{rival.id}",
            f"Attack {rival.name}",
            partial(clash.begin, defender=rival.id),
            refusal=hands.cannot_attack(hunter),
            seat=who,
        )
        for rival in rivals
        if rival.tile == hunter.tile
    ]
    moves = list(map(turn, _moves(state, hunter.tile)))
    transform = turn(Action("transform", "Transform", partial(hands.transform, who=who)))
    recover = turn(Action("recover", "Recover", partial(hands.recover, who=who)), "nothing")
    yield from attacks
    if not hunter.slots:
        yield from (transform, recover, *moves)
    elif rivals and not attacks:
        yield from (*moves, recover, transform)
    else:
        yield from (recover, transform, *moves)
    yield from (turn(strike, "slot") for strike in fights.strikes(state))
    yield from map(turn, belongings.picking_up(state))
    yield turn(Action("dream", "Go to the Dream", partial(health.dream, who=who)))
