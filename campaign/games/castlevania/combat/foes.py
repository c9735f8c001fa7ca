"""Enemies in play: how they arrive, take damage and leave."""

from msgspec.structs import replace

from campaign.games.castlevania import rules
from campaign.games.castlevania.cards.faces import Monster
from campaign.games.castlevania.castle import spaces
from campaign.games.castlevania.hunters import vitals
from campaign.games.castlevania.state import (
    Battle,
    Castle,
    CastleEvent,
    Foe,
    HunterId,
    Rank,
    without,
)
from campaign.rules.actions import Table
from campaign.rules.questions import Play
from campaign.rules.words import distinct, listed
from campaign.rules.working import Working

MALEDICTION = 3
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
        hp = max(0, state.foes[self.foe].hp - self.damage.value)
        state = state.with_foe(self.foe, hp=hp).with_battle(self.foe, self.hunter)
        state = state.with_turn(self.hunter, fought=_adding(state.turn.fought, self.foe))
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


def appear(
    table: Table[Castle], who: HunterId, card: Monster, key: str, rank: Rank, halved_by: str = ""
) -> Play[None]:
    """Puts an enemy on that hunter's space, as the stage and its location make it."""
    state = table.state
    at = spaces.settled(state, state.hunters[who].at)
    if rank == "dracula":  # his slayer may have revived elsewhere by the time that he returns
        at = spaces.spot_at(state, spaces.far_end(state))
    stage = state.stages[at.stage]
    hp, atk = Working.of(card.hp, "HP"), Working.of(card.atk, "ATK")
    if not state.classic:
        hp = hp.plus(stage.extra_hp, f"in stage {at.stage}") if stage.extra_hp else hp
        atk = atk.plus(stage.extra_atk, f"in stage {at.stage}") if stage.extra_atk else atk
    elif rank != "dracula":
        atk = Working.of(rules.classic_atk(at.stage, rank), "ATK")
    if halved_by:
        hp = rules.halved(hp, halved_by)
    here = replace(card, hp=hp.value, atk=atk.value)
    if stage.has("room-of-illusion"):
        here = replace(here, attributes=card.weaknesses, weaknesses=card.attributes)
    # A starting location stops giving XP once its boss is dead.
    barren = at.stage < state.stage and any(location.monster for location in stage.locations)
    xp = 0 if barren or rank != "monster" else rules.xp_for(card.hp, state.difficulty)
    taken = [foe.name for foe in state.foes.values()] + [one.name for one in state.party]
    owner = who if rank == "monster" else None
    name = distinct(card.name, taken)
    battles = {} if owner else {who: Battle()}
    foe = Foe(table.new_id("foe"), name, key, rank, here, hp.value, xp, at, owner, battles)
    yield FoeAppeared(who, foe, hp, atk)


def remove(
    table: Table[Castle], foe: str, slayer: HunterId | None = None, *, discarded: bool = True
) -> Play[None]:
    """The battle ends, and the status effects of its hits begin."""
    battles = table.state.foes[foe].battles
    yield FoeLeft(foe, slayer, discarded)
    for who, battle in battles.items():
        for status in battle.afflictions:
            yield from vitals.afflict(table, who, status)


def leave_battle(table: Table[Castle], who: HunterId, foe: str) -> Play[None]:
    if (battle := table.state.foes[foe].battles.get(who)) is not None:
        yield BattleLeft(who, foe)
        for status in battle.afflictions:
            yield from vitals.afflict(table, who, status)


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
