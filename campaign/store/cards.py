"""The card library's stream and read model."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import msgspec
from sqlalchemy import select

from campaign.library.events import LIBRARY_STREAM, CardSaved
from campaign.rules.cards import Card, Library
from campaign.rules.game import Game
from campaign.store.codec import Record
from campaign.store.database import Transaction
from campaign.store.tables import cards


def typed_cards(transaction: Transaction, game: str) -> list[Card]:
    found = transaction.sql.scalars(select(cards.c.card).where(cards.c.game == game))
    return [msgspec.json.decode(card, type=Card) for card in found]


def library_of(transaction: Transaction, game: Game[Any]) -> Library:
    return Library([*game.shipped, *typed_cards(transaction, game.id)])


def save_cards(transaction: Transaction, game: str, typed: Iterable[Card], at: datetime) -> None:
    for card in typed:
        version = transaction.version_of(LIBRARY_STREAM) + 1
        transaction.put([Record(LIBRARY_STREAM, version, CardSaved(game, card), at, "")])
        which = {"game": game, "kind": card.kind, "key": card.key[1]}
        transaction.sql.execute(cards.delete().filter_by(**which))
        stored = msgspec.json.encode(card).decode()
        transaction.sql.execute(cards.insert().values(card=stored, **which))
