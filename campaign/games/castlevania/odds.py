"""The odds of a combat roll, of fighting on or running, and of Dracula's return."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import TypeAlias

import icepool

from campaign.games.castlevania import dice, rules
from campaign.games.castlevania.castle import spaces
from campaign.games.castlevania.combat import blows
from campaign.games.castlevania.hunters import loadout
from campaign.games.castlevania.state import FULL_HEALTH, Castle, Foe, Throw
from campaign.rules.odds import Forecast, Outlook, Spread, chance, fair

Health: TypeAlias = tuple[int, int]  # the hunter's HP, and the enemy's

_MOST_HITS = 8  # a whole fight that takes more is too slow to work out, and to play


def forecasts(outlook: Outlook[Castle]) -> Iterator[Forecast]:
    state = outlook.state
    best: dict[str, str] = {}
    for target in outlook.targets("attack"):
        foe, _, weapon = target.partition(":")
        best.setdefault(foe, weapon)  # the strongest is offered first
    for foe, weapon in best.items():
        yield _fight(state, state.foes[foe], weapon)
    if "run" in outlook.offered:
        yield _run(state)
    if outlook.is_rolling("Dracula's return"):
        yield _return(state, state.forms_defeated)
    elif any(state.foes[foe].rank == "dracula" for foe in best):
        yield _return(state, state.forms_defeated + 1)


def _throws(state: Castle) -> "icepool.Die[tuple[str, ...]]":
    die = fair(dice.combat_die(state.settings))
    if spaces.stage_of(state, state.hunter.at).has("chaotic-realm"):
        die = die.map(dice.REVERSED)
    return die.pool(loadout.combat_dice(state, state.hunter)).expand()


def _after_a_roll(state: Castle, foe: Foe, weapon: str, hp: int) -> "icepool.Die[tuple[int, int]]":
    """The HP that the hunter is left with, from that many, and the damage dealt."""
    state = state.with_hunter(state.hunter.id, hp=hp)

    def outcome(faces: tuple[str, ...]) -> tuple[int, int]:
        both = blows.of(state, Throw(foe.id, weapon, faces))
        return max(0, min(FULL_HEALTH, hp - both.harm.value)), both.dealt.value

    return _throws(state).map(outcome, star=False).simplify()


def _fight(state: Castle, foe: Foe, weapon: str) -> Forecast:
    hunter = state.hunter
    roll = _after_a_roll(state, foe, weapon, hunter.hp)
    dies = roll.map(lambda hp, dealt: not hp and not (foe.is_boss and dealt >= foe.hp), star=True)
    spread = Spread.of("Damage dealt", roll.marginals[1], foe.hp)
    chances = {"A kill this roll": spread.at_least(foe.hp), "Death this roll": chance(dies)}
    if foe.owner == hunter.id and (won := _to_the_end(state, foe, weapon)) is not None:
        chances["Winning alive, roll after roll"] = won
    note = f"With {hunter.skills[weapon].name} alone: no reroll, defence dice or secondary attack."
    return Forecast(f"Fighting {foe.title}", "combat", chances, spread, note)


def _to_the_end(state: Castle, foe: Foe, weapon: str) -> Fraction | None:
    """Roasts can undo a roll, so each stretch between two wounds on the enemy is a Markov chain."""
    roll = cache(lambda hp: _after_a_roll(state, foe, weapon, hp))
    hit = min(filter(None, roll(FULL_HEALTH).marginals[1]), default=0)
    if not hit:
        return Fraction()
    if foe.hp > hit * _MOST_HITS:
        return None

    def past(fight: "icepool.Die[Health]", stretch: int) -> "icepool.Die[Health]":
        def go_on(hp: int, left: int) -> object:
            if left != stretch:
                return hp, left
            return roll(hp).map(lambda after, dealt: _settled(after, left - dealt), star=True)

        # Only the fights that are here go in: icepool's chain drops those that start absorbed.
        here = icepool.Die({now: ways for now, ways in fight.items() if now[1] == stretch})
        after = here.map(go_on, star=True, repeat="inf")
        return fight.map(lambda now: after if now[1] == stretch else now, star=False).simplify()

    fight = icepool.Die([_settled(state.hunter.hp, foe.hp)])
    for _ in range(_MOST_HITS + 1):  # a Devil Ring's damage varies, and makes for many more
        if not (stretch := max(left for _, left in fight)):
            return chance(fight.marginals[0] > 0)
        fight = past(fight, stretch)
    return None


def _settled(hp: int, left: int) -> Health:
    """Once either side is dead, all that matters is whether the hunter is."""
    return (hp, left) if hp and left > 0 else (min(hp, 1), 0)


def _run(state: Castle) -> Forecast:
    hunter = state.hunter
    chasers = state.chasing(hunter.id)

    def caught_by(pips: int) -> list[Foe]:
        return [foe for foe in chasers if not rules.escapes(pips, foe.card.run)]

    def harm(pips: int) -> int:
        return sum(blows.parting(state, hunter, foe).value for foe in caught_by(pips))

    pips = 2 @ icepool.Die([dice.pips([face.value]) for face in dice.MOVEMENT.faces])
    chances = {
        "A clean escape": chance(pips.map(lambda rolled: not caught_by(rolled))),
        "Death": chance(pips.map(harm) >= hunter.hp),
    }
    spread = Spread.of("The roll", pips, max(foe.card.run for foe in chasers))
    return Forecast("Running", "running", chances, spread, f"Failing costs up to {harm(0)} HP.")


def _return(state: Castle, forms: int) -> Forecast:
    face, needed = state.settings.return_face, rules.swords_to_return(forms)
    shows = fair(dice.combat_die(state.settings)).map(lambda rolled: int(rolled == face))
    spread = Spread.of(f"{face.title()}s", dice.COMBAT_DICE @ shows, needed)
    title = f"Once form {forms} has fallen"
    return Forecast(title, "dracula", {"Dracula returns": spread.at_least(needed)}, spread)
