"""The dice, and who rolls them."""

import pytest

from campaign.games.mini_rogue import GAME
from campaign.games.mini_rogue.play import dice
from campaign.rules.match import Match
from tests.games.mini_rogue.delve import Delve


@pytest.mark.parametrize(("marks", "blanks"), [(1, 5), (3, 3), (5, 1)])
def test_the_curse_and_poison_dice_have_six_faces(marks, blanks):
    assert [face.value for face in dice.poison_die(marks).faces].count("blank") == blanks


@pytest.mark.parametrize(("chance", "asked"), [("app", None), ("dice", "roll"), ("table", "roll")])
@pytest.mark.parametrize("room", ["Dart Corridor", "Weeping Idol"])
def test_a_table_may_roll_its_own_dice(room, chance, asked):
    table = Match(GAME, chance=chance, character_1="crusader")
    table.rule("area.rooms.top-left", room)
    table.do("enter:top-left")
    assert (table.question and table.question.kind) == asked


def test_taking_up_real_dice_midway_leaves_the_cards_to_the_app():
    table = Match(GAME)
    table.rule("area.rooms.top-left", "Guardroom")
    for action in ("swap-dice", "enter:top-left", "attack"):
        table.do(action)
    assert table.question.kind == "roll"


def test_the_dice_can_be_swapped_back_and_forth_unless_the_cards_are_real_too():
    table = Match(GAME)
    for who in ("table", "app"):
        table.do("swap-dice")
        assert table.log[-1] == f"From here on, the {who} rolls the dice."
    assert "swap-dice" not in Delve().actions
