"""Sessions and notes as they are stored."""

from datetime import date

import pytest
from msgspec.structs import replace

from campaign.errors import NotFoundError
from campaign.history import sessions as events
from campaign.history.sessions import Note, NoteWritten, Session, SessionsMerged, SessionSplit
from campaign.history.steps import StepTaken
from campaign.rules.position import Move
from campaign.store.views.log import Search
from tests.history.darts import Scored
from tests.store.written import FIRST_SESSION, ids

DAY = date(2027, 3, 4)


@pytest.fixture
def four(written):
    """The ids of four sessions on four days. Each has a step, a note, a step and a note."""
    found = []
    for day in "ABCD":
        found.append(written.next_session() if found else FIRST_SESSION)
        for part in "12":
            written.write(
                StepTaken(
                    written.open().latest.head, 0, Move("action", ""), found[-1], written.clock()
                ),
                NoteWritten(found[-1], day + part),
            )
    return found


def notes(written):
    sessions = written.sessions
    return [" ".join(note.text for note in sessions.notes(one.id)) for one in sessions.all()]


def numbers(written):
    return [(session.id, session.number) for session in written.sessions.all()]


def logged(written, session):
    return [entry.version for entry in written.log.entries(Search(session))][::-1]


def second_step(session):
    """Return the place of the second step in one of the `four`, other than the first of them."""
    return session + 3


def test_a_new_session_has_the_next_number_and_no_play(written, clock):
    opened = written.next_session("Curry night")
    assert written.sessions.last() == Session(
        opened, 2, "Curry night", clock().date(), clock(), False, 0, None, None, 0, ""
    )


def test_sessions_are_numbered_from_1_to_the_last(written, four):
    assert ids(map(written.sessions.numbered, (1, 2, 3, 4))) == four
    for number in (-1, 0, 5, 6):
        with pytest.raises(NotFoundError, match="the last is 4"):
            written.sessions.numbered(number)


def test_a_session_is_found_by_its_id_alone(written, four):
    sessions = written.sessions
    assert sessions.last().id == four[-1]
    assert ids(map(sessions.get, four)) == four
    for unknown in (1, 3, 999):
        with pytest.raises(NotFoundError, match="no such session"):
            sessions.get(unknown)


def test_a_place_in_the_log_is_in_the_last_session_that_began_by_then(written, four):
    places = [place for session in four[1:] for place in (session - 1, session)]
    assert list(map(written.sessions.id_at, places)) == [four[n] for n in (0, 1, 1, 2, 2, 3)]


@pytest.mark.parametrize(
    ("event", "change"),
    [
        (lambda it: events.SessionNamed(it, "Curry"), {"name": "Curry"}),
        (lambda it: events.SessionRedated(it, DAY), {"day": DAY}),
        (lambda it: events.SessionEnded(it), {"ended_at": 8}),
        (lambda it: events.SessionTimed(it, 95), {"minutes": 95, "played": True}),
        (lambda it: events.TablePacked(it, 8, "Shelf"), {"packed_at": 8, "packing_note": "Shelf"}),
        (lambda it: events.AttendanceTaken(it, ("Ann",), ("ann",)), {"attendance": ("ann",)}),
        (lambda it: events.AttendanceTaken(it, ("Ann",)), {"attendance": ("Ann",)}),  # format 1
        (lambda it: events.AttendanceTaken(it, (), ()), {"attendance": ()}),
    ],
)
def test_an_edit_changes_its_own_value_in_its_own_session(written, event, change):
    edited, *_ = (written.next_session() for _ in range(3))
    first, second, *later = written.sessions.all()
    written.write(event(edited))
    assert written.sessions.all() == [first, replace(second, **change), *later]


def test_a_session_that_goes_on_is_no_longer_ended_or_packed(written):
    before = written.sessions.last()
    written.write(events.SessionEnded(before.id), events.TablePacked(before.id, 6, "Shelf"))
    written.write(events.SessionResumed(before.id))
    assert written.sessions.last() == before


def test_rewriting_a_note_leaves_the_others(written, four):
    note = written.sessions.notes(four[1])[1]
    written.write(events.NoteRewritten(four[1], note.id, "Curry"))
    assert notes(written) == ["A1 A2", "B1 Curry", "C1 C2", "D1 D2"]


def test_a_note_keeps_its_author_until_it_is_emptied(written):
    note = written.write(NoteWritten(FIRST_SESSION, "Pizza", "bob"))
    assert written.sessions.notes(FIRST_SESSION) == [Note(note, FIRST_SESSION, "Pizza", "bob")]
    written.write(events.NoteRewritten(FIRST_SESSION, note, ""))
    assert written.sessions.notes(FIRST_SESSION) == []


@pytest.mark.parametrize(
    ("move", "hours", "is_active_then", "is_played"),
    [
        ({}, 0, True, True),
        ({}, 30, True, True),
        ({}, -30, True, True),  # the clock was wrong before
        ({"kind": "roll"}, 1, True, True),
        ({"kind": "repeal"}, 1, True, True),
        ({"kind": "setup"}, 1, True, False),
        ({"downtime": True}, 5, True, False),
        ({"downtime": True}, 6, False, False),
        ({"downtime": True}, -1, False, False),
    ],
)
def test_play_keeps_a_session_active_and_downtime_only_a_live_one(
    written, clock, move, hours, is_active_then, is_played
):
    opened = clock()
    clock.wait(hours=hours)
    written.step(**move)
    session = written.sessions.last()
    assert (session.active_at, session.played) == (clock() if is_active_then else opened, is_played)


def test_a_session_stays_played_through_downtime(written):
    written.step()
    written.step(downtime=True)
    assert written.sessions.last().played


@pytest.mark.parametrize("corrected", [{"original": 4}, {"amended": True}])
@pytest.mark.parametrize(("hours", "counts"), [(-1, False), (0, True), (1, True)])
def test_a_step_of_a_correction_never_takes_its_session_back_in_time(
    written, clock, corrected, hours, counts
):
    opened = clock()
    clock.wait(hours=hours)
    written.write(StepTaken(4, 0, Move("action", ""), FIRST_SESSION, clock(), **corrected))
    session = written.sessions.last()
    assert (session.active_at, session.played) == (clock() if counts else opened, counts)


def test_a_merge_renumbers_only_later_sessions(written, four):
    fifth = written.next_session()
    written.write(SessionsMerged(four[1], four[2]))
    assert numbers(written) == [(four[0], 1), (four[1], 2), (four[3], 3), (fifth, 4)]
    assert written.sessions.get(four[2]).id == four[1]


def test_a_merge_moves_only_its_own_notes_and_lines(written, four):
    lines = logged(written, four[1]) + logged(written, four[2])
    merge = written.write(SessionsMerged(four[1], four[2]))
    assert notes(written) == ["A1 A2", "B1 B2 C1 C2", "D1 D2"]
    assert logged(written, four[1]) == [*lines, merge]


@pytest.mark.parametrize(("first", "name"), [("", "Second"), ("First", "First")])
def test_a_merged_session_has_the_earlier_name_if_there_is_one(written, first, name):
    kept, absorbed = written.next_session(first), written.next_session("Second")
    written.write(SessionsMerged(kept, absorbed))
    assert written.sessions.last().name == name


def end_and_pack(written, session, note):
    written.write(events.SessionEnded(session), events.TablePacked(session, session, note))


def test_a_merged_session_ends_as_its_later_part_did(written):
    end_and_pack(written, FIRST_SESSION, "Shelf")
    written.next_session()
    written.step()
    later = written.sessions.last()
    written.write(SessionsMerged(FIRST_SESSION, later.id))
    merged = written.sessions.last()
    assert merged == replace(later, id=FIRST_SESSION, number=1, day=date(2027, 1, 8))


@pytest.mark.parametrize(("is_packed", "note"), [(False, "Shelf"), (True, "Attic")])
def test_a_session_without_play_hands_over_nothing_but_its_packing(written, is_packed, note):
    end_and_pack(written, FIRST_SESSION, "Shelf")
    before, empty = written.sessions.last(), written.next_session()
    if is_packed:
        end_and_pack(written, empty, "Attic")
    written.write(SessionsMerged(FIRST_SESSION, empty))
    packed_at = empty if is_packed else FIRST_SESSION
    assert written.sessions.all() == [replace(before, packed_at=packed_at, packing_note=note)]


def test_a_split_renumbers_only_later_sessions(written, four):
    fifth, place = written.next_session(), second_step(four[2])
    written.write(SessionSplit(four[2], place, DAY))
    assert numbers(written) == list(
        zip([*four[:3], place, four[3], fifth], range(1, 7), strict=True)
    )


def test_a_split_moves_the_notes_and_lines_from_its_place_on(written, four):
    place = second_step(four[1])
    written.write(NoteWritten(four[0], "A3"))
    written.write(SessionSplit(four[1], place, DAY))
    assert notes(written) == ["A1 A2 A3", "B1", "B2", "C1 C2", "D1 D2"]
    assert logged(written, place) == [place, place + 1]


def test_the_second_part_takes_the_ending_and_packing_and_the_first_is_ended(written, four):
    written.write(events.SessionNamed(four[2], "Curry"))
    end_and_pack(written, four[2], "Shelf")
    whole, place = written.sessions.get(four[2]), second_step(four[2])
    split = written.write(SessionSplit(four[2], place, DAY))
    assert written.sessions.all()[2:4] == [
        replace(whole, ended_at=split, packed_at=0, packing_note=""),
        replace(whole, id=place, number=4, name="", day=DAY),
    ]


def test_a_session_can_be_split_again_where_it_was_merged(written, four):
    split = SessionSplit(four[1], second_step(four[1]), DAY)
    written.write(split)
    once = numbers(written)
    written.write(SessionsMerged(four[1], split.place))
    written.write(split)
    assert numbers(written) == once


def test_a_session_that_was_merged_in_after_the_split_belongs_to_the_second_part(written, four):
    fifth, place = written.next_session(), second_step(four[1])
    written.write(SessionsMerged(four[1], four[2]), SessionsMerged(four[3], fifth))
    written.write(SessionSplit(four[1], place, DAY))
    assert ids(map(written.sessions.get, (four[2], fifth))) == [place, four[3]]


@pytest.mark.parametrize("place", [1, FIRST_SESSION, 7, 8])
def test_a_split_outside_its_session_is_not_stored(written, place):
    written.score(1)
    with pytest.raises(AssertionError, match="one of its own steps"):
        written.write(SessionSplit(FIRST_SESSION, place, DAY))


def test_a_replayed_step_is_in_the_part_that_holds_its_place(written):
    first, second = written.score(1, 2)
    written.write(SessionSplit(FIRST_SESSION, second - 1, DAY))
    replays = written.correct(first, Scored("ann", 5))[:2]
    entries = written.log.entries(Search(steps=replays))
    assert [entry.session for entry in entries] == [second - 1, FIRST_SESSION]
