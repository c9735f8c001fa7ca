"""One campaign's tree of steps, and the position at any of them."""

import hashlib
from collections.abc import Sequence
from functools import cache
from typing import Any, Generic, NamedTuple
from uuid import UUID

import msgspec
from eventsourcing.persistence import StoredEvent
from sqlalchemy import Select, bindparam, select

from campaign.errors import NotFoundError
from campaign.history.steps import ROOT, StepTaken
from campaign.rules.events import PlayEvent, S
from campaign.rules.game import Game
from campaign.rules.position import Position
from campaign.store.database import Transaction
from campaign.store.tables import steps

SNAPSHOT_EVERY = 50


class Step(NamedTuple):
    campaign: UUID
    id: int
    first: int
    parent: int
    depth: int
    live: bool
    kind: str
    seat: str | None
    summary: str
    chapter: str
    turn: str
    chance: bool
    downtime: bool


class Content(NamedTuple):
    """What a step stored."""

    taken: StepTaken
    events: list[PlayEvent[Any]]


class Tree(Generic[S]):
    def __init__(self, transaction: Transaction, campaign: UUID, game: Game[S]) -> None:
        self._transaction, self._campaign, self._game = transaction, campaign, game
        self._state_type: type = type(game.initial)

    def step(self, step_id: int) -> Step:
        found = self._transaction.sql.execute(_STEP, self._at(step_id)).first()
        if found is None:
            raise NotFoundError("This campaign has no such step.")
        return Step(*found)

    def position(self, step_id: int) -> Position[S]:
        """The fold of the path to that step, starting from the nearest snapshot on it."""
        path: list[Step] = []
        base = step_id
        while (position := self._known(base)) is None:
            found = self._transaction.sql.execute(_PATH_TO_SNAPSHOT, self._at(base))
            stretch = [Step(*row) for row in found] or [self.step(base)]
            if position := self._snapshot(stretch[0]):
                path[:0] = stretch[1:]
                break
            path[:0], base = stretch, stretch[0].parent
        for taken, events in self.contents(path):
            position = position.after(taken.move, events)
        if step_id != ROOT:
            self._transaction.positions[self._campaign, step_id] = position
        return position

    def contents(self, path: Sequence[Step]) -> list[Content]:
        contents: list[Content] = []
        spans = [(step.first, step.id) for step in path]
        for record in self._transaction.records(self._campaign, spans):
            if isinstance(record.event, StepTaken):
                contents.append(Content(record.event, []))
            else:
                assert isinstance(record.event, PlayEvent)
                contents[-1].events.append(record.event)
        return contents

    def between(self, origin: int, target: int) -> tuple[list[Step], list[Step]]:
        """The steps left and the steps entered on the way from one to the other, oldest first."""
        left: list[Step] = []
        entered: list[Step] = []
        while origin != target:
            # A parent is always older than its child, so the newer end is never the ancestor.
            if origin > target:
                left.append(self.step(origin))
                origin = left[-1].parent
            else:
                entered.append(self.step(target))
                target = entered[-1].parent
        return left[::-1], entered[::-1]

    def add(self, step: Step, position: Position[S]) -> None:
        self._transaction.sql.execute(steps.insert(), step._asdict())
        self._transaction.positions[self._campaign, step.id] = position
        if step.depth % SNAPSHOT_EVERY == 0:
            topic, state = _snapshot_topic(self._state_type), msgspec.json.encode(position)
            snapshot = StoredEvent(self._campaign, step.id, topic, state)
            self._transaction.database.snapshots.insert_events([snapshot])

    def move_head(self, origin: int, target: int) -> None:
        for live, changed in enumerate(self.between(origin, target)):
            if changed:
                rows = [{**self._at(step.id), "live": bool(live)} for step in changed]
                self._transaction.sql.execute(steps.update().where(_IS_STEP), rows)

    def _at(self, step_id: int) -> dict[str, object]:
        return {"of": self._campaign, "step": step_id}

    def _known(self, step_id: int) -> Position[S] | None:
        if step_id == ROOT:
            return Position(self._game.initial)
        key = self._campaign, step_id
        return self._transaction.positions.get(key) or self._transaction.database.cached(key)

    def _snapshot(self, step: Step) -> Position[S] | None:
        if step.depth % SNAPSHOT_EVERY:
            return None
        snapshots = self._transaction.database.snapshots
        for found in snapshots.select_events(self._campaign, gt=step.id - 1, lte=step.id):
            if found.topic == _snapshot_topic(self._state_type):
                shape = _position_of(self._state_type)
                position: Position[S] = msgspec.json.decode(found.state, type=shape)
                return position
        return None


def _position_of(state_type: type) -> Any:
    return Position[state_type]  # type: ignore[valid-type]


@cache
def _snapshot_topic(state_type: type) -> str:
    """Names the state's shape, so that a release with another shape replays the events instead."""
    schema = msgspec.json.encode(msgspec.json.schema(_position_of(state_type)))
    return f"position/{hashlib.sha256(schema).hexdigest()[:16]}"


def _path_to_snapshot() -> Select[Any]:
    path = select(steps).where(_IS_STEP).cte(recursive=True)
    is_parent = (steps.c.campaign == path.c.campaign) & (steps.c.id == path.c.parent)
    path = path.union_all(select(steps).where(is_parent, path.c.depth % SNAPSHOT_EVERY != 0))
    return select(path).order_by(path.c.depth)


_IS_STEP = (steps.c.campaign == bindparam("of")) & (steps.c.id == bindparam("step"))
_STEP = select(steps).where(_IS_STEP)
_PATH_TO_SNAPSHOT = _path_to_snapshot()
