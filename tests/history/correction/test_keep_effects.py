from functools import partial

import pytest

from campaign.history.correction.keep_effects import carried_over
from campaign.rules.fields import choice, choices, number, text
from campaign.rules.rulings import Tracked
from campaign.rules.seat_view import Change


def kept(make, before, after, now):
    change = Change(*(Tracked((), "", make(value)) for value in (after, before)))
    return carried_over(change, make(now))


@pytest.mark.parametrize(
    ("before", "after", "now", "then"),
    [(9, 7, 5, 3), (3, 6, 7, 10), (9, 2, 5, 1), (2, 9, 8, 12), (3, 6, None, 6)],
)
def test_a_kept_number_changes_by_as_much_again_within_its_limits(before, after, now, then):
    assert kept(lambda held: number("n", "N", held, least=1, most=12), before, after, now) == then


def test_a_kept_list_gains_and_loses_the_same_things():
    def cards(held):
        return choices("cards", "Cards", {name: name for name in "abcde"}, held)

    assert kept(cards, before="abe", after="bcd", now="ad") == ["d", "c"]


@pytest.mark.parametrize(
    "field", [partial(text, "name", "Name"), partial(choice, "who", "Who", {})]
)
def test_any_other_kept_value_is_set_outright(field):
    assert kept(field, "Ann", "Bea", "Cy") == "Bea"
