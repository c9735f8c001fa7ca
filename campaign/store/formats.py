"""Makes a database fit this release: new tables, migrations, and read models of today's shape."""

import hashlib
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, Table, inspect, select

from campaign.errors import NewerFormatError
from campaign.store import keys, tables
from campaign.store.database import Database, Transaction
from campaign.store.replay import Progress, derived_tables, quietly, rebuild
from campaign.store.snapshots import topic_of
from campaign.store.streams import events

# What can't be worked out from the events, so that a backup must carry it.
KEPT: tuple[Table, ...] = (keys.keys,)

# Each takes a database of that format to the next. Only events and kept tables ever need one.
MIGRATIONS: dict[int, Callable[[Connection], None]] = {}

_FAILURE = "The database can't be opened"


class _Found(NamedTuple):
    format: int | None
    shape: str | None
    is_whole: bool  # it lacks no table


def bring_up_to_date(
    database: Database, back_up: Callable[[Transaction], object], progress: Progress = quietly
) -> None:
    """All of it or none. `back_up` is called before a migration, with the old data."""
    current = _Found(tables.FORMAT, _shape(database), is_whole=True)
    with database.reading(_FAILURE) as transaction:
        if _found(transaction.sql) == current:
            return  # without the lock, so that a busy or a full database still opens
    with database.writing(_FAILURE) as transaction:
        found = _found(transaction.sql)  # another process may have got here first
        if found.format and found.format < tables.FORMAT:
            back_up(transaction)
        if found != current:
            migrate(transaction.sql)
            _reshape(transaction, progress)


def migrate(sql: Connection) -> None:
    """Brings the events and the kept tables to today's format."""
    for number in range(format_of(sql) or tables.FORMAT, tables.FORMAT):
        MIGRATIONS[number](sql)
    for table in (events, tables.format_table, *KEPT):
        table.create(sql, checkfirst=True)
    sql.execute(tables.format_table.delete())
    sql.execute(tables.format_table.insert().values(number=tables.FORMAT))


def _reshape(transaction: Transaction, progress: Progress) -> None:
    for table in (*derived_tables(), tables.shape_table):
        table.drop(transaction.sql, checkfirst=True)
        table.create(transaction.sql)
    rebuild(transaction, progress)
    transaction.sql.execute(tables.shape_table.insert(), {"digest": _shape(transaction.database)})


def format_of(sql: Connection) -> int | None:
    if not inspect(sql).has_table(tables.format_table.name):
        return None
    found: int | None = sql.scalar(select(tables.format_table.c.number))
    if found and found > tables.FORMAT:
        raise NewerFormatError(
            f"The database has format {found}, and this Questledger reads up to format "
            f"{tables.FORMAT}. Upgrade Questledger to open it."
        )
    return found


def _found(sql: Connection) -> _Found:
    names = set(inspect(sql).get_table_names())
    shape = sql.scalar(select(tables.shape_table)) if tables.shape_table.name in names else None
    needed = {table.name for table in (events, *KEPT, *derived_tables())}
    return _Found(format_of(sql), shape, needed <= names)


def _shape(database: Database) -> str:
    """Changes with the read models' columns and indexes, a game's state, and the event types."""
    states: list[type] = [type(game.initial) for game in database.games.values()]
    parts = [*map(topic_of, states), *database.codec.revisions]
    for table in tables.metadata.tables.values():
        parts += [f"{column} {column.type!r} {column.primary_key}" for column in table.c]
        parts += [f"{index.name} {index.columns.keys()}" for index in table.indexes]
    return hashlib.sha256("\n".join(sorted(parts)).encode()).hexdigest()
