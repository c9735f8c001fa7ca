"""Positions kept in the library's snapshot store, under their step's id."""

import hashlib
from functools import cache
from typing import Any, Generic
from uuid import UUID

import msgspec
from eventsourcing.persistence import StoredEvent

from campaign.rules.events import S
from campaign.rules.game import Game
from campaign.rules.position import Position
from campaign.store.database import Database


class Snapshots(Generic[S]):
    def __init__(self, database: Database, campaign: UUID, game: Game[S]) -> None:
        self._recorder, self._campaign = database.snapshots, campaign
        self._state_type: type = type(game.initial)

    def save(self, step: int, position: Position[S]) -> None:
        topic, state = _topic(self._state_type), msgspec.json.encode(position)
        self._recorder.insert_events([StoredEvent(self._campaign, step, topic, state)])

    def load(self, step: int) -> Position[S] | None:
        for found in self._recorder.select_events(self._campaign, gt=step - 1, lte=step):
            if found.topic == _topic(self._state_type):
                position: Position[S] = msgspec.json.decode(
                    found.state, type=_position_of(self._state_type)
                )
                return position
        return None


def _position_of(state_type: type) -> Any:
    return Position[state_type]  # type: ignore[valid-type]


@cache
def _topic(state_type: type) -> str:
    """Names the state's shape, so that a release with another shape replays the events instead."""
    schema = msgspec.json.encode(msgspec.json.schema(_position_of(state_type)))
    return f"position/{hashlib.sha256(schema).hexdigest()[:16]}"
