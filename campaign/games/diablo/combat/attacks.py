"""One attack from its roll to its damage. Heroes and creeps go through the same steps."""

from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from campaign.games.diablo import rules
from campaign.games.diablo.cards import Skill
from campaign.games.diablo.combat import distances, responses
from campaign.games.diablo.dungeon import creeps
from campaign.games.diablo.heroes import globes, hands
from campaign.games.diablo.printed import ActionCard
from campaign.games.diablo.state import Clash, DiabloEvent, FighterId, Reckoning, Sanctuary
from campaign.rules.actions import Table
from campaign.rules.dice import D6, roll
from campaign.rules.fields import Option
from campaign.rules.questions import Play, choose
from campaign.rules.words import counted
from campaign.rules.working import Working


@dataclass(frozen=True)
class Attack:
    attacker: FighterId
    card: ActionCard
    skill: Skill | None = None  # what a Cast casts
    parry: int = 0  # for a Riposte: the Offence of the Parry before it


class Blow(Struct, frozen=True):
    """What an attack comes to with one die."""

    die: int
    total: Working | None  # None for a shot that falls short
    accuracy: Working | None = None
    distance: int = 0

    @property
    def sums(self) -> tuple[Reckoning, ...]:
        named = ((f"Range (needs {self.distance})", self.accuracy), ("Attack", self.total))
        return tuple(Reckoning(label, working) for label, working in named if working)

    @property
    def explained(self) -> str:
        return "; ".join(f"{one.label}: {one.working}" for one in self.sums)


class Attacked(DiabloEvent, frozen=True, tag="attacked"):
    attacker: FighterId
    defender: FighterId
    card: ActionCard
    blow: Blow

    def apply(self, state: Sanctuary) -> Sanctuary:
        names = state.fighter(self.attacker).name, state.fighter(self.defender).name
        result = "" if self.blow.total else "Missed"
        clash = Clash(*names, self.card, self.blow.die, self.blow.sums, result=result)
        return replace(state, clashes=(*state.clashes, clash))

    def tell(self, state: Sanctuary) -> str:
        attacker, defender = state.fighter(self.attacker).name, state.fighter(self.defender).name
        if self.blow.total is None:
            away = counted(self.blow.distance, "hex", "hexes")
            return f"{attacker}'s shot fell short of {defender}, {away} away."
        return f"{attacker} attacked {defender} for {self.blow.total.value}."

    def explain(self) -> str:
        return self.blow.explained


class Rerolled(DiabloEvent, frozen=True, tag="rerolled"):
    blow: Blow

    def apply(self, state: Sanctuary) -> Sanctuary:
        sums = (replace(one, label=f"{one.label}, rerolled") for one in self.blow.sums)
        return state.with_clash(
            *sums, die=self.blow.die, result="" if self.blow.total else "Missed"
        )

    def tell(self, state: Sanctuary) -> str:
        total = self.blow.total
        return f"The attack is now {total.value}." if total else "The shot now falls short."

    def explain(self) -> str:
        return self.blow.explained


class ParryTried(DiabloEvent, frozen=True, tag="parry-tried"):
    defender: FighterId
    score: Working
    against: Working
    parried: bool

    def apply(self, state: Sanctuary) -> Sanctuary:
        sums = Reckoning("Parry", self.score), Reckoning("Against", self.against)
        return state.with_clash(*sums, result="Parried" if self.parried else "")

    def tell(self, state: Sanctuary) -> str:
        did = "parried" if self.parried else "failed to parry"
        scores = f"{self.score.value} against {self.against.value}"
        return f"{state.fighter(self.defender).name} {did}, with {scores}."

    def explain(self) -> str:
        return f"{self.score}, against {self.against}"


class Damaged(DiabloEvent, frozen=True, tag="damaged"):
    defender: FighterId
    damage: Working
    life: int

    def apply(self, state: Sanctuary) -> Sanctuary:
        result = f"{self.damage.value or 'No'} damage"
        if not self.life:
            result += ", fallen" if self.defender in state.heroes else ", slain"
        state = state.with_fighter(self.defender, life=self.life)
        return state.with_clash(Reckoning("Damage", self.damage), result=result)

    def tell(self, state: Sanctuary) -> str:
        name = state.fighter(self.defender).name
        if not self.damage.value:
            return f"{name} took no damage."
        left = f"has {self.life} Life" if self.life else "fell"
        return f"{name} took {self.damage.value} damage, and {left}."

    def explain(self) -> str:
        return str(self.damage)


def roll_for(state: Sanctuary, who: FighterId, what: str) -> Play[int]:
    why = f"for {state.fighter(who).name}'s {what}"
    [die] = yield from roll(D6, why=why, seat=who if who in state.heroes else None)
    return int(die)


def make(table: Table[Sanctuary], attack: Attack, *defenders: FighterId) -> Play[bool]:
    """One roll serves every defender. Says whether another Strike may follow."""
    die = last = yield from roll_for(table.state, attack.attacker, attack.card.name)
    dealt = 0
    for defender in defenders:
        last, damage = yield from _resolve(table, attack, defender, die)
        dealt += damage
    yield from globes.after_damage(table, attack.attacker, dealt=dealt)
    for defender in defenders:
        if defender in table.state.creeps and not table.state.creeps[defender].life:
            yield from creeps.slay(table, defender, by=attack.attacker)
    return attack.card.kind == "strike" and rules.strikes_again(last)


def _resolve(
    table: Table[Sanctuary], attack: Attack, defender: FighterId, die: int
) -> Play[tuple[int, int]]:
    """The attacker's die as it ends up, and the damage."""
    blow = yield from _blow(table, attack, defender, die)
    yield Attacked(attack.attacker, defender, attack.card, blow)
    if blow.total is None:
        return die, 0
    card = yield from responses.respond(table, defender, attack.card.kind, blow.total.value)
    kind, guard_die = card and card.kind, 0
    if card and kind == "parry" and (yield from _parry(table, defender, attack.attacker)):
        yield from _riposte(table, defender, attack.attacker, card)
        return die, 0
    if kind in ("die", "riposte"):
        guard_die = yield from roll_for(table.state, defender, "defence")
    if kind == "evade":
        die = yield from roll_for(table.state, attack.attacker, "reroll")
        blow = yield from _blow(table, attack, defender, die)
        yield Rerolled(blow)

    dealt = 0
    if blow.total:
        target = table.state.fighter(defender)
        damage = rules.damage(
            blow.total.value, target.armour, card.defence if card else 0, guard_die
        )
        dealt = damage.value
        yield Damaged(defender, damage, max(0, target.life - dealt))
        yield from globes.after_damage(table, defender, taken=dealt)
    if card and kind == "evade" and table.state.fighter(defender).life:
        hexes = rules.evasion(card.hexes, (yield from roll_for(table.state, defender, "Evade")))
        yield distances.evaded(table.state, defender, attack.attacker, hexes, landed=dealt > 0)
    return die, dealt


def _blow(table: Table[Sanctuary], attack: Attack, defender: FighterId, die: int) -> Play[Blow]:
    who, card, skill = table.state.fighter(attack.attacker), attack.card, attack.skill
    if card.kind == "strike":
        return Blow(die, rules.strike(card.offence, die, who.strength, who.weapon))
    if card.kind == "riposte":
        return Blow(die, rules.riposte(attack.parry, card.offence, die, who.strength, who.weapon))
    if card.kind == "shoot":
        accuracy, distance = (
            rules.agility_roll(who.agility, die),
            table.state.distance(who.id, defender),
        )
        if not rules.hits(accuracy, distance):
            return Blow(die, None, accuracy, distance)
        extra = 0
        if rules.is_exact(accuracy, distance):
            extra = yield from roll_for(table.state, who.id, "shot at the exact range")
        total = rules.shot(card.offence, die, who.strength, who.weapon, extra)
        return Blow(die, total, accuracy, distance)
    bonus = card.offence if card.kind == "cast" else 0
    power, name = (skill.power, skill.name) if skill else (0, "")
    return Blow(die, rules.cast(power, bonus, die, who.intelligence, name))


def _parry(table: Table[Sanctuary], defender: FighterId, attacker: FighterId) -> Play[bool]:
    die = yield from roll_for(table.state, defender, "Parry")
    other_die = yield from roll_for(table.state, attacker, "side of the Parry")
    score = rules.agility_roll(table.state.fighter(defender).agility, die)
    against = rules.agility_roll(table.state.fighter(attacker).agility, other_die)
    parried = rules.parries(score, against)
    yield ParryTried(defender, score, against, parried)
    return parried


def _riposte(
    table: Table[Sanctuary], who: FighterId, attacker: FighterId, parry: ActionCard
) -> Play[None]:
    hero = table.state.heroes.get(who)
    if hero is None or not hero.offensive:
        return
    cards = {card.id: card for card in reversed(hero.held) if card.kind == "riposte"}
    if not cards:
        return
    offered = []
    for card in cards.values():
        sure = rules.riposte(parry.offence, card.offence, 0, hero.strength, hero.weapon).value
        offered.append(Option(card.id, card.name, f"D6 + {sure}"))
    keep = Option("none", "No Riposte", "Keeps the card")
    picked = yield from choose("riposte", f"Does {hero.name} riposte?", [*offered, keep], seat=who)
    if picked in cards:
        yield hands.CardPlayed(who, cards[picked], "offensive", attacker)
        yield from make(table, Attack(who, cards[picked], parry=parry.offence), attacker)
