"""The figures that each step adds to a campaign's dashboards."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from sqlalchemy import Connection

from campaign.rules.events import PlayEvent
from campaign.rules.game import Game


def note(
    sql: Connection,
    campaign: UUID,
    step: int,
    game: Game[Any],
    events: Sequence[tuple[PlayEvent[Any], Any]],
) -> None:
    """`events` pairs each of the step's events with the state just before it."""
