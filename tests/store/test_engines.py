"""Which addresses name a database, and how its connections are set up."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from campaign.errors import StorageError
from campaign.store import engines


@pytest.mark.parametrize(
    "address",
    ["sqlite://", "sqlite:///:memory:", "mysql://club/games", "trino://club/games", "a:secret@"],
)
def test_any_other_address_is_refused_without_being_repeated(address):
    with pytest.raises(StorageError, match=r"its URL must read .* or sqlite:///file\.$"):
        engines.engine_for(address)


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("journal_mode", "wal"),
        ("synchronous", 2),  # FULL
        ("fullfsync", 1),
        ("busy_timeout", 15_000),
        ("journal_size_limit", 16 * 1024 * 1024),
    ],
)
def test_sqlite_is_durable_waits_15_seconds_and_shrinks_its_log(tmp_path, setting, value):
    engine = engines.engine_for(engines.file_url(tmp_path / "new"))
    with engine.connect() as sql:
        assert sql.exec_driver_sql(f"PRAGMA {setting}").scalar() == value
    engine.dispose()


def test_another_programs_sqlite_file_keeps_its_journal_mode(tmp_path):
    with closing(sqlite3.connect(tmp_path / "theirs")) as theirs:
        theirs.execute("CREATE TABLE notes (words TEXT)")
    engine = engines.engine_for(engines.file_url(tmp_path / "theirs"))
    with engine.connect() as sql:
        assert sql.exec_driver_sql("PRAGMA journal_mode").scalar() == "delete"
    engine.dispose()


class Server:
    """Stands in for a connection to PostgreSQL, and keeps what it is sent."""

    dialect = SimpleNamespace(name="postgresql")

    def __init__(self, synchronous_commit="on"):
        self.sent, self._shown = [], (synchronous_commit,)

    def execute(self, statement):
        self.sent.append(statement)
        return SimpleNamespace(fetchone=lambda: self._shown)

    exec_driver_sql = execute

    def commit(self):
        pass


@pytest.mark.parametrize(("was", "is_set"), [("off", True), ("local", False), ("on", False)])
def test_a_database_server_waits_15_seconds_and_commits_durably(was, is_set):
    engines._set_up_postgresql(server := Server(was), None)
    assert "SET lock_timeout = 15000" in server.sent
    assert ("SET synchronous_commit = on" in server.sent) == is_set


def test_on_a_server_only_a_write_takes_the_lock_and_is_ended_after_60_silent_seconds():
    server = Server()
    for write in (True, False):
        engines.begin(server, write=write)
    assert "timeout', '60000', true), pg_advisory_xact_lock(" in server.sent[0]
    assert server.sent[1] == "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
