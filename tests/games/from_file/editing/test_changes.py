"""What the log says when one definition takes the place of another."""

import pytest

from campaign.games.from_file.editing.changes import Edited, changes_between
from campaign.games.from_file.packing import pack
from campaign.games.from_file.reading import read_definition
from tests.games.from_file.tables import HEADING, playing, scenarios

OIL = "party.oil.counter = { least = 2, start = 6, most = 12 }\n"
LOCKED = "locked = true\n"


def told(old, new, title="Ours"):
    table, game = playing(old), read_definition(HEADING.replace("Ours", title) + new)
    edited = Edited(pack(game), changes_between(table.definition, game, table.state))
    return edited.tell(table.state)


def ticks(keys):
    return "".join(f"party.{key}.tick = {{}}\n" for key in keys)


@pytest.mark.parametrize(
    ("details", "limits"),
    [
        ("least = 2, start = 4, most = 20", " (start 6 → 4, highest 12 → 20)"),
        ("least = -3, start = 6", " (lowest 2 → -3, highest 12 → none)"),
        ("least = 2, start = 6, most = 'players'", ""),
    ],
)
def test_a_counters_new_numbers_are_told_but_not_a_formula(details, limits):
    new = f"party.oil.counter = {{ {details} }}"
    assert told(OIL, new) == f"Changed the counter “Oil” for the party{limits}."


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        (
            ticks("ab"),
            ticks("bc"),
            "Removed the tick “A” for the party. Added the tick “C” for the party.",
        ),
        (ticks("b"), ticks("b") + "party.b.label = 'A'", "Renamed “B” to “A”."),
        (ticks("ab"), ticks("ba"), "Changed the order of things."),
        (ticks("ba"), ticks("ab"), "Changed the order of things."),
        ("", "blurb = 'New'", "Changed the description."),
        ("", "words.party = 'Crew'", "Changed what things are called."),
        (scenarios(*"AB"), scenarios(*"BC"), "Removed the scenario “A”. Added the scenario “C”."),
        (scenarios("B"), scenarios("A") + "was = 'B'", "Renamed “B” to “A”."),
        (scenarios("B"), scenarios("C") + "was = 'B'", "Renamed “B” to “C”."),
        (scenarios("A"), scenarios("A") + "tries = 2", "Changed the scenario “A”."),
        (
            scenarios("A") + LOCKED,
            scenarios("B")
            + LOCKED
            + "was = 'A'\n"
            + scenarios("C")
            + LOCKED
            + scenarios("D")
            + LOCKED,
            "Renamed 1 locked scenario and added 2 locked scenarios.",
        ),
    ],
)
def test_each_change_gets_a_sentence_that_names_nothing_locked(old, new, line):
    assert told(old, new) == line


def test_a_new_title_is_told_as_the_games():
    assert told("", "", title="Theirs") == "Renamed the game “Ours” to “Theirs”."


@pytest.mark.parametrize(
    ("added", "sentences", "last"),
    [
        ("abcde", 5, "Added the tick “E” for the party."),
        ("abcdef", 4, "Made 2 other changes."),
        ("abcdefghijk", 4, "Made 7 other changes."),
    ],
)
def test_up_to_five_changes_are_told_and_more_are_counted(added, sentences, last):
    line = told("", ticks(added))
    assert (line.count("Added"), line[-len(last) :]) == (sentences, last)
