"""Skill checks, and turning the Dungeon die."""

import pytest

from tests.games.mini_rogue.delve import Delve, X

BY_DIE = "1: 1 gold; 2: 2 gold; 3: 3 gold; 4-5: 4 gold; 6: 6 gold"


@pytest.mark.parametrize(
    ("dice", "curse", "gold"),
    [((4, 4), "blank", 4), ((X, 5), "blank", 8), ((5, 2), "skull", 4), ((6, 2), "skull", 8)],
)
def test_a_check_takes_a_5_or_6_and_the_dungeon_die_picks_the_outcome(dice, curse, gold):
    table = Delve().give(xp=6, afflictions=["curse"])
    table.enter(roll="check", success=BY_DIE, failure="lose 1 gold")
    assert table.roll(*dice, dungeon=3, curse=curse).hero.gold == gold


@pytest.mark.parametrize(
    ("face", "did", "xp"), [(4, "failed", 0), (5, "passed", 1), (6, "passed", 1)]
)
def test_both_5_and_6_pass_a_check(face, did, xp):
    table = Delve().enter(roll="check", success="1 xp").roll(face)
    assert (f"Rogue {did} the skill check." in table.log, table.hero.xp) == (True, xp)


def test_poison_is_rolled_in_a_check_too():
    table = Delve().give(afflictions=["poison"]).enter(roll="check", success="1 xp")
    assert table.roll(5, poison="drop").hero.hp == 9


def adjustable(face, dungeon):
    return Delve().enter(roll="check-adjust", results=BY_DIE).roll(face, dungeon=dungeon)


@pytest.mark.parametrize(
    ("die", "others"), [(1, [2]), (2, [1, 3]), (3, [2, 4]), (4, [3]), (6, [5])]
)
def test_a_passed_check_may_turn_the_die_by_1_where_that_changes_something(die, others):
    assert adjustable(5, die).options == [f"Keep the {die}", *(f"Turn it to a {n}" for n in others)]


@pytest.mark.parametrize("face", [1, 3])
def test_the_turned_die_picks_the_outcome(face):
    table = adjustable(5, 2).pick(f"Turn it to a {face}")
    assert f"Rogue turned the Dungeon die from 2 to {face}." in table.log
    assert table.hero.gold == 5 + face


def test_a_failed_check_turns_nothing():
    table = adjustable(4, 2)
    assert (table.question, table.hero.gold) == (None, 5 + 2)


def test_a_plain_dungeon_die_takes_no_offering():
    assert Delve().enter(roll="die", results=BY_DIE).answer(dungeon=[2]).hero.gold == 5 + 2


def test_an_offering_of_1_gold_adds_1():
    def pray(die, gold=5):
        table = Delve().give(gold=gold).enter(roll="die-offering", results=BY_DIE)
        return table.answer(dungeon=[die])

    assert pray(5).pick("Pay 1 Gold for a 6").hero.gold == 5 - 1 + 6
    assert pray(6).question is pray(5, gold=0).question is None


def test_perception_passes_a_failed_check_or_cures_blindness_but_not_both():
    table = Delve("mage").give(afflictions=["blindness"]).enter(roll="check", success="1 xp")
    hero = table.roll(2).pick("Drink and pass").hero
    assert (hero.xp, hero.potions, hero.afflictions) == (1, (), ("blindness",))
    assert Delve("mage").enter(roll="check", success="1 xp").roll(5).question is None


def test_in_co_op_a_roll_says_whose_it_is():
    table = Delve(ally="thief").enter("Well", roll="die", results="1 gold").answer(dungeon=[2])
    assert table.question.label == "Roll for Thief at Well"


@pytest.mark.parametrize(
    ("roll", "hint"), [("check", "−1 HP"), ("check-adjust", "−1 HP, or turn the die by 1")]
)
def test_perception_says_what_a_pass_would_bring_and_may_be_kept(roll, hint):
    table = Delve("mage").enter(roll=roll, success="lose 1 hp", failure="3 damage").roll(2)
    assert [option.hint for option in table.question.fields[0].options] == ["3 damage", hint]
    hero = table.pick("Let it fail").hero
    assert (hero.hp, hero.potions) == (11 - 3, ("perception-potion",))


def test_perception_is_not_offered_where_a_pass_would_change_nothing():
    assert Delve("mage").enter(roll="check", results=BY_DIE).roll(2).question is None
