"""A campaign of darts whose events are written straight to its ledger, with no service."""

from uuid import UUID

from msgspec.structs import replace

from campaign.history.campaigns import CampaignStarted
from campaign.history.sessions import SessionOpened
from campaign.history.steps import HeadMoved, StepTaken, marker
from campaign.rules.position import Move
from campaign.store.events.streams import events
from campaign.store.ledger import Ledger
from tests.history.darts import DARTS, Scored, Seated

FIRST_SESSION, SETUP = 2, 4  # their ids


class Written:
    """It begins with four events in two writes: its start and a session, and then the setup."""

    def __init__(self, transaction, clock, name="Fridays", number=50):
        self.transaction, self.clock, self.id = transaction, clock, UUID(int=number)
        opening = [CampaignStarted(DARTS.id, name, "secret"), SessionOpened(clock().date())]
        Ledger(transaction, self.id, DARTS).append(opening, clock(), f"start {number}")
        self.session = FIRST_SESSION
        self.step(Seated(), kind="setup")

    def open(self, seat=None):
        """Open it afresh, as each request does."""
        return Ledger.open(self.transaction, self.id, seat)

    @property
    def tree(self):
        return self.open().tree

    @property
    def log(self):
        return self.open().log

    @property
    def sessions(self):
        return self.open().sessions

    @property
    def version(self):
        return self.open().latest.version

    def write(self, *new, **sent):
        """Store the events as one write, and return the version of the last."""
        ledger = self.open()
        ledger.append(new, self.clock(), **sent)
        return ledger.latest.version

    def step(self, *outcome, kind="action", **move):
        """Store a step after the head, and return its id."""
        taken = self._taken(self.open().latest.head, Move(kind, "A step", **move), len(outcome))
        return self.write(taken, *outcome)

    def score(self, *points, seat="ann"):
        """Store a step for each number, all in one write, and return their ids."""
        latest, new = self.open().latest, []
        ids = [latest.version + 2 * place for place in range(1, len(points) + 1)]
        for parent, scored in zip([latest.head, *ids], points, strict=False):
            new += [self._taken(parent, Move("action", "Score"), 1), Scored(seat, scored)]
        self.write(*new)
        return ids

    def undo(self):
        ledger = self.open()
        head = ledger.tree.step(ledger.latest.head)
        return self.write(HeadMoved("undo", head.returns_to or head.parent, head.summary))

    def redo(self):
        return self.write(HeadMoved("redo", self.open().latest.redo_to, "A step"))

    def rewind(self, step):
        return self.write(self._marker("rewind", step))

    def correct(self, step, *outcome):
        """Give a step another outcome, or with none strike it out, and replay the later steps.

        Return the ids of the new steps. The last is the correction's own empty step.
        """
        ledger, new, ids = self.open(), [], []
        line = [one for one in ledger.tree.line_from(step) if not one.returns_to]
        parent = line[0].parent
        for old, (taken, happened) in zip(line, ledger.tree.contents(line), strict=True):
            if happened := outcome if old.id == step else happened:
                again = {"size": len(happened), "original": old.id, "amended": old.id == step}
                new += [replace(taken, parent=parent, **again), *happened]
                ids.append(parent := ledger.latest.version + len(new))
        return [*ids, self.write(*new, self._marker("correction", parent))]

    def next_session(self, name=""):
        """Open a session a day later, and return its id."""
        self.clock.wait(days=1)
        self.session = self.write(SessionOpened(self.clock().date(), name))
        return self.session

    def lose(self, *versions):
        self.transaction.sql.execute(events.delete().where(*self._rows(versions)))

    def spoil(self, *versions, **values):
        """Change stored events as a bad disk might, by default to nonsense."""
        spoilt = events.update().where(*self._rows(versions))
        self.transaction.sql.execute(spoilt.values(values or {"state": b"torn"}))

    def _rows(self, versions):
        return events.c.originator_id == self.id, events.c.originator_version.in_(versions)

    def _taken(self, parent, move, size):
        return StepTaken(parent, size, move, self.session, self.clock())

    def _marker(self, kind, parent):
        taken = self._taken(parent, marker(kind, f"A {kind}", None), 0)
        return replace(taken, returns_to=self.open().latest.head)


def ids(found):
    return [one.id for one in found]
