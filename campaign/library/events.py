"""The library is one event stream of its own."""

from uuid import UUID

from campaign.rules.cards import Card
from campaign.rules.events import Event

LIBRARY_STREAM = UUID(int=1)


class LibraryEvent(Event, frozen=True):
    pass


class CardSaved(LibraryEvent, frozen=True, tag="card-saved"):
    """Adds the card, or replaces the one of that kind and name."""

    game: str
    card: Card


class CardRemoved(LibraryEvent, frozen=True, tag="card-removed"):
    """It holds the whole card, which can be brought back."""

    game: str
    card: Card
