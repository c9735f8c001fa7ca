"""Working odds out by playing every way that the dice can fall."""

from collections import Counter
from copy import copy
from fractions import Fraction

D6 = range(1, 7)


def fork(table):
    """A table that goes its own way from here."""
    other = copy(table)
    other.steps, other.events, other.log = [], [], []
    return other


def shares(outcomes):
    counts = Counter(outcomes)
    return {outcome: Fraction(count, counts.total()) for outcome, count in counts.items()}


def assert_near(exact, trials):
    """Within three and a half standard errors."""
    error = (exact * (1 - exact) / len(trials)) ** 0.5
    assert abs(sum(trials) / len(trials) - exact) < 3.5 * error
