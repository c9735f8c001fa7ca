"""Working the read models out again from the events, and listing a campaign that defies it."""

from types import SimpleNamespace

import pytest
from sqlalchemy import select
from sqlalchemy.exc import OperationalError

from campaign.history.campaigns import CampaignRenamed, CampaignShelved, CampaignStarted
from campaign.history.sessions import NoteWritten
from campaign.history.steps import HeadMoved
from campaign.library.events import LIBRARY_STREAM, CardSaved, GameFileSaved, NameMerged
from campaign.store.events import damage
from campaign.store.events.codec import Record
from campaign.store.events.damage import Fault
from campaign.store.events.snapshots import Snapshots
from campaign.store.events.streams import set_end
from campaign.store.views import cards, game_files, people, rebuild, tables
from campaign.store.views.listings import listings
from tests.history.darts import DARTS, PRIZE
from tests.store.written import FIRST_SESSION, Written


def dump(transaction):
    """Return every row of the read models, without the random edition."""
    return {
        table.name: sorted(
            map(repr, transaction.sql.execute(select(*(c for c in table.c if c.name != "edition"))))
        )
        for table in rebuild.derived_tables()
    }


def test_a_rebuild_gives_what_grew_write_by_write(written, transaction, clock, monkeypatch):
    monkeypatch.setattr(rebuild, "_BATCH", 7)
    first, _, third = written.score(1, 2, 3)
    for tap in (written.undo, written.undo, written.redo, written.next_session):
        tap()
    written.correct(first)
    written.rewind(third)
    cards.record(transaction, [CardSaved(DARTS.id, PRIZE.card({"name": "Cup"}))], clock())
    game_files.record(transaction, GameFileSaved("ours", "text", b"packed"), clock())
    people.record(transaction, NameMerged("Annie", "Ann"), clock())
    grown = dump(transaction)
    assert rebuild.rebuild(transaction) == (1, written.version + 3, [])
    assert dump(transaction) == grown


def test_progress_is_reported_for_each_batch_on_from_the_campaigns_before_it(
    written, transaction, clock, monkeypatch
):
    monkeypatch.setattr(rebuild, "_BATCH", 3)
    for _ in range(3):
        written.step()
    Written(transaction, clock, number=60).score(1)
    seen = []
    assert rebuild.rebuild(transaction, lambda *progress: seen.append(progress)) == (2, 13, [])
    assert seen == [(done, 7 + 6) for done in (0, 3, 6, 7, 10, 13)]


@pytest.mark.parametrize(
    ("ends", "sizes"),
    [([1999, 2000, 2001], [2000, 1]), ([1999, 2002, 2003], [2002, 1]), ([2000, 4000], [2000] * 2)],
)
def test_a_batch_ends_with_the_write_that_holds_its_2000th_event(ends, sizes):
    records = [SimpleNamespace(key="" if n in ends else None) for n in range(1, ends[-1] + 1)]
    assert [len(batch) for batch in rebuild.whole_writes(records)] == sizes


def test_only_the_campaigns_that_are_named_are_rebuilt_or_cleared(transaction, clock):
    three = [Written(transaction, clock, number=number) for number in (40, 50, 60)]
    stored = [Snapshots(transaction.sql, one.id, DARTS) for one in three]
    for snapshots, one in zip(stored, three, strict=True):
        snapshots.save(4, one.open().position)
    transaction.sql.execute(tables.campaigns.update().values(name="Wrong"))
    rebuild.rebuild(transaction, only=[three[1].id])
    assert [one.open().name for one in three] == ["Wrong", "Fridays", "Wrong"]
    assert [snapshots.steps() for snapshots in stored] == [{4}, set(), {4}]


def test_an_unreadable_campaign_is_listed_as_its_other_events_say(written, transaction, clock):
    written.write(CampaignRenamed("Mondays"), CampaignShelved("away"))
    clock.wait(hours=1)
    written.score(1)
    written.spoil(3)
    other, problem = Written(transaction, clock, number=60), "Event 3 of this campaign is damaged."
    transaction.sql.execute(tables.campaigns.delete())
    assert rebuild.rebuild(transaction).faults == [Fault("Mondays", problem, stream=written.id)]
    [listed] = listings(transaction, [written.id])
    assert (listed.game, listed.name, listed.shelf, listed.version) == (
        "darts",
        "Mondays",
        "away",
        8,
    )
    assert (listed.where, listed.fault, listed.changed_at) == ("Can't be read", problem, clock())
    assert other.version == 4


def test_a_campaign_whose_first_event_is_lost_keeps_its_listed_name_or_gets_its_id(
    written, transaction
):
    written.lose(1)
    assert [fault.about for fault in rebuild.rebuild(transaction).faults] == ["Fridays"]
    transaction.sql.execute(tables.campaigns.delete())
    [fault] = rebuild.rebuild(transaction).faults
    assert (fault.about, fault.lacks_game) == (f"Campaign {written.id}", False)


@pytest.mark.parametrize(
    ("event", "key", "problem"),
    [
        (NoteWritten(FIRST_SESSION, "Pizza"), None, "Its last write is cut short."),
        (HeadMoved("undo", 99, ""), "", "Its events don't add up to a campaign."),
    ],
)
def test_sound_events_that_make_no_campaign_leave_no_rows(
    written, transaction, clock, event, key, problem
):
    transaction.put([Record(written.id, 5, event, clock(), key)])
    assert [fault.problem for fault in rebuild.rebuild(transaction).faults] == [problem]
    assert [name for name, rows in dump(transaction).items() if rows] == ["campaigns"]


def test_a_missing_game_is_named_rather_than_its_events(written, transaction, clock):
    written.lose(1)
    transaction.put([Record(written.id, 1, CampaignStarted("chess", "Fridays", ""), clock())])
    written.spoil(3)
    [fault] = rebuild.rebuild(transaction).faults
    assert fault.problem.startswith("Its game, “chess”, is not installed.")
    assert fault.lacks_game
    assert damage.noted(transaction) == [fault]


@pytest.mark.parametrize("database_url", [None])
def test_a_last_version_that_is_nonsense_is_listed_as_the_largest(written, transaction):
    set_end(transaction.sql, written.id, 9_000_000_000, 0)
    written.spoil(3)
    rebuild.rebuild(transaction)
    assert [listed.version for listed in listings(transaction)] == [2_147_483_647]


def test_a_failing_database_stops_the_rebuild_and_is_blamed_on_no_campaign(written, transaction):
    def fail(done, total):
        if not done:
            raise OperationalError("", (), OSError())

    with pytest.raises(OperationalError):
        rebuild.rebuild(transaction, fail)


def test_the_library_keeps_every_card_that_can_be_read(transaction, clock):
    saved = [CardSaved(DARTS.id, PRIZE.card({"name": name})) for name in ("Cup", "Jug", "Pot")]
    cards.record(transaction, saved, clock())
    transaction.sql.exec_driver_sql("DELETE FROM questledger_events WHERE originator_version = 2")
    problem = "Event 2 of the library is missing. A card may be missing or out of date."
    faults = [Fault("The card library", problem, stream=LIBRARY_STREAM)]
    assert rebuild.rebuild(transaction, only=[LIBRARY_STREAM]) == (0, 3, faults)
    assert damage.noted(transaction) == faults
    assert [card.name for card in cards.typed_cards(transaction, DARTS.id)] == ["Cup", "Pot"]
