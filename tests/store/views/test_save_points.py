"""A save point follows its step through corrections."""

import pytest

from campaign.history.campaigns import SavePointNamed, SavePointRemoved
from campaign.store.views.save_points import named_points
from tests.history.darts import Scored, Seated
from tests.store.written import SETUP


def name(written, step, words="Saved"):
    return written.write(SavePointNamed(step, words, replaces=False))


def points(written):
    return [(point.name, point.step.id) for point in named_points(written.open())]


@pytest.fixture
def steps(written):
    """Three steps, of which the middle one has a save point."""
    played = written.score(1, 2, 3)
    name(written, played[1])
    return played


def test_a_step_may_have_two_names_and_lose_one(written, steps):
    second = name(written, steps[1], "Again")
    name(written, steps[0], "Earlier")
    assert points(written) == [("Saved", steps[1]), ("Again", steps[1]), ("Earlier", steps[0])]
    written.write(SavePointRemoved(second, "Again"))
    assert points(written) == [("Saved", steps[1]), ("Earlier", steps[0])]


def test_in_format_1_a_name_replaced_the_last_and_an_empty_one_removed_it(written, steps):
    written.write(SavePointNamed(steps[1], "Again"))
    assert points(written) == [("Again", steps[1])]
    written.write(SavePointNamed(steps[1], ""))
    assert points(written) == []


def test_a_save_point_follows_its_step_through_a_correction_and_back(written, steps):
    replay, *_ = written.correct(steps[0])
    assert points(written) == [("Saved", replay)]
    written.undo()
    assert points(written) == [("Saved", steps[1])]


def test_a_save_point_follows_a_step_that_was_itself_changed(written, steps):
    changed, *_ = written.correct(steps[1], Scored("ann", 5))
    assert points(written) == [("Saved", changed)]


def test_a_save_point_whose_step_is_struck_moves_to_the_step_before(written, steps):
    written.correct(steps[1])
    assert points(written) == [("Saved", steps[0])]


def test_a_save_point_whose_replay_is_struck_moves_to_the_replay_before(written, steps):
    before, replay, *_ = written.correct(steps[0], Scored("ann", 5))
    written.correct(replay)
    assert points(written) == [("Saved", before)]


def test_a_save_point_made_just_after_a_correction_survives_the_next(written):
    _, second = written.score(1, 2)
    name(written, *written.correct(second))
    _, first_again, _ = written.correct(SETUP, Seated(start=3))
    assert points(written) == [("Saved", first_again)]


def test_a_save_point_whose_step_is_rewound_stays_on_its_abandoned_line(written, steps):
    written.rewind(steps[0])
    assert points(written) == [("Saved", steps[1])]


def test_a_save_point_whose_step_is_undone_stays_on_its_abandoned_line(written, steps):
    for _ in range(2):
        written.undo()
    [point] = named_points(written.open())
    assert (point.step.id, point.step.live) == (steps[1], False)


def test_a_save_point_whose_replay_is_rewound_stays_with_the_newest_replay(written, steps):
    changed, *_ = written.correct(steps[0], Scored("ann", 5))
    _, replay, *_ = written.correct(changed, Scored("ann", 6))
    written.rewind(SETUP)
    assert points(written) == [("Saved", replay)]


def test_a_save_point_that_is_named_on_an_abandoned_line_leads_there(written):
    first, second = written.score(1, 2)
    written.correct(first)
    name(written, second)
    assert points(written) == [("Saved", second)]
