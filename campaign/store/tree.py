"""One campaign's tree of steps, and the position at any of them."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple
from uuid import UUID

from sqlalchemy import ColumnElement, Select, bindparam, exists, or_, select

from campaign.errors import NotFoundError
from campaign.history.steps import ROOT, StepTaken
from campaign.rules.events import PlayEvent, S
from campaign.rules.game import Game
from campaign.rules.paths import Path
from campaign.rules.position import Position
from campaign.store.database import Transaction
from campaign.store.snapshots import Snapshots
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
    returns_to: int | None
    family: int
    place: int
    changed: str
    about: str


class Content(NamedTuple):
    """What a step stored."""

    taken: StepTaken
    events: list[PlayEvent[Any]]


class Tree(Generic[S]):
    def __init__(self, transaction: Transaction, campaign: UUID, game: Game[S]) -> None:
        self._transaction, self._campaign, self._game = transaction, campaign, game
        self._snapshots = Snapshots(transaction.database, campaign, game)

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
            stretch = self._read(_PATH_TO_SNAPSHOT, self._at(base)) or [self.step(base)]
            if position := self._snapshots.load(stretch[0].id):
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

    def path(self, step_id: int) -> list[Step]:
        """From the campaign's first step to that one."""
        fork, entered = self.branch_to(step_id)
        return self._live(steps.c.depth <= fork) + entered

    def line_from(self, step_id: int) -> list[Step]:
        """The current line, from that step to the head."""
        query = select(steps).where(self._ours(), steps.c.id >= step_id, steps.c.live.is_(True))
        return self._read(query.order_by(steps.c.id))

    def way_to(self, target: int) -> tuple[list[Step], list[Step]]:
        """The steps left and the steps entered on the way from the head, oldest first."""
        fork, entered = self.branch_to(target)
        return self._live(steps.c.depth > fork), entered

    def next_after(self, step_id: int) -> int | None:
        """The step that follows on the current line, or else the one that was played last."""
        query = select(steps.c.id).where(self._ours(), steps.c.parent == step_id)
        query = query.order_by(steps.c.live.desc(), steps.c.id.desc()).limit(1)
        return self._transaction.sql.scalar(query)

    def abandoned_tips(self, limit: int) -> list[Step]:
        """The last step of each line of play that was left, newest first."""
        child = steps.alias()
        follows = (child.c.campaign == steps.c.campaign) & (child.c.parent == steps.c.id)
        query = select(steps).where(self._ours(), ~steps.c.live, ~exists().where(follows))
        return self._read(query.order_by(steps.c.id.desc()).limit(limit))

    def chapter_openings(self) -> list[Step]:
        """The live steps whose parent is in another chapter."""
        parent = steps.alias()
        is_parent = (parent.c.campaign == steps.c.campaign) & (parent.c.id == steps.c.parent)
        return self._live(exists().where(is_parent, parent.c.chapter != steps.c.chapter))

    def touching(self, path: Path, depth: int, limit: int) -> list[Step]:
        """Live steps down to that depth which changed that part of the state, newest first."""
        wholes = (f"\n{'.'.join(path[:end])}\n" for end in range(1, len(path) + 1))
        marks = (*wholes, f"\n{'.'.join(path)}.")
        touches = or_(*(steps.c.changed.contains(mark, autoescape=True) for mark in marks))
        query = select(steps).where(self._ours(), steps.c.live, steps.c.depth <= depth, touches)
        return self._read(query.order_by(steps.c.depth.desc()).limit(limit))

    def add(self, step: Step, position: Position[S]) -> None:
        self._transaction.sql.execute(steps.insert(), step._asdict())
        self._transaction.positions[self._campaign, step.id] = position
        if step.depth % SNAPSHOT_EVERY == 0:
            self._snapshots.save(step.id, position)

    def move_head(self, target: int) -> None:
        fork, entered = self.branch_to(target)
        sql, update = self._transaction.sql, steps.update()
        sql.execute(update.where(self._ours(), steps.c.live, steps.c.depth > fork), {"live": False})
        if entered:
            rows = [{**self._at(step.id), "live": True} for step in entered]
            sql.execute(update.where(_IS_STEP), rows)

    def branch_to(self, target: int) -> tuple[int, list[Step]]:
        """The depth at which the way to a step leaves the current line, and the steps after."""
        if target == ROOT:
            return 0, []
        path = self._read(_PATH_TO_THE_LINE, self._at(target)) or [self.step(target)]
        return (path[0].depth, path[1:]) if path[0].live else (0, path)

    def _live(self, *where: ColumnElement[bool]) -> list[Step]:
        query = select(steps).where(self._ours(), steps.c.live, *where)
        return self._read(query.order_by(steps.c.depth))

    def _read(self, query: Select[Any], parameters: dict[str, object] | None = None) -> list[Step]:
        return [Step(*row) for row in self._transaction.sql.execute(query, parameters)]

    def _ours(self) -> ColumnElement[bool]:
        return steps.c.campaign == self._campaign

    def _at(self, step_id: int) -> dict[str, object]:
        return {"of": self._campaign, "step": step_id}

    def _known(self, step_id: int) -> Position[S] | None:
        if step_id == ROOT:
            return Position(self._game.initial)
        key = self._campaign, step_id
        return self._transaction.positions.get(key) or self._transaction.database.cached(key)


def _path_up_to(arrived: Callable[[Any], ColumnElement[bool]]) -> Select[Any]:
    """A step and its ancestors, as far as the first that has `arrived`, oldest first."""
    path = select(steps).where(_IS_STEP).cte(recursive=True)
    is_parent = (steps.c.campaign == path.c.campaign) & (steps.c.id == path.c.parent)
    path = path.union_all(select(steps).where(is_parent, ~arrived(path.c)))
    return select(path).order_by(path.c.depth)


_IS_STEP = (steps.c.campaign == bindparam("of")) & (steps.c.id == bindparam("step"))
_STEP = select(steps).where(_IS_STEP)
_PATH_TO_SNAPSHOT = _path_up_to(lambda step: step.depth % SNAPSHOT_EVERY == 0)
_PATH_TO_THE_LINE = _path_up_to(lambda step: step.live)
