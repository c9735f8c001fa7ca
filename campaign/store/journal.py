"""Reads the log: a line for each event, gathered into an entry for each step."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from sqlalchemy import Connection, Select, or_, select

from campaign.rules.events import Kind
from campaign.rules.fields import Option
from campaign.store.tables import journal, steps


class Line(NamedTuple):
    version: int
    kind: Kind
    text: str
    working: str
    undone: bool
    pictures: tuple[Option, ...]
    veiled: bool  # there is more to it, which this reader may not see


@dataclass(frozen=True)
class Entry:
    """One step, or one event outside the tree."""

    version: int  # of its first event
    step: int | None
    session: int
    at: datetime
    seat: str | None
    chapter: str
    turn: str
    undone: bool
    lines: list[Line]


@dataclass(frozen=True)
class Search:
    """Which entries to read."""

    session: int | None = None
    after: int = 0
    until: int | None = None  # versions
    story_only: bool = False  # leaves out undone steps, undos and the sessions' bookkeeping


_WITH_STEPS = journal.outerjoin(
    steps, (steps.c.campaign == journal.c.campaign) & (steps.c.id == journal.c.step)
)
_UNDONE = steps.c.live.is_(False).label("undone")
_LINE = select(journal, _UNDONE)
_LEAD = _LINE.add_columns(steps.c.seat, steps.c.chapter, steps.c.turn)


class Journal:
    """The log as one seat may read it."""

    def __init__(self, sql: Connection, campaign: UUID, seat: str | None) -> None:
        self._sql, self._campaign, self._seat = sql, campaign, seat

    def lines(self, after: int, limit: int) -> list[Line]:
        query = self._ours(_LINE).where(journal.c.version > after).order_by(journal.c.version)
        return [self._line(row) for row in self._sql.execute(query.limit(limit))]

    def entries(self, search: Search, limit: int | None = None, skip: int = 0) -> list[Entry]:
        """Newest first."""
        query = self._matching(search).order_by(journal.c.version.desc()).limit(limit).offset(skip)
        leads = self._sql.execute(query).all()
        outcomes = self._outcomes([lead.step for lead in leads if lead.step])
        return [
            Entry(
                lead.version,
                lead.step,
                lead.session,
                lead.at,
                lead.seat,
                lead.chapter or "",
                lead.turn or "",
                lead.undone,
                # A step's own label is told only where nothing came of it yet.
                outcomes[lead.step] or [self._line(lead)],
            )
            for lead in leads
        ]

    def landmarks(self, session: int) -> tuple[int, int, int]:
        """The live steps at a session's start, its last play outside downtime, and its end."""
        live = self._ours(select(steps.c.id)).where(journal.c.leads, steps.c.live).limit(1)
        newest = live.order_by(journal.c.session.desc(), journal.c.version.desc())
        start = self._sql.scalar(newest.where(journal.c.session < session))
        start = start or self._sql.scalar(live.order_by(journal.c.version))
        assert start, "a campaign's first step can't be undone"
        within = newest.where(journal.c.session == session)
        end = self._sql.scalar(within) or start
        return start, self._sql.scalar(within.where(~steps.c.downtime)) or end, end

    def _matching(self, search: Search) -> Select[Any]:
        query = self._ours(_LEAD).where(journal.c.leads, journal.c.version > search.after)
        if search.until is not None:
            query = query.where(journal.c.version <= search.until)
        if search.session is not None:
            query = query.where(journal.c.session == search.session)
        if search.story_only:
            query = query.where(or_(steps.c.live, journal.c.kind == "note"))
        return query

    def _outcomes(self, step_ids: list[int]) -> dict[int | None, list[Line]]:
        outcomes: dict[int | None, list[Line]] = defaultdict(list)
        query = self._ours(_LINE).where(~journal.c.leads)
        for start in range(0, len(step_ids), 500):  # a query takes only so many parameters
            batch = query.where(journal.c.step.in_(step_ids[start : start + 500]))
            for row in sorted(self._sql.execute(batch), key=lambda row: row.version):
                outcomes[row.step].append(self._line(row))
        return outcomes

    def _line(self, row: Any) -> Line:
        ours = self._seat is not None and f",{self._seat}," in (row.secret_to or "")
        text, veiled = row.secret_text if ours else row.text, bool(row.secret_to) and not ours
        shown = row.pictures if row.pictures and not veiled else "[]"
        pictures = msgspec.json.decode(shown, type=tuple[Option, ...])
        return Line(
            row.version, row.kind, text, "" if veiled else row.working, row.undone, pictures, veiled
        )

    def _ours(self, query: Select[Any]) -> Select[Any]:
        return query.select_from(_WITH_STEPS).where(journal.c.campaign == self._campaign)
