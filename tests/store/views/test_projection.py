"""What the read models hold after a write: its steps, Redo, and the list of campaigns."""

import pytest

from campaign.history import campaigns
from campaign.history.sessions import NoteWritten, SessionsMerged
from campaign.history.steps import Edit, HeadMoved, StepTaken
from campaign.rules.dice import D6, Rolled
from campaign.rules.position import Move
from campaign.rules.questions import Answer
from campaign.store.views.listings import listings
from campaign.store.views.log import Search
from tests.history.darts import Began, Scored
from tests.store.written import FIRST_SESSION, SETUP

ROLLED = Rolled("d6", "D6", D6.faces[:1], "for luck", by_app=True)


def stored_step(written, *events, **move):
    step = written.step(*events, **move)
    return written.tree.step(step)


def test_a_steps_id_is_the_version_of_its_last_event(written):
    step = stored_step(written, *[Scored("ann", 1)] * 3, seat="bob")
    assert (step.first, step.id, step.parent, step.depth, step.seat) == (5, 8, SETUP, 2, "bob")


def test_the_empty_step_of_a_rewind_adds_to_the_depth_but_not_to_the_play(written):
    _, kept, _ = written.score(1, 2, 3)
    written.rewind(kept)
    path = written.tree.path(written.step())
    assert [(step.depth, step.played) for step in path] == [(1, 1), (2, 2), (3, 3), (4, 3), (5, 4)]


@pytest.mark.parametrize(
    ("events", "move", "summary"),
    [
        ([ROLLED, Scored("ann", 1), Scored("bob", 2)], {}, "Ann scored 1."),
        ([ROLLED], {}, "The app rolled 1 for luck."),
        ([], {}, "A step"),
        ([Scored("ann", 1)], {"ends_turn": True}, "A step."),
    ],
)
def test_a_step_is_summed_up_by_its_first_outcome(written, events, move, summary):
    assert stored_step(written, *events, **move).summary == summary


@pytest.mark.parametrize(
    ("move", "chance"),
    [
        ({"answers": (Answer("choice", {}),)}, False),
        ({"answers": (Answer("roll", {}, uses={"d6": 1}),)}, True),
        ({"secret_to": ("ann",)}, True),
    ],
)
def test_a_step_knows_whether_it_showed_a_roll_or_a_secret(written, move, chance):
    assert stored_step(written, **move).chance is chance


@pytest.mark.parametrize(
    ("event", "move", "seats"),
    [
        (Scored("bob", 1), {}, ["bob"]),
        (Began("Final"), {"seat": "bob"}, ["bob"]),
        (Began("Final", "cy"), {}, ["cy"]),
        (Began("Bob"), {}, []),
        (Scored("bob", 1, is_secret=True), {}, ["bob"]),
        (Scored("bob", 1, is_secret=True), {"secret_to": ("bob",)}, []),
    ],
    ids=["changed", "made by", "concerned", "a namesake", "only changed", "changed in secret"],
)
def test_a_step_is_filed_under_the_characters_that_it_is_seen_to_touch(written, event, move, seats):
    step = written.step(event, **move)
    searches = {seat: Search(character=seat, steps=[step]) for seat in ("ann", "bob", "cy")}
    assert [seat for seat, search in searches.items() if written.log.entries(search)] == seats


def test_a_step_that_a_correction_adds_stands_just_after_its_parent(written, clock):
    first, second = written.score(1, 2)
    added = written.write(StepTaken(first, 0, Move("action", ""), 2, clock(), amended=True))
    entries = written.log.entries(Search(), 3)
    assert [entry.step for entry in entries] == [second, added, first]


def test_what_a_correction_changed_is_told_under_the_steps_first_line(written, clock):
    edits = Edit("Points", "1", "7"), Edit("Who", "Bob", "Ann")
    taken = StepTaken(SETUP, 2, Move("action", ""), FIRST_SESSION, clock(), edits=edits)
    written.write(taken, Scored("ann", 7, "3 + 4"), Scored("bob", 1))
    [entry] = written.log.entries(Search(words="corrected"))
    workings = [line.working for line in entry.lines]
    assert workings == ["3 + 4. Corrected: Points: 1 → 7; Who: Bob → Ann", ""]


def test_a_step_that_promises_more_events_than_its_write_has_is_not_stored(written, clock):
    with pytest.raises(AssertionError, match="a step ends with its write"):
        written.write(StepTaken(SETUP, 2, Move("action", ""), 2, clock()), Scored("ann", 1))


def test_redo_takes_back_each_undo_in_turn(written):
    steps, offered = written.score(1, 2, 3), []
    for tap in (*[written.undo] * 3, *[written.redo] * 2, written.undo, *[written.redo] * 2):
        tap()
        offered.append(written.open().latest.redo_to)
    assert offered == [*(steps[n] for n in (2, 1, 0, 1, 2, 1, 2)), None]


def test_a_new_step_ends_redo_but_a_note_does_not(written):
    [step] = written.score(1)
    written.undo()
    written.write(NoteWritten(FIRST_SESSION, "Pizza"))
    assert written.open().latest.redo_to == step
    written.step()
    assert written.open().latest.redo_to is None


def test_play_and_undo_make_earlier_pages_stale_but_independent_steps_and_notes_do_not(written):
    played = written.step()
    written.step(independent=True)
    written.write(NoteWritten(FIRST_SESSION, "Pizza"))
    assert written.open().latest.disturbed_at == played
    undo = written.write(HeadMoved("undo", played, ""))
    assert written.open().latest.disturbed_at == undo


def test_an_event_about_the_campaign_is_logged_in_the_last_session(written):
    second = written.next_session()
    written.write(campaigns.CampaignRenamed("Mondays"))
    assert [entry.session for entry in written.log.entries(Search())] == [second] * 2 + [2] * 3


def test_a_merge_moves_the_lines_of_its_own_write_too(written):
    second = written.next_session()
    written.write(NoteWritten(second, "Pizza"), SessionsMerged(FIRST_SESSION, second))
    assert {entry.session for entry in written.log.entries(Search())} == {FIRST_SESSION}


def test_the_list_of_campaigns_says_where_the_head_stands(written, transaction, clock):
    written.step(Began("Final", status="won"))
    written.step(Began("Party"))
    clock.wait(hours=1)
    version = written.undo()
    [listed] = listings(transaction)
    assert (listed.version, listed.status, listed.where) == (version, "won", "At Final")
    assert listed.changed_at == clock()


@pytest.mark.parametrize(
    ("event", "detail", "before", "after"),
    [
        (campaigns.CampaignRenamed("Mondays"), "name", "Fridays", "Mondays"),
        (campaigns.CampaignShelved("away"), "shelf", "table", "away"),
        (campaigns.TimeZoneChosen("Asia/Tokyo"), "time_zone", "", "Asia/Tokyo"),
        (campaigns.CardSetsChosen(("House",)), "unused_sets", (), ("House",)),
    ],
)
def test_a_campaigns_details_follow_its_events_at_once(
    written, clock, event, detail, before, after
):
    ledger = written.open()
    assert getattr(ledger, detail) == before
    ledger.append([event], clock())
    assert getattr(ledger, detail) == getattr(written.open(), detail) == after
