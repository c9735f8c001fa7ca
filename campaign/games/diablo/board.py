"""What the templates show, beyond the state."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from campaign.games.diablo import rules
from campaign.games.diablo.cards import ATTACKS, Item, Skill
from campaign.games.diablo.combat import responses
from campaign.games.diablo.dungeon import quests
from campaign.games.diablo.heroes import gear, hands, levels
from campaign.games.diablo.printed import ACTION_CARDS, BARE_DIE, ActionCard, Stats
from campaign.games.diablo.state import Creep, Hero, Phase, Quest, Reckoning, Sanctuary
from campaign.games.diablo.turn import action_phase, reaction_phase
from campaign.rules.questions import Question
from campaign.rules.working import Working


class Caption(NamedTuple):
    name: str
    effect: str


@dataclass(frozen=True)
class HeldCard:
    card: ActionCard
    action: str
    note: str  # what it would do, in a few characters


@dataclass(frozen=True)
class Board:
    state: Sanctuary

    @property
    def acting(self) -> Hero | None:
        return action_phase.acting(self.state) if self.state.creeps else None

    @property
    def reacting(self) -> list[Creep]:
        return reaction_phase.waiting(self.state)

    @property
    def last_quest(self) -> Quest | None:
        return self.state.quests.get(len(self.state.quests))

    def phase(self, asked: Question | None) -> Phase:
        """A creep counts as having reacted once its card is drawn, but its attack may be open."""
        settling = asked and self.state.clashes and self.state.phase == "consolidation"
        return "reaction" if settling else self.state.phase

    def quests_of(self, hero: Hero) -> list[Quest]:
        return [quest for quest in self.state.quests.values() if hero.id in quest.party]

    def captions(self, things: Iterable[Item | Skill]) -> list[Caption]:
        return [
            Caption(one.name, f"{one.summary}{' (house)' * one.house}. {one.effect}".strip())
            for one in things
        ]

    def outcome(self, quest: Quest) -> str:
        return quests.OUTCOMES[quest.outcome] if quest.outcome else "Under way"

    def prey(self, creep: Creep) -> Hero:
        return reaction_phase.prey(self.state, creep)

    def habits(self, creep: Creep) -> tuple[str, str]:
        return ATTACKS[creep.attack], responses.own_response(creep).name

    def resale(self, item: Item) -> int:
        return gear.resale(self.state, item)

    def level_cost(self, hero: Hero) -> int:
        return levels.cost(self.state, hero).value

    def hand(self, hero: Hero) -> list[HeldCard]:
        """Skill cards lead, where they can be seen beside the attacks."""
        spells = action_phase.spells(hero)
        return [
            HeldCard(card, action_phase.action_id(hero, card), self._note(hero, card))
            for card in sorted(hero.held, key=lambda card: card.id not in spells)
        ]

    def offered(self, key: str, seat: str | None) -> ActionCard | None:
        """The card behind an option of a defender's question, if there is one."""
        cards = self.state.heroes[seat].cards if seat else ACTION_CARDS
        return BARE_DIE if key == BARE_DIE.id else cards.get(key)

    def sums(self, hero: Hero) -> list[Reckoning]:
        """How each number on a hero's sheet comes about."""
        kind = hero.hero_class
        stats = [
            Reckoning(name.title(), rules.stat_at(start, gain, hero.level).ruled_to(now))
            for name, start, gain, now in zip(
                Stats._fields, kind.start, kind.gain, hero.stats, strict=True
            )
        ]
        weapon = [(item.damage, item.name) for item in hero.gear if item.damage]
        armour = [(item.armour, item.name) for item in hero.gear if item.armour]
        return [
            *stats,
            Reckoning("Life", rules.life_limit(hero.strength)),
            Reckoning("Life a turn, at rest", Working.of(hero.strength, "Strength")),
            Reckoning(f"{kind.resource} limit", rules.resource_limit(hero.intelligence)),
            Reckoning(f"{kind.resource} a turn", rules.resource_regain(kind, hero.intelligence)),
            Reckoning("Offensive dice", Working.of(hero.agility, "Agility")),
            Reckoning("Defensive dice", Working.of(hero.strength, "Strength")),
            Reckoning("Cards in hand", hands.size(self.state, hero)),
            Reckoning("Weapon Damage", rules.total(*weapon or [(0, "worn")]).ruled_to(hero.weapon)),
            Reckoning("Armour", rules.total(*armour or [(0, "worn")]).ruled_to(hero.armour)),
            Reckoning("Next level", levels.cost(self.state, hero)),
        ]

    def _note(self, hero: Hero, card: ActionCard) -> str:
        spells = action_phase.spells(hero)
        match card.kind:
            case "strike":
                sure = rules.strike(card.offence, 0, hero.strength, hero.weapon).value
                return f"D6 + {sure}\nNo die" if hero.chain else f"D6 + {sure}"
            case "shoot":
                return f"D6 + {rules.shot(card.offence, 0, hero.strength, hero.weapon).value}"
            case "move":
                return f"D6 + {rules.move(hero.agility, card.hexes, 0).value} hexes"
            case "block" if not hero.has_shield:
                return "Needs a Shield"
            case "cast" if len(spells) != 1:
                return "Pick a Skill"
            case "cast" | "skill" if card.kind == "cast" or card.id in spells:
                skill = spells.get(card.id) or next(iter(spells.values()))
                bonus = card.offence if card.kind == "cast" else 0
                sure = rules.cast(skill.power, bonus, 0, hero.intelligence).value
                cost = f"Costs {skill.cost}"
                return f"D6 + {sure}\n{cost}" if skill.use == "attack" else cost
        return "After a Parry" if card.kind == "riposte" else "Response"
