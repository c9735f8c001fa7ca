"""The Consolidation Phase: recover, draw, level up, and take back the Stamina dice."""

from collections.abc import Iterator
from typing import Any

from campaign.games.diablo import rules
from campaign.games.diablo.heroes import globes, hands, levels
from campaign.games.diablo.printed import ActionCard
from campaign.games.diablo.state import DiabloEvent, FighterId, Hero, Sanctuary
from campaign.games.diablo.turn import action_phase
from campaign.rules.actions import Action, Table
from campaign.rules.fields import Field, choices
from campaign.rules.questions import Play


class TurnEnded(DiabloEvent, frozen=True, tag="turn-ended"):
    turn: int

    def apply(self, state: Sanctuary) -> Sanctuary:
        return state.calmed()

    def tell(self, state: Sanctuary) -> str:
        return f"Turn {self.turn} ended."


class TurnBegan(DiabloEvent, frozen=True, tag="turn-began"):
    turn: int
    offensive: dict[FighterId, int]  # for each hero
    defensive: dict[FighterId, int]  # for each hero and creep

    def apply(self, state: Sanctuary) -> Sanctuary:
        for who, dice in self.offensive.items():
            state = state.with_fighter(who, offensive=dice, done=False, chain=False)
        for who, dice in self.defensive.items():
            state = state.with_fighter(who, defensive=dice)
        for who in state.creeps:
            state = state.with_fighter(who, reacted=False)
        return state.with_quest(turn=self.turn)

    def tell(self, state: Sanctuary) -> str:
        return f"Turn {self.turn} began, with every Stamina die back."


def _consolidate(table: Table[Sanctuary], **values: Any) -> Play[None]:
    quest, party = table.state.quest, [hero.id for hero in table.state.party]
    assert quest
    yield TurnEnded(quest.turn)
    for who in party:
        yield from globes.recover(table, who, at_rest=who in values.get("resting", party))
        unwanted = values.get(f"discard_{who}", ())
        if cards := tuple(card for card in table.state.heroes[who].held if card.id in unwanted):
            yield hands.CardsDiscarded(who, cards)
        if table.state.heroes[who].life:
            yield from hands.refill(table, who)
    for who in values.get("level_up", ()):
        while levels.can_level_up(table.state, table.state.heroes[who]):
            yield from levels.level_up(table, who)
    heroes, creeps = table.state.heroes.values(), table.state.creeps.values()
    yield TurnBegan(
        quest.turn + 1,
        {hero.id: hero.agility for hero in heroes},
        {one.id: one.strength for one in (*heroes, *creeps)},
    )


def spare_cards(state: Sanctuary, hero: Hero) -> list[ActionCard]:
    """A suggestion that keeps a hand from clogging: hold on to attacks and one response."""
    held, spells, target = hero.held, action_phase.spells(hero), state.target_of(hero)

    def best(*kinds: str) -> list[ActionCard]:
        cards = [card for card in held if card.kind in kinds and card.id not in spells]
        return sorted(cards, key=lambda card: -card.offence - card.defence)

    guard = best("parry", "skill", "block" if hero.has_shield else "parry")[:1]
    kept = [*guard, *best("shoot"), *(card for card in held if card.id in spells)]
    if any(skill.cost <= max(hero.resource, hero.resource_limit) for skill in spells.values()):
        kept += best("cast")
    if target and target.distances[hero.id] > rules.REACH:
        kept += best("strike")[:1] + best("move")[:1] if best("strike") else []
    else:
        kept += best("strike")
    if guard and guard[0].kind == "parry":
        kept += best("riposte")[:1]
    return [card for card in held if card not in kept]


def _fields(state: Sanctuary) -> Iterator[Field]:
    if ready := {hero.id: hero.name for hero in state.party if levels.can_level_up(state, hero)}:
        yield choices("level_up", "Spend experience to level up", ready, ready)
    for hero in state.standing:
        if state.settings.may_discard and hero.held:
            # A table with real cards would not notice a discard that it hadn't ticked.
            spare = spare_cards(state, hero) if state.settings.app_rolls else []
            label, ticked = f"{hero.name} discards", [card.id for card in spare]
            yield choices(f"discard_{hero.id}", label, hands.options(hero.held), ticked)
    if state.creeps:
        hurt = {hero.id: hero.name for hero in state.party if globes.can_heal(state, hero)}
        yield choices("resting", "Out of combat, and so regaining Life", hurt)


def is_worthwhile(state: Sanctuary) -> bool:
    """Whether a party with no creep to fight would gain by ending its turn."""
    return any(globes.can_heal(state, hero) for hero in state.party) or any(
        hero.offensive < hero.agility
        or hero.defensive < hero.strength
        or hands.due(state, hero)
        or levels.can_level_up(state, hero)
        for hero in state.standing
    )


def action(state: Sanctuary) -> Action:
    label = "Recover and draw" if state.creeps else "Rest and draw"
    return Action("consolidate", label, _consolidate, tuple(_fields(state)), lead_in=label)
