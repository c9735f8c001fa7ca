"""The rules as they are asked outside a campaign."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.mini_rogue import GAME, rules
from tests.games.mini_rogue.delve import X
from tests.support.readouts import calculated, calculator, ranges


def result(rule, **given):
    return calculated(GAME, rule, **given).result


@pytest.mark.parametrize(
    ("given", "damage"),
    [
        ({"dice": [[6, 6, 3], [4], [X]]}, 15 + 4),
        ({"dice": [[5, 6, 2], [3]], "stance": "aggressive"}, 3),
        ({"dice": [[X], [6]], "stance": "defensive"}, 7),
        ({"dice": [[X], [6]], "stance": "defensive", "armor": 3}, 7 + 3),
        ({"dice": [[2], [6]], "armor": 3, "skull": True}, 5),
    ],
)
def test_an_attack_adds_up_each_dies_rolls(given, damage):
    assert result("attack", **given) == {"damage": damage}


@pytest.mark.parametrize("dice", [[6, 4], "6 4"])
def test_dice_without_rerolls_need_no_lists_of_their_own(dice):
    assert result("attack", dice=dice) == {"damage": 10}


@pytest.mark.parametrize("given", [{"dice": [[6, 3]], "skull": True}, {"dice": [[2], [6, 5, 3]]}])
def test_only_a_critical_hit_has_rerolls(given):
    with pytest.raises(BadValuesError, match="5 is no critical hit"):
        result("attack", **given)


def test_an_attack_needs_a_die():
    with pytest.raises(BadValuesError, match="enter 1 to 10"):
        result("attack", dice=[])


def test_a_monster_misses_on_a_1_and_passes_armor_on_a_6():
    damages = [
        result("monster-attack", die=die, damage=7, armor=3)["damage"] for die in range(1, 7)
    ]
    assert damages == [0, 4, 4, 4, 4, 7]


@pytest.mark.parametrize(
    ("given", "damage"), [({}, 0), ({"damage": 7}, 7), ({"damage": 7, "armor": 9}, 0)]
)
def test_a_wound_is_damage_less_armor_and_never_below_0(given, damage):
    assert result("wound", **given) == {"damage": damage}


@pytest.mark.parametrize(
    ("dice", "success", "working"),
    [
        ([2, 6], True, "6 on the best die − 1 Curse = 5"),
        ([5, 2], False, "5 on the best die − 1 Curse = 4"),
        ([X], False, "1 on the best die − 1 Curse (stops at 1) = 1"),
    ],
)
def test_a_skull_lowers_a_checks_best_die_by_1_but_not_below_x(dice, success, working):
    verdict = calculated(GAME, "skill-check", dice=dice, skull=True)
    assert (verdict.result["success"], verdict.working[0]) == (success, working)


def test_only_the_balanced_stance_leads_to_both_others():
    assert {one: result("stance", stance=one)["stances"] for one in rules.STANCES} == {
        "aggressive": ["balanced"],
        "balanced": ["aggressive", "defensive"],
        "defensive": ["balanced"],
    }


@pytest.mark.parametrize(("area", "floor", "boss"), [(1, 1, False), (7, 3, True), (10, 4, True)])
def test_an_area_has_its_floor_and_perhaps_a_boss(area, floor, boss):
    assert result("area", area=area) == {"floor": floor, "boss": boss}


def test_a_fall_from_area_2_lands_in_area_4():
    assert result("fall", area=2) == {"area": 4, "floor": 2}


@pytest.mark.parametrize("area", [11, 16])
def test_an_area_must_be_on_the_map(area):
    with pytest.raises(BadValuesError, match="only 10 Areas"):
        result("fall", area=area)


def test_a_map_has_four_floors_of_1_to_4_areas():
    floors = {f"floor_{floor}": (1, 4) for floor in (1, 2, 3, 4)}
    assert ranges(calculator(GAME, "area").fields) == {"area": (1, 16), **floors}


@pytest.mark.parametrize(("xp", "dice"), [(5, 1), (6, 2), (11, 2), (12, 3), (30, 3)])
def test_xp_gives_the_level_and_as_many_dice(xp, dice):
    assert result("level", xp=xp) == {"level": dice, "dice": dice}
