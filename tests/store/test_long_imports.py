"""A long import lets other writes pass, and still appears whole or not at all."""

import time
from types import SimpleNamespace

import pytest

from campaign.errors import MalformedError, NotFoundError, StorageError
from campaign.service import Tap
from campaign.service.upkeep import archives
from campaign.store import long_imports
from campaign.store.database import Transaction
from campaign.store.events.streams import UNFINISHED, set_end
from campaign.store.ledger import Ledger
from campaign.store.views.listings import listings
from campaign.store.write_lock import WriteLock
from tests.store.written import Written
from tests.support.images import add_photo, pictures_of


@pytest.fixture
def archive(app, resting):
    """Of a campaign with two photos, which is then deleted, so that the import keeps its id."""
    for colour in ("red", "blue"):
        add_photo(app, resting.id, colour)
    content = app.archives.export(resting.id)
    app.campaigns.shelve(resting.id, "bin")
    app.bin.erase(resting.id)
    return content


@pytest.fixture
def meanwhile(monkeypatch):
    """Makes an import pause after each write. Each function in the list is run in one pause."""
    works, lent = [], WriteLock.lent

    def lend(lock):
        if works:
            with lent(lock):
                works.pop(0)()
        return lent(lock)

    monkeypatch.setattr(archives, "_BATCH", 1)
    monkeypatch.setattr(Transaction, "should_pause", True)
    monkeypatch.setattr(WriteLock, "lent", lend)
    return works


def stored_rows(app):
    with app._database.reading() as transaction:
        tables = ("questledger_events", "journal", "steps", "writes", "questledger_pictures")
        return [
            transaction.sql.exec_driver_sql(f"SELECT count(*) FROM {one}").scalar()
            for one in tables
        ]


def test_nothing_sees_the_campaign_until_it_is_whole(app, resting, archive, meanwhile):
    seen = []

    def look():
        with pytest.raises(NotFoundError):
            app.campaigns.scene(resting.id)
        report = app.upkeep.verify()
        seen.append((app.campaigns.listings(), report.campaigns, report.faults))

    meanwhile += [lambda: None, look]
    scene = app.archives.restore(archive)
    assert seen == [([], 0, [])]
    assert (scene.id, scene.state) == (resting.id, resting.state)
    assert len(pictures_of(app, scene.id)) == 2
    assert app.upkeep.verify().faults == []


def test_a_write_passes_and_is_kept_though_the_import_then_fails(app, archive, meanwhile):
    def fail():
        raise MalformedError("Damaged.")

    meanwhile += [lambda: app.campaigns.start("diablo", "Other", {}), lambda: None, fail]
    with pytest.raises(MalformedError):
        app.archives.restore(archive)
    [other] = app.campaigns.listings()
    assert stored_rows(app)[:2] == [other.version] * 2


def test_a_rebuild_that_comes_between_fails_it_and_leaves_nothing(app, archive, meanwhile):
    before = stored_rows(app)
    meanwhile += [lambda: None, app.upkeep.rebuild]
    with pytest.raises(StorageError, match="came between"):
        app.archives.restore(archive)
    assert stored_rows(app) == before


def test_a_retry_that_overtakes_it_leaves_one_campaign(app, archive, meanwhile):
    tap, retried = Tap(key="once"), []
    meanwhile.append(lambda: retried.append(app.archives.restore(archive, tap).id))
    first = app.archives.restore(archive, tap).id
    assert [first] == retried == [one.id for one in app.campaigns.listings()]


def test_what_a_killed_import_left_is_in_no_backup_and_is_cleared_later(
    app, resting, archive, meanwhile, monkeypatch, tmp_path
):
    def die():
        raise SystemExit

    meanwhile += [lambda: None, die]
    with pytest.raises(SystemExit):
        app.archives.restore(archive)
    assert app.upkeep.rebuild().campaigns == 0
    app.upkeep.back_up_to(tmp_path / "backup.sqlite")
    app.upkeep.restore(tmp_path / "backup.sqlite")
    assert app.campaigns.listings() == []

    monkeypatch.setattr(long_imports, "_DEAD_AFTER", -1)
    assert app.archives.restore(archive).id == resting.id
    assert app.upkeep.verify().faults == []


@pytest.mark.parametrize(
    ("silent", "is_dead"), [(600, False), (601, True), (-600, False), (-601, True)]
)
def test_an_import_counts_as_dead_after_ten_silent_minutes(
    written, transaction, monkeypatch, silent, is_dead
):
    monkeypatch.setattr(long_imports, "time", SimpleNamespace(time=lambda: 1000 + silent))
    set_end(transaction.sql, written.id, UNFINISHED, 1000)
    long_imports.clear(transaction)
    assert (transaction.recorder.rows(written.id, 1, 4) == []) == is_dead


def test_a_failed_import_is_cleared_at_once_and_no_other_is(transaction, clock):
    three = [Written(transaction, clock, number=number).id for number in (40, 50, 60)]
    for campaign in three:
        set_end(transaction.sql, campaign, UNFINISHED, int(time.time()))
    long_imports.clear(transaction, failed=three[1])
    assert [len(transaction.recorder.rows(one, 1, 4)) for one in three] == [4, 0, 4]


def test_a_pause_hides_only_its_own_campaign_and_puts_it_back_as_it_was(
    transaction, clock, monkeypatch
):
    def found():
        started = (Ledger.started_with(transaction, f"start {number}") for number in (40, 50, 60))
        listed = sorted(one.id.int for one in listings(transaction))
        return (
            [one.id.int for one in started if one],
            listed,
            [one.int for one in transaction.recorder.versions()],
        )

    _, importing, _ = (Written(transaction, clock, number=number) for number in (40, 50, 60))
    seen, latest = [], importing.open().latest
    monkeypatch.setattr(Transaction, "should_pause", True)
    monkeypatch.setattr(transaction, "pause", lambda: seen.append(found()))
    long_imports.let_others_write(importing.open(), "start 50")
    assert (seen, found()) == ([([40, 60],) * 3], ([40, 50, 60],) * 3)
    assert importing.open().latest == latest
