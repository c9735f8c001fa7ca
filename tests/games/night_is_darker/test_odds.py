"""The odds beside the board, by hand."""

from fractions import Fraction

import pytest

from campaign.games.night_is_darker.rules import chance_of_a_relic
from tests.games.night_is_darker.order import after_hunt, alone, during_hunt
from tests.support.readouts import forecasts


def chances(table):
    return {forecast.title: dict(forecast.chances) for forecast in forecasts(table).values()}


def test_kophas_avoids_each_of_one_to_four_hits_one_time_in_three():
    table = during_hunt(24)
    assert "Wounding Kophas" not in chances(table)
    table.do("turn", hunter="Benny")
    wounding = list(chances(table)["Wounding Kophas"].values())
    assert wounding == [1 - Fraction(1, 3) ** hits for hits in (1, 2, 3, 4)]


def test_three_hits_end_a_kophas_with_two_health_left_20_times_in_27():
    table = during_hunt(24)
    table.do(f"health:{table.vampire('Kophas').id}", health=5)
    table.fight("attack", "Kophas", "Magenta", hits=3)
    table.do("turn", hunter="Benny")
    table.fight("attack", "Kophas", "Benny", hits=3)
    assert chances(table)["3 Hits on Kophas"] == {
        "At least one Wound": Fraction(26, 27),
        "The end of Kophas": Fraction(20, 27),
    }


def test_hunt_19s_first_activation_is_level_2_ten_times_in_18():
    assert chances(during_hunt(19)) == {
        "The next Day Activation card": {
            "Level 3": Fraction(5, 18),
            "Level 2": Fraction(10, 18),
            "Level 1": Fraction(3, 18),
        }
    }


def test_with_one_relic_card_held_each_route_shows_the_price_of_missing_a_card():
    assert sorted(tuple(route.values()) for route in chances(after_hunt(20)).values()) == [
        (Fraction(3, 5), Fraction(1, 5)),
        (1, Fraction(3, 5)),
    ]


@pytest.mark.parametrize(
    ("missing", "draws", "chance"),
    [([2, 2, 2], 3, Fraction(3, 5)), ([1, 1, 1, 3], 3, 1), ([1, 4], 2, Fraction(2, 5))],
)
def test_the_chance_of_a_whole_relic_counts_each_hand_once(missing, draws, chance):
    assert chance_of_a_relic(missing, draws) == chance


def test_a_deck_that_is_being_drawn_from_shows_its_odds_alone():
    table = alone(22)
    table.do("activation", level="app", chance="table")
    assert list(chances(table)) == ["The next Day Activation card"]


def test_a_draw_whose_level_was_not_given_is_named_beside_the_odds():
    table = alone(19)
    assert [one.note for one in forecasts(table).values()] == ["18 cards left."]
    table.do("activation")
    assert [one.note for one in forecasts(table).values()] == [
        "17 cards left. The app wasn't told the Level of 1 card."
    ]


def test_a_routes_odds_say_how_many_cards_it_can_bring_and_that_the_deck_is_assumed():
    assert [one.note for one in forecasts(after_hunt(20)).values()] == [
        f"By Hunt 24, with {cards} cards still to win. The Relic deck is assumed."
        for cards in (2, 3)
    ]


def test_no_odds_of_a_relic_are_given_where_there_is_no_route_to_choose():
    assert chances(after_hunt(19)) == {}


def test_one_hit_ends_a_kophas_with_one_health_left_two_times_in_three():
    table = alone(24)
    table.do(f"health:{table.vampire('Kophas').id}", health=7)
    table.fight("attack", "Kophas", "Magenta", hits=6)
    table.do("turn", hunter="Benny")
    table.fight("attack", "Kophas", "Benny", hits=1)
    assert chances(table)["1 Hit on Kophas"]["The end of Kophas"] == Fraction(2, 3)
