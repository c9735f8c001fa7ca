"""Running from monsters."""

import pytest

from campaign.games.castlevania.cards.kinds import MONSTER
from tests.games.castlevania.party import Party


def test_nobody_runs_from_a_second_monster():
    table = Party()
    table.meet()
    table.do("run")
    table.answer(movement=[5, 5])
    table.draw("monster:Dummy")
    assert table.refusal("run")


def test_nobody_runs_from_a_boss():
    table = Party()
    table.face_boss()
    assert "run" not in table.actions


def test_a_failed_run_can_kill():
    table = Party()
    table.meet(atk=3)
    table.set(hp=3)
    table.do("run")
    table.answer(movement=[1, 1])
    assert (table["h1"].deaths, table.state.hour) == (1, 1)


def test_a_second_encounter_after_an_escape_is_optional():
    table = Party()
    table.meet()
    table.do("run")
    table.answer(movement=[5, 5])
    assert table.refusal("end-turn") is None


def test_a_hunter_who_has_fought_this_turn_cannot_run():
    table = Party()
    table.meet()
    table.attack("srrrr")
    assert "run" not in table.actions


def test_an_escape_in_a_later_turn_allows_a_move_but_no_encounter():
    table = Party()
    table.meet()
    table.attack("srrrr")
    table.do("end-turn")
    table.do("run")
    table.answer(movement=[5, 5])
    assert ("encounter" in table.actions, "roll-movement" in table.actions) == (False, True)


@pytest.mark.parametrize(
    ("second", "line"),
    [
        (3, "Simon got away on a 5, unharmed, and may draw again."),
        (2, "Simon got away on a 4, but not unharmed."),
    ],
)
def test_an_escape_is_told_with_its_roll(second, line):
    table = Party()
    table.meet(run=5)
    table.do("run")
    table.answer(movement=[2, second])
    assert line in table.log


def test_one_roll_runs_from_every_monster_and_only_the_faster_ones_hit():
    table = Party(cards=[MONSTER.card({"name": "Hound", "hp": 9, "atk": 5, "run": 8})])
    table.meet(atk=3, run=4)
    table.do("effect:h1", effect="monster")
    table.answer(card="monster:Hound")
    table.do("run")
    table.answer(movement=[3, 3])
    assert (table["h1"].hp, table.state.foes) == (16 - 5, {})
