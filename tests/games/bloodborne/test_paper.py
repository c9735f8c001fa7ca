"""Games that were played on paper, and copied in."""

import pytest

from campaign.errors import BadValuesError
from tests.games.bloodborne.chalice import Chalice, at_the_boss
from tests.support.paper import copied


def offered(table):
    """Return what the form asks of each game, besides how it ended."""
    rows = table.runner.paper_form.results
    return {row.chapter.title: [field.name for field in row.chapter.details] for row in rows}


def test_the_form_offers_12_games_from_the_next():
    table = copied(Chalice(), result_1="won", result_2="lost", result_3="won")
    asked = ["mode", "rounds", "boss", "winner"]
    assert offered(table) == {f"Game {number}": asked for number in range(4, 16)}


@pytest.mark.parametrize(("mode", "asked"), [("dungeon", ["boss"]), ("duel", ["winner"])])
def test_the_game_on_the_table_needs_only_its_boss_or_its_winner(mode, asked):
    games = offered(copied(Chalice(), result_1="won").begin(mode))
    assert list(games.items())[:2] == [
        ("Game 2", asked),
        ("Game 3", ["mode", "rounds", "boss", "winner"]),
    ]


def test_the_record_keeps_each_games_mode_outcome_rounds_and_boss():
    table = copied(Chalice(), result_1="lost", result_1_boss="Watchdog", result_1_rounds=7)
    copied(table, result_2="won", result_2_winner="h2", result_2_boss="Watchdog")
    copied(table, result_3="draw")
    copied(table, result_4="abandoned")
    record = table.state.record.values()
    assert [(one.mode, one.outcome, one.winner, one.rounds, one.boss) for one in record] == [
        ("dungeon", "lost", None, 7, "Watchdog"),
        ("duel", "won", "h2", 0, ""),
        ("duel", "draw", None, 0, ""),
        ("duel", "abandoned", None, 0, ""),
    ]


def test_a_dungeon_that_was_finished_on_paper_keeps_its_round_and_the_boss_that_was_met():
    result = copied(at_the_boss(), result_1="abandoned", value_hunt_round=5).result
    assert (result.number, result.rounds, result.boss) == (1, 5, "Undead Giant")


@pytest.mark.parametrize(
    ("values", "problem"),
    [
        ({"result_1": "draw"}, "Only a duel can be drawn"),
        ({"result_1": "won", "result_1_rounds": 0}, "from 1 to 99"),
        ({"result_1": "lost", "result_1_mode": "duel"}, "won, drawn or abandoned"),
        ({"result_1": "won", "result_1_mode": "duel"}, "only a won one has a winner"),
        ({"result_1": "draw", "result_1_winner": "h1"}, "only a won one has a winner"),
    ],
)
def test_a_result_must_be_one_that_its_mode_can_have(values, problem):
    with pytest.raises(BadValuesError, match=problem):
        copied(Chalice(), **values)


def test_a_game_needs_a_hunter_who_plays():
    table = Chalice(1)
    table.do("sit-out:h1")
    with pytest.raises(BadValuesError, match="No Hunter is playing"):
        copied(table, result_1="won")


def test_a_game_needs_no_detail_but_its_mode():
    details = Chalice().runner.paper_form.results[0].chapter.details
    assert [field.name for field in details if field.required] == ["mode"]
