"""The database as a whole: emptied, replaced, damaged while in use, or another program's."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import create_engine, inspect

from campaign.errors import StorageError
from campaign.games.night_is_darker import GAME
from tests.support.api import Api
from tests.support.tables import StoredTable

only_sqlite = pytest.mark.parametrize("database_url", [None])


def zero_header(file):
    with Path(file).open("r+b") as database:
        database.write(bytes(512))


def tap(api, table, times):
    """Gives how many taps were answered as saved."""
    body = {"values": {"dice": "d6"}, "expected_version": 0}
    statuses = [api.post(f"{table.url}/rolls", **body)[0] for _ in range(times)]
    assert set(statuses) <= {200, 503}
    return statuses.count(200)


def rolls(app, table):
    return sum(fact.data.get("move", {}).get("kind") == "roll" for fact in app.log.facts(table.id))


@only_sqlite
@pytest.mark.parametrize("harm", [zero_header, lambda file: Path(file).write_bytes(b"")])
def test_a_restore_never_pulls_the_file_from_under_a_server(
    app, stored, run, reopen, harm, new_server
):
    app.upkeep.back_up()
    app.close()
    with new_server(app.folder) as server, closing(Api(server.port)) as api:
        assert api.get(stored.url)[0] == 200
        harm(app.location)
        code, _, complaint = run("restore", "latest")
        assert code == 0 or "Stop it, then restore again" in complaint
        answered = tap(api, stored, 20)
    if run("verify")[0]:
        assert run("restore", "latest")[0] == 0
    with reopen() as restarted:
        assert rolls(restarted, stored) == answered


@only_sqlite
def test_a_server_follows_a_restore_over_a_damaged_page(app, stored, sql, run, reopen, new_server):
    app.upkeep.back_up()
    [(page,)] = sql("SELECT rootpage FROM sqlite_master WHERE name = 'journal_by_session'")
    app.close()
    with new_server(app.folder) as server, closing(Api(server.port)) as api:
        with Path(app.location).open("r+b") as file:
            file.seek(4096 * (page - 1))
            file.write(b"\xff" * 4096)
        assert "damaged-" in run("restore", "latest")[1]
        assert tap(api, stored, 3) == 3
    with reopen() as restarted:
        assert rolls(restarted, stored) == 3


@only_sqlite
def test_no_tap_goes_into_a_file_that_was_deleted_or_replaced(app, stored):
    backup = app.upkeep.back_up()
    Path(app.location).unlink()
    with pytest.raises(StorageError, match="This was not saved"):
        stored.do("begin-hunt")
    Path(app.location).write_bytes(backup.file.read_bytes())
    with pytest.raises(StorageError, match="not saved: the database file was replaced"):
        stored.do("begin-hunt")


@only_sqlite
def test_a_server_can_restore_its_own_damaged_file(app, stored, reopen):
    backup = app.upkeep.back_up()
    app.close()
    zero_header(app.location)
    app.upkeep.restore(backup.file)
    app.play.roll(stored.id, {"dice": "d6"})
    with reopen() as other:
        assert rolls(other, stored) == 1


@only_sqlite
@pytest.mark.parametrize("harm", [Path.unlink, lambda file: file.write_bytes(b"")])
@pytest.mark.repeats
def test_an_emptied_database_with_backups_is_no_fresh_start(app, resting, run, harm):
    app.upkeep.back_up()
    app.close()
    harm(Path(app.location))
    for command in ("verify", "demo", "backup", "list"):
        code, _, complaint = run(command)
        assert (code, "is damaged" in complaint, "restore latest" in complaint) == (1, True, True)
    assert run("restore", "latest", "--campaign", "Fridays")[0] == 1
    assert "Restored 1 campaign" in run("restore", "latest")[1]
    assert app.campaigns.scene(resting.id).state == resting.state


@only_sqlite
def test_moving_the_backups_away_starts_afresh(app, resting, run, tmp_path):
    app.upkeep.back_up()
    app.close()
    Path(app.location).unlink()
    app.upkeep.folder.path.rename(tmp_path / "old")
    assert "No campaigns yet" in run("list")[1]


@pytest.mark.repeats
@only_sqlite
@pytest.mark.parametrize("witness", ["the list of revoked keys", "a later backup"])
def test_a_revoked_key_stays_dead_when_the_database_is_lost(app, resting, run, witness):
    owner, lost = app.keys.issue("owner"), app.keys.issue("spectator", resting.id)
    kept = app.keys.issue("player", resting.id, "h2")
    backup = app.upkeep.back_up()
    app.keys.revoke("owner")
    app.keys.revoke("spectator", resting.id)
    assert app.keys.redeem(kept.code)
    if witness == "a later backup":  # as when an earlier release revoked them
        app.upkeep.back_up()
        (app.upkeep.folder.path / "revoked-keys.txt").unlink(missing_ok=True)
    app.close()
    zero_header(app.location)
    assert run("restore", backup.file)[0] == 0
    assert [app.keys.check(one.secret) for one in (owner, lost, kept)] == [None, None, kept.key]
    assert app.keys.redeem(kept.code) is None


@only_sqlite
def test_a_revoked_key_stays_dead_when_only_the_second_folder_is_left(
    laptop, app, resting, tmp_path
):
    (stick := tmp_path / "stick").mkdir()
    app.upkeep.folder.copy_to(stick)
    lost, backup = app.keys.issue("host", resting.id), app.upkeep.back_up()
    app.keys.revoke("host", resting.id)
    laptop.upkeep.restore(stick / backup.file.name)
    assert laptop.keys.check(lost.secret) is None


def test_another_programs_database_is_refused_and_left_as_it_was(
    laptop, database_url, tmp_path, run
):
    StoredTable(laptop, GAME)
    backup = laptop.upkeep.back_up().file
    (tmp_path / "data").mkdir()
    file = tmp_path / "data/questledger.sqlite"
    engine = create_engine((database_url or f"sqlite:///{file}").replace("sql:", "sql+psycopg:"))
    with engine.begin() as theirs:
        theirs.exec_driver_sql("CREATE TABLE notes (words TEXT)")
        theirs.exec_driver_sql("INSERT INTO notes VALUES ('Buy milk')")
    before = database_url or file.read_bytes()

    for command in (["list"], ["restore", backup]):
        code, _, complaint = run(*command)
        assert (code, "another program's" in complaint) == (1, True)
    with engine.connect() as theirs:
        assert inspect(theirs).get_table_names() == ["notes"]
        assert theirs.exec_driver_sql("SELECT words FROM notes").all() == [("Buy milk",)]
    engine.dispose()
    assert before == (database_url or file.read_bytes())


@only_sqlite
def test_another_programs_database_is_no_backup(app, tmp_path, run):
    with closing(sqlite3.connect(tmp_path / "theirs")) as theirs:
        theirs.execute("CREATE TABLE campaigns (name TEXT)")
    assert "not a Questledger backup" in run("restore", tmp_path / "theirs")[2]
