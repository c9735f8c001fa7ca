"""Positions kept in the library's snapshot store, under their step's id."""

import hashlib
from functools import cache
from typing import Any, Generic
from uuid import UUID

import msgspec
from eventsourcing.persistence import StoredEvent
from sqlalchemy import Connection, bindparam, select

from campaign.rules.events import S
from campaign.rules.game import Game
from campaign.rules.position import Position
from campaign.store.streams import insert, snapshots

_OF_CAMPAIGN = snapshots.c.originator_id == bindparam("campaign")
_STEPS = select(snapshots.c.originator_version).where(_OF_CAMPAIGN)
_STATE = select(snapshots.c.state).where(
    _OF_CAMPAIGN,
    snapshots.c.originator_version == bindparam("step"),
    snapshots.c.topic == bindparam("topic"),
)


class Snapshots(Generic[S]):
    def __init__(self, sql: Connection, campaign: UUID, game: Game[S]) -> None:
        self._sql, self._campaign = sql, campaign
        self._state_type: type = type(game.initial)

    def save(self, step: int, position: Position[S]) -> None:
        topic, state = topic_of(self._state_type), msgspec.json.encode(position)
        insert(self._sql, snapshots, [StoredEvent(self._campaign, step, topic, state)])

    def load(self, step: int) -> Position[S] | None:
        """None if it is missing, damaged or of another shape: the events say the same."""
        which = {"campaign": self._campaign, "step": step, "topic": topic_of(self._state_type)}
        try:
            position: Position[S] = msgspec.json.decode(
                self._sql.scalar(_STATE, which) or b"", type=_position_of(self._state_type)
            )
        except (msgspec.DecodeError, UnicodeError):
            return None
        return position

    def steps(self) -> set[int]:
        return set(self._sql.scalars(_STEPS, {"campaign": self._campaign}))


def _position_of(state_type: type) -> Any:
    return Position[state_type]  # type: ignore[valid-type]


@cache
def topic_of(state_type: type) -> str:
    """Names the state's shape, so that a release with another shape replays the events instead."""
    schema = msgspec.json.encode(msgspec.json.schema(_position_of(state_type)))
    return f"position/{hashlib.sha256(schema).hexdigest()[:16]}"
