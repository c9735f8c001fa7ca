"""The `eventsourcing` application: its streams of events, and its snapshots."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from eventsourcing.application import Application
from eventsourcing.persistence import EventStore, Mapper, StoredEvent
from eventsourcing.utils import Environment, EnvType
from eventsourcing_sqlalchemy.datastore import SQLAlchemyDatastore
from eventsourcing_sqlalchemy.recorders import (
    SQLAlchemyAggregateRecorder,
    SQLAlchemyApplicationRecorder,
)
from sqlalchemy import Connection, Engine, Table
from sqlalchemy.orm import sessionmaker

from campaign.store.codec import Codec

_EVENTS, _SNAPSHOTS = "questledger_events", "questledger_snapshots"


def _snapshot_recorder(datastore: SQLAlchemyDatastore) -> SQLAlchemyAggregateRecorder:
    return SQLAlchemyAggregateRecorder(datastore, events_table_name=_SNAPSHOTS, for_snapshots=True)


class _Recorder(SQLAlchemyApplicationRecorder):
    """Appends in the caller's transaction, and without the ORM, which is many times slower."""

    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> None:
        insert(kwargs["sql"], events, stored_events)


events = _Recorder(SQLAlchemyDatastore(), events_table_name=_EVENTS).tables[0]
snapshots = _snapshot_recorder(SQLAlchemyDatastore()).tables[0]

_INSERTS = {table: table.insert() for table in (events, snapshots)}


def insert(sql: Connection, table: Table, stored: Sequence[StoredEvent]) -> None:
    sql.execute(_INSERTS[table], [vars(one) for one in stored])


class Streams(Application[UUID]):
    name = "questledger"
    is_snapshotting_enabled = True

    def __init__(self, engine: Engine, codec: Codec) -> None:
        self._codec = codec
        self._datastore = SQLAlchemyDatastore(session_maker=sessionmaker(engine))
        super().__init__()

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        # Not os.environ, where another program's settings could redirect or encrypt our events.
        return Environment(name, {"IS_SNAPSHOTTING_ENABLED": "yes"})

    def construct_mapper(self) -> Mapper[UUID]:
        return self._codec

    def construct_recorder(self) -> _Recorder:
        return _Recorder(self._datastore, events_table_name=_EVENTS)

    def construct_snapshot_store(self) -> EventStore[UUID]:
        return EventStore(self.mapper, _snapshot_recorder(self._datastore))
