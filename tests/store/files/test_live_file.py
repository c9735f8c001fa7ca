"""The SQLite file that is in use: noticing that it is gone, and setting it aside when damaged."""

import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from campaign.errors import RefusedError, StorageError
from campaign.store import engines
from campaign.store.database import Database
from campaign.store.errors import DamagedFileError
from campaign.store.files.disk import table_names
from tests.store.test_database import write


@pytest.fixture
def file(tmp_path):
    return tmp_path / "ours"


@pytest.fixture
def start(file):
    """Opens the file, as another server would."""
    with ExitStack() as servers:
        yield lambda: servers.enter_context(closing(Database(engines.file_url(file), {})))


@pytest.fixture
def running(start):
    write(server := start(), "CREATE TABLE notes (words TEXT)")
    return server


def tables(database):
    with database.reading() as transaction:
        return table_names(transaction.sql.connection.driver_connection)


def empty(file):
    file.write_bytes(b"")


@pytest.mark.parametrize("harm", [Path.unlink, empty])
def test_no_write_goes_into_a_file_that_was_deleted_or_emptied(running, file, harm):
    harm(file)
    with pytest.raises(DamagedFileError, match="This was not saved"):
        write(running)


def test_no_write_goes_into_a_file_that_was_replaced(running, file, tmp_path):
    shutil.copy(file, tmp_path / "copy").replace(file)
    with pytest.raises(StorageError, match="not saved: the database file was replaced"):
        write(running)


def test_an_emptied_file_is_not_taken_for_a_new_one_while_its_log_is_in_use(running, start, file):
    empty(file)
    with running.reading():  # so that the next read needs another connection
        for server in (running, start()):
            with pytest.raises(DamagedFileError, match="can't be opened"):
                tables(server)


def test_a_log_that_nobody_uses_leaves_an_empty_file_open_to_all(start, file):
    file.touch()
    Path(f"{file}-wal").write_bytes(b"left behind")
    first = start()
    assert tables(first) == tables(start()) == set()


def test_a_file_that_is_set_aside_is_kept_and_running_servers_find_it_empty(
    running, start, tmp_path
):
    start().set_aside(aside := tmp_path / "aside")
    assert tables(running) == set()
    with closing(Database(engines.file_url(aside), {})) as kept:
        assert tables(kept) == {"notes"}


@pytest.fixture
def unreadable(running, file):
    """Leaves the running server with no connection, and its file with no header."""
    running.engine.dispose()
    file.write_bytes(b"Dear diary, " * 100)


@pytest.mark.usefixtures("unreadable")
def test_a_file_that_sqlite_cant_empty_stays_while_another_server_has_it(start, file, tmp_path):
    with pytest.raises(RefusedError, match="Stop it, then restore again"):
        start().set_aside(tmp_path / "aside")
    assert (file.exists(), list(tmp_path.glob("aside*"))) == (True, [])


@pytest.mark.usefixtures("unreadable")
def test_a_server_that_is_alone_replaces_such_a_file(running, tmp_path):
    running.set_aside(tmp_path / "aside")
    write(running, "CREATE TABLE fresh (words TEXT)")
    assert (tables(running), (tmp_path / "aside").read_bytes()[:10]) == ({"fresh"}, b"Dear diary")
