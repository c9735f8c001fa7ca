"""Each forecast is checked against play itself: every roll in turn, or a seeded run of them."""

import random
from collections import Counter
from copy import copy
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, product
from math import factorial, prod

import pytest

from campaign.games import GAMES
from campaign.games.mini_rogue.rules import die_damage
from campaign.rules.match import Match
from campaign.rules.odds import Outlook
from tests.games.castlevania.party import Party as Hunters
from tests.games.castlevania.party import item
from tests.games.diablo.party import Party as Heroes
from tests.games.mini_rogue.delve import Delve
from tests.games.night_is_darker.order import CARDS, WINS, Order
from tests.support.random_play import some_values, take_a_step
from tests.test_conformance import plays_of

D6 = range(1, 7)
COMBAT_SIDES = {"sword": 3, "scythe": 2, "roast": 1}


def forecasts(table, seat=None):
    offered = tuple(key for key, action in table.actions.items() if not action.refusal)
    outlook = Outlook(table.game.seen_by(table.state, seat), offered, table.question)
    return {forecast.title: forecast for forecast in table.game.reference.odds(outlook)}


def fork(table):
    """A table that goes its own way from here."""
    other = copy(table)
    other.steps, other.events, other.log = [], [], []
    return other


def shares(outcomes):
    counts = Counter(outcomes)
    return {outcome: Fraction(count, counts.total()) for outcome, count in counts.items()}


def assert_near(exact, trials):
    """Within three and a half standard errors."""
    error = (exact * (1 - exact) / len(trials)) ** 0.5
    assert abs(sum(trials) / len(trials) - exact) < 3.5 * error


def combat_rolls(count=5):
    """Each roll of that many dice, and its chance."""
    for faces in combinations_with_replacement(COMBAT_SIDES, count):
        orders = factorial(count) // prod(map(factorial, Counter(faces).values()))
        yield list(faces), Fraction(orders * prod(COMBAT_SIDES[face] for face in faces), 6**count)


@pytest.mark.parametrize("boss", [False, True])
def test_castlevania_a_kill_and_a_death_this_roll(boss):
    table = Hunters("simon")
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
def test_castlevania_a_roll_counts_its_rerolls(hunter, relics):
    table = Hunters(hunter)
    table.set(relics=relics, hp=9)
    table.meet(hp=40, atk=3, weaknesses=["crushing", "slashing"])
    forecast = forecasts(table)["Fighting the Dummy"]
    table.take("attack")
    assert this_roll(forecast) == play_out(table, 40)


@pytest.mark.parametrize(("setting", "block"), [(0, 3), (2, 2)])
def test_castlevania_a_roll_counts_defence_dice_and_says_that_they_are_assumed(setting, block):
    table = Hunters("simon", cards=[item("Targe", type="shield", defence=2)])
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


def test_castlevania_a_roll_on_the_table_is_weighed_against_each_reroll():
    table = Hunters("simon")
    table.set(relics=["rib", "eye"])
    table.meet(hp=25, atk=3)
    table.set(hp=9)
    table.attack("ssxxx")
    assert this_roll(forecasts(table)["Taking the roll"]) == (0, 1)
    for action in table.offered("reroll"):
        going = fork(table)
        going.do(action)
        assert this_roll(forecasts(table)[table.actions[action].label]) == play_out(going, 25)


def test_castlevania_says_what_its_odds_leave_out():
    table = Hunters("simon")
    table.grant("Axe")
    table.give("Death Doll")
    table.meet(hp=20)
    fight = forecasts(table)["Fighting the Dummy"]
    assert fight.left_out == ("secondary attacks", "Death Doll")
    assert fight.also_left_out == {"Winning alive, roll after roll": "all that comes between rolls"}
    assert forecasts(table)["Running"].left_out == ("Death Doll",)


@pytest.mark.parametrize(("relics", "hp"), [([], 45), (["rib", "eye"], 60)])
@pytest.mark.full_size
def test_castlevania_a_whole_fight(relics, hp):
    table = Hunters("simon")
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


def test_castlevania_a_fight_that_cant_be_won_or_is_too_long_to_work_out():
    table = Hunters("simon")
    table.meet(hp=9999)
    assert list(forecasts(table)["Fighting the Dummy"].chances)[2:] == []
    table = Hunters("simon")
    whip = next(iter(table["h1"].cards.values()))
    table.meet(immunities=list(whip.attributes))
    assert forecasts(table)["Fighting the Dummy"].chances["Winning alive, roll after roll"] == 0


def test_castlevania_running():
    table = Hunters("simon")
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


def test_castlevania_draculas_return():
    table = Hunters("simon")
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


@pytest.mark.parametrize(
    ("afflictions", "expected"), [([], Fraction(5, 9)), (["curse"], Fraction(31, 72))]
)
def test_mini_rogue_a_skill_check(afflictions, expected):
    table = Delve().give(xp=6, afflictions=afflictions)
    table.enter(roll="check", success="1 gold")
    passes = []
    for first, second, curse in product(D6, D6, ("skull", "blank")):
        rolled = fork(table).roll(first, second, **({"curse": curse} if afflictions else {}))
        passes.append(rolled.hero.gold > table.hero.gold)
    assert forecasts(table)["Rogue's skill check"].chances == {"Passes": expected}
    assert shares(passes)[True] == expected


@pytest.mark.parametrize("stance", ["aggressive", "balanced", "defensive"])
def test_mini_rogue_each_stance(stance):
    table = Delve("crusader", stances=True).give(xp=6, afflictions=["curse"]).meet(hp=50)
    forecast = forecasts(table)[f"{stance.title()} stance"]
    table.do("attack" if stance == "balanced" else f"attack:{stance}")
    assert forecasts(table) == {forecast.title: forecast}  # also while the dice are asked for
    dealt = []
    for first, second, curse in product(D6, D6, ("skull", "blank")):
        dealt.append(50 - fork(table).roll(first, second, curse=curse).do("strike").fight.hp)
    assert forecast.spread.chances == shares(dealt)


def test_mini_rogue_chasing_critical_hits():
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
def test_mini_rogue_an_attack_counts_the_feats_that_can_be_paid_for(stance, hero, hp):
    table = Delve("crusader", stances=True).give(**hero).meet(hp=hp, damage=0)
    forecast = forecasts(table)[f"{stance.title()} stance"]
    assert forecast.left_out == ("Stun",)
    table.do("attack" if stance == "balanced" else f"attack:{stance}")
    throws = shares(tuple(sorted(dice)) for dice in product(D6, repeat=1 + ("xp" in hero)))
    exact = sum(chance * chase(fork(table).roll(*dice)) for dice, chance in throws.items())
    assert list(forecast.chances.values())[-1] == exact


def test_mini_rogue_a_feat_counts_the_rerolls_after_it():
    table = Delve().give(xp=6).meet(hp=16, damage=0).attack(1, 4)
    table.do(table.offered("backstab")[0])
    forecast = forecasts(table)["A Feat on the first die"]
    table.do("feat:first:hp")
    exact = Fraction(sum(chase(fork(table).answer(character=[face])) for face in D6), 6)
    assert forecast.chances["Kills with further rerolls"] == exact > forecast.chances["Kills"]
    assert forecast.left_out == ()


def test_mini_rogue_rerolling_a_critical_hit():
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


def test_diablo_a_parry():
    table = Heroes().holding("Parry 4")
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


def test_diablo_a_shot():
    table = Heroes("demon-hunter", brute={"armour": 2}).holding("Shoot 5").undefended().at(7)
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
def test_diablo_an_attack_counts_the_creeps_response(card, hexes, response):
    brute = {"armour": 9, "response": response, "defence": 2}
    table = Heroes("demon-hunter", brute=brute).holding(card)
    if hexes > 1:
        table.at(hexes)
    forecast = forecasts(table)[f"Kara's {card} at Brute"]
    table.play(card)
    assert forecast.spread.chances == damage_to(table, table.brute.id)


@pytest.mark.parametrize("attack", ["strike", "shoot", "cast"])
@pytest.mark.parametrize("response", ["Evade 2", "Stamina die"])
def test_diablo_a_response_counts_its_reroll_or_its_die(response, attack):
    table = Heroes(brute={"attack": attack}).holding("Evade 2")
    if attack == "shoot":
        table.at(6)
    table.react("Maul", 5)
    forecast = forecasts(table)[f"Kara's {response}"]
    table.pick(response)
    assert forecast.spread.chances == damage_to(table, "h1")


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
def test_the_night_a_complete_relic_on_either_route(route, title, draws, expected):
    table = reach(24, CARDS[0], route=None)
    complete = [
        play_on(fork(table), 24, list(cards), route).question is None
        for cards in combinations(CARDS[1:], draws)
    ]
    assert forecasts(table)[title].chances["A complete Relic"] == shares(complete)[True] == expected


def test_the_night_wounds_on_kophas():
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


def test_the_night_the_next_cards_level():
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


@pytest.mark.parametrize("game", [g for g in GAMES if g.reference.odds], ids=lambda game: game.id)
def test_odds_survive_random_play_and_any_ruling(game, sized):
    plays, met = plays_of(game), set()
    for name, setup in plays.SETUPS.items():
        rng, table = random.Random(name), Match(game, **setup)
        for _ in range(sized(100, quick=30)):
            if table.standing.status != "playing":
                break
            for forecast in forecasts(table).values():
                met.add(forecast.topic)
                assert all(0 <= chance <= 1 for chance in forecast.chances.values())
                assert not forecast.spread or sum(forecast.spread.chances.values()) == 1
            take_a_step(table, rng, plays.weight)
            value = rng.choice(list(table.runner.tracked.values()))
            new = some_values([value.fields[0]], rng).get("value", value.field.default)
            if new != value.field.default and rng.random() < 0.3:
                table.rule(value.key, new)
    assert met
    assert met <= game.reference.topics.keys()
