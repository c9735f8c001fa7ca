"""The taps of play: actions, answers, rulings, undo and redo."""

from collections.abc import Callable, Mapping
from typing import Any, Literal
from uuid import UUID

from msgspec.structs import replace

from campaign.errors import RefusedError
from campaign.history.steps import ROOT, HeadMoved, StepTaken
from campaign.rules import tray
from campaign.rules.events import Event
from campaign.rules.run import LiveReplies
from campaign.rules.runner import Outcome, Runner
from campaign.rules.sight import Sight
from campaign.service.desk import Desk
from campaign.service.scene import Scene, runner_at
from campaign.service.sessions import session_for
from campaign.service.taps import NOW, Tap
from campaign.store.ledger import Ledger
from campaign.store.tree import Step


class Play:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def act(
        self, campaign: UUID, action: str, values: Mapping[str, Any] | None = None, tap: Tap = NOW
    ) -> Scene:
        def decide(ledger: Ledger, runner: Runner[Any]) -> Outcome:
            offered = runner.actions.get(action)
            if not (offered and offered.independent and not offered.refusal):
                _require_fresh(ledger, tap, runner, "action", action)
            tap.seen(ledger)
            given = values or {}
            if offered:
                given = Sight(runner, ledger.seat, ledger.plays).meant(offered, given)
            return runner.act(action, given, _replies(ledger, runner, tap))

        return self._step(campaign, tap, decide)

    def answer(
        self, campaign: UUID, values: Mapping[str, Any] | None = None, tap: Tap = NOW
    ) -> Scene:
        """Empty values leave a roll or a draw to the app."""

        def decide(ledger: Ledger, runner: Runner[Any]) -> Outcome:
            _require_fresh(ledger, tap, runner, "answer")
            given = values or {}
            if runner.question:
                given = Sight(runner, ledger.seat, ledger.plays).meant(runner.question, given)
            return runner.answer(_replies(ledger, runner, tap, given))

        return self._step(campaign, tap, decide)

    def roll(self, campaign: UUID, values: Mapping[str, Any], tap: Tap = NOW) -> Scene:
        """In the dice tray: `dice` such as "2d6+1", a `reason`, and any real `faces`."""

        def decide(ledger: Ledger, runner: Runner[Any]) -> Outcome:
            typed, faces = tray.read_throw(values, ledger.game.dice)
            return runner.toss(typed, _replies(ledger, runner, tap, faces))

        return self._step(campaign, tap, decide)

    def rule(self, campaign: UUID, key: str, values: Mapping[str, Any], tap: Tap = NOW) -> Scene:
        """Sets one of the scene's tracked values. `values` holds the `value` and the `reason`."""

        def decide(ledger: Ledger, runner: Runner[Any]) -> Outcome:
            _require_fresh(ledger, tap, runner, "ruling", key)
            if key not in Sight(runner, ledger.seat, ledger.plays).tracked:
                raise RefusedError("That value is not on the board now.")
            seats = (seat.id for seat in ledger.game.seats(runner.position.state))
            self._desk.rights.check_ruling(runner.tracked[key], seats)
            return runner.rule(key, values)

        return self._step(campaign, tap, decide)

    def settle(self, campaign: UUID, values: Mapping[str, Any], tap: Tap = NOW) -> Scene:
        """A ruling in words: its `text`, a `reason`, and whether it is `standing`."""
        return self._step(campaign, tap, lambda ledger, runner: runner.settle(values))

    def repeal(self, campaign: UUID, house_rule: str, tap: Tap = NOW) -> Scene:
        return self._step(campaign, tap, lambda ledger, runner: runner.repeal(house_rule))

    def undo(self, campaign: UUID, tap: Tap = NOW) -> Scene:
        def decide(ledger: Ledger) -> list[Event]:
            tap.require_same_head(ledger)
            tree = ledger.tree
            gone = [tree.step(ledger.latest.head)]
            if runner_at(ledger, ledger.latest.head).stuck:
                while tree.position(gone[0].parent).open:
                    gone.insert(0, tree.step(gone[0].parent))
            back = gone[0].returns_to or gone[0].parent
            if back == ROOT:
                raise RefusedError("There is nothing to undo.")
            return [self._moved(ledger, "undo", back, gone)]

        return self._desk.write(campaign, tap, decide)

    def redo(self, campaign: UUID, tap: Tap = NOW) -> Scene:
        def decide(ledger: Ledger) -> list[Event]:
            tap.require_same_head(ledger)
            if ledger.latest.redo_to is None:
                raise RefusedError("There is nothing to redo.")
            step = ledger.tree.step(ledger.latest.redo_to)
            return [self._moved(ledger, "redo", step.id, [step])]

        return self._desk.write(campaign, tap, decide)

    def _moved(
        self, ledger: Ledger, how: Literal["undo", "redo"], to: int, crossed: list[Step]
    ) -> HeadMoved:
        rights = self._desk.rights
        if rights.seats is not None:
            for taken, _ in ledger.tree.contents(crossed):
                rights.check_own(taken.move)
        seat, by = rights.signature(ledger.seat, None), ""
        if rights.keyed:
            seats = ledger.game.seats(ledger.tree.position(ledger.latest.head).state)
            by = next((one.player or one.character for one in seats if one.id == seat), "the host")
        chance = how == "undo" and any(step.chance for step in crossed)
        return HeadMoved(how, to, crossed[0].summary, chance, seat, by)

    def _step(
        self, campaign: UUID, tap: Tap, play: Callable[[Ledger, Runner[Any]], Outcome]
    ) -> Scene:
        def decide(ledger: Ledger) -> list[Event]:
            head, now = ledger.latest.head, self._desk.clock()
            runner = runner_at(ledger, head)
            outcome = play(ledger, runner)
            self._desk.remember(ledger.transaction, ledger.game.id, outcome.typed_cards)
            seat = self._desk.rights.signature(ledger.seat, outcome.move.seat)
            move = replace(outcome.move, seat=seat, chance=tap.chance)
            session, opening = session_for(ledger, now, downtime=move.downtime)
            taken = StepTaken(head, len(outcome.events), move, session, now)
            return [*opening, taken, *outcome.events]

        return self._desk.write(campaign, tap, decide)


def _replies(
    ledger: Ledger, runner: Runner[Any], tap: Tap, given: Mapping[str, Any] | None = None
) -> LiveReplies:
    position = runner.position
    # "We roll this one" holds until the action is over.
    chance = tap.chance or (position.open[0].move.chance if position.open else None)
    app_rolls = chance == "app" if chance else ledger.game.app_rolls(position.state)
    return LiveReplies(ledger.secret, position.uses, app_rolls=app_rolls, given=given)


def _require_fresh(
    ledger: Ledger, tap: Tap, runner: Runner[Any], kind: str, target: str = ""
) -> None:
    """Independent steps may pass a form, unless they changed a value that it would overwrite."""
    if tap.is_stale(ledger):
        raise tap.stale(ledger)
    if (seen := tap.seen(ledger).head) != ledger.latest.head:
        then, now = (one.fields_of(kind, target) for one in (runner_at(ledger, seen), runner))
        if [field.default for field in then] != [field.default for field in now]:
            raise tap.stale(ledger)
