import pytest

from campaign.games.mini_rogue import rules
from tests.games.mini_rogue.delve import Delve, X


def test_the_player_strikes_first_and_the_monster_answers_with_the_dungeon_die():
    table = Delve().meet(hp=9, damage=4).exchange(5, dungeon=2)
    assert (table.fight.hp, table.hero.hp) == (4, 6)
    assert table.workings[-2:] == ["", ""]
    assert table.log[-3:] == [
        "Rogue attacked Ogre.",
        "Rogue hit Ogre for 5, leaving it 4 HP.",
        "Ogre hit Rogue for 4, leaving 6 HP.",
    ]


def test_a_killing_roll_needs_no_second_tap_and_is_not_answered():
    table = Delve().meet(hp=4, xp=2, loot="3 gold").attack(4, dungeon=6)
    assert table.fight is None
    assert (table.hero.hp, table.hero.xp, table.hero.gold) == (10, 2, 8)
    assert table.state.run.slain == 1


def test_a_roll_that_leaves_nothing_to_decide_resolves_itself():
    table = Delve().give(hp=2, spent=["backstab"]).meet().attack(3, dungeon=1)
    assert (table.fight.hp, table.fight.round) == (27, 2)


def test_critical_hits_chain():
    table = Delve().give(xp=12).meet().attack(6, 4, X)
    assert table.offered("critical") == ["critical:first"]
    table.do("critical:first").answer(character=[6]).do("critical:first").answer(character=[3])
    assert table.offered("critical") == []
    assert table.do("strike").fight.hp == 30 - 19
    assert "15 critical (6 + 6 + 3) + 4 rolled + 0 for a miss = 19" in table.workings


def test_a_critical_hit_may_be_left_and_a_missed_reroll_cancels_its_die():
    table = Delve().give(xp=6).meet().attack(6, 6).do("critical:first").answer(character=[X])
    assert table.do("strike").fight.hp == 24


def test_a_feat_costs_2_hp_or_1_xp_once_a_die_and_can_crit():
    table = Delve().give(xp=7).meet().attack(X, 2, dungeon=1)
    table.do("feat:first:hp").answer(character=[6])
    assert table.offered("feat") == ["feat:second:hp", "feat:second:xp"]
    table.do("feat:second:xp").answer(character=[3]).do("critical:first").answer(character=[2])
    assert (table.hero.hp, table.hero.xp) == (8, 6)
    assert table.do("strike").fight.hp == 30 - 11


@pytest.mark.parametrize("hp", [1, 2])
def test_a_feat_takes_neither_the_last_hp_nor_xp_that_is_not_there(hp):
    table = Delve().give(hp=hp).meet().attack(3)
    assert "last HP" in table.refusal("feat:first:hp")
    assert table.refusal("feat:first:xp") == "Rogue has no XP."


@pytest.mark.parametrize(
    ("die", "effects", "lost"),
    [(1, [], 0), (2, [], 1), (5, [], 1), (6, [], 4), (3, ["ignore-armor"], 4)],
)
def test_armor_lowers_damage_except_on_a_6_or_when_it_is_ignored(die, effects, lost):
    table = Delve().give(armor=3).meet(damage=4, effects=effects).exchange(2, dungeon=die)
    assert table.hero.hp == 10 - lost


def test_effects_land_only_with_damage_and_do_not_stack():
    table = Delve().give(armor=2).meet(damage=2, effects=["blindness"]).exchange(2, dungeon=5)
    assert table.hero.afflictions == ()
    assert table.exchange(2, dungeon=6).exchange(2, dungeon=6).hero.afflictions == ("blindness",)


def test_weaken_can_cost_a_die():
    table = Delve().give(xp=6).meet(effects=["weaken"]).exchange(2, 2)
    assert table.hero.xp == 5
    assert table.do("attack").question.fields[0].max == 1


def test_regeneration_stops_at_the_starting_hp():
    table = Delve().meet(hp=10, damage=1, regeneration=3)
    assert table.exchange(X).log[-1] == "Ogre hit Rogue for 1, leaving 9 HP."
    assert table.exchange(2).fight.hp == 10
    assert table.exchange(5).fight.hp == 8
    assert table.exchange(2, dungeon=1).fight.hp == 6


def test_a_fall_ends_the_fight_with_no_reward_and_avoids_the_boss():
    table = Delve().face_boss(area=2, hp=20, xp=3, effects=["fall"]).exchange(2)
    assert (table.fight, table.state.run.depth, table.hero.xp, table.hero.food) == (None, 4, 0, 2)


def test_a_skull_lowers_first_rolls_but_no_reroll():
    table = Delve().give(xp=6, afflictions=["curse"]).meet().attack(2, 6, curse="skull")
    assert table.actions["strike"].label == "Strike for 5"
    assert table.offered("critical") == []
    table.do("feat:first:hp").answer(character=[2])
    assert table.actions["strike"].label == "Strike for 7"


def test_a_drop_costs_1_hp_before_the_attack_and_can_kill():
    table = Delve().give(hp=2, afflictions=["poison"]).meet(hp=5)
    assert table.exchange(2, dungeon=1, poison="blank").hero.hp == 2
    assert table.exchange(2, dungeon=1, poison="drop").hero.hp == 1
    run = table.attack(5, poison="drop").state.run
    assert (run.outcome, run.cause, run.slain) == ("died", "Poison", 0)


def test_stances_are_a_setting_and_move_one_notch_a_round():
    assert Delve().meet().offered("attack") == ["attack"]
    table = Delve(stances=True).meet(damage=0).exchange(2, action="attack:aggressive")
    assert table.fight.hp == 30
    assert table.offered("attack") == ["attack", "attack:balanced"]
    assert table.attack(5).offered("critical") == ["critical:first"]


def test_defensive_cannot_miss_or_crit_and_adds_armor_once():
    table = Delve(stances=True).give(xp=6, armor=2).meet().attack(X, 6, action="attack:defensive")
    assert table.offered("critical") == []
    assert table.do("strike").fight.hp == 30 - 9


def test_items_add_damage_to_a_hit_and_armor():
    table = Delve().give(item="Headsman's Axe").meet(damage=2)
    assert table.exchange(X).exchange(3).fight.hp == 25
    assert table.give(item="Oak Buckler").exchange(X).hero.hp == 10 - 2 - 2 - 1


def test_a_boss_gives_xp_a_reward_and_fresh_skills():
    table = Delve().give(spent=["backstab", "evasion"]).face_boss(hp=3, xp=2).attack(3)
    table.answer(card="Strongbox").answer(dungeon=[4])
    assert (table.hero.xp, table.hero.gold, table.hero.spent) == (2, 10, ())
    assert table.offered("descend") == ["descend"]


def test_the_last_boss_wins_the_run():
    table = Delve().go_to(10).at_the_exit().do("face-boss")
    assert table.options == ["Og's Remains"]
    table.answer(card="Og's Remains").rule("fight.hp", 2)
    assert table.attack(2).state.run.outcome == "won"


def test_a_feat_may_take_the_last_xp():
    table = Delve().give(xp=1).meet().attack(X).do("feat:first:xp").answer(character=[4])
    assert (table.hero.xp, table.actions["strike"].label) == (0, "Strike for 4")


def test_aggressive_crits_on_both_5_and_6():
    table = Delve(stances=True).give(xp=12).meet().attack(4, 5, 6, action="attack:aggressive")
    assert table.offered("critical") == ["critical:second", "critical:third"]


def test_a_cursed_x_still_counts_1_in_the_defensive_stance():
    table = Delve(stances=True).give(afflictions=["curse"]).meet()
    assert table.exchange(X, action="attack:defensive", curse="skull").fight.hp == 29


def test_an_ordinary_monster_neither_refreshes_skills_nor_wins_the_run():
    table = Delve().give(spent=["backstab"]).go_to(10).meet(hp=3).attack(3)
    assert (table.hero.spent, table.state.run.outcome) == (("backstab",), "underway")


@pytest.mark.parametrize(
    ("armor", "die", "working"),
    [
        (0, 3, ""),
        (1, 3, "4 damage − 1 Armor = 3"),
        (1, 6, "4 damage: a 6 passes Armor"),
        (1, 1, "0 damage: a 1 misses"),
    ],
)
def test_a_monsters_blow_is_explained_unless_it_is_its_plain_damage(armor, die, working):
    assert Delve().give(armor=armor).meet().exchange(2, dungeon=die).workings[-1] == working


def test_a_cursed_die_is_explained_with_the_face_that_it_showed():
    table = Delve().give(xp=6, afflictions=["curse"]).meet().exchange(2, 5, curse="skull")
    assert "0 for a miss (a cursed 2) + 4 rolled (a cursed 5) = 4" in table.workings
    assert "Rogue attacked Ogre, and the Curse lowered each die by 1." in table.log


def test_the_log_tells_a_feat_from_a_critical_hit():
    table = Delve().meet().attack(X).do("feat:first:hp").answer(character=[6])
    assert table.log[-1] == "The Feat made that die worth 6."
    table.do("critical:first").answer(character=[X])
    assert "The critical hit missed, so that die deals nothing." in table.log


def test_a_cursed_critical_hit_is_explained_by_its_first_roll():
    working = rules.attack([rules.AttackDie((6, 4))], "aggressive", armor=0, skull=True)
    assert str(working) == "9 critical (5 + 4) (a cursed 6)"


def test_a_run_counts_each_monster_slain():
    table = Delve()
    table.rule("runs.1.slain", 3)
    assert table.meet(hp=2).attack(2).state.run.slain == 4
