"""The shared library of cards, as its events leave it."""

from dataclasses import replace
from uuid import UUID

import pytest

from campaign.library.events import LIBRARY_STREAM, CardRemoved, CardSaved, CardWithdrawn
from campaign.store.views import cards
from campaign.store.views.cards import Entry
from tests.history.darts import DARTS, PRIZE

FRIDAYS = UUID(int=50)


def prize(name, price=1, card_set="Ours"):
    return PRIZE.card({"name": name, "price": price}, card_set)


CUP, DEARER = prize("Cup"), prize("Cup", 5)
TYPED, WITHDRAWN = CardSaved("darts", CUP, FRIDAYS), CardWithdrawn("darts", CUP)


@pytest.fixture
def record(transaction, clock):
    return lambda *events: cards.record(transaction, events, clock())


@pytest.mark.parametrize(
    ("events", "entries"),
    [
        ([TYPED], [Entry(CUP, False, FRIDAYS, CUP)]),
        ([TYPED, CardSaved("darts", DEARER)], [Entry(DEARER, False, FRIDAYS, CUP)]),
        ([TYPED, CardRemoved("darts", CUP)], [Entry(CUP, True, FRIDAYS, CUP)]),
        ([CardRemoved("darts", CUP), CardSaved("darts", CUP)], [Entry(CUP, False)]),
    ],
    ids=["typed in", "edited", "removed", "brought back"],
)
def test_a_card_remembers_how_and_where_it_was_typed_in(record, transaction, events, entries):
    for event in events:
        record(event)
    assert list(cards.entries(transaction, "darts").values()) == entries


@pytest.mark.parametrize(
    ("since", "entries"),
    [
        ([], []),
        ([CardSaved("darts", DEARER)], [Entry(DEARER, False)]),
        ([CardRemoved("darts", CUP)], [Entry(CUP, True)]),
    ],
)
def test_a_withdrawn_card_goes_unless_it_was_edited_or_removed(record, transaction, since, entries):
    record(TYPED, *since)
    record(WITHDRAWN)
    assert list(cards.entries(transaction, "darts").values()) == entries


def test_a_change_to_one_card_leaves_those_of_other_names_and_games(record, transaction):
    games, names = ("chess", "darts", "go"), ("Bat", "Cup", "Jug")
    record(
        *(
            CardSaved(game, prize(name, n))
            for n, game in enumerate(games)
            for name in reversed(names)
        )
    )
    record(CardSaved("darts", DEARER), CardSaved("chess", prize("Axe", 7)))
    prices = [
        [card.values["price"] for card in cards.typed_cards(transaction, one)] for one in games
    ]
    assert prices == [[7, 0, 0, 0], [1, 5, 1], [2, 2, 2]]
    assert transaction.recorder.version_of(LIBRARY_STREAM) == 11


def test_removed_cards_are_listed_apart(record, transaction):
    record(CardSaved("darts", prize("Jug")), CardRemoved("darts", CUP))
    assert cards.typed_cards(transaction, "darts") == [prize("Jug")]
    assert cards.typed_cards(transaction, "darts", removed=True) == [CUP]


def test_a_library_has_the_shipped_cards_less_the_removed_plus_the_tables_own(record, transaction):
    game = replace(DARTS, shipped=(prize("Bat", 1, "House"), prize("Jug"), prize("Pot")))
    record(TYPED, CardSaved("darts", DEARER), CardRemoved("darts", prize("Jug")))
    library = cards.library_of(transaction, game)
    assert library.of(PRIZE) == [game.shipped[0], DEARER, prize("Pot")]
    assert list(library.as_typed.values()) == [CUP]
    assert cards.library_of(transaction, game, ["House"]).of(PRIZE) == [DEARER, prize("Pot")]
