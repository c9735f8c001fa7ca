"""The Action Phase: heroes play cards for as long as their dice and Resource last."""

from collections.abc import Iterator
from functools import partial

from campaign.games.diablo import rules
from campaign.games.diablo.cards import Skill
from campaign.games.diablo.combat import attacks, distances
from campaign.games.diablo.combat.attacks import Attack
from campaign.games.diablo.heroes import globes
from campaign.games.diablo.heroes.hands import CardPlayed
from campaign.games.diablo.printed import ActionCard
from campaign.games.diablo.state import FARTHEST, DiabloEvent, FighterId, Hero, Pool, Sanctuary
from campaign.rules.actions import Action, Table, just
from campaign.rules.fields import Option, choices, number
from campaign.rules.questions import Play, choose, enter
from campaign.rules.words import sentence

_NO_CREEPS = "There is no creep to attack."


class ChainOpened(DiabloEvent, frozen=True, tag="chain-opened"):
    hero: FighterId

    def apply(self, state: Sanctuary) -> Sanctuary:
        return state.with_fighter(self.hero, chain=True)

    def tell(self, state: Sanctuary) -> str:
        return f"A 6! {state.heroes[self.hero].name} may Strike again without a die."


class SkillUsed(DiabloEvent, frozen=True, tag="skill-used"):
    skill: Skill

    def tell(self, state: Sanctuary) -> str:
        return sentence(
            f"The table applies {self.skill.name}: {self.skill.effect or 'see the card'}"
        )


class HeroFinished(DiabloEvent, frozen=True, tag="hero-finished"):
    hero: FighterId

    def apply(self, state: Sanctuary) -> Sanctuary:
        return state.with_fighter(self.hero, done=True, chain=False).calmed()

    def tell(self, state: Sanctuary) -> str:
        return f"{state.heroes[self.hero].name} is done for this turn."


def _target(state: Sanctuary, who: FighterId) -> FighterId:
    creep = state.target_of(state.heroes[who])
    assert creep
    return creep.id


def _strike_pool(hero: Hero) -> Pool | None:
    return None if hero.chain else "offensive"


def _strike(table: Table[Sanctuary], who: FighterId, card: ActionCard) -> Play[None]:
    target = _target(table.state, who)
    yield CardPlayed(who, card, _strike_pool(table.state.heroes[who]), target)
    again = yield from attacks.make(table, Attack(who, card), target)
    if again and table.state.creeps:
        yield ChainOpened(who)


def _shoot(
    table: Table[Sanctuary], who: FighterId, card: ActionCard, distance: int | None
) -> Play[None]:
    target = _target(table.state, who)
    yield CardPlayed(who, card, "offensive", target)
    if distance and distance != table.state.distance(who, target):
        yield distances.Measured(who, target, distance)
    yield from attacks.make(table, Attack(who, card), target)


def _cast(table: Table[Sanctuary], who: FighterId, card: ActionCard) -> Play[None]:
    """A Skill card casts itself. A Cast card casts any Skill that the hero has learnt."""
    hero = table.state.heroes[who]
    skills = (
        {card.id: hero.skills[card.id]} if card.kind == "skill" else castable(table.state, hero)
    )
    key = next(iter(skills))
    if len(skills) > 1:
        offered = [Option(key, skill.name, skill.summary) for key, skill in skills.items()]
        key = yield from choose("skill", f"What does {hero.name} cast?", offered, seat=who)
    skill = skills[key]
    targets = (yield from _covered(table.state, who, skill)) if skill.use == "attack" else []
    only = targets[0] if len(targets) == 1 else None
    yield CardPlayed(who, card, globes.pool_for(hero, skill), only)
    yield from globes.pay(table, who, skill)
    if targets:
        yield from attacks.make(table, Attack(who, card, skill), *targets)
    if skill.effect or not targets:
        yield SkillUsed(skill)


def _covered(state: Sanctuary, who: FighterId, skill: Skill) -> Play[list[FighterId]]:
    if not skill.area or len(state.creeps) == 1:
        return [_target(state, who)]
    names = {creep.id: creep.name for creep in state.creeps.values()}
    field = choices("creeps", "Under the template", names, names, least=1)
    values = yield from enter("area", f"Which creeps does {skill.name} reach?", field, seat=who)
    return list(values["creeps"])


def _move(table: Table[Sanctuary], who: FighterId, card: ActionCard) -> Play[None]:
    yield CardPlayed(who, card, "defensive")
    die = yield from attacks.roll_for(table.state, who, "Move")
    state, hero = table.state, table.state.heroes[who]
    hexes, way = rules.move(hero.agility, card.hexes, die), "elsewhere"
    if target := state.target_of(hero):
        ways = [
            Option(creep.id, f"Towards {creep.name}", f"{distances.in_hexes(away)} away")
            for creep in sorted(state.creeps.values(), key=lambda creep: creep.id != target.id)
            if (away := creep.distances[who]) > rules.REACH
        ]
        ways += [Option("back", "Away from them all"), Option("elsewhere", "Somewhere else")]
        label = f"{hero.name} may move {distances.in_hexes(hexes.value)}. Which way?"
        way = yield from choose("way", label, ways, seat=who, hint=str(hexes))
    if way == "back":
        yield distances.fell_back(table.state, who, hexes)
    elif way == "elsewhere":
        yield distances.Moved(who, hexes, {})
    else:
        yield distances.closed_in(table.state, who, way, hexes)


def _cannot_use(state: Sanctuary, hero: Hero, skill: Skill) -> str | None:
    if skill.use == "attack" and not state.creeps:
        return _NO_CREEPS
    return globes.cannot_pay(hero, skill)


def spells(hero: Hero) -> dict[str, Skill]:
    """The Skills for a hero's own turn, the strongest first."""
    known = [(key, skill) for key, skill in hero.skills.items() if skill.use != "defence"]
    return dict(sorted(known, key=lambda pair: -pair[1].power))


def castable(state: Sanctuary, hero: Hero) -> dict[str, Skill]:
    return {key: one for key, one in spells(hero).items() if not _cannot_use(state, hero, one)}


def action_id(hero: Hero, card: ActionCard) -> str:
    return f"{card.kind}:{hero.id}:{card.id}"


def _action(state: Sanctuary, hero: Hero, card: ActionCard) -> Action | None:
    """None for a card that is only ever a response."""
    target, known = state.target_of(hero), spells(hero)
    away = target.distances[hero.id] if target else rules.REACH
    own = partial(Action, action_id(hero, card), f"{hero.name} plays {card.name}", seat=hero.id)
    refusal = None if target else _NO_CREEPS
    match card.kind:
        case "strike":
            refusal = refusal or globes.lacks_die(hero, _strike_pool(hero))
            if target and not refusal and away > rules.REACH:
                refusal = f"{target.name} is {away} hexes away. Move next to it to Strike."
            return own(partial(_strike, who=hero.id, card=card), refusal=refusal)
        case "shoot":
            typed = number("distance", "Hexes", away, least=1, most=FARTHEST, required=False)
            refusal = refusal or globes.lacks_die(hero, "offensive")
            return own(partial(_shoot, who=hero.id, card=card), (typed,), refusal)
        case "cast":
            reasons = [_cannot_use(state, hero, skill) for skill in known.values()]
            refusal = f"{hero.name} knows no Skill to cast."
            if reasons:
                refusal = reasons[-1] if all(reasons) else None
            return own(partial(_cast, who=hero.id, card=card), refusal=refusal)
        case "skill" if card.id in known:
            refusal = _cannot_use(state, hero, known[card.id])
            return own(partial(_cast, who=hero.id, card=card), refusal=refusal)
        case "move":
            refusal = globes.lacks_die(hero, "defensive")
            return own(partial(_move, who=hero.id, card=card), refusal=refusal)
    return None


def acting(state: Sanctuary) -> Hero | None:
    """Heroes may act in any order. This is the first who hasn't finished."""
    return next((hero for hero in state.standing if not hero.done), None)


def actions(state: Sanctuary) -> Iterator[Action]:
    """For each hero: attacks, then a Move that would let them Strike, then finishing."""
    for hero in sorted(state.standing, key=lambda hero: hero.done):
        held, target = hero.held, state.target_of(hero)
        held.sort(key=lambda card: (hero.chain and card.kind != "strike", -card.offence))
        can_strike = hero.offensive and any(card.kind == "strike" for card in held)
        charge = can_strike and target and target.distances[hero.id] > rules.REACH
        moves = [card for card in held if card.kind == "move"]
        first = [card for card in held if card not in moves] + (moves if charge else [])
        yield from filter(None, (_action(state, hero, card) for card in first))
        if state.creeps and not hero.done:
            finish = just(HeroFinished(hero.id))
            yield Action(f"finish:{hero.id}", f"{hero.name} is done", finish, seat=hero.id)
        yield from filter(None, (_action(state, hero, card) for card in held if card not in first))
