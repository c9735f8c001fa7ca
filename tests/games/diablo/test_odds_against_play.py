"""Each forecast is checked against play itself: every roll in turn, or a seeded run of them."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.games.diablo.party import Party
from tests.support.odds import D6, fork, shares
from tests.support.readouts import forecasts

pytestmark = pytest.mark.full_size


def test_a_parry():
    table = Party().holding("Parry 4")
    table.react("Maul", 5)
    forecast = forecasts(table)["Kara's Parry 4"]
    table.pick("Parry 4")
    taken = []
    for dice in product(D6, D6):
        rolled = fork(table)
        rolled.roll(*dice)
        taken.append(table.kara.life - rolled.kara.life)
    # Agility 2 against 3, so her die must be the higher.
    assert forecast.chances == {"Parries": Fraction(15, 36)}
    assert forecast.spread.chances == shares(taken)


def test_a_shot():
    table = Party("demon-hunter", brute={"armour": 2}).holding("Shoot 5").undefended().at(7)
    forecast = forecasts(table)["Kara's Shoot 5 at Brute"]
    dealt = []
    for die, extra in product(D6, D6):
        shot = fork(table)
        shot.play("Shoot 5", die)
        if shot.question:
            shot.roll(extra)
        dealt.append(table.brute.life - shot.brute.life)
    assert forecast.chances["Hits"] == Fraction(1, 2)
    assert forecast.chances["At the exact range"] == Fraction(1, 6)
    assert forecast.spread.chances == shares(dealt)


def damage_to(table, who):
    """Return the exact chance of each loss of Life, over every way that the dice can fall."""
    life = table.state.fighter(who).life

    def losses(at, chance):
        if not at.question or at.question.kind != "roll" or at.question.label.endswith("Evade"):
            return Counter({life - at.state.fighter(who).life: chance})
        found = Counter()
        for die in D6:
            rolled = fork(at)
            rolled.roll(die)
            found.update(losses(rolled, chance / 6))
        return found

    return dict(losses(table, Fraction(1)))


@pytest.mark.parametrize("response", ["die", "block", "parry", "evade"])
@pytest.mark.parametrize(("card", "hexes"), [("Shoot 5", 7), ("Strike 4", 1)])
def test_an_attack_counts_the_creeps_response(card, hexes, response):
    brute = {"armour": 9, "response": response, "defence": 2}
    table = Party("demon-hunter", brute=brute).holding(card)
    if hexes > 1:
        table.at(hexes)
    forecast = forecasts(table)[f"Kara's {card} at Brute"]
    table.play(card)
    assert forecast.spread.chances == damage_to(table, table.brute.id)


@pytest.mark.parametrize("attack", ["strike", "shoot", "cast"])
@pytest.mark.parametrize("response", ["Evade 2", "Stamina die"])
def test_a_response_counts_its_reroll_or_its_die(response, attack):
    table = Party(brute={"attack": attack}).holding("Evade 2")
    if attack == "shoot":
        table.at(6)
    table.react("Maul", 5)
    forecast = forecasts(table)[f"Kara's {response}"]
    table.pick(response)
    assert forecast.spread.chances == damage_to(table, "h1")
