"""The edges of each kind of input, and a form that was filled in while the value changed."""

import pytest
from msgspec.structs import replace

from campaign.errors import BadValuesError
from campaign.rules.fields import choice, choices, dice, flag, number, text
from campaign.rules.validation import Posted, filled, is_blank, read, read_day

COLOURS = {"r": "Red", "g": "Green", "b": "Blue"}
D6 = {n: str(n) for n in range(1, 7)}
LIMIT = number("x", "X", 0, zero="No limit")
REROLLED = replace(dice("x", "X", D6, least=1, most=2), grouped=True)


def outcome(field, value):
    try:
        return read([field], {"x": value})["x"]
    except BadValuesError as error:
        return str(error)


def posted(*now, shown):
    sent = Posted(now)
    sent.shown = shown
    return sent


def numbers(*labels):
    return choice("x", "X", {n: str(n) for n in labels})


@pytest.mark.parametrize(
    ("field", "value", "result"),
    [
        (number("x", "X"), 0, 0),
        (number("x", "X"), 99.0, 99),
        (number("x", "X"), -1, "X: type a whole number from 0 to 99."),
        (number("x", "X"), 100, "X: type a whole number from 0 to 99."),
        (number("x", "X"), " ", "X: type a number."),
        (number("x", "X", required=False), "", None),
        (LIMIT, "", 0),
        (text("x", "X"), "a" * 60, "a" * 60),
        (text("x", "X"), "a" * 61, "X: keep it to 60 characters (this has 61)."),
        (text("x", "X"), "a\r\n b", "a b"),
        (text("x", "X", multiline=True), "a\r\n b", "a\n b"),
        (text("x", "X", required=False), None, ""),
        (flag("x", "X"), None, False),
        (choice("x", "X", COLOURS), None, "X: pick one."),
        (choice("x", "X", COLOURS, required=False), "", None),
        (choices("x", "X", COLOURS), [], []),
        (choices("x", "X", COLOURS), ["r", "r"], "X: pick each only once."),
        (choices("x", "X", COLOURS, least=2), ["r"], "X: pick 2 to 3."),
        (choices("x", "X", COLOURS, least=2, most=2), ["r"], "X: pick exactly 2."),
        (dice("x", "X", D6, most=2), [], []),
        (REROLLED, [[6] * 30, 1], [[6] * 30, [1]]),
        (REROLLED, [[6] * 31], "X: enter 1 to 30."),
        (REROLLED, [[]], "X: enter 1 to 30."),
        (REROLLED, [1, 2, 3], "X: enter 1 to 2."),
        (numbers(*range(1, 7)), 9, "X: pick 1, 2, 3, 4, 5 or 6."),
        (numbers(*range(3, 10)), 1, "X: use numbers from 3 to 9."),
        (numbers(1, 2, 3, 4, 5, 6, 8), 9, "X: pick 1, 2, 3, 4, 5, 6 or 8."),
        (numbers(1, 2, 3, 4, 5, 6, 0), 9, "X: pick 1, 2, 3, 4, 5, 6 or 0."),
        (numbers(), 1, "X: there is nothing to pick."),
    ],
)
def test_a_value_at_the_edge_is_taken_and_one_past_it_is_explained(field, value, result):
    assert outcome(field, value) == result


def test_a_flag_knows_three_words_for_yes_and_three_for_no():
    words = ["true", "Yes", "on", "false", "NO", ""]
    assert [outcome(flag("x", "X"), word) for word in words] == [True] * 3 + [False] * 3


def test_a_list_is_required_only_if_it_needs_at_least_one():
    lists = [choices("x", "X", COLOURS, least=n) for n in (0, 1, 2)]
    rolls = [dice("x", "X", D6, least=n, most=2) for n in (0, 1, 2)]
    assert [one.required for one in lists + rolls] == [False, True, True] * 2


def test_at_most_five_unknown_inputs_are_named():
    with pytest.raises(BadValuesError) as refusal:
        read([], dict.fromkeys("abcdefg", 1))
    assert str(refusal.value).count("There is no input called") == 5


@pytest.mark.parametrize(
    ("field", "value", "shown", "box"),
    [
        (number("x", "X", 0), 0, "0", ["0"]),
        (number("x", "X"), None, "none", []),
        (LIMIT, 0, "No limit", []),
        (replace(LIMIT, default=3), 3, "3", ["3"]),
        (flag("x", "X", True), True, "yes", ["true"]),
        (flag("x", "X"), False, "no", []),
        (choice("x", "X", {0: "Nought"}, 0), 0, "Nought", ["0"]),
        (choices("x", "X", COLOURS, "rb"), ["r", "b"], "Red and Blue", ["r", "b"]),
        (choices("x", "X", COLOURS), [], "none", []),
    ],
)
def test_a_value_is_said_in_words_and_fills_its_box(field, value, shown, box):
    assert (field.show(value), filled(field)) == (shown, box)


@pytest.mark.parametrize(
    ("field", "sent", "value"),
    [
        (number("x", "X", 7), posted("5", shown=["5"]), 7),
        (number("x", "X", 7), posted("4", shown=["5"]), 4),
        (number("x", "X", 7), posted("4", "5", shown=None), 5),
        (text("x", "X", "new"), posted("a\r\nb", shown=["a\nb"]), "new"),
        (choice("x", "X", COLOURS, "g"), posted("b", shown=["r"]), "b"),
        (text("x", "X", "new"), posted("mine", shown=["old"]), "mine"),
        (dice("x", "X", D6, most=3), posted("2", "3", shown=["2"]), [2, 3]),
        (flag("x", "X", True), posted("", shown=[]), True),
        (flag("x", "X"), posted("", "true", shown=["true"]), False),
        (choices("x", "X", COLOURS, "rg"), posted("b", shown=["r"]), ["g", "b"]),
        (choices("x", "X", COLOURS, "g"), posted("r", "g", shown=["r"]), ["g"]),
        (choices("x", "X", COLOURS, "rg"), posted("r", shown=["r", "g"]), ["r"]),
    ],
)
def test_a_stale_form_changes_only_what_its_author_touched(field, sent, value):
    assert outcome(field, sent) == value


@pytest.mark.parametrize(
    ("value", "blank"),
    [(None, True), ([], True), (Posted(["", ""]), True), (Posted(["", "1"]), False), (0, False)],
)
def test_a_0_is_an_answer_and_an_empty_box_is_none(value, blank):
    assert is_blank({"x": value}) is blank


@pytest.mark.parametrize(
    ("within", "past"), [("1970-01-01", "1969-12-31"), ("2200-12-31", "2201-01-01")]
)
def test_a_day_lies_from_1970_to_2200(within, past):
    assert read_day(text("x", "X"), within).isoformat() == within
    with pytest.raises(BadValuesError, match=f"is {past[:4]} the right year"):
        read_day(text("x", "X"), past)


def test_a_number_with_words_for_0_says_how_to_get_them():
    field = number("x", "X", zero="No limit")
    assert (field.zero, field.hint) == ("No limit", "Leave it empty for “No limit”.")
    assert number("x", "X").zero == choice("x", "X", {0: "Nought"}).zero == ""
