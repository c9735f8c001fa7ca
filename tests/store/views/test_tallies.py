"""What each step adds to the figures, and reading them for some sessions."""

from dataclasses import replace
from datetime import date

import pytest

from campaign.rules.dice import D6, Die, Rolled
from campaign.rules.figures import Figure, Scoring
from campaign.rules.notation import FATE
from campaign.rules.paper.events import CopiedFromPaper, PastResult
from campaign.store.views import tallies
from campaign.store.views.played import Facts, Played
from campaign.store.views.tallies import Tallies, Tally, Throw, TimelineStep
from tests.history.darts import DARTS, Began, Scored, Seated
from tests.store.written import FIRST_SESSION

SEATED = Seated().apply(DARTS.initial)
PAPER = CopiedFromPaper((PastResult("Semi", "Won", date(2026, 5, 6)), PastResult("Cup", "Lost")), 0)


def played(*events, start=SEATED, **figures):
    """Return a step of darts, with other figures if any are given."""
    game, state, happened = replace(DARTS, figures=replace(DARTS.figures, **figures)), start, []
    for event in events:
        happened.append((event, state))
        state = event.apply(state)
    before = Facts(game, start)
    return Played(before, happened, before if state is start else Facts(game, state))


def rows(step, *columns):
    return [tuple(row[name] for name in columns) for _, _, row in tallies.rows(step)]


def rolled(die, *faces, seat=None, tray=""):
    return Rolled(tray + die.id, die.name, tuple(map(die.face, faces)), "for luck", False, seat)


def among(written, first=0, last=999):
    return Tallies(written.transaction.sql, written.id, first, last)


def test_nothing_is_counted_of_a_secret_or_of_an_amount_of_0():
    step = played(Scored("ann", 5, is_secret=True), Scored("bob", 0), Scored("cy", 7))
    assert rows(step, "figure", "seat", "value") == [("points", "cy", 7)]


def test_a_milestone_counts_1_under_its_line_of_log():
    found = rows(played(Began("Final")), "figure", "value", "label")
    assert found == [("milestone", 1, "Final began.")]


def test_the_milestones_of_play_on_paper_are_its_results_alone():
    found = rows(played(PAPER, Began("Final")), "value", "label")
    assert found == [(1, "Semi was won on 6 May 2026."), (1, "Cup was lost.")]


@pytest.mark.parametrize(("closes_chapters", "chapter"), [(False, "Final"), (True, "Semi")])
def test_a_game_says_in_which_chapter_a_step_between_two_counts(closes_chapters, chapter):
    semi = Began("Semi").apply(SEATED)
    step = played(Began("Final"), start=semi, closes_chapters=closes_chapters)
    assert rows(step, "chapter") == [(chapter,)]


def test_a_gauge_is_read_only_when_it_changes():
    def gauges(state):
        return [Figure("score", "Score").of(score, seat) for seat, score in state.scores.items()]

    step = played(Scored("bob", 7), Scored("bob", 5), gauges=gauges, counts=lambda *_: ())
    assert rows(step, "seat", "value") == [("bob", 12)]
    assert rows(played(gauges=gauges)) == []


@pytest.mark.parametrize(
    ("roll", "throw"),
    [
        (rolled(D6, 1, 4, 6), ("D6", "pips", 3, 11, 10.5, pytest.approx(3 * 35 / 12))),
        (rolled(Die.numbered(4), 3, tray="tray-"), ("D4", "pips", 1, 3, 2.5, 1.25)),
        (rolled(FATE, 1, 1, -1, tray="tray-"), (FATE.name, "shifts", 3, 1, 0, pytest.approx(2))),
    ],
)
def test_a_throw_keeps_its_dice_score_mean_and_variance(roll, throw):
    assert rows(played(roll), "die", "unit", "dice", "score", "expected", "variance") == [throw]


def test_a_games_own_die_is_scored_as_the_game_says_or_else_not_at_all():
    dice = [Die.numbered(2, name, name.title()) for name in ("aim", "hit", "luck", "odd")]
    scorings = [Scoring(die, f"{die.id}s", {1: 0, 2: 5}) for die in dice[2::-1]]
    step = played(rolled(dice[1], 2, 2, 1), rolled(dice[3], 1), dice=lambda state: scorings)
    assert rows(step, "die", "unit", "score", "expected") == [("Hit", "hits", 10, 7.5)]


def test_a_throw_is_stored_with_its_player_and_its_line_in_the_step(written):
    step = written.step(Scored("ann", 1), Scored("cy", 1), rolled(Die.numbered(2), 2, seat="bob"))
    assert among(written).throws() == [
        Throw("bob", "Bob", "Bob's player", "D2", "pips", False, 1, 2, 1.5, 0.25, step, 2)
    ]


def test_amounts_are_summed_for_each_seat_chapter_and_session_of_the_current_line(written):
    written.score(7, 5)
    written.score(3, seat="bob")
    written.step(Began("Final"), Scored("ann", 2))
    second = written.next_session()
    written.score(9, 40)
    written.undo()
    assert among(written).sums(["points"]) == [
        Tally("points", "ann", "Ann", "", 12, FIRST_SESSION, "", 2, 5),
        Tally("points", "bob", "Bob", "", 3, FIRST_SESSION, "", 4, 9),
        Tally("points", "ann", "Ann", "", 2, FIRST_SESSION, "Final", 5, 11),
        Tally("points", "ann", "Ann", "", 9, second, "Final", 6, 15),
    ]


def test_readings_and_milestones_are_listed_one_by_one(written):
    written.step(Scored("bob", 7), Began("Final"), Scored("bob", 5))
    assert [one.value for one in among(written).readings(["points"])] == [7, 5]
    assert [one.label for one in among(written).milestones()] == ["Final began."]


def test_a_steps_weight_is_the_number_of_its_tallies(written):
    heavy, _, light = (written.step(*[Scored("ann", 1)] * count) for count in (3, 0, 1))
    assert among(written).weights() == {heavy: 3, light: 1}


def test_figures_are_read_for_the_sessions_that_were_asked_for(written):
    sessions = []
    for points in (1, 2, 3, 4):
        sessions.append(written.next_session())
        written.score(points)
    assert [one.value for one in among(written, *sessions[1:3]).sums(["points"])] == [2, 3]


def test_the_timeline_has_each_live_step_but_no_empty_one(written, clock):
    began, start = written.step(Began("Final")), clock()
    written.score(1)
    written.rewind(began)
    second = written.next_session()
    written.score(1)
    assert among(written).line() == [
        TimelineStep(FIRST_SESSION, "", "", True, 1, start),
        TimelineStep(FIRST_SESSION, "Final", "Final", True, 2, start),
        TimelineStep(second, "Final", "Final", True, 4, clock()),
    ]
