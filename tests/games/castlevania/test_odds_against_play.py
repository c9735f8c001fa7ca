"""Each forecast is checked against play itself: every roll in turn, or a seeded run of them."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import factorial, prod

import pytest

from tests.games.castlevania.party import Party, item
from tests.support.odds import assert_near, fork, shares
from tests.support.readouts import forecasts

COMBAT_SIDES = {"sword": 3, "scythe": 2, "roast": 1}

pytestmark = pytest.mark.full_size


def combat_rolls(count=5):
    """Each roll of that many dice, and its chance."""
    for faces in combinations_with_replacement(COMBAT_SIDES, count):
        orders = factorial(count) // prod(map(factorial, Counter(faces).values()))
        yield list(faces), Fraction(orders * prod(COMBAT_SIDES[face] for face in faces), 6**count)


@pytest.mark.parametrize("boss", [False, True])
def test_a_kill_and_a_death_this_roll(boss):
    table = Party("simon")
    table.face_boss(hp=9, atk=3) if boss else table.meet(hp=9, atk=3)
    table.set(hp=5)
    [fight] = (one for title, one in forecasts(table).items() if title.startswith("Fighting"))
    table.do(table.offered("attack")[0])
    kills = deaths = 0
    for faces, chance in combat_rolls():
        rolled = fork(table)
        rolled.answer(combat=faces)
        hits = [event.damage.value for event in rolled.events if type(event).__name__ == "FoeHit"]
        kills += chance * (hits[0] >= 9)
        deaths += chance * rolled["h1"].deaths
    assert 0 < deaths < kills < 1
    assert (fight.chances["A kill this roll"], fight.chances["Death this roll"]) == (kills, deaths)


def play_out(table, hp, block=1):
    """Return the exact chances of dealing that much and of dying, over every way a roll can go.

    Each scythe that may be is rerolled, the Rib after a card and the Eye last. Half of a defence
    die's faces block.
    """
    if (asked := table.question) and asked.kind == "roll":
        count = asked.fields[0].max
        ways = [({"combat": faces}, chance) for faces, chance in combat_rolls(count)]
    elif asked and asked.key == "defence":
        most = asked.fields[0].max
        ways = [
            ({"blocked": min(most, block * sum(two))}, Fraction(1, 4))
            for two in product((0, 1), repeat=2)
        ]
    elif "take-roll" in table.actions:
        going = fork(table)
        going.do(next_reroll(table))
        return play_out(going, hp, block)
    else:
        [hit] = (event for event in table.events if type(event).__name__ == "FoeHit")
        return hit.damage.value >= hp, table["h1"].deaths
    kills = deaths = 0
    for values, chance in ways:
        going = fork(table)
        going.answer(**values)
        kill, death = play_out(going, hp, block)
        kills, deaths = kills + chance * kill, deaths + chance * death
    return kills, deaths


def next_reroll(table):
    order = ("reroll:trevor:scythe", "reroll:rib:scythe", "reroll:eye:all", "take-roll")
    return next(action for action in order if action in table.actions)


def this_roll(forecast):
    return forecast.chances["A kill this roll"], forecast.chances["Death this roll"]


@pytest.mark.parametrize(
    ("hunter", "relics"), [("simon", ["eye"]), ("simon", ["rib"]), ("trevor", ["rib", "eye"])]
)
def test_a_roll_counts_its_rerolls(hunter, relics):
    table = Party(hunter)
    table.set(relics=relics, hp=9)
    table.meet(hp=40, atk=3, weaknesses=["crushing", "slashing"])
    forecast = forecasts(table)["Fighting the Dummy"]
    table.take("attack")
    assert this_roll(forecast) == play_out(table, 40)


@pytest.mark.parametrize(("setting", "block"), [(0, 3), (2, 2)])
def test_a_roll_counts_defence_dice_and_says_that_they_are_assumed(setting, block):
    table = Party("simon", cards=[item("Targe", type="shield", defence=2)])
    table.give("Targe")
    table.set(hp=4)
    table.put("settings.blocked_by_a_face", setting)
    table.meet(hp=25, atk=3)
    forecast = forecasts(table)["Fighting the Dummy"]
    table.take("attack")
    assert this_roll(forecast) == play_out(table, 25, block)
    assert "2 defence dice" in forecast.note
    assert ("assumed" in forecast.note) == (not setting)
    assert forecast.left_out == ("counterattacks",)


def test_a_roll_on_the_table_is_weighed_against_each_reroll():
    table = Party("simon")
    table.set(relics=["rib", "eye"])
    table.meet(hp=25, atk=3)
    table.set(hp=9)
    table.attack("ssxxx")
    assert this_roll(forecasts(table)["Taking the roll"]) == (0, 1)
    for action in table.offered("reroll"):
        going = fork(table)
        going.do(action)
        assert this_roll(forecasts(table)[table.actions[action].label]) == play_out(going, 25)


def test_says_what_its_odds_leave_out():
    table = Party("simon")
    table.grant("Axe")
    table.give("Death Doll")
    table.meet(hp=20)
    fight = forecasts(table)["Fighting the Dummy"]
    assert fight.left_out == ("secondary attacks", "Death Doll")
    assert fight.also_left_out == {"Winning alive, roll after roll": "all that comes between rolls"}
    assert forecasts(table)["Running"].left_out == ("Death Doll",)


@pytest.mark.parametrize(("relics", "hp"), [([], 45), (["rib", "eye"], 60)])
def test_a_whole_fight(relics, hp):
    table = Party("simon")
    table.set(relics=relics)
    table.meet(hp=hp, atk=4 + len(relics))
    table.put("difficulty.free_rounds", 20)
    exact = forecasts(table)["Fighting the Dummy"].chances["Winning alive, roll after roll"]
    rng, sides = random.Random(8), list(Counter(COMBAT_SIDES).elements())

    def wins():
        fight = fork(table)
        while fight.state.foes and not fight["h1"].deaths:
            if fight.question:
                fight.answer(combat=rng.choices(sides, k=fight.question.fields[0].max))
            elif "take-roll" in fight.actions:
                fight.do(next_reroll(fight))
            elif attacks := fight.offered("attack"):
                fight.do(attacks[0])
            else:
                fight.do("end-turn")
        return not fight["h1"].deaths

    assert 0.15 < exact < 0.85
    assert_near(exact, [wins() for _ in range(300)])


def test_a_fight_that_cant_be_won_or_is_too_long_to_work_out():
    table = Party("simon")
    table.meet(hp=9999)
    assert list(forecasts(table)["Fighting the Dummy"].chances)[2:] == []
    table = Party("simon")
    whip = next(iter(table["h1"].cards.values()))
    table.meet(immunities=list(whip.attributes))
    assert forecasts(table)["Fighting the Dummy"].chances["Winning alive, roll after roll"] == 0


def test_running():
    table = Party("simon")
    table.meet(atk=4, run=5)
    table.set(hp=4)
    running = forecasts(table)["Running"].chances
    table.do("run")
    deaths = []
    for faces in product([1, 2, 3, 4, 5, "candle"], repeat=2):
        ran = fork(table)
        ran.answer(movement=list(faces))
        deaths.append(ran["h1"].deaths)
    # Of the 36 rolls of two dice from 0 to 5, 15 come to 4 or less.
    assert running == {"A clean escape": Fraction(21, 36), "Death": Fraction(15, 36)}
    assert shares(deaths)[1] == running["Death"]


def test_draculas_return():
    table = Party("simon")
    table.face_dracula(hp=1)
    for form, expected in ((1, Fraction(31, 32)), (2, Fraction(26, 32))):
        before = forecasts(table)[f"Once form {form} has fallen"]
        table.attack("sssss")
        assert forecasts(table) == {before.title: before}
        returns = 0
        for faces, chance in combat_rolls():
            rolled = fork(table)
            rolled.answer(combat=faces)
            returns += chance * (rolled.standing.status == "playing")
        assert before.chances["Dracula returns"] == returns == expected
        table.answer(combat=["sword"] * 5)
        table.answer(card="form:Count")
        if not table.offered("attack"):
            table.do("end-turn")
