"""What the game's pages and prints show, worked out from the state."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from campaign.games.castlevania import drawings, offer, pads, rules
from campaign.games.castlevania.cards import words
from campaign.games.castlevania.cards.faces import ARMOUR, Gear
from campaign.games.castlevania.cards.kinds import ITEM_TYPES, SKILL_TYPES
from campaign.games.castlevania.castle import clock, movement, spaces
from campaign.games.castlevania.castle.routes import Route, routes
from campaign.games.castlevania.combat import attack, blows, foes, running, secondary
from campaign.games.castlevania.combat.bosses import RELICS
from campaign.games.castlevania.dice import bonus_die, combat_die
from campaign.games.castlevania.events import carriage
from campaign.games.castlevania.hunters import equipment, levels, loadout, vitals
from campaign.games.castlevania.hunters.roster import TRIO
from campaign.games.castlevania.lord import hand
from campaign.games.castlevania.setup import MODES
from campaign.games.castlevania.standing import situation
from campaign.games.castlevania.state import FULL_HEALTH, Castle, Foe, Happening, Hunter, Spot
from campaign.rules.actions import Action
from campaign.rules.fields import Field, Option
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
    trio = TRIO
    summary = staticmethod(words.summary)
    describe = staticmethod(words.of_encounter)
    atk = staticmethod(foes.atk_of)
    combat_pad = staticmethod(pads.combat_pad)
    movement_pad = staticmethod(pads.movement_pad)
    pages = staticmethod(pads.pages)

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
    def chore(self) -> Action | None:
        return offer.chore(self.state)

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
        """The events that bear on this turn: just drawn, in range, or in force on its hunter."""
        state, hunter = self.state, self.state.hunter

        def bears(event: Happening) -> bool:
            if event.at:
                near = event.hunter and spaces.are_near(state, event.at, hunter.at)
                return bool(event.is_fresh or near)
            if event.card.follows_hunter:
                return event.hunter == hunter.id
            return event.card.rule == "pumpkin" and state.boss is not None

        return sorted(filter(bears, state.events.values()), key=lambda event: event.at is not None)

    def progress(self, event: Happening) -> str:
        """How far a lasting event has got."""
        state, settings = self.state, self.state.settings
        match event.card.rule if event.hunter else "":
            case "death-carriage":
                rides = counted(carriage.rides_left(state, event.hunter), "ride")
                return f"{event.count} of {carriage.NEEDED} {settings.carriage_face}s, {rides} left"
            case "tornado" if event.count:
                return "This is the turn to stay put"
            case "possession":
                return f"Until down to {settings.possession_hp} HP"
            case "horde":
                return f"{sum(foe.horde == event.id for foe in state.foes.values())} left"
        return ""

    @property
    def moves_by_real_dice(self) -> bool:
        state = self.state
        return not (state.settings.app_rolls or state.event_on(state.turn.hunter, "death-carriage"))

    @property
    def bonus_die(self) -> Field | None:
        return None if self.state.classic else bonus_die(self.state.settings).field(1)

    @property
    def running_is_wise(self) -> bool:
        return running.is_wise(self.state)

    @property
    def is_low(self) -> bool:
        return self.state.hunter.hp <= FULL_HEALTH // 2

    def pocket(self) -> Iterator[tuple[str, str, str]]:
        """Cards worth a tap now: food that is needed, and gear that is a free and plain gain."""
        state, hunter = self.state, self.state.hunter
        free = not equipment.swap_cost(state, hunter)
        one_of_each = {card.name: (key, card) for key, card in self.spare(hunter).items()}
        for key, card in one_of_each.values():
            needed = self.is_low or hunter.hp + card.heal <= FULL_HEALTH
            if card.type == "food" and card.heal and needed:
                yield f"use-item:{hunter.id}", key, f"{card.name}: +{card.heal} HP"
            elif free and (gain := equipment.plain_gain(state, hunter, key)):
                value = equipment.card_for(key, gain.member)
                yield f"equip:{hunter.id}", value, f"Equip {card.name}"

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
        return blows.taken(self.state, foe, loadout.members(hunter)[0], 1)

    def weaknesses(self, foe: Foe) -> list[str]:
        return foes.weaknesses(self.state, foe)

    def place(self, spot: Spot) -> str:
        return spaces.named(self.state, spot)

    def whereabouts(self, spot: Spot) -> str:
        return spaces.whereabouts(self.state, spot)

    def stage_of(self, hunter: Hunter) -> int:
        return spaces.stage_number(self.state, hunter.at)

    def landmarks(self, stage: int) -> dict[int, str]:
        """What stands on the spaces of that stage, in a letter or two."""
        return drawings.landmarks(self.state, stage)

    def weapons(self, hunter: Hunter) -> list[tuple[str, Gear, loadout.Attack]]:
        return [
            (key, card, loadout.attack_with(self.state, hunter, card, loadout.wielder(hunter, key)))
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

    def locked(self, hunter: Hunter) -> list[Gear]:
        cards = levels.locked(self.state, hunter).values()
        return sorted(cards, key=lambda card: (card.type != "primary", card.rank))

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
            if blows.is_invincible(hunter, foe):
                found.append("Invincible")
            if blows.is_werewolf(self.state, hunter, foe):
                found.append("Werewolf")
            if devil := hunter.skills.get(battle.devil):
                found.append(devil.name)
        for event in self.state.events.values():
            if event.card.follows_hunter and event.hunter == hunter.id:
                found.append(event.card.name)
        return list(dict.fromkeys(found))
