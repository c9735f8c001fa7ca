"""Kara is a Barbarian: Strength 3, Agility 2, Weapon 2. The Brute has 90 Life and Agility 3."""

import pytest

from campaign.games.diablo.cards import SKILL
from tests.games.diablo.party import TWO_BRUTES, Party

NOVA = SKILL.card({"name": "Nova", "cost": 9, "power": 2, "area": True})


def lives(table):
    return [creep.life for creep in table.state.creeps.values()]


@pytest.mark.parametrize("offence", [4, 6])
def test_a_strike_adds_its_card_strength_and_weapon_less_armour(offence):
    table = Party(brute={"armour": 1}).undefended().holding(f"Strike {offence}")
    table.play(f"Strike {offence}", 2)
    assert table.brute.life == 90 - (2 + offence + 3 + 2 - 1)
    assert (table.kara.offensive, table.kara.defensive, table.kara.hand) == (1, 3, ())


def test_each_6_chains_a_strike_that_takes_no_die():
    table = Party().undefended().holding("Strike 4", "Strike 5", "Strike 6", "Shoot 4")
    table.set(table.kara, offensive=1).play("Strike 4", 6)
    assert table.refusal(table.action("Shoot 4")) == "Kara has no offensive dice left."
    table.play("Strike 5", 6)
    assert table.log[-1] == "A 6! Kara may Strike again without a die."
    table.play("Strike 6", 5)
    assert table.brute.life == 90 - 15 - 16 - 16
    assert not table.kara.chain


def test_a_chain_lapses_if_another_card_comes_between():
    table = Party().undefended().holding("Strike 4", "Strike 5", "Shoot 4")
    table.play("Strike 4", 6)
    table.play("Shoot 4", 6)
    assert table.refusal(table.action("Strike 5")) == "Kara has no offensive dice left."


def test_a_strike_needs_the_next_hex():
    table = Party().holding("Strike 4").at(2)
    assert "Brute is 2 hexes away" in table.refusal(table.action("Strike 4"))


@pytest.mark.parametrize(
    ("distance", "dice", "damage"),
    [(4, [3], 3 + 4 + 3 + 2), (5, [3, 6], 3 + 4 + 3 + 2 + 6), (6, [3], 0)],
    ids=["within", "exact", "short"],
)
def test_a_shot_reaches_agility_plus_its_die(distance, dice, damage):
    table = Party().undefended().holding("Shoot 4")
    table.play("Shoot 4", *dice, distance=distance)
    assert (table.brute.life, table.question, table.kara.offensive) == (90 - damage, None, 1)


@pytest.mark.parametrize("offence", [1, 2, 3])
def test_a_cast_adds_its_card_and_intelligence_to_the_skill(offence):
    table = Party("wizard").undefended().holding(f"Cast {offence}")
    table.play(f"Cast {offence}", 3)
    assert table.brute.life == 90 - (5 + offence + 3 + 4)
    assert (table.kara.resource, table.kara.offensive) == (16, 1)


def test_an_area_skill_rolls_once_and_each_creep_responds():
    table = Party("wizard", cards=[NOVA], place=TWO_BRUTES)
    table.do("learn:h1", skill="Nova")
    table.holding("Cast 1").play("Cast 1")
    table.pick("Nova")
    table.answer()
    table.roll(3, 1, 6)
    assert (lives(table), table.kara.resource) == ([90 - 9, 90 - 4], 11)


def test_an_area_skill_may_cover_one_creep_of_two():
    table = Party("wizard", cards=[NOVA], place=TWO_BRUTES)
    table.do("learn:h1", skill="Nova")
    table.holding("Nova").play("Nova")
    table.answer(creeps=[table.brute.id])
    table.roll(3, 1)
    assert lives(table) == [90 - (3 + 2 + 4 - 1), 90]


def test_a_card_hits_the_creep_that_was_picked():
    table = Party(place=TWO_BRUTES).holding("Strike 4")
    table.do(f"aim:h1:{list(table.state.creeps)[1]}")
    table.play("Strike 4", 1, 4)
    assert lives(table) == [90, 90 - 6]


def test_a_creep_responds_only_while_it_has_dice():
    table = Party(brute={"strength": 1, "response": "block", "defence": 5})
    table.holding("Strike 4", "Strike 5").play("Strike 4", 1)
    table.play("Strike 5", 1)
    assert table.brute.life == 90 - (10 - 5) - 11


def test_a_hero_needs_a_move_to_catch_a_creep_that_evaded():
    table = Party(brute={"response": "evade", "defence": 2}).holding("Strike 4", "Strike 5")
    table.play("Strike 4", 6, 1, 3)
    assert (table.brute.life, table.kara.chain) == (90 - (10 - 2), False)
    assert "Brute is 6 hexes away" in table.refusal(table.action("Strike 5"))


def test_the_table_may_pick_a_creeps_response():
    table = Party(table_defends=True).holding("Strike 4")
    table.play("Strike 4", 1)
    table.pick("Block 7")
    assert table.brute.life == 90 - 3


def test_a_shot_with_no_distance_typed_uses_the_one_on_the_board():
    table = Party().undefended().holding("Shoot 4").at(6)
    table.play("Shoot 4", 3, distance="")
    assert table.log[-1] == "Kara's shot fell short of Brute, 6 hexes away."


def test_a_parried_strike_gives_no_fury():
    table = Party(brute={"response": "parry"}).holding("Strike 4")
    table.play("Strike 4", 3, 6, 1)
    assert (table.brute.life, table.kara.resource) == (90, 0)


def test_only_a_strikes_6_opens_a_chain():
    table = Party().undefended().holding("Shoot 4", "Strike 4")
    table.set(table.kara, offensive=1).play("Shoot 4", 6)
    assert table.refusal(table.action("Strike 4")) == "Kara has no offensive dice left."


def test_damage_to_every_creep_in_an_area_is_fury():
    table = Party(cards=[NOVA], place=TWO_BRUTES)
    table.do("learn:h1", skill="Nova")
    table.set(table.kara, resource=9).holding("Nova").play("Nova")
    table.answer()
    table.roll(6, 1, 2)
    assert table.kara.resource == (6 + 2 + 1 - 1) + (6 + 2 + 1 - 2)


def test_a_6_that_slays_the_last_creep_opens_no_chain():
    table = Party(brute={"life": 1}).undefended().holding("Strike 4")
    table.play("Strike 4", 6)
    assert (table.state.creeps, table.kara.chain) == ({}, False)
