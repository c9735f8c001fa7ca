"""Corrections of a game of darts, worked out in memory. The setup is step 1."""

from dataclasses import replace

from campaign.history.correction.past import PastLine
from campaign.history.correction.rebase import Rebase
from campaign.rules.cards import Library
from campaign.rules.match import Match
from tests.history.darts import DARTS
from tests.support.tables import past_steps


def played(*moves, game=DARTS, **setup):
    """Play moves such as "score:ann 7", with its points, and "rolled 4", which answers a throw."""
    match = Match(game, **setup)
    for action, *numbers in map(str.split, moves):
        if action == "rolled":
            match.answer(d6=list(map(int, numbers)))
        else:
            match.do(action, **dict(zip(["points"], map(int, numbers), strict=False)))
    return match


def darts_with(*actions):
    """Return the game with these actions, in place of any with their ids.

    Each is an action, or a function that gives one for the state.
    """

    def offered(state, library):
        own = [one(state) if callable(one) else one for one in actions]
        return {one.id: one for one in (*DARTS.actions(state, library), *own)}.values()

    return replace(DARTS, actions=offered)


def line_of(match, first=1, today=None, cards=()):
    """`today` is the game by today's rules, and `cards` are today's."""
    return PastLine(
        today or match.game, lambda game: Library(cards), past_steps(match)[first - 1 :]
    )


def rebased(match, draft, seat=None, plays=None, **today):
    rebase = Rebase(line_of(match, min(draft.steps), **today), draft, seat, plays)
    rebase.run(lambda done, total: None)
    return rebase


def steps(rebase):
    return [(step.beside.id, step.how) for step in rebase.steps]


def conflicts(rebase):
    return [(conflict.step.id, conflict.kind) for conflict in rebase.conflicts]


def score(rebase, seat="ann"):
    return rebase.position.state.scores[seat]
