"""What can go wrong around the SQLite file, done for real."""

import os
import random
import resource
import signal
import sqlite3
import threading
from collections import Counter
from contextlib import closing, contextmanager
from http.client import HTTPException
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from sqlalchemy import event

from campaign.errors import StorageError
from campaign.games.night_is_darker import GAME
from campaign.service import Questledger
from campaign.store import engines
from tests.support.api import Api
from tests.support.tables import StoredTable

KILLS = int(os.environ.get("QUESTLEDGER_TEST_KILLS", "3"))


@pytest.fixture
def database_url():
    return None


class Roller:
    """Rolls without pause until the server dies, and starts again with the unanswered roll."""

    def __init__(self, campaign, name):
        self.campaign, self._reasons = campaign, (f"{name} {n}" for n in count())
        self.unanswered, self.answered, self.refusals = next(self._reasons), [], []

    def roll(self, api):
        values = {"dice": "3d6+1", "reason": self.unanswered}
        path = f"/campaigns/{self.campaign}/rolls"
        status, answer = api.post(path, self.unanswered, values=values, expected_version=0)
        if status == 200:
            self.answered.append(self.unanswered)
        else:
            self.refusals.append(answer)
        self.unanswered = next(self._reasons)

    def roll_on(self, port, going):
        with closing(Api(port)) as api:
            try:
                while True:
                    self.roll(api)
                    going.set()
            except (OSError, HTTPException):
                going.set()


def reasons(app, campaign):
    moves = (fact.data.get("move", {}) for fact in app.log.facts(campaign, limit=10**6))
    return Counter(move["values"]["reason"] for move in moves if move.get("kind") == "roll")


def test_kill_9_loses_no_answered_step_and_doubles_none(app, reopen, doomed_server):
    campaigns = [StoredTable(app, GAME).id for _ in range(2)]
    rollers = [Roller(campaigns[n % 2], f"roller {n}") for n in range(4)]
    app.close()  # so that each server finds the files as the last kill left them
    rng, stored_unanswered = random.Random(11), 0
    for _ in range(KILLS):
        with doomed_server(app.folder) as port:
            going = threading.Event()
            threads = [threading.Thread(target=one.roll_on, args=(port, going)) for one in rollers]
            for thread in threads:
                thread.start()
            going.wait()
            threading.Event().wait(rng.uniform(0.01, 0.12))
        for thread in threads:
            thread.join()
        stored_unanswered += sum(_is_stored(app.location, one.unanswered) for one in rollers)
    with doomed_server(app.folder) as port, closing(Api(port)) as api:
        for roller in rollers:
            roller.roll(api)

    answered = Counter(reason for roller in rollers for reason in roller.answered)
    print(f"{KILLS} kills, {answered.total()} steps, {stored_unanswered} stored but unanswered")
    with reopen() as survivor:
        assert [roller.refusals for roller in rollers] == [[]] * 4
        assert sum((reasons(survivor, one) for one in campaigns), Counter()) == answered
        assert answered.total() > KILLS
        assert survivor.upkeep.verify().faults == []  # no step is half stored


def _is_stored(file, key):
    # Read-only, so that this doesn't recover the log in the server's place.
    with closing(sqlite3.connect(f"file:{file}?mode=ro", uri=True)) as database:
        return database.execute("SELECT count(*) FROM writes WHERE key = ?", [key]).fetchone()[0]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_a_server_outlasts_a_full_disk_and_backs_up_when_it_is_stopped(app, stored, new_server):
    roller = Roller(stored.id, "Ana")
    app.close()
    with new_server(app.folder) as server, closing(Api(server.port)) as api:
        _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (400_000, most))
        for _ in range(30):
            roller.roll(api)
        assert {(one["status"], one["detail"]) for one in roller.refusals} == {
            (503, "This was not saved: the disk failed. Check that it is plugged in and not full.")
        }
        assert api.send("GET", stored.url)[0] == 200
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, most))
        roller.roll(api)
        server.process.send_signal(signal.SIGTERM)
        server.process.communicate(timeout=30)
        assert server.process.returncode == 0
    assert roller.answered[-1] == "Ana 30"
    assert reasons(app, stored.id) == Counter(roller.answered)
    assert (app.upkeep.folder.latest().occasion, app.upkeep.unsaved()) == ("automatic", "")


@contextmanager
def read_only(folder):
    for path in (*folder.iterdir(), folder):
        path.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or 65534)  # root may write anywhere
    try:
        yield
    finally:
        os.seteuid(user)
        for path in (folder, *folder.iterdir()):
            path.chmod(0o755)


def test_a_full_disk_stores_nothing_and_play_goes_on_once_there_is_room(app, stored):
    def no_room(connection, record):
        connection.execute("PRAGMA max_page_count = 1")  # as many as it has now

    engine = app._database.engine
    event.listen(engine, "connect", no_room)
    engine.dispose()
    with pytest.raises(StorageError, match=r"This was not saved: the disk is full\."):
        app.sessions.note(stored.id, 2, {"text": "x" * 20_000})

    event.remove(engine, "connect", no_room)
    engine.dispose()
    assert app.play.act(stored.id, "begin-hunt").previous_version == stored.scene.version


def test_a_read_only_folder_is_named_as_such():
    with TemporaryDirectory() as name:
        with Questledger(Path(name)) as app:
            table = StoredTable(app, GAME)
        with read_only(Path(name)), pytest.raises(StorageError, match="the folder is read-only"):
            Questledger(Path(name))
        with Questledger(Path(name)) as app:
            assert app.campaigns.scene(table.id).version == table.scene.version


def test_a_locked_database_can_be_read_and_takes_the_tap_later(app, stored, reopen, monkeypatch):
    monkeypatch.setattr(engines, "LOCK_TIMEOUT", 0.05)
    with closing(sqlite3.connect(app.location, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with reopen() as opened:
            assert opened.campaigns.scene(stored.id).name == "Fridays"
            with pytest.raises(StorageError, match="not saved: the database is locked"):
                opened.play.act(stored.id, "begin-hunt")
            other.execute("ROLLBACK")
            assert opened.play.act(stored.id, "begin-hunt").previous_version == stored.scene.version


@pytest.mark.parametrize("part", ["header", "journal_by_session", "questledger_events"])
@pytest.mark.repeats
def test_a_damaged_file_is_reported_and_kept_and_a_backup_replaces_it(app, resting, sql, run, part):
    app.upkeep.back_up()
    pages = dict(sql("SELECT name, rootpage FROM sqlite_master"))
    app.close()
    with Path(app.location).open("r+b") as file:
        file.seek(4096 * (pages.get(part, 1) - 1))
        file.write(b"\xff" * 4096)
    damaged = Path(app.location).read_bytes()

    code, said, complaint = run("verify")
    assert (code, "damaged" in said + complaint, "questledger restore" in complaint) == (
        1,
        True,
        True,
    )
    code, said, _ = run("restore", "latest")
    assert code == 0
    assert Path(said.splitlines()[1].partition("kept in ")[2]).read_bytes() == damaged
    assert run("verify")[0] == 0
    assert app.campaigns.scene(resting.id).state == resting.state
