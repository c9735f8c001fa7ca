"""The game's figures, for its dashboards."""

from collections.abc import Iterator

from campaign.games.bloodborne.play.dungeon.arena import LeverPulled
from campaign.games.bloodborne.play.endings import HuntEnded
from campaign.games.bloodborne.play.enemies import SlotFilled
from campaign.games.bloodborne.play.fights import FoeSlain
from campaign.games.bloodborne.play.health import Slain, Wounded
from campaign.games.bloodborne.play.rites import RiteCompleted, RiteLaid
from campaign.games.bloodborne.setup import HuntBegan, SeriesEnded
from campaign.games.bloodborne.state import Series
from campaign.games.bloodborne.state.pieces import BOSS
from campaign.games.bloodborne.views.story import STORY
from campaign.rules.events import PlayEvent
from campaign.rules.figures import Amount, Chart, Figure, Figures

GAMES = Figure("games", "Games finished")
MET = Figure("met", "Bosses met")
BOSSES = Figure("bosses", "Bosses slain")
LAID = Figure("laid", "Rites in force")
COMPLETED = Figure("completed", "Rites completed")
KILLS = Figure("kills", "Kills")
DEATHS = Figure("deaths", "Deaths")
HURT = Figure("hurt", "Damage taken")
DUELS = Figure("duels", "Duels won")


def _counts(event: PlayEvent[Series], state: Series) -> Iterator[Amount]:
    match event:
        case HuntEnded(result):
            yield GAMES.of()
            if result.boss:
                yield MET.of(label=result.boss)
                yield BOSSES.of(int(result.outcome == "won"), label=result.boss)
            if result.outcome == "won" and result.winner:
                yield DUELS.of(1, result.winner)
        case RiteLaid() if event.id not in state.hunt.rites:  # naming a Rite lays it again
            yield LAID.of()
        case RiteCompleted():
            yield COMPLETED.of()
        case FoeSlain():
            yield KILLS.of(1, event.by)
        case Slain():
            yield DEATHS.of(1, event.hunter)
            if event.by:
                yield KILLS.of(1, event.by)
        case Wounded():
            yield HURT.of(event.damage.value, event.hunter)


def _is_milestone(event: PlayEvent[Series], state: Series) -> bool:
    match event:
        case SlotFilled():
            return event.slot == BOSS
        case FoeSlain():
            return state.hunt.foes[event.foe].slot == BOSS
        case LeverPulled():
            return event.opens
        case Slain():
            return event.insight is not None and not event.insight.value
    return isinstance(event, HuntBegan | RiteCompleted | HuntEnded | SeriesEnded)


FIGURES = Figures(
    counts=_counts,
    is_milestone=_is_milestone,
    story=STORY,
    has_begun=lambda state: state.hunt.number > 0,
    short_chapter=lambda state: f"Game {state.hunt.number}" if state.hunt.number else "",
    totals=(GAMES, BOSSES, COMPLETED, DEATHS),
    deeds=(KILLS, DEATHS, HURT, DUELS),
    charts=(
        Chart("Rites", "columns", (LAID, COMPLETED)),
        Chart("Bosses", "ranking", (MET, BOSSES), "In finished games"),
        Chart("Kills and deaths", "ranking", (KILLS, DEATHS)),
        Chart("Damage taken", "columns", (HURT,)),
    ),
)
