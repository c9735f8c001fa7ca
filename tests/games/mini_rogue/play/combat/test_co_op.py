"""Two characters in one fight."""

import pytest

from tests.games.mini_rogue.delve import Delve


def test_rounds_alternate_and_the_attacker_is_struck():
    table = Delve(ally="thief").meet(hp=5, hp_coop="8", xp=2).do("lead:h2")
    assert table.exchange(3).fight.hp == 5
    assert (table.hero.hp, table.ally.hp, table.fight.turn) == (10, 6, "h1")
    table.attack(5)
    assert (table.hero.xp, table.ally.xp) == (2, 2)


def test_either_death_loses_a_co_op_run():
    table = Delve(ally="thief").give("h2", hp=4).meet().exchange(2, dungeon=1).exchange(2)
    assert (table.state.run.outcome, table.hero.hp) == ("died", 10)


def test_nobody_jumps_the_queue_after_the_first_round():
    assert Delve(ally="thief").meet().exchange(2).offered("lead") == []


@pytest.mark.parametrize(("leads", "follows"), [("h1", "h2"), ("h2", "h1")])
def test_only_the_attacker_adds_a_potion_or_a_skill_to_the_dice(leads, follows):
    table = Delve("witch", "witch").meet()
    if leads == "h2":
        table.do("lead:h2")
    assert table.offered("lead") == [f"lead:{follows}"]
    table.attack(2)
    offered = table.offered("potion") + table.offered("confusion")
    assert offered == [f"potion:{leads}:poison-potion", f"confusion:{leads}"]


@pytest.mark.parametrize(("ally", "label"), [("nobody", "Attack"), ("thief", "Rogue attacks")])
def test_only_in_co_op_does_the_attack_name_its_attacker(ally, label):
    assert Delve(ally=ally).meet().actions["attack"].label == label
