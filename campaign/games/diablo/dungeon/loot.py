"""What a cleared Location gives."""

from msgspec.structs import replace

from campaign.games.diablo.cards import ITEM, Item
from campaign.games.diablo.state import DiabloEvent, FighterId, Sanctuary
from campaign.rules.actions import Table
from campaign.rules.draws import draw_from_library
from campaign.rules.questions import Play


class LocationCleared(DiabloEvent, frozen=True, tag="location-cleared"):
    name: str
    cleared: int
    gold: int
    finders: tuple[FighterId, ...]

    def apply(self, state: Sanctuary) -> Sanctuary:
        for who in self.finders:
            state = state.with_fighter(who, gold=state.heroes[who].gold + self.gold)
        return state.with_quest(cleared=self.cleared)

    def tell(self, state: Sanctuary) -> str:
        found = f" Each hero found {self.gold} gold." if self.gold else ""
        return f"{self.name} is clear.{found}"


class ItemFound(DiabloEvent, frozen=True, tag="item-found"):
    key: str
    item: Item

    def apply(self, state: Sanctuary) -> Sanctuary:
        return replace(state, stash={**state.stash, self.key: self.item})

    def tell(self, state: Sanctuary) -> str:
        return f"{self.item.name} ({self.item.summary}) went into the stash."


def if_clear(table: Table[Sanctuary]) -> Play[None]:
    """Once no creep is left, every Location so far pays out."""
    while (quest := table.state.quest) and quest.locations[quest.cleared :]:
        if table.state.creeps:
            return
        location, party = quest.locations[quest.cleared], table.state.party
        finders = tuple(hero.id for hero in party)
        yield LocationCleared(location.name, quest.cleared + 1, location.gold, finders)
        for _ in range(location.treasure):
            yield from find_item(table)


def find_item(table: Table[Sanctuary]) -> Play[None]:
    """Starting gear is no treasure, so the app never draws it."""
    starting = [card.name for card in table.cards(ITEM) if card.values["starts_with"]]
    card = yield from draw_from_library(table, ITEM, why="an Item", held=starting)
    yield ItemFound(table.new_id("i"), Item.of(card))
