"""Which steps a correction plays again, and what they come to."""

from dataclasses import replace

import msgspec
import pytest

from campaign.errors import RefusedError
from campaign.history.correction.drafts import Draft
from campaign.history.correction.rebase import Rebase
from campaign.history.steps import Edit, marker
from campaign.rules.action_run import LiveReplies
from campaign.rules.actions import Action
from campaign.rules.dice import D6, roll
from campaign.rules.fields import choice, choices, number
from campaign.rules.questions import choose
from campaign.rules.rulings import Tracked
from tests.history.correction.replays import (
    conflicts,
    darts_with,
    line_of,
    played,
    rebased,
    score,
    steps,
)
from tests.history.darts import DARTS, PRIZE, Scored


def three_scores():
    return played("score:ann 1", "score:ann 2", "score:ann 4")


def test_striking_a_step_plays_only_the_later_ones_again_and_reports_each():
    seen, rebase = [], Rebase(line_of(three_scores(), 3), Draft().removing(3, "strike"), None, None)
    rebase.run(lambda *progress: seen.append(progress))
    assert (rebase.parent, [past.id for past in rebase.removed]) == (2, [3])
    assert (steps(rebase), score(rebase), seen) == ([(4, "again")], 5, [(0, 2), (1, 2)])


def test_a_changed_step_says_what_was_edited():
    rebase = rebased(three_scores(), Draft().changing(3, {"points": 20}))
    assert (steps(rebase), score(rebase)) == ([(3, "changed"), (4, "again")], 25)
    assert [step.edits for step in rebase.steps] == [(Edit("Points", "2", "20"),), ()]


@pytest.mark.parametrize("veil", [{"secret": True}, {"spoils": True}])
def test_what_was_edited_in_a_secret_or_a_spoiler_is_not_told(veil):
    game = darts_with(played().actions["score:ann"].but(**veil))
    rebase = rebased(played("score:ann 1", game=game), Draft().changing(2, {"points": 7}), "ann")
    assert (score(rebase), rebase.steps[0].edits) == (7, ())


def test_an_addition_comes_after_its_step_which_is_not_played_again():
    rebase = rebased(three_scores(), Draft().adding_after(3, 0, "score:ann", {"points": 20}))
    assert (rebase.parent, steps(rebase), score(rebase)) == (3, [(3, "added"), (4, "again")], 27)


def test_the_empty_step_of_an_earlier_rewind_is_not_played_again():
    line = line_of(three_scores(), 2)
    taken = msgspec.structs.replace(
        line.steps[1].taken, move=marker("rewind", "", None), returns_to=9
    )
    line.steps[1] = replace(line.steps[1], taken=taken)
    (rebase := Rebase(line, Draft().removing(2, "strike"), None, None)).run(lambda *_: None)
    assert (steps(rebase), rebase.conflicts) == ([(4, "again")], [])


def test_a_struck_action_takes_its_answers_along_but_no_step_between_them():
    match = played("throw:ann", "rolled 6", "score:bob 1", "rolled 2")
    rebase = rebased(match, Draft().removing(2, "strike"))
    assert (steps(rebase), rebase.conflicts) == ([(4, "again")], [])


def test_a_step_that_is_kept_as_a_ruling_changes_the_board_by_as_much():
    match = played("score:ann 20", "throw:ann", "rolled 6", "rolled 2")
    rebase = rebased(match, Draft().changing(2, {"points": 5}).removing(3, "ruling"))
    assert (steps(rebase), score(rebase)) == ([(2, "changed"), (3, "kept"), (3, "kept")], 13)
    assert rebase.steps[-1].outcome.events[0].reason == "Kept from “Throw”"


def test_an_effect_that_would_change_nothing_is_not_kept():
    rebase = rebased(
        played("score:ann 5", "spend:ann 5"), Draft(removals={2: "strike"}, rest="ruling")
    )
    assert (steps(rebase), rebase.conflicts) == ([], [])


def test_the_setup_can_be_changed_but_not_struck_out():
    assert score(rebased(three_scores(), Draft().changing(1, {"start": 10}))) == 17
    with pytest.raises(RefusedError, match="not struck out"):
        rebased(three_scores(), Draft().removing(1, "strike"))


def test_a_replayed_step_stays_its_players_and_an_added_one_is_the_correctors():
    match = played("score:ann 1", "begin", "score:bob 1")
    match.steps[2] = by(match.steps[2], "bob")
    draft = Draft().changing(2, {"points": 2}).adding_after(2, 0, "score:ann", {})
    seats = [step.outcome.move.seat for step in rebased(match, draft, "cy").steps]
    assert seats == ["ann", "cy", "bob", "bob"]
    assert rebased(match, draft).steps[1].outcome.move.seat == "ann"


def by(step, seat):
    move = msgspec.structs.replace(step.outcome.move, seat=seat)
    return step._replace(outcome=replace(step.outcome, move=move))


@pytest.mark.parametrize("kind", ["action", "settle"])
def test_a_step_keeps_who_made_it_even_if_it_is_another_seats(kind):
    match = played("score:ann 1")
    if kind == "action":
        match.do("score:ann")
    else:
        match.make(kind, {"text": "Best of three"})
    match.steps[2] = by(match.steps[2], "bob")
    [step] = rebased(match, Draft().removing(2, "strike")).steps
    assert step.outcome.move.seat == "bob"


def test_a_correction_can_give_a_roll_in_the_tray_to_another_player():
    match = played()
    match._take(
        match.runner.toss({"dice": "d6", "who": "ann"}, LiveReplies("", {}, app_rolls=True))
    )
    [step] = rebased(match, Draft().changing(2, {"who": "bob"})).steps
    assert step.outcome.move.seat == "bob"


def test_what_play_created_keeps_its_id_and_an_addition_gets_the_next_free_one():
    def name(table):
        yield Scored("ann", 0, table.new_id("dart "))

    match = played("name", "name", "name", game=darts_with(Action("name", "Name", name)))
    rebase = rebased(match, Draft().adding_after(2, 0, "name", {}))
    assert [step.outcome.events[0].working for step in rebase.steps] == [
        "dart 4",
        "dart 2",
        "dart 3",
    ]


def test_a_replay_has_the_card_values_of_its_day():
    match = played("score:ann 9", cards=[PRIZE.card({"name": "Cup", "price": 2})])
    match.do("buy:ann", prize="Cup")
    dearer = [PRIZE.card({"name": "Cup", "price": 30})]
    assert score(rebased(match, Draft().changing(2, {"points": 7}), cards=dearer)) == 5


@pytest.mark.parametrize(("corrected", "was"), [(3, "3"), (5, None), (7, "7")])
def test_a_later_ruling_is_made_again_and_is_seen_to_hide_a_changed_value(corrected, was):
    match = played("score:ann 5")
    match.rule("scores.ann", 4)
    rebase = rebased(match, Draft().changing(2, {"points": corrected}))
    assert (steps(rebase)[1], score(rebase)) == ((3, "again"), 4)
    assert [ruled.before for ruled in rebase.hiding] == ([was] if was else [])


def test_a_ruling_whose_value_the_correction_has_set_already_is_dropped():
    match = played("score:ann 5")
    match.rule("scores.ann", 4)
    rebase = rebased(match, Draft().changing(2, {"points": 4}))
    assert (steps(rebase), [past.id for past in rebase.removed]) == ([(2, "changed")], [3])


def test_a_ruling_on_a_secret_is_not_said_to_hide_anything():
    def tracked(state, library):
        return [replace(one, secret_to="ann") for one in DARTS.tracked(state, library)]

    match = played("score:ann 5", game=replace(DARTS, tracked=tracked))
    match.rule("scores.ann", 4)
    assert rebased(match, Draft().changing(2, {"points": 7})).hiding == []


def test_a_ruling_can_itself_be_changed():
    match = played()
    match.rule("scores.ann", 4)
    rebase = rebased(match, Draft().changing(2, {"value": 9}))
    assert (score(rebase), rebase.rule_changes) == (9, [])


@pytest.mark.parametrize(
    ("field", "value", "worth"),
    [
        (choices("cards", "Cards", {"cup": "Cup"}), ["cup"], 2),
        (choice("card", "Card", {"cup": "Cup"}), "cup", 30),
        (number("cups", "Cups", 0), 1, 30),
    ],
)
def test_only_a_ruling_on_a_list_of_cards_keeps_their_values_of_its_day(field, value, worth):
    def when_worth(points):
        one = Tracked(("scores", "bob"), "Bob", field, stored=lambda _: points)
        return replace(DARTS, tracked=lambda state, library: [one])

    match = played("score:ann 1", game=when_worth(2))
    match.rule("scores.bob", value)
    assert (
        score(rebased(match, Draft().removing(2, "strike"), today=when_worth(30)), "bob") == worth
    )


def test_a_mistyped_die_is_changed_and_later_dice_stay():
    match = played("throw:ann", "rolled 2", "throw:ann", "rolled 5")
    rebase = rebased(match, Draft().changing(3, {"q0_d6": [3]}))
    assert (score(rebase), rebase.steps[0].edits) == (8, (Edit("D6", "2", "3"),))


def test_a_roll_that_a_correction_calls_for_is_typed_in():
    match = played("throw:ann", "rolled 2", "throw:bob", "rolled 5")
    draft = Draft().changing(3, {"q0_d6": [6]})
    waiting = rebased(match, draft).conflicts[0]
    assert (waiting.step.id, waiting.kind, waiting.after) == (4, "answer", (3, 0))
    rebase = rebased(match, draft.adding_after(3, 0, None, {"d6": [1]}))
    assert (score(rebase), score(rebase, "bob"), rebase.conflicts) == (7, 5, [])


def test_an_answer_to_a_question_that_is_no_longer_asked_does_not_fit():
    match = played("throw:ann", "rolled 6", "rolled 2")
    assert conflicts(rebased(match, Draft().changing(3, {"q0_d6": [1]}))) == [(4, "misfit")]


@pytest.fixture
def aiming():
    """A player who has points is asked to aim before the roll. Ann had none, and rolled at once."""

    def shoot(table):
        if table.state.scores["ann"]:
            yield from choose("aim", "Aim", {"high": "High"})
        [face] = yield from roll(D6, why="to hit")
        yield Scored("bob", face)

    return darts_with(Action("shoot", "Shoot", shoot))


def test_the_apps_roll_waits_for_a_question_that_the_correction_puts_before_it(aiming):
    match = played(game=aiming)
    match.do("shoot", chance="app")
    match.do("score:cy")
    draft = Draft().adding_after(1, 0, "score:ann", {}).adding_after(3, 0, None, {"choice": "high"})
    rebase = rebased(match, draft)
    assert (score(rebase, "bob"), rebase.position.open) == (match.state.scores["bob"], ())


def test_the_apps_roll_is_kept_for_the_answer_that_the_correction_moves_before_it():
    def shoot(table):
        asks = [choose("aim", "Aim", {"high": "High"}), roll(D6, why="to hit")]
        for ask in asks if table.state.scores["ann"] else asks[::-1]:
            yield from ask

    match = played(game=darts_with(Action("shoot", "Shoot", shoot)))
    match.do("shoot", chance="app")
    match.answer(choice="high")
    rebase = rebased(match, Draft().adding_after(1, 0, "score:ann", {}))
    assert (rebase.position.open, rebase.position.uses, rebase.conflicts) == ((), {"d6": 1}, [])


def test_an_answer_does_not_fit_where_another_question_is_open(aiming):
    match = played("shoot", "rolled 3", game=aiming)
    [conflict] = rebased(match, Draft().adding_after(1, 0, "score:ann", {})).conflicts
    assert (conflict.kind, str(conflict.refusal)) == (
        "answer",
        "Another question is open at that point now.",
    )
