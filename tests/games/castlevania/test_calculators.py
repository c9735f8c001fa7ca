"""The calculators of the rules pages and the API."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.castlevania.calculators import RULES
from campaign.rules.validation import read

CALCULATORS = {rule.name: rule for rule in RULES}


def ask(name, **given):
    rule = CALCULATORS[name]
    return rule.answer(**read(rule.fields, given))


@pytest.mark.parametrize(
    ("bonus", "working"), [(0, "7 damage × 3 hits = 21"), (5, "(7 damage + 5 bonus) × 3 hits = 36")]
)
def test_a_bonus_is_added_before_the_hits_multiply(bonus, working):
    assert ask("damage-dealt", damage=7, bonus=bonus, hits=3).working == (working,)


@pytest.mark.parametrize(
    ("roll", "damage", "hp_change"),
    [
        ({"hits": 3}, 15, -15),
        ({"roasts": 2}, 0, 2),
        ({"hits": 3, "roasts": 2, "blocked": 6}, 9, -7),
    ],
)
def test_damage_taken_is_the_scythes_less_what_is_blocked_and_roasts(roll, damage, hp_change):
    assert ask("damage-taken", atk=5, **roll).result == {"damage": damage, "hp_change": hp_change}


def test_damage_taken_needs_scythes_or_roasts():
    with pytest.raises(BadValuesError, match="Scythes rolled"):
        ask("damage-taken", atk=5)


@pytest.mark.parametrize(
    ("given", "damage"),
    [
        ({}, 13),
        ({"weaknesses": ["ice"]}, 26),
        ({"ally_pays": True}, 26),
        ({"ally_pays": True, "weaknesses": ["ice"]}, 39),
        ({"ally_pays": True, "immunities": ["ice"]}, 13),
    ],
)
def test_a_dual_crush_is_doubled_by_the_ally_or_a_weakness_and_tripled_by_both(given, damage):
    crush = ask("dual-crush", damage=7, ally_damage=6, attributes=["fire", "ice"], **given)
    assert crush.result == {"damage": damage}


@pytest.mark.parametrize(("roll", "unharmed", "hp"), [(4, False, -3), (5, True, 0), (9, True, 0)])
def test_a_roll_below_the_run_costs_one_hit(roll, unharmed, hp):
    assert ask("run", roll=roll, run=5, atk=3).result == {"unharmed": unharmed, "hp_change": hp}


@pytest.mark.parametrize(
    ("given", "xp", "levels"),
    [({"xp": 2}, 5, 0), ({"xp": 5}, 0, 1), ({"xp": 5, "carry_xp": True}, 2, 1)],
)
def test_xp_past_6_is_lost_unless_it_carries_over(given, xp, levels):
    gain = ask("experience", hp=40, three_xp_from=40, **given)
    assert gain.result == {"gained": 3, "xp": xp, "levels": levels}


def test_a_stage_has_7_free_rounds_unless_its_sheet_says_otherwise():
    assert ask("clock", round=10).result == {"stage_hand": 7, "hours_lost": 3}


@pytest.mark.parametrize(
    ("hours", "working", "midnight"),
    [
        (1, "9 on the clock + 1 passed = 10", False),
        (0, "9 on the clock − 0 turned back = 9", False),
        (-3, "9 on the clock − 3 turned back = 6", False),
        (3, "9 on the clock + 3 passed = 12", True),
        (5, "9 on the clock + 5 passed (stops at 12) = 12", True),
    ],
)
def test_hours_pass_or_are_turned_back_and_the_twelfth_is_midnight(hours, working, midnight):
    answer = ask("hour", hour=9, hours=hours)
    assert (answer.working, answer.result["midnight"]) == ((working,), midnight)


def test_the_marble_gallery_adds_an_hour_on_0_to_2_and_stops_the_clock_on_3_to_5():
    passed = [ask("marble-gallery", hours=3, roll=roll).result["hours"] for roll in range(6)]
    assert passed == [4, 4, 4, 0, 0, 0]


@pytest.mark.parametrize(
    ("boss", "atks"), [(False, [1, 2, 3, 3, 4, 4]), (True, [2, 3, 3, 4, 4, 4])]
)
def test_classic_atk_goes_by_stage(boss, atks):
    assert [ask("classic-atk", stage=n, boss=boss).result["atk"] for n in range(1, 7)] == atks


def test_draculas_hand_is_3_cards_and_one_for_each_hour():
    hands = [ask("dracula-allowance", hour=hour).result["hand_limit"] for hour in (0, 5, 11)]
    assert hands == [3, 8, 14]


def test_draculas_powers_grow_from_2_at_noon_to_all_7_from_ten_oclock():
    powers = [ask("dracula-allowance", hour=hour).result["powers"] for hour in range(12)]
    assert powers == [2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 7, 7]


def test_after_three_forms_dracula_returns_on_three_swords_or_more():
    rolls = [ask("resurrection", forms_defeated=3, swords=swords) for swords in range(6)]
    assert [roll.result["returns"] for roll in rolls] == [False] * 3 + [True] * 3


@pytest.mark.parametrize(
    ("name", "given", "result"),
    [
        ("damage-dealt", {"hits": 3}, {"damage": 0}),
        ("damage-taken", {"hits": 3}, {"damage": 0, "hp_change": 0}),
        ("dual-crush", {}, {"damage": 0}),
        ("run", {"roll": 0, "atk": 3}, {"unharmed": True, "hp_change": 0}),
        ("experience", {"two_xp_from": 1}, {"gained": 1, "xp": 1, "levels": 0}),
        ("clock", {}, {"stage_hand": 0, "hours_lost": 0}),
        ("hour", {}, {"hour": 0, "midnight": False}),
        ("marble-gallery", {"roll": 0}, {"hours": 1}),
        ("classic-atk", {}, {"atk": 1}),
        ("resurrection", {"swords": 1}, {"returns": True, "needed": 1}),
    ],
)
def test_a_number_that_is_left_out_is_0_or_the_first_stage_or_form(name, given, result):
    assert ask(name, **given).result == result


@pytest.mark.parametrize(
    ("name", "number", "least", "most"),
    [
        ("damage-dealt", "damage", 0, 9999),
        ("dual-crush", "ally_damage", 0, 9999),
        ("run", "roll", 0, 10),
        ("experience", "xp", 0, 5),
        ("experience", "hp", 0, 9999),
        ("clock", "free_rounds", 1, 99),
        ("hour", "hour", 0, 11),
        ("hour", "hours", -12, 12),
        ("marble-gallery", "roll", 0, 5),
        ("classic-atk", "stage", 1, 6),
        ("resurrection", "forms_defeated", 1, 99),
        ("resurrection", "swords", 0, 5),
    ],
)
def test_a_calculator_takes_only_the_numbers_that_play_can_reach(name, number, least, most):
    [field] = (one for one in CALCULATORS[name].fields if one.name == number)
    assert (field.min, field.max) == (least, most)
