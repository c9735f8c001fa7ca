"""The database, and its transactions."""

import threading
from collections import OrderedDict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from uuid import UUID

from eventsourcing.persistence import StoredEvent
from sqlalchemy import URL, Connection, bindparam, func, select

from campaign.errors import StorageError
from campaign.rules.game import Game
from campaign.store import engines
from campaign.store.codec import Codec, Record
from campaign.store.faults import BUSY, plainly
from campaign.store.streams import Streams, events

_REMEMBERED = 1024

_OF_STREAM = events.c.originator_id == bindparam("stream")
_VERSION = select(func.max(events.c.originator_version)).where(_OF_STREAM)
_SPAN = (
    select(events.c.originator_version, events.c.topic, events.c.state)
    .where(_OF_STREAM, events.c.originator_version.between(bindparam("first"), bindparam("last")))
    .order_by(events.c.originator_version)
)


class Memory:
    """The values that were used last. Nothing is ever invalidated, so a key must say it all."""

    def __init__(self) -> None:
        self._values: OrderedDict[Hashable, Any] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Any:
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
            return self._values.get(key)

    def put(self, key: Hashable, value: object) -> None:
        with self._lock:
            self._values[key] = value
            if len(self._values) > _REMEMBERED:
                self._values.popitem(last=False)

    def take_in(self, other: "Memory") -> None:
        for key, value in other._values.items():
            self.put(key, value)


class Database:
    """Only connects. `formats.bring_up_to_date` makes the tables."""

    def __init__(self, url: str | URL, games: Mapping[str, Game[Any]]) -> None:
        self.games = games
        self.codec = Codec(games.values())
        self.engine = engines.engine_for(url)
        self.streams = Streams(self.engine, self.codec)
        self.memory = Memory()
        is_sqlite = self.engine.dialect.name == "sqlite"
        self.file = Path(str(self.engine.url.database)) if is_sqlite else None
        # Our own writers queue here, because SQLite would make them sleep and try again.
        self._turn = threading.Lock()

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def reading(self, failure: str = "The database can't be read") -> Iterator["Transaction"]:
        """Sees the database as it was at one moment."""
        with plainly(failure), self.engine.connect() as sql:
            engines.begin(sql, write=False)
            transaction = Transaction(self, sql)
            yield transaction
        self.memory.take_in(transaction.memory)

    @contextmanager
    def writing(self, failure: str = "This was not saved") -> Iterator["Transaction"]:
        if not self._turn.acquire(timeout=engines.PATIENCE):
            raise StorageError(f"{failure}: {BUSY}.")
        try:
            with plainly(failure), self.engine.connect() as sql:
                engines.begin(sql, write=True)
                transaction = Transaction(self, sql)
                yield transaction
                # A database server may commit, and be cut off before it can say so.
                with plainly(failure if self.file else "This may not have been saved"):
                    sql.commit()
            # Only after the commit: a step that was rolled back gives its id to the next one.
            self.memory.take_in(transaction.memory)
        finally:
            self._turn.release()


class Transaction:
    def __init__(self, database: Database, sql: Connection) -> None:
        self.database, self.sql = database, sql
        self.memory = Memory()
        self.appended: dict[UUID, int] = {}  # the versions to which it has brought streams

    def recall(self, key: Hashable) -> Any:
        """What this transaction or a finished one put in its memory, or None."""
        found = self.memory.get(key)
        return self.database.memory.get(key) if found is None else found

    def put(self, records: Sequence[Record]) -> None:
        self.database.streams.events.put(records, sql=self.sql)
        self.appended.update((one.originator_id, one.originator_version) for one in records)

    def records(self, stream: UUID, spans: Sequence[tuple[int, int]]) -> list[Record]:
        return [self.database.codec.to_domain_event(one) for one in self.stored(stream, spans)]

    def stored(self, stream: UUID, spans: Sequence[tuple[int, int]]) -> list[StoredEvent]:
        """The events in each span of versions, ends included."""
        return [
            StoredEvent(stream, *found)
            for first, last in _joined(spans)
            for found in self.sql.execute(_SPAN, {"stream": stream, "first": first, "last": last})
        ]

    def version_of(self, stream: UUID) -> int:
        return self.sql.scalar(_VERSION, {"stream": stream}) or 0

    def versions(self) -> dict[UUID, int]:
        """Of every stream."""
        stream = events.c.originator_id
        query = select(stream, func.max(events.c.originator_version)).group_by(stream)
        return dict(self.sql.execute(query.order_by(stream)).tuples().all())


def _joined(spans: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    joined: list[tuple[int, int]] = []
    for first, last in spans:
        if joined and joined[-1][1] + 1 == first:
            first = joined.pop()[0]
        joined.append((first, last))
    return joined
