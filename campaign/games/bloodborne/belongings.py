"""Blood Echoes, Consumables and Upgrades, as the table reports them."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Literal, TypeAlias

from campaign.games.bloodborne.cards import UPGRADE
from campaign.games.bloodborne.state import MOST, HunterId, Series, SeriesEvent, TileId, Upgrade
from campaign.rules.actions import Action, Table
from campaign.rules.cards import Library
from campaign.rules.fields import choice
from campaign.rules.questions import Play
from campaign.rules.words import counted

Pile: TypeAlias = Literal["echoes", "consumables", "upgrades"]

PILES: dict[Pile, tuple[str, str]] = {
    "echoes": ("Blood Echo", "Blood Echoes"),
    "consumables": ("Consumable", "Consumables"),
    "upgrades": ("Upgrade", "Upgrades"),
}


class PileChanged(SeriesEvent, frozen=True, tag="pile-changed"):
    hunter: HunterId
    pile: Pile
    count: int

    def apply(self, state: Series) -> Series:
        return state.with_hunter(self.hunter, **{self.pile: self.count})

    def tell(self, state: Series) -> str:
        name = state.hunters[self.hunter].name
        return f"{name} now has {counted(self.count, *PILES[self.pile])}."


class ConsumablesChanged(SeriesEvent, frozen=True, tag="consumables-changed"):
    tile: TileId
    count: int

    def apply(self, state: Series) -> Series:
        return state.with_tile(self.tile, consumables=self.count)

    def tell(self, state: Series) -> str:
        return f"{state.hunt.tiles[self.tile].name} holds {counted(self.count, 'Consumable')}."


class UpgradeNoted(SeriesEvent, frozen=True, tag="upgrade-noted"):
    hunter: HunterId
    upgrade: Upgrade

    def apply(self, state: Series) -> Series:
        named = state.hunters[self.hunter].named_upgrades
        return state.with_hunter(self.hunter, named_upgrades=(*named, self.upgrade))

    def tell(self, state: Series) -> str:
        return f"One of {state.hunters[self.hunter].name}'s Upgrades is {self.upgrade.name}."


def gain(table: Table[Series], who: HunterId, pile: Pile, count: int = 1) -> Play[None]:
    yield PileChanged(who, pile, min(MOST, getattr(table.state.hunters[who], pile) + count))


def place_consumable(table: Table[Series], tile: TileId) -> Play[None]:
    yield ConsumablesChanged(tile, min(MOST, table.state.hunt.tiles[tile].consumables + 1))


def _pick_up(table: Table[Series], tile: TileId) -> Play[None]:
    yield from gain(table, table.state.hunt.turn, "consumables")
    yield ConsumablesChanged(tile, table.state.hunt.tiles[tile].consumables - 1)


def _note_known(table: Table[Series], who: HunterId, card: str) -> Play[None]:
    yield UpgradeNoted(who, table.card(UPGRADE, card).read(Upgrade))


def _note_new(table: Table[Series], who: HunterId, **values: Any) -> Play[None]:
    card = UPGRADE.card(values)
    yield card
    yield UpgradeNoted(who, card.read(Upgrade))


def picking_up(state: Series) -> Iterator[Action]:
    tile = state.active.tile
    if tile and state.hunt.tiles[tile].consumables:
        play = partial(_pick_up, tile=tile)
        yield Action("pick-up", "Pick up a Consumable", play, seat=state.hunt.turn)


def actions(state: Series, library: Library) -> Iterator[Action]:
    known = {card.name: card.name for card in library.of(UPGRADE)}
    for hunter in state.survivors:
        who, name = hunter.id, hunter.name
        own = partial(Action, seat=who, independent=True)
        for pile, (one, many) in PILES.items():
            held, change = getattr(hunter, pile), partial(gain, who=who, pile=pile)
            full = f"The app counts up to {MOST}." if held >= MOST else None
            empty = None if held else f"{name} has no {many}."
            lose = partial(change, count=-1)
            yield own(f"gain:{who}:{pile}", f"{name} gains 1 {one}", change, (), full)
            yield own(f"spend:{who}:{pile}", f"{name} gives up 1 {one}", lose, (), empty)
        if hunter.upgrades > len(hunter.named_upgrades):
            label = f"Name an Upgrade of {name}'s"
            if known:
                field = choice("card", "Upgrade", known)
                yield own(f"note-upgrade:{who}", label, partial(_note_known, who=who), (field,))
            yield own(f"type-upgrade:{who}", label, partial(_note_new, who=who), UPGRADE.fields)
