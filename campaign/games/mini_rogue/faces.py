"""Cards as they lie on the table: the typed copies that events carry."""

from msgspec import Struct

from campaign.games.mini_rogue import notation
from campaign.games.mini_rogue.notation import AFFLICTIONS, Effect, Offer, Script

HARMS = {**AFFLICTIONS, "weaken": "Weaken", "fall": "Fall"}
POWERS = {**HARMS, "ignore-armor": "Ignore Armor"}


class Foe(Struct, frozen=True, omit_defaults=True):
    """A Monster or a boss, with its numbers for one floor and one size of party."""

    name: str
    hp: int
    damage: int
    xp: int
    picture: str
    powers: tuple[str, ...] = ()
    regeneration: int = 0
    loot: Script = ()
    boss: bool = False
    house: bool = False
    notes: str = ""

    @property
    def traits(self) -> list[str]:
        healing = [f"Regeneration {self.regeneration}"] if self.regeneration else []
        return [POWERS[power] for power in self.powers] + healing


class Item(Struct, frozen=True, omit_defaults=True):
    name: str
    damage: int = 0
    armor: int = 0
    wards: tuple[str, ...] = ()
    each_area: tuple[Effect, ...] = ()
    use: tuple[Effect, ...] = ()
    notes: str = ""

    @property
    def effect(self) -> str:
        parts = (
            self.damage and f"+{self.damage} damage when a die hits",
            self.armor and f"+{self.armor} Armor",
            self.wards and "Wards off " + ", ".join(HARMS[harm] for harm in self.wards),
            self.each_area and f"Each new Area: {Offer(self.each_area)}",
            self.use and f"Use once: {Offer(self.use)}",
            self.notes.rstrip("."),
        )
        return " ".join(f"{part}." for part in parts if part)


class Room(Struct, frozen=True, omit_defaults=True):
    name: str
    type: str
    effect: Script = ()
    roll: str = "none"
    success: Script = ()
    failure: Script = ()
    results: Script = ()  # whatever a skill check gave
    trades: tuple[Offer, ...] = ()
    house: bool = False
    notes: str = ""
    foe: Foe | None = None  # who waits in a monster Room
    item: Item | None = None  # what lies in an item Room, until it is taken

    @property
    def has_check(self) -> bool:
        return self.roll.startswith("check")

    def outcome(self, die: int, passed: bool) -> Script:
        return notation.on_face((self.success if passed else self.failure) + self.results, die)
