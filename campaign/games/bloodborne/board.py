"""What the game's pages and prints show, worked out from the state."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from campaign.games.bloodborne import blows, chart, duel, enemies, record, rites, rules
from campaign.games.bloodborne.state import MODES, Hunter, Result, Series
from campaign.rules.working import Working


class Career(NamedTuple):
    dungeons: int
    dungeons_won: int
    duels: int
    duels_won: int
    deaths: int
    kills: int


@dataclass(frozen=True)
class Board:
    state: Series

    modes = MODES
    levers = rules.LEVERS
    described = staticmethod(blows.described)
    foe_mark = staticmethod(chart.foe_mark)

    @cached_property
    def live_chart(self) -> chart.Chart:
        return chart.chart(self.state, with_spots=True)

    @cached_property
    def plain_chart(self) -> chart.Chart:
        return chart.chart(self.state, with_spots=False)

    @property
    def stage(self) -> str:
        hunt = self.state.hunt
        if hunt.clash:
            return "clash"
        return duel.stage(self.state) if hunt.phase == "setup" else hunt.phase

    @property
    def rite_warning(self) -> str:
        return rules.rite_warning(len(self.state.hunt.rites))

    @property
    def added_damage(self) -> int:
        return rites.enemy_damage(self.state, 0).value

    @property
    def bosses_slain(self) -> list[str]:
        results = self.state.record.values()
        return [result.boss for result in results if result.boss and result.outcome == "won"]

    @property
    def rites_completed(self) -> int:
        return sum(len(result.completed) for result in self.state.record.values())

    def headline(self, result: Result) -> str:
        return record.headline(self.state, result)

    def full_health(self, slot: str) -> int:
        return enemies.full_health(self.state, slot)

    def mark(self, hunter: Hunter) -> str:
        return chart.mark(self.state, hunter)

    def colour(self, hunter: Hunter) -> str:
        return chart.colour(self.state, hunter)

    def is_in_play(self, hunter: Hunter) -> bool:
        return self.state.hunt.is_on and hunter.id in self.state.hunt.party

    def whereabouts(self, hunter: Hunter) -> str:
        hunt = self.state.hunt
        if hunt.is_duel and not hunter.insight:
            return "Eliminated"
        if hunter.tile:
            return hunt.tiles[hunter.tile].name
        return "Waiting to spawn" if hunt.is_duel else "In the Dream"

    def dream(self, hunter: Hunter) -> Working:
        """The Upgrades that going there now would bring."""
        return rules.dream_upgrades(hunter.echoes, hunter.upgrades_due, slain=False)

    def career(self, hunter: Hunter) -> Career:
        played = [result for result in self.state.record.values() if hunter.id in result.hunters]
        dungeons = [result for result in played if result.mode == "dungeon"]
        duels = [result for result in played if result.mode == "duel"]
        return Career(
            len(dungeons),
            sum(result.outcome == "won" for result in dungeons),
            len(duels),
            sum((result.outcome, result.winner) == ("won", hunter.id) for result in duels),
            sum(result.hunters[hunter.id].deaths for result in played),
            sum(result.hunters[hunter.id].kills for result in played),
        )
