"""A save point follows its step, and an abandoned line says how it was left."""

import pytest

from campaign.history.correction.drafts import Draft


def named(table):
    points = table.app.review.save_points(table.id)
    return {point.name: point.step for point in points if not point.automatic}


def name(table, words):
    table.app.history.save_point(table.id, table.scene.head, {"name": words})


def correct(table, draft):
    table.scene = table.app.corrections.apply(table.id, draft)


@pytest.fixture
def saved(resting):
    resting.result = resting.scene.head
    resting.do("buy-new:h1", name="Flare", price=1)
    resting.flare = resting.scene.head
    name(resting, "Shopped")
    return resting


def test_a_save_point_follows_its_step_through_a_correction_and_back(saved):
    correct(saved, Draft().changing(saved.result, {"focus_h1": 5}))
    step = named(saved)["Shopped"]
    assert (step.live, step.summary) == (True, "Benny bought Flare for 1 Focus.")
    assert saved.app.review.moment(saved.id, step.id).save_points == ["Shopped"]
    saved.undo()
    assert named(saved)["Shopped"].id == saved.flare


def test_a_moment_may_have_two_names_and_lose_one(site, saved):
    name(saved, "Before the door")
    assert set(named(saved)) == {"Shopped", "Before the door"}
    page = site.get(f"{saved.url}/save-points")
    site.send(page, next(form for form in page.forms if form.startswith("forget-")))
    assert len(named(saved)) == 1


def test_each_abandoned_line_says_when_and_why_it_was_left(site, saved, clock):
    for focus in (5, 6):
        clock.wait(minutes=10)
        correct(saved, Draft().changing(saved.result, {"focus_h1": focus}))
        saved.undo()
    rows = site.get(f"{saved.url}/save-points").text.split("Left on 8 January 2027 at ")[1:]
    assert [row[3:5] for row in rows] == ["20", "10"]
    assert "Undone: Correction: " in rows[0]
    assert ("9 → 6" in rows[0], "9 → 5" in rows[1]) == (True, True)
