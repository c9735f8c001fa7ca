import pytest
from msgspec import Struct

from campaign.errors import RefusedError
from campaign.rules.fields import choice, number
from campaign.rules.paths import differences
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


@pytest.mark.parametrize(("setting", "reason"), [(True, "Our house rule"), (False, None)])
def test_only_a_settings_reason_is_filled_in(setting, reason):
    assert Tracked((), "", number("cost", "cost"), setting=setting).fields[1].default == reason


@pytest.mark.parametrize(("secret_to", "about"), [(None, ("h2",)), ("h1", ())])
def test_a_public_ruling_is_about_the_seat_that_it_names(secret_to, about):
    turn = Tracked((), "", choice("turn", "turn", {"h2": "Bo"}), secret_to=secret_to)
    assert turn.ruling("h2", "We agreed").concerns(None) == about


def test_two_states_differ_in_their_smallest_parts():
    before = Shelf(piles={7: Card(), 8: Card()})
    after = Shelf(Card((0, 3)), {7: Card((0, 0)), 9: Card()})
    assert list(differences(before, after)) == [
        ("top", "costs", "1"),
        ("piles", "8"),
        ("piles", "9"),
    ]
    assert list(differences({"pile": None}, {"pile": {7: 1}})) == [("pile",)]
    assert list(differences(1000, int("1000"))) == []
