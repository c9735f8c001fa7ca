from datetime import date

import pytest

from campaign.errors import RefusedError
from campaign.history.correction.drafts import Draft
from campaign.service import Search

FIRST = 2  # the first session's id


@pytest.fixture
def long_night(app, stored, clock):
    """One session, from noon: Hunt 19, a note, and Hunt 20 after midnight. Returns the steps."""
    steps = []
    for action, hours in [
        ("begin-hunt", 0),
        ("record-result", 5),
        ("begin-hunt", 4),
        ("gain-focus:h1", 4),
        ("gain-focus:h2", 1),
    ]:
        clock.wait(hours=hours)
        stored.do(action)
        steps.append(stored.scene.head)
        app.sessions.note(stored.id, FIRST, {"text": f"After {len(steps)}"})
    return steps


def shape(app, table):
    reports = app.sessions.reports(table.id)
    minutes = app.sessions.minutes(table.id, [one.session for one in reports])
    return [
        (one.session.number, one.after.head, len(one.notes), minutes[one.session.id])
        for one in reports
    ]


def test_a_split_moves_the_later_steps_and_notes_and_a_merge_puts_them_back(
    app, stored, long_night
):
    whole = shape(app, stored)
    app.sessions.split(stored.id, FIRST, long_night[2])
    assert shape(app, stored) == [(1, long_night[1], 2, 300), (2, long_night[4], 3, 300)]
    app.sessions.merge(stored.id, app.sessions.last(stored.id).id)
    assert shape(app, stored) == whole


def test_later_sessions_are_renumbered_and_play_goes_on_in_the_last(app, stored, long_night):
    app.sessions.start(stored.id, {"name": "Later"})
    app.sessions.split(stored.id, FIRST, long_night[3])
    stored.refresh()
    stored.do("gain-focus:h1")
    sessions = app.sessions.all(stored.id)
    assert [one.title for one in sessions] == ["Session 1", "Session 2", "Session 3: Later"]
    assert [one.ended for one in sessions] == [True, False, False]
    assert app.sessions.report(stored.id, 3).after.head == stored.scene.head


def test_the_second_part_has_the_day_of_its_first_step(app, stored, long_night):
    app.campaigns.choose_time_zone(stored.id, "UTC")
    app.sessions.split(stored.id, FIRST, long_night[3])
    assert [one.day for one in app.sessions.all(stored.id)] == [date(2027, 1, 8), date(2027, 1, 9)]


def test_a_correction_and_a_branch_keep_the_split(app, stored, long_night):
    app.sessions.split(stored.id, FIRST, long_night[2])
    scene = app.corrections.apply(stored.id, Draft().changing(long_night[1], {"focus_h1": 3}))
    for campaign in (stored.id, app.history.branch(stored.id, scene.head, "If").id):
        chapters = [
            {one.chapter for one in app.log.entries(campaign, Search(session.id, story_only=True))}
            for session in app.sessions.all(campaign)
        ]
        assert ["Hunt 20" in its for its in chapters] == [False, True]


def test_a_stated_length_is_shared_out_and_added_up_again(app, stored, long_night):
    app.sessions.edit(stored.id, FIRST, {"minutes": 180})
    app.sessions.split(stored.id, FIRST, long_night[3])
    assert [one.minutes for one in app.sessions.all(stored.id)] == [120, 60]
    app.sessions.merge(stored.id, app.sessions.last(stored.id).id)
    assert [one.minutes for one in app.sessions.all(stored.id)] == [180]


def test_only_a_standing_later_step_can_begin_a_session(app, stored, long_night):
    setup = app.sessions.report(stored.id).before.head
    stored.refresh()
    stored.undo()
    for step in (setup, long_night[-1], 9999):
        with pytest.raises(RefusedError, match="Pick a step"):
            app.sessions.split(stored.id, FIRST, step)
