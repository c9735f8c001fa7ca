"""Turns, rounds and the leader."""

import pytest
from msgspec.structs import replace

from campaign.games.castlevania.play.castle import turns
from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party


def test_play_passes_clockwise_and_a_round_begins_with_the_leader():
    table = Party("simon", "maria", "eric")
    turns = []
    for _ in range(4):
        turns.append((table.state.turn.hunter, table.state.round))
        table.idle()
    assert turns == [("h1", 1), ("h2", 1), ("h3", 1), ("h1", 2)]


def test_a_round_begins_at_the_leaders_seat_even_if_they_sit_out():
    table = Party("simon", "maria")
    table.idle()
    table.do("sit-out:h1")
    table.idle()
    assert (table.state.turn.hunter, table.state.round) == ("h2", 2)


def test_a_turn_does_not_end_before_the_movement_roll():
    assert Party().refusal("end-turn") == "Simon has yet to roll for movement."


def test_a_hunter_moves_once_a_turn():
    table = Party()
    table.event("Succubus")
    assert not {"roll-movement", "encounter"} & set(table.actions)


def test_the_round_after_a_boss_begins_with_the_new_leader():
    table = Party("simon", "maria")
    table.win_the_stage()
    table.idle()
    assert table.state.round == 1
    table.idle()
    assert (table.state.turn.hunter, table.state.round) == ("h2", 2)


def test_a_round_begins_only_at_the_leader_wherever_they_sit():
    table = Party("simon", "maria", "eric")
    table.put("leader", "h2")
    table.skip_to("h3")
    rounds = []
    for _ in range(2):
        table.idle()
        rounds.append(table.state.round)
    assert rounds == [1, 2]


def test_the_end_of_a_turn_is_its_own_hunters_to_tap():
    action = Party().actions["end-turn"]
    assert (action.label, action.seat, action.ends_turn) == ("End Simon's turn", "h1", True)


@pytest.mark.parametrize("presence", ["away", "dead", "possessed"])
def test_anyone_ends_the_turn_of_a_hunter_who_is_out_of_it(presence):
    table = Party("simon", "maria")
    table.set(presence=presence)
    assert (table.actions["end-turn"].seat, table.refusal("end-turn")) == (None, None)


@pytest.mark.parametrize(
    ("hold", "other", "becomes"),
    [
        ("trapped", {}, "trapped"),
        ("trapped", {"hold": "still"}, "trapped"),
        ("trapped", {"hold": "trapped"}, "free"),
        ("trapped", {"at": Spot(6, 30)}, "free"),
        ("rooted", {}, "rooted"),
    ],
)
def test_a_held_hunter_goes_free_once_nobody_can_come_to_help(hold, other, becomes):
    state = replace(Party("simon", "maria").state, stage=6)
    state = state.with_hunter("h1", hold=hold).with_hunter("h2", **other)
    assert turns.new_turn(state, state.hunters["h1"]).hold == becomes


@pytest.mark.parametrize(("hold", "later"), [("rooted", "free"), ("trapped", "trapped")])
def test_only_the_graveyard_holds_for_more_than_one_turn(hold, later):
    table = Party("simon", "maria")
    table.set("h2", hold=hold, space=20)
    table.idle()
    assert (table.state.turn.hold, table["h2"].hold) == (hold, later)


def test_a_hunter_who_is_held_and_cannot_move_wins_no_item_for_it():
    table = Party("simon", "maria")
    table.set("h2", hold="trapped")
    table.skip_to("h2")
    table.do("end-turn")
    assert (table.question, table.state.turn.hunter) == (None, "h1")


def test_a_hunter_with_two_monsters_must_fight_each():
    table = Party()
    table.meet("First")
    table.do("effect:h1", effect="monster")
    table.answer(card="monster:Belfry Bat")
    assert table.refusal("end-turn") == "Simon must first fight the First, or run."
    table.attack("srrrr")
    assert table.refusal("end-turn") == "Simon must first fight the Belfry Bat, or run."


def test_a_hunter_who_can_neither_fight_nor_run_again_may_end_the_turn():
    table = Party("shanoa")
    table.meet()
    table.do("run")
    table.answer(movement=[5, 5])
    table.draw("monster:Dummy")
    table.set(equipped=[])
    assert table.refusal("end-turn") is None


def test_what_another_hunter_does_is_no_part_of_this_turn():
    state = Party("simon", "maria", "eric").state
    state = replace(state, turn=replace(state.turn, hunter="h2"))
    assert [state.with_turn(who, over=True).turn.over for who in state.hunters] == [
        False,
        True,
        False,
    ]
