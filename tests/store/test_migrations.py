"""Opening data with other code than wrote it: another format, or changed words."""

import gzip
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from io import BytesIO
from pathlib import Path
from uuid import UUID

import pytest
from sqlalchemy import MetaData, create_engine, select

from campaign.errors import NewerFormatError, StorageError
from campaign.games.night_is_darker import GAME
from campaign.service import Questledger, Search
from campaign.store import migrations, pictures
from campaign.store.events.streams import ends
from campaign.store.files import backup_file
from campaign.store.files.backup_stamps import Stamp
from campaign.store.keys import keys
from campaign.store.migrations import events_of_format_1
from campaign.store.views import tables
from campaign.store.views.tables import campaigns, format_table
from tests.store.written import Written
from tests.support.cups import CUPS, Held
from tests.support.tables import StoredTable

ROOT = Path(__file__).parents[2]
FROZEN = ROOT / "tests/fixtures/format-1"
EXPECTED = json.loads((FROZEN / "expected.json").read_text())
VERSIONS = {UUID(id): one["version"] for id, one in EXPECTED["campaigns"].items()}


def versions(app):
    return {one.id: one.version for one in app.campaigns.listings()}


def in_file(file, statement, *values):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(statement, values).fetchall()


@pytest.fixture
def old(tmp_path):
    """A database of format 1."""
    file = tmp_path / "old/questledger.sqlite"
    file.parent.mkdir()
    file.write_bytes(gzip.decompress((FROZEN / "questledger.sqlite.gz").read_bytes()))
    return file


@pytest.mark.full_size
def test_format_1_gets_checksums_after_a_backup_that_stays_format_1(old, tmp_path, database_url):
    every = "SELECT originator_id, originator_version, topic, state FROM questledger_events"
    events = sorted(in_file(old, every))
    if database_url:
        move_unchanged(old, database_url)
    with Questledger(old.parent, database_url) as app:
        assert (versions(app), app.upkeep.check()) == (VERSIONS, [])
        [before], after = app.upkeep.folder.all(), app.upkeep.back_up("automatic")
        app.play.roll(UUID(EXPECTED["archived"]), {"dice": "d6"})
    for backup, number in ((before, 1), (after, 3)):
        assert in_file(backup.file, "SELECT number FROM questledger_format") == [(number,)]
        assert sorted(in_file(backup.file, every)) == events
    with Questledger(tmp_path / "laptop") as laptop:
        assert laptop.upkeep.restore(before.file).report.faults == []
        assert (versions(laptop), laptop.keys.check(EXPECTED["key"]).seat) == (VERSIONS, "h1")


def move_unchanged(file, url):
    """Makes the tables of format 1 that a backup holds, in PostgreSQL."""
    source = create_engine(f"sqlite:///{file}")
    target = create_engine(url.replace("sql:", "sql+psycopg:"))
    kept = [one.to_metadata(MetaData()) for one in (keys, format_table)]
    with source.connect() as old, target.begin() as new:
        campaigns.create(new)
        for table in (events_of_format_1(), *kept):
            table.create(new)
            new.execute(table.insert(), [row._asdict() for row in old.execute(select(table))])
    source.dispose()
    target.dispose()


@pytest.mark.full_size
def test_a_server_of_format_1_can_store_nothing_after_the_migration(old):
    Questledger(old.parent).close()
    columns = "originator_id, originator_version, topic, state"
    with pytest.raises(sqlite3.IntegrityError):
        in_file(old, f"INSERT INTO questledger_events ({columns}) VALUES (x'01', 1, 'a', x'00')")


@pytest.mark.full_size
def test_damage_from_before_the_migration_is_named_and_mended(old, tmp_path):
    good = old.read_bytes()
    campaign = UUID(EXPECTED["archived"])
    its = "WHERE originator_id = ? AND originator_version = ?"
    in_file(old, f"UPDATE questledger_events SET state = 'torn' {its}", campaign.bytes, 4)
    in_file(old, f"DELETE FROM questledger_events {its}", campaign.bytes, VERSIONS[campaign])
    with Questledger(old.parent) as app:
        [fault] = app.upkeep.faults()
        assert fault.problem.startswith("Event 4 of this campaign is damaged. 1 later event")
        app.upkeep.take_in(BytesIO(good))
        # Nothing is left to show that the backup's last event is the one that was lost.
        [left] = app.upkeep.mend().report.faults
        assert left.problem == f"Event {VERSIONS[campaign]} of this campaign is missing."


@pytest.mark.full_size
def test_every_campaign_of_format_1_is_exported_and_imported(old, tmp_path):
    with Questledger(old.parent) as app, Questledger(tmp_path / "laptop") as laptop:
        for campaign in VERSIONS:
            scene = laptop.archives.restore(app.archives.export(campaign))
            assert scene.state == app.campaigns.scene(campaign).state


def make_format_1(sql):
    sql.exec_driver_sql("ALTER TABLE questledger_events DROP COLUMN checksum")
    for table in ("streams", "pictures", "format"):
        sql.exec_driver_sql(f"DROP TABLE questledger_{table}")


def test_a_migration_adds_checksums_and_notes_each_end_even_a_lost_one(written, transaction, clock):
    sql, other = transaction.sql, Written(transaction, clock, number=60)
    other.lose(4)
    sound = [list(transaction.recorder.all_rows(one.id)) for one in (written, other)]
    make_format_1(sql)
    migrations.migrate(sql)
    assert [list(transaction.recorder.all_rows(one.id)) for one in (written, other)] == sound
    assert sql.execute(ends.select().order_by("stream")).all() == [
        (written.id, 4, sound[0][-1].checksum),
        (other.id, 4, 0),
    ]
    assert (migrations.format_of(sql), pictures.places(sql)) == (3, [])


def test_a_backup_of_format_1_is_migrated_as_it_is_opened(written, transaction, tmp_path):
    sound, file = list(transaction.recorder.all_rows(written.id)), tmp_path / "backup"
    make_format_1(transaction.sql)
    backup_file.write(transaction, file, Stamp(None, 1, 4))
    with backup_file.opened(file, transaction.database) as backup:
        assert list(backup.recorder.all_rows(written.id)) == sound


@pytest.mark.parametrize(("noted", "number"), [(None, 2), (1, 2), (2, 2), (3, 3)])
def test_events_that_have_checksums_are_never_given_new_ones(transaction, noted, number):
    transaction.sql.execute(
        format_table.update().values(number=noted) if noted else format_table.delete()
    )
    assert migrations.format_of(transaction.sql) == number


def test_a_newer_database_is_refused_by_its_format(transaction):
    transaction.sql.execute(format_table.update().values(number=4))
    with pytest.raises(NewerFormatError, match=r"has format 4, .* reads up to format 3"):
        migrations.format_of(transaction.sql)


@pytest.mark.full_size
def test_an_upload_of_format_1_is_dated_by_its_last_event(old, tmp_path, clock):
    [(last,)] = in_file(old, "SELECT state FROM questledger_events ORDER BY id DESC LIMIT 1")
    clock.wait(days=999)
    with Questledger(tmp_path / "laptop", clock=clock) as laptop:
        uploaded = laptop.upkeep.take_in(BytesIO(old.read_bytes()))
    assert uploaded.at == datetime.fromisoformat(json.loads(last)["at"]).replace(microsecond=0)


def test_a_reworded_line_of_a_game_that_is_passed_in_is_brought_up_to_date(tmp_path, monkeypatch):
    with Questledger(tmp_path, games=[CUPS]) as app:
        table = StoredTable(app, CUPS)
        table.do("draw:north", chance="app")
    monkeypatch.setattr(Held, "tell", lambda self, state: f"{self.seat} took a cup.")
    with Questledger(tmp_path, games=[CUPS]) as app:
        assert app.log.entries(table.id, Search())[0].lines[-1].text == "north took a cup."
        assert app.upkeep.verify().faults == []


def test_changed_figures_are_brought_up_to_date_once(tmp_path):
    def counting(value):
        amount = GAME.figures.totals[0].of(value)
        return [replace(GAME, figures=replace(GAME.figures, counts=lambda event, state: [amount]))]

    with Questledger(tmp_path, games=counting(1)) as app:
        StoredTable(app, GAME).do("begin-hunt")
    with Questledger(tmp_path, games=counting(7)) as app, app._database.reading() as transaction:
        counted = "SELECT DISTINCT value FROM tallies WHERE figure = ?"
        values = transaction.sql.exec_driver_sql(counted, (GAME.figures.totals[0].id,)).all()
    assert values == [(7,)]
    Questledger(tmp_path, games=counting(7), progress=lambda *_: pytest.fail("Again")).close()


@pytest.mark.full_size
def test_a_change_to_our_source_is_followed_and_nothing_else_rebuilds(tmp_path):
    """In processes of their own, on a copy of the source."""
    for package in ("campaign", "tests/support"):
        shutil.copytree(ROOT / package, tmp_path / package)
    script = """if True:
        from pathlib import Path
        from campaign.games import GAMES
        from campaign.service import Questledger, Search
        from tests.support.cups import CUPS
        app = Questledger(Path("data"), games=[*GAMES, CUPS], progress=lambda *_: print("Rebuilt"))
        [one] = app.campaigns.listings() or [app.campaigns.start("night-is-darker", "Fridays")]
        print(app.log.entries(one.id, Search())[-1].lines[0].text, app.upkeep.verify().faults)
    """

    def start(seed):
        environment = os.environ | {"PYTHONHASHSEED": str(seed), "PYTHONPATH": str(tmp_path)}
        options = {"cwd": tmp_path, "env": environment, "encoding": "utf-8"}
        return subprocess.check_output([sys.executable, "-X", "utf8", "-c", script], **options)

    start(1)
    assert start(2) == "The campaign “Fridays” began. []\n"
    source = tmp_path / "campaign/history/campaigns.py"
    source.write_bytes(source.read_bytes().replace(b" began{", b" set out{"))
    assert start(3).endswith("Rebuilt\nThe campaign “Fridays” set out. []\n")


@pytest.mark.parametrize(
    "change", ["UPDATE questledger_shape SET digest = 'of last year'", "DROP TABLE notes"]
)
def test_read_models_of_another_shape_are_remade_once_and_with_no_backup(
    stored, sql, reopen, change
):
    log = stored.log
    sql("ALTER TABLE journal DROP COLUMN folded")
    sql(change)
    reopen().close()
    with reopen(progress=lambda done, total: pytest.fail("it was rebuilt twice")) as again:
        assert (stored.log, again.upkeep.folder.all()) == (log, [])


@pytest.fixture
def next_release(monkeypatch):
    """Makes up format 4, in which spectators' keys became hosts'."""

    def upgrade(then=lambda: None):
        def migration(sql):
            sql.exec_driver_sql("UPDATE keys SET role = 'host' WHERE role = 'spectator'")
            then()

        monkeypatch.setattr(tables, "FORMAT", 4)
        monkeypatch.setitem(migrations.MIGRATIONS, 3, migration)

    return upgrade


def test_a_migration_comes_after_a_backup(app, resting, sql, reopen, next_release, tmp_path):
    secret = app.keys.issue("spectator", resting.id).secret
    next_release()
    with reopen() as upgraded:
        assert upgraded.keys.check(secret).role == "host"
        assert upgraded.campaigns.scene(resting.id).state == resting.state
    assert sql("SELECT number FROM questledger_format") == [(4,)]
    [backup] = app.upkeep.folder.all()
    before = backup.file.read_bytes()
    assert (backup.occasion, b"spectator" in before) == ("before-migration", True)

    with type(app)(tmp_path / "laptop") as laptop:
        laptop.upkeep.restore(backup.file)
        assert laptop.keys.check(secret).role == "host"
    assert backup.file.read_bytes() == before


def test_no_backup_or_a_failed_step_means_no_migration(app, resting, sql, reopen, next_release):
    def fail():
        raise OSError(28, "No space left on device")

    app.keys.issue("spectator", resting.id)
    next_release(then=fail)
    with pytest.raises(StorageError, match="the disk is full"):
        reopen()
    next_release()
    app.upkeep.folder.path.rename(app.folder / "elsewhere")
    app.upkeep.folder.path.touch()
    with pytest.raises(StorageError, match="can't be opened"):
        reopen()
    assert sql("SELECT number, role FROM questledger_format, keys") == [(3, "spectator")]
