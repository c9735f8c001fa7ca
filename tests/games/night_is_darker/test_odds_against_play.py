"""Each forecast is checked against play itself: every roll in turn, or a seeded run of them."""

from fractions import Fraction
from itertools import combinations, product

import pytest

from tests.games.night_is_darker.order import CARDS, WINS, Order
from tests.support.odds import D6, assert_near, fork, shares
from tests.support.readouts import forecasts

pytestmark = pytest.mark.full_size


def reach(hunt, *cards, route="stay-on-site"):
    """A table that has won every Hunt so far and drawn those Relic cards. None stops at a route."""
    table, cards = Order(), list(cards)
    return play_on(table, hunt, cards, route)


def play_on(table, hunt, cards, route):
    while not (table.state.underway and table.state.hunting.hunt == hunt and not table.question):
        if table.question and table.question.key == "no-relic":
            break
        if table.question:
            table.answer(**({"card": cards.pop(0)} if table.question.kind == "draw" else {}))
        elif table.state.underway:
            table.finish([WINS[table.state.hunting.hunt]])
        elif "begin-hunt" in table.actions:
            table.begin()
        elif route:
            table.do(f"route:{route}")
        else:
            break
    return table


@pytest.mark.parametrize(
    ("route", "title", "draws", "expected"),
    [("stay-on-site", "Stay on site", 3, 1), ("return-home", "Return home", 2, Fraction(3, 5))],
)
def test_a_complete_relic_on_either_route(route, title, draws, expected):
    table = reach(24, CARDS[0], route=None)
    complete = [
        play_on(fork(table), 24, list(cards), route).question is None
        for cards in combinations(CARDS[1:], draws)
    ]
    assert forecasts(table)[title].chances["A complete Relic"] == shares(complete)[True] == expected


def test_wounds_on_kophas():
    table = reach(24, *CARDS)
    assert "Wounding Kophas" not in forecasts(table)
    table.do("turn", "Benny")
    assert forecasts(table)["Wounding Kophas"].chances["A Wound from 2 Hits"] == Fraction(8, 9)
    table.fight("attack", "Kophas", "Benny", hits=2)
    wounds = []
    for dice in product(D6, D6):
        rolled = fork(table)
        rolled.answer(d6=list(dice))
        wounds.append(rolled.vampire("Kophas").wounds)
    assert forecasts(table)["2 Hits on Kophas"].spread.chances == shares(wounds)


def test_the_next_cards_level():
    table = reach(19)
    table.do("activation", level="3")
    chances = forecasts(table)["The next Day Activation card"].chances
    assert chances == {f"Level {n}": Fraction(left, 17) for n, left in enumerate((3, 10, 4), 1)}

    def level(seed):
        drawing = fork(table)
        drawing.seed = str(seed)
        drawing.do("activation", level="app", chance="app")
        return drawing.state.hunting.piles["day"].last.level

    assert_near(chances["Level 2"], [level(seed) == 2 for seed in range(300)])
