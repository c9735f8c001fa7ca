"""Taking events back from backups, where the checksums prove that they are the same events."""

from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from campaign.errors import MalformedError
from campaign.history.sessions import NoteWritten
from campaign.library.events import LIBRARY_STREAM, CardLost, NameSeparated
from campaign.store.events import damage, mending
from campaign.store.events.codec import Record
from campaign.store.events.streams import ends, set_end
from campaign.store.files import backup_file
from tests.store.events.test_damage import gaps, reseal
from tests.store.written import FIRST_SESSION


@pytest.fixture(autouse=True)
def _backups_in_memory(monkeypatch):
    """Here a backup is a list of rows, or None if its file can't be read."""

    def opened(rows, database):
        if rows is None:
            raise MalformedError("This backup is damaged.")

        def between(stream, first, last):
            return [row for row in rows if first <= row.originator_version <= last]

        recorder = SimpleNamespace(rows=between)
        return nullcontext(SimpleNamespace(database=database, recorder=recorder))

    monkeypatch.setattr(backup_file, "opened", opened)


def write(written, *writes):
    """Store a note for each letter, and a write for each word. Return a backup of the result."""
    for letters in writes:
        written.write(*(NoteWritten(FIRST_SESSION, letter) for letter in letters))
    return list(written.transaction.recorder.all_rows(written.id))


def abandoned(written, *writes):
    """Return a backup of play that a restore has taken away since."""
    with written.transaction.sql.begin_nested() as restore:
        backup = write(written, *writes)
        restore.rollback()
    return backup


def mend(written, *backups):
    return mending.from_backups(written.transaction, [written.id], backups)


@pytest.mark.parametrize("harm", ["lose", "spoil"])
@pytest.mark.parametrize("versions", [[1], [6], [9], [5, 6, 7], [2, 7, 8, 9]])
def test_damaged_and_missing_events_come_back_as_they_were(written, harm, versions):
    backup = write(written, *"abcde")
    getattr(written, harm)(*versions)
    assert mend(written, backup) == len(versions)
    assert write(written) == backup


def test_an_event_whose_checksum_is_damaged_is_proved_by_its_content(written):
    backup = write(written, "a")
    write(written, "b")
    written.spoil(5, checksum=7)
    assert (mend(written, backup), gaps(written)) == (1, [])


def test_each_backup_gives_what_those_before_it_could_not(written):
    older, newer = write(written, *"ab"), write(written, *"cde")
    written.lose(3, 5, 7, 8)
    assert (mend(written, None, older, newer, newer), gaps(written)) == (4, [])


def test_no_backup_is_opened_once_all_is_mended(written):
    backup = write(written)
    written.lose(3)
    assert mend(written, backup, "never read") == 1


def test_a_copy_that_is_damaged_too_is_not_taken(written):
    backup = write(written, *"ab")
    written.lose(5)
    torn = backup[4]._replace(state=backup[4].state.replace(b'"a"', b'"z"'))
    assert mend(written, [torn, backup[5]]) == 0


def test_a_copy_that_was_damaged_before_it_had_a_checksum_is_not_taken(written, transaction):
    write(written, *"ab")
    reseal(transaction, written.id, 5, state=b"torn")
    assert mend(written, write(written)) == 0


@pytest.mark.parametrize("harm", ["lose", "spoil"])
@pytest.mark.parametrize("theirs", ["ab", "yz"])
def test_nothing_is_taken_from_a_line_that_a_restore_left(written, harm, theirs):
    backup = abandoned(written, *theirs)
    write(written, *"mn")
    getattr(written, harm)(5)
    assert (mend(written, backup), gaps(written)) == (0, [(5, 5)])


@pytest.mark.parametrize(("before", "last"), [("", 7), ("z", 8)])
def test_an_event_that_agrees_proves_the_rest_of_its_write_and_no_more(written, before, last):
    write(written, *before, "abc")
    backup = abandoned(written, "de")
    write(written, "fg")
    written.lose(*range(last - 1, last + 3))
    assert (mend(written, backup), gaps(written)) == (2, [(last + 1, last + 2)])


def test_a_write_that_the_backup_has_only_in_part_is_mended_as_far_as_it_goes(written):
    backup = write(written, "abc")
    written.lose(6, 7)
    assert (mend(written, backup[:-1]), gaps(written)) == (1, [(7, 7)])


@pytest.mark.parametrize("mended", [5, 6])
def test_the_note_of_a_streams_end_keeps_the_last_events_checksum(written, transaction, mended):
    backup = write(written, "ab")
    written.lose(mended)
    if mended == 6:
        set_end(transaction.sql, written.id, 6, 0)  # as a migration notes an end that was lost
    mend(written, backup)
    assert transaction.sql.execute(ends.select()).all() == [(written.id, 6, backup[-1].checksum)]


@pytest.fixture
def library(transaction, clock):
    """Has seven events, and gives a function that reads their types."""
    event = NameSeparated("Ann")
    transaction.put([Record(LIBRARY_STREAM, n, event, clock(), "") for n in range(1, 8)])
    return lambda: [
        type(getattr(one, "event", one)) for one in damage.read(transaction, LIBRARY_STREAM)
    ]


def test_unreadable_events_of_the_library_are_given_up_unless_they_are_newer(
    transaction, library, clock
):
    reseal(transaction, LIBRARY_STREAM, 7, topic="library/card-painted")
    lost = "DELETE FROM questledger_events WHERE originator_version IN (2, 3, 5)"
    transaction.sql.exec_driver_sql(lost)
    assert [gap[:2] for gap in mending.give_up_cards(transaction, clock())] == [(2, 3), (5, 5)]
    kept = NameSeparated
    assert library() == [kept, CardLost, CardLost, kept, CardLost, kept, damage.Unreadable]


@pytest.mark.parametrize(("end", "given_up"), [(10, [(8, 10)]), (11, []), (17, [])])
def test_a_gap_that_is_too_long_to_be_true_is_not_filled(
    transaction, library, clock, monkeypatch, end, given_up
):
    monkeypatch.setattr(mending, "_MOST_LOST", 3)
    set_end(transaction.sql, LIBRARY_STREAM, end, 0)
    assert [gap[:2] for gap in mending.give_up_cards(transaction, clock())] == given_up
