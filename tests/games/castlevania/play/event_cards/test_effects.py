"""The quick buttons for whatever a card says."""

import pytest

from tests.games.castlevania.party import Party, in_stage, options


@pytest.mark.parametrize(("worn", "markers"), [([], 3), (["Immunity Ring"], 0)])
def test_a_card_poisons_only_a_hunter_who_is_not_immune(worn, markers):
    table = Party()
    table.give(*worn)
    table.do("effect:h1", effect="poison")
    assert table["h1"].poison == markers


def test_a_card_restores_full_health():
    table = Party()
    table.set(hp=1)
    table.do("effect:h1", effect="heal")
    assert table["h1"].hp == 16


@pytest.mark.parametrize(
    ("values", "effect"),
    [({"hp": 15}, "heal"), ({"unlocked": ["leather-whip", "axe"]}, "lose-level")],
)
def test_health_and_a_level_are_offered_only_if_there_is_any_to_gain_or_lose(values, effect):
    table = Party()
    before = options(table.actions["effect:h1"])
    table.set(**values)
    assert set(options(table.actions["effect:h1"])) - set(before) == {effect}


def test_a_card_does_1_damage_unless_it_says_more():
    table = Party()
    table.meet()
    table.do("hurt:h1")
    table.take("harm")
    assert (table["h1"].hp, table.foe.hp) == (15, 99)


def test_a_card_does_at_least_1_damage_and_can_kill_the_largest_monster():
    table = Party()
    table.meet()
    fields = [table.actions[key].fields[0] for key in ("hurt:h1", f"harm:{table.foe.id}")]
    assert [(field.min, field.max) for field in fields] == [(1, 99), (1, 9999)]


def test_a_card_sends_a_hunter_to_any_stage_so_far():
    stage = in_stage(3).actions["send:h1"].fields[0]
    assert (stage.min, stage.max) == (1, 3)


@pytest.mark.parametrize("presence", ["dead", "possessed"])
def test_no_card_harms_an_enemy_in_the_turn_of_a_hunter_who_is_out(presence):
    table = Party("simon", "maria")
    table.meet()
    table.set(presence=presence)
    assert table.offered("harm") == []
