"""A correction's line of log and its preview."""

import pytest

from campaign.history.correction.differences import Difference, differences, headline
from campaign.history.correction.drafts import Draft
from campaign.history.steps import Edit
from campaign.rules.actions import Action, just
from campaign.rules.fields import number
from tests.history.correction.replays import darts_with, played, rebased
from tests.history.darts import Scored

SCORES = [f"score:ann {points}" for points in (1, 2, 3, 4, 5)]


def told(match, draft, reason=""):
    return headline(rebased(match, draft), draft, reason).removeprefix("Correction: ")


def striking(count, **more):
    return Draft(removals=dict.fromkeys(range(2, 2 + count), "strike"), **more)


@pytest.mark.parametrize(
    ("draft", "words"),
    [
        (Draft().changing(2, {"points": 7}), "changed “Score” (Points: 1 → 7)."),
        (Draft().changing(2, {}), "changed “Score”."),
        (Draft().adding_after(2, 0, "begin", {}), "added “Begin”."),
        (Draft().removing(2, "ruling"), "kept as a ruling “Score”."),
        (striking(1), "struck “Score”."),
        (striking(2), "struck “Score” and struck “Score”."),
        (striking(3), "struck “Score”, struck “Score” and mended 1 other step."),
        (striking(5), "struck “Score”, struck “Score” and mended 3 other steps."),
    ],
)
def test_a_headline_names_two_steps_and_counts_the_others(draft, words):
    assert told(played(*SCORES), draft) == words


@pytest.mark.parametrize(("struck", "others"), [(1, 3), (3, 4), (5, 6)])
def test_steps_that_no_longer_fit_are_counted_with_the_others(struck, others):
    def cheer(state):
        return Action("cheer", "Cheer", just(), refusal="Too few." * (state.scores["ann"] < 15))

    match = played(*SCORES, *["cheer"] * 3, game=darts_with(cheer))
    words = told(match, striking(struck, rest="strike"), "Miscounted")
    assert words.endswith(f"mended {others} other steps. Reason: Miscounted.")


def test_a_correction_that_only_answers_a_question_says_so():
    draft = Draft().adding_after(2, 0, None, {"d6": [3]})
    assert told(played("throw:ann"), draft) == "answered a question."


@pytest.mark.parametrize(("letters", "quoted"), [(70, "x" * 70), (71, "x" * 69 + "…")])
def test_a_headline_quotes_70_letters_of_a_step(letters, quoted):
    match = played("long", game=darts_with(Action("long", "x" * letters + ".", just())))
    assert told(match, striking(1)) == f"struck “{quoted}”."


def test_the_preview_lists_the_steps_whose_lines_change_in_the_order_of_play():
    draft = Draft().changing(2, {"points": 7}).adding_after(3, 0, "begin", {}).removing(5, "strike")
    assert differences(rebased(played(*SCORES), draft)) == [
        Difference(["Ann scored 1."], ["Ann scored 7."], (Edit("Points", "1", "7"),)),
        Difference([], ["Leg 1 began."]),
        Difference(["Ann scored 4."], []),
    ]


def test_a_step_without_events_is_listed_by_its_label():
    draft = Draft().removing(2, "strike").adding_after(2, 0, "throw:bob", {})
    found = differences(rebased(played("throw:ann"), draft))
    assert found == [Difference(["Throw"], []), Difference([], ["Throw"])]


def test_a_change_that_shows_in_no_line_is_listed_unless_it_changes_nothing():
    game = darts_with(
        Action("aim", "Aim", lambda table, points: just()(table), (number("points", "At"),))
    )
    found = [
        differences(rebased(played("aim 5", game=game), Draft().changing(2, {"points": n})))
        for n in (5, 6)
    ]
    assert found == [[], [Difference(["Aim"], ["Aim"], (Edit("At", "5", "6"),))]]


def test_a_replay_that_differs_only_in_its_inputs_is_not_listed():
    def aim(state):
        field = number("points", "At", state.scores["ann"])
        return Action("aim", "Aim", lambda table, points: just()(table), (field,))

    match = played("score:ann 5", "aim", game=darts_with(aim))
    assert differences(rebased(match, striking(1))) == [Difference(["Ann scored 5."], [])]


def test_a_line_has_its_working_unless_it_is_a_secret():
    events = Scored("ann", 7, "3 + 4"), Scored("ann", 7, "3 + 4", is_secret=True)
    match = played("two", game=darts_with(Action("two", "Two", just(*events))))
    [struck] = differences(rebased(match, striking(1)))
    assert struck.was == ["Ann scored 7. (3 + 4)", "Ann scored unseen."]
