"""Cards that a table typed in, as a game sees them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from msgspec import Struct

from campaign.errors import RefusedError
from campaign.rules.fields import Field, Values, text

T = TypeVar("T")


@dataclass(frozen=True)
class CardKind:
    """One sort of card in a game, and what is printed on it besides its name."""

    id: str
    title: str
    printed: tuple[Field, ...]

    @property
    def fields(self) -> tuple[Field, ...]:
        return (text("name", "Name on the card"), *self.printed)

    def card(self, values: Values) -> "Card":
        return Card(self.id, values["name"], {one.name: values[one.name] for one in self.printed})


class Card(Struct, frozen=True):
    kind: str
    name: str
    values: Values

    @property
    def key(self) -> tuple[str, str]:
        """Cards of one kind are the same card if their names differ only in case."""
        return self.kind, self.name.casefold()

    def read(self, shape: type[T]) -> T:
        """A typed copy, for an event to carry."""
        return msgspec.convert({"name": self.name, **self.values}, shape)


class Library:
    """One game's known cards, at one moment."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self._cards = {card.key: card for card in cards}

    def of(self, kind: CardKind) -> list[Card]:
        return [card for key, card in sorted(self._cards.items()) if key[0] == kind.id]

    def card(self, kind: CardKind, name: str) -> Card:
        if card := self._cards.get((kind.id, name.casefold())):
            return card
        raise RefusedError(f"The card library has no {kind.title} called {name}. Type it in.")

    def with_cards(self, cards: Iterable[Card]) -> "Library":
        """The same library, but with these cards as they once were."""
        return Library([*self._cards.values(), *cards])
