"""The fourteen skills. Each is spent until a bonfire or a boss's death refreshes it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace

from campaign.games.mini_rogue import blows, dungeon, effects, grid, heroes, potions, rules
from campaign.games.mini_rogue.characters import Skill
from campaign.games.mini_rogue.moves import RogueTable, move
from campaign.games.mini_rogue.notation import AFFLICTIONS, POTIONS
from campaign.games.mini_rogue.potions import DamageAdded
from campaign.games.mini_rogue.state import Bonus, Hero, HeroId, RogueEvent, Series
from campaign.rules.actions import Action, just
from campaign.rules.fields import Field, Option, choice, choices
from campaign.rules.questions import Play

# These work whatever the dice show, and are still worth using when the blow would kill.
BESIDE_THE_DICE = ("miracle", "robbery")
_FORESEEN = 3


class SkillUsed(RogueEvent, frozen=True, tag="skill-used"):
    hero: HeroId
    skill: Skill

    def apply(self, state: Series) -> Series:
        return state.with_hero(self.hero, spent=(*state.heroes[self.hero].spent, self.skill.id))

    def tell(self, state: Series) -> str:
        return f"{state.heroes[self.hero].name} used {self.skill.name}."


class Backstabbed(RogueEvent, frozen=True, tag="backstabbed"):
    def apply(self, state: Series) -> Series:
        return state.with_attack(backstab=True)

    def tell(self, state: Series) -> str:
        return "The best die counts twice."


class Shielded(RogueEvent, frozen=True, tag="shielded"):
    def apply(self, state: Series) -> Series:
        return replace(state, shielded=True)

    def tell(self, state: Series) -> str:
        return f"{dungeon.party(state)} will have 1 more Armor in the next Room."


class Hid(RogueEvent, frozen=True, tag="hid"):
    def apply(self, state: Series) -> Series:
        return replace(state, evading=True)

    def tell(self, state: Series) -> str:
        return f"{dungeon.party(state)} will slip past the next Room."


@dataclass(frozen=True)
class Use:
    """What a skill would do now. `play` takes the table, and its field's value if it has one."""

    play: Callable[..., Play[None]]
    field: Field | None = None
    refusal: str | None = None


def _one_of(play: Callable[..., Play[None]], name: str, label: str, options: list[Option]) -> Use:
    """Asks only if there is more than one."""
    if not options[1:]:
        return Use(partial(play, **{name: options[0].value}))
    return Use(play, choice(name, label, options, options[0].value))


def _patients(state: Series, play: Callable[..., Play[None]], cures: tuple[str, ...] = ()) -> Use:
    needy = [
        Option(hero.id, hero.name, f"{hero.hp} HP")
        for hero in sorted(state.heroes.values(), key=lambda hero: hero.hp)
        if hero.hp < state.settings.most_hp or set(cures) & set(hero.afflictions)
    ]
    return _one_of(play, "patient", "On whom?", needy) if needy else _barred("Nobody needs it.")


def _barred(reason: str) -> Use:
    return Use(just(), refusal=reason)


def _tribute(state: Series, hero: Hero) -> Use:
    def play(table: RogueTable, hp: int) -> Play[None]:
        yield from heroes.change(table, hero.id, "hp", -hp, "the tribute", paid=True)
        yield DamageAdded(Bonus(2 * hp, "Divine Tribute"))

    to_kill = max(1, (state.the_fight.hp - blows.dealt(state).value + 1) // 2)
    options = [
        Option(hp, f"{hp} HP", f"deals {2 * hp}" + ", and kills" * (hp == to_kill))
        for hp in range(1, min(hero.hp - 1, to_kill) + 1)
    ]
    if not options:
        return _barred("It can't be paid with the last HP.")
    return Use(play, choice("hp", "HP to give up", options, 1))


def _stun(state: Series, hero: Hero) -> Use:
    armor = rules.armor(state, hero).value
    if not armor:
        return _barred(f"{hero.name} has no Armor.")
    return Use(just(DamageAdded(Bonus(2 * armor, "Stun"))))


def _backstab(state: Series, hero: Hero) -> Use:
    return Use(just(Backstabbed())) if blows.best_die(state) else _barred("No die has hit.")


def _conjuration(state: Series, hero: Hero) -> Use:
    def play(table: RogueTable, potion: str) -> Play[None]:
        yield potions.splash(potion)

    useful = [one for one in potions.THROWN if not potions.wasted(state, one)]
    options = [Option(one, POTIONS[one].removesuffix(" Potion")) for one in useful]
    return _one_of(play, "potion", "Which potion?", options)


def _robbery(state: Series, hero: Hero) -> Use:
    if not state.the_fight.foe.boss:
        return _barred("Only a boss can be robbed.")
    return Use(partial(effects.reward, who=hero.id))


def _miracle(state: Series, hero: Hero) -> Use:
    return _patients(state, lambda table, patient: heroes.heal(table, patient, 4, "the Miracle"))


def _confusion(state: Series, hero: Hero) -> Use:
    return Use(just(DamageAdded(Bonus(state.the_attack.dungeon, "Confusion"))))


def _blessing(state: Series, hero: Hero) -> Use:
    cures = tuple(AFFLICTIONS) if state.settings.blessing_cures_all else ("curse",)

    def play(table: RogueTable, patient: HeroId) -> Play[None]:
        yield from heroes.heal(table, patient, 2, "the Blessing")
        yield from heroes.cure(table, patient, cures)
        yield from dungeon.look_around(table)

    return _patients(state, play, cures)


def _shield(state: Series, hero: Hero) -> Use:
    return _barred("A Shield is up already.") if state.shielded else Use(just(Shielded()))


def _evasion(state: Series, hero: Hero) -> Use:
    if state.area.at == grid.EXIT and dungeon.boss_waits(state):
        return _barred("Nobody slips past a boss.")
    return _barred("The next Room is skipped already.") if state.evading else Use(just(Hid()))


def _foresight(state: Series, hero: Hero) -> Use:
    def play(table: RogueTable, rooms: list[str]) -> Play[None]:
        for cell in rooms:
            yield from dungeon.reveal(table, cell)

    hidden = [cell for cell in grid.ahead(state.area.at) if not state.area.rooms[cell]]
    if state.blind:
        return _barred("Blindness keeps every Room face down.")
    if not hidden:
        return _barred("No Room ahead is face down.")
    if len(hidden) <= _FORESEEN:
        return Use(partial(play, rooms=hidden))
    names = {cell: grid.spoken(cell).capitalize() for cell in grid.CELLS if cell in hidden}
    nearest = hidden[:_FORESEEN]
    return Use(play, choices("rooms", "Which Rooms?", names, nearest, least=1, most=_FORESEEN))


def _keen_eye(state: Series, hero: Hero) -> Use:
    return Use(lambda table: heroes.change(table, hero.id, "gold", 2, "a dark corner"))


def _prayer(state: Series, hero: Hero) -> Use:
    def play(table: RogueTable) -> Play[None]:
        for who in table.state.heroes:
            yield from heroes.heal(table, who, 3, "the Prayer")

    return Use(play, refusal=_patients(state, play).refusal)


def _ritual(state: Series, hero: Hero) -> Use:
    def play(table: RogueTable) -> Play[None]:
        # It is the price of the XP, so no Item wards it off.
        yield from heroes.afflict(table, hero.id, "curse")
        yield from heroes.afflict(table, hero.id, "poison")
        yield from heroes.change(table, hero.id, "xp", 1, "the ritual")

    return Use(play)


_USES: dict[str, Callable[[Series, Hero], Use]] = {
    "tribute": _tribute,
    "stun": _stun,
    "backstab": _backstab,
    "conjuration": _conjuration,
    "robbery": _robbery,
    "miracle": _miracle,
    "confusion": _confusion,
    "blessing": _blessing,
    "shield": _shield,
    "evasion": _evasion,
    "foresight": _foresight,
    "keen-eye": _keen_eye,
    "prayer": _prayer,
    "ritual": _ritual,
}


def _untimely(state: Series, hero: Hero, skill: Skill) -> str | None:
    fight = state.fight
    if skill.id in hero.spent:
        return "Spent until a bonfire or a boss."
    if skill == hero.exploration:
        return None if state.area.resolved and not fight else "It follows a resolved Room."
    if not fight:
        return "It is for a fight."
    if skill.id not in BESIDE_THE_DICE and not (fight.attack and fight.turn == hero.id):
        return f"It follows {hero.name}'s roll."
    return None


def _play(table: RogueTable, who: HeroId, skill: Skill, use: Use, **values: Any) -> Play[None]:
    yield SkillUsed(who, skill)
    yield from use.play(table, **values)


def actions(state: Series) -> Iterator[Action]:
    for hero in state.heroes.values():
        for skill in (hero.combat, hero.exploration):
            untimely = _untimely(state, hero, skill)
            use = _barred(untimely) if untimely else _USES[skill.id](state, hero)
            yield move(
                f"{skill.id}:{hero.id}",
                f"{hero.name} uses {skill.name}",
                partial(_play, who=hero.id, skill=skill, use=use),
                *filter(None, [use.field]),
                refusal=use.refusal,
                seat=hero.id,
                independent=skill.id == "keen-eye",
            )
