"""Appending and reading events, each with its checksum."""

import zlib
from uuid import UUID

import pytest

from campaign.store.errors import DamagedError
from campaign.store.events import recorder
from campaign.store.events.streams import UNFINISHED, Row, ends, set_end
from tests.store.written import Written


@pytest.fixture
def ten(written):
    """A campaign of ten events."""
    written.score(1, 2, 3)
    return written


def versions(found):
    return [one.originator_version for one in found]


def selected(written, **span):
    return versions(written.transaction.recorder.select_events(written.id, **span))


def test_a_checksum_covers_the_stream_version_topic_and_body(written, transaction):
    [row] = transaction.recorder.rows(written.id, 4, 4)
    assert row.checksum == zlib.crc32(f"{50:032x} 4 darts/seated ".encode() + row.state)
    assert row.is_sound
    assert not any(row._replace(checksum=row.checksum + off).is_sound for off in (-1, 1))


def test_a_row_is_read_however_damaged_it_is():
    stream = UUID(int=50)
    assert Row.read(stream, 3, None, None, "7") == Row(stream, 3, "", b"", -1)
    assert Row.read(stream, 3, b"a\xff\0", b"{}", 7) == Row(stream, 3, "a\ufffd?", b"{}", 7)


@pytest.mark.parametrize(
    ("span", "expected"),
    [
        ({}, range(1, 11)),
        ({"gt": 3, "lte": 7}, [4, 5, 6, 7]),
        ({"gt": 6, "lte": 11}, [7, 8, 9, 10]),
        ({"gt": 2, "lte": 12}, range(3, 11)),
        ({"gt": 8, "lte": 16}, [9, 10]),
        ({"gt": 10, "lte": 11}, []),
        ({"lte": 7, "desc": True, "limit": 3}, [7, 6, 5]),
    ],
)
def test_events_are_selected_after_one_version_and_up_to_another(ten, span, expected):
    assert selected(ten, **span) == list(expected)


@pytest.mark.parametrize(
    ("spans", "expected"),
    [
        ([(1, 1), (2, 3), (4, 4)], [1, 2, 3, 4]),
        ([(1, 1), (3, 3), (6, 7), (9, 9)], [1, 3, 6, 7, 9]),
        ([(5, 6), (3, 4), (4, 5), (7, 7)], [5, 6, 3, 4, 4, 5, 7]),
    ],
)
def test_only_the_spans_that_were_asked_for_are_read(ten, transaction, spans, expected):
    assert versions(transaction.records(ten.id, spans)) == expected


def test_spans_that_follow_each_other_are_read_by_one_query(ten, transaction, monkeypatch):
    asked = []
    monkeypatch.setattr(transaction.recorder, "rows", lambda _, *span: asked.append(span) or [])
    monkeypatch.setattr(transaction.recorder, "version_of", lambda stream: 0)
    transaction.records(ten.id, [(1, 2), (5, 5), (6, 7), (8, 300), (301, 302)])
    assert asked == [(1, 2), (5, 302)]


@pytest.mark.parametrize(("harm", "problem"), [("spoil", "damaged"), ("lose", "missing")])
@pytest.mark.parametrize("version", [1, 6, 10])
def test_a_read_names_the_event_that_is_damaged_or_missing(
    ten, transaction, harm, problem, version
):
    getattr(ten, harm)(version)
    assert (len(selected(ten, lte=version - 1)), transaction.database.suspects) == (
        version - 1,
        set(),
    )
    with pytest.raises(DamagedError, match=f"Event {version} of this campaign is {problem}"):
        selected(ten)
    assert transaction.database.suspects == {ten.id}


@pytest.mark.parametrize("batch", [1, 2, 3, 8, 9])
def test_all_rows_are_read_in_batches_past_any_gap(ten, transaction, monkeypatch, batch):
    monkeypatch.setattr(recorder, "_BATCH", batch)
    monkeypatch.setattr(recorder, "_BATCH_OF", recorder._SPAN.limit(batch))
    ten.lose(4, 5)
    assert versions(transaction.recorder.all_rows(ten.id)) == [1, 2, 3, 6, 7, 8, 9, 10]


def test_a_streams_version_counts_its_lost_events_too(ten, transaction):
    ten.lose(9, 10)
    assert transaction.recorder.version_of(ten.id) == 10
    assert transaction.recorder.versions() == {ten.id: 10}


@pytest.mark.parametrize("noted", [None, 3, 9_000_000_000])
def test_a_damaged_note_of_a_streams_end_gives_way_to_its_sound_last_event(ten, transaction, noted):
    transaction.sql.execute(ends.update().values(version=noted) if noted else ends.delete())
    assert transaction.recorder.version_of(ten.id) == 10


def test_an_event_whose_version_is_damaged_does_not_lengthen_its_stream(ten, transaction):
    ten.spoil(10, originator_version=77)
    assert transaction.recorder.version_of(ten.id) == 10


@pytest.mark.parametrize("checksum", [0, 2**32])
def test_a_note_of_a_later_end_holds_unless_it_has_the_last_events_checksum(ten, checksum):
    set_end(ten.transaction.sql, ten.id, 12, checksum)
    assert ten.transaction.recorder.version_of(ten.id) == 12


def test_each_stream_has_its_own_version_unless_it_is_erased_or_being_imported(transaction, clock):
    low, middle, high, unfinished = (
        Written(transaction, clock, number=n) for n in (40, 50, 60, 70)
    )
    low.score(1, 2)
    high.score(1)
    set_end(transaction.sql, unfinished.id, UNFINISHED, 0)
    set_end(transaction.sql, erased := UUID(int=45), 0, 0)
    assert transaction.recorder.versions() == {low.id: 8, middle.id: 4, high.id: 6}
    streams = middle.id, erased, UUID(int=55)
    assert list(map(transaction.recorder.version_of, streams)) == [4, 0, 0]
    assert versions(transaction.recorder.rows(middle.id, 3, 9)) == [3, 4]
    noted = transaction.sql.execute(ends.select().filter_by(stream=unfinished.id)).one()
    assert noted.version == -1
