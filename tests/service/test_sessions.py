from datetime import date

import pytest

from campaign.errors import BadValuesError, RefusedError
from campaign.service import Search


def sessions(table):
    return table.app.sessions.all(table.id)


def session_of_last_step(table):
    [entry] = table.app.log.entries(table.id, Search(), 1)
    return table.app.sessions.number_of(table.id, entry.session)


@pytest.mark.parametrize(("minutes", "number"), [(359, 1), (360, 2)])
def test_play_opens_a_new_session_after_six_idle_hours(resting, clock, minutes, number):
    clock.wait(minutes=minutes)
    resting.do("begin-hunt")
    assert session_of_last_step(resting) == number


def test_late_downtime_and_rulings_join_the_last_session_without_keeping_it_open(resting, clock):
    clock.wait(days=7)
    resting.do("buy-new:h1", name="Flare", price=2)
    resting.rule("hunters.h2.focus", 1)
    resting.undo()
    assert len(sessions(resting)) == 1
    clock.wait(minutes=5)
    resting.do("begin-hunt")
    assert session_of_last_step(resting) == 2


def test_a_campaign_that_is_set_up_days_early_has_one_first_session(stored, clock):
    clock.wait(days=4)
    stored.do("begin-hunt")
    assert [session.day for session in sessions(stored)] == [clock.now.astimezone().date()]


def test_sessions_can_be_ended_and_started_by_hand(app, resting):
    app.sessions.end(resting.id, sessions(resting)[0].id)
    resting.do("begin-hunt")
    app.sessions.start(resting.id, {"name": "After supper"})
    resting.do("gain-focus:h1")
    assert session_of_last_step(resting) == 3
    assert sessions(resting)[-1].title == "Session 3: After supper"


def test_attendance_follows_who_played_until_the_table_says(app, resting, clock):
    resting.do("join", name="Ruth", player="Kofi")
    resting.do("sit-out:h2")
    clock.wait(days=7)
    resting.do("begin-hunt")
    resting.do("record-result", rewards=["defeated-elders"])
    first, second = app.sessions.reports(resting.id)
    assert first.attendance == ("Ana (Benny)", "Tom (Sebastian)")
    assert second.attendance == ("Ana (Benny)", "Kofi (Ruth)")

    edit = {"name": "Elders", "day": "2027-02-03", "attendance": ["h1"]}
    app.sessions.edit(resting.id, second.session.id, edit)
    second = app.sessions.report(resting.id)
    assert (second.session.name, second.session.day) == ("Elders", date(2027, 2, 3))
    assert second.attendance == ("Ana (Benny)",)


@pytest.mark.parametrize(
    ("typed", "advice"), [("31/02/2027", "year-month-day"), ("0027-01-31", "is 27 the right year")]
)
def test_a_date_must_be_one(app, stored, typed, advice):
    with pytest.raises(BadValuesError, match=advice):
        app.sessions.edit(stored.id, sessions(stored)[0].id, {"day": typed})


def test_a_merge_keeps_steps_and_notes_and_renumbers(app, resting, clock):
    for action in ("begin-hunt", "gain-focus:h1"):
        clock.wait(days=1)
        resting.do(action)
        app.sessions.note(resting.id, sessions(resting)[-1].id, {"text": f"After {action}"})
    first, second, third = sessions(resting)
    app.sessions.merge(resting.id, second.id)
    app.sessions.merge(resting.id, second.id)  # from a second phone

    assert [(one.id, one.number) for one in sessions(resting)] == [(first.id, 1), (third.id, 2)]
    merged = app.sessions.report(resting.id, 1)
    assert [note.text for note in merged.notes] == ["After begin-hunt"]
    assert merged.after.state.underway.hunt == 20
    with pytest.raises(RefusedError, match="none before it"):
        app.sessions.merge(resting.id, first.id)


def test_notes_outlast_undo_and_can_be_changed_or_removed(app, resting):
    session = sessions(resting)[0].id
    app.sessions.note(resting.id, session, {"text": "Pizza"})
    resting.undo()
    [note] = app.sessions.report(resting.id).notes
    app.sessions.rewrite_note(resting.id, session, note.id, {"text": "Curry"})
    assert [note.text for note in app.sessions.report(resting.id).notes] == ["Curry"]
    app.sessions.rewrite_note(resting.id, session, note.id, {"text": ""})
    assert app.sessions.report(resting.id).notes == []


def test_a_session_that_nobody_came_to_says_so(app, stored):
    app.sessions.edit(stored.id, app.sessions.last(stored.id).id, {"attendance": []})
    assert app.sessions.report(stored.id).attendance == ()
