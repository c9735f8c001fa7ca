"""Casting and moving. As a Barbarian, Kara has Agility 2. Her Bolt costs 4, for 5 damage."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.diablo.cards import LOCATION
from tests.games.diablo.party import EMPTY_HALL, TWO_BRUTES, Party


@pytest.mark.parametrize(("card", "hexes"), [("Move", 5), ("Move +1", 6), ("Move +2", 7)])
def test_a_move_is_agility_its_card_and_a_defensive_die(card, hexes):
    table = Party().holding(card).at(10)
    table.play(card, 3)
    table.pick("Towards Brute")
    assert table.brute.distances["h1"] == 10 - hexes
    assert (table.kara.offensive, table.kara.defensive) == (2, 2)


@pytest.mark.parametrize(
    ("way", "distance", "told"),
    [
        ("Towards Brute", 1, "Kara closed in, and is next to Brute."),
        ("Away from them all", 8, "Kara fell back 5 hexes."),
        ("Somewhere else", 3, "Kara moved up to 5 hexes."),
    ],
)
def test_a_move_goes_where_the_player_says(way, distance, told):
    table = Party().holding("Move").at(3)
    table.play("Move", 3)
    table.pick(way)
    assert (table.brute.distances["h1"], table.log[-1]) == (distance, told)


def test_a_move_may_close_in_on_any_creep_that_is_not_next_to_the_hero_the_target_first():
    table = Party(place=LOCATION.card({"name": "Hall", "creeps": "4 Brute"})).holding("Move")
    _, second, third, fourth = table.state.creeps
    for creep in (second, fourth, third):
        table.do(f"measure:h1:{creep}", hexes=2)
    table.play("Move", 3)
    assert table.options[:-2] == [f"Towards Brute ({number})" for number in (3, 2, 4)]


def test_a_move_needs_a_defensive_die():
    table = Party().holding("Move")
    table.set(table.kara, defensive=0)
    assert table.refusal(table.action("Move")) == "Kara has no defensive dice left."


@pytest.mark.parametrize(
    ("other", "casts"),
    [
        ({"cost": 9, "power": 2, "area": True}, "Bolt"),
        ({"cost": 5, "power": 5}, "Bolt"),
        ({"cost": 3, "power": 5}, "Flare"),
        ({"cost": 4, "power": 5}, None),
        ({"cost": 9, "power": 6}, None),
        ({"cost": 3, "power": 2}, None),
        ({"cost": 9, "power": 2, "effect": "It burns."}, None),
        ({"cost": 1, "power": 9, "effect": "It burns."}, None),
        ({"cost": 9, "power": 2, "use": "other"}, None),
        ({"cost": 1, "power": 9, "use": "other"}, None),
    ],
)
def test_a_cast_asks_for_its_skill_unless_one_plain_attack_does_as_much_for_less(other, casts):
    table = Party("wizard").knowing("Flare", **other)
    table.holding("Cast 1").play("Cast 1")
    assert table.question.label == (f"Roll for Kara's {casts}" if casts else "What does Kara cast?")


def test_a_cast_offers_the_strongest_skill_first_and_none_that_defends():
    table = Party("wizard").knowing("Spark", cost=1, power=2).knowing("Flare", cost=9, power=8)
    table.knowing("Ward", use="defence", power=9).holding("Cast 1").play("Cast 1")
    assert table.options == ["Flare", "Bolt", "Spark"]


def test_a_cast_that_cant_be_paid_for_names_the_cheapest_skill():
    table = Party().knowing("Flare", cost=9, power=8).holding("Cast 1")
    assert table.refusal(table.action("Cast 1")) == "Kara has 0 Fury and Bolt costs 4."


def test_with_no_creep_only_a_skill_that_is_no_attack_can_be_used():
    table = Party("wizard", place=EMPTY_HALL).knowing("Blink", use="other")
    table.holding("Bolt", "Blink", "Shoot 4")
    refusals = [table.refusal(table.action(name)) for name in ("Bolt", "Shoot 4", "Blink")]
    assert refusals == ["There is no creep to attack."] * 2 + [None]


@pytest.mark.parametrize(
    ("skill", "dice", "told"),
    [
        ({"use": "other"}, [], "The table applies Flare: see the card."),
        ({"use": "other", "effect": "Fly"}, [], "The table applies Flare: Fly."),
        ({"effect": "It burns"}, [3], "The table applies Flare: It burns."),
        ({}, [3], "Brute took 7 damage, and has 83 Life."),
    ],
)
def test_the_table_applies_a_skills_text_and_any_skill_that_is_no_attack(skill, dice, told):
    table = Party("wizard").knowing("Flare", **skill).undefended()
    table.holding("Flare").play("Flare", *dice)
    assert table.log[-1] == told


@pytest.mark.parametrize(("area", "creeps"), [(False, 2), (True, 1)])
def test_only_an_area_skill_among_several_creeps_asks_which_it_reaches(area, creeps):
    table = Party("wizard", place=LOCATION.card({"name": "Hall", "creeps": f"{creeps} Brute"}))
    table.knowing("Flare", area=area).holding("Flare").play("Flare")
    assert "Kara played Flare at Brute." in table.log
    assert table.question.label == "Roll for Kara's Flare"


def test_an_area_skill_needs_a_creep_and_names_none_if_it_covers_several():
    table = Party("wizard", place=TWO_BRUTES).knowing("Flare", area=True)
    table.holding("Flare").play("Flare")
    with pytest.raises(BadValuesError, match="pick 1 to 2"):
        table.answer(creeps=[])
    table.answer()
    assert "Kara played Flare." in table.log


@pytest.mark.parametrize(("typed", "measured"), [(2, True), (4, False), (7, True)])
def test_a_distance_typed_for_a_shot_corrects_the_board_if_it_differs(typed, measured):
    table = Party().holding("Shoot 4").at(4)
    table.play("Shoot 4", distance=typed)
    assert table.brute.distances["h1"] == typed
    assert table.log[-1].startswith("Kara is") == measured
