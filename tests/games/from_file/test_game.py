"""A file's kinds of card, its look and its quick reference."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.from_file import game_of
from campaign.games.from_file.cards import kind_called
from campaign.games.from_file.definition import Definition
from campaign.rules.game import Look
from tests.games.from_file.tables import written


def test_each_list_and_deck_gives_the_library_a_kind_of_card():
    game = written(
        "character.a.cards.kind = 'item'\nparty.b.deck.kind = 'city_event'\nparty.c.cards = {}"
    )
    assert [kind.title for kind in game.cards] == ["Item", "City event", "Card"]


def test_a_card_needs_only_its_name():
    card = kind_called("item").card({"name": "Rope"})
    assert card.values == {"number": None, "price": None, "copies": None, "text": ""}


def test_the_box_holds_1_to_100_copies_of_a_card():
    with pytest.raises(BadValuesError, match="from 1 to 100"):
        kind_called("item").card({"name": "Rope", "copies": 0})


@pytest.mark.parametrize(
    ("accent", "emblem", "look"),
    [
        ("#B4532A", "flame", Look("#b4532a", "flame")),
        ("#a3f", "flame", Look("#aa33ff", "flame")),
        ("red", "no-such", Look("#3f6b8a", "dices")),
    ],
)
def test_a_colour_gets_six_digits_and_what_cannot_be_shown_gives_way_to_the_usual(
    accent, emblem, look
):
    assert game_of(Definition(id="ours", title="Ours", accent=accent, emblem=emblem)).look == look


def test_the_quick_reference_has_the_files_rules_hints_and_assumed_values():
    book = written(
        "rules = { Combat = 'Roll high', Rest = 'Heal all' }\n"
        "party.oil = { counter = {}, hint = 'For lamps' }\n"
        "party.rope = { counter = {}, assumed = 'A guess' }"
    ).reference.book
    assert [(one.id, one.title) for one in book.topics] == [
        ("rule-1", "Combat"),
        ("rule-2", "Rest"),
    ]
    assert (book.terms, [one.about for one in book.assumed]) == ({"Oil": "For lamps"}, ["Rope"])
