"""The cards that the table types in."""

import pytest

from campaign.games.bloodborne.cards import BOSS_CARD, ENEMY, RITE, TILE, TRAP, UPGRADE
from tests.support.readouts import ranges


@pytest.mark.parametrize(
    ("kind", "numbers"),
    [
        (ENEMY, {"health": None, "miniatures": 4}),
        (BOSS_CARD, {"health": None}),
        (TRAP, {"damage": 0, "spawns": 0}),
        (RITE, {"tokens": 1, "enemy_damage": 0}),
        (TILE, {"consumables": 0}),
        (UPGRADE, {"copies": 1}),
    ],
    ids=["enemy", "boss", "trap", "rite", "tile", "upgrade"],
)
def test_a_card_needs_only_its_name(kind, numbers):
    values = kind.card({"name": "Plain"}).values
    assert {name: values[name] for name in ranges(kind.printed)} == numbers


@pytest.mark.parametrize(
    ("kind", "column", "takes"),
    [
        (ENEMY, "health", (1, 99)),
        (ENEMY, "miniatures", (1, 12)),
        (TRAP, "spawns", (0, 4)),
        (RITE, "tokens", (1, 20)),
        (RITE, "enemy_damage", (0, 9)),
        (UPGRADE, "copies", (1, 10)),
    ],
)
def test_a_cards_numbers_are_ones_that_play_can_use(kind, column, takes):
    assert ranges(kind.printed)[column] == takes
