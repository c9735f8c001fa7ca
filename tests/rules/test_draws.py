from dataclasses import replace

import pytest

from campaign.errors import RefusedError
from campaign.games.night_is_darker import GAME
from campaign.games.night_is_darker.cards.kinds import ABILITY, EQUIPMENT
from campaign.rules.cards import Library
from campaign.rules.draws import draw, draw_from_library, draw_several
from campaign.rules.fields import Option
from campaign.rules.match import Match
from tests.rules.toy import ITEM, item, last_move, offer, toy

AIM = ABILITY.card({"name": "Aim", "price": 1})
FLARE = EQUIPMENT.card({"name": "Flare", "price": 1})
PETS = [Option(name.lower(), name) for name in ("Cat", "Bat", "Ape", "Bat")]


def drawing(*cards):
    table = Match(GAME, cards=cards, play="hunt-20", app_draws=not cards)
    table.do("draw-starting-cards:h1")
    return table


def stock(table, *cards):
    table.runner = replace(table.runner, library=Library(cards))


def held(table):
    benny = table.state.hunters["h1"]
    return [card.name for card in benny.abilities + benny.equipment]


def test_a_draw_from_an_empty_kind_goes_on_when_a_card_arrives():
    table = drawing()
    stock(table, AIM)
    table.answer(name="Dodge", price=2)
    stock(table, AIM, FLARE)
    table.answer(card="Flare")
    assert held(table) == ["Dodge", "Flare"]


def test_a_draw_goes_on_when_the_cards_are_removed():
    table = drawing(AIM, FLARE)
    table.answer(card="Aim")
    stock(table)
    table.answer(name="Stake", price=2)
    assert held(table) == ["Aim", "Stake"]


def test_the_table_says_which_card_it_drew_and_copies_are_offered_once():
    table = toy(offer("draw", lambda _: draw("pets", PETS, why="a pet")))
    table.do("draw")
    assert [one.label for one in table.question.fields[0].options] == ["Cat", "Bat", "Ape"]
    for card in ("bat", "ape"):
        table.answer(card=card)
        table.do("draw")
    assert table.log == ["The table drew a pet: Bat.", "The table drew a pet: Ape."]


@pytest.mark.parametrize(("seat", "told_to"), [("north", ("north",)), (None, ("-",))])
@pytest.mark.parametrize(
    "play",
    [
        lambda table, **how: draw("items", [Option("axe", "Axe")], **how),
        lambda table, **how: draw_from_library(table, ITEM, **how),
    ],
    ids=["deck", "library"],
)
def test_a_secret_draw_names_its_card_only_to_its_seat(play, seat, told_to):
    hidden = offer("draw", lambda table: play(table, why="an Item", seat=seat, secret=True))
    table = toy(hidden, cards=[item("Axe")])
    table.do("draw", chance="app")
    secret = table.events[0].secret(None)
    assert (table.log, last_move(table).secret_to) == (["The app drew an Item."], told_to)
    assert (secret.seats, secret.text) == (told_to, "The app drew an Item: Axe.")


def test_several_cards_are_drawn_at_once_and_none_twice():
    drawn = []

    def play(table):
        drawn.append((yield from draw_several("pets", PETS[:3], 3, label="Draw")))

    table = toy(offer("draw", play))
    table.do("draw")
    with pytest.raises(RefusedError, match="pick exactly 3"):
        table.answer(cards=["bat"])
    table.answer()
    [(cards, by_app)] = drawn
    assert (sorted(cards), by_app) == (["ape", "bat", "cat"], True)


def from_library(*held):
    play = offer("draw", lambda table: draw_from_library(table, ITEM, why="an Item", held=held))
    table = toy(play, cards=[item("Axe"), item("Bow"), item("Cap")])
    table.do("draw", chance="app")
    return table


def test_the_app_avoids_the_cards_that_are_held():
    assert from_library("Axe", "Cap").log == ["The app drew an Item: Bow."]


@pytest.mark.parametrize(
    ("answer", "card"),
    [({"card": "Bow"}, "Bow"), ({"card": "Bow", "name": "Fan"}, "Fan"), ({"name": "Fan"}, "Fan")],
)
def test_with_every_card_held_the_table_picks_one_or_types_a_new_one(answer, card):
    table = from_library("Axe", "Bow", "Cap")
    table.answer(**answer)
    assert (table.log, last_move(table).secret_to) == ([f"The table drew an Item: {card}."], ())
