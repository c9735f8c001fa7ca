"""The encounter deck, less the cards that a game ignores."""

import pytest

from campaign.games.castlevania.cards import encounter_deck
from campaign.games.castlevania.cards.faces import EventCard
from tests.games.castlevania.party import Party, deck


@pytest.mark.parametrize(("mode", "fewest"), [("standard", 2), ("classic", 3)])
def test_the_graveyard_needs_two_hunters_or_in_classic_mode_three(mode, fewest):
    graveyard = EventCard("Graveyard", rule="graveyard")
    tables = (Party(*["simon"] * size, mode=mode) for size in (1, 2, 3))
    ignored = [encounter_deck.is_ignored(table.state, graveyard) for table in tables]
    assert ignored == [size < fewest for size in (1, 2, 3)]


def test_a_card_that_the_game_ignores_leaves_it_and_another_is_drawn():
    table = Party()
    table.event("Graveyard")
    assert (table["h1"].hold, table.question.key) == ("free", "draw:monster")
    assert (table.state.removed, table.state.discards) == (("event:Graveyard",), ())


@pytest.mark.parametrize(
    "event", ["Curse card", "Save Room", "Zead", "Zombies!!!", "Lord of the Castle"]
)
def test_classic_mode_redraws_an_event_that_it_ignores(event):
    table = Party("simon", "maria", mode="classic")
    table.event(event)
    assert (table.state.removed, table.question.key) == ((f"event:{event}",), "draw:monster")


def test_the_apps_classic_deck_has_none_of_the_events_that_the_mode_ignores():
    table = Party(mode="classic")
    table.move()
    events = ("event:Curse card", "event:Save Room", "event:Zead", "event:Warp Room")
    assert list(map(deck(table).count, events)) == [0, 0, 0, 2]


def test_the_apps_deck_holds_the_sheets_curse_cards_and_every_other_cards_own_copies():
    table = Party(difficulty="Cruel", curse_cards=5)
    table.move()
    events = ("event:Curse card", "event:Behemoth", "event:Save Room")
    assert list(map(deck(table).count, events)) == [5, 1, 4]


@pytest.mark.parametrize(
    ("event", "other", "redrawn"),
    [
        *[("Take a Rest", 4, True), ("Take a Rest", 3, False), ("Take a Rest", 2, False)],
        *[("Merchant", 4, False), ("Warp Room", 4, False)],
    ],
)
def test_only_the_classic_hunter_in_front_takes_a_rest(event, other, redrawn):
    table = Party("simon", "maria", mode="classic")
    table.set("h2", space=other)
    table.event(event)  # on space 3
    assert (table.question is not None) == redrawn
