"""Finding damaged and missing events, and the words in which they are reported."""

from uuid import UUID

import pytest

from campaign.library.events import LIBRARY_STREAM, CardLost
from campaign.store.events import damage
from campaign.store.events.codec import Record
from campaign.store.events.damage import Fault, Unreadable
from campaign.store.events.streams import Row, add_rows
from tests.store.written import Written

TORN = Row(LIBRARY_STREAM, 7, "library/card-saved", b"torn", 0)


def gaps(written):
    return [gap[:2] for gap in damage.unreadable_in(written.transaction, written.id)]


def reseal(transaction, stream, version, **changes):
    """Change an event, and give it the checksum that fits."""
    [row] = transaction.recorder.rows(stream, version, version)
    transaction.sql.exec_driver_sql(
        f"DELETE FROM questledger_events WHERE checksum = {row.checksum}"
    )
    add_rows(transaction.sql, [Row.of(row._replace(**changes).event)])


@pytest.mark.parametrize(
    ("lost", "runs"),
    [
        ([], []),
        ([1], [(1, 1)]),
        ([12], [(12, 12)]),
        ([3, 4, 5, 7, 11, 12], [(3, 5), (7, 7), (11, 12)]),
        ([2, 5, 6], [(2, 2), (5, 6)]),
    ],
)
def test_each_run_of_missing_events_is_one_gap(written, lost, runs):
    written.score(1, 2, 3, 4)
    written.lose(*lost)
    assert gaps(written) == runs


@pytest.mark.parametrize("change", [{"state": b"{}"}, {"topic": "darts/began"}, {"checksum": 7}])
def test_a_change_to_any_part_of_an_event_is_damage(written, change):
    written.spoil(3, **change)
    [gap] = damage.unreadable_in(written.transaction, written.id)
    assert gap.describe("Fridays") == "Event 3 of Fridays is damaged."


@pytest.mark.parametrize(
    ("change", "problem"),
    [({"state": b"torn"}, "is damaged"), ({"topic": "darts/danced"}, "needs a newer Questledger")],
)
def test_an_event_with_a_sound_checksum_may_still_be_unreadable(written, change, problem):
    reseal(written.transaction, written.id, 3, **change)
    [gap] = damage.unreadable_in(written.transaction, written.id)
    assert gap.describe("Fridays") == f"Event 3 of Fridays {problem}."


def test_a_quick_search_decodes_only_the_library(written, transaction, clock):
    damaged = Written(transaction, clock, number=60)
    damaged.lose(2)
    transaction.put([Record(LIBRARY_STREAM, 1, CardLost(), clock(), "")])
    for stream in (LIBRARY_STREAM, written.id):
        reseal(transaction, stream, 1, state=b"torn")
    found = damage.search(transaction, transaction.recorder.versions())
    assert {stream: its[0].first for stream, its in found.items()} == {
        LIBRARY_STREAM: 1,
        damaged.id: 2,
    }


@pytest.mark.parametrize(
    ("runs", "words"),
    [
        ([(7, 7)], "Event 7 of this campaign is missing."),
        ([(3, 5)], "Events 3 to 5 of this campaign are missing."),
        (
            [(2, 2), (6, 13), (15, 15)],
            "Event 2 of this campaign is missing. 9 later events can't be read either.",
        ),
    ],
)
def test_a_campaigns_first_gap_is_named_and_the_later_events_are_counted(runs, words):
    assert damage.of_campaign([Unreadable(*run) for run in runs]) == words


@pytest.mark.parametrize(
    ("left", "words"),
    [
        ({"state": rb'{"name":"A \"Cup\"","pri'}, 'It is about the card “A "Cup"”.'),
        ({"state": b'{"name":"Cu'}, "A card may be missing or out of date."),
        ({"topic": "library/game-file-saved"}, "A game file may be missing or out of date."),
        ({"topic": "library/name-merged"}, "Two spellings of a name may need merging again."),
    ],
)
def test_damage_in_the_library_says_what_it_was_about(left, words):
    gap = Unreadable(7, 7, TORN._replace(**left))
    assert damage.of_card(gap) == f"Event 7 of the library is damaged. {words}"


def test_noted_damage_closes_only_its_own_campaign(written, transaction, clock):
    other = Written(transaction, clock, "Mondays", 60)
    damage.note(transaction, other.id, [])
    damage.note(transaction, written.id, [Unreadable(3, 3)])
    problem = "Event 3 of this campaign is missing."
    assert damage.noted(transaction) == [Fault("Fridays", problem, False, written.id, False, False)]


def test_the_librarys_noted_faults_are_those_of_the_latest_look(transaction):
    for versions in ((3, 5), (9, 5)):
        damage.note(transaction, LIBRARY_STREAM, [Unreadable(n, n) for n in versions])
    assert [fault.problem[:7] for fault in damage.noted(transaction)] == ["Event 5", "Event 9"]


def test_only_damage_to_events_or_photos_needs_a_backup():
    faults = Fault("", ""), Fault("", "", stream=UUID(int=50)), Fault("", "", of_photos=True)
    assert [fault.needs_backup for fault in faults] == [False, True, True]
