"""What the rules pages say of each printed Hunt and reward."""

import pytest

from campaign.games.night_is_darker import GAME

PIECES = {piece.known_as or piece.name: piece.lines for piece in GAME.reference.pieces()}


def test_a_hunts_entry_gives_its_clock_levers_and_decks():
    lines = PIECES["Hunt 22"]
    assert lines[0] == "The clock runs from 5 to 9."
    assert "The Blue Door takes 3 Levers." in lines
    assert lines[-1].endswith("Encounter 9 / 2, Day 2 / 5 / 5 and Night 4 / 10 / 10.")


@pytest.mark.parametrize(
    ("reward", "ending"),
    [
        ("Evidence", "It gives a Relic card."),
        ("It's Real", "It gives +2 Focus."),
        ("Get Out", "It gives a Transfusion for 2 Focus."),
        ("Defeated Elders", "which ends the Hunt."),
    ],
)
def test_a_rewards_entry_says_what_it_gives(reward, ending):
    [line] = PIECES[reward]
    assert line.endswith(ending)


def test_experienced_is_earned_in_hunts_20_to_22():
    assert [line[:7] for line in PIECES["Experienced"]] == ["Hunt 20", "Hunt 21", "Hunt 22"]
