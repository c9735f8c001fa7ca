"""The keys for a whole roll, and the pages of a thick deck."""

from collections import Counter
from itertools import combinations_with_replacement

import pytest

from campaign.games.castlevania.views.input_pads import combat_pad, movement_pad, pages
from campaign.rules.fields import Option
from tests.games.castlevania.party import Party


def on_pad(rows):
    return Counter(frozenset(Counter(key.value.split()).items()) for row in rows for key in row)


def every_roll(faces, count):
    rolls = combinations_with_replacement(faces.split(), count)
    return Counter(frozenset(Counter(roll).items()) for roll in rolls)


@pytest.mark.parametrize("count", [2, 5, 6])
def test_the_combat_pad_has_one_key_for_each_roll(count):
    assert on_pad(combat_pad(count)) == every_roll("sword scythe roast", count)


def test_the_movement_pad_has_one_key_for_each_roll():
    assert on_pad([movement_pad()]) == every_roll("1 2 3 4 5 candle", 2)


def test_the_encounter_deck_is_cut_into_pages_that_fit_a_phone():
    table = Party()
    table.move()
    cards = table.question.fields[0].options[:-2]
    found = pages(cards)
    assert [card for page in found for card in page.cards] == list(cards)
    assert max(len(page.cards) for page in found) <= 14
    assert [page.title for page in found[:2]] == ["Monsters", "Events"]


def deck(kind, **by_initial):
    names = [f"{letter}x{n}" for letter, count in by_initial.items() for n in range(count)]
    return [Option(f"{kind}:{name}", name) for name in names]


def test_the_combat_pad_begins_with_the_most_swords():
    assert [[key.value for key in row] for row in combat_pad(2)] == [
        ["sword sword"],
        ["sword roast", "sword scythe"],
        ["roast roast", "scythe roast", "scythe scythe"],
    ]


def test_the_movement_pad_runs_from_two_candles_to_two_fives():
    moves = [key.pips for key in movement_pad()]
    assert moves == [0, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 8, 8, 9, 10]


@pytest.mark.parametrize(
    ("counts", "letters"),
    [
        ({"A": 7, "B": 7}, [""]),
        ({"A": 7, "B": 8}, ["A", "B"]),
        ({"A": 1, "B": 1, "C": 12, "D": 1}, ["A–C", "D"]),
        ({"A": 9, "B": 9}, ["A", "B"]),
        ({"A": 15}, [""]),
    ],
)
def test_a_page_holds_14_cards_and_never_splits_a_letter(counts, letters):
    assert [page.letters for page in pages(deck("monster", **counts))] == letters


def test_monsters_and_events_have_pages_of_their_own():
    found = pages(deck("monster", A=2) + deck("event", A=1))
    assert [(page.title, len(page.cards)) for page in found] == [("Monsters", 2), ("Events", 1)]
