"""A correction is a rebase: go back to a step, mend it, and run the later ones again.

This stores nothing. It gives the new steps, and a snag for each thing that the table must decide.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Generic, Literal

from msgspec.structs import replace

from campaign.errors import RefusedError
from campaign.history.drafts import Addition, Draft, Typed
from campaign.history.keeping import carried_over
from campaign.history.recorded import RecordedReplies
from campaign.history.steps import StepTaken
from campaign.rules.cards import Library
from campaign.rules.events import PlayEvent, S
from campaign.rules.fields import SENTENCE_LIMIT, Field, Values
from campaign.rules.game import Game
from campaign.rules.position import Move, Position
from campaign.rules.questions import Answer
from campaign.rules.rulings import Ruled
from campaign.rules.runner import Outcome, Runner
from campaign.rules.sight import Change, Sight
from campaign.rules.words import shortened

_ANSWER_EDIT = re.compile(r"q\d+_")


@dataclass(frozen=True)
class Past(Generic[S]):
    """A step as it was played."""

    id: int
    taken: StepTaken
    events: Sequence[PlayEvent[Any]]
    summary: str
    before: Position[S]
    after: Position[S]


@dataclass(frozen=True)
class Replayed(Generic[S]):
    outcome: Outcome
    beside: Past[S]  # whose date and session it keeps
    how: Literal["again", "changed", "added", "kept"]
    before: Position[S]


@dataclass(frozen=True)
class Snag(Generic[S]):
    """Something for the table to decide.

    edit     how `step` changes
    add      which action was forgotten after the step `after`
    answer   the question that is open there, which must be settled before `step` can follow
    misfit   what becomes of `step`, which the rules now refuse
    """

    kind: Literal["edit", "add", "answer", "misfit"]
    step: Past[S]
    sight: Sight[S]
    after: tuple[int, int]  # a step's id, and how many additions stand after it so far
    refusal: RefusedError | None = None
    attempt: Addition | None = None  # what the table typed, if that is what was refused
    sections: list[tuple[str, tuple[Field, ...]]] = field(default_factory=list)  # to edit `step`
    effects: list[Change] = field(default_factory=list)  # what rulings could keep of it


class Rebase(Generic[S]):
    def __init__(
        self,
        game: Game[S],
        library: Library,
        line: Sequence[Past[S]],
        draft: Draft,
        seat: str | None,
        plays: frozenset[str] | None = None,
    ) -> None:
        """`line` runs from the first step that the draft names to the head."""
        self._game, self._library, self._draft, self._seat = game, library, draft, seat
        self._plays = plays
        self._line, self._indexes = line, {past.id: index for index, past in enumerate(line)}
        self._fresh_ids = count(line[-1].after.last_id + 1)
        self._spare: list[Answer] = []  # recorded for the open action, and not asked for yet
        self._gone: set[int] = set()
        self._after = (line[0].taken.parent, 0)
        self.parent = line[0].taken.parent
        self.position = line[0].before
        self.steps: list[Replayed[S]] = []
        self.removed: list[Past[S]] = []
        self.snags: list[Snag[S]] = []

    def run(self, progress: Callable[[int, int], object] = lambda done, total: None) -> None:
        draft = self._draft
        for index, past in enumerate(self._line):
            progress(index, len(self._line))
            if not index and past.id not in (*draft.changes, *draft.removals, draft.editing):
                self.parent, self.position = past.id, past.after  # it only has additions
            elif past.id not in self._gone and not past.taken.returns_to:
                self._replay(index)
            self._add_after(past)
            if any(snag.kind in ("edit", "add") or snag.attempt for snag in self.snags[-1:]):
                return  # until this is settled, what follows would be guesswork

    def _replay(self, index: int) -> None:
        past, draft = self._line[index], self._draft
        move, change = past.taken.move, draft.changes.get(past.id)
        if (change or draft.editing == past.id) and not move.is_open_to(self._seat):
            raise RefusedError("That step holds another seat's secret. Only they can change it.")
        if way := draft.removals.get(past.id):
            return self._remove(index, way)
        if draft.editing == past.id:
            return self._snag("edit", index)
        try:
            outcome, replies = self._again(past, change)
        except RefusedError as refusal:
            if change or not draft.rest:
                waits = self.position.open and not move.independent and not change
                self._snag("answer" if waits else "misfit", index, refusal)
            return self._remove(index, draft.rest or "strike")
        if move.kind in ("action", "answer") and not move.independent:
            self._spare = replies.unused
        if outcome:
            self._take(outcome, past, "changed" if change else "again", move.seat)
        return None

    def _again(self, past: Past[S], change: Typed | None) -> tuple[Outcome | None, RecordedReplies]:
        move = past.taken.move
        runner = Runner(self._game, self.position, self._library_of(past))
        edits = change.given if change else {}
        values = self._values(past, runner)
        values |= {name: value for name, value in edits.items() if not _ANSWER_EDIT.match(name)}
        answers = [*move.answers, *self._spare] if move.kind == "answer" else move.answers
        replies = RecordedReplies(answers, move.ids, self._fresh_ids, edits=edits)
        if move.kind == "ruling" and not change:
            return self._rule_again(past, runner), replies
        outcome = runner.make(move.kind, move.target, values, replies)
        if move.kind == "answer" and not outcome.move.answers:
            raise RefusedError("Another question is open at that point now.")
        return outcome, replies

    def _values(self, past: Past[S], runner: Runner[S]) -> Values:
        """What the app had filled in, it fills in again: a result follows the corrected play."""
        move = past.taken.move
        values = dict(move.values)
        if move.kind == "action" and values and past.before.state != self.position.state:
            then = Runner(self._game, past.before, runner.library).fields_of("action", move.target)
            now = {one.name: one for one in runner.fields_of("action", move.target)}
            for one in then:
                untouched = one.default is not None and values.get(one.name) == one.default
                if untouched and (one.name not in now or now[one.name].default is not None):
                    del values[one.name]
        return values

    def _rule_again(self, past: Past[S], runner: Runner[S]) -> Outcome | None:
        move, [old] = past.taken.move, past.events
        assert isinstance(old, Ruled)
        tracked = runner.tracked.get(move.target)
        if tracked and tracked.field.default == move.values["value"]:
            self.removed.append(past)  # the correction has made it so already
            return None
        outcome = runner.rule(move.target, move.values)
        [new] = outcome.events
        assert isinstance(new, Ruled)
        if tracked and tracked.field.type == "choices":
            new = replace(new, value=old.value)  # with the card values of that day
        return Outcome(replace(outcome.move, cards=move.cards), (new,))

    def _add_after(self, past: Past[S]) -> None:
        self._after = (past.id, 0)
        for addition in self._draft.additions.get(past.id, ()):
            sight = Sight(self._runner(), self._seat, self._plays)
            try:
                self._take(self._added(addition, sight), past, "added", self._seat)
            except RefusedError as refusal:
                kind: Literal["add", "answer"] = "add" if addition.action else "answer"
                self.snags.append(Snag(kind, past, sight, self._after, refusal, addition))
                return
            self._after = (past.id, self._after[1] + 1)
        if self._draft.adding == past.id:
            self.snags.append(
                Snag("add", past, Sight(self._runner(), self._seat, self._plays), self._after)
            )

    def _added(self, addition: Addition, sight: Sight[S]) -> Outcome:
        runner, given = sight.runner, addition.typed.given
        asked = runner.actions.get(addition.action) if addition.action else runner.question
        if asked and (sight.is_hidden(asked) or not sight.may_act(asked)):
            raise RefusedError("That is for another seat.")
        if addition.action:
            return runner.act(addition.action, given, RecordedReplies((), (), self._fresh_ids))
        replies = RecordedReplies(self._spare, (), self._fresh_ids, typed=given)
        outcome = runner.answer(replies)
        self._spare = replies.unused
        return outcome

    def _remove(self, index: int, way: str) -> None:
        past = self._line[index]
        if past.taken.move.kind == "setup":
            if not self.snags:
                raise RefusedError("The setup can be changed, but not struck.")
            return
        whole = self._whole_action(index)
        self._gone |= {one.id for one in whole}
        self.removed.append(past)
        if way != "ruling":
            return
        reason = shortened(f"Kept from “{past.summary}”", SENTENCE_LIMIT)
        for change, move in self._effects(whole):
            runner = self._runner(move)
            if tracked := runner.tracked.get(change.value.key):
                with suppress(RefusedError):  # it is so already, or can no longer be
                    values = {"value": carried_over(change, tracked.field), "reason": reason}
                    outcome = runner.rule(tracked.key, values)
                    kept = Outcome(replace(outcome.move, cards=move.cards), outcome.events)
                    self._take(kept, past, "kept", self._seat)

    def _whole_action(self, index: int) -> list[Past[S]]:
        """The step, and if it began an action, the later steps that answered its questions."""
        whole = [self._line[index]]
        if whole[0].taken.move.kind == "action":
            for later in self._line[index + 1 :]:
                if not whole[-1].taken.move.waits:
                    break
                if later.taken.move.kind == "answer":
                    whole.append(later)
        return whole

    def _effects(self, whole: list[Past[S]]) -> list[tuple[Change, Move]]:
        effects = []
        for past in whole:
            library = self._runner(past.taken.move).library
            before, after = (Runner(self._game, one, library) for one in (past.before, past.after))
            effects += [
                (Change(now, then), past.taken.move)
                for key, now in after.tracked.items()
                if (then := before.tracked.get(key)) and then.field.default != now.field.default
            ]
        return effects

    def _snag(
        self, kind: Literal["edit", "answer", "misfit"], index: int, why: RefusedError | None = None
    ) -> None:
        past, first = self._line[index], not self.snags
        change, sight = (
            self._draft.changes.get(past.id),
            Sight(self._runner(), self._seat, self._plays),
        )
        if not past.taken.move.is_open_to(self._seat):
            why = RefusedError("It holds another seat's secret.")
        snag = Snag(kind, past, sight, self._after, why, Addition(None, change) if change else None)
        if first and past.taken.move.is_open_to(self._seat):  # only the first is on the page
            snag.sections.extend(self._sections(past))
            effects = (change for change, _ in self._effects(self._whole_action(index)))
            snag.effects.extend(one for one in effects if one.value.key in sight.tracked)
        self.snags.append(snag)

    def _sections(self, past: Past[S]) -> list[tuple[str, tuple[Field, ...]]]:
        """The form that changes a step: its own fields, then each answer's, as they were filled."""
        move, runner = past.taken.move, self._runner(past.taken.move)
        values = self._values(past, runner)
        own = () if move.kind == "answer" else runner.fields_of(move.kind, move.target)
        own = tuple(replace(one, default=values.get(one.name, one.default)) for one in own)
        replies = RecordedReplies(move.answers, move.ids, count(self.position.last_id + 1))
        with suppress(RefusedError):
            runner.make(move.kind, move.target, values, replies)
        answers = [(question.label, fields) for question, fields in replies.asked]
        return [section for section in [(move.label, own), *answers] if section[1]]

    def _library_of(self, past: Past[S]) -> Library:
        """As the step found it: without a card that its own answers went on to type in."""
        library = past.taken.move.library(self._library)
        if past.taken.move.waits:
            for later in self._whole_action(self._indexes[past.id])[1:]:
                library = library.without(later.taken.move.unknown)
        return library

    def _runner(self, move: Move | None = None) -> Runner[S]:
        library = self._library
        if move and (move.cards or move.kinds):
            library = library.with_cards(move.cards, move.kinds)
        return Runner(self._game, self.position, library)

    def _take(
        self,
        outcome: Outcome,
        beside: Past[S],
        how: Literal["again", "changed", "added", "kept"],
        seat: str | None,
    ) -> None:
        move = replace(outcome.move, seat=seat or outcome.move.seat)
        outcome = Outcome(move, outcome.events, outcome.typed_cards)
        self.steps.append(Replayed(outcome, beside, how, self.position))
        self.position = self.position.after(move, outcome.events)
