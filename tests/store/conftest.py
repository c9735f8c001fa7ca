"""`app` and `written` run on SQLite and on PostgreSQL, unless a module sets `database_url`.

`written` is much the quicker, so take `app` only for what the service, a page or a command does.
"""

import os
import shutil
from contextlib import closing, nullcontext
from itertools import count

import pytest
from sqlalchemy import text

from campaign.service import Questledger
from campaign.store import engines, migrations
from campaign.store.database import Database
from tests.history.darts import DARTS
from tests.store.written import Written
from tests.support import postgresql
from web import jobs


@pytest.fixture(scope="session")
def cluster():
    if not postgresql.programs():
        refuse = pytest.fail if os.environ.get("QUESTLEDGER_TEST_POSTGRESQL") else pytest.skip
        refuse("PostgreSQL is not installed (on Debian: apt-get install postgresql)")
    running = postgresql.Cluster()
    yield running
    running.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    if request.param == "postgresql":
        return request.getfixturevalue("cluster").new_database()
    return None


def empty_database(url):
    database = Database(url, {DARTS.id: DARTS})
    with database.writing() as transaction:
        migrations.make_tables(transaction)
    return closing(database)


@pytest.fixture(scope="session")
def shared_sqlite(tmp_path_factory):
    with empty_database(engines.file_url(tmp_path_factory.mktemp("store") / "shared")) as database:
        yield database


@pytest.fixture
def transaction(database_url, shared_sqlite):
    """A write to an empty database. It is rolled back, so that the next test can have the file."""
    own = empty_database(database_url) if database_url else nullcontext(shared_sqlite)
    with own as database, database.writing() as opened:
        yield opened
        opened.sql.rollback()
        database.suspects.clear()


@pytest.fixture
def written(transaction, clock):
    return Written(transaction, clock)


@pytest.fixture
def app(request, tmp_path, clock, database_url):
    folder = tmp_path / "data" if database_url else request.getfixturevalue("data_folder")
    secrets = map(str, count()).__next__
    with Questledger(folder, database_url, clock=clock, new_secret=secrets) as opened:
        yield opened


@pytest.fixture
def laptop(tmp_path, clock, _empty_database):
    """Another device, which has no campaigns yet."""
    (folder := tmp_path / "laptop").mkdir()
    shutil.copy(_empty_database, folder)
    with Questledger(folder, clock=clock) as opened:
        yield opened


@pytest.fixture
def reopen(tmp_path, clock, database_url):
    """Opens the same data again, as another process would."""
    return lambda **options: Questledger(tmp_path / "data", database_url, clock=clock, **options)


@pytest.fixture
def sql(app):
    """Changes or reads the database behind the app's back."""

    def run(statement, **values):
        with app._database.writing() as transaction:
            result = transaction.sql.execute(text(statement), values)
            return result.all() if result.returns_rows else None

    return run


@pytest.fixture
def run(tmp_path, database_url, monkeypatch, command):
    monkeypatch.setenv("QUESTLEDGER_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("QUESTLEDGER_DATABASE_URL", database_url or "")
    return command


@pytest.fixture
def spoil(sql):
    """Changes the first event that holds `old`, as a bad disk might, and gives its version."""

    def change(old, new):
        found = sql("SELECT id, originator_version, state FROM questledger_events ORDER BY id")
        row = next(row for row in found if old in bytes(row.state))
        state = bytes(row.state).replace(old, new, 1)
        sql("UPDATE questledger_events SET state = :state WHERE id = :id", state=state, id=row.id)
        return row.originator_version

    return change


@pytest.fixture(autouse=True)
def _patient_pages(monkeypatch):
    """A page waits for its job, however busy the machine, instead of showing progress."""
    monkeypatch.setattr(jobs, "PATIENCE", 60)
