"""The one line in which a driver's or a disk's error is told."""

import errno
import sqlite3

import pytest
from sqlalchemy.exc import DatabaseError, DataError, IntegrityError, OperationalError

from campaign.errors import MalformedError, StorageError
from campaign.store import errors
from campaign.store.errors import DamagedFileError


def failure(words="", kind=sqlite3.OperationalError, **codes):
    vars(cause := kind(words)).update(codes)
    return OperationalError("SELECT", (), cause)


def told(error):
    with pytest.raises(StorageError) as raised, errors.storage_errors("Not saved"):
        raise error
    return raised.value


@pytest.mark.parametrize(
    ("error", "reason"),
    [
        (failure(sqlite_errorcode=sqlite3.SQLITE_FULL), "the disk is full"),
        (failure(sqlite_errorcode=sqlite3.SQLITE_IOERR_FSYNC), "the disk failed"),
        (failure(sqlite_errorcode=sqlite3.SQLITE_READONLY), "the folder is read-only"),
        (failure(sqlite_errorcode=sqlite3.SQLITE_BUSY_SNAPSHOT), "the database is locked"),
        (failure(sqlstate="53100"), "the disk is full"),
        (failure(sqlstate="55P03"), "the database is locked"),
        (OSError(errno.ENOSPC, "No space"), "the disk is full"),
        (OSError(errno.EACCES, "Denied"), "the folder is read-only"),
        (OSError(errno.EIO, "Input/output error"), "Input/output error"),
        (failure("The server closed.\nIt may have crashed."), "The server closed."),
        (failure("no such host", kind=ValueError), "no such host"),
    ],
)
def test_a_failure_is_told_with_its_reason(error, reason):
    found = told(error)
    assert type(found) is StorageError
    assert str(found).startswith(f"Not saved: {reason}")


@pytest.mark.parametrize("code", [sqlite3.SQLITE_CORRUPT_INDEX, sqlite3.SQLITE_NOTADB])
def test_a_damaged_file_needs_a_restore(code):
    found = told(failure(sqlite_errorcode=code))
    assert found.problem == "Not saved: the database file is damaged."
    assert str(found).startswith(f"{found.problem} “questledger restore latest”")


def test_a_damaged_table_may_need_only_a_rebuild():
    found = told(failure("no such column: day"))
    assert found.problem == "Not saved: a table is damaged (no such column: day)."
    assert str(found).startswith(f"{found.problem} Try “questledger rebuild” first.")


def test_a_value_that_the_database_cant_hold_is_the_senders_mistake():
    with pytest.raises(MalformedError, match="can't be used"), errors.storage_errors("Not saved"):
        raise DataError("INSERT", (), ValueError())


@pytest.mark.parametrize("error", [ValueError, TypeError])
def test_a_stored_value_that_cant_be_copied_is_damage(error):
    with pytest.raises(DamagedFileError, match="can't be read"), errors.expecting_damage("No copy"):
        raise error


def test_a_broken_constraint_is_no_failure_of_the_database():
    found = (kind("", (), OSError()) for kind in (OperationalError, DatabaseError, IntegrityError))
    assert list(map(errors.is_database_failure, found)) == [True, True, False]
