"""The Curse Clock."""

import pytest

from campaign.games.castlevania import GAME, rules
from campaign.games.castlevania.play.castle import turns
from tests.games.castlevania.party import Party


@pytest.mark.parametrize(("number", "hours"), [(7, 0), (8, 1), (11, 1)])
def test_the_eighth_round_and_each_later_one_costs_an_hour(number, hours):
    table = Party()
    table.put("round", number - 1)
    table.idle()
    assert (table.state.round, table.state.hour) == (number, hours)


def test_a_curse_card_at_eleven_loses_the_game():
    table = Party()
    table.put("hour", 11)
    table.event("Curse card")
    assert (table.standing.status, table.state.ending, table.actions) == ("lost", "midnight", {})


@pytest.mark.parametrize(("number", "hand", "hours"), [(1, 1, 0), (7, 7, 0), (8, 7, 1), (10, 7, 3)])
def test_the_stage_hand_stops_at_7_and_each_later_round_is_an_hour(number, hand, hours):
    assert rules.stage_clock(number, 7) == (hand, hours)


def test_the_table_is_told_that_round_7_is_the_last_free_one():
    assert [turns.RoundBegan(number).tell(GAME.initial) for number in (6, 7, 8)] == [
        "Round 6 begins.",
        "Round 7 begins, the last free one of this stage.",
        "Round 8 begins.",
    ]


def test_a_curse_card_costs_one_hour():
    table = Party()
    table.event("Curse card")
    assert (table.state.hour, table.log[-1]) == (
        1,
        "The Curse Clock moved on to I for a curse card.",
    )


def test_the_eleventh_hour_does_not_lose():
    table = Party()
    table.put("hour", 10)
    table.event("Curse card")
    assert (table.state.hour, table.standing.status) == (11, "playing")


@pytest.mark.parametrize(
    ("action", "hour", "told"),
    [("hour-on", 6, "moved on to VI"), ("hour-back", 4, "went back to IV")],
)
def test_a_card_moves_the_clock_an_hour_either_way(action, hour, told):
    table = Party()
    table.put("hour", 5)
    table.do(action)
    assert (table.state.hour, table.log[-1]) == (hour, f"The Curse Clock {told} for a card.")


def test_no_card_turns_the_clock_back_from_noon():
    assert Party().refusal("hour-back") == "The clock is at noon."


def test_a_curse_card_costs_nothing_once_the_relics_have_burned():
    table = Party("simon", "maria")
    table.face_dracula()
    table.set("h2", space=5)
    table.skip_to("h2")
    table.event("Curse card")
    assert table.state.hour == 0


def test_classic_mode_has_no_clock():
    table = Party(mode="classic")
    table.put("round", 7)
    table.idle()
    assert (table.state.round, table.state.hour, "hour-on" in table.actions) == (8, 0, False)
