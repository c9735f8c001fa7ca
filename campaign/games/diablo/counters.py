"""The − and + on the board, for whatever the table's own cards and rules do."""

from collections.abc import Iterator
from functools import partial

from campaign.games.diablo.state import MOST_POINTS, Creep, DiabloEvent, FighterId, Hero, Sanctuary
from campaign.rules.actions import Action, Table
from campaign.rules.questions import Play


class Counted(DiabloEvent, frozen=True, tag="counted"):
    who: FighterId
    counter: str  # a field of the hero or creep
    label: str
    value: int

    def apply(self, state: Sanctuary) -> Sanctuary:
        return state.with_fighter(self.who, **{self.counter: self.value})

    def tell(self, state: Sanctuary) -> str:
        fighter = state.fighter(self.who)
        did = "gained" if self.value > getattr(fighter, self.counter) else "lost"
        return f"{fighter.name} {did} 1 {self.label}, and has {self.value}."


def _count(
    table: Table[Sanctuary], who: FighterId, counter: str, label: str, by: int
) -> Play[None]:
    yield Counted(who, counter, label, getattr(table.state.fighter(who), counter) + by)


def _pair(
    fighter: Hero | Creep, counter: str, label: str, most: int, downtime: bool = False
) -> Iterator[Action]:
    who, name, now = fighter.id, fighter.name, getattr(fighter, counter)
    is_hero = isinstance(fighter, Hero)
    own = partial(Action, seat=who if is_hero else None, independent=True, downtime=downtime)
    count = partial(_count, who=who, counter=counter, label=label)
    full = f"{name}'s {label} is at its limit." if now >= most else None
    empty = None if now else f"{name} has no {label} to lose."
    if not is_hero and now <= 1:
        empty = f"That would slay {name}. Say who slew it."
    yield own(f"gain:{who}:{counter}", f"{name} gains 1 {label}", partial(count, by=1), (), full)
    yield own(f"lose:{who}:{counter}", f"{name} loses 1 {label}", partial(count, by=-1), (), empty)


def actions(state: Sanctuary) -> Iterator[Action]:
    in_town = state.quest is None
    for hero in state.party:
        yield from _pair(hero, "gold", "gold", MOST_POINTS, in_town)
        yield from _pair(hero, "experience", "XP", MOST_POINTS, in_town)
        if not in_town:
            most = hero.resource_limit if hero.hero_class.feeds_on == "nothing" else MOST_POINTS
            yield from _pair(hero, "life", "Life", hero.life_limit)
            yield from _pair(hero, "resource", hero.hero_class.resource, most)
    for creep in state.creeps.values():
        yield from _pair(creep, "life", "Life", creep.life_limit)
