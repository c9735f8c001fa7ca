"""The library as a game sees it, and the cards that a campaign types in."""

import pytest

from campaign.errors import RefusedError
from campaign.rules.cards import HOUSE, Card, Library
from campaign.rules.fields import text
from campaign.rules.own_cards import OwnCards
from campaign.rules.questions import enter
from tests.rules.toy import ITEM, SPELL, item, last_move, offer, toy

ROPE, DEARER = item("Rope", 2), item("rope", 5)


def typing(card):
    def play(table):
        yield card

    return play


def doing(method):
    """Return an action that calls one of the table's methods on the Rope."""

    def play(table):
        getattr(table, method)(ITEM, "Rope")
        yield from ()

    return offer(method, play)


def test_a_kinds_cards_are_listed_by_name_without_unused_sets():
    others = [
        Card("ally", "Dog", {}),
        SPELL.card({"name": "Zap"}),
        ITEM.card({"name": "Hat"}, HOUSE),
    ]
    library = Library([ROPE, item("axe"), *others], unused_sets=[HOUSE])
    assert [card.name for card in library.of(ITEM)] == ["axe", "Rope"]


def test_a_card_that_is_missing_is_asked_for():
    with pytest.raises(RefusedError, match="no Item called Rope"):
        Library().card(ITEM, "Rope")


def test_a_card_that_is_put_in_replaces_its_namesake_or_its_whole_kind():
    library = Library([ROPE, item("Axe")]).with_cards([item("Axe")])
    assert library.with_cards([DEARER]).of(ITEM) == [item("Axe"), DEARER]
    assert library.with_cards([DEARER], ["item"]).of(ITEM) == [DEARER]


def test_a_card_that_is_hidden_again_is_as_last_hidden():
    assert Library().hiding([ROPE]).hiding([DEARER]).card(ITEM, "Rope") == DEARER


def test_a_campaign_keeps_each_cards_first_version_and_its_latest():
    axe, saw = item("Axe"), item("Saw")
    own = OwnCards().after([axe, ROPE, saw, item("Rope", 3), DEARER], (), (), ())
    assert own.typed == (axe, saw, ROPE, DEARER)
    assert (own.first[ROPE.key], own.latest[ROPE.key]) == (ROPE, DEARER)


def test_a_version_that_only_fills_in_blanks_takes_the_place_of_the_first():
    blank = Card("item", "Rope", {"price": None})
    assert OwnCards().after([blank, ROPE], (), (), ()).typed == (ROPE,)


def test_once_a_card_has_reached_the_shared_library_an_edit_there_applies():
    own = OwnCards((ROPE,))
    assert own.over(Library([DEARER])).of(ITEM) == [ROPE]
    assert own.over(Library([DEARER], as_typed=[ROPE])).of(ITEM) == [DEARER]


def test_a_typed_card_is_listed_until_it_is_forgotten():
    table = toy(offer("type", typing(ROPE)), doing("forget"))
    table.do("type")
    assert (table.runner.library.of(ITEM), last_move(table).unknown) == ([ROPE], (ROPE.key,))
    table.do("forget")
    assert table.runner.library.of(ITEM) == []


@pytest.mark.parametrize("reveal", ["show", "card"])
def test_a_card_typed_in_secret_is_listed_once_it_is_shown_or_read_in_public(reveal):
    peek = doing("card").but(id="peek", seat="north", secret=True)
    table = toy(offer("type", typing(ROPE), seat="north", secret=True), peek, doing(reveal))
    table.do("type")
    table.do("peek")
    assert table.runner.library.of(ITEM) == []
    table.do(reveal)
    assert table.runner.library.of(ITEM) == [ROPE]


@pytest.mark.parametrize("secret", [True, False])
def test_a_card_is_secret_if_the_question_before_it_was(secret):
    def play(table):
        typed = yield from enter("it", "It", text("name", "Name"), seat="north", secret=secret)
        yield item(typed["name"])

    table = toy(offer("type", play))
    table.do("type")
    table.answer(name="Rope")
    assert bool(table.runner.library.find(ITEM, "Rope")) is not secret
    assert last_move(table).secret_to == ("north",) * secret


@pytest.mark.parametrize(("then", "replayed"), [([ROPE], [item("Axe"), ROPE]), ([], [item("Axe")])])
def test_a_step_is_replayed_with_the_card_as_it_found_it_or_without_it(then, replayed):
    table = toy(doing("find"), cards=then)
    table.do("find")
    assert last_move(table).library(Library([item("Axe"), DEARER])).of(ITEM) == replayed
