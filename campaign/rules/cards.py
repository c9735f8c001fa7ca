"""Cards that a table typed in, as a game sees them."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from msgspec import Struct

from campaign.errors import RefusedError
from campaign.rules.fields import Field, Values, text
from campaign.rules.reading import read

T = TypeVar("T")

OURS = "Ours"  # the set of a card that a table types in
HOUSE = "House"  # cards that we invented, so that a game can be played at once
PRINTED = "Printed"  # cards as far as a rulebook prints them


@dataclass(frozen=True)
class CardKind:
    """One sort of card in a game, and what is printed on it besides its name."""

    id: str
    title: str
    printed: tuple[Field, ...]  # flat, so that a spreadsheet's row can hold a card
    check: Callable[["Card"], object] = lambda card: None  # raises BadValuesError

    @property
    def fields(self) -> tuple[Field, ...]:
        return (text("name", "Name on the card"), *self.printed)

    def card(self, values: Values, card_set: str = OURS) -> "Card":
        """Values that are left out take their defaults."""
        values = read(self.fields, values)
        card = Card(self.id, values.pop("name"), values, card_set)
        self.check(card)
        return card


class Card(Struct, frozen=True):
    kind: str
    name: str
    values: Values
    set: str = OURS

    @property
    def key(self) -> tuple[str, str]:
        """Cards of one kind are the same card if their names differ only in case."""
        return self.kind, self.name.casefold()

    @property
    def flat(self) -> Values:
        """As one row of a list."""
        return {"name": self.name, **self.values, "set": self.set}

    def read(self, shape: type[T]) -> T:
        """A typed copy, for an event to carry."""
        return msgspec.convert({"name": self.name, **self.values}, shape)


class Library:
    """One game's known cards, at one moment. Of two with one name, the later counts."""

    def __init__(self, cards: Iterable[Card] = (), unused_sets: Collection[str] = ()) -> None:
        self._cards = {card.key: card for card in cards if card.set not in unused_sets}

    def of(self, kind: CardKind) -> list[Card]:
        return [self._cards[key] for key in sorted(key for key in self._cards if key[0] == kind.id)]

    def find(self, kind: CardKind, name: str) -> Card | None:
        return self._cards.get((kind.id, name.casefold()))

    def card(self, kind: CardKind, name: str) -> Card:
        if card := self.find(kind, name):
            return card
        raise RefusedError(f"The card library has no {kind.title} called {name}. Type it in.")

    def with_cards(self, cards: Iterable[Card], whole_kinds: Collection[str] = ()) -> "Library":
        """The same library, but with these cards as they once were, and no other of those kinds."""
        kept = (card for card in self._cards.values() if card.kind not in whole_kinds)
        return Library([*kept, *cards])

    def without(self, keys: Collection[tuple[str, str]]) -> "Library":
        return (
            Library(card for key, card in self._cards.items() if key not in keys) if keys else self
        )

    def __contains__(self, card: Card) -> bool:
        """Whether it has a card of that kind and name."""
        return card.key in self._cards
