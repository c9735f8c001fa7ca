"""Enemies in play: how they arrive, take damage and leave."""

from msgspec.structs import replace

from campaign.games.castlevania import rules
from campaign.games.castlevania.cards import piles
from campaign.games.castlevania.cards.faces import Encounter, Monster, face
from campaign.games.castlevania.cards.kinds import MONSTER
from campaign.games.castlevania.castle import markers, spaces
from campaign.games.castlevania.hunters import vitals
from campaign.games.castlevania.state import (
    Battle,
    Castle,
    CastleEvent,
    Foe,
    HunterId,
    Rank,
    Stage,
    without,
)
from campaign.rules.actions import Table
from campaign.rules.questions import Play
from campaign.rules.words import distinct, listed
from campaign.rules.working import Working

MALEDICTION = 3
WEAK_DEATH_HP, WEAK_DEATH_ATK = 200, 3
_TIMES = {1: "once", 2: "twice"}


class FoeAppeared(CastleEvent, frozen=True, tag="foe-appeared"):
    hunter: HunterId
    foe: Foe
    hp: Working
    atk: Working

    def apply(self, state: Castle) -> Castle:
        return replace(state, foes={**state.foes, self.foe.id: self.foe})

    def tell(self, state: Castle) -> str:
        name = state.hunters[self.hunter].name
        return f"{name} faces {self.foe.title}: {self.hp.value} HP, {self.atk.value} ATK."

    def explain(self) -> str:
        return "; ".join(str(one) for one in (self.hp, self.atk) if one.terms[1:])


class FoeHit(CastleEvent, frozen=True, tag="foe-hit"):
    hunter: HunterId
    foe: str
    weapon: str
    damage: Working
    hits: int | None = None  # for a roll

    def apply(self, state: Castle) -> Castle:
        foe, turn = state.foes[self.foe], state.turn
        hp = max(0, foe.hp - self.damage.value)
        state = state.with_foe(self.foe, hp=hp).with_battle(self.foe, self.hunter)
        spent = _adding(turn.spent, "harmed") if self.damage.value else turn.spent
        fought = _adding(turn.fought, foe.horde or foe.id)
        state = state.with_turn(self.hunter, fought=fought, spent=spent)
        if self.hits is None:
            return state
        return state.with_turn(self.hunter, rolled=_adding(state.turn.rolled, self.foe), throw=None)

    def tell(self, state: Castle) -> str:
        name, foe = state.hunters[self.hunter].name, state.foes[self.foe]
        if self.hits == 0:
            return f"{name}'s {self.weapon} missed {foe.title}."
        times = "" if self.hits is None else f" {_TIMES.get(self.hits, f'{self.hits} times')}"
        left = foe.hp - self.damage.value
        rest = f", leaving {left} HP" if left > 0 else ""
        return f"{name}'s {self.weapon} hit {foe.title}{times} for {self.damage.value}{rest}."

    def explain(self) -> str:
        return str(self.damage) if self.hits != 0 and self.damage.terms[1:] else ""


class FoeLeft(CastleEvent, frozen=True, tag="foe-left"):
    foe: str
    slayer: HunterId | None = None
    discarded: bool = True

    def apply(self, state: Castle) -> Castle:
        foe = state.foes[self.foe]
        if self.slayer:
            state = state.with_hunter(self.slayer, kills=state.hunters[self.slayer].kills + 1)
        if state.turn.throw and state.turn.throw.foe == self.foe:
            state = state.with_turn(state.turn.hunter, throw=None)
        state = state.discarding(foe.key) if self.discarded else state
        forms = state.forms_defeated + bool(self.slayer and foe.rank == "dracula")
        return replace(state, foes=without(state.foes, self.foe), forms_defeated=forms)

    def tell(self, state: Castle) -> str:
        title = state.foes[self.foe].title
        if self.slayer:
            return f"{state.hunters[self.slayer].name} slew {title}."
        return f"{title[0].upper()}{title[1:]} is gone."


class FoeTurned(CastleEvent, frozen=True, tag="foe-turned"):
    """A monster becomes another hunter's to fight."""

    foe: str
    owner: HunterId
    hp: int

    def apply(self, state: Castle) -> Castle:
        return state.with_foe(self.foe, owner=self.owner, hp=self.hp)

    def tell(self, state: Castle) -> str:
        name, title = state.hunters[self.owner].name, state.foes[self.foe].title
        return f"{name} is now the one to fight {title}, which has {self.hp} HP."


class BattleLeft(CastleEvent, frozen=True, tag="battle-left"):
    hunter: HunterId
    foe: str

    def apply(self, state: Castle) -> Castle:
        return state.with_foe(self.foe, battles=without(state.foes[self.foe].battles, self.hunter))

    def tell(self, state: Castle) -> str:
        name, title = state.hunters[self.hunter].name, state.foes[self.foe].title
        return f"{name} is out of the battle with {title}."


class Tainted(CastleEvent, frozen=True, tag="tainted"):
    hunter: HunterId
    foe: str
    statuses: tuple[str, ...]

    def apply(self, state: Castle) -> Castle:
        held = state.foes[self.foe].battle(self.hunter).afflictions
        return state.with_battle(self.foe, self.hunter, afflictions=(*held, *self.statuses))

    def tell(self, state: Castle) -> str:
        words = listed(vitals.AFFLICTED[status] for status in self.statuses)
        return f"{state.hunters[self.hunter].name} will be {words} once this battle ends."


def _adding(keys: tuple[str, ...], key: str) -> tuple[str, ...]:
    return keys if key in keys else (*keys, key)


def atk_of(foe: Foe) -> Working:
    atk = Working.of(foe.card.atk, "ATK")
    return atk.plus(MALEDICTION, "Malediction") if foe.malediction else atk


def weaknesses(state: Castle, foe: Foe) -> list[str]:
    return [one for one in foe.card.weaknesses if not (one == "holy" and state.holy_ignored)]


def is_death(card: Monster, rank: Rank) -> bool:
    """There is more than one Death, told apart as in "Death (OoE)"."""
    return rank in ("boss", "miniboss") and card.name.partition(" (")[0] == "Death"


def weakened(death: Monster) -> Monster:
    return replace(death, hp=WEAK_DEATH_HP, atk=WEAK_DEATH_ATK)


def strength(state: Castle, card: Monster, rank: Rank, number: int) -> tuple[Working, Working]:
    """Its HP and ATK in that stage."""
    stage, hp, atk = state.stages[number], Working.of(card.hp, "HP"), Working.of(card.atk, "ATK")
    if not state.classic:
        hp = hp.plus(stage.extra_hp, f"in stage {number}") if stage.extra_hp else hp
        atk = atk.plus(stage.extra_atk, f"in stage {number}") if stage.extra_atk else atk
    elif rank != "dracula":
        atk = Working.of(rules.classic_atk(number, rank), "ATK")
    return hp, atk


def _as_located(card: Monster, stage: Stage) -> Monster:
    """The Room of Illusion always comes first."""
    if stage.has("room-of-illusion"):
        card = replace(card, attributes=card.weaknesses, weaknesses=card.attributes)
    if stage.has("anti-chapel"):
        turned = ("dark" if one == "holy" else one for one in card.weaknesses)
        card = replace(card, weaknesses=tuple(dict.fromkeys(turned)))
    return card


def meet(table: Table[Castle], who: HunterId, card: Encounter, horde: str = "") -> Play[None]:
    """A monster card. A starting location puts its own monster in that card's place."""
    if monster := card.monster:
        for location in spaces.stage_of(table.state, table.state.hunters[who].at).locations:
            if location.monster and piles.knows(table.library, MONSTER, location.monster):
                monster = face(table.card(MONSTER, location.monster), Monster)
        yield from appear(table, who, monster, card.key, "monster", horde=horde)


def appear(
    table: Table[Castle],
    who: HunterId,
    card: Monster,
    key: str,
    rank: Rank,
    *,
    halved_by: str = "",
    horde: str = "",
) -> Play[None]:
    """Puts an enemy on that hunter's space, as the stage and its location make it."""
    state = table.state
    at = spaces.settled(state, state.hunters[who].at)
    if rank == "dracula":  # his slayer may have revived elsewhere by the time that he returns
        at = spaces.spot_at(state, spaces.far_end(state))
    if state.death_weakened and is_death(card, rank):
        card = weakened(card)
    stage, (hp, atk) = state.stages[at.stage], strength(state, card, rank, at.stage)
    if halved_by:
        hp = rules.halved(hp, halved_by)
    here = _as_located(replace(card, hp=hp.value, atk=atk.value), stage)
    # A starting location stops giving XP once its boss is dead.
    barren = at.stage < state.stage and any(location.monster for location in stage.locations)
    xp = 0 if barren or rank != "monster" else rules.xp_for(card.hp, state.difficulty)
    taken = [foe.name for foe in state.foes.values()] + [one.name for one in state.party]
    foe = Foe(table.new_id("foe"), distinct(card.name, taken), key, rank, here, hp.value, xp, at)
    if rank != "monster":
        foe = replace(foe, battles={who: Battle()})
    elif horde:
        foe = replace(foe, horde=horde)
    else:
        foe = replace(foe, owner=who)
    yield FoeAppeared(who, foe, hp, atk)


def remove(
    table: Table[Castle], foe: str, slayer: HunterId | None = None, *, discarded: bool = True
) -> Play[None]:
    """The battle ends, and the status effects of its hits begin."""
    battles, horde = table.state.foes[foe].battles, table.state.foes[foe].horde
    yield FoeLeft(foe, slayer, discarded)
    if horde in table.state.events and all(one.horde != horde for one in table.state.foes.values()):
        yield markers.EventDiscarded(horde)
    for who, battle in battles.items():
        for status in battle.afflictions:
            yield from vitals.afflict(table, who, status)


def leave_battle(table: Table[Castle], who: HunterId, foe: str) -> Play[None]:
    if (battle := table.state.foes[foe].battles.get(who)) is not None:
        yield BattleLeft(who, foe)
        for status in battle.afflictions:
            yield from vitals.afflict(table, who, status)


def leave_those_out_of_reach(table: Table[Castle], who: HunterId) -> Play[None]:
    for foe in table.state.foes.values():
        if not spaces.faces(table.state, table.state.hunters[who], foe):
            yield from leave_battle(table, who, foe.id)


def shake_off(table: Table[Castle], who: HunterId, foe_id: str) -> Play[None]:
    """A monster's hunter has run or died. In the Catacombs it goes on to the next player."""
    state = table.state
    foe, heir = state.foes[foe_id], state.next_after(who)
    haunts = spaces.stage_of(state, state.hunters[who].at).has("catacombs")
    if haunts and heir and heir.id != who and not spaces.is_boss_room(state, heir.at):
        yield from leave_battle(table, who, foe_id)
        yield FoeTurned(foe_id, heir.id, foe.card.hp)
    else:
        yield from remove(table, foe_id)


def abandon(table: Table[Castle], who: HunterId) -> Play[None]:
    """The hunter leaves every battle. A monster stays only for someone who was helping."""
    for foe in list(table.state.foes.values()):
        helpers = [one.id for one in table.state.party if one.id != who and one.id in foe.battles]
        if foe.owner == who and not helpers:
            yield from shake_off(table, who, foe.id)
            continue
        yield from leave_battle(table, who, foe.id)
        if foe.owner == who:
            yield FoeTurned(foe.id, helpers[0], foe.hp)
