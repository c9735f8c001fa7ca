"""A backup is a small SQLite database, whichever database it was taken from.

It holds the events, the kept tables and the list of campaigns. The rest is worked out again.
"""

import hashlib
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkstemp
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import Column, Connection, MetaData, Table, create_engine, inspect, select
from sqlalchemy.exc import SQLAlchemyError

from campaign.errors import MalformedError, NotFoundError, RefusedError
from campaign.store import engines, formats, tables
from campaign.store.database import Database, Transaction
from campaign.store.faults import DamagedFileError, plainly
from campaign.store.keys import keys
from campaign.store.replay import Progress, Report, rebuild
from campaign.store.streams import events
from campaign.store.verification import integrity

PARTIAL = ".partial"

_BATCH = 2000  # rows
_SQLITE_HEADER = b"SQLite format 3\x00"


class Saved(NamedTuple):
    """A campaign in a backup."""

    id: UUID
    name: str
    where: str
    version: int


def write(source: Transaction, file: Path) -> None:
    """What the transaction sees. The file appears whole, or not at all."""
    present = set(inspect(source.sql).get_table_names())
    with whole_or_nothing(file) as partial:
        engine = create_engine(engines.file_url(partial))
        try:
            with engine.begin() as sql:
                sql.exec_driver_sql("PRAGMA journal_mode=OFF")  # a half-made file is thrown away
                events.create(sql)
                _copy(events, source.sql, sql)
                for table in (tables.format_table, tables.campaigns, *formats.KEPT):
                    if table.name in present:
                        as_stored = _as_stored(source.sql, table.name)
                        as_stored.create(sql)
                        _copy(as_stored, source.sql, sql)
        finally:
            engine.dispose()


@contextmanager
def whole_or_nothing(file: Path) -> Iterator[Path]:
    """Gives a file that only its owner can read, which takes that name once it is on the disk."""
    handle, name = mkstemp(PARTIAL, f".{file.name}.", file.parent)
    os.close(handle)
    partial = Path(name)
    try:
        yield partial
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
    with suppress(OSError):  # not every system can flush a folder
        handle = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


@contextmanager
def opened(file: Path, like: Database) -> Iterator[Transaction]:
    """A checked copy, in today's format. The file itself is only read."""
    if not file.is_file():
        raise NotFoundError(f"There is no backup at {file}.")
    if like.file and like.file.exists() and file.samefile(like.file):
        raise RefusedError("That is the database itself, not a backup of it.")
    failure = "The backup can't be read"
    not_one = MalformedError("This is not a Questledger backup. For an archive, use Import.")
    with plainly(failure), TemporaryDirectory(prefix="questledger-") as folder:
        with file.open("rb") as start:
            if start.read(len(_SQLITE_HEADER)) != _SQLITE_HEADER:
                raise not_one
        shutil.copyfile(file, Path(folder, "backup"))
        _copy_log(file, Path(folder, "backup"))
        with closing(Database(engines.file_url(Path(folder, "backup")), like.games)) as copy:
            damaged = MalformedError("This backup is damaged or cut short. Try an earlier one.")
            try:
                with copy.writing(failure) as transaction:
                    if integrity(transaction):
                        raise damaged
                    if not formats.format_of(transaction.sql):
                        raise not_one
                    formats.migrate(transaction.sql)
            except DamagedFileError as error:
                raise damaged from error
            with copy.reading(failure) as transaction:
                yield transaction


def campaigns_in(backup: Transaction) -> list[Saved]:
    listed = select(*(tables.campaigns.c[name] for name in Saved._fields))
    rows = backup.sql.execute(listed.order_by(tables.campaigns.c.changed_at.desc()))
    return [Saved(*row) for row in rows]


def replace_all(target: Transaction, backup: Transaction, progress: Progress) -> Report:
    """Campaigns that are there already keep today's keys, so that a revoked one stays revoked."""
    known: set[UUID | None] = {*target.versions()}
    if known:
        known.add(None)  # the owner's
    held = set(target.sql.scalars(select(keys.c.hash)))
    for key in backup.sql.execute(select(keys)):
        if key.campaign not in known and key.hash not in held:
            target.sql.execute(keys.insert(), key._asdict())
    target.sql.execute(events.delete())
    _copy(events, backup.sql, target.sql)
    return rebuild(target, progress)


def mark(sql: Connection) -> str:
    """Differs whenever a backup would. Empty while there is nothing to back up."""
    last = sql.execute(select(*_own_columns(events)).order_by(events.c.id.desc()).limit(1)).all()
    kept = sorted(repr(row) for table in formats.KEPT for row in sql.execute(select(table)))
    return hashlib.sha256(repr((tuple(last[0]), kept)).encode()).hexdigest() if last else ""


def mark_of(file: Path) -> str | None:
    """None if the backup can't be read as it is."""
    with (
        suppress(sqlite3.Error, SQLAlchemyError),
        closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as read_only,
        create_engine("sqlite://", creator=lambda: read_only).connect() as sql,
    ):
        return mark(sql)
    return None


def set_aside(database: Database, to: Path) -> None:
    """Keeps a damaged SQLite file under another name, and leaves an empty one in its place."""
    assert database.file
    database.close()
    with whole_or_nothing(to) as partial:
        shutil.copyfile(database.file, partial)
    _copy_log(database.file, to)
    try:
        # Through SQLite where it still can, so that a running server follows the change.
        with (
            closing(sqlite3.connect(":memory:")) as empty,
            closing(sqlite3.connect(database.file, engines.PATIENCE)) as damaged,
        ):
            empty.backup(damaged)
    except sqlite3.DatabaseError:
        for suffix in ("-wal", "-shm", ""):
            Path(f"{database.file}{suffix}").unlink(missing_ok=True)


def _copy_log(file: Path, to: Path) -> None:
    """A database that was not closed has its newest writes in the log beside it."""
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{file}-wal", f"{to}-wal")


def _as_stored(sql: Connection, name: str) -> Table:
    """Not as the code has it: before a migration, the two differ."""
    found = Table(name, MetaData(), autoload_with=sql, resolve_fks=False)
    columns = (
        Column(one.name, one.type.as_generic(), primary_key=one.primary_key) for one in found.c
    )
    return Table(name, MetaData(), *columns)


def _own_columns(table: Table) -> list[Column[object]]:
    """Each database numbers the events for itself, in the order in which they come."""
    return [column for column in table.c if column is not events.c.id]


def _copy(table: Table, source: Connection, target: Connection) -> None:
    query = select(*_own_columns(table)).order_by(*table.primary_key)
    for rows in source.execute(query.execution_options(yield_per=_BATCH)).partitions():
        target.execute(table.insert(), [row._asdict() for row in rows])
