"""The Chalice Trap that waits on each new tile."""

from collections.abc import Iterator
from typing import Any

from campaign.games.bloodborne import decks, enemies, health, rules, turns
from campaign.games.bloodborne.cards import TRAP
from campaign.games.bloodborne.state import Series, SeriesEvent, Trap
from campaign.rules.actions import Action, Table
from campaign.rules.draws import draw
from campaign.rules.questions import Play
from campaign.rules.words import sentence
from campaign.rules.working import Working


class TrapSprung(SeriesEvent, frozen=True, tag="trap-sprung"):
    trap: Trap
    flipped: tuple[str, ...]  # every Trap of this game so far

    def apply(self, state: Series) -> Series:
        return state.with_hunt(trap=self.trap, traps_flipped=self.flipped)

    def tell(self, state: Series) -> str:
        effect = self.trap.effect and f" {sentence(self.trap.effect)}"
        return f"{state.active.name} sprang {self.trap.name}.{effect}"


def flip(table: Table[Series]) -> Play[None]:
    flipped = table.state.hunt.traps_flipped
    deck = decks.drawable(table, TRAP, rules.TRAPS, flipped)
    name = yield from draw("traps", deck, why="a Trap", seat=table.state.hunt.turn)
    if name == decks.UNNAMED:
        trap = Trap(decks.numbered(TRAP, flipped), numbered=True)
    else:
        trap = table.card(TRAP, name).read(Trap)
    yield from _spring(table, trap, flipped)


def _type_in(table: Table[Series], **values: Any) -> Play[None]:
    card = TRAP.card(values)
    yield card
    yield from _spring(table, card.read(Trap), table.state.hunt.traps_flipped[:-1])


def _spring(table: Table[Series], trap: Trap, earlier: tuple[str, ...]) -> Play[None]:
    yield TrapSprung(trap, (*earlier, trap.name))
    who, ambushers = table.state.hunt.turn, []
    for _ in range(trap.spawns):
        if (supply := enemies.in_supply(table.state)) and (tile := table.state.active.tile):
            slot = yield from draw("ambush", supply, why=f"an Enemy for {trap.name}", seat=who)
            spawned = enemies.spawned(table, tile, slot)
            ambushers.append(spawned.foe.id)
            yield spawned
    if ambushers:
        yield turns.EnemiesActivated(tuple(ambushers), mid_turn=True)
    if trap.damage:
        yield from health.hurt(table, who, Working.of(trap.damage, "damage"), trap.name)


def actions(state: Series) -> Iterator[Action]:
    trap = state.hunt.trap
    if trap and trap.numbered:
        yield Action("type-trap", f"Type in {trap.name}", _type_in, TRAP.fields)
