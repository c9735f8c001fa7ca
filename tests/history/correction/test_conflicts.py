"""Where a correction stops to ask the table, and what it asks."""

from dataclasses import replace

import msgspec
import pytest

from campaign.errors import RefusedError
from campaign.history.correction.conflicts import form_of
from campaign.history.correction.drafts import Addition, Draft, Typed
from campaign.history.correction.rebase import Rebase
from campaign.rules.actions import Action
from campaign.rules.dice import D6, roll
from campaign.rules.fields import number
from tests.history.correction.replays import (
    conflicts,
    darts_with,
    line_of,
    played,
    rebased,
    score,
    steps,
)


@pytest.fixture
def spent():
    """Ann scored 9, and spent 5, 3 and 1."""
    return played("score:ann 9", "spend:ann 5", "spend:ann 3", "spend:ann 1")


ONLY_2 = Draft().changing(2, {"points": 2})


def form(sections):
    return {heading: {one.name: one.default for one in fields} for heading, fields in sections}


def form_for(match, step):
    line = line_of(match, step)
    return form(form_of(line, line.steps[0], line.steps[0].before))


def test_each_step_that_no_longer_fits_is_a_conflict_and_the_replay_goes_on_without_it(spent):
    rebase = rebased(spent, ONLY_2)
    assert (conflicts(rebase), score(rebase)) == ([(3, "misfit"), (4, "misfit")], 1)
    assert str(rebase.conflicts[0].refusal) == "Ann has 2 points, and not 5."
    assert [conflict.after for conflict in rebase.conflicts] == [(2, 0), (3, 0)]


def test_only_the_first_conflict_has_a_form_and_effects_to_keep(spent):
    first, second = rebased(spent, ONLY_2).conflicts
    assert (form(first.sections), second.sections, second.effects) == (
        {"Spend": {"points": 5}},
        [],
        [],
    )
    assert [(one.before.shown, one.value.shown) for one in first.effects] == [("9", "4")]


@pytest.mark.parametrize(("way", "left"), [("strike", 1), ("ruling", 0)])
def test_the_table_can_decide_on_all_such_steps_at_once(spent, way, left):
    rebase = rebased(spent, msgspec.structs.replace(ONLY_2, rest=way))
    assert (rebase.conflicts, score(rebase)) == ([], left)


def test_a_correction_halts_at_the_step_that_is_being_edited(spent):
    rebase = rebased(spent, Draft(editing=3))
    assert (conflicts(rebase), rebase.conflicts[0].after, rebase.steps) == (
        [(3, "edit")],
        (2, 0),
        [],
    )


def test_a_refused_change_halts_it_too_and_keeps_what_was_typed(spent):
    rebase = rebased(spent, ONLY_2.changing(4, {"points": 3}))
    assert (conflicts(rebase), steps(rebase)) == ([(3, "misfit"), (4, "misfit")], [(2, "changed")])
    assert rebase.conflicts[1].attempt == Addition(None, Typed({"points": 3}))


def test_a_refused_change_is_a_misfit_even_while_a_question_is_open():
    rebase = rebased(
        played("throw:ann", "rolled 2"), Draft({3: Typed({"q0_d6": [7]})}, rest="strike")
    )
    assert conflicts(rebase) == [(3, "misfit")]


def test_an_independent_step_that_is_refused_does_not_wait_for_the_open_question():
    match = played("score:ann 5", "throw:bob", "spend:ann 5")
    assert conflicts(rebased(match, Draft().removing(2, "strike"))) == [(4, "misfit")]


def test_a_refused_change_to_the_setup_is_a_conflict_like_any_other(spent):
    assert conflicts(rebased(spent, Draft().changing(1, {"start": -1}))) == [(1, "misfit")]


def test_a_step_that_is_no_longer_on_offer_is_named_with_where_play_stands():
    [conflict] = rebased(played("begin"), Draft().adding_after(1, 0, "begin", {})).conflicts
    assert str(conflict.refusal) == "“Begin” can't be done where play then stands: At Leg 1."


@pytest.mark.parametrize("count", [0, 1, 2])
def test_it_halts_where_a_step_is_to_be_added_after_those_added_so_far(spent, count):
    rebase = rebased(spent, Draft(additions={2: (Addition("score:bob"),) * count}, adding=2))
    assert (conflicts(rebase), steps(rebase)) == ([(2, "add")], [(2, "added")] * count)
    assert rebase.conflicts[0].after == (2, count)


def test_only_the_step_that_is_named_waits_for_an_addition(spent):
    assert conflicts(rebased(spent, Draft(removals={2: "ruling"}, adding=4))) == [(4, "add")]


@pytest.mark.parametrize(("action", "kind"), [("spend:bob", "add"), (None, "answer")])
def test_an_addition_that_is_refused_halts_it(spent, action, kind):
    rebase = rebased(spent, Draft(additions={2: (Addition(action), Addition("score:bob"))}))
    assert (conflicts(rebase), rebase.steps) == ([(2, kind)], [])


@pytest.mark.parametrize("action", ["score:ann", None])
def test_nothing_can_be_added_for_another_seat(action):
    draft = Draft().adding_after(2, 0, action, {})
    [conflict] = rebased(played("throw:ann"), draft, "bob", frozenset({"bob"})).conflicts
    assert str(conflict.refusal) == "That is for another seat."


@pytest.mark.parametrize("draft", [Draft(editing=2), Draft().changing(2, {"points": 7})])
def test_only_its_own_seat_changes_a_secret(draft):
    with pytest.raises(RefusedError, match="another seat's secret"):
        rebased(played("hide:ann 5"), draft, "bob")


def test_another_seats_secret_that_no_longer_fits_gives_no_reason_and_no_form():
    match = played(
        "score:ann 9",
        "spend:ann 5",
        game=darts_with(played().actions["spend:ann"].but(secret=True)),
    )
    [conflict] = rebased(match, ONLY_2, "bob").conflicts
    assert str(conflict.refusal) == "It holds another seat's secret."
    assert (conflict.sections, conflict.effects) == ([], [])


def test_an_arrival_cannot_be_changed():
    line = line_of(played("score:ann 1"), 2)
    taken = line.steps[0].taken
    arrival = msgspec.structs.replace(
        taken, move=msgspec.structs.replace(taken.move, kind="arrival")
    )
    line.steps[0] = replace(line.steps[0], taken=arrival)
    (rebase := Rebase(line, ONLY_2, None, None)).run(lambda *_: None)
    assert "can be struck out, but not changed" in str(rebase.conflicts[0].refusal)


@pytest.fixture
def overruled():
    match = played()
    match.make("rulings", {"value/scores/bob": 7, "reason": "Recount"})
    return match


def test_only_the_host_changes_a_step_that_entered_many_things(overruled):
    draft = Draft().changing(2, {"value/scores/bob": 8})
    assert score(rebased(overruled, draft), "bob") == 8
    [conflict] = rebased(overruled, draft, "bob", frozenset({"bob"})).conflicts
    assert "Only the host" in str(conflict.refusal)


def test_the_form_of_several_rulings_has_only_the_values_that_they_set(overruled):
    assert form_for(overruled, 2) == {"Ruling": {"value/scores/bob": 7, "reason": "Recount"}}


def test_the_form_of_the_setup_has_every_field_as_it_was_filled_in():
    assert form_for(played(start=5), 1) == {"Sit down": {"name": "Ann", "start": 5}}


def test_the_form_of_an_answer_has_only_that_answer():
    assert form_for(played("throw:ann", "rolled 2"), 3) == {"Roll at the board": {"q0_d6": [2]}}


def test_the_form_of_an_action_has_its_own_fields_and_then_its_rolls():
    def aim(table, points):
        yield from roll(D6, why="to aim")

    match = played(
        "score:ann 1", game=darts_with(Action("aim", "Aim", aim, (number("points", "P", 1),)))
    )
    match.do("aim", chance="app")
    face = match.events[-1].faces[0].value
    line = line_of(match, 3)
    sections = form_of(line, line.steps[0], line_of(match).steps[0].after)
    assert list(form(sections).items()) == [
        ("Aim", {"points": 1}),
        ("Roll to aim", {"q0_d6": [face]}),
    ]
