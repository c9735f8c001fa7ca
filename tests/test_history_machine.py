"""Mixes play with every way of moving through history, and checks what must always hold."""

import random
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import pytest
from eventsourcing.persistence import EventStore
from eventsourcing_sqlalchemy.datastore import SQLAlchemyDatastore
from eventsourcing_sqlalchemy.recorders import SQLAlchemyAggregateRecorder
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from sqlalchemy.orm import sessionmaker

from campaign.errors import RefusedError
from campaign.games import GAMES
from campaign.history.correction.drafts import Draft
from campaign.history.steps import ROOT, HeadMoved, StepTaken
from campaign.rules.action_run import LiveReplies
from campaign.rules.events import PlayEvent
from campaign.rules.position import Position
from campaign.rules.runner import Runner
from campaign.service import Questledger
from tests.support.random_play import some_values, take_a_step
from tests.support.tables import StoredTable
from tests.test_conformance import plays_of

seeds = st.integers(0, 2**16).map(random.Random)


class History(RuleBasedStateMachine):
    def __init__(self, game, tally):
        super().__init__()
        self.game, self.tally, self.folder = game, tally, Path(tempfile.mkdtemp())
        self.app, self.rows = Questledger(self.folder, new_secret=lambda: "fixed"), []

    def teardown(self):
        self.app.close()
        shutil.rmtree(self.folder)

    @initialize(rng=seeds)
    def start(self, rng):
        setup = rng.choice(list(plays_of(self.game).SETUPS.values()))
        self.table = StoredTable(self.app, self.game, **setup)
        self.play(rng)

    @rule(rng=seeds)
    def play(self, rng):
        for _ in range(rng.randint(1, 8)):
            if self.table.standing.status == "playing":
                take_a_step(self.table, rng, plays_of(self.game).weight)

    @precondition(lambda self: self.table.scene.undo)
    @rule()
    def undo_and_perhaps_stay(self):
        before = self.table.state
        self.table.undo()
        self.table.redo()
        assert self.table.state == before
        self.table.undo()

    @precondition(lambda self: self.table.scene.redo)
    @rule()
    def redo(self):
        self.table.redo()

    @rule(rng=seeds)
    def rewind(self, rng):
        steps, _ = self.read_tree()
        step = rng.choice(sorted(steps))
        with suppress(RefusedError):  # it is there already
            self.table.scene = self.app.history.rewind(self.table.id, step)
        assert self.table.state == self.fold(self.path_to(step)).state

    @rule(rng=seeds)
    def correct(self, rng):
        path = [one for one in self.path_to(self.table.scene.head) if not one[1].returns_to]
        index = rng.randrange(len(path))
        step, moves = path[index][0], [taken.move for _, taken, _ in path]
        runner = Runner(self.game, self.fold(path[: index + 1]), self.table.runner.library)
        addable = [one for one in runner.actions.values() if not one.refusal and not one.secret]
        if addable and rng.random() < 0.5:
            action = rng.choice(addable)
            draft = Draft().adding_after(step, 0, action.id, some_values(action.fields, rng))
        else:
            draft = Draft().removing(step, "strike")
        try:
            while conflicts := self.app.corrections.preview(self.table.id, draft).conflicts:
                if conflicts[0].attempt:
                    return
                draft = draft.removing(conflicts[0].step.id, rng.choice(["strike", "ruling"]))
            self.table.scene = self.app.corrections.apply(self.table.id, draft)
        except RefusedError:  # the setup, or no change
            return
        self.tally.append(len(moves) - index)
        assert self.table.state == self.played_that_way()
        recorded = [_gist(answer) for move in moves for answer in move.answers]
        for _, taken, _ in self.path_to(self.table.scene.head):
            assert all(_gist(answer) in recorded for answer in taken.move.answers), (
                "a new roll or draw"
            )

    @rule()
    def restart(self):
        self.app.close()
        self.app = self.table.app = Questledger(self.folder)
        self.table.refresh()

    @rule()
    def carry_on_from_an_archive(self):
        content = self.app.archives.export(self.table.id)
        facts, before = self.app.log.facts(self.table.id, limit=10**6), self.table.scene
        self.table.scene = self.app.archives.restore(content)
        self.table.id = self.table.scene.id
        assert (self.table.scene.undo, self.table.scene.redo) == (before.undo, before.redo)
        assert self.app.log.facts(self.table.id, limit=10**6) == facts

    @invariant()
    def the_state_is_a_replay_from_nothing(self):
        _, head = self.read_tree()
        assert self.table.runner.position == self.fold(self.path_to(head))
        live = {
            fact.step for fact in self.app.log.facts(self.table.id, limit=10**6) if not fact.undone
        }
        assert live - {None} == {step for step, _, _ in self.path_to(head)}

    @invariant()
    def no_stored_event_ever_changes(self):
        with closing(sqlite3.connect(self.app.location)) as database:
            rows = database.execute("SELECT * FROM questledger_events ORDER BY id").fetchall()
        assert rows[: len(self.rows)] == self.rows
        self.rows = rows

    def read_tree(self):
        """From the library's own reading of the stream: no read model, snapshot or cache."""
        steps, head = {}, ROOT
        database = self.app._database
        datastore = SQLAlchemyDatastore(session_maker=sessionmaker(database.engine))
        recorder = SQLAlchemyAggregateRecorder(datastore, events_table_name="questledger_events")
        for record in EventStore(database.codec, recorder).get(self.table.id):
            if isinstance(event := record.event, StepTaken):
                head = record.originator_version + event.size
                steps[head] = (head, event, [])
            elif isinstance(event, PlayEvent):
                steps[head][2].append(event)
            elif isinstance(event, HeadMoved):
                head = event.to
        return steps, head

    def path_to(self, step):
        steps, path = self.read_tree()[0], []
        while step != ROOT:
            path.insert(0, steps[step])
            step = steps[step][1].parent
        return path

    def fold(self, path):
        position = Position(self.game.initial)
        for _, taken, events in path:
            position = position.after(taken.move, events)
        return position

    def played_that_way(self):
        """Sends the corrected line's taps to a fresh table, with every answer typed in."""
        position, library = Position(self.game.initial), self.table.runner.library
        for _, taken, _ in self.path_to(self.table.scene.head):
            move = taken.move
            if taken.returns_to:
                continue
            runner = Runner(self.game, position, move.library(library))
            outcome = runner.make(move.kind, move.target, move.values, Typing(move))
            position = position.after(outcome.move, outcome.events)
        return position.state


def _gist(answer):
    filled = {name: value for name, value in answer.values.items() if value not in (None, "")}
    return answer.question, answer.by_app, answer.uses, filled


class Typing:
    def __init__(self, move):
        self.ids, self._answers = move.ids, iter(move.answers)

    def to(self, question):
        answer = next(self._answers, None)
        return answer and LiveReplies("", {}, app_rolls=False, given=answer.values).to(question)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
@pytest.mark.repeats
def test_history_holds_under_any_mix(game, sized):
    corrections = []
    run_state_machine_as_test(
        lambda: History(game, corrections),
        settings=settings(
            max_examples=sized(10, quick=2),
            stateful_step_count=sized(20, quick=6),
            deadline=None,
            derandomize=True,
            phases=[Phase.generate],  # shrinking a stored campaign takes minutes
            suppress_health_check=list(HealthCheck),
        ),
    )
    if sized(True, quick=False):
        assert max(corrections) > 3, "no correction went back far enough to prove anything"
