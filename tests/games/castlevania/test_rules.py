"""The game's arithmetic, and the working that it shows."""

import pytest

from campaign.games.castlevania import rules
from campaign.games.castlevania.state.pieces import Difficulty
from campaign.rules.working import Working


def dealt(power, hits, attributes, weak=(), immune=()):
    return rules.damage_dealt(Working.of(power, "damage"), hits, attributes, weak, immune).value


@pytest.mark.parametrize("hits", [0, 1, 3])
def test_each_sword_is_one_hit(hits):
    assert dealt(7, hits, ["fire"]) == 7 * hits


def test_a_weakness_doubles():
    assert dealt(7, 3, ["fire"], weak=["fire"]) == 42


def test_a_weakness_cancels_an_immunity():
    assert dealt(7, 1, ["fire", "holy"], weak=["holy"], immune=["fire"]) == 14


def test_an_immunity_to_every_attribute_stops_everything():
    assert dealt(7, 5, ["fire", "holy"], immune=["fire", "holy", "ice"]) == 0


def test_an_attack_with_no_attribute_is_never_resisted():
    assert dealt(7, 1, [], immune=["fire"]) == 7


def test_defence_dice_never_block_more_than_the_damage():
    assert rules.damage_taken(Working.of(2, "ATK"), 1, [], [], blocked=5).value == 0


def test_defence_dice_come_before_an_immunity_halves():
    assert rules.damage_taken(Working.of(3, "ATK"), 3, ["ice", "dark"], ["ice"], 4).value == 3


def test_a_sheets_xp_steps_begin_at_the_hp_that_it_names():
    sheet = Difficulty(two_xp_from=20, three_xp_from=40)
    assert [rules.xp_for(hp, sheet) for hp in (19, 20, 39, 40)] == [1, 2, 2, 3]


def test_the_clock_never_goes_before_noon():
    assert rules.hour_after(1, -2, "for a martyr").value == 0


@pytest.mark.parametrize(
    ("power", "hits", "working"),
    [
        (Working.of(7, "Whip"), 1, "7 Whip × 2 (weak to fire) = 14"),
        (Working.of(7, "Whip"), 2, "7 Whip × 2 hits × 2 (weak to fire) = 28"),
        (Working.of(7, "Whip").plus(3, "Nail"), 1, "(7 Whip + 3 Nail) × 2 (weak to fire) = 20"),
    ],
)
def test_a_working_brackets_a_sum_before_it_multiplies(power, hits, working):
    assert str(rules.damage_dealt(power, hits, ["fire"], ["fire"], [])) == working


def test_roasts_are_taken_off_the_damage_and_counted_in_its_working():
    harms = [str(rules.net_harm(Working.of(6, "damage"), roasts)) for roasts in (0, 1, 2)]
    assert harms == ["6 damage", "6 damage − 1 roast = 5", "6 damage − 2 roasts = 4"]


@pytest.mark.parametrize(
    ("gained", "carry_over", "after"),
    [
        (1, False, (5, 0)),
        (2, False, (0, 1)),
        (3, False, (0, 1)),
        (3, True, (1, 1)),
        (15, True, (1, 3)),
    ],
)
def test_six_xp_are_a_level_and_the_rest_is_lost_unless_it_carries_over(gained, carry_over, after):
    xp, levels = rules.xp_after(4, gained, carry_over=carry_over)
    assert (xp.value, levels) == after


def test_a_classic_miniboss_has_the_atk_of_a_boss():
    assert rules.classic_atk(1, "miniboss") == 2


def test_dracula_still_has_all_seven_powers_at_midnight():
    assert rules.powers_allowed(12) == 7
