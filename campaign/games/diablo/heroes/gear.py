"""What heroes wear, the party's stash, and the market in town."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from campaign.games.diablo.cards import ITEM, SLOTS, Item
from campaign.games.diablo.dungeon import loot
from campaign.games.diablo.state import DiabloEvent, FighterId, Hero, Sanctuary
from campaign.rules.actions import Action, Table
from campaign.rules.cards import Library
from campaign.rules.fields import Option, choice
from campaign.rules.questions import Play
from campaign.rules.working import Working


class Equipped(DiabloEvent, frozen=True, tag="equipped"):
    hero: FighterId
    item: Item
    key: str | None = None  # where it lay in the stash
    gold: Working | None = None  # if it was bought

    def apply(self, state: Sanctuary) -> Sanctuary:
        if self.gold:
            state = state.with_fighter(self.hero, gold=self.gold.value)
        gear = (*state.heroes[self.hero].gear, self.item)
        return _unstashed(state, self.key).with_fighter(self.hero, gear=gear)

    def tell(self, state: Sanctuary) -> str:
        did = "bought" if self.gold else "took up"
        return f"{state.heroes[self.hero].name} {did} {self.item.name} ({self.item.summary})."

    def explain(self) -> str:
        return str(self.gold or "")


class Stowed(DiabloEvent, frozen=True, tag="stowed"):
    hero: FighterId
    item: Item
    key: str

    def apply(self, state: Sanctuary) -> Sanctuary:
        gear = tuple(item for item in state.heroes[self.hero].gear if item != self.item)
        state = replace(state, stash={**state.stash, self.key: self.item})
        return state.with_fighter(self.hero, gear=gear)

    def tell(self, state: Sanctuary) -> str:
        return f"{state.heroes[self.hero].name} put {self.item.name} in the stash."


class Sold(DiabloEvent, frozen=True, tag="sold"):
    hero: FighterId
    key: str
    gold: Working

    def apply(self, state: Sanctuary) -> Sanctuary:
        return _unstashed(state, self.key).with_fighter(self.hero, gold=self.gold.value)

    def tell(self, state: Sanctuary) -> str:
        hero, item = state.heroes[self.hero], state.stash[self.key]
        return f"{hero.name} sold {item.name} for {self.gold.value - hero.gold} gold."

    def explain(self) -> str:
        return str(self.gold)


def _unstashed(state: Sanctuary, key: str | None) -> Sanctuary:
    return replace(state, stash={one: item for one, item in state.stash.items() if one != key})


def resale(state: Sanctuary, item: Item) -> int:
    return item.price * state.settings.resale // 100


def _wear(table: Table[Sanctuary], event: Equipped) -> Play[None]:
    """Whatever was in that slot goes to the stash."""
    yield from _stow(table, event.hero, event.item.slot)
    yield event


def _stow(table: Table[Sanctuary], who: FighterId, slot: str) -> Play[None]:
    for item in table.state.heroes[who].gear:
        if item.slot == slot:
            yield Stowed(who, item, table.new_id("i"))


def kit_out(table: Table[Sanctuary], who: FighterId) -> Play[None]:
    for card in table.cards(ITEM):
        if table.state.heroes[who].hero_class.id in card.values["starts_with"]:
            yield from _wear(table, Equipped(who, Item.of(card)))


def _equip(table: Table[Sanctuary], who: FighterId, item: str) -> Play[None]:
    yield from _wear(table, Equipped(who, table.state.stash[item], key=item))


def _buy(table: Table[Sanctuary], who: FighterId, item: str) -> Play[None]:
    bought = Item.of(table.card(ITEM, item))
    gold = Working.of(table.state.heroes[who].gold, "gold").minus(bought.price, bought.name)
    yield from _wear(table, Equipped(who, bought, gold=gold))


def _sell(table: Table[Sanctuary], who: FighterId, item: str) -> Play[None]:
    state, sold = table.state, table.state.stash[item]
    why = f"({state.settings.resale}% of {sold.price})"
    yield Sold(who, item, Working.of(state.heroes[who].gold, "gold").plus(resale(state, sold), why))


def _find_typed(table: Table[Sanctuary], **values: Any) -> Play[None]:
    card = ITEM.card(values)
    yield card
    yield loot.ItemFound(table.new_id("i"), Item.of(card))


def finds(state: Sanctuary) -> Iterator[Action]:
    """For treasure that the table's own rules give."""
    downtime = state.quest is None
    yield Action("find", "Draw an Item", loot.find_item, downtime=downtime)
    yield Action("find-new", "Type in an Item", _find_typed, ITEM.fields, downtime=downtime)


def actions(state: Sanctuary, hero: Hero, library: Library) -> Iterator[Action]:
    who, name, in_town = hero.id, hero.name, state.quest is None
    own = partial(Action, seat=who, downtime=in_town)
    stashed = [Option(key, item.name, item.summary) for key, item in state.stash.items()]
    pick = (choice("item", "Item", stashed),)
    if stashed:
        yield own(f"equip:{who}", f"{name} takes up an Item", partial(_equip, who=who), pick)
    if hero.gear:
        worn = (choice("slot", "Slot", {item.slot: SLOTS[item.slot] for item in hero.gear}),)
        yield own(f"stow:{who}", f"{name} stows an Item", partial(_stow, who=who), worn)
    if in_town and stashed:
        yield own(f"sell:{who}", f"{name} sells an Item", partial(_sell, who=who), pick)
    if in_town:
        yield _market(hero, library)


def _market(hero: Hero, library: Library) -> Action:
    items = sorted((Item.of(card) for card in library.of(ITEM)), key=lambda item: -item.price)
    wares = [item for item in items if item not in hero.gear]
    offered = [
        Option(item.name, item.name, f"{item.price} gold. {item.summary}{' (house)' * item.house}")
        for item in wares
        if item.price <= hero.gold
    ]
    refusal = None if offered else "The card library has no Item to buy."
    if wares and not offered:
        refusal = (
            f"{hero.name} has {hero.gold} gold, and the cheapest Item costs {wares[-1].price}."
        )
    return Action(
        f"buy:{hero.id}",
        f"{hero.name} buys an Item",
        partial(_buy, who=hero.id),
        (choice("item", "Item", offered),),
        refusal,
        seat=hero.id,
        independent=True,
        downtime=True,
    )
