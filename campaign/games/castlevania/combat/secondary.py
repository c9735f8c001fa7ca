"""Attacks that always hit: subweapons, spells, crashes, thrown items and Dual Crush."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from campaign.errors import BadValuesError
from campaign.games.castlevania import rules
from campaign.games.castlevania.cards.faces import Gear
from campaign.games.castlevania.cards.words import summary
from campaign.games.castlevania.castle import spaces
from campaign.games.castlevania.combat import blows, foes, spoils
from campaign.games.castlevania.dice import MOVEMENT, pips
from campaign.games.castlevania.hunters import items, loadout, vitals
from campaign.games.castlevania.state import Castle, Foe, Hunter, HunterId, PowerSpent
from campaign.rules.actions import Action, Table
from campaign.rules.dice import roll
from campaign.rules.fields import Option, choice, flag
from campaign.rules.questions import Play
from campaign.rules.working import Working

_ALLY_HEARTS = 2


def attacks(state: Castle, hunter: Hunter) -> dict[str, Gear]:
    """The secondary attacks that are ready, with Richter's crashes."""
    found = {}
    for key, card in loadout.ready(state, hunter).items():
        if card.is_attack and key in hunter.skills:
            found[key] = card
            if card.crash_damage and "crashes" in hunter.printed.traits:
                crash = {"damage": card.crash_damage, "hearts": card.crash_hearts}
                found[f"{key}:crash"] = replace(card, name=f"{card.name} Crash", **crash)
    return found


def reaches(state: Castle, hunter: Hunter, foe: Foe, card: Gear) -> bool:
    spot = spaces.spot_of(state, foe)
    same_stage = spaces.settled(state, spot).stage == spaces.settled(state, hunter.at).stage
    open_room = foe.rank == "boss" and spaces.stage_of(state, spot).has("sandy-grave")
    return (
        spaces.faces(state, hunter, foe)
        or spaces.apart(state, hunter.at, spot) <= card.range
        or (same_stage and (open_room or card.power == "mirror"))
    )


def mend(table: Table[Castle], who: HunterId, card: Gear) -> Play[None]:
    hunter = table.state.hunters[who]
    near = spaces.in_range(table.state, hunter) if card.power == "heal-near" else []
    for one in (hunter, *near):
        yield from vitals.heal(table, one.id, card.heal, f"from {card.name}")


def _force(
    table: Table[Castle], who: HunterId, foe: str, key: str, card: Gear
) -> Play[loadout.Attack]:
    state = table.state
    attack = blows.attack_of(state, state.hunters[who], state.foes[foe], key, card)
    if not card.dice:
        return attack
    faces = yield from roll(MOVEMENT, card.dice, why=f"for {card.name}", seat=who)
    return attack._replace(power=attack.power.plus(pips(faces), "rolled"))


def _strike(table: Table[Castle], who: HunterId, foe: str, key: str, card: Gear) -> Play[None]:
    yield from vitals.spend_hearts(table, who, card.hearts, f"on {card.name}")
    attack = yield from _force(table, who, foe, key, card)
    state = table.state
    targets = [state.foes[foe]]
    if card.power == "mirror":  # a boss goes last, because its death ends the turn
        in_stage = (one for one in state.foes.values() if reaches(state, state.hunter, one, card))
        targets = sorted(in_stage, key=lambda one: one.rank != "monster")
    for target in targets:
        yield foes.FoeHit(who, target.id, card.name, blows.against(state, target, attack))
    yield from mend(table, who, card)
    for target in targets:
        yield from spoils.collect(table, who, target.id)


def _throw(table: Table[Castle], who: HunterId, foe: str, item: str) -> Play[None]:
    card = table.state.hunters[who].items[item]
    yield from items.lose(table, who, [item], "used")
    yield from _strike(table, who, foe, item, card)


def _dual_crush(
    table: Table[Castle], who: HunterId, foe: str, extra: int, own: str, ally: str, paid: bool
) -> Play[None]:
    state = table.state
    helper, _, theirs = ally.partition(":")
    hunter, other = state.hunters[who], state.hunters[helper]
    mine, lent = attacks(state, hunter)[own], attacks(state, other)[theirs]
    if dear := vitals.cannot_pay(hunter, mine.hearts + extra, "that Dual Crush"):
        raise BadValuesError({"own": dear})
    if paid and (dear := vitals.cannot_pay(other, _ALLY_HEARTS, "joining in")):
        raise BadValuesError({"paid": dear})
    yield PowerSpent(who, "dual-crush", f"joined {mine.name} to {other.name}'s {lent.name}", foe)
    yield from vitals.spend_hearts(table, who, mine.hearts + extra, "on a Dual Crush")
    yield from vitals.spend_hearts(table, helper, _ALLY_HEARTS * paid, "on a Dual Crush")
    first = yield from _force(table, who, foe, own, mine)
    second = yield from _force(table, helper, foe, theirs, lent)
    summed = Working.of(first.power.value, mine.name).plus(second.power.value, lent.name)
    target = table.state.foes[foe]
    attributes = list(dict.fromkeys(first.attributes + second.attributes))
    weaknesses = foes.weaknesses(table.state, target)
    damage = rules.dual_crush(summed, paid, attributes, weaknesses, target.card.immunities)
    yield foes.FoeHit(who, foe, "Dual Crush", damage)
    yield from spoils.collect(table, who, foe)


def _dual_crushes(state: Castle, foe: Foe, crush: Gear) -> Iterator[Action]:
    hunter = state.hunter
    ready = attacks(state, hunter)
    own = [Option(key, card.name, summary(card)) for key, card in ready.items()]
    lent = [
        Option(f"{ally.id}:{key}", f"{ally.name}'s {card.name}", summary(card))
        for ally in state.party
        if ally.id != hunter.id and not ally.stone
        for key, card in attacks(state, ally).items()
    ]
    if not (own and lent):
        return
    cheapest = min(ready, key=lambda key: ready[key].hearts)
    refusal = vitals.cannot_pay(hunter, ready[cheapest].hearts + crush.hearts, "a Dual Crush")
    if "dual-crush" in foe.battle(hunter.id).spent:
        refusal = "Dual Crush works once a battle."
    fields = (
        choice("own", f"{hunter.name}'s attack", own, cheapest),
        choice("ally", "The ally's attack", lent, lent[0].value),
        flag("paid", f"The ally pays {_ALLY_HEARTS} hearts, to double it"),
    )
    play = partial(_dual_crush, who=hunter.id, foe=foe.id, extra=crush.hearts)
    yield Action(f"dual-crush:{foe.id}", "Dual Crush", play, fields, refusal, hunter.id)


def _strike_id(foe: Foe, key: str) -> str:
    return f"strike:{foe.id}:{key}"


def finishers(state: Castle, foe: Foe) -> list[str]:
    """The strikes that the hunter can repeat until the enemy is dead, and so never roll."""
    hunter, found = state.hunter, []
    for key, card in attacks(state, hunter).items():
        damage = blows.against(state, foe, blows.attack_of(state, hunter, foe, key, card)).value
        if damage and -(-foe.hp // damage) * card.hearts <= hunter.hearts:
            found.append(_strike_id(foe, key))
    return found


def actions(state: Castle, foe: Foe) -> Iterator[Action]:
    hunter, who = state.hunter, state.turn.hunter
    for key, card in attacks(state, hunter).items():
        if reaches(state, hunter, foe, card):
            attack = blows.attack_of(state, hunter, foe, key, card)
            refusal = vitals.cannot_pay(hunter, card.hearts, card.name)
            if not (card.dice or card.heal or blows.against(state, foe, attack).value):
                refusal = f"{card.name} can't harm {foe.title}."
            play = partial(_strike, who=who, foe=foe.id, key=key, card=card)
            yield Action(_strike_id(foe, key), f"Use {card.name}", play, (), refusal, who)
    if spaces.faces(state, hunter, foe):
        for crush in list(loadout.with_power(state, hunter, "dual-crush").values())[:1]:
            yield from _dual_crushes(state, foe, crush)


def throws(state: Castle, foe: Foe) -> Iterator[Action]:
    hunter = state.hunter
    if hunter.bag and spaces.faces(state, hunter, foe):
        weapons = items.options(hunter.bag, lambda item: item.is_attack)
        play = partial(_throw, foe=foe.id)
        yield items.with_item(
            state, hunter, f"throw:{foe.id}", "Attack with an item", play, weapons
        )
