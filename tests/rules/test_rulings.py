import pytest
from msgspec import Struct

from campaign.errors import RefusedError
from campaign.rules.fields import number
from campaign.rules.rulings import Tracked


class Card(Struct, frozen=True, omit_defaults=True):
    costs: tuple[int, ...] = (0, 0)


class Shelf(Struct, frozen=True, omit_defaults=True):
    top: Card = Card()
    piles: dict[int, Card] = {}


def ruled(state, *path):
    return Tracked(path, "The shelf", number("cost", "cost", 0)).ruling(3, "We agreed").apply(state)


def test_a_ruling_reaches_a_value_that_storage_leaves_out():
    assert ruled(Shelf(), "top", "costs", "1") == Shelf(Card((0, 3)))


def test_a_ruling_reaches_through_a_numbered_key():
    assert ruled(Shelf(piles={7: Card()}), "piles", "7", "costs", "0").piles == {7: Card((3, 0))}


def test_a_ruling_that_changes_nothing_is_refused():
    with pytest.raises(RefusedError, match="The shelf's cost is 3 already"):
        Tracked(("top",), "The shelf", number("cost", "cost", 3)).ruling(3, "We agreed")
