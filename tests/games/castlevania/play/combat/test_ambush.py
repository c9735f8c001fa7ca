"""A boss that attacks outside its room: You Feel Like You Are Being Watched."""

import pytest

from campaign.games.castlevania.play.castle import spaces
from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party, in_stage

BOSS = {1: "Mother of Bats", 2: "Mother of Bats", 6: "The Ashen Wyrm"}


def ambushed(*hunters, stage=1, at=None, **setup):
    """The first hunter, on space 9."""
    table = Party(*hunters, **setup)
    table.reach(stage)
    table.put("hunters.h1.at.stage", at or stage)
    table.set(space=9)
    if table.state.lord:
        table.prepare()
    table.do("effect:h1", effect="ambush")
    table.answer(card=f"boss:{BOSS[stage]}")
    return table


def slay(table):
    table.take("harm", damage=999)
    table.take_spoils()


@pytest.mark.parametrize(("stage", "at"), [(1, 1), (6, 6), (2, 1)])
def test_every_ambushing_boss_leaves_an_item_for_each_hunter(stage, at):
    table = ambushed("simon", "maria", "eric", stage=stage, at=at)
    slay(table)
    assert (len(table.state.treasure), len(table.offered("take-treasure"))) == (3, 3)


@pytest.mark.parametrize(("space", "levels"), [(7, 1), (6, 0)])
def test_hunters_within_two_spaces_of_the_ambush_gain_its_level(space, levels):
    table = ambushed("simon", "maria")
    table.set("h2", space=space)
    slay(table)
    assert table["h2"].levels_due == levels


def test_a_boss_met_while_backtracking_guards_no_relic_and_wins_no_stage():
    table = ambushed("simon", "maria", stage=2, at=1)
    slay(table)
    assert (table["h1"].relics, table.state.stage) == ((), 2)


def test_a_backtracker_who_beats_off_an_ambush_may_warp_to_the_boss_room():
    table = ambushed("simon", "maria", stage=2, at=1)
    slay(table)
    assert table.offered("catch-up") == ["catch-up:h1"]
    table.do("catch-up:h1")
    assert table["h1"].at == Spot(2, 0)


def test_nobody_enters_the_boss_room_while_its_boss_is_out():
    table = ambushed("simon", "maria")
    table.set("h2", space=27)
    table.skip_to("h2")
    table.roll_move(5, 5)
    assert table.offered("go")[0] == "go:1-29"


@pytest.mark.parametrize("stage", [1, 6])
def test_a_hunter_who_waits_in_the_room_may_go_back_to_the_ambush(stage):
    table = ambushed("simon", "maria", stage=stage)
    table.set(relics=["ring"])
    table.set("h2", space=30)
    table.do("end-turn")
    assert (table.state.turn.hunter, table.refusal("end-turn")) == ("h2", None)
    table.roll_move(5, 5)
    assert f"go:{stage}-20" in table.actions


def test_an_ambushing_boss_stays_on_its_space_when_it_has_killed():
    table = ambushed("simon")
    table.do("hurt:h1", damage=16)
    assert (table.foe.at, table["h1"].at) == (Spot(1, 9), Spot(1, 0))


def test_nobody_walks_or_warps_away_from_an_ambush():
    table = Party("simon", "maria")
    table.skip_to("h2")
    table.win_the_stage()
    table.do("effect:h1", effect="ambush", chance="app")
    assert not {"roll-movement", "run", "catch-up:h1"} & set(table.actions)


def test_a_classic_hunter_in_a_battle_attacks_the_boss_the_turn_after_it_ends():
    table = Party("simon", "maria", mode="classic")
    table.grant("Dagger")
    table.set(hearts=5)
    table.meet(hp=1)
    monster = table.foe.id
    table.do("effect:h2", effect="ambush", chance="app")
    assert table.offered("strike") == [f"strike:{monster}:dagger"]
    table.take("strike")
    assert table.offered("attack") == []
    table.skip_to("h1")
    assert len(table.offered("attack")) == 1


def test_the_hunters_thin_draculas_hand_after_an_ambush_in_the_last_stage():
    table = ambushed("simon", stage=6, mode="lord")
    table.take("harm", damage=999)
    while table.question:
        table.likeliest()
    assert table.main_button == "thin-hand"


def test_a_hunter_who_has_rolled_already_still_rolls_against_an_ambush():
    table = Party()
    table.meet(hp=1)
    table.attack("sssss")
    table.do("effect:h1", effect="ambush", chance="app")
    assert len(table.offered("attack")) == 1


def test_an_ambush_is_by_the_stages_own_boss():
    table = Party("simon", "maria")
    table.set(space=9)
    table.do("effect:h1", effect="ambush")
    table.answer(card="boss:Mother of Bats")
    table.attack("sssss")
    table.take_spoils()
    assert (table.state.stage, table["h1"].may_warp, table["h2"].levels_due) == (2, True, 0)


def test_a_classic_ambush_draws_in_the_whole_stage():
    table = Party("simon", "maria", mode="classic")
    table.set(space=20)
    table.do("effect:h1", effect="ambush")
    table.answer(card="boss:Mother of Bats")
    table.skip_to("h2")
    assert ("roll-movement" in table.actions, len(table.offered("attack"))) == (False, 1)


@pytest.mark.parametrize(("mode", "action"), [("standard", "burn"), ("classic", "summon-dracula")])
def test_an_ambush_in_stage_six_guards_the_keep_and_then_opens_the_way_there(mode, action):
    table = Party("simon", "maria", mode=mode)
    table.enter_keep()
    table.set("h2", space=5)
    table.do("effect:h2", effect="ambush")
    table.answer(card="boss:The Ashen Wyrm")
    table.skip_to("h1")
    assert table.refusal(action) == "The Ashen Wyrm must be defeated first."
    table.do(f"harm:{table.foe.id}", damage=999)
    table.take_spoils()
    assert table.actions["catch-up:h2"].label == "Warp Maria to the Keep"
    table.do("catch-up:h2")
    assert (table["h2"].at, table["h2"].levels_due) == (Spot(6, 30), 1)


def test_a_boss_that_ambushes_a_backtracker_need_not_be_defeated():
    table = Party("simon", "maria")
    table.enter_keep("h1")
    table.do("effect:h2", effect="ambush")
    table.answer(card="boss:The Ashen Wyrm")
    table.skip_to("h1")
    table.do("take-torch")
    assert table.refusal("burn") is None


def test_every_hunter_in_a_won_stage_may_warp_after_an_ambush_there():
    table = ambushed("simon", "maria", "eric", stage=2, at=1)
    table.put("hunters.h3.at.stage", 1)
    slay(table)
    assert [one.may_warp for one in table.state.party] == [True, False, True]


def test_a_miniboss_in_the_current_stage_opens_no_warp():
    table = in_stage(2, "simon", "maria")
    table.put("hunters.h2.at.stage", 1)
    table.do("effect:h1", effect="miniboss", chance="app")
    slay(table)
    assert table.offered("catch-up") == []


@pytest.mark.parametrize("gone", ["out", "banished"])
def test_a_second_ambush_or_one_in_a_stage_without_its_boss_is_by_a_miniboss(gone):
    table = ambushed("simon") if gone == "out" else Party()
    if gone == "banished":
        table.event("You Don't Belong in This World")
        table.take("attempt")
        table.answer(choice="1")
    table.do("effect:h1", effect="ambush", chance="app")
    assert table.foe.rank == "miniboss"


@pytest.mark.parametrize(("stage", "drawn_in"), [(1, False), (2, True)])
def test_a_classic_ambush_draws_in_nobody_from_another_stage(stage, drawn_in):
    table = ambushed("simon", "maria", stage=2, mode="classic")
    table.put("hunters.h2.at.stage", stage)
    assert spaces.faces(table.state, table["h2"], table.foe) == drawn_in


def test_an_ambush_in_the_last_stage_leaves_the_keep_open():
    table = ambushed("simon", "maria", stage=6)
    table.set("h2", space=27)
    table.skip_to("h2")
    table.roll_move(5, 5)
    assert table.offered("go")[0] == "go:6-30"


def test_a_hunter_in_the_room_of_a_boss_that_is_out_need_not_leave_it():
    table = ambushed("simon", "maria")
    table.set("h2", space=30)
    table.skip_to("h2")
    table.roll_move(1, 1)
    assert table.offered("go")[0] == "go:1-30"
