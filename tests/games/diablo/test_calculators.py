"""The rules as they are asked outside a campaign."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.diablo import GAME
from tests.support.readouts import calculated, calculator, ranges

GUARD = {"armour": 3, "defence": 5, "defence_die": 2}
BLOW = {"card": 4, "die": 3, "strength": 7, "weapon": 6}


def result(rule, **given):
    return calculated(GAME, rule, **given).result


def test_a_heros_numbers_follow_from_the_class_and_the_level():
    assert result("hero", hero="wizard", level=3) == {
        **{"strength": 5, "agility": 3, "intelligence": 10, "hand": 10},
        **{"life": 25, "life_regen": 5, "offensive_dice": 3, "defensive_dice": 5},
        **{"resource": "Arcane Power", "resource_limit": 50, "resource_regen": 20},
    }


@pytest.mark.parametrize(("held", "hand"), [(None, 15), (0, 0), (7, 7)])
def test_a_hand_by_resource_is_what_is_held_or_else_the_limit(held, hand):
    assert result("hero", hero="witch-doctor", hand="resource", resource=held)["hand"] == hand


@pytest.mark.parametrize(
    ("rule", "name"), [("hero", "resource"), ("resource", "held"), ("regain", "resource")]
)
def test_only_fury_and_spirit_may_be_held_past_the_limit(rule, name):
    for hero, held in [("barbarian", 16), ("monk", 16), ("witch-doctor", 15)]:
        result(rule, hero=hero, **{name: held})
    with pytest.raises(BadValuesError, match="That Witch Doctor can hold only 15 Resource"):
        result(rule, hero="witch-doctor", **{name: 16})


@pytest.mark.parametrize(
    ("rule", "given", "attack"),
    [
        ("strike", BLOW, 4 + 3 + 7 + 6),
        ("riposte", {**BLOW, "parry": 5}, 5 + 4 + 3 + 7 + 6),
        ("cast", {"skill": 9, "card": 2, "die": 3, "intelligence": 7}, 9 + 2 + 3 + 7),
        ("damage", {"attack": 17}, 17),
    ],
)
def test_armour_defence_and_a_defensive_die_come_off_any_attack(rule, given, attack):
    found = result(rule, **given, **GUARD)
    assert (found["attack"], found["damage"]) == (attack, attack - 3 - 5 - 2)


def test_a_verdict_names_each_working_and_a_number_left_out_is_0():
    assert calculated(GAME, "strike", die=5, card=4, armour=2).working == (
        "Attack: 5 rolled + 4 Strike = 9",
        "Damage: 9 attack − 2 Armour = 7",
    )


def test_only_a_6_strikes_again():
    assert [die for die in range(1, 7) if result("strike", die=die)["again"]] == [6]


@pytest.mark.parametrize(
    ("hexes", "hit", "exact", "damage"),
    [(7, True, False, 20), (8, True, True, 20 + 2), (9, False, False, 0)],
)
def test_a_shots_second_die_counts_only_at_the_exact_range(hexes, hit, exact, damage):
    found = result("shoot", **BLOW, agility=5, distance=hexes, extra_die=2)
    assert (found["range"], found["damage"]) == (5 + 3, damage)
    assert (found["hit"], found["exact"]) == (hit, exact)


def test_only_a_shot_at_the_exact_range_needs_a_second_die():
    assert result("shoot", **BLOW, agility=5, distance=7)["damage"] == 20
    with pytest.raises(BadValuesError, match="enter a second D6"):
        result("shoot", **BLOW, agility=5, distance=8)


@pytest.mark.parametrize(("die", "parried"), [(3, False), (4, True), (5, True)])
def test_a_tie_parries(die, parried):
    found = result("parry", agility=3, die=die, attacker_agility=5, attacker_die=2)
    assert found == {"defender": 3 + die, "attacker": 7, "parried": parried}


@pytest.mark.parametrize(("attack", "damage"), [(4, 0), (5, 0), (6, 1), (13, 8)])
def test_an_evaded_attacker_needs_a_move_only_if_damage_lands(attack, damage):
    found = result("evade", card=3, attack=attack, armour=2, die=5)
    assert found == {"damage": damage, "hexes": 3 + 5, "attacker_must_move": bool(damage)}


def test_a_move_is_agility_the_card_and_a_die():
    assert result("move", agility=7, card=2, die=3) == {"hexes": 12}


@pytest.mark.parametrize(
    ("hero", "given", "after"),
    [
        ("barbarian", {"dealt": 6, "taken": 3}, 7 + 6 + 3),
        ("barbarian", {"combo_broken": True}, 7),
        ("monk", {"dealt": 6, "taken": 3}, 7 + 6),
        ("monk", {"taken": 3}, 7),
        ("monk", {"dealt": 6, "combo_broken": True}, 5),
    ],
)
def test_fury_and_spirit_after_a_blow(hero, given, after):
    assert result("resource", hero=hero, held=7, **given) == {"resource": after, "limit": 5}


@pytest.mark.parametrize(
    ("hero", "given", "life", "resource"),
    [
        ("witch-doctor", {"life": 3, "resource": 5}, 3 + 2, 5 + 3),
        ("witch-doctor", {"life": 3, "resource": 5, "in_combat": True}, 3, 5 + 3),
        ("witch-doctor", {"life": 10, "resource": 14}, 10, 15),
        ("monk", {"life": 9, "resource": 19}, 10, 5),
    ],
)
def test_a_turns_regaining_stops_at_the_limits(hero, given, life, resource):
    assert result("regain", hero=hero, **given) == {"life": life, "resource": resource}


def test_nobody_has_more_life_than_5_times_their_strength():
    with pytest.raises(BadValuesError, match="can have only 10 Life"):
        result("regain", hero="monk", life=11)


def test_a_level_costs_16_times_the_one_held():
    assert result("level-up", level=3) == {"experience": 48}


def test_a_creep_is_as_its_card_says_for_one_hero_at_level_1():
    assert (result("creep", life=9)["life"], result("creep", life=9, heroes=2)["life"]) == (9, 25)


def test_a_creep_scales_for_1_to_5_heroes_at_levels_1_to_70():
    takes = ranges(calculator(GAME, "creep").fields)
    assert (takes["heroes"], takes["level"]) == ((1, 5), (1, 70))
