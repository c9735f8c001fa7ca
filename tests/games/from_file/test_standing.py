"""Where the home page and the board say that the group is, and what comes next."""

import pytest

from tests.games.from_file.tables import playing, scenarios


@pytest.mark.parametrize(
    ("names", "where", "ahead"),
    [
        ("", "Setting out", ""),
        ("A", "Before A", "A"),
        ("AB", "Setting out", "A or B"),
        ("ABCD", "Setting out", "A, B, C or D"),
        ("ABCDE", "Before A", "A"),
    ],
)
def test_up_to_four_open_scenarios_are_named_and_of_more_only_the_next(names, where, ahead):
    standing = playing(scenarios(*names)).standing
    assert (standing.chapter, standing.where, standing.next) == ("Setting out", where, ahead)


def test_the_chapter_is_the_last_scenario_played():
    table = playing(scenarios(*"ABCDE"))
    for name in "BCD":
        table.play(name)
    standing = table.standing
    assert (standing.chapter, standing.where, standing.next) == ("D", "After D", "A or E")


def test_a_picked_scenario_alone_is_next():
    table = playing(scenarios(*"ABC"))
    table.do("pick", scenario=table.rules.key_of("B"))
    assert table.standing.next == "B"


@pytest.mark.parametrize("picked", ["A", "B", "C"])
def test_a_pick_that_was_blocked_since_leaves_the_choice_open(picked):
    table = playing(f"party.go.button.block = ['{picked}']\n{scenarios(*'ABC')}")
    table.play(picked, "lost")
    table.do("press:party:go")
    assert table.standing.next == " or ".join("ABC".replace(picked, ""))
