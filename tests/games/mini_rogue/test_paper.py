"""Runs that were played on paper, and copied in."""

import pytest

from tests.games.mini_rogue.delve import Delve
from tests.support.paper import copied
from tests.support.readouts import ranges


def record(table):
    return [(run.outcome, run.depth, run.cause) for run in table.state.runs.values()]


def offered(table):
    return [row.chapter.title for row in table.runner.paper_form.results]


def test_the_form_offers_12_runs_from_the_one_under_way_or_else_the_next():
    table = Delve().do("abandon").do("new-run").do("abandon").do("new-run")
    assert offered(table) == [f"Run {number}" for number in range(3, 15)]
    assert offered(table.do("abandon")) == [f"Run {number}" for number in range(4, 16)]


def test_each_run_ends_in_its_area_and_a_won_one_in_the_last():
    table = copied(Delve(), result_1="died", result_1_area=6, result_1_cause="Og")
    copied(table, result_2="won", result_3="abandoned", result_3_area=3, result_4="died")
    assert record(table) == [
        *(("died", 6, "Og"), ("won", 10, ""), ("abandoned", 3, ""), ("died", 1, "the dungeon"))
    ]


def test_between_runs_an_area_starts_the_last_party_on_another():
    table = copied(Delve("mage", "witch").do("abandon"), now_area=5)
    assert (table.state.party, table.standing.where) == ("Mage and Witch", "Run 2, floor 3, Area 5")


@pytest.mark.parametrize(("area", "at"), [(2, None), (3, "top-left"), (4, None)])
def test_a_run_goes_to_the_door_of_any_area_but_the_one_that_it_is_in(area, at):
    state = copied(Delve().go_to(3).enter(), now_area=area).state
    assert (state.run.depth, state.area.at) == (area, at)


def test_the_area_is_one_of_the_10_and_is_asked_only_until_the_series_ends():
    table = Delve()
    assert ranges(table.runner.paper_form.standing) == {"now/area": (1, 10)}
    assert table.do("abandon").do("end-series").runner.paper_form.standing == []


def test_a_run_needs_neither_its_area_nor_a_cause_of_death():
    details = Delve().runner.paper_form.results[0].details
    assert [field.required for field in details] == [False, False]
