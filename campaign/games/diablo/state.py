"""A series of Diablo quests at one moment."""

from typing import Any, Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from campaign.games.diablo import rules
from campaign.games.diablo.cards import Item, Location, Skill
from campaign.games.diablo.printed import ACTION_CARDS, ActionCard, HeroClass, Stats
from campaign.rules.events import PlayEvent
from campaign.rules.presence import Presence
from campaign.rules.working import Working

FighterId: TypeAlias = str
Pool: TypeAlias = Literal["offensive", "defensive"]
Phase: TypeAlias = Literal["action", "reaction", "consolidation"]
Outcome: TypeAlias = Literal["completed", "abandoned", "fallen"]

MOST_HEROES = 5
MOST_POINTS, FARTHEST = 99_999, 99  # the app's limits, not the game's


class Settings(Struct, frozen=True):
    app_rolls: bool = True
    hand: Literal["dominant", "resource"] = "dominant"
    table_defends: bool = False
    may_discard: bool = True
    fallen_rise: bool = True
    starts_full: tuple[str, ...] = ("demon-hunter", "witch-doctor", "wizard")
    locations: int = 3
    xp_per_level: int = 10
    life_per_hero: int = 3
    life_per_level: int = 6
    stats_per_level: int = 2
    reward_per_level: int = 1
    resale: int = 50  # per cent of the price


class Fighter(Struct, frozen=True, kw_only=True):
    id: FighterId
    name: str
    strength: int
    agility: int
    intelligence: int
    life: int
    defensive: int  # Stamina dice left this turn

    @property
    def stats(self) -> Stats:
        return Stats(self.strength, self.agility, self.intelligence)


class Hero(Fighter, frozen=True, kw_only=True):
    hero_class: HeroClass
    player: str = ""
    status: Presence = "playing"
    level: int = 1
    experience: int = 0
    gold: int = 0
    resource: int = 0
    offensive: int = 0
    gear: tuple[Item, ...] = ()
    extra_weapon: int = 0  # by ruling, on top of the gear
    extra_armour: int = 0
    skills: dict[str, Skill] = {}  # by the id of the Skill's card
    hand: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    target: FighterId | None = None
    done: bool = False  # with this Action Phase
    chain: bool = False  # the next Strike takes no die
    kills: int = 0

    @property
    def cards(self) -> dict[str, ActionCard]:
        """The whole deck, wherever each card is now."""
        return ACTION_CARDS | {
            key: ActionCard(
                key,
                skill.name,
                "skill",
                offence=skill.power * (skill.use == "attack"),
                defence=skill.power * (skill.use == "defence"),
            )
            for key, skill in self.skills.items()
        }

    @property
    def held(self) -> list[ActionCard]:
        return [card for key, card in self.cards.items() if key in self.hand]

    @property
    def pile(self) -> list[ActionCard]:
        """What is left to draw. It is not stored, so no ruling can lose or double a card."""
        out = {*self.hand, *self.discards}
        return [card for key, card in self.cards.items() if key not in out]

    @property
    def weapon(self) -> int:
        return max(0, sum(item.damage for item in self.gear) + self.extra_weapon)

    @property
    def armour(self) -> int:
        return max(0, sum(item.armour for item in self.gear) + self.extra_armour)

    @property
    def has_shield(self) -> bool:
        return any(item.slot == "shield" for item in self.gear)

    @property
    def life_limit(self) -> int:
        return rules.life_limit(self.strength).value

    @property
    def resource_limit(self) -> int:
        return rules.resource_limit(self.intelligence).value


class Creep(Fighter, frozen=True, kw_only=True):
    life_limit: int
    weapon: int
    armour: int
    attack: Literal["strike", "shoot", "cast"]
    response: Literal["die", "block", "parry", "evade"]
    defence: int
    experience: int
    gold: int
    distances: dict[FighterId, int]  # hexes to each hero
    effect: str = ""
    house: bool = False
    reacted: bool = False


class Quest(Struct, frozen=True):
    number: int
    name: str
    level: int
    party: tuple[FighterId, ...]  # everyone who took part
    turn: int = 1
    locations: tuple[Location, ...] = ()
    cleared: int = 0
    slain: int = 0
    outcome: Outcome | None = None

    @property
    def title(self) -> str:
        return f"Quest {self.number}: {self.name}" if self.name else f"Quest {self.number}"


class Reckoning(Struct, frozen=True):
    label: str
    working: Working


class Clash(Struct, frozen=True):
    """One attack on one defender, kept for the board until the next card is played."""

    attacker: str
    defender: str
    card: ActionCard
    die: int
    sums: tuple[Reckoning, ...]
    response: ActionCard | None = None
    result: str = ""  # empty until it is settled


class Sanctuary(Struct, frozen=True):
    settings: Settings = Settings()
    heroes: dict[FighterId, Hero] = {}
    creeps: dict[FighterId, Creep] = {}
    stash: dict[str, Item] = {}  # what the party carries but nobody wears
    quests: dict[int, Quest] = {}
    discards: dict[str, tuple[str, ...]] = {}  # of the Location and Reaction decks, by card kind
    clashes: tuple[Clash, ...] = ()
    ended: bool = False

    @property
    def quest(self) -> Quest | None:
        """The quest that is under way. Without one, the heroes are in town."""
        last = self.quests.get(len(self.quests))
        return last if last and last.outcome is None else None

    @property
    def party(self) -> list[Hero]:
        return [hero for hero in self.heroes.values() if hero.status == "playing"]

    @property
    def standing(self) -> list[Hero]:
        return [hero for hero in self.party if hero.life]

    @property
    def phase(self) -> Phase:
        if any(not hero.done for hero in self.standing):
            return "action"
        waiting = any(not creep.reacted for creep in self.creeps.values())
        return "reaction" if waiting else "consolidation"

    def fighter(self, who: FighterId) -> Hero | Creep:
        return self.heroes[who] if who in self.heroes else self.creeps[who]

    def names(self, but: FighterId | None = None) -> list[str]:
        return [one.name for one in (*self.heroes.values(), *self.creeps.values()) if one.id != but]

    def distance(self, one: FighterId, other: FighterId) -> int:
        """Between a hero and a creep, named in either order."""
        creep, hero = (one, other) if one in self.creeps else (other, one)
        return self.creeps[creep].distances[hero]

    def target_of(self, hero: Hero) -> Creep | None:
        """The creep that they picked, or else the nearest."""
        if hero.target in self.creeps:
            return self.creeps[hero.target]
        return min(self.creeps.values(), key=lambda one: one.distances[hero.id], default=None)

    def with_fighter(self, who: FighterId, **changes: Any) -> Self:
        if who in self.heroes:
            return replace(self, heroes={**self.heroes, who: replace(self.heroes[who], **changes)})
        return replace(self, creeps={**self.creeps, who: replace(self.creeps[who], **changes)})

    def with_distance(self, one: FighterId, other: FighterId, hexes: int) -> Self:
        creep, hero = (one, other) if one in self.creeps else (other, one)
        return self.with_fighter(creep, distances={**self.creeps[creep].distances, hero: hexes})

    def with_quest(self, **changes: Any) -> Self:
        last = len(self.quests)
        return replace(self, quests={**self.quests, last: replace(self.quests[last], **changes)})

    def with_clash(self, *sums: Reckoning, **changes: Any) -> Self:
        """Adds to the newest clash."""
        *earlier, clash = self.clashes
        return replace(self, clashes=(*earlier, replace(clash, sums=clash.sums + sums, **changes)))

    def calmed(self) -> Self:
        return replace(self, clashes=())


class DiabloEvent(PlayEvent[Sanctuary], frozen=True):
    pass
