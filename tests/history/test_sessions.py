from contextlib import nullcontext
from datetime import UTC, date, datetime, timedelta

import msgspec
import pytest

from campaign.history import sessions
from campaign.history.sessions import Session

NOON = datetime(2027, 1, 8, 12, tzinfo=UTC)


def session(ended_at=0, name="", **more):
    return Session(2, 3, name, date(2027, 1, 8), NOON, True, ended_at, None, **more)


@pytest.mark.parametrize(
    ("minutes", "is_live"), [(359, True), (360, False), (361, False), (-359, True), (-360, False)]
)
def test_a_session_is_live_for_six_idle_hours(minutes, is_live):
    assert session().is_live(NOON + timedelta(minutes=minutes)) == is_live


def test_an_ended_session_is_not_live():
    assert not session(ended_at=9).is_live(NOON)


def test_a_sessions_title_has_its_number_and_any_name():
    assert (session().title, session(name="Pizza").title) == ("Session 3", "Session 3: Pizza")


def test_a_table_is_packed_up_only_once_its_session_has_ended():
    found = session(9, packed_at=8), session(9), session(packed_at=8)
    assert [one.is_packed for one in found] == [True, False, False]


@pytest.mark.parametrize(("minutes", "fits"), [(-1, False), (0, True), (2880, True), (2881, False)])
def test_a_stored_length_is_up_to_48_hours(minutes, fits):
    stored = {"type": "session-timed", "session": 2, "minutes": minutes}
    with nullcontext() if fits else pytest.raises(msgspec.ValidationError):
        msgspec.convert(stored, sessions.SessionTimed)


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (sessions.SessionOpened(NOON.date()), "A new session began."),
        (sessions.SessionOpened(NOON.date(), "Curry"), "The session “Curry” began."),
        (sessions.SessionNamed(2, "Curry"), "The session was named “Curry”."),
        (sessions.SessionNamed(2, ""), "The name was removed."),
        (sessions.AttendanceTaken(2, ("Ana", "Tom")), "At the table: Ana and Tom."),
        (sessions.AttendanceTaken(2, ()), "At the table: nobody."),
        (sessions.SessionTimed(2, 95), "The session lasted 95 minutes."),
        (sessions.SessionTimed(2, None), "The session's length is worked out from play again."),
        (sessions.TablePacked(2, 9, "Top shelf"), "The table was packed up: Top shelf"),
        (sessions.TablePacked(2, 9, ""), "The table was packed up."),
        (sessions.NoteRewritten(2, 9, "Curry"), "Note changed to: Curry"),
        (sessions.NoteRewritten(2, 9, ""), "A note was removed."),
    ],
)
def test_a_line_of_log_says_whether_something_was_set_or_cleared(event, line):
    assert event.tell() == line
