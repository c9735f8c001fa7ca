"""Comparing what is stored with a fresh replay of the events."""

import re
import sqlite3
from contextlib import closing, nullcontext

import pytest

from campaign.games import GAMES
from campaign.history.correction.drafts import Draft
from campaign.library.events import CardSaved
from campaign.service import Search
from campaign.store.database import Database
from campaign.store.engines import file_url
from campaign.store.events.damage import Fault
from campaign.store.events.snapshots import Snapshots
from campaign.store.events.streams import ends, events, snapshots
from campaign.store.views import cards, tables, tree
from campaign.store.views import verify as verification
from campaign.store.views.rebuild import no_progress
from tests.history.darts import DARTS, PRIZE
from tests.store.written import SETUP, Written


@pytest.mark.full_size
def test_every_games_sample_verifies_and_rebuilds_to_the_same_log(app):
    campaigns = [app.samples.load(game) for game in GAMES if game.sample]
    logs = [app.log.entries(campaign, Search()) for campaign in campaigns]
    assert app.upkeep.verify().faults == []
    assert app.upkeep.rebuild().campaigns == len(campaigns)
    assert [app.log.entries(campaign, Search()) for campaign in campaigns] == logs


@pytest.fixture
def verify(written, transaction, monkeypatch):
    """Checks what the test's own transaction sees, and gives the faults."""
    monkeypatch.setattr(transaction.database, "reading", lambda failure: nullcontext(transaction))
    return lambda: verification.verify(transaction.database, no_progress).faults


def test_each_read_model_that_differs_from_its_events_is_named(written, transaction, clock, verify):
    written.score(*[1] * 50)
    for number in (40, 60):
        Written(transaction, clock, "Sound", number)
    cards.record(transaction, [CardSaved("darts", PRIZE.card({"name": "Cup"}))], clock())
    for change in (
        tables.log_lines.update().filter_by(version=9).values(text="Nothing happened."),
        tables.writes.delete().filter_by(campaign=written.id),
        tables.campaigns.update().filter_by(name="Fridays").values(status="lost"),
        tables.cards.delete(),
        snapshots.delete(),
    ):
        transaction.sql.execute(change)
    differs = "What is stored as its {} doesn't match its events."
    assert verify() == [
        Fault("The card library", differs.format("cards"), mendable=True),
        Fault("Fridays", differs.format("listing, writes, journal and snapshots"), mendable=True),
    ]


def test_a_check_reports_its_progress_from_no_event_to_the_last(app, stored):
    seen, last = [], stored.scene.version
    app.upkeep.verify(lambda done, total: seen.append((done, total)))
    assert (seen[0], seen[-1]) == ((0, last), (last, last))


@pytest.mark.full_size
def test_a_rebuild_mends_the_read_models_and_snapshots_of_a_winding_campaign(app, stored, sql):
    steps = [app.play.roll(stored.id, {"dice": "2d6"}).head for _ in range(55)]
    app.history.rewind(stored.id, steps[40])
    app.corrections.apply(stored.id, Draft().removing(steps[30], "strike"))
    log = stored.log
    sql("UPDATE journal SET text = 'Nothing happened.' WHERE version = 9")
    sql("DELETE FROM writes WHERE version < 20")
    sql("UPDATE campaigns SET status = 'lost'")
    sql("UPDATE questledger_snapshots SET state = :torn", torn=b'{"state":')
    [fault] = app.upkeep.verify().faults
    assert "listing, writes, journal and snapshots" in fault.problem
    assert app.upkeep.rebuild().faults == app.upkeep.verify().faults == []
    assert stored.log == log


def test_a_snapshot_with_another_position_is_a_fault(written, transaction, verify, monkeypatch):
    monkeypatch.setattr(tree, "SNAPSHOT_EVERY", 2)
    [step] = written.score(1)
    transaction.sql.execute(snapshots.delete())
    Snapshots(transaction.sql, written.id, DARTS).save(step, written.tree.position(SETUP))
    assert ["its snapshots" in fault.problem for fault in verify()] == [True]


@pytest.mark.parametrize("database_url", [None])
def test_a_date_that_no_longer_reads_as_one_is_a_fault(transaction, verify):
    transaction.sql.exec_driver_sql("UPDATE sessions SET day = 'Friday'")
    assert ["its sessions" in fault.problem for fault in verify()] == [True]


def test_a_campaign_that_is_listed_without_any_event_is_a_fault(transaction, verify):
    for table in (events, ends):
        transaction.sql.execute(table.delete())
    assert verify() == [Fault("Fridays", "It is listed, but its events are gone.")]


def test_an_unreadable_campaign_is_one_fault_and_leaves_the_others(
    written, transaction, clock, verify
):
    Written(transaction, clock, "Sound", 60)
    written.spoil(3)
    assert verify() == [Fault("Fridays", "Event 3 of this campaign is damaged.", stream=written.id)]


def test_a_damaged_file_is_one_fault_in_sqlites_words_and_nothing_is_replayed(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "ours")) as ours:
        ours.execute("CREATE TABLE notes (words TEXT)")
    file.write_bytes(file.read_bytes()[:4096] + b"\xff" * 4096)
    with closing(Database(file_url(file), {})) as database:
        campaigns, events, [fault] = verification.verify(database, no_progress)
    assert (campaigns, events) == (0, 0)
    assert re.fullmatch(r"The database file: It is damaged \(.*[Pp]age 2.*\)\.", str(fault))
