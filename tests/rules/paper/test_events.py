"""The one line that a step of many things has in the log."""

from datetime import date

import pytest

from campaign.rules.paper.events import CopiedFromPaper, PastResult, RuledOnSeveral


def test_a_past_result_is_told_with_its_day_if_it_has_one():
    assert PastResult("Hunt 3", "Won by Ada").told == "Hunt 3 was won by Ada."
    assert (
        PastResult("Hunt 3", "Lost", date(2027, 1, 5)).told == "Hunt 3 was lost on 5 January 2027."
    )


@pytest.mark.parametrize(
    ("chapters", "values", "line"),
    [
        ("", 0, "Play went on, on paper."),
        ("A", 1, "Copied from paper: A won and 1 value."),
        ("ABCD", 0, "Copied from paper: A won, B won, C won and D won."),
        ("ABCDE", 7, "Copied from paper: 5 results and 7 values."),
    ],
)
def test_up_to_four_results_are_named_and_more_are_counted(chapters, values, line):
    results = tuple(PastResult(name, "Won") for name in chapters)
    assert CopiedFromPaper(results, values).tell(None) == line


@pytest.mark.parametrize(
    ("labels", "secrets", "said"),
    [
        ("A", 0, "A is now 1"),
        ("", 2, "2 values changed"),
        ("A", 1, "A is now 1; 1 other value changed"),
        ("ABCDEFGHI", 3, "A is now 1; B is now 1; C is now 1; D is now 1; 8 other values changed"),
    ],
)
def test_up_to_four_rulings_are_named_and_the_rest_and_the_secrets_are_counted(
    labels, secrets, said
):
    ruled = RuledOnSeveral(tuple((label, "1") for label in labels), secrets, "Oops")
    assert ruled.tell(None) == f"Ruling: {said}. Reason: Oops."
