"""Every list that we export imports as the same cards."""

import io
import random
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from campaign.errors import BadValuesError, TooLargeError
from campaign.games import GAMES
from campaign.library import lists, sheets
from campaign.library.lists import read_list
from campaign.rules.cards import CardKind, Library
from campaign.rules.fields import number, text
from exports.cards import FORMATS, spreadsheet
from tests.support.random_play import some_values

NOTE = CardKind(
    "note",
    "Note",
    (number("hp", "HP", 1), text("says", "Says", limit=500, required=False, multiline=True)),
)
ODD = [
    *("=Ash", "+1 Sword", "-", "@me", "'=quoted", "''+", "'Tis", "#1", "#N/A", "007", "1e3"),
    *("TRUE", "none", "name", 'O\'Neill, "Łucja"', '"Run!" he said', 'a" , b" ;c', "sep=;"),
    *("\u200b", "a\u200bb", "\ufeffa", "a\uffff", "\ufffe", "_x000D_", "_x005F_x0041_", "x005F_"),
    *("_x0041\u200b", "👩‍🎤", "a|b;c", "Total"),
]
KINDS = [(game, kind) for game in GAMES for kind in game.cards]

pytestmark = pytest.mark.parametrize("file_format", FORMATS)


def read_back(kind, cards, file_format):
    return read_list(spreadsheet(kind, cards, file_format), kind).cards


@pytest.mark.parametrize(("game", "kind"), KINDS, ids=lambda one: one.id)
@pytest.mark.repeats
def test_shipped_and_typed_cards_of_every_kind(game, kind, file_format, sized):
    assert "set" not in [field.name for field in kind.fields]
    rng, shipped, typed = random.Random(0), Library(game.shipped).of(kind), []
    for attempt in range(sized(200, quick=40)):
        fields = rng.sample(kind.printed, min(len(kind.printed), rng.choice([2, 25])))
        values = rng.choice(shipped).values if shipped else some_values(kind.printed, rng)
        with suppress(BadValuesError):  # a kind may have rules about its values
            typed.append(kind.card({**values, **some_values(fields, rng), "name": f"#{attempt}"}))
    assert typed
    assert read_back(kind, shipped + typed[:30], file_format) == shipped + typed[:30]


def test_no_cards(file_format):
    assert read_back(NOTE, [], file_format) == []


def test_odd_names(file_format):
    cards = [NOTE.card({"name": one, "says": f"{one}\xa0\n\t{one}"}, one) for one in ODD]
    assert read_back(NOTE, cards, file_format) == cards


@pytest.mark.repeats
@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from([*ODD, *"\n\t '\",_"]) | st.characters(), max_size=5).map("".join))
def test_any_text(file_format, words):
    try:
        card = NOTE.card({"name": words, "says": words})
    except BadValuesError:
        assume(False)
    assert read_back(NOTE, [card], file_format) == [card]


@pytest.mark.full_size
def test_thousands_of_long_cards(file_format):
    cards = [NOTE.card({"name": f"Bat {n}", "says": "ж" * 110}) for n in range(10_001)]
    assert read_back(NOTE, cards, file_format) == cards


@pytest.mark.parametrize("limit", [(lists, "MOST_CARDS"), (sheets, "FILE_LIMIT")], ids=["n", "MB"])
def test_a_list_that_would_be_refused_is_never_written(file_format, limit, monkeypatch):
    monkeypatch.setattr(*limit, 1)
    with pytest.raises(TooLargeError, match="could not be imported"):
        spreadsheet(NOTE, [NOTE.card({"name": name, "says": "x"}) for name in "AB"], file_format)


def test_no_cell_is_a_formula_and_a_workbook_shows_no_apostrophe(file_format):
    cards = [NOTE.card({"name": "+1 Sword", "says": "=1+1"})]
    content = spreadsheet(NOTE, cards, file_format)
    if file_format == "xlsx":
        name, _, says, _ = openpyxl.load_workbook(io.BytesIO(content)).active[2]
        assert (name.value, says.value, says.data_type) == ("+1 Sword", "=1+1", "s")
        assert says.quotePrefix  # so that it stays text when it is edited
    else:
        assert (b"\n'+1 Sword" in content, b"'=1+1" in content) == (True, True)
