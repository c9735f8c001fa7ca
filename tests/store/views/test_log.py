"""Reading the log: its entries, its filters, and what each seat sees of it."""

from zoneinfo import ZoneInfo

import pytest

from campaign.history.campaigns import CampaignRenamed, TimeZoneChosen
from campaign.history.sessions import NoteWritten
from campaign.rules.dice import D6, Rolled
from campaign.store.views.log import Line, Search
from tests.history.darts import ANN, BOB, Began, Scored, Seated
from tests.store.written import FIRST_SESSION, SETUP

ROLLED = Rolled("d6", "D6", D6.faces[3:5], "for luck", by_app=True)


def found(written, limit=None, skip=0, seat=None, **search):
    """Return each entry's step, or its version if it is no step."""
    entries = written.open(seat).log.entries(Search(**search), limit, skip)
    return [entry.step or entry.version for entry in entries]


def entry_of(written, step, seat=None):
    [entry] = written.open(seat).log.entries(Search(steps=[step]))
    return entry


def texts(entry):
    return [line.text for line in entry.lines]


def test_an_entry_gathers_a_steps_lines_under_its_seat_chapter_and_turn(written, clock):
    step = written.step(Began("Final", "Leg 2"), Scored("bob", 7, "3 + 4"), seat="bob")
    entry = entry_of(written, step)
    assert (entry.version, entry.session, entry.at, entry.seat) == (
        5,
        FIRST_SESSION,
        clock(),
        "bob",
    )
    assert (entry.chapter, entry.short_chapter, entry.turn) == ("Final", "Final", "Leg 2")
    assert (entry.undone, entry.leap) == (False, False)
    assert entry.lines == [
        Line(6, "play", "began", "Final began.", "", False, (), False, step, False),
        Line(7, "play", "scored", "Bob scored 7.", "3 + 4", False, (), False, step, False),
    ]


def test_a_step_without_events_is_told_by_its_label(written):
    assert texts(entry_of(written, written.step())) == ["A step"]


def test_an_event_outside_the_tree_is_an_entry_without_a_chapter(written):
    written.step(Began("Final", "Leg 2"))
    written.write(NoteWritten(FIRST_SESSION, "Pizza", "cy"))
    [entry] = written.log.entries(Search(), 1)
    assert (entry.step, entry.seat, texts(entry)) == (None, "cy", ["Note: Pizza"])
    assert (entry.chapter, entry.short_chapter, entry.turn, entry.undone) == ("", "", "", False)


def test_a_roll_has_its_faces_beside_it(written):
    [line] = entry_of(written, written.step(ROLLED)).lines
    assert [face.value for face in line.pictures] == [4, 5]


def test_times_are_in_the_campaigns_zone(written):
    written.write(TimeZoneChosen("Asia/Tokyo"))
    at = entry_of(written, SETUP).at
    assert (at.tzinfo, at.hour) == (ZoneInfo("Asia/Tokyo"), 12 + 9)


@pytest.mark.parametrize("kind", ["rulings", "paper", "arrival"])
def test_a_step_that_enters_many_things_shows_them_only_on_its_own_page(written, kind):
    step = written.step(Scored("ann", 1), Scored("bob", 2), Scored("cy", 3), kind=kind)
    searches = Search(), Search(in_full=True), Search(version=5), Search(steps=[step])
    lines = ["Ann scored 1.", "Bob scored 2.", "Cy scored 3."]
    assert [texts(written.log.entries(one, 1)[0]) for one in searches] == [lines[:1], *[lines] * 3]


def test_the_log_is_read_in_pages_newest_first(written):
    steps = written.score(*range(1, 10))[::-1]
    assert found(written) == [*steps, SETUP, 2, 1]
    for search in ({}, {"words": "scored"}, {"steps": steps}):
        assert found(written, 2, **search) == steps[:2]
        assert found(written, 3, skip=5, **search) == steps[5:8]


def test_over_500_steps_are_read_at_once(written):
    written.score(*range(502))
    entries = written.log.entries(Search(story_only=True))[:-1]
    assert list(map(texts, entries)) == [[f"Ann scored {n}."] for n in reversed(range(502))]


def test_lines_are_read_in_order_after_a_version(written):
    written.score(1, 2, 3)
    assert [line.version for line in written.log.lines(after=3, limit=4)] == [4, 5, 6, 7]


def test_an_entry_is_found_by_the_version_of_its_first_event(written):
    steps = written.score(1, 2, 3)
    assert [found(written, version=n) for n in (7, 8, 99)] == [[steps[1]], [], []]


def test_the_news_lies_after_one_version_and_up_to_another(written):
    notes = [written.write(NoteWritten(FIRST_SESSION, "Pizza")) for _ in range(6)]
    assert notes == [5, 6, 7, 8, 9, 10]
    assert [found(written, news=span) for span in ((5, 8), (6, 7), (9, 9))] == [[8, 7, 6], [7], []]


def test_a_correction_is_news_with_the_step_that_it_changed_but_no_replay_is(written):
    first, _ = written.score(1, 2)
    seen = written.write(NoteWritten(FIRST_SESSION, "Pizza"))
    changed, _, marker = written.correct(first, Scored("ann", 5))
    assert found(written, news=(seen, marker)) == [marker, changed]


def test_undone_steps_are_kept_apart_from_the_story(written):
    kept, undone = written.score(1, 2)
    undo, note = written.undo(), written.write(NoteWritten(FIRST_SESSION, "Pizza"))
    assert found(written, undone=True) == [undone]
    assert found(written, undone=False) == [note, undo, kept, SETUP, 2, 1]
    assert found(written, story_only=True) == [note, kept, SETUP]
    entry = entry_of(written, undone)
    assert (entry.undone, entry.lines[0].undone) == (True, True)


def test_a_replay_stands_in_its_originals_place_and_a_changed_step_beside_it(written):
    first, second, third = written.score(1, 2, 3)
    note = written.write(NoteWritten(FIRST_SESSION, "Pizza"))
    changed, again, marker = written.correct(second, Scored("ann", 5))
    assert found(written, 6) == [marker, note, again, changed, second, first]
    assert found(written, steps=[third, changed, first]) == [third, changed, first]


def test_of_a_step_and_its_replays_the_log_shows_the_live_one_or_else_the_newest(written):
    first, second, third = written.score(1, 2, 3)
    *_, again, _ = written.correct(second)
    written.undo()
    assert found(written, words="ann 3") == [third]
    written.rewind(first)
    assert found(written, words="ann 3") == [again]


def test_a_rewind_is_a_leap_that_can_be_undone(written):
    written.score(1)
    rewind = written.rewind(SETUP)
    assert (entry_of(written, rewind).leap, entry_of(written, rewind).undone) == (True, False)
    written.undo()
    assert entry_of(written, rewind).undone


def test_a_correction_that_a_later_one_plays_over_is_not_undone(written):
    first, second = written.score(1, 2)
    [earlier] = written.correct(second)
    written.correct(first)
    assert not entry_of(written, earlier).undone


def test_a_correction_that_was_played_over_is_undone_only_by_its_own_undo(written):
    first, second = written.score(1, 2)
    markers = [*written.correct(second), *written.correct(first)]
    for undone in ([False, True], [True, True]):
        written.undo()
        assert [entry_of(written, marker).undone for marker in markers] == undone


def test_the_log_is_filtered_by_session(written):
    first, _ = written.score(1, 2)
    second = written.next_session()
    [step] = written.score(3)
    note = written.write(NoteWritten(FIRST_SESSION, "Late"))
    written.next_session()
    last_note = written.write(NoteWritten(second, "Later"))
    assert found(written, session=second) == [last_note, step, second]
    assert found(written, session=FIRST_SESSION, story_only=True) == [note, _, first, SETUP]


def test_the_log_is_filtered_by_chapter_and_turn(written):
    steps = {(leg, turn): written.step(Began(leg, turn)) for leg in "ABC" for turn in "123"}
    assert found(written, chapter="B") == [steps["B", turn] for turn in "321"]
    assert found(written, chapter="B", turn="2") == [steps["B", "2"]]


def test_the_log_is_filtered_by_character(written):
    _, [bobs], _ = (written.score(1, seat=seat) for seat in ("ann", "bob", "cy"))
    assert found(written, character="bob") == [bobs, SETUP]


def test_an_entry_has_a_kind_if_any_of_its_lines_has(written):
    roll = written.step(Scored("ann", 1), ROLLED)
    written.score(1)
    note = written.write(NoteWritten(FIRST_SESSION, "Pizza"))
    assert [found(written, kind=kind) for kind in ("roll", "note", "draw")] == [[roll], [note], []]


def test_each_word_is_looked_for_in_any_line_or_working_in_any_case(written):
    both = written.step(Scored("ann", 7), Scored("bob", 12, "double six"))
    written.score(7)
    assert found(written, words="ANN Double") == [both]


@pytest.mark.parametrize("search", [{"words": "%"}, {"words": "_"}, {"character": "%"}])
def test_no_sign_is_a_wildcard(written, search):
    written.step(Scored("ann", 7, is_secret=True))
    assert found(written, seat="ann", **search) == []


@pytest.fixture
def secret(written):
    return written.step(Scored("bob", 17, "8 + 9", is_secret=True), secret_to=("bob",))


def test_a_secret_line_is_read_by_its_own_seat(written, secret):
    line = Line(secret, "play", "scored", "You hid 17.", "8 + 9", False, (), False, secret, True)
    assert entry_of(written, secret, "bob").lines == [line]


@pytest.mark.parametrize("seat", [None, "ann", "cy"])
def test_for_anyone_else_a_secret_line_has_no_type_or_working(written, secret, seat):
    line = Line(secret, "play", "", "Bob scored unseen.", "", False, (), True, secret, True)
    assert entry_of(written, secret, seat).lines == [line]


def test_only_its_own_seat_finds_a_secret_by_its_words(written, secret):
    seats = None, "ann", "bob", "%"
    assert [found(written, seat=seat, words="17") for seat in seats] == [[], [], [secret], []]
    assert [found(written, seat=seat, words="unseen") for seat in seats] == [[secret]] * 4
    assert found(written, words="8 + 9") == []


def test_a_session_starts_where_the_last_one_ended(written):
    *_, first_end = written.score(1, 2)
    second = written.next_session()
    _, second_end, _ = written.score(3, 4, 5)
    written.undo()
    empty, last = written.next_session(), written.next_session()
    [last_end] = written.score(6)
    assert list(map(written.log.session_bounds, (FIRST_SESSION, second, empty, last))) == [
        (SETUP, first_end),
        (first_end, second_end),
        (second_end, second_end),
        (second_end, last_end),
    ]


def test_the_first_session_starts_at_the_setup_as_it_was_corrected(written):
    setup, marker = written.correct(SETUP, Seated(start=3))
    assert written.log.session_bounds(FIRST_SESSION) == (setup, marker)


@pytest.mark.parametrize(
    ("move", "is_taken_back"),
    [
        ({"kind": "paper"}, True),
        ({"kind": "paper", "downtime": True}, False),
        ({"kind": "action"}, False),
        ({"kind": "roll"}, False),
    ],
)
def test_a_session_is_taken_back_when_its_play_from_paper_is_undone(written, move, is_taken_back):
    session = written.next_session()
    written.step(Scored("ann", 1), **move)
    assert not written.log.was_taken_back(session)
    written.undo()
    sessions = FIRST_SESSION, session, written.next_session()
    assert list(map(written.log.was_taken_back, sessions)) == [False, is_taken_back, False]


def test_a_sessions_seatings_leave_out_the_setup_downtime_and_undone_play(written):
    written.step(Seated((BOB,)), downtime=True)
    first = written.step(Seated((ANN,)))
    second = written.next_session()
    written.step(Seated((BOB, ANN)))
    written.undo()
    seatings = [written.step(Seated((ANN, BOB))), written.step(Seated())]
    written.next_session()
    written.step(Seated((BOB,)))
    assert list(map(written.log.seatings, (FIRST_SESSION, second))) == [[first], seatings]


def test_the_first_step_after_the_setup_has_its_seating(written):
    written.score(1)
    assert written.log.seatings(FIRST_SESSION) == [SETUP]


def test_events_outside_the_tree_are_listed_by_kind_up_to_a_version(written):
    first, second = (written.write(CampaignRenamed(name)) for name in ("Mondays", "Sundays"))
    assert written.log.versions_of("campaign", first) == [1, first]
    assert written.log.versions_of("campaign", 99) == [1, first, second]
