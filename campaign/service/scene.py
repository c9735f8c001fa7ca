"""A campaign as it stands at one version: what every page, print and API answer is made from."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple
from uuid import UUID

from campaign.history.steps import ROOT
from campaign.rules.actions import Action
from campaign.rules.game import Game, Seat, Standing
from campaign.rules.questions import Question
from campaign.rules.rulings import Tracked
from campaign.rules.runner import Runner
from campaign.rules.sight import Sight
from campaign.store.cards import library_of
from campaign.store.ledger import Ledger
from campaign.store.projection import Write


class Change(NamedTuple):
    value: Tracked
    before: str


@dataclass(frozen=True)
class Scene:
    id: UUID
    name: str
    game: Game[Any]
    version: int
    head: int
    standing: Standing
    undo: str | None  # what Undo would take back
    redo: str | None
    previous_version: int  # before the write that led here
    sight: Sight[Any]

    @property
    def seat(self) -> str | None:
        return self.sight.viewer

    @property
    def state(self) -> Any:
        return self.sight.state

    @property
    def actions(self) -> dict[str, Action]:
        return self.sight.actions

    @property
    def question(self) -> Question | None:
        return self.sight.question

    @property
    def tracked(self) -> dict[str, Tracked]:
        return self.sight.tracked

    @property
    def stuck(self) -> bool:
        return self.sight.runner.stuck

    @property
    def likeliest(self) -> Action | None:
        return next((action for action in self.actions.values() if not action.refusal), None)

    @cached_property
    def seats(self) -> dict[str, Seat]:
        return {seat.id: seat for seat in self.game.seats(self.state)}

    @cached_property
    def board(self) -> object:
        return self.game.board(self.state)

    def changes_since(self, earlier: "Scene") -> list[Change]:
        """The values on both boards that differ."""
        return [
            Change(now, then.shown)
            for key, now in self.tracked.items()
            if (then := earlier.tracked.get(key)) and then.shown != now.shown
        ]


def runner_at(ledger: Ledger, step: int) -> Runner[Any]:
    library = library_of(ledger.transaction, ledger.game)
    return Runner(ledger.game, ledger.tree.position(step), library)


def scene_of(ledger: Ledger, write: Write) -> Scene:
    runner, head = runner_at(ledger, write.head), ledger.tree.step(write.head)
    undo = runner.position.open[0].move.label if runner.stuck else head.summary
    return Scene(
        ledger.id,
        ledger.name,
        ledger.game,
        write.version,
        write.head,
        ledger.game.standing(runner.position.state),
        undo=None if head.parent == ROOT else undo,
        redo=ledger.tree.step(write.redo_to).summary if write.redo_to else None,
        previous_version=write.previous,
        sight=Sight(runner, ledger.seat),
    )
