from functools import partial

import pytest

from campaign.errors import RefusedError
from campaign.games.night_is_darker import GAME
from tests.support.readouts import calculated

ALTERNATING = {"kind": "Warrior", "desmodus_replace": "warriors", "desmodus_alternate": True}


ask = partial(calculated, GAME)


@pytest.mark.parametrize(
    ("name", "inputs", "result"),
    [
        ("spawn", {"kind": "Warrior"}, {"kind": "Warrior"}),
        ("spawn", ALTERNATING, {"kind": "Desmodus"}),
        ("spawn", {**ALTERNATING, "earlier": 1}, {"kind": "Warrior"}),
        ("envelop", {"hits": 1}, {"wrapped": False}),
        ("envelop", {"hits": 2}, {"wrapped": True}),
        ("clock", {"hunt": 22, "clock": 7}, {"night": True, "last_round": 9, "rounds_left": 2}),
    ],
)
def test_the_rules_of_a_hunt_can_be_asked_outside_a_campaign(name, inputs, result):
    assert ask(name, **inputs).result == result


@pytest.mark.parametrize(("clock", "left"), [(2, 6), (8, 0), (11, 0)])
def test_hunt_19_has_rounds_left_until_8(clock, left):
    assert ask("clock", hunt=19, clock=clock).result["rounds_left"] == left


@pytest.mark.parametrize(("hunt", "last"), [(19, 7), (22, 8)])
def test_an_end_number_that_is_not_played_makes_the_one_before_it_the_last(hunt, last):
    assert ask("clock", hunt=hunt, clock=5, end_is_played=False).result["last_round"] == last


@pytest.mark.parametrize(("hits", "said"), [(1, ": not Wrapped, which takes 2"), (2, ": Wrapped")])
def test_envelop_says_what_it_takes(hits, said):
    assert ask("envelop", hits=hits).working[0].endswith(said)


@pytest.mark.parametrize(
    ("inputs", "cost", "abilities", "next_hunt"),
    [
        ({"hunt": 20}, 3, 1, 22),
        ({"hunt": 20, "get_out": True, "stay_on_site": True}, 2, 0, 21),
        ({"hunt": 22, "stay_on_site": True}, 3, 0, 23),
    ],
)
def test_the_downtime_after_a_hunt(inputs, cost, abilities, next_hunt):
    assert ask("downtime", **inputs).result == {
        "transfusion_cost": cost,
        "abilities": abilities,
        "equipment": True,
        "next_hunt": next_hunt,
    }


def test_no_downtime_follows_hunt_24():
    with pytest.raises(RefusedError, match="ends the campaign"):
        ask("downtime", hunt=24)


@pytest.mark.parametrize(("hunters", "bars"), [(4, "the usual bars"), (5, "blue bars")])
def test_the_setup_names_each_encounter_decks_bars(hunters, bars):
    assert ask("hunt-setup", hunt=19, hunters=hunters).working[-1].endswith(bars)
