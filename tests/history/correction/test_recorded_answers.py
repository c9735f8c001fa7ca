"""Answers for a step that is run again."""

from itertools import count, islice

import pytest

from campaign.history.correction.recorded_answers import RecordedReplies
from campaign.rules.fields import number
from campaign.rules.questions import Answer, Chance, Question


def question(key, chance=None):
    return Question(key, "How many?", "enter", (number("n", "N", most=9),), chance=chance)


def replies(*answers, **more):
    return RecordedReplies(answers, (), count(1), **more)


def test_a_question_gets_the_first_unused_answer_that_has_its_key_and_fits():
    answers = [Answer(key, {"n": n}) for key, n in zip("acbbb", (1, 2, 30, 4, 5), strict=True)]
    recorded = replies(*answers)
    assert [recorded.to(question("b")) for _ in range(3)] == [answers[3], answers[4], None]
    assert recorded.unused == answers[:3]


@pytest.mark.parametrize(("edited", "by_app"), [(5, True), (4, False)])
def test_an_edited_answer_is_no_longer_the_apps(edited, by_app):
    rolled = Answer("b", {"n": 5}, True, {"d6": 3})
    recorded = replies(rolled, rolled, edits={"q1_n": edited})
    assert recorded.to(question("b")) == rolled
    assert recorded.to(question("b")) == Answer("b", {"n": edited}, by_app, {"d6": 3})


def test_a_typed_roll_answers_only_the_first_question_and_uses_up_none_of_the_apps_luck():
    recorded, roll = replies(typed={"n": 4}), question("b", Chance(("d6",), dict))
    assert [recorded.to(roll), recorded.to(roll)] == [Answer("b", {"n": 4}, False, {"d6": 0}), None]


def test_recorded_ids_come_before_fresh_ones():
    assert list(islice(RecordedReplies((), (3, 5), count(8)).ids, 3)) == [3, 5, 8]
