"""Helping with another's monster, and what becomes of an enemy."""

import pytest
from msgspec.structs import replace

from campaign.games.castlevania.cards.faces import Monster
from campaign.games.castlevania.cards.kinds import BOSS
from campaign.games.castlevania.play.castle import spaces
from campaign.games.castlevania.play.combat import foes
from campaign.games.castlevania.state.pieces import Foe, Spot
from campaign.rules.working import Working
from tests.games.castlevania.party import Party


def test_a_helper_takes_the_xp_and_still_draws_an_encounter():
    table = Party("simon", "richter")
    table.meet(hp=20)
    table.attack("srrrr")
    table.do("end-turn")
    table.roll_move(5, 5)
    table.do("go:1-1")
    table.attack("srrrr")
    assert (table["h1"].xp, table["h2"].xp) == (0, 1)
    assert table.refusal("end-turn")


@pytest.mark.parametrize(("name", "left"), [("Dodo Bird", 0), ("Chronomage", 0), ("Dummy", 1)])
def test_the_dodo_bird_and_the_chronomage_run_away_if_one_roll_does_not_kill_them(name, left):
    table = Party()
    table.meet(name)
    table.attack("srrrr")
    assert (len(table.state.foes), table["h1"].xp) == (left, 0)


def test_a_helper_rolls_again_for_their_own_encounter():
    table = Party("simon", "maria")
    table.meet()
    table.attack("srrrr")
    table.do("end-turn")
    table.move()
    table.attack("srrrr")
    table.draw("monster:Dummy")
    assert table.offered("attack") == [f"attack:{table.foe.id}:doves"]


@pytest.mark.parametrize(("space", "attacks"), [(1, 1), (5, 1), (0, 0), (6, 0)])
def test_a_helper_must_be_within_two_spaces(space, attacks):
    table = Party("simon", "maria")
    table.meet()  # on space 3
    table.set("h2", space=space)
    table.skip_to("h2")
    assert len(table.offered("attack")) == attacks


def test_a_helper_may_walk_away_next_turn():
    table = Party("simon", "maria")
    table.meet()
    table.set("h2", space=3)
    table.skip_to("h2")
    table.attack("srrrr")
    table.skip_to("h2")
    table.move(5, 5)
    assert list(table.foe.battles) == []


def test_a_monster_does_not_stay_for_a_hunter_who_struck_from_afar():
    table = Party("simon", "eric")
    table.grant("Mirror of Truth", who="h2")
    table.set("h2", hearts=20, space=20)
    table.meet(hp=200, atk=9)
    table.attack("rrrrr")
    table.do("end-turn")
    table.strike("mirror-of-truth")
    table.skip_to("h1")
    table.attack("xxxxx")
    assert not table.state.foes


@pytest.mark.parametrize(
    ("helpers", "left"), [([], []), (["h1"], [("h1", 100)]), (["h3", "h1"], [("h1", 100)])]
)
def test_a_dead_hunters_monster_stays_only_for_a_helper(helpers, left):
    table = Party("simon", "maria", "eric")
    table.skip_to("h2")
    table.meet()
    for who in ("h2", *helpers):
        table.set(who, space=3)
        table.skip_to(who)
        table.attack("rrrrr")
    table.do("hurt:h2", damage=16)
    assert [(foe.owner, foe.hp) for foe in table.state.foes.values()] == left


def test_a_death_ends_the_battle_with_each_of_a_hunters_monsters():
    table = Party()
    table.meet()
    table.do("effect:h1", effect="monster", chance="app")
    table.do("hurt:h1", damage=16)
    assert table.state.foes == {}


def test_a_monster_holds_only_its_own_hunter():
    table = Party("simon", "maria", "eric")
    table.skip_to("h2")
    table.meet()
    fights = [len(spaces.fights(table.state, one)) for one in table.state.party]
    assert fights == [0, 1, 0]


def test_a_helper_who_walks_away_takes_the_poison_along():
    table = Party("simon", "maria")
    table.meet(attributes=["poison"])
    table.set("h2", space=3)
    table.skip_to("h2")
    table.attack("xrrrr")
    table.do("send:h2", stage=1, space=9)
    assert table["h2"].poison == 3


def facing(rank):
    foe = Foe("foe", "Big", "boss:Big", rank, Monster("Big", 9), 9, 0, Spot())
    return replace(Party().state, foes={"foe": foe}, forms_defeated=1)


def test_only_a_battle_with_dracula_is_filed_under_his_seat():
    events = foes.FoeHit("h1", "foe", "Whip", Working.of(1, "damage")), foes.BattleLeft("h1", "foe")
    for event in events:
        seats = [event.concerns(facing(rank)) for rank in ("boss", "dracula", "monster")]
        assert seats == [("h1",), ("h1", "dracula"), ("h1",)]


@pytest.mark.parametrize(
    ("rank", "slayer", "forms"),
    [("dracula", "h1", 2), ("dracula", None, 1), ("boss", "h1", 1), ("monster", "h1", 1)],
)
def test_only_a_slain_dracula_counts_as_a_defeated_form(rank, slayer, forms):
    assert foes.FoeLeft("foe", slayer).apply(facing(rank)).forms_defeated == forms


@pytest.mark.parametrize(
    ("ignored", "left"), [(False, ["fire", "holy", "ice"]), (True, ["fire", "ice"])]
)
def test_the_unholy_fortification_ends_only_the_weakness_to_holy(ignored, left):
    table = Party()
    table.meet(weaknesses=["fire", "holy", "ice"])
    assert sorted(foes.weaknesses(replace(table.state, holy_ignored=ignored), table.foe)) == left


def test_a_boss_of_a_fleeting_monsters_name_does_not_run_away():
    table = Party(cards=[BOSS.card({"name": "Chronomage", "hp": 50})])
    table.do("effect:h1", effect="miniboss")
    table.answer(card="boss:Chronomage")
    table.attack("srrrr")
    assert table.foe.hp == 40
