"""A correction after an upgrade that changed a rule."""

from dataclasses import replace

import pytest

from campaign.history.correction.differences import Difference, rule_changes
from campaign.history.correction.drafts import Draft
from campaign.history.correction.rule_changes import (
    RuleChange,
    is_untouched,
    rule_change,
    with_original_values,
)
from campaign.rules.actions import Action, just
from campaign.rules.position import Leg, Move
from tests.history.correction.replays import conflicts, darts_with, line_of, played, rebased, score
from tests.history.darts import ANN, BOB, DARTS, Began, Scored, Seated


def bonus_of(points):
    return darts_with(Action("bonus", "Bonus", just(Scored("bob", points))))


@pytest.fixture
def match():
    """Played when a bonus gave Bob 2. Ann scored 10 in step 2, Bob in step 3, and Cy in step 4."""
    return played("score:ann 10", "score:bob 10", "score:cy 10", "bonus", game=bonus_of(2))


@pytest.mark.parametrize("today", [bonus_of(1), DARTS], ids=["gives 1", "is gone"])
@pytest.mark.parametrize("step", [2, 4])
def test_a_step_that_the_correction_does_not_touch_keeps_its_result(match, today, step):
    rebase = rebased(match, Draft().changing(step, {"points": 7}), today=today)
    assert (score(rebase, "bob"), rebase.conflicts, rule_changes(rebase)) == (12, [], [])


def test_a_step_that_it_touches_is_played_by_todays_rule_and_the_preview_says_so(match):
    rebase = rebased(match, Draft().changing(3, {"points": 7}), today=bonus_of(1))
    assert score(rebase, "bob") == 8
    assert rule_changes(rebase) == [Difference(["Bob scored 2."], ["Bob scored 1."])]


def test_a_step_that_it_touches_and_that_is_now_refused_is_a_conflict(match):
    rebase = rebased(match, Draft().changing(3, {"points": 7}), today=DARTS)
    assert conflicts(rebase) == [(5, "misfit")]
    assert rule_changes(rebase) == [Difference(["Bob scored 2."], [])]


def test_a_step_whose_new_result_depends_on_the_correction_is_touched(match):
    today = darts_with(lambda state: Action("bonus", "", just(Scored("bob", state.scores["ann"]))))
    assert score(rebased(match, Draft().changing(2, {"points": 7}), today=today), "bob") == 17


def test_a_step_that_is_itself_changed_is_played_by_todays_rule():
    def doubled(table, points):
        yield Scored("ann", 2 * points)

    today = darts_with(played().actions["score:ann"].but(play=doubled))
    rebase = rebased(played("score:ann 5"), Draft().changing(2, {"points": 7}), today=today)
    assert (score(rebase), [change.step.id for change in rebase.rule_changes]) == (14, [2])


@pytest.mark.parametrize(("then", "now"), [(0, 1), (1, 0)])
def test_a_step_is_touched_if_the_correction_opens_or_closes_a_question_before_it(match, then, now):
    past = line_of(match).steps[-1]
    legs = (Leg(past.before.state, Move("action", "Throw")),)
    before, corrected = (type(past.before)(past.before.state, legs * n) for n in (then, now))
    change = RuleChange(replace(past, before=before), None)
    assert (is_untouched(change, before, None), is_untouched(change, corrected, None)) == (
        True,
        False,
    )


def test_mending_a_name_in_the_setup_keeps_the_assumed_values_of_its_day():
    def set_up(table, name, start):
        [seated] = DARTS.setup.play(table, name, start)
        yield Seated(seated.seats, start=501)

    today = replace(DARTS, setup=DARTS.setup.but(play=set_up))
    rebase = rebased(played(), Draft().changing(1, {"name": "Anna"}), today=today)
    assert (rebase.position.state.seats[0].character, score(rebase)) == ("Anna", 0)
    assert rebase.rule_changes == []


def test_a_setups_events_are_matched_by_their_type_and_their_order():
    then = Scored("ann", 1), Scored("bob", 2), Began("Old")
    today = Seated((ANN,)), Scored("ann", 5), Scored("bob", 6)
    edited = Seated((BOB,)), Scored("ann", 5), Scored("cy", 6), Scored("cy", 7), Began("New")
    past = replace(line_of(played()).steps[0], events=then)
    assert with_original_values(RuleChange(past, today), edited) == (
        edited[0],
        Scored("ann", 1),
        Scored("cy", 2),
        *edited[3:],
    )


def test_a_thing_that_only_todays_rule_creates_gets_the_next_free_id():
    def naming(count):
        def name(table):
            yield from (Scored("ann", 0, table.new_id("dart ")) for _ in range(count))

        return darts_with(Action("name", "Name", name))

    line = line_of(played("name", game=naming(3)), 2, today=naming(4))
    assert rule_change(line, line.steps[0]).today[-1].working == "dart 4"
