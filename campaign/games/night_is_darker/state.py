"""A campaign of The Night is Darker at one moment."""

from typing import Any, Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from campaign.games.night_is_darker.plan import Hunt, Plan, Starting
from campaign.rules.events import PlayEvent
from campaign.rules.working import Working

HunterId: TypeAlias = str

FEWEST_HUNTERS, MOST_HUNTERS = 2, 6
MOST_FOCUS = 99  # the app's limit, not the game's


class Settings(Struct, frozen=True):
    nightmare: bool = False
    expansion_deck_only: bool = False
    desmodus_replace: Literal["nobody", "warriors", "thralls"] = "nobody"
    desmodus_alternate: bool = False
    more_desmodus: bool = False
    app_draws: bool = False
    large_lasts: bool = True
    small_slots: int = 0  # 0 is no limit
    large_slots: int = 0
    starting_focus: int = 0
    night_starts: int = 7
    end_is_played: bool = True


class Held(Struct, frozen=True):
    """An Ability or Equipment card, as it read on the day that it was gained."""

    name: str
    price: int
    effect: str = ""


class Hunter(Struct, frozen=True):
    id: HunterId
    name: str
    player: str = ""
    focus: int = 0
    status: Literal["playing", "sitting-out", "retired"] = "playing"
    turned: bool = False
    dashboard: Literal["small", "large"] = "small"
    abilities: tuple[Held, ...] = ()
    equipment: tuple[Held, ...] = ()
    to_draw: Starting = Starting()


class Relic(Struct, frozen=True):
    name: str
    parts: int


class RelicCard(Struct, frozen=True):
    relic: int  # its index among the campaign's Relics
    part: int


ASSUMED_RELICS = tuple(Relic(f"{nth} Relic", 2) for nth in ("First", "Second", "Third"))


class Underway(Struct, frozen=True):
    """The Hunt that is on the table."""

    hunt: int
    party: tuple[HunterId, ...]


class Result(Struct, frozen=True):
    hunt: int
    party: tuple[HunterId, ...]
    won: bool
    rewards: tuple[str, ...]  # the ids of the objectives that the group met
    earned: dict[str, tuple[HunterId, ...]]  # who met each personal objective
    turned: tuple[HunterId, ...]
    focus: dict[HunterId, int]  # before any reward


class Rest(Struct, frozen=True):
    """One Hunter's downtime."""

    focus: Working
    learnt: int = 0


class Downtime(Struct, frozen=True):
    """Open from a Hunt's result until the next Hunt begins."""

    hunt: int
    transfusion: int
    transfusion_why: str
    rests: dict[HunterId, Rest]
    abilities: int = 0
    equipment: bool = True
    route: str | None = None


class Night(Struct, frozen=True):
    plan: Plan = Plan("", {}, {})
    standalone: bool = False
    settings: Settings = Settings()
    hunters: dict[HunterId, Hunter] = {}
    relics: tuple[Relic, ...] = ASSUMED_RELICS
    relics_asked: bool = False
    relic_cards: tuple[RelicCard, ...] = ()
    next_hunt: int | None = None
    underway: Underway | None = None
    results: dict[int, Result] = {}
    downtime: Downtime | None = None
    ending: str | None = None

    @property
    def party(self) -> list[Hunter]:
        """Who is in the Hunt on the table, or would be in the next."""
        if self.underway:
            return [self.hunters[who] for who in self.underway.party]
        return [hunter for hunter in self.hunters.values() if hunter.status == "playing"]

    @property
    def hunt(self) -> Hunt | None:
        """The Hunt on the table, or the next."""
        number = self.underway.hunt if self.underway else self.next_hunt
        return None if number is None else self.plan.hunts[number]

    def names(self, hunters: tuple[HunterId, ...] | list[HunterId]) -> list[str]:
        return [self.hunters[who].name for who in hunters]

    def with_hunter(self, who: HunterId, **changes: Any) -> Self:
        return replace(self, hunters={**self.hunters, who: replace(self.hunters[who], **changes)})

    def with_rest(self, who: HunterId, **changes: Any) -> Self:
        if self.downtime is None or who not in self.downtime.rests:
            return self
        rests = {**self.downtime.rests, who: replace(self.downtime.rests[who], **changes)}
        return replace(self, downtime=replace(self.downtime, rests=rests))


class NightEvent(PlayEvent[Night], frozen=True):
    pass
