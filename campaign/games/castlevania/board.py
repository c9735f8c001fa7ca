"""What the game's pages and prints show, worked out from the state."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from campaign.games.castlevania import drawings, offer, rules
from campaign.games.castlevania.cards.faces import ARMOUR, Encounter, Gear
from campaign.games.castlevania.cards.kinds import ITEM_TYPES, SKILL_TYPES
from campaign.games.castlevania.cards.words import summary
from campaign.games.castlevania.castle import clock, movement, spaces
from campaign.games.castlevania.castle.routes import Route, routes
from campaign.games.castlevania.combat import attack, blows, foes, secondary
from campaign.games.castlevania.combat.bosses import RELICS
from campaign.games.castlevania.dice import combat_die
from campaign.games.castlevania.hunters import equipment, levels, loadout, vitals
from campaign.games.castlevania.lord import hand
from campaign.games.castlevania.setup import MODES
from campaign.games.castlevania.standing import situation
from campaign.games.castlevania.state import Castle, Foe, Happening, Hunter, Spot
from campaign.rules.fields import Option
from campaign.rules.words import counted
from campaign.rules.working import Working


class Forecast(NamedTuple):
    """What one hit of a card would do to one enemy."""

    action: str
    card: Gear
    damage: Working
    member: str


@dataclass(frozen=True)
class Board:
    state: Castle

    relics = RELICS
    powers = hand.POWERS
    types = ITEM_TYPES | SKILL_TYPES

    @property
    def mode(self) -> str:
        return MODES[self.state.mode]

    @property
    def ending(self) -> clock.Ending | None:
        return clock.ENDINGS[self.state.ending] if self.state.ending else None

    @property
    def situation(self) -> str:
        return situation(self.state)

    @cached_property
    def chore(self) -> tuple[str, str, str | None] | None:
        """The id, label and seat of what everyone waits for."""
        chore = offer.chore(self.state)
        return (chore.id, chore.label, chore.seat) if chore else None

    @cached_property
    def dial(self) -> drawings.Dial:
        return drawings.dial(self.state)

    @cached_property
    def floors(self) -> list[drawings.Floor]:
        return drawings.floors(self.state)

    @property
    def hand_limit(self) -> Working:
        return rules.hand_limit(self.state.hour)

    @property
    def routes(self) -> list[tuple[str, Route]]:
        if self.state.turn.pips is None:
            return []
        return [(movement.go_id(spot), route) for spot, route in routes(self.state).items()]

    @cached_property
    def near(self) -> list[Foe]:
        """The enemies that the hunter whose turn it is could attack, their own first."""
        state, hunter = self.state, self.state.hunter
        cards = [Gear(""), *secondary.attacks(state, hunter).values()]
        found = [
            foe
            for foe in state.foes.values()
            if any(secondary.reaches(state, hunter, foe, card) for card in cards)
        ]
        return sorted(found, key=lambda foe: foe.owner != hunter.id)

    @cached_property
    def at_hand(self) -> list[Happening]:
        """The events that the hunter whose turn it is has just drawn, or stands by."""
        state = self.state
        return [
            event
            for event in state.events.values()
            if event.is_fresh
            or (event.at and spaces.are_near(state, event.at, state.hunter.at))
            or (event.card.rule == "pumpkin" and state.boss)
        ]

    @property
    def throw(self) -> tuple[list[Option], blows.Blows] | None:
        throw, die = attack.open_throw(self.state), combat_die(self.state.settings)
        return ([die.face(f) for f in throw.faces], blows.of(self.state, throw)) if throw else None

    def forecasts(self, foe: Foe) -> list[Forecast]:
        state, hunter = self.state, self.state.hunter
        cards = {"attack": loadout.weapons(hunter), "strike": secondary.attacks(state, hunter)}
        return [
            Forecast(
                f"{verb}:{foe.id}:{key}",
                card,
                blows.one_hit(state, foe, key, card),
                loadout.wielder(hunter, key),
            )
            for verb, ready in cards.items()
            for key, card in ready.items()
        ]

    def threat(self, foe: Foe) -> Working:
        """What one scythe costs the hunter whose turn it is."""
        hunter = self.state.hunter
        return blows.taken(self.state, hunter, foe, loadout.members(hunter)[0], 1)

    def atk(self, foe: Foe) -> Working:
        return foes.atk_of(foe)

    def weaknesses(self, foe: Foe) -> list[str]:
        return foes.weaknesses(self.state, foe)

    def place(self, spot: Spot) -> str:
        return spaces.named(self.state, spot)

    def weapons(self, hunter: Hunter) -> list[tuple[Gear, loadout.Attack]]:
        return [
            (card, loadout.attack_with(self.state, hunter, card, loadout.wielder(hunter, key)))
            for key, card in loadout.weapons(hunter).items()
        ]

    def in_use(self, hunter: Hunter) -> dict[str, Gear]:
        """Equipped cards, and skills that need no slot."""
        always = {k: c for k, c in hunter.cards.items() if c.type not in loadout.SLOTS}
        return loadout.worn(hunter) | {k: c for k, c in always.items() if k in hunter.skills}

    def armour(self, hunter: Hunter) -> dict[str, dict[str, list[Gear]]]:
        """The five slots of each of the trio, or of a hunter alone. A shield takes an empty one."""
        found = {}
        for member in loadout.members(hunter):
            worn = loadout.worn(hunter, member).values()
            slots = {slot: [card for card in worn if card.type == slot] for slot in ARMOUR}
            min(slots.values(), key=len).extend(card for card in worn if card.type == "shield")
            found[member] = slots
        return found

    def spare(self, hunter: Hunter) -> dict[str, Gear]:
        in_use = self.in_use(hunter)
        return {key: card for key, card in hunter.cards.items() if key not in in_use}

    def locked(self, hunter: Hunter) -> dict[str, Gear]:
        return levels.locked(self.state, hunter)

    def immunities(self, hunter: Hunter) -> list[str]:
        return loadout.immunities(self.state, hunter)

    def swap_cost(self, hunter: Hunter) -> int:
        return equipment.swap_cost(self.state, hunter)

    def conditions(self, hunter: Hunter) -> list[str]:
        markers = {word: getattr(hunter, status) for status, word in vitals.AFFLICTED.items()}
        found = [f"{word.title()}: {counted(n, 'turn')}" for word, n in markers.items() if n]
        for foe in self.state.foes.values():
            battle = foe.battle(hunter.id)
            found += [f"Soon {vitals.AFFLICTED[status]}" for status in battle.afflictions]
            found += ["Invincible"] * blows.is_invincible(hunter, foe)
            found += ["Werewolf"] * blows.is_werewolf(self.state, hunter, foe)
            found += [hunter.skills[battle.devil].name] if battle.devil in hunter.skills else []
        return list(dict.fromkeys(found))

    def summary(self, card: Gear) -> str:
        return summary(card)

    def describe(self, card: Encounter) -> str:
        return hand.describe(card)
