"""What a seat, a shared screen or a host may see and do."""

import pytest

from campaign.errors import ForbiddenError, RefusedError
from campaign.rules.dice import D6, roll
from campaign.rules.draws import draw
from campaign.rules.fields import Option, choice, choices, number
from campaign.rules.game import Seat
from campaign.rules.rulings import Tracked
from campaign.rules.seat_view import Change, SeatView
from tests.rules.toy import SEATS, offer, purses, toy

CARDS = {"ape": "Ape", "bat": "Bat", "cat": "Cat", "dog": "Dog"}
CARD = choice("card", "Card", CARDS)


def view(*actions, by=None, **hooks):
    """Return the view of a player who holds one seat, or of the shared screen."""
    return SeatView(toy(*actions, **hooks).runner, by, by and frozenset([by]))


def plot(seat, *fields, **more):
    return offer(f"plot:{seat}", None, *fields, seat=seat, secret=True, **more)


@pytest.mark.parametrize(
    ("seat", "likeliest"), [(None, "rest:north"), ("south", "rest:south"), ("east", "rest:north")]
)
def test_a_player_is_offered_their_own_action_of_the_likeliest_kind(seat, likeliest):
    own = [offer(f"{verb}:south", seat="south") for verb in ("flee", "shoot", "rest")]
    assert view(offer("rest:north", seat="north"), *own, by=seat).likeliest.id == likeliest


def test_actions_of_one_family_are_of_one_kind():
    cast, shoot = (
        offer("cast", seat="north", family="act"),
        offer("shoot", seat="south", family="act"),
    )
    assert view(cast, shoot, by="south").likeliest.id == "shoot"


def test_a_shared_action_stays_the_likeliest_for_a_player():
    seen = view(offer("rest:all"), offer("rest:south", seat="south"), by="south")
    assert seen.likeliest.id == "rest:all"


def test_a_featured_action_is_the_likeliest_unless_it_is_barred():
    barred = offer("win", featured=True, refusal="Not yet.")
    assert view(offer("rest"), barred, offer("shop", featured=True)).likeliest.id == "shop"


def test_a_player_sees_anothers_open_action_barred_and_their_secret_one_not_at_all():
    seen = view(offer("rest", seat="east"), *map(plot, SEATS), by="south")
    assert {one.id: one.refusal for one in seen.actions.values()} == {
        "rest": "That is for its own player, or the host.",
        "plot:south": None,
    }
    with pytest.raises(ForbiddenError):
        seen.meant(seen.actions["rest"], {})


def test_a_shared_screen_acts_blind_only_for_the_seat_that_is_waited_on():
    seen = view(plot("east"), plot("north", CARD, refusal="No Bat."), plot("south"))
    [blind] = seen.actions.values()
    assert (blind.id, blind.refusal) == ("plot:north", "This is not possible now.")
    assert [one.label for one in blind.fields[0].options] == [f"Hidden option {n}" for n in "1234"]
    with pytest.raises(RefusedError, match="for another seat"):
        seen.meant(plot("east"), {})


@pytest.mark.parametrize(
    ("field", "sent", "meant"),
    [
        (CARD, 4, "dog"),
        (CARD, 3, "cat"),
        (choice("card", "Card", CARDS, "bat"), None, None),
        (choices("card", "Cards", CARDS, ["ape"], least=1), [4, 3, 1], ["dog", "cat", "ape"]),
        (choices("card", "Cards", CARDS, ["ape"], least=1), [], None),
        (choices("card", "Cards", CARDS, ["ape"]), None, []),
        (number("card", "Card"), 3, 3),
    ],
)
def test_hidden_options_are_picked_by_number_and_none_leaves_the_default(field, sent, meant):
    hidden = plot("north", field)
    assert view(hidden).meant(hidden, {"card": sent}) == {"card": meant}


@pytest.mark.parametrize("field", [CARD, choices("card", "Cards", CARDS, least=1)])
def test_a_hidden_option_without_a_default_must_be_picked(field):
    hidden = plot("north", field)
    with pytest.raises(RefusedError, match="pick"):
        view(hidden).meant(hidden, {})


@pytest.mark.parametrize(
    ("by", "options"), [("north", ["Ape"]), (None, ["Hidden option 1"]), ("east", [])]
)
def test_a_secret_draw_shows_its_cards_only_to_its_seat(by, options):
    table = toy(
        offer("draw", lambda _: draw("d", [Option("a", "Ape")], why="", seat="north", secret=True))
    )
    table.do("draw")
    asked = SeatView(table.runner, by, by and frozenset([by])).question
    assert [one.label for field in asked.fields for one in field.options] == options
    assert SeatView(table.runner, None).meant(table.question, {}) == {}


def test_an_open_roll_is_seen_by_all():
    table = toy(offer("roll", lambda _: roll(D6, why="", seat="north")))
    table.do("roll")
    assert SeatView(table.runner, "east").question == table.question


@pytest.mark.parametrize(
    ("actions", "by", "must"),
    [
        ([plot("north"), offer("rest")], "east", True),
        ([plot("north"), plot("east"), plot("south")], None, True),
        ([plot("north"), offer("rest", seat="east"), plot("south")], "east", True),
        ([plot("north"), plot("east")], "south", True),
        ([plot("north"), plot("east")], "east", False),
        ([plot("north")], "north", False),
        ([plot("east"), plot("north")], "south", False),
        ([plot("south"), plot("north")], "east", False),
        ([offer("rest", seat="north"), plot("north")], "east", False),
        ([plot("north", refusal="No.")], "east", False),
    ],
)
def test_the_phone_is_handed_over_if_the_next_move_is_only_anothers_secret(actions, by, must):
    assert view(*actions, by=by).must_hand_over is must


@pytest.mark.parametrize(
    ("viewer", "plays", "may_act", "is_offered"),
    [
        ("east", {"east"}, True, True),
        ("south", {"south"}, False, False),
        ("south", {"south", "east"}, True, False),
        (None, set(), False, False),
    ],
)
def test_an_action_without_a_seat_is_not_for_one_who_opposes(viewer, plays, may_act, is_offered):
    table = toy(seats=lambda state: [Seat("east", "East"), Seat("south", "South", opposes=True)])
    seen, rest = SeatView(table.runner, viewer, frozenset(plays)), offer("rest")
    assert (seen.may_act(rest), seen.offers(rest)) == (may_act, is_offered)


@pytest.mark.parametrize(
    ("viewer", "seen_as"), [("north", "north"), ("guest", None), ("west", None)]
)
def test_a_viewer_who_is_not_seated_yet_sees_what_the_public_does(viewer, seen_as):
    assert view(by=viewer, seen_by=lambda state, seat: seat).state == seen_as


def test_changes_are_the_visible_values_that_went_up_or_down():
    table = toy(tracked=lambda state, library: purses(state, south={"secret_to": "south"}))
    table.rule("coins.east", 5)
    earlier = SeatView(table.runner, "north")
    for seat in SEATS:
        table.rule(f"coins.{seat}", 3)
    now = SeatView(table.runner, "north")
    changes = [(one.before.shown, one.value.shown) for one in now.changes_since(earlier)]
    assert (changes, now.changes_since(now)) == ([("5", "3"), ("0", "3")], [])


@pytest.mark.parametrize(
    ("make", "before", "now", "words"),
    [
        (choices, ["ape", "bat"], ["bat", "cat", "dog"], "gained Cat and Dog; lost Ape"),
        (choices, ["ape"], [], "lost Ape"),
        (choice, "ape", "bat", ""),
    ],
)
def test_a_list_says_what_came_and_went(make, before, now, words):
    values = (Tracked((), "", make("pets", "Pets", CARDS, held)) for held in (now, before))
    assert Change(*values).came_and_went == words


def test_a_key_to_some_seats_never_acts_blind_on_a_shared_screen():
    assert SeatView(toy(plot("north")).runner, None, frozenset(SEATS)).actions == {}
    assert SeatView(toy(plot("north")).runner, "east").actions == {}


def test_nothing_is_likeliest_while_all_is_barred():
    assert view(offer("rest", refusal="No."), by="east").likeliest is None
