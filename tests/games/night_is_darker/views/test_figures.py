"""The dashboards' figures and the chronicle's turning points."""

import pytest

from campaign.games.night_is_darker import GAME
from campaign.games.night_is_darker.play.hunt.combat import Attacked
from tests.games.night_is_darker.order import after_hunt, alone
from tests.support.figures import counted, milestones, total
from tests.support.readouts import turning_points


@pytest.fixture(scope="module")
def played():
    table = after_hunt(19, turned=["Benny"], focus={"Benny": 9, "Magenta": 1}, its_real=["Magenta"])
    table.do("transfuse", hunter="Benny")
    table.do("learn-new", hunter="Benny", name="Steady Aim", price=4)
    table.do("buy-new", hunter="Benny", name="Flare", price=1)
    table.begin()
    table.do("spawn:thrall")
    for name in ("Thrall 1", "Evaki"):
        table.fight("destroy", name, "Sebastian")
    table.finish(focus={"Sebastian": 7})
    return table


def test_focus_is_earned_in_hunts_and_from_rewards(played):
    assert counted(played, "earned") == {"h1": 9, "h2": 7, "h3": 3}


def test_spent_focus_is_counted_by_what_it_paid_for(played):
    spent = {"Transfusions": 3, "Abilities": 4, "Equipment": 1}
    assert counted(played, "spent", by="label") == spent


def test_turnings_and_kills_are_counted_for_each_hunter(played):
    assert (counted(played, "turned"), counted(played, "destroyed")) == ({"h1": 1}, {"h2": 2})


def test_hunts_are_won_or_lost_by_the_group_and_played_by_each(played):
    assert [total(played, one) for one in ("won", "lost", "hunts")] == [1, 1, 6]


def test_relic_cards_and_large_dashboards_are_read_from_the_table(played):
    gauges = {one.figure: one.value for one in GAME.figures.gauges(played.state)}
    assert (gauges["relics"], gauges["large"]) == (1, 1)


def test_only_an_elders_fall_is_a_milestone(played):
    falls = [line for line in milestones(played) if "destroyed" in line]
    assert falls == ["Sebastian destroyed Evaki."]


def test_the_story_tells_each_deed_in_its_hunters_arc(played):
    assert [(words, seat) for words, seat, _ in turning_points(played)[:-1]] == [
        ("Benny Turned", "h1"),
        ("The Hunters won Hunt 19", ""),
        ("The Hunters earned “Evidence”", ""),
        ("Benny was cured by a Transfusion", "h1"),
        ("Benny learnt Steady Aim", "h1"),
        ("Sebastian brought down Evaki", "h2"),
        ("The Hunters lost Hunt 20", ""),
    ]


def test_the_story_tells_of_a_chosen_route_and_a_complete_relic():
    told = [words for words, *_ in turning_points(after_hunt(21))]
    assert [words for words in told if "chose" in words or "completed" in words] == [
        "The Hunters chose “Stay on site”",
        "The Hunters completed First Relic",
    ]


def test_the_faces_of_an_attack_count_as_its_hunters_real_dice():
    table = alone(20)
    table.fight("attack", "Evaki", "Benny", hits=1)
    table.fight("attack", "Evaki", "Sebastian", hits=1, faces=[6, 2])
    attacks = (event for event in table.events if isinstance(event, Attacked))
    [rolled] = (one for event in attacks for one in GAME.figures.counts(event, table.state))
    assert (len(rolled.faces), rolled.seat, rolled.by_app) == (2, "h2", False)
