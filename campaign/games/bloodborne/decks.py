"""The Trap, Rite and tile decks, whose cards are numbered until the table types them in."""

from collections.abc import Sequence

from campaign.games.bloodborne.state import Series
from campaign.rules.actions import Table
from campaign.rules.cards import CardKind
from campaign.rules.fields import Option
from campaign.rules.words import distinct

UNNAMED = "(unnamed)"  # drawn, but not in the library


def numbered(kind: CardKind, drawn: Sequence[str]) -> str:
    """What to call the next card, if nobody has typed it in."""
    return distinct(f"{kind.title} {len(drawn) + 1}", drawn)


def blank(kind: CardKind, drawn: Sequence[str]) -> Option:
    return Option(UNNAMED, numbered(kind, drawn), "any that is not listed")


def undrawn(table: Table[Series], kind: CardKind, size: int, drawn: Sequence[str]) -> list[Option]:
    """What is left of a deck of `size`: known cards, and a blank for each that is not."""
    known = {card.name.casefold(): card.name for card in table.cards(kind)}
    gone = {name.casefold() for name in drawn}
    named = [Option(name, name) for key, name in known.items() if key not in gone]
    return named + [blank(kind, drawn)] * (size - len(gone | set(known)))


def drawable(table: Table[Series], kind: CardKind, size: int, drawn: Sequence[str]) -> list[Option]:
    """The same, but never empty: the table's real deck may hold more than the app knows of."""
    return undrawn(table, kind, size, drawn) or [blank(kind, drawn)]
