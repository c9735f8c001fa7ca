"""How the sample campaign's hunters play."""

import pytest

from campaign.games.castlevania.sample import _mid_battle, _step
from tests.games.castlevania.party import Party, in_stage, names


@pytest.mark.parametrize(("hp", "left"), [(3, []), (7, []), (8, ["Pantry Ham"])])
def test_a_hunter_eats_at_7_hp_or_less_and_only_food(hp, left):
    table = Party()
    table.give("Javelin", "Black Ink", "Pantry Ham")
    table.set(hp=hp)
    _step(table)
    assert names(table["h1"]) == ["Javelin", "Black Ink", *left]


@pytest.mark.parametrize(
    ("worn", "moved", "bag"), [([], False, 0), (["Bandana"], False, 1), ([], True, 1)]
)
def test_a_hunter_fills_an_empty_slot_before_they_move(worn, moved, bag):
    table = Party("soma")
    table.give(*worn)
    table.give("Sallet", wear=False)
    if moved:
        table.event("Succubus")
    _step(table)
    assert [one.name for one in table["h1"].bag.values()] == ["Sallet"] * bag


@pytest.mark.parametrize(
    ("stage", "number", "stops"), [(2, 2, False), (2, 3, False), (2, 4, True), (3, 1, True)]
)
def test_the_second_session_stops_at_a_fight_from_the_fourth_round_of_stage_2(stage, number, stops):
    table = in_stage(stage, "soma")
    table.put("round", number)
    assert not _mid_battle(table)
    table.meet()
    assert _mid_battle(table) == stops
