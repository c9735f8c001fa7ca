"""Events that are tests of the dice."""

import pytest

from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party, dice, names, options


@pytest.mark.parametrize(("faces", "levels"), [([5, 5, 5], 1), ([4, 4, 4], 1), ([5, 5, 1], 0)])
def test_the_wrecking_ball_needs_twelve_and_stays_if_missed(faces, levels):
    table = Party()
    table.event("Wrecking Ball")
    table.answer(movement=faces)
    assert not table.offered("attempt")
    table.do("end-turn")
    assert (table["h1"].levels_due, len(table.state.events)) == (levels, 1 - levels)


def face_the_guardian_armor(last_roll, **setup):
    table = Party("simon", "maria", **setup)
    table.event("Guardian Armor")
    for letters in (*["sssxr"] * 4, last_roll):
        table.answer(combat=dice(letters))
    return table


def test_fourteen_swords_leave_the_guardian_armor_on_the_board():
    table = face_the_guardian_armor("ssxxr")
    table.do("end-turn")
    assert [event.marker for event in table.state.events.values()] == ["A"]


def test_fifteen_swords_win_three_pieces_of_armor_to_share():
    table = face_the_guardian_armor("sssxr")
    assert "item:Key" not in options(table.question)
    for name, who in (("Sallet", "h1"), ("Fire Mail", "h2"), ("Oxfords", "h1")):
        assert ("item:Sallet" in options(table.question)) == (name == "Sallet"), "one of each type"
        table.draw_items(name)
        table.answer(choice=who)
    assert (names(table["h1"]), names(table["h2"])) == (["Sallet", "Oxfords"], ["Fire Mail"])
    assert table.state.events == {}


def test_the_classic_guardian_armor_gives_three_levels_even_to_one_hunter():
    table = face_the_guardian_armor("sssss", mode="classic")
    assert table.question.label == "Who takes level 1 of 3?"
    for _ in range(3):
        table.answer(choice="h2")
    assert ([one.levels_due for one in table.state.party], table.question) == ([0, 3], None)


@pytest.mark.parametrize(("face", "stays_on"), [(3, Spot(1, 3)), (4, None), (5, None)])
def test_a_four_or_a_five_wins_the_jewel_of_open_which_stays_by_the_board(face, stays_on):
    table = Party()
    table.event("What Can I Do For You?")
    table.answer(movement=[face])
    table.do("end-turn")
    table.move(1, "candle")
    assert [event.at for event in table.state.events.values()] == [stays_on]
    assert bool(table.offered("attempt")) == bool(stays_on)
