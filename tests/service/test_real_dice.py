from dataclasses import replace

import pytest

from campaign.errors import BadValuesError
from campaign.rules.actions import Action
from campaign.rules.dice import D6, roll
from campaign.service import Questledger
from tests.support.cups import CUPS, Held
from tests.support.tables import StoredTable


def _shake(table):
    faces = yield from roll(D6, 2, why="to shake")
    yield Held("north", str(sum(faces)))


@pytest.fixture
def table(tmp_path):
    game = replace(CUPS, actions=lambda state, library: [Action("shake", "Shake", _shake)])
    with Questledger(tmp_path, games=[game]) as app:
        yield StoredTable(app, game)


def test_real_dice_may_come_with_the_action_and_make_one_step(table):
    scene = table.app.play.act(table.id, "shake", rolled={"d6": [2, 5]})
    assert (scene.question, scene.sight.runner.position.state.hands["north"]) == (None, "7")
    assert table.log[-2] == "The table rolled 2 and 5 to shake."
    assert table.app.play.undo(table.id).sight.runner.position.state.hands["north"] == ""


def test_too_few_dice_with_the_action_store_nothing(table):
    with pytest.raises(BadValuesError, match="D6"):
        table.app.play.act(table.id, "shake", rolled={"d6": [2]})
    assert table.app.campaigns.version(table.id) == table.scene.version


def test_undo_names_what_came_of_a_roll(table):
    assert table.app.play.act(table.id, "shake", rolled={"d6": [2, 5]}).undo == (
        "north changed hands."
    )
