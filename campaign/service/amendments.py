"""What corrections did to a session, so that a reprint can say so."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from campaign.history.sessions import local_day
from campaign.store.amendments import Leap, Link
from campaign.store.journal import Search
from campaign.store.ledger import Ledger

_MOST_STEPS = 200  # of a long rewind, only the first are quoted


class Amendment(NamedTuple):
    """With neither list, it changed an earlier session, and this one was played again from it."""

    day: date
    label: str
    was: list[str]
    now: list[str]
    families: frozenset[int]  # of the steps that it changed or added


def amendments(ledger: Ledger, leaps: Sequence[Leap], session: int) -> Iterator[Amendment]:
    for leap in leaps:
        left, entered = (
            [one for one in line if one.session == session] for line in (leap.left, leap.entered)
        )
        # A rewind on the night is part of the evening, like an undo.
        if not (left or entered) or (leap.marker.kind, leap.marker.session) == ("rewind", session):
            continue
        kept = {one.family for one in left} & {one.family for one in entered}
        was, now = (_told(ledger, line, kept) for line in (left, entered))
        [entry] = ledger.journal.entries(Search(steps=[leap.marker.id]))
        yield Amendment(
            local_day(entry.at),
            entry.lines[0].text,
            list((was - now).elements()),
            list((now - was).elements()),
            frozenset(one.family for one in entered) - kept,
        )


def _told(ledger: Ledger, line: Sequence[Link], kept: set[int]) -> Counter[str]:
    steps = [one.id for one in line if one.family not in kept][:_MOST_STEPS]
    entries = reversed(ledger.journal.entries(Search(steps=steps)))
    return Counter(one.text for entry in entries for one in entry.lines)
