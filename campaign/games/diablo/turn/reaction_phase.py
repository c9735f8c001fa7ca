"""The Reaction Phase: each creep draws a Reaction card, and does what it says."""

from collections.abc import Iterator
from functools import partial

from campaign.games.diablo import rules
from campaign.games.diablo.cards import ATTACKS, REACTION, Reaction
from campaign.games.diablo.combat import attacks, distances
from campaign.games.diablo.dungeon import decks, quests
from campaign.games.diablo.printed import ActionCard
from campaign.games.diablo.state import Creep, DiabloEvent, FighterId, Hero, Sanctuary
from campaign.rules.actions import Action, Table
from campaign.rules.fields import choice
from campaign.rules.questions import Play
from campaign.rules.words import sentence


class Reacted(DiabloEvent, frozen=True, tag="reacted"):
    creep: FighterId
    target: FighterId
    card: Reaction
    chained: bool = False

    def apply(self, state: Sanctuary) -> Sanctuary:
        state = decks.discarding(state, REACTION, self.card.name)
        state = state.with_fighter(self.creep, reacted=True)
        return state if self.chained else state.calmed()

    def tell(self, state: Sanctuary) -> str:
        name, target = state.creeps[self.creep].name, state.heroes[self.target].name
        if self.card.attacks:
            does = "rolled a 6, and went again for" if self.chained else "went for"
            line = f"{name} {does} {target}."
        else:
            line = f"{name} made no {'further ' if self.chained else ''}attack."
        return f"{line} {sentence(self.card.effect)}" if self.card.effect else line


class FellShort(DiabloEvent, frozen=True, tag="fell-short"):
    creep: FighterId
    target: FighterId

    def tell(self, state: Sanctuary) -> str:
        name, target = state.creeps[self.creep].name, state.heroes[self.target].name
        return f"{name} is too far from {target} to Strike."


def prey(state: Sanctuary, creep: Creep) -> Hero:
    """The nearest hero, and of those the one with the most Life."""
    return min(state.standing, key=lambda hero: (creep.distances[hero.id], -hero.life))


def react(table: Table[Sanctuary], who: FighterId, target: FighterId | None) -> Play[None]:
    target = target or prey(table.state, table.state.creeps[who]).id
    again = yield from _follow_a_card(table, who, target, chained=False)
    while again and who in table.state.creeps and table.state.heroes[target].life:
        again = yield from _follow_a_card(table, who, target, chained=True)
    if not table.state.standing:
        yield from quests.end(table, "fallen")


def _follow_a_card(
    table: Table[Sanctuary], who: FighterId, target: FighterId, *, chained: bool
) -> Play[bool]:
    """Says whether a Strike's 6 earns another card. That one gives an attack or nothing."""
    drawn = yield from decks.draw(table, REACTION, f"a Reaction for {table.state.creeps[who].name}")
    card = Reaction.of(drawn)
    yield Reacted(who, target, card, chained)
    if card.moves and not chained:
        yield from _close_in(table, who, target)
    if not card.attacks:
        return False
    kind = table.state.creeps[who].attack
    if kind == "strike" and table.state.distance(who, target) > rules.REACH:
        yield FellShort(who, target)
        return False
    played = ActionCard(kind, ATTACKS[kind], kind, offence=card.offence)
    return (yield from attacks.make(table, attacks.Attack(who, played), target))


def _close_in(table: Table[Sanctuary], who: FighterId, target: FighterId) -> Play[None]:
    """A creep that Shoots or Casts stops where no shot could fall short."""
    creep = table.state.creeps[who]
    stop_at = (
        rules.REACH if creep.attack == "strike" else rules.agility_roll(creep.agility, 1).value
    )
    if creep.distances[target] > stop_at:
        die = yield from attacks.roll_for(table.state, who, "Move")
        hexes = rules.move(table.state.creeps[who].agility, 0, die)
        yield distances.closed_in(table.state, who, target, hexes, stop_at)


def waiting(state: Sanctuary) -> list[Creep]:
    return [creep for creep in state.creeps.values() if not creep.reacted]


def actions(state: Sanctuary) -> Iterator[Action]:
    heroes = {hero.id: hero.name for hero in state.standing}
    for creep in waiting(state):
        target = choice("target", "Against", heroes, prey(state, creep).id, required=False)
        yield Action(
            f"react:{creep.id}", f"{creep.name} reacts", partial(react, who=creep.id), (target,)
        )
