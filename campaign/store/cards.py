"""The card library's stream and read model."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import Any

import msgspec
from sqlalchemy import bindparam, select

from campaign.library.events import LIBRARY_STREAM, CardRemoved, CardSaved
from campaign.rules.cards import Card, Library
from campaign.rules.game import Game
from campaign.store.codec import Record
from campaign.store.database import Transaction
from campaign.store.tables import cards

_OF_GAME = select(cards).where(cards.c.game == bindparam("game"))


def typed_cards(transaction: Transaction, game: str, *, removed: bool = False) -> list[Card]:
    query = select(cards.c.card).filter_by(game=game, removed=removed).order_by(cards.c.key)
    return [msgspec.json.decode(card, type=Card) for card in transaction.sql.scalars(query)]


def library_of(
    transaction: Transaction, game: Game[Any], unused_sets: Collection[str] = ()
) -> Library:
    """The game's shipped cards, less those that were removed, under the table's own."""
    rows = transaction.sql.execute(_OF_GAME, {"game": game.id}).all()
    gone = {(row.kind, row.key) for row in rows if row.removed}
    shipped = [card for card in game.shipped if card.key not in gone] if gone else game.shipped
    typed = [msgspec.json.decode(row.card, type=Card) for row in rows if not row.removed]
    return Library([*shipped, *typed], unused_sets)


def record(
    transaction: Transaction, events: Sequence[CardSaved | CardRemoved], at: datetime
) -> None:
    if not events:
        return
    numbered = enumerate(events, transaction.version_of(LIBRARY_STREAM) + 1)
    transaction.put([Record(LIBRARY_STREAM, version, event, at, "") for version, event in numbered])
    project(transaction, events)


def latest(events: Iterable[object]) -> list[CardSaved | CardRemoved]:
    """The last word on each card."""
    about_cards = (event for event in events if isinstance(event, CardSaved | CardRemoved))
    return list({(event.game, event.card.key): event for event in about_cards}.values())


def project(transaction: Transaction, events: Iterable[CardSaved | CardRemoved]) -> None:
    for event in events:
        which = {"game": event.game, "kind": event.card.kind, "key": event.card.key[1]}
        stored, removed = msgspec.json.encode(event.card).decode(), isinstance(event, CardRemoved)
        transaction.sql.execute(cards.delete().filter_by(**which))
        transaction.sql.execute(cards.insert().values(card=stored, removed=removed, **which))
