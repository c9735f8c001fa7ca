"""What the board shows of a run."""

import pytest

from campaign.games.mini_rogue.play.dungeon import grid
from campaign.games.mini_rogue.views.board import Board
from tests.games.mini_rogue.delve import Delve, X


def test_the_floors_have_2_2_3_and_3_areas():
    floors = [list(floor) for floor in Board(Delve().state).floors]
    assert floors == [[1, 2], [3, 4], [5, 6, 7], [8, 9, 10]]


def test_the_grid_shows_the_path_the_two_ways_on_and_what_is_out_of_reach():
    board = Board(Delve().enter().do("enter:top-middle").do("enter:centre").state)
    assert [(tile.status, tile.way) for tile in board.tiles] == [
        *(("visited", ""), ("visited", "right"), ("passed", "")),
        *(("passed", ""), ("here", "down"), ("open", "right")),
        *(("passed", ""), ("open", "down"), ("ahead", "")),
    ]
    assert [door.cell for door in board.doors] == ["bottom-middle", "middle-right"]


def test_the_rooms_ahead_are_listed_nearest_first():
    assert grid.ahead("top-middle") == [
        *("top-right", "centre", "middle-right", "bottom-middle", "bottom-right")
    ]


def test_each_die_shows_its_damage_whether_a_curse_lowered_it_and_whether_it_crits():
    table = Delve().give(xp=12, afflictions=["curse"]).meet().attack(X, 6, 3, curse="skull")
    table.do("feat:third:hp").answer(character=[6])
    shown = [(die.damage, die.lowered, die.critical) for die in table.board.dice]
    assert shown == [(0, False, False), (5, True, False), (6, False, True)]


@pytest.mark.parametrize(("xp", "goal"), [(0, 6), (5, 6), (6, 12), (12, 12)])
def test_the_next_level_is_at_6_and_then_at_12_xp(xp, goal):
    table = Delve().give(xp=xp)
    assert table.board.next_level(table.hero) == goal


def test_lessons_end_with_the_second_kill():
    table = Delve()
    for slain, is_first_try in [(1, True), (2, False), (3, False)]:
        table.rule("runs.1.slain", slain)
        assert table.board.is_first_try == is_first_try


def test_a_second_run_has_no_lessons():
    assert not Delve().do("abandon").do("new-run").board.is_first_try


@pytest.mark.parametrize(("outcome", "fate"), [("abandoned", "Given up"), ("won", "Won")])
def test_a_death_that_is_ruled_away_leaves_no_killer_in_the_record(outcome, fate):
    table = Delve().enter(effect="lose 10 hp")
    table.rule("runs.1.outcome", outcome)
    assert table.board.fate(table.state.run) == fate


def test_the_record_says_how_each_run_ended():
    table = Delve().give(hp=1).go_to(3).meet().exchange(2).do("new-run").do("abandon")
    board = table.board
    assert list(map(board.fate, table.state.runs.values())) == ["Killed by Ogre", "Given up"]
    assert [board.count(outcome) for outcome in ("abandoned", "died", "won")] == [1, 1, 0]
    assert board.deepest == 3


def test_the_rooms_in_view_are_this_one_the_next_and_those_further_on():
    table = Delve().enter("Behind").enter("Here")
    for cell, room in {"bottom-right": "Kennels", "centre": "Rat Swarm"}.items():
        table.rule(f"area.rooms.{cell}", room)
    assert [room.name for room in table.board.rooms_in_view] == [
        "Here",
        "Empty",
        "Rat Swarm",
        "Kennels",
    ]


def test_the_dice_are_down_from_the_roll_to_the_strike():
    table = Delve().meet()
    assert not table.board.dice_are_down
    assert table.attack(2).board.dice_are_down
    assert not table.do("abandon").board.dice_are_down


@pytest.mark.parametrize(("die", "explained"), [(3, False), (1, True)])
def test_the_coming_blow_is_explained_unless_it_is_the_plain_damage(die, explained):
    assert Delve().meet().attack(2, dungeon=die).board.threat_needs_explaining == explained


def test_a_character_carries_their_potions_and_then_their_item():
    table = Delve("witch")
    assert table.board.carried(table.hero) == ["Poison Potion"]
    assert table.give(item="Keen Dirk").board.carried(table.hero) == ["Poison Potion", "Keen Dirk"]
