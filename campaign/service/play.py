"""The taps of play: actions, answers, rulings, undo and redo."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any
from uuid import UUID

from msgspec.structs import replace

from campaign.errors import RefusedError
from campaign.history.steps import ROOT, HeadMoved, StepTaken
from campaign.rules import tray
from campaign.rules.events import Event
from campaign.rules.fields import Field
from campaign.rules.reading import read
from campaign.rules.run import LiveReplies
from campaign.rules.runner import Outcome, Runner
from campaign.rules.sight import Sight
from campaign.service.desk import Desk
from campaign.service.scene import Scene, runner_at
from campaign.service.sessions import session_for
from campaign.service.taps import Tap
from campaign.store.ledger import Ledger

_NOW = Tap()


class Play:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def act(
        self, campaign: UUID, action: str, values: Mapping[str, Any] | None = None, tap: Tap = _NOW
    ) -> Scene:
        def fields(runner: Runner[Any]) -> Iterable[Field]:
            return runner.actions[action].fields if action in runner.actions else ()

        def decide(ledger: Ledger, runner: Runner[Any]) -> Outcome:
            offered = runner.actions.get(action)
            if not (offered and offered.independent and not offered.refusal):
                _require_fresh(ledger, tap, runner, fields)
            tap.seen(ledger)
            given = values or {}
            if offered:
                given = Sight(runner, ledger.seat).meant(offered, given)
            return runner.act(action, given, _replies(ledger, runner, tap))

        return self._step(campaign, tap, decide)

    def answer(
        self, campaign: UUID, values: Mapping[str, Any] | None = None, tap: Tap = _NOW
    ) -> Scene:
        """Empty values leave a roll or a draw to the app."""

        def decide(ledger: Ledger, runner: Runner[Any]) -> Outcome:
            _require_fresh(ledger, tap, runner, lambda runner: ())
            given = values or {}
            if runner.question:
                given = Sight(runner, ledger.seat).meant(runner.question, given)
            return runner.answer(_replies(ledger, runner, tap, given))

        return self._step(campaign, tap, decide)

    def roll(self, campaign: UUID, values: Mapping[str, Any], tap: Tap = _NOW) -> Scene:
        """In the dice tray: `dice` such as "2d6+1", a `reason`, and any real `faces`."""

        def decide(ledger: Ledger, runner: Runner[Any]) -> Outcome:
            typed = read(tray.FIELDS, values)
            faces = tray.parse(typed["dice"], ledger.game.dice).split(typed["faces"])
            return runner.toss(typed, _replies(ledger, runner, tap, faces))

        return self._step(campaign, tap, decide)

    def rule(self, campaign: UUID, key: str, values: Mapping[str, Any], tap: Tap = _NOW) -> Scene:
        """Sets one of the scene's tracked values. `values` holds the `value` and the `reason`."""

        def fields(runner: Runner[Any]) -> Iterable[Field]:
            return runner.tracked[key].fields if key in runner.tracked else ()

        def decide(ledger: Ledger, runner: Runner[Any]) -> Outcome:
            _require_fresh(ledger, tap, runner, fields)
            if key not in Sight(runner, ledger.seat).tracked:
                raise RefusedError("That value is not on the board now.")
            return runner.rule(key, values)

        return self._step(campaign, tap, decide)

    def undo(self, campaign: UUID, tap: Tap = _NOW) -> Scene:
        def decide(ledger: Ledger) -> list[Event]:
            _require_same_head(ledger, tap)
            tree = ledger.tree
            gone = [tree.step(ledger.latest.head)]
            if runner_at(ledger, ledger.latest.head).stuck:
                while tree.position(gone[0].parent).open:
                    gone.insert(0, tree.step(gone[0].parent))
            if gone[0].parent == ROOT:
                raise RefusedError("There is nothing to undo.")
            chance = any(step.chance for step in gone)
            return [HeadMoved("undo", gone[0].parent, gone[0].summary, chance, ledger.seat)]

        return self._desk.write(campaign, tap, decide)

    def redo(self, campaign: UUID, tap: Tap = _NOW) -> Scene:
        def decide(ledger: Ledger) -> list[Event]:
            _require_same_head(ledger, tap)
            if ledger.latest.redo_to is None:
                raise RefusedError("There is nothing to redo.")
            step = ledger.tree.step(ledger.latest.redo_to)
            return [HeadMoved("redo", step.id, step.summary, seat=ledger.seat)]

        return self._desk.write(campaign, tap, decide)

    def _step(
        self, campaign: UUID, tap: Tap, play: Callable[[Ledger, Runner[Any]], Outcome]
    ) -> Scene:
        def decide(ledger: Ledger) -> list[Event]:
            head, now = ledger.latest.head, self._desk.clock()
            runner = runner_at(ledger, head)
            outcome = play(ledger, runner)
            self._desk.remember(ledger.transaction, ledger.game.id, outcome.typed_cards)
            move = replace(outcome.move, seat=ledger.seat or outcome.move.seat)
            session, opening = session_for(ledger, now, downtime=move.downtime)
            taken = StepTaken(head, len(outcome.events), move, session, now)
            return [*opening, taken, *outcome.events]

        return self._desk.write(campaign, tap, decide)


def _replies(
    ledger: Ledger, runner: Runner[Any], tap: Tap, given: Mapping[str, Any] | None = None
) -> LiveReplies:
    position = runner.position
    app_rolls = tap.chance == "app" if tap.chance else ledger.game.app_rolls(position.state)
    return LiveReplies(ledger.secret, position.uses, app_rolls=app_rolls, given=given)


def _require_fresh(
    ledger: Ledger, tap: Tap, runner: Runner[Any], fields: Callable[[Runner[Any]], Iterable[Field]]
) -> None:
    """Independent steps may pass a form, unless they changed a value that it would overwrite."""
    if tap.is_stale(ledger):
        raise tap.stale(ledger)
    if (seen := tap.seen(ledger).head) != ledger.latest.head:
        then, now = fields(runner_at(ledger, seen)), fields(runner)
        if [field.default for field in then] != [field.default for field in now]:
            raise tap.stale(ledger)


def _require_same_head(ledger: Ledger, tap: Tap) -> None:
    """Undo and Redo do what their button said, or nothing."""
    if tap.is_stale(ledger) or tap.seen(ledger).head != ledger.latest.head:
        raise tap.stale(ledger)
