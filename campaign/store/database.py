"""The `eventsourcing` application on SQLAlchemy, and its transactions."""

import threading
from collections import OrderedDict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeAlias, cast
from uuid import UUID

from eventsourcing.application import Application
from eventsourcing.persistence import Mapper, PersistenceError, StoredEvent
from eventsourcing.utils import Environment, EnvType
from eventsourcing_sqlalchemy.recorders import SQLAlchemyAggregateRecorder
from sqlalchemy import Connection, Engine, event, func, select
from sqlalchemy.exc import SQLAlchemyError

from campaign.errors import NewerFormatError, StorageError
from campaign.rules.game import Game
from campaign.rules.position import Position
from campaign.store import keys, tables
from campaign.store.codec import Codec, Record

_BUSY_SECONDS = 15
_CACHED_POSITIONS = 512

StepKey: TypeAlias = tuple[UUID, int]


class _Streams(Application[UUID]):
    name = "questledger"
    is_snapshotting_enabled = True

    def __init__(self, url: str, codec: Codec) -> None:
        self._codec = codec
        super().__init__({"SQLALCHEMY_URL": url})

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        # Not os.environ, where another program's settings could redirect or encrypt our events.
        settings = {
            "PERSISTENCE_MODULE": "eventsourcing_sqlalchemy",
            "IS_SNAPSHOTTING_ENABLED": "yes",
            "CREATE_TABLE": "no",
        }
        return Environment(name, {**settings, **(env or {})})

    def construct_mapper(self) -> Mapper[UUID]:
        return self._codec


class Database:
    def __init__(self, url: str, games: Mapping[str, Game[Any]]) -> None:
        self.games = games
        self.codec = Codec(games.values())
        with _plainly("The database can't be opened"):
            self.streams = _Streams(url, self.codec)
        assert self.streams.snapshots
        self.recorder = cast(SQLAlchemyAggregateRecorder, self.streams.recorder)
        self.snapshots = cast(SQLAlchemyAggregateRecorder, self.streams.snapshots.recorder)
        self.engine = cast(Engine, self.recorder.datastore.engine)
        self._sqlite = self.engine.dialect.name == "sqlite"
        if self._sqlite:
            event.listen(self.engine, "connect", _make_durable)
            self.engine.dispose()  # so that no pooled connection lacks the settings
        # A step's position never changes, so this is never invalidated.
        self._positions: OrderedDict[StepKey, Position[Any]] = OrderedDict()
        self._positions_lock = threading.Lock()
        try:
            self._create_tables()
        except StorageError:
            self.close()
            raise

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def reading(self) -> Iterator["Transaction"]:
        with self._transaction("The database can't be read", write=False) as transaction:
            yield transaction

    @contextmanager
    def writing(self) -> Iterator["Transaction"]:
        with self._transaction("This was not saved", write=True) as transaction:
            yield transaction

    def cached(self, key: StepKey) -> Position[Any] | None:
        with self._positions_lock:
            if key in self._positions:
                self._positions.move_to_end(key)
            return self._positions.get(key)

    @contextmanager
    def _transaction(self, failure: str, *, write: bool) -> Iterator["Transaction"]:
        with _plainly(failure), self.recorder.transaction(commit=write) as session:
            transaction = Transaction(self, session.connection())
            if self._sqlite:
                # A writer takes the lock before it reads, so that what it checked still holds.
                transaction.sql.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            yield transaction
        # Only after the commit: a step that was rolled back gives its id to the next one.
        with self._positions_lock:
            self._positions.update(transaction.positions)
            while len(self._positions) > _CACHED_POSITIONS:
                self._positions.popitem(last=False)

    def _create_tables(self) -> None:
        with self._transaction("The database can't be opened", write=True) as transaction:
            sql = transaction.sql
            tables.format_table.create(sql, checkfirst=True)
            found = sql.scalar(select(tables.format_table.c.number))
            if found is None:
                sql.execute(tables.format_table.insert().values(number=tables.FORMAT))
            elif found > tables.FORMAT:
                raise NewerFormatError(
                    f"The database has format {found}, and this Questledger reads up to format "
                    f"{tables.FORMAT}. Upgrade Questledger to open it."
                )
            for table in (*self.recorder.tables, *self.snapshots.tables):
                table.create(sql, checkfirst=True)
            tables.metadata.create_all(sql)
            keys.metadata.create_all(sql)


@dataclass
class Transaction:
    database: Database
    sql: Connection
    positions: dict[StepKey, Position[Any]] = field(default_factory=dict)

    def put(self, records: Sequence[Record]) -> None:
        self.database.streams.events.put(records)

    def records(self, stream: UUID, spans: Sequence[tuple[int, int]]) -> list[Record]:
        return [self.database.codec.to_domain_event(one) for one in self.stored(stream, spans)]

    def stored(self, stream: UUID, spans: Sequence[tuple[int, int]]) -> list[StoredEvent]:
        """The events in each span of versions, ends included.

        This is a Core select, because the adapter's ORM reads rows many times slower.
        """
        row = self.database.recorder.tables[0].c
        query = select(row.originator_version, row.topic, row.state)
        query = query.where(row.originator_id == stream).order_by(row.originator_version)
        return [
            StoredEvent(stream, *found)
            for span in _joined(spans)
            for found in self.sql.execute(query.where(row.originator_version.between(*span)))
        ]

    def version_of(self, stream: UUID) -> int:
        row = self.database.recorder.tables[0].c
        query = select(func.max(row.originator_version)).where(row.originator_id == stream)
        return self.sql.scalar(query) or 0


def _joined(spans: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    joined: list[tuple[int, int]] = []
    for first, last in spans:
        if joined and joined[-1][1] + 1 == first:
            first = joined.pop()[0]
        joined.append((first, last))
    return joined


def _make_durable(connection: Any, record: object) -> None:
    connection.isolation_level = None  # we say BEGIN ourselves
    connection.execute(f"PRAGMA busy_timeout={_BUSY_SECONDS * 1000}")
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")


@contextmanager
def _plainly(failure: str) -> Iterator[None]:
    """Turns a driver's error into one line: "This was not saved: database or disk is full."."""
    try:
        yield
    except (PersistenceError, SQLAlchemyError, ImportError) as error:
        cause: BaseException = error
        while cause.__cause__:
            cause = cause.__cause__
        reason = str(cause).partition("\n")[0].rstrip(".")
        raise StorageError(f"{failure}: {reason}.") from error
