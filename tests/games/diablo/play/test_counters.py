"""The − and + on the board."""

import pytest

from tests.games.diablo.party import Party


def test_the_log_gives_each_tap_and_what_is_left():
    table = Party()
    for action in ("gain:h1:gold", "gain:h1:gold", "lose:h1:gold"):
        table.do(action)
    assert table.log[-2:] == ["Kara gained 1 gold, and has 2.", "Kara lost 1 gold, and has 1."]


def test_life_stops_at_its_limit():
    assert Party().refusal("gain:h1:life") == "Kara's Life is at its limit."


@pytest.mark.parametrize(
    ("hero", "refusal"),
    [("barbarian", None), ("monk", None), ("wizard", "Kara's Arcane Power is at its limit.")],
)
def test_resource_stops_at_its_limit_unless_it_is_fury_or_spirit(hero, refusal):
    table = Party(hero)
    assert table.set(table.kara, resource=20).refusal("gain:h1:resource") == refusal


def test_a_creeps_last_life_needs_a_slayer():
    table = Party(brute={"life": 2})
    table.do(f"lose:{table.brute.id}:life")
    assert table.refusal(f"lose:{table.brute.id}:life") == "That would slay Brute. Say who slew it."
