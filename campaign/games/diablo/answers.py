"""The rule functions under their public names, for questions asked outside any campaign."""

from typing import Any

from campaign.games.diablo import rules, settings
from campaign.games.diablo.cards import MOST_LEVEL
from campaign.games.diablo.printed import CLASS_NAMES, CLASSES, Stats
from campaign.games.diablo.settings import Settings
from campaign.games.diablo.state import MOST_HEROES
from campaign.rules.fields import Field, choice, flag, number
from campaign.rules.game import Rule, Verdict
from campaign.rules.working import Working

_LABELS = {
    "card": "Value on the card",
    "die": "D6",
    "weapon": "Weapon Damage",
    "defence": "Response's Defence",
    "defence_die": "Defender's D6",
    "extra_die": "D6 for exact range",
    "distance": "Hexes away",
    "skill": "Skill's damage",
    "parry": "Parry's Offence",
    "attacker_agility": "Attacker's Agility",
    "attacker_die": "Attacker's D6",
    "held": "Resource held",
    "dealt": "Damage dealt",
    "taken": "Damage taken",
}


def _verdict(sums: dict[str, Working], **more: Any) -> Verdict:
    lines = (f"{name.replace('_', ' ').capitalize()}: {working}" for name, working in sums.items())
    return Verdict({name: working.value for name, working in sums.items()} | more, tuple(lines))


def _landed(attack: Working, guard: dict[str, int]) -> dict[str, Working]:
    damage = rules.damage(attack.value, guard["armour"], guard["defence"], guard["defence_die"])
    return {"attack": attack, "damage": damage}


def hero(hero: str, level: int, hand: str, resource: int | None) -> Verdict:
    chosen, stats = CLASSES[hero], rules.stats_at(CLASSES[hero], level)
    rows = zip(Stats._fields, chosen.start, chosen.gain, strict=True)
    limit = rules.resource_limit(stats.intelligence)
    held = limit.value if resource is None else resource
    sums = {name: rules.stat_at(start, gain, level) for name, start, gain in rows} | {
        "life": rules.life_limit(stats.strength),
        "life_regen": rules.life_regain(stats.strength),
        "resource_limit": limit,
        "resource_regen": rules.resource_regain(chosen, stats.intelligence),
        "offensive_dice": Working.of(stats.agility, "Agility"),
        "defensive_dice": Working.of(stats.strength, "Strength"),
        "hand": rules.hand_size(stats, held, by_resource=hand == "resource"),
    }
    return _verdict(sums, resource=chosen.resource)


def strike(card: int, die: int, strength: int, weapon: int, **guard: int) -> Verdict:
    attack = rules.strike(card, die, strength, weapon)
    return _verdict(_landed(attack, guard), again=rules.strikes_again(die))


def shoot(
    card: int,
    die: int,
    agility: int,
    distance: int,
    strength: int,
    weapon: int,
    extra_die: int,
    **guard: int,
) -> Verdict:
    accuracy = rules.agility_roll(agility, die)
    if not rules.hits(accuracy, distance):
        return _verdict({"range": accuracy}, hit=False, exact=False, damage=0)
    exact = rules.is_exact(accuracy, distance)
    attack = rules.shot(card, die, strength, weapon, extra_die if exact else 0)
    return _verdict({"range": accuracy, **_landed(attack, guard)}, hit=True, exact=exact)


def cast(skill: int, card: int, die: int, intelligence: int, **guard: int) -> Verdict:
    return _verdict(_landed(rules.cast(skill, card, die, intelligence), guard))


def parry(agility: int, die: int, attacker_agility: int, attacker_die: int) -> Verdict:
    score = rules.agility_roll(agility, die)
    against = rules.agility_roll(attacker_agility, attacker_die)
    return _verdict({"defender": score, "attacker": against}, parried=rules.parries(score, against))


def riposte(parry: int, card: int, die: int, strength: int, weapon: int, **guard: int) -> Verdict:
    return _verdict(_landed(rules.riposte(parry, card, die, strength, weapon), guard))


def damage(attack: int, **guard: int) -> Verdict:
    return _verdict(_landed(Working.of(attack, "in all"), guard))


def evade(card: int, attack: int, armour: int, die: int) -> Verdict:
    sums = {"damage": rules.damage(attack, armour, card), "hexes": rules.evasion(card, die)}
    return _verdict(sums, attacker_must_move=sums["damage"].value > 0)


def move(card: int, die: int, agility: int) -> Verdict:
    return _verdict({"hexes": rules.move(agility, card, die)})


def resource(
    hero: str, level: int, held: int, dealt: int, taken: int, combo_broken: bool
) -> Verdict:
    limit = rules.resource_limit(rules.stats_at(CLASSES[hero], level).intelligence).value
    attack = dealt or (0 if combo_broken else None)
    after = rules.resource_after_damage(CLASSES[hero], held, limit, dealt=attack, taken=taken)
    return _verdict({"resource": after}, limit=limit)


def regain(hero: str, level: int, life: int, resource: int, in_combat: bool) -> Verdict:
    stats = rules.stats_at(CLASSES[hero], level)
    healing = Working.of(0, "in combat") if in_combat else rules.life_regain(stats.strength)
    gain = rules.resource_regain(CLASSES[hero], stats.intelligence)
    most_life, most = rules.life_limit(stats.strength), rules.resource_limit(stats.intelligence)
    return _verdict(
        {
            "life": rules.regained(life, healing, most_life.value),
            "resource": rules.regained(resource, gain, most.value),
        }
    )


def level_up(level: int, xp_per_level: int) -> Verdict:
    return _verdict({"experience": rules.level_cost(level, xp_per_level)})


def creep(heroes: int, level: int, **numbers: Any) -> Verdict:
    scaling = Settings(**{field.name: numbers[field.name] for field in settings.SCALING})
    return _verdict(rules.creep_numbers(numbers, heroes, level, scaling))


def _numbers(*names: str) -> tuple[Field, ...]:
    """Each is 0 if it is left out."""
    labels = ((name, _LABELS.get(name, name.capitalize())) for name in names)
    return tuple(
        number(name, label, 0, most=6 if name.endswith("die") else 999) for name, label in labels
    )


_CLASS = choice("hero", "Class", CLASS_NAMES)
_LEVEL = number("level", "Level", 1, least=1, most=MOST_LEVEL)
_HELD = number("resource", "Resource Points held", most=999, required=False, hint="Else the limit.")
_GUARD = ("armour", "defence", "defence_die")
_BLOW = ("card", "die", "strength", "weapon", *_GUARD)

RULES = (
    Rule("hero", (_CLASS, _LEVEL, settings.HAND, _HELD), hero),
    Rule("strike", _numbers(*_BLOW), strike),
    Rule("shoot", _numbers(*_BLOW, "agility", "distance", "extra_die"), shoot),
    Rule("cast", _numbers("skill", "card", "die", "intelligence", *_GUARD), cast),
    Rule("parry", _numbers("agility", "die", "attacker_agility", "attacker_die"), parry),
    Rule("riposte", _numbers("parry", *_BLOW), riposte),
    Rule("damage", _numbers("attack", *_GUARD), damage),
    Rule("evade", _numbers("card", "attack", "armour", "die"), evade),
    Rule("move", _numbers("card", "die", "agility"), move),
    Rule(
        "resource",
        (_CLASS, _LEVEL, *_numbers("held", "dealt", "taken"), flag("combo_broken", "Combo broken")),
        resource,
    ),
    Rule(
        "regain",
        (_CLASS, _LEVEL, *_numbers("life", "resource"), flag("in_combat", "In combat")),
        regain,
    ),
    Rule("level-up", (_LEVEL, settings.XP_PER_LEVEL), level_up),
    Rule(
        "creep",
        (
            number("heroes", "Heroes", 1, least=1, most=MOST_HEROES),
            _LEVEL,
            *_numbers("life", *Stats._fields, "weapon", "experience", "gold"),
            *settings.SCALING,
        ),
        creep,
    ),
)
