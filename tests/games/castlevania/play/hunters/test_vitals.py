"""Health and hearts."""

import pytest

from tests.games.castlevania.party import Party


def test_the_blood_cloak_gives_a_heart_for_an_events_damage():
    table = Party()
    table.give("Blood Cloak")
    table.do("hurt:h1", damage=15)
    assert table["h1"].hearts == 1


def test_the_blood_cloak_gives_nothing_when_roasts_cancel_the_hit():
    table = Party()
    table.give("Blood Cloak")
    table.meet(atk=1)
    table.attack("xrsss")
    assert table["h1"].hearts == 0


@pytest.mark.parametrize(
    ("action", "after"),
    [("gain-hp", (6, 5)), ("lose-hp", (4, 5)), ("gain-heart", (5, 6)), ("lose-heart", (5, 4))],
)
def test_a_counter_moves_by_one(action, after):
    table = Party()
    table.set(hp=5, hearts=5)
    table.do(f"{action}:h1")
    assert (table["h1"].hp, table["h1"].hearts) == after


@pytest.mark.parametrize(
    ("action", "value", "limit", "inside"),
    [
        ("gain-hp", "hp", 16, 15),
        ("lose-hp", "hp", 1, 2),
        ("gain-heart", "hearts", 20, 19),
        ("lose-heart", "hearts", 0, 1),
    ],
)
def test_a_counter_stops_at_its_limit(action, value, limit, inside):
    table = Party()
    barred = []
    for now in (limit, inside):
        table.set(**{value: now})
        barred.append(bool(table.refusal(f"{action}:h1")))
    assert barred == [True, False]


def test_hearts_stop_at_the_hunters_limit():
    table = Party(hearts_1=2)
    table.roll_move("candle", "candle", "heart")
    assert table["h1"].hearts == 2


def test_the_blood_cloak_gives_nothing_for_a_roll_that_heals():
    table = Party()
    table.give("Blood Cloak")
    table.meet()
    table.set(hp=5)
    table.attack("rrrrr")
    assert table["h1"].hearts == 0


@pytest.mark.parametrize("hearts", [20, 25])
def test_a_hunter_who_is_at_the_limit_or_over_it_is_told_of_no_gain(hearts):
    table = Party()
    table.set(hearts=hearts)
    table.roll_move("candle", 1)
    assert (table["h1"].hearts, table.log[-1]) == (hearts, "Simon can move 1 space.")


def test_a_free_swap_is_not_told_as_spending_hearts():
    table = Party()
    table.set(hearts=5)
    table.give("Sallet")
    assert not [line for line in table.log if "spent" in line]
