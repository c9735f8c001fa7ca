"""A deck is its unordered contents. A card is chosen as it is drawn, so no order can leak."""

from collections.abc import Callable, Iterable
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from campaign.errors import RefusedError
from campaign.rules.actions import Table
from campaign.rules.draws import Drew, draw
from campaign.rules.events import SharedEvent
from campaign.rules.fields import Option
from campaign.rules.paths import Path, value_at, with_value
from campaign.rules.questions import Play


class Deck(Struct, frozen=True):
    cards: tuple[str, ...] = ()  # sorted, with a name for each copy
    discards: tuple[str, ...] = ()
    top: tuple[str, ...] = ()  # cards known to lie there, in the order of drawing
    bottom: tuple[str, ...] = ()

    @classmethod
    def of(cls, cards: Iterable[str]) -> Self:
        return cls(tuple(sorted(cards)))

    @property
    def left(self) -> int:
        return len(self.top) + len(self.cards) + len(self.bottom)

    @property
    def drawable(self) -> tuple[str, ...]:
        """What the next card may be."""
        return self.top[:1] or self.cards or self.bottom[:1]

    def without(self, card: str) -> Self:
        """Less one copy, from as near the top as it lies."""
        for place in ("top", "cards", "bottom", "discards"):
            cards: tuple[str, ...] = getattr(self, place)
            if card in cards:
                index = cards.index(card)
                return replace(self, **{place: cards[:index] + cards[index + 1 :]})
        return self

    def shuffled_in(self, *cards: str) -> Self:
        return replace(self, cards=tuple(sorted((*self.cards, *cards))))

    def discarding(self, *cards: str) -> Self:
        return replace(self, discards=(*self.discards, *cards))

    def reshuffled(self) -> Self:
        return self.of((*self.top, *self.cards, *self.bottom, *self.discards))


class Reshuffled(SharedEvent, frozen=True, tag="reshuffled"):
    path: Path
    title: str

    def apply(self, state: Any) -> Any:
        return with_value(state, self.path, value_at(state, self.path).reshuffled())

    def tell(self, state: object) -> str:
        return f"The {self.title} deck ran out, and its discards were shuffled."


class DrewFromDeck(Drew, frozen=True, tag="drew-from-deck", kw_only=True):
    path: Path
    value: str
    discarded: bool

    def apply(self, state: Any) -> Any:
        deck = value_at(state, self.path).without(self.value)
        return with_value(state, self.path, deck.discarding(self.value) if self.discarded else deck)


def refill(table: Table[Any], path: Path, title: str) -> Play[None]:
    deck: Deck = value_at(table.state, path)
    if not deck.left and deck.discards:
        yield Reshuffled(path, title)


def draw_from(
    table: Table[Any],
    path: Path,
    title: str,
    *,
    why: str,
    option: Callable[[str], Option] = lambda card: Option(card, card),
    discard: bool = False,
    seat: str | None = None,
    secret: bool = False,
) -> Play[str]:
    """Takes a card out of the `Deck` at that place in the state, refilling it if need be.

    With `secret`, only `seat` learns which: the game's `seen_by` must then hide the deck's cards.
    """
    yield from refill(table, path, title)
    options = [option(card) for card in value_at(table.state, path).drawable]
    if not options:
        raise RefusedError(f"The {title} deck has no cards, not even discards.")

    def drew(*told: Any, value: str) -> Drew:
        return DrewFromDeck(*told, path=path, value=value, discarded=discard)

    return (yield from draw(".".join(path), options, why=why, seat=seat, secret=secret, event=drew))
