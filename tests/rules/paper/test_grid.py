"""Which values a form of many has, and which of them it stores."""

import pytest

from campaign.errors import BadValuesError, RefusedError
from campaign.rules.fields import choice, choices, flag, number, text
from campaign.rules.paper.grid import Cell, changed
from campaign.rules.paper.hooks import Chapter, Paper
from campaign.rules.rulings import Ruled, Tracked
from campaign.rules.validation import Posted
from tests.rules.toy import Paid, purses, toy

PETS = {"a": "Ape", "b": "Bat", "c": "Cat"}


def with_marks(**marks):
    return toy(tracked=lambda state, library: purses(state, **marks))


@pytest.mark.parametrize("mark", [{"setting": True}, {"passing": True}, {"secret_to": "north"}])
def test_a_plain_paper_form_has_a_row_for_each_public_value_that_lasts(mark):
    cells = with_marks(north=mark).runner.paper_form.cells
    assert [(one.seat, one.heading) for one in cells] == [("east", "Coins"), ("south", "Coins")]


def test_numbers_come_first():
    fields = [text("a", "a"), flag("b", "b"), number("c", "c")]
    table = toy(tracked=lambda state, library: [Tracked((one.name,), "", one) for one in fields])
    assert [one.heading for one in table.runner.paper_form.cells] == ["C", "A", "B"]


def test_a_games_own_columns_are_for_each_seat_or_for_none():
    columns = {"coins.*": "Own", "coins.north": "Bank", "debts": "Debts"}
    cells = toy(paper=Paper(columns=lambda state: columns)).runner.paper_form.cells
    rows = [(one.seat, one.heading) for one in cells]
    assert rows == [("east", "Own"), ("north", "Own"), ("south", "Own"), (None, "Bank")]


@pytest.mark.parametrize(
    ("field", "takes_names", "known"),
    [
        (choice("x", "X", PETS, "a"), False, ["Bat", "Cat"]),
        (choices("x", "X", PETS), False, ["Ape", "Bat", "Cat"]),
        (choices("x", "X", PETS), True, []),
    ],
)
def test_a_cell_offers_its_cards_but_not_a_single_slots_none(field, takes_names, known):
    assert Cell(Tracked(("x",), "", field, takes_names=takes_names), "", None).known == known


@pytest.mark.parametrize(
    ("field", "given", "stored"),
    [
        (number("x", "X", 5), 5, {}),
        (number("x", "X", 5), Posted(["4"]), {"x": 4}),
        (number("x", "X", 5), Posted(["6"]), {"x": 6}),
        (number("x", "X", 500), Posted(["", "500"]), {}),
        (choices("x", "X", PETS, "cb"), ["b", "c"], {}),
        (choices("x", "X", PETS, "b"), ["a"], {"x": ["a"]}),
        (choices("x", "X", PETS, "b"), ["c"], {"x": ["c"]}),
    ],
)
def test_only_what_differs_from_the_board_is_checked_and_stored(field, given, stored):
    assert changed([field], {"x": given}) == stored


def test_a_value_that_has_left_the_board_is_refused():
    with pytest.raises(BadValuesError, match="not on the board now"):
        toy().make("paper", {"value/coins/west": 1})


def test_a_copied_value_is_no_ruling_and_brings_about_what_follows_from_it():
    def tax(table):
        yield Paid("east", 2)

    table = with_marks(north={"follows": tax})
    table.make("paper", {"value/coins/north": 7})
    assert table.log == [
        "Copied from paper: 1 value.",
        "north's coins is now 7 (was 0).",
        "east got 2.",
    ]


def test_a_ruling_on_several_must_change_one():
    with pytest.raises(RefusedError, match="Change at least one"):
        toy().make("rulings", {"value/coins/east": 0, "reason": "Oops"})


def test_the_reason_of_a_ruling_that_touches_a_secret_is_kept_with_the_secret():
    table = with_marks(north={"secret_to": "south"}, south={"secret_to": "south"})
    values = {f"value/coins/{seat}": 3 for seat in table.state.coins} | {"reason": "I lied"}
    outcome = table.runner.make("rulings", "south", values, None)
    summary, *rulings = outcome.events
    assert (summary.secrets, summary.reason, outcome.move.secret_to) == (
        2,
        "Brought up to date",
        ("south",),
    )
    assert [one.reason for one in rulings] == ["Brought up to date", "I lied", "I lied"]


def with_chapters(*marks):
    def prize(table, outcome):
        yield Paid("east", 5)

    chapters = [
        Chapter(str(n), f"Act {n}", {"won": "Won"}, prize, **one) for n, one in enumerate(marks, 1)
    ]
    return toy(paper=Paper(chapters=lambda state: chapters))


def test_the_first_chapter_that_lacks_a_result_is_named_unless_it_may_be_skipped():
    with pytest.raises(BadValuesError, match="Say how Act 2 ended"):
        with_chapters({"skippable": True}, {}, {}, {}).make("paper", {"result/4": "won"})


def test_one_sessions_form_has_the_next_chapter_first():
    rows = with_chapters({}, {"is_next": True}, {}).runner.paper_form.next_first
    assert [row.chapter.id for row in rows] == ["2", "1", "3"]


def test_a_typed_value_outweighs_what_a_result_gives():
    table = with_chapters({})
    table.make("paper", {"result/1": "won", "value/coins/east": 7})
    assert table.state.coins["east"] == 7


@pytest.mark.parametrize("status", ["won", "lost"])
def test_a_campaign_that_is_over_takes_no_more_results(status):
    def end(table, outcome):
        yield Ruled(("status",), status, "", "", "", "")

    chapters = [Chapter(name, name, {"won": "Won"}, end) for name in "AB"]
    table = toy(paper=Paper(chapters=lambda state: chapters))
    with pytest.raises(BadValuesError, match="B can't have a result"):
        table.make("paper", {"result/A": "won", "result/B": "won"})
    table.make("paper", {"result/A": "won"})
    assert table.runner.paper_form.results == []


def test_a_result_that_the_game_refuses_is_named_beside_its_row():
    def refuse(table, outcome):
        raise RefusedError("Not yet.")

    table = toy(paper=Paper(chapters=lambda state: [Chapter("1", "Act 1", {"won": "Won"}, refuse)]))
    with pytest.raises(BadValuesError) as refusal:
        table.make("paper", {"result/1": "won", "result/1/day": ""})
    assert refusal.value.problems == {"result/1": "Act 1: Not yet."}


def test_a_ruling_on_secrets_alone_only_counts_them():
    table = with_marks(south={"secret_to": "south"})
    outcome = table.runner.rule_several({"value/coins/south": 3}, "south")
    assert outcome.events[0].tell(None) == "Ruling: 1 value changed. Reason: Brought up to date."
    assert outcome.move.secret_to == ("south",)


def test_a_value_that_an_earlier_change_took_off_the_board_is_passed_over():
    table = toy(tracked=lambda state, library: purses(state)[: 1 if state.coins["east"] else 3])
    table.make("rulings", {"value/coins/east": 3, "value/coins/south": 5})
    assert table.state.coins == {"east": 3, "north": 0, "south": 0}
