"""Transactions: what they see, what they cache, and when a long one lets others in."""

import sqlite3
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from campaign.errors import StorageError
from campaign.store import database as module
from campaign.store import engines
from campaign.store.database import Database
from campaign.store.errors import DamagedFileError


@pytest.fixture
def database(tmp_path):
    """Has one table, of notes."""
    with closing(Database(engines.file_url(tmp_path / "ours"), {})) as opened:
        write(opened, "CREATE TABLE notes (words TEXT)")
        yield opened


def write(database, statement="INSERT INTO notes VALUES ('Pizza')"):
    with database.writing() as transaction:
        transaction.sql.exec_driver_sql(statement)


def count(transaction):
    return transaction.sql.exec_driver_sql("SELECT count(*) FROM notes").scalar()


def is_locked(database):
    with closing(sqlite3.connect(database.file, timeout=0)) as other:
        with suppress(sqlite3.OperationalError):
            return not other.execute("BEGIN IMMEDIATE")
        return True


def test_a_read_sees_one_moment_and_holds_up_no_write(database):
    with database.reading() as transaction:
        assert (count(transaction), is_locked(database)) == (0, False)
        write(database)
        assert count(transaction) == 0


def test_a_write_locks_before_it_reads(database):
    with database.writing():
        assert is_locked(database)


def test_a_write_that_fails_leaves_nothing_stored_or_cached(database):
    with suppress(KeyError), database.writing() as transaction:
        transaction.sql.exec_driver_sql("INSERT INTO notes VALUES ('Pizza')")
        transaction.cache["step"] = "position"
        raise KeyError
    with database.reading() as transaction:
        assert (count(transaction), transaction.cached("step")) == (0, None)


def test_what_a_write_has_cached_is_shared_once_it_has_committed(database):
    with database.writing() as transaction:
        transaction.cache["step"] = "position"
        assert (transaction.cached("step"), database.cached("step")) == ("position", None)
    with database.reading() as transaction:
        assert transaction.cached("step") == "position"


def test_the_cache_holds_the_1024_values_that_were_used_last(database):
    with database.reading() as transaction:
        transaction.cache.update(dict.fromkeys(range(1024), "held"))
    with database.reading() as transaction:
        transaction.cached(0)
        transaction.cache[1024] = "held"
    assert [key for key in range(1025) if database.cached(key) is None] == [1]


def test_a_full_disk_says_so(database):
    with database.writing() as transaction:
        transaction.sql.exec_driver_sql("PRAGMA max_page_count = 1")  # as many as it has now
    with pytest.raises(StorageError, match=r"This was not saved: the disk is full\."):
        write(database, "INSERT INTO notes VALUES (zeroblob(20000))")


def test_a_file_that_is_no_database_is_named_as_such(database):
    database.close()
    database.file.write_text("Dear diary, " * 100)
    with pytest.raises(DamagedFileError, match="the database file is damaged"):
        write(database)


@pytest.fixture
def seconds(monkeypatch):
    """The monotonic clock, which stands still until `now` is set. It keeps what was `slept`."""
    time = SimpleNamespace(now=7, slept=[])
    time.monotonic, time.sleep = lambda: time.now, time.slept.append
    monkeypatch.setattr(module, "time", time)
    return time


@pytest.mark.parametrize(("taken", "is_long"), [(1, False), (2, False), (3, True), (15, True)])
def test_a_write_that_has_taken_over_2_seconds_steps_aside_for_other_processes(
    database, seconds, taken, is_long
):
    with database.writing() as transaction:
        seconds.now += taken
        assert transaction.should_pause == is_long
        transaction.pause()
        assert (seconds.slept, transaction.should_pause) == ([0.1] * is_long, False)


def test_a_pause_commits_the_write_so_far_and_locks_again(database):
    with suppress(KeyError), database.writing() as transaction:
        transaction.sql.exec_driver_sql("INSERT INTO notes VALUES ('Pizza')")
        transaction.pause()
        assert is_locked(database)
        transaction.sql.exec_driver_sql("INSERT INTO notes VALUES ('Curry')")
        raise KeyError
    with database.reading() as transaction:
        assert count(transaction) == 1
