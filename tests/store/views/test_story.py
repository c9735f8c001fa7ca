"""Each step's turning points, and the games that it won or lost."""

import pytest
from msgspec.structs import replace

from campaign.rules.story import Result, Story, Weight, deed
from campaign.store.views import story
from campaign.store.views.story import Outcome, Told
from tests.history.darts import ANN, BOB, CY, DARTS, Began, Scored, Seated
from tests.store.views.test_tallies import PAPER, among, played
from tests.store.written import FIRST_SESSION


def points(step):
    found = (row for table, _, row in story.rows(step) if table is story.turning_points)
    return [(row["words"], row["seat"], row["weight"]) for row in found]


def winners(step):
    return {seat.id: row["won"] for table, seat, row in story.rows(step) if table is story.outcomes}


def ending_in(*results):
    """Return a story in which the final has these results."""
    return Story(results=lambda state: results if state.chapter == "Final" else ())


def test_a_milestone_is_a_turning_point_unless_it_is_a_secret():
    step = played(Scored("ann", 1, is_secret=True), Scored("bob", 2), is_milestone=lambda *_: True)
    assert points(step) == [("Bob scored 2.", "bob", Weight.NOTABLE)]
    assert points(played(Scored("bob", 2))) == []


@pytest.mark.parametrize(
    ("names", "seat"), [(("A", "B"), ""), (("A", "cy"), "cy"), (("bob", "cy"), "")]
)
def test_a_milestone_is_in_a_seats_arc_only_if_it_concerns_just_that_seat(names, seat):
    assert points(played(Began(*names))) == [(f"{names[0]} began.", seat, Weight.NOTABLE)]


@pytest.mark.parametrize("own", [[], [deed("Bob", "won", "a leg", "bob", Weight.PERSONAL)]])
def test_a_games_own_turning_points_take_the_place_of_the_milestone(own):
    step = played(Began("Final"), story=Story(turning_points=lambda event, state: own))
    assert points(step) == [("a leg", "bob", Weight.PERSONAL)] * len(own)


def test_the_turning_points_of_play_on_paper_are_its_results_alone():
    assert points(played(PAPER, Began("Final"))) == [
        ("Semi was won on 6 May 2026.", "", Weight.DECISIVE),
        ("Cup was lost.", "", Weight.DECISIVE),
    ]


@pytest.mark.parametrize(("status", "won"), [("won", True), ("lost", False), ("ended", None)])
def test_a_campaign_without_results_of_its_own_counts_as_one_game(status, won):
    expected = {} if won is None else {"ann": won, "bob": won, "cy": won}
    assert winners(played(Began("Final", status=status))) == expected


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        (Result("Cup", True), {"ann": True, "cy": False}),
        (Result("Cup", False), {"ann": False, "cy": True}),
        (Result("Cup", True, party=("ann", "bob")), {"ann": True, "bob": True}),
        (
            Result("Cup", True, ("ann", "bob", "cy"), "bob"),
            {"ann": False, "bob": True, "cy": False},
        ),
    ],
    ids=["won", "lost", "by a party", "with one winner"],
)
def test_a_result_counts_for_those_who_took_part_and_against_their_opponent(result, expected):
    seats = Seated((ANN, replace(BOB, present=False), replace(CY, opposes=True)))
    assert winners(played(seats, Began("Final"), story=ending_in(result))) == expected


def test_a_result_is_counted_only_by_the_step_that_brings_it():
    final = Began("Final").apply(Seated().apply(DARTS.initial))
    assert (
        winners(played(Scored("ann", 1), start=final, story=ending_in(Result("Cup", True)))) == {}
    )


def test_a_game_is_not_asked_for_its_results_before_the_setup():
    results = Story(results=lambda state: [Result(state.seats[0].character, True)])
    assert len(winners(played(Seated(), start=DARTS.initial, story=results))) == 3


def test_turning_points_are_stored_with_their_chapter_and_session(written):
    written.step(Began("Final", "bob"))
    assert story.told(among(written)) == [
        Told("", "", "Final began.", 2, "bob", "Bob", "Final", FIRST_SESSION)
    ]


def test_an_outcome_stands_until_a_later_step_withdraws_it(written):
    written.step(Seated((BOB,)), Began("Final", status="lost"))
    lost = Outcome("the campaign", False, "bob", "Bob", "Bob's player", FIRST_SESSION)
    assert story.outcomes_in(among(written)) == [lost]
    written.step(Began("Final", status="won"))
    assert story.outcomes_in(among(written)) == [lost._replace(won=True)]
    written.step(Began("Final"))
    assert story.outcomes_in(among(written)) == []


def test_withdrawing_one_outcome_leaves_the_others():
    class Stored:
        def rows(self, table, query):
            yield from ((True, title, True, "bob", "Bob", "", 2) for title in "ABC")
            yield False, "B", False, "", "", "", 2

    assert [outcome.title for outcome in story.outcomes_in(Stored())] == ["A", "C"]
