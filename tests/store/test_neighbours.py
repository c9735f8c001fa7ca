"""Campaigns share every table and number their rows alike, yet none affects another."""

import pytest
from sqlalchemy import select

from campaign.history import sessions
from campaign.history.campaigns import CampaignRenamed, SavePointNamed, SavePointRemoved
from campaign.history.photos import PhotoAdded, PhotoRemoved
from campaign.rules.dice import D6, Rolled
from campaign.store.events.snapshots import Snapshots
from campaign.store.ledger import version_of
from campaign.store.views import amendments, log_blocks, photos, rebuild, story, tree
from campaign.store.views.log import Search
from campaign.store.views.save_points import named_points
from campaign.store.views.tallies import Tallies
from tests.history.darts import ANN, BOB, CY, DARTS, Began, Scored, Seated
from tests.store.written import FIRST_SESSION, Written
from tests.support.clock import Clock


@pytest.fixture(autouse=True)
def _short_spans(monkeypatch):
    monkeypatch.setattr(log_blocks, "BLOCK", 16)
    monkeypatch.setattr(tree, "SNAPSHOT_EVERY", 3)


def play(transaction, number, is_ours=False):
    """Write every kind of row. Others get the same step ids, but other words and another line."""
    written, word = Written(transaction, Clock(), number=number), "Ours" if is_ours else "Theirs"
    day, photo = written.clock().date(), PhotoAdded(FIRST_SESSION, "0" * 64, number, 1)
    written.step(Began(word, word, "won"), Rolled("d6", "D6", D6.faces[:1], word, True))
    first, second, third = written.score(number, 2, 3)
    written.write(SavePointNamed(second, word), sessions.NoteWritten(2, word), photo, photo)
    middle = written.next_session(word)
    for tap in (written.undo, written.undo, written.redo if is_ours else written.undo):
        tap()
    written.step(Seated((ANN, BOB, CY) if is_ours else (ANN,)), secret_to=(word,))
    if is_ours:
        written.correct(second, Scored("bob", 5))
    else:
        written.rewind(third)
    written.next_session()
    written.write(
        sessions.NoteRewritten(2, third + 2, f"{word} again"), SavePointNamed(first, word)
    )
    if is_ours:
        written.write(
            sessions.SessionSplit(FIRST_SESSION, second - 1, day),
            sessions.SessionsMerged(second - 1, middle),
            PhotoRemoved(FIRST_SESSION, third + 3),
            SavePointRemoved(third + 1, word),
        )
    written.write(CampaignRenamed(word), key="last")
    return written


def everything(written):
    ledger, sql = written.open(), written.transaction.sql
    log, steps, figures = ledger.log, ledger.tree, Tallies(sql, written.id, 0, 999)
    entries, known = log.entries(Search()), ledger.sessions.all()
    each_step = [entry.step for entry in entries if entry.step]
    searches = Search(words="theirs", session=2), Search(words="ours"), Search(undone=True)
    return (
        (ledger.name, ledger.latest, version_of(written.transaction, written.id)[1]),
        (ledger.write_at(20), ledger.write_with("last"), named_points(ledger)),
        (entries, log.entries(Search(), 9), list(map(log.entries, searches))),
        (log.chapters(), log.turns("Ours"), log.lines(0, 99), log.versions_of("campaign", 99)),
        [(log.session_bounds(one.id), log.seatings(one.id)) for one in known],
        [(ledger.sessions.get(one.id), ledger.sessions.notes(one.id)) for one in known],
        [(steps.path(step), steps.next_after(step)) for step in each_step],
        (steps.abandoned_tips(9), steps.chapter_openings(), steps.seatings()),
        (steps.secrets_from(0), Snapshots(sql, written.id, DARTS).steps()),
        (figures.throws(), figures.sums(["points"]), figures.weights(), figures.line()),
        (story.told(figures), story.outcomes_in(figures), photos.photos_of(sql, written.id)),
        amendments.leaps(sql, written.id),
    )


def rows_of(written):
    queries = (select(table).where(its) for table, its in rebuild.rows_of(written.id))
    return [sorted(map(repr, written.transaction.sql.execute(query))) for query in queries]


def test_a_campaign_between_two_others_reads_as_it_does_alone_and_leaves_them_be(transaction):
    with transaction.sql.begin_nested() as alone:
        by_itself = play(transaction, 50, is_ours=True)
        expected, stored = everything(by_itself), rows_of(by_itself)[1:]
        alone.rollback()
    neighbours = [play(transaction, number) for number in (40, 60)]
    before = list(map(rows_of, neighbours))
    ours = play(transaction, 50, is_ours=True)
    assert (everything(ours), rows_of(ours)[1:]) == (expected, stored)
    assert list(map(rows_of, neighbours)) == before
