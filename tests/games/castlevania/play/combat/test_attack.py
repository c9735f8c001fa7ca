"""The combat roll."""

import pytest
from msgspec.structs import replace

from campaign.games.castlevania.play.combat import foes
from tests.games.castlevania.party import Party, dice, item


def test_a_combat_roll_is_of_five_dice():
    table = Party()
    table.meet()
    table.take("attack")
    assert (table.question.fields[0].max, table.question.label) == (5, "Roll for Simon's attack")


def test_each_scythe_costs_the_enemys_atk():
    table = Party()
    table.meet(atk=3)
    table.attack("xxxss")
    assert table["h1"].hp == 16 - 9


def test_each_roast_heals_one_hp():
    table = Party()
    table.meet()
    table.set(hp=5)
    table.attack("rrrss")
    assert table["h1"].hp == 8


def test_a_roast_saves_a_hunter_from_a_hit_that_would_kill():
    table = Party()
    table.meet(atk=3)
    table.set(hp=3)
    table.attack("xrsss")
    assert (table["h1"].hp, table["h1"].deaths) == (1, 0)


@pytest.mark.parametrize(("hp", "left"), [(10, []), (11, [1])])
def test_a_monster_dies_at_0_hp(hp, left):
    table = Party()
    table.meet(hp=hp)
    table.attack("srrrr")
    assert [foe.hp for foe in table.state.foes.values()] == left


def test_a_monster_is_rolled_against_once_a_turn():
    table = Party()
    table.meet()
    table.attack("srrrr")
    assert table.offered("attack") == []


def test_a_fight_that_lasts_allows_a_move_afterwards_but_no_encounter():
    table = Party()
    table.meet(hp=20)
    assert "must first fight" in table.refusal("end-turn")
    table.attack("srrrr")
    table.do("end-turn")
    assert "roll-movement" not in table.actions
    table.attack("srrrr")
    table.move()
    assert (table.question, table.refusal("end-turn")) == (None, None)


@pytest.mark.parametrize(
    ("weapon", "weakness"),
    [("leather-whip", "slashing"), ("short-dagger", "slashing"), ("warakiya-staff", "magic")],
)
def test_only_trevor_rerolls_and_only_against_a_weakness_to_his_own_weapon(weapon, weakness):
    table = Party("trevor")
    table.meet(weaknesses=[weakness])
    table.attack("xxsss", weapon)
    assert table.offered("reroll") == []


def test_alucard_gains_a_heart_for_each_sword():
    table = Party("alucard")
    table.meet()
    table.attack("sssxr")
    assert table["h1"].hearts == 3


def test_trevor_rerolls_one_die_against_a_weakness():
    table = Party("trevor")
    table.meet(weaknesses=["crushing"])
    table.attack("sxxxx", "leather-whip")
    table.do("reroll:trevor:scythe")
    table.answer(combat=dice("s"))
    assert (table.foe.hp, table["h1"].hp) == (60, 13)


def test_a_typed_card_can_give_a_sixth_die():
    table = Party(cards=[item("Boots", type="footwear", power="sixth-die")])
    table.give("Boots")
    table.meet()
    table.attack("ssssss")
    assert table.foe.hp == 100 - 6 * 10


def test_a_typed_card_can_reroll_a_scythe_or_a_roast_and_a_second_adds_nothing():
    cards = [item(name, type=name, power="reroll") for name in ("cape", "headgear")]
    table = Party(cards=cards)
    table.give("cape", "headgear")
    table.meet()
    table.attack("sssxr")
    assert table.offered("reroll") == ["reroll:card:scythe", "reroll:card:roast"]
    table.do("reroll:card:scythe")
    table.answer(combat=dice("s"))
    assert table.foe.hp == 100 - 4 * 10


@pytest.mark.parametrize(
    ("weapon", "hearts", "hp"),
    [("leather-whip", 0, 3), ("short-dagger", 3, 3), ("warakiya-staff", 0, 6)],
)
def test_each_hit_gives_grant_a_heart_and_sypha_1_hp(weapon, hearts, hp):
    table = Party("trevor")
    table.meet(atk=1)
    table.set(hp=5)
    table.attack("sssxx", weapon)
    assert (table["h1"].hearts, table["h1"].hp) == (hearts, hp)


def test_the_trio_make_one_roll_between_them():
    table = Party("trevor")
    table.meet()
    table.attack("rrrrr")
    assert table.offered("attack") == []


def test_a_roll_that_waits_is_dropped_with_its_own_enemy_and_no_other():
    table = Party()
    table.set(relics=["rib"])
    table.meet()
    table.attack("ssssx")
    other = replace(table.foe, id="foe0")
    state = replace(table.state, foes={"foe0": other, **table.state.foes, "foe9": other})
    kept = [foes.FoeLeft(foe).apply(state).turn.throw is not None for foe in state.foes]
    assert kept == [True, False, True]


@pytest.mark.parametrize("to", ["h1", "h3"])
def test_a_roll_comes_to_nothing_if_a_ruling_passes_the_turn_on_before_the_defence(to):
    table = Party("simon", "simon", "simon")
    table.give("Oak Buckler", who="h2")
    table.skip_to("h2")
    table.meet()
    table.attack("sssxx")
    table.skip_to(to)
    table.answer(blocked=0)
    assert table.foe.hp == 100
