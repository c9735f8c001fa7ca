"""What a combat roll comes to, for both sides. Play and the board's forecasts share this."""

from typing import NamedTuple

from campaign.games.castlevania import rules
from campaign.games.castlevania.cards.faces import Gear
from campaign.games.castlevania.combat import foes
from campaign.games.castlevania.hunters import loadout
from campaign.games.castlevania.state import Castle, Foe, Hunter, Throw
from campaign.rules.working import Working


class Blows(NamedTuple):
    dealt: Working
    damage: Working  # to the hunter, before roasts
    harm: Working  # the net loss of HP; below 0 it heals
    statuses: tuple[str, ...]


def is_invincible(hunter: Hunter, foe: Foe) -> bool:
    return bool({"invincible", "rampage"} & set(foe.battle(hunter.id).spent))


def is_werewolf(state: Castle, hunter: Hunter, foe: Foe) -> bool:
    for_the_turn = state.turn.hunter == hunter.id and "werewolf" in state.turn.spent
    return for_the_turn or "rampage" in foe.battle(hunter.id).spent


def attack_of(state: Castle, hunter: Hunter, foe: Foe, key: str, card: Gear) -> loadout.Attack:
    member, werewolf = loadout.wielder(hunter, key), is_werewolf(state, hunter, foe)
    return loadout.attack_with(state, hunter, card, member, werewolf=werewolf)


def against(state: Castle, foe: Foe, attack: loadout.Attack, hits: int = 1) -> Working:
    weaknesses = foes.weaknesses(state, foe)
    return rules.damage_dealt(
        attack.power, hits, attack.attributes, weaknesses, foe.card.immunities
    )


def one_hit(state: Castle, foe: Foe, key: str, card: Gear) -> Working:
    """By the hunter whose turn it is."""
    return against(state, foe, attack_of(state, state.hunter, foe, key, card))


def taken(
    state: Castle, hunter: Hunter, foe: Foe, member: str, hits: int, blocked: int = 0
) -> Working:
    immunities = loadout.immunities(state, hunter, member)
    damage = rules.damage_taken(foes.atk_of(foe), hits, foe.card.attributes, immunities, blocked)
    return damage.then(0, "× 0 (invincible)") if is_invincible(hunter, foe) else damage


def parting(state: Castle, hunter: Hunter, foe: Foe) -> Working:
    """The hit on a hunter who runs too slowly. Of the trio, the best protected takes it."""
    harms = (taken(state, hunter, foe, member, 1) for member in loadout.members(hunter))
    return min(harms, key=lambda harm: harm.value)


def of(state: Castle, throw: Throw, blocked: int = 0) -> Blows:
    hunter, foe = state.hunter, state.foes[throw.foe]
    member = loadout.wielder(hunter, throw.weapon)
    swords, scythes, roasts = (throw.faces.count(face) for face in ("sword", "scythe", "roast"))
    attack = attack_of(state, hunter, foe, throw.weapon, hunter.skills[throw.weapon])
    damage = taken(state, hunter, foe, member, scythes, blocked)
    harm = rules.net_harm(damage, roasts)
    if member == "Sypha" and swords:
        harm = harm.minus(swords, "for Sypha's hits")
    immunities = loadout.immunities(state, hunter, member)
    statuses = tuple(
        status
        for status in loadout.STATUSES
        if damage.value and status in foe.card.attributes
        if status not in (*immunities, *foe.battle(hunter.id).afflictions)
    )
    return Blows(against(state, foe, attack, swords), damage, harm, statuses)
