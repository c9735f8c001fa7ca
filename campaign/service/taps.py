"""Who is writing and what they saw, and whether that is still good enough."""

from dataclasses import dataclass
from typing import Literal

from campaign.errors import BadValuesError, StaleError
from campaign.store.journal import Search
from campaign.store.ledger import Ledger
from campaign.store.projection import Write

KEY_LIMIT = 200
_MISSED_LIMIT = 20


@dataclass(frozen=True)
class Tap:
    version: int | None = None  # what its author saw; None takes the campaign as it is
    key: str = ""  # a write that repeats a key is not stored again
    chance: Literal["app", "table"] | None = None  # who rolls, if not the campaign's default

    def __post_init__(self) -> None:
        if len(self.key) > KEY_LIMIT or not self.key.isprintable():
            problem = f"An idempotency key is at most {KEY_LIMIT} printable characters."
            raise BadValuesError({"key": problem})

    def seen(self, ledger: Ledger) -> Write:
        """The campaign as its author saw it."""
        if self.version is None:
            return ledger.latest
        seen = ledger.write_at(self.version)
        if seen is None or self.version > ledger.latest.version:
            raise self.stale(ledger)
        return seen

    def is_stale(self, ledger: Ledger) -> bool:
        """Notes, sessions and independent steps never make a tap stale."""
        return self.seen(ledger).version < ledger.latest.disturbed_at

    def stale(self, ledger: Ledger) -> StaleError:
        missed = ledger.journal.entries(
            Search(news=(self.version or 0, ledger.latest.version)), _MISSED_LIMIT
        )
        return StaleError([entry.lines[0].text for entry in reversed(missed)])

    def require_same_head(self, ledger: Ledger) -> None:
        """For Undo and its kin, which do what their button said or nothing."""
        if self.is_stale(ledger) or self.seen(ledger).head != ledger.latest.head:
            raise self.stale(ledger)


NOW = Tap()
