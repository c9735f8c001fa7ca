"""Moving through an Area, and resolving each Room. In co-op, each character resolves it."""

from collections.abc import Iterator
from functools import partial

from campaign.games.mini_rogue import cards, dice, dungeon, effects, grid, heroes, pack, rules
from campaign.games.mini_rogue.cards import BOSS
from campaign.games.mini_rogue.effects import Source
from campaign.games.mini_rogue.faces import Room
from campaign.games.mini_rogue.moves import RogueTable, move
from campaign.games.mini_rogue.notation import Offer, Script
from campaign.games.mini_rogue.state import HeroId, RogueEvent, Series
from campaign.rules.actions import Action
from campaign.rules.draws import draw_from_library
from campaign.rules.fields import Option
from campaign.rules.questions import Play, choose
from campaign.rules.working import Working

AND_ADJUST = ", or turn the die by 1"
_PERCEPTION = "perception-potion"


class RoomEntered(RogueEvent, frozen=True, tag="room-entered"):
    cell: str
    name: str
    evaded: bool = False

    def apply(self, state: Series) -> Series:
        visited = (*state.area.visited, self.cell)
        return state.with_area(at=self.cell, visited=visited, resolved=False, trading=False)

    def tell(self, state: Series) -> str:
        return f"{dungeon.party(state)} {'slipped past' if self.evaded else 'came to'} {self.name}."


class Checked(RogueEvent, frozen=True, tag="checked"):
    hero: HeroId
    passed: bool
    best: Working

    def tell(self, state: Series) -> str:
        did = "passed" if self.passed else "failed"
        return f"{state.heroes[self.hero].name} {did} the skill check."

    def explain(self) -> str:
        return f"{self.best}, and it takes a 5 or a 6"


class DieAdjusted(RogueEvent, frozen=True, tag="die-adjusted"):
    hero: HeroId
    before: int
    after: int

    def tell(self, state: Series) -> str:
        name = state.heroes[self.hero].name
        return f"{name} turned the Dungeon die from {self.before} to {self.after}."


def enter(table: RogueTable, cell: str) -> Play[None]:
    room = yield from dungeon.reveal(table, cell)
    evading = table.state.evading
    yield RoomEntered(cell, room.name, evading)
    if not evading:
        for who in table.state.heroes:
            yield from _resolve(table, who, room)
        if room.foe:
            yield from effects.begin_fight(table, room.foe)
    yield from dungeon.finish_room(table, trading=bool(room.trades) and not evading)


def _source(room: Room) -> Source:
    return Source(room.name, displays_item=room.type == "item")


def _resolve(table: RogueTable, who: HeroId, room: Room) -> Play[None]:
    yield from effects.resolve(table, who, room.effect, _source(room))
    if room.roll == "none":
        return
    if room.has_check:
        die, passed = yield from _check(table, who, room)
    else:
        die = yield from dice.roll_one(table, who, dice.DUNGEON, f"for {room.name}")
        passed = False
    if room.roll == "check-adjust" and passed:
        die = yield from _adjust(table, who, room, die, (die - 1, die + 1))
    elif room.roll == "die-offering" and table.state.heroes[who].gold:
        die = yield from _adjust(table, who, room, die, (die + 1,), price=1)
    yield from effects.resolve(table, who, room.outcome(die, passed), _source(room))


def _check(table: RogueTable, who: HeroId, room: Room) -> Play[tuple[int, bool]]:
    """The Dungeon die, and whether the check succeeded."""
    throw = yield from dice.throw(table, who, "skill check")
    passed, best = rules.skill_check(throw.dice, throw.skull)
    yield Checked(who, passed, best)
    hero = table.state.heroes[who]
    lost, won = (_told(room.outcome(throw.dungeon, result)) for result in (False, True))
    if room.roll == "check-adjust":
        won += AND_ADJUST
    if not passed and _PERCEPTION in hero.potions and lost != won:
        options = [Option("fail", "Let it fail", lost), Option("drink", "Drink and pass", won)]
        label = f"Does {hero.name} drink the Perception Potion?"
        if passed := (yield from choose("perception", label, options, seat=who)) == "drink":
            yield pack.PotionSpent(who, _PERCEPTION, "passed after all, with")
    return throw.dungeon, passed


def _adjust(
    table: RogueTable, who: HeroId, room: Room, die: int, others: tuple[int, ...], price: int = 0
) -> Play[int]:
    """Offers only those faces that would change the outcome."""
    faces: dict[str, int] = {}
    for face in (die, *others):
        if 1 <= face <= 6:
            faces.setdefault(_told(room.outcome(face, room.has_check)), face)
    if len(faces) == 1:
        return die
    turn = f"Pay {price} Gold for" if price else "Turn it to"
    options = [
        Option(face, f"Keep the {face}" if face == die else f"{turn} a {face}", outcome)
        for outcome, face in faces.items()
    ]
    label = f"{table.state.heroes[who].name} may turn the Dungeon die"
    picked = int((yield from choose("adjust", label, options, seat=who)))
    if picked != die:
        yield from heroes.change(table, who, "gold", -price, "an offering", paid=True)
        yield DieAdjusted(who, die, picked)
    return picked


def _told(script: Script) -> str:
    return "; ".join(map(str, script)) or "Nothing"


def face_boss(table: RogueTable) -> Play[None]:
    floor = dungeon.floor(table.state)
    card = yield from draw_from_library(
        table, BOSS, why=f"the boss of floor {floor}", fits=lambda one: one.values["floor"] == floor
    )
    yield from effects.begin_fight(table, cards.boss_of(card, len(table.state.heroes)))


def _trade(table: RogueTable, who: HeroId, offer: Offer, source: Source) -> Play[None]:
    yield from effects.accept(table, who, offer, source)
    yield from dungeon.look_around(table)


def trade_id(who: HeroId, offer: Offer) -> str:
    words = str(offer).lower().replace("−", "lose ").replace("+", "").replace(",", "")
    return f"trade:{who}:{words.replace(' ', '-')}"


def trades(state: Series) -> Iterator[Action]:
    room = state.area.room
    if not (room and state.area.trading):
        return
    source = _source(room)
    for hero in state.heroes.values():
        for offer in room.trades:
            yield move(
                trade_id(hero.id, offer),
                f"{hero.name}: {offer}",
                partial(_trade, who=hero.id, offer=offer, source=source),
                refusal=effects.refusal(state, hero, offer, source),
                seat=hero.id,
            )


def ways_on(state: Series) -> Iterator[Action]:
    for cell, way in grid.onward(state.area.at).items():
        room = state.area.rooms[cell]
        name = (room.foe or room).name if room else "the dark"
        label = "Enter the first Room" if way == "in" else f"Go {way}: {name}"
        yield move(f"enter:{cell}", label, partial(enter, cell=cell))
    if state.area.at == grid.EXIT:
        if dungeon.boss_waits(state):
            yield move("face-boss", "Face the boss", face_boss)
        else:
            yield move("descend", f"On to Area {state.run.depth + 1}", dungeon.descend)
