"""The odds of a skill check, of each stance, and of rerolling a critical hit."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache

import icepool
from msgspec.structs import replace

from campaign.games.mini_rogue import blows, dice, pack, rules
from campaign.games.mini_rogue.state import Attack, AttackDie, Hero, Series, Stance
from campaign.rules.odds import Forecast, Outlook, Spread, chance, fair

_CHARACTER = fair(dice.CHARACTER)
_MOST_HP = 60  # for following chains of critical hits: against more, they are long and hopeless


def forecasts(outlook: Outlook[Series]) -> Iterator[Forecast]:
    state, asked = outlook.state, outlook.question
    if fight := state.fight:
        stances = [one for one in rules.STANCES if one in outlook.targets("attack")]
        if "attack" in outlook.offered or outlook.is_rolling("'s attack"):
            yield from (_attack(state, stance) for stance in (fight.stance, *stances))
        yield from (_critical(state, which) for which in outlook.targets("critical"))
        return
    ahead = (state.area.rooms[cell] for cell in outlook.targets("enter") if not state.evading)
    checked = any(room and room.has_check for room in ahead)
    for hero in state.heroes.values():
        if checked or (outlook.is_rolling("'s skill check") and asked and asked.seat == hero.id):
            yield _skill_check(state, hero)


def _skull(state: Series, hero: Hero) -> "icepool.Die[bool]":
    cursed = "curse" in hero.afflictions
    return fair(dice.curse_die(state.settings.marks)).map(lambda face: cursed and face == "skull")


def _first_rolls(state: Series, hero: Hero) -> "icepool.Die[tuple[int, ...]]":
    return _CHARACTER.pool(rules.level(hero.xp, state.settings)).expand()


def _outlives_poison(state: Series, hero: Hero) -> Fraction:
    """The Poison die does its harm before the others count."""
    if not hero.is_one_drop_from_death:
        return Fraction(1)
    return chance(fair(dice.poison_die(state.settings.marks)) != "drop")


def _skill_check(state: Series, hero: Hero) -> Forecast:
    def passes(faces: tuple[int, ...], skull: bool) -> bool:
        return rules.skill_check(faces, skull=skull)[0]

    passed = icepool.map(passes, _first_rolls(state, hero), _skull(state, hero), star=False)
    potion = pack.PERCEPTION in hero.potions
    return Forecast(
        f"{hero.name}'s skill check",
        "skill-checks",
        {"Passes": chance(passed) * _outlives_poison(state, hero)},
        note="The Perception Potion can still pass it." if potion else "",
    )


def _attack(state: Series, stance: Stance) -> Forecast:
    fight = state.the_fight
    hero = state.heroes[fight.turn]
    state = state.with_fight(stances={**fight.stances, hero.id: stance})

    def dealt(faces: tuple[int, ...], skull: bool) -> int:
        return _dealt(state, faces, skull=skull)

    throws = icepool.map(
        lambda faces, skull: (faces, skull), _first_rolls(state, hero), _skull(state, hero)
    )
    spread = Spread.of("Damage before rerolls", throws.map(dealt, star=True), fight.hp)
    alive = _outlives_poison(state, hero)
    chances = {"Kills at once": spread.at_least(fight.hp) * alive}
    if stance != "defensive" and fight.hp <= _MOST_HP:
        kills = _kills_with_criticals(state, throws)
        chances["Kills with critical hits"] = kills * alive
    title = f"{stance.title()} stance" if state.settings.stances else f"{hero.name}'s attack"
    topic = "stances" if state.settings.stances else "attacking"
    return Forecast(title, topic, chances, spread, "With no Feat, skill or potion.")


def _dealt(state: Series, faces: tuple[int, ...], *, skull: bool) -> int:
    rolled = {str(place): AttackDie((face,)) for place, face in enumerate(faces)}
    return blows.dealt(state.with_fight(attack=Attack(rolled, dungeon=1, skull=skull))).value


def _kills_with_criticals(
    state: Series, throws: "icepool.Die[tuple[tuple[int, ...], bool]]"
) -> Fraction:
    """If each critical hit is rerolled, the lowest die first, until the blow is deadly."""
    stance, hp = state.the_fight.stance, state.the_fight.hp
    if_all_miss = _dealt(state, (1,), skull=False)
    added = _dealt(state, (6,), skull=False) - 6  # what an Item or Poison adds to a hit

    @cache
    def kills(kept: int, live: tuple[int, ...]) -> Fraction:
        """`kept` is from dice that are done, and `live` are those that may be rolled again."""
        total = kept + sum(live)
        if (total + added if total else if_all_miss) >= hp:
            return Fraction(1)
        if not live:
            return Fraction()
        faces = _CHARACTER.outcomes()
        return sum((kills(*rerolled(kept, live, face)) for face in faces), Fraction()) / len(faces)

    def rerolled(kept: int, live: tuple[int, ...], face: int) -> tuple[int, tuple[int, ...]]:
        worth = rules.die_damage(AttackDie((live[0], face)), stance, skull=False)
        if rules.is_critical(face, stance):
            return kept, (worth, *live[1:])
        return kept + worth, live[1:]

    ways = Fraction()
    for (faces, skull), count in throws.items():
        worths = [rules.die_damage(AttackDie((face,)), stance, skull=skull) for face in faces]
        live = tuple(worth for worth in worths if rules.is_critical(worth, stance))
        ways += count * kills(sum(worths) - sum(live), live)
    return ways / int(throws.denominator())


def _critical(state: Series, which: str) -> Forecast:
    fight, rolled, now = state.the_fight, state.the_attack, blows.dealt(state).value

    def dealt(face: int) -> int:
        die = replace(rolled.dice[which], rolls=(*rolled.dice[which].rolls, face))
        return blows.dealt(state.with_attack(dice={**rolled.dice, which: die})).value

    after = _CHARACTER.map(dealt)
    spread = Spread.of("Damage after the reroll", after, fight.hp)
    chances = {"Deals more": chance(after > now), "Deals less": chance(after < now)}
    verdict = "Rerolling" if spread.mean > now else "Keeping it"
    better = "The two are even" if spread.mean == now else f"{verdict} deals more"
    return Forecast(
        f"Rerolling the {which} die",
        "critical-hits",
        chances | {"Kills": spread.at_least(fight.hp)},
        spread,
        f"Keeping it deals {now}. {better} on average, for this one reroll.",
    )
