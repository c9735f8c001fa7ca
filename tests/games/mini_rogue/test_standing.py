"""Where the party is, and what comes next."""

import pytest

from tests.games.mini_rogue.delve import Delve


@pytest.mark.parametrize(("area", "floor"), [(2, 1), (3, 2), (4, 2), (5, 3), (7, 3), (8, 4)])
def test_the_standing_names_the_floor_and_the_area(area, floor):
    assert Delve().go_to(area).standing.where == f"Run 1, floor {floor}, Area {area}"


def test_the_standing_says_what_comes_next():
    table = Delve().go_to(5)
    assert table.standing.next == "Enter the first Room"
    assert table.enter().standing.next == "Choose the next Room"
    assert table.walk().standing.next == table.actions["descend"].label == "On to Area 6"
    assert table.go_to(7).standing.next == "Face the boss"
    assert Delve().meet().standing.next == "Rogue attacks"
    assert Delve().meet().attack(2).standing.next == "Rogue strikes"


def test_runs_are_numbered_from_1():
    table = Delve()
    for number in (2, 3, 4):
        table.do("abandon")
        assert table.standing.next == table.actions["new-run"].label == f"Start run {number}"
        assert table.do("new-run").state.run.number == number


def test_between_runs_the_standing_says_how_the_last_one_ended():
    assert Delve().face_boss(10, 4, hp=2).attack(2).standing.where == "Run 1: won in Area 10"
