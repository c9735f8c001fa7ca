"""The rule functions under their public names, for questions asked outside any campaign."""

from msgspec.structs import replace

from campaign.errors import BadValuesError
from campaign.games.mini_rogue import rules
from campaign.games.mini_rogue.dice import CHARACTER
from campaign.games.mini_rogue.settings import DEFAULTS
from campaign.games.mini_rogue.state import AttackDie, Stance
from campaign.rules.fields import choice, flag, number
from campaign.rules.game import Rule, Verdict
from campaign.rules.words import counted


def attack(stance: Stance, dice: list[list[int] | int], armor: int, skull: bool) -> Verdict:
    rolled = [AttackDie((rolls,) if isinstance(rolls, int) else tuple(rolls)) for rolls in dice]
    for die in rolled:
        for face in rules.faces(die, skull)[:-1]:
            if not rules.is_critical(face, stance):
                problem = f"A die that counts as {face} is no critical hit, so it isn't rerolled."
                raise BadValuesError({"dice": problem})
    damage = rules.attack(rolled, stance, skull, armor)
    return Verdict({"damage": damage.value}, (str(damage),))


def monster_attack(die: int, damage: int, armor: int, ignore_armor: bool) -> Verdict:
    dealt = rules.monster_attack(die, damage, armor, ignore_armor)
    return Verdict({"damage": dealt.value}, (str(dealt),))


def skill_check(dice: list[int], skull: bool) -> Verdict:
    passed, best = rules.skill_check(dice, skull)
    return Verdict({"success": passed}, (str(best), "It takes a 5 or a 6."))


def fall(area: int) -> Verdict:
    landing = rules.fall(area, DEFAULTS.floors)
    floor = rules.floor_of(landing.value, DEFAULTS.floors)
    return Verdict({"area": landing.value, "floor": floor}, (str(landing), "The map is assumed."))


def level(xp: int) -> Verdict:
    reached = rules.level(xp, DEFAULTS)
    working = (
        f"Level 2 from {DEFAULTS.level_2} XP, and level 3 from {DEFAULTS.level_3} (assumed)",
        f"{xp} XP: {counted(reached, 'die', 'dice')}",
    )
    return Verdict({"level": reached, "dice": reached}, working)


_DICE = CHARACTER.field(10, least=1, name="dice")
_ARMOR, _SKULL = number("armor", "Armor", 0), flag("skull", "The Curse die shows a skull")

RULES = (
    Rule(
        "attack",
        (
            choice("stance", "Stance", {s.lower(): s.title() for s in rules.STANCES}, "balanced"),
            replace(_DICE, grouped=True, hint="Each is a first roll, then its rerolls. X is 1."),
            _ARMOR,
            _SKULL,
        ),
        attack,
    ),
    Rule(
        "monster-attack",
        (
            number("die", "Dungeon die", least=1, most=6),
            number("damage", "Damage", 0),
            _ARMOR,
            flag("ignore_armor", "Ignore Armor"),
        ),
        monster_attack,
    ),
    Rule("skill-check", (_DICE, _SKULL), skill_check),
    Rule("fall", (number("area", "Area", least=1, most=sum(DEFAULTS.floors)),), fall),
    Rule("level", (number("xp", "XP", 0),), level),
)
