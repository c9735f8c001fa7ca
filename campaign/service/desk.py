"""What the parts of the service share: the database, the clock, and the one way to write."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from campaign.errors import BadValuesError
from campaign.rules.cards import Card
from campaign.rules.events import Event
from campaign.rules.words import shortened
from campaign.service.scene import Scene, scene_of
from campaign.service.taps import Tap
from campaign.store.cards import save_cards
from campaign.store.database import Database, Transaction
from campaign.store.ledger import Ledger


@dataclass(frozen=True)
class Desk:
    database: Database
    clock: Callable[[], datetime]
    seat: str | None = None  # who is looking and acting; None sees what is public
    remembers_cards: bool = True
    new_secret: Callable[[], str] = secrets.token_hex

    @contextmanager
    def reading(self, campaign: UUID) -> Iterator[Ledger]:
        with self.database.reading() as transaction:
            yield self._open(transaction, campaign)

    def write(self, campaign: UUID, tap: Tap, decide: Callable[[Ledger], Sequence[Event]]) -> Scene:
        """Stores all that `decide` gives, or nothing. A repeated key gets the first result."""
        with self.database.writing() as transaction:
            ledger = self._open(transaction, campaign)
            if tap.key and (earlier := ledger.write_with(tap.key)):
                return scene_of(ledger, earlier)
            if events := decide(ledger):
                ledger.append(events, self.clock(), tap.key)
            return scene_of(ledger, ledger.latest)

    def remember(self, transaction: Transaction, game: str, cards: Sequence[Card]) -> None:
        if self.remembers_cards:
            save_cards(transaction, game, cards, self.clock())

    def _open(self, transaction: Transaction, campaign: UUID) -> Ledger:
        ledger = Ledger.open(transaction, campaign, self.seat)
        if self.seat is not None:
            seats = ledger.game.seats(ledger.tree.position(ledger.latest.head).state)
            if self.seat not in {seat.id for seat in seats}:
                problem = f"This campaign has no seat {shortened(self.seat)!a}."
                raise BadValuesError({"seat": problem})
        return ledger
