"""Each forecast is checked against play itself: every roll in turn, or a seeded run of them."""

from fractions import Fraction
from itertools import product

import pytest

from campaign.games.mini_rogue.rules import die_damage
from tests.games.mini_rogue.delve import Delve
from tests.support.odds import D6, fork, shares
from tests.support.readouts import forecasts

pytestmark = pytest.mark.full_size


@pytest.mark.parametrize(
    ("afflictions", "expected"), [([], Fraction(5, 9)), (["curse"], Fraction(31, 72))]
)
def test_a_skill_check(afflictions, expected):
    table = Delve().give(xp=6, afflictions=afflictions)
    table.enter(roll="check", success="1 gold")
    passes = []
    for first, second, curse in product(D6, D6, ("skull", "blank")):
        rolled = fork(table).roll(first, second, **({"curse": curse} if afflictions else {}))
        passes.append(rolled.hero.gold > table.hero.gold)
    assert forecasts(table)["Rogue's skill check"].chances == {"Passes": expected}
    assert shares(passes)[True] == expected


@pytest.mark.parametrize("stance", ["aggressive", "balanced", "defensive"])
def test_each_stance(stance):
    table = Delve("crusader", stances=True).give(xp=6, afflictions=["curse"]).meet(hp=50)
    forecast = forecasts(table)[f"{stance.title()} stance"]
    table.do("attack" if stance == "balanced" else f"attack:{stance}")
    assert forecasts(table) == {forecast.title: forecast}  # also while the dice are asked for
    dealt = []
    for first, second, curse in product(D6, D6, ("skull", "blank")):
        dealt.append(50 - fork(table).roll(first, second, curse=curse).do("strike").fight.hp)
    assert forecast.spread.chances == shares(dealt)


def test_chasing_critical_hits():
    table = Delve(stances=True).give(xp=6).meet(hp=14, damage=0)
    exact = forecasts(table)["Aggressive stance"].chances["Kills with critical hits"]
    table.do("attack:aggressive")

    def kills(at):
        """Over every way that the dice can fall from here."""
        if not at.fight:
            return 1
        if not (criticals := at.offered("critical")):
            return 0
        rolling = fork(at).do(criticals[0])
        return Fraction(sum(kills(fork(rolling).answer(character=[face])) for face in D6), 6)

    assert exact == sum(kills(fork(table).roll(*sorted(two))) for two in product(D6, D6)) / 36 > 0


def chase(table):
    """Return the exact chance of a kill: critical hits, then a Feat on the weakest die, in turn."""
    if not table.fight:
        return 1
    if not table.fight.attack:
        return 0
    rolled, stance = table.fight.attack, table.fight.stance

    def worth(action):
        return die_damage(rolled.dice[action.split(":")[1]], stance, skull=rolled.skull)

    if not (rerolls := table.offered("critical") or table.offered("feat")):
        return 0
    rolling = fork(table).do(min(rerolls, key=worth))
    return Fraction(sum(chase(fork(rolling).answer(character=[face])) for face in D6), 6)


@pytest.mark.parametrize(
    ("stance", "hero", "hp"),
    [
        ("balanced", {"xp": 6}, 9),
        ("defensive", {"xp": 6}, 11),
        ("aggressive", {"hp": 3}, 9),
        ("balanced", {"hp": 2}, 5),
    ],
)
def test_an_attack_counts_the_feats_that_can_be_paid_for(stance, hero, hp):
    table = Delve("crusader", stances=True).give(**hero).meet(hp=hp, damage=0)
    forecast = forecasts(table)[f"{stance.title()} stance"]
    assert forecast.left_out == ("Stun",)
    table.do("attack" if stance == "balanced" else f"attack:{stance}")
    throws = shares(tuple(sorted(dice)) for dice in product(D6, repeat=1 + ("xp" in hero)))
    exact = sum(chance * chase(fork(table).roll(*dice)) for dice, chance in throws.items())
    assert list(forecast.chances.values())[-1] == exact


def test_a_feat_counts_the_rerolls_after_it():
    table = Delve().give(xp=6).meet(hp=16, damage=0).attack(1, 4)
    table.do(table.offered("backstab")[0])
    forecast = forecasts(table)["A Feat on the first die"]
    table.do("feat:first:hp")
    exact = Fraction(sum(chase(fork(table).answer(character=[face])) for face in D6), 6)
    assert forecast.chances["Kills with further rerolls"] == exact > forecast.chances["Kills"]
    assert forecast.left_out == ()


def test_rerolling_a_critical_hit():
    table = Delve().meet(hp=10).attack(6)
    forecast = forecasts(table)["Rerolling the first die"]
    table.do("critical:first")
    dealt = []
    for face in D6:
        rolled = fork(table).answer(character=[face])
        rolled = rolled.do("strike") if rolled.fight else rolled
        dealt += [one.damage.value for one in rolled.events if type(one).__name__ == "Struck"]
    assert forecast.spread.chances == shares(dealt) == shares([0, 8, 9, 10, 11, 12])
    assert list(forecast.chances.values())[:3] == [Fraction(5, 6), Fraction(1, 6), Fraction(1, 2)]
    assert forecast.note.startswith("Keeping it deals 6. Rerolling deals more")
