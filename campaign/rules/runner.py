"""Runs actions. To go on after an answer, it runs the open action again from its start."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Any, Generic

from campaign.errors import RefusedError, UnfitError
from campaign.rules import house_rules, travel, tray
from campaign.rules.action_run import Replies, Run
from campaign.rules.actions import Action, Table
from campaign.rules.cards import Library
from campaign.rules.events import PlayEvent, S
from campaign.rules.fields import Field
from campaign.rules.game import Game
from campaign.rules.paper.forms import PaperForm, RulingsForm
from campaign.rules.paper.grid import changed
from campaign.rules.position import NOBODY, Move, Position
from campaign.rules.questions import Play, Question
from campaign.rules.rulings import Tracked
from campaign.rules.validation import read

_UNFIT = "The open action no longer fits the rules. Undo takes it back."


@dataclass(frozen=True)
class Outcome:
    """One step, ready to store."""

    move: Move
    events: tuple[PlayEvent[Any], ...]


@dataclass(frozen=True)
class Runner(Generic[S]):
    """Lists what can be done at one position, and works out the events. It stores nothing."""

    game: Game[S]
    position: Position[S]
    library: Library  # with the position's own cards in it

    def __post_init__(self) -> None:
        object.__setattr__(self, "game", self.game.at(self.position.state))

    @cached_property
    def actions(self) -> dict[str, Action]:
        offered = self.game.actions(self.position.state, self.library)
        return {action.id: self._unless_waiting(action) for action in offered}

    def action(self, action_id: str) -> Action | None:
        """Return an action that is on offer, or one that edits the game. Those are not listed."""
        if "actions" in vars(self):
            return self.actions.get(action_id) or self._edit(action_id)
        if action_id not in self._found:  # a replay needs this one, and not those after it
            offered = self.game.actions(self.position.state, self.library)
            found = next((one for one in offered if one.id == action_id), None)
            self._found[action_id] = self._unless_waiting(found) if found else self._edit(action_id)
        return self._found[action_id]

    def _edit(self, action_id: str) -> Action | None:
        edit = self.game.edit(self.position.state, action_id)
        return edit and self._unless_waiting(edit)

    @cached_property
    def _found(self) -> dict[str, Action | None]:
        return {}

    @cached_property
    def tracked(self) -> dict[str, Tracked]:
        return {one.key: one for one in self.game.tracked(self.position.state, self.library)}

    @cached_property
    def tray(self) -> Action:
        return tray.action(self.game.dice, list(self.game.seats(self.position.state)))

    @cached_property
    def question(self) -> Question | None:
        try:
            return self._rerun().question if self.position.open else None
        except UnfitError:
            return None

    @property
    def stuck(self) -> bool:
        """Whether an action is open but can't go on, because the rules have changed."""
        return bool(self.position.open) and self.question is None

    def set_up(self, given: Mapping[str, Any], replies: Replies) -> Outcome:
        return self._begin(Move("setup", self.game.setup.label), self.game.setup, given, replies)

    def act(self, action_id: str, given: Mapping[str, Any], replies: Replies) -> Outcome:
        action = self.action(action_id)
        if action is None:
            raise RefusedError("That action is not on offer now.")
        if action.refusal:
            raise RefusedError(action.refusal)
        return self._begin(Move("action", action.label, action.id), action, given, replies)

    def answer(self, replies: Replies) -> Outcome:
        if not self.position.open:
            raise RefusedError("No question is waiting for an answer.")
        run = self._rerun()
        assert run.question
        first = self.position.open[0].move
        move = Move("answer", run.question.label, seat=run.question.seat, downtime=first.downtime)
        run.table.resume(self.position.state, self.position.last_id, replies.ids)
        run.answer(replies)
        return Outcome(run.recorded(move), tuple(run.events))

    def toss(self, given: Mapping[str, Any], replies: Replies) -> Outcome:
        """Roll dice in the tray. `replies` must give the faces at once."""
        action = replace(self.tray, seat=read(self.tray.fields, given)["who"])
        return self._begin(Move("roll", action.label), action, given, replies)

    def rule(self, key: str, given: Mapping[str, Any]) -> Outcome:
        tracked = self.tracked.get(key)
        if tracked is None:
            raise RefusedError("That value is not on the board now.")
        values = read(tracked.fields, given)
        secret_to = (tracked.secret_to,) if tracked.secret_to else ()
        label = "Ruling on a secret" if secret_to else f"Ruling on {tracked.label}"
        move = Move("ruling", label, key, values, downtime=True, secret_to=secret_to)
        ruled = tracked.ruling(**values)
        if tracked.follows is None:
            return Outcome(move, (ruled,))
        table = Table(ruled.apply(self.position.state), self.library, self.position.last_id)
        run = Run(table, tracked.follows(table), secret=bool(secret_to))
        assert run.question is None, "a ruling can't wait for an answer"
        return Outcome(run.recorded(move), (ruled, *run.events))

    def rule_several(self, given: Mapping[str, Any], seat: str | None = None) -> Outcome:
        """Set any values in one step. Those that are secrets must be `seat`'s."""
        form = self.rulings_form(seat)
        values = changed(form.fields, given)
        owners = tuple({cell.value.secret_to or "" for cell in form.cells_in(values)} - {""})
        move = Move("rulings", "Ruling", "".join(owners), values, downtime=True, secret_to=owners)
        return self._at_once(move, lambda table: form.play(table, values))

    def copy_from_paper(self, given: Mapping[str, Any], *, is_session: bool = False) -> Outcome:
        """Enter play that was kept on paper: one session's, or else all that went before."""
        self._require_no_question()
        values = changed(self.paper_form.fields, given)
        if not (values or is_session):
            raise RefusedError("Nothing on the form was changed.")
        target = "session" if is_session else ""
        move = Move("paper", "Copy from paper", target, values, downtime=not is_session)
        return self._at_once(move, lambda table: self.paper_form.play(table, values))

    def bring(self, values: Mapping[str, Any], ids: Iterable[int] = ()) -> Outcome:
        """Seat characters from another campaign."""
        self._require_no_question()
        if self.game.standing(self.position.state).status != "playing":
            raise RefusedError("This campaign is over, so nobody can join it.")
        move = Move("arrival", "Bring a character", values=dict(values), downtime=True)
        seats = [seat.id for seat in self.game.seats(self.position.state)]
        return self._at_once(
            move, lambda table: travel.bring(table, self.game.travel, seats, move.values), ids
        )

    @cached_property
    def paper_form(self) -> PaperForm:
        return PaperForm(self.game, self.position.state, self.tracked)

    def rulings_form(self, seat: str | None) -> RulingsForm:
        return RulingsForm(self.game, self.position.state, self.tracked, seat)

    def settle(self, given: Mapping[str, Any]) -> Outcome:
        """Record a ruling in words, which may stay as a house rule."""
        values = read(house_rules.FIELDS, given)
        if values["standing"] and values["text"] in self.position.house_rules:
            raise RefusedError("That is a house rule already.")
        move = Move("settle", "Ruling", values=values, independent=True, downtime=True)
        return Outcome(move, (house_rules.Settled(**values),))

    def repeal(self, rule: str) -> Outcome:
        if rule not in self.position.house_rules:
            raise RefusedError("That is not one of your house rules now.")
        move = Move("repeal", "End a house rule", rule, independent=True, downtime=True)
        return Outcome(move, (house_rules.Repealed(rule),))

    def fields_of(self, kind: str, target: str) -> tuple[Field, ...]:
        """Return the inputs of that move, or none if it is not on offer here."""
        match kind:
            case "setup":
                return self.game.setup.fields
            case "action" if action := self.action(target):
                return action.fields
            case "answer" if self.question:
                return self.question.fields
            case "ruling" if target in self.tracked:
                return self.tracked[target].fields
            case "rulings":
                return self.rulings_form(target or None).fields
            case "paper":
                return self.paper_form.fields
            case "roll":
                return self.tray.fields
            case "settle":
                return house_rules.FIELDS
        return ()

    def make(self, kind: str, target: str, given: Mapping[str, Any], replies: Replies) -> Outcome:
        """Make a move of any kind, named as a stored move names it."""
        makers: dict[str, Callable[[], Outcome]] = {
            "setup": lambda: self.set_up(given, replies),
            "action": lambda: self.act(target, given, replies),
            "answer": lambda: self.answer(replies),
            "ruling": lambda: self.rule(target, given),
            "rulings": lambda: self.rule_several(given, target or None),
            "paper": lambda: self.copy_from_paper(given, is_session=bool(target)),
            "arrival": lambda: self.bring(given, replies.ids),
            "roll": lambda: self.toss(given, replies),
            "settle": lambda: self.settle(given),
            "repeal": lambda: self.repeal(target),
        }
        return makers[kind]()

    def _unless_waiting(self, action: Action) -> Action:
        """Return the action, barred if it may not pass an open question."""
        if action.independent or not self.position.open:
            return action
        return action.but(refusal=f"First finish “{self.position.open[0].move.label}”.")

    def _require_no_question(self) -> None:
        if self.position.open:
            raise RefusedError(f"First finish “{self.position.open[0].move.label}”, or undo it.")

    def _at_once(
        self, move: Move, play: Callable[[Table[S]], Play[None]], ids: Iterable[int] = ()
    ) -> Outcome:
        """Run a move that asks no question."""
        table = Table(self.position.state, self.library, self.position.last_id, ids)
        run = Run(table, play(table), secret=bool(move.secret_to))
        assert run.question is None, "only an action can wait for an answer"
        return Outcome(run.recorded(move), tuple(run.events))

    def _begin(
        self, move: Move, action: Action, given: Mapping[str, Any], replies: Replies
    ) -> Outcome:
        values = read(action.fields, given)
        table = Table(self.position.state, self.library, self.position.last_id, replies.ids)
        run = Run(table, action.play(table, **values), secret=action.secret)
        run.answer(replies)
        if action.independent and run.question:
            raise UnfitError(f"“{action.label}” can't wait for an answer.")
        move = Move(
            move.kind,
            move.label,
            move.target,
            values,
            seat=action.seat or values.get(action.actor),
            independent=action.independent,
            downtime=action.downtime,
            ends_turn=action.ends_turn,
            spoils=action.spoils,
            secret_to=(action.seat or NOBODY,) if action.secret else (),
        )
        return Outcome(run.recorded(move), tuple(run.events))

    def _rerun(self) -> Run[S]:
        """Run the open action again up to its question, and drop the events already stored."""
        first, *later = self.position.open
        library = first.move.library(self.library)
        for leg in later:  # an early leg may have asked only because a card was still unknown
            library = library.without(leg.move.unknown)
        offered = chain([self.game.setup], self.game.actions(first.state, library))
        action = next((one for one in offered if one.id == (first.move.target or "setup")), None)
        if action is None or {field.name for field in action.fields} != set(first.move.values):
            raise UnfitError(_UNFIT)
        table = Table(first.state, library, 0, first.move.ids)
        try:
            run = Run(table, action.play(table, **first.move.values), secret=action.secret)
            run.repeat(first.move.answers)
            for leg in later:
                table.resume(leg.state, 0, leg.move.ids)
                table.library = leg.move.library(table.library)
                run.repeat(leg.move.answers)
        except RefusedError as error:
            raise UnfitError(_UNFIT) from error
        if run.question is None:
            raise UnfitError(_UNFIT)
        run.forget()
        return run
