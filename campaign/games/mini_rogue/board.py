"""What the game's pages and prints show, worked out from the state."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

from campaign.games.mini_rogue import blows, dungeon, grid, pack, rules, runs, trades
from campaign.games.mini_rogue.cards import ROLLS
from campaign.games.mini_rogue.dice import CHARACTER, DUNGEON
from campaign.games.mini_rogue.faces import Room
from campaign.games.mini_rogue.notation import AFFLICTIONS, POTIONS, Offer
from campaign.games.mini_rogue.state import OUTCOMES, Hero, Run, Series
from campaign.rules.fields import Option
from campaign.rules.working import Working


class Tile(NamedTuple):
    cell: str
    room: Room | None
    status: Literal["here", "open", "ahead", "visited", "passed"]
    way: str  # how the party would get there, or how it did


class ShownDie(NamedTuple):
    which: str
    faces: list[Option]
    damage: int
    lowered: bool


@dataclass(frozen=True)
class Board:
    state: Series

    potions = POTIONS
    potion_texts = pack.POTION_TEXTS
    afflictions = AFFLICTIONS
    outcomes = OUTCOMES
    rolls = ROLLS

    @property
    def underway(self) -> bool:
        return self.state.run.outcome == "underway" and not self.state.ended

    @property
    def floor(self) -> int:
        return dungeon.floor(self.state)

    @property
    def floors(self) -> list[range]:
        """Each floor's Areas."""
        sizes = self.state.settings.floors
        lasts = accumulate(sizes)
        return [range(last - size + 1, last + 1) for size, last in zip(sizes, lasts, strict=True)]

    @property
    def boss_waits(self) -> bool:
        return dungeon.boss_waits(self.state)

    @property
    def party(self) -> str:
        return self.state.party

    @cached_property
    def tiles(self) -> list[Tile]:
        area = self.state.area
        ways, ahead = grid.onward(area.at), grid.ahead(area.at)

        def tile(cell: str) -> Tile:
            room = area.rooms[cell]
            if cell in ways:
                return Tile(cell, room, "open", ways[cell])
            if cell in ahead:
                return Tile(cell, room, "ahead", "")
            if cell != area.at and cell not in area.visited:
                return Tile(cell, room, "passed", "")
            came = (grid.onward(one).get(cell) for one in area.visited)
            way = next(filter(None, came), "")
            return Tile(cell, room, "here" if cell == area.at else "visited", way)

        return [tile(cell) for cell in grid.CELLS]

    @property
    def dice(self) -> list[ShownDie]:
        stance, rolled = self.state.the_fight.stance, self.state.the_attack
        return [
            ShownDie(
                which,
                [CHARACTER.face(roll) for roll in die.rolls],
                rules.die_damage(die, stance, skull=rolled.skull),
                rules.faces(die, skull=rolled.skull) != die.rolls,
            )
            for which, die in rolled.dice.items()
        ]

    @property
    def dungeon_die(self) -> Option:
        return DUNGEON.face(self.state.the_attack.dungeon)

    @property
    def dealt(self) -> Working:
        return blows.dealt(self.state)

    @property
    def threat(self) -> Working:
        return blows.threat(self.state)

    @property
    def tally(self) -> str:
        return runs.tally(self.state)

    @property
    def deepest(self) -> int:
        return max(run.depth for run in self.state.runs.values())

    def count(self, outcome: str) -> int:
        return sum(run.outcome == outcome for run in self.state.runs.values())

    def fate(self, run: Run) -> str:
        killed = run.outcome == "died" and run.cause
        return f"Killed by {run.cause}" if killed else OUTCOMES[run.outcome]

    def level(self, hero: Hero) -> int:
        return rules.level(hero.xp, self.state.settings)

    def next_level(self, hero: Hero) -> int:
        """The XP to aim for."""
        settings = self.state.settings
        return settings.level_2 if self.level(hero) == 1 else settings.level_3

    def armor(self, hero: Hero) -> Working:
        return rules.armor(self.state, hero)

    def trade(self, hero: Hero, offer: Offer) -> str:
        return trades.action_id(hero.id, offer)
