"""A card that is typed in during play is its campaign's, and the library's only if that is safe."""

from dataclasses import replace

import pytest

from campaign.errors import BadValuesError
from campaign.games.bloodborne import GAME as BLOODBORNE
from campaign.games.night_is_darker import GAME
from campaign.history.correction.drafts import Draft
from campaign.rules.actions import Action
from campaign.rules.cards import CardKind
from campaign.rules.draws import draw, draw_from_library
from campaign.rules.fields import Option, number
from campaign.service import Questledger, Rights, Search, rules
from campaign.service.typed_cards import _replaces_nothing_shipped
from tests.support.cups import CUPS, Held
from tests.support.tables import StoredTable

EQUIPMENT = GAME.cards[1]
HUNT = next(kind for kind in GAME.cards if kind.id == "hunt")


def shared(app):
    return {card.name: card.values["price"] for card in app.cards.library(GAME).of(EQUIPMENT)}


def own(table):
    table.refresh()
    return {card.name: card.values["price"] for card in table.runner.library.of(EQUIPMENT)}


def another(app):
    table = StoredTable(app, GAME, "Mondays")
    table.do("begin-hunt")
    table.do("record-result", focus_h1=20)
    return table


def test_a_new_card_reaches_the_library_and_follows_undo_and_redo(app, resting):
    resting.do("buy-new:h1", name="Flare", price=1)
    assert shared(app) == {"Flare": 1}
    resting.undo()
    assert shared(app) == own(resting) == {}
    resting.redo()
    assert shared(app) == {"Flare": 1}


def test_a_typed_card_leaves_the_librarys_namesake_alone(app, resting):
    app.cards.save(GAME, EQUIPMENT, {"name": "Stake", "price": 2})
    resting.do("buy-new:h1", name="stake", price=1)
    assert shared(app) == own(another(app)) == {"Stake": 2}
    assert own(resting) == {"stake": 1}
    resting.undo()
    assert shared(app) == own(resting) == {"Stake": 2}


def test_typing_a_name_again_replaces_nothing_in_the_library(app, resting):
    resting.do("buy-new:h1", name="Flare", price=1)
    resting.do("buy-new:h2", name="Flare", price=3)
    assert (shared(app), own(resting)) == ({"Flare": 1}, {"Flare": 3})


def test_a_redo_brings_back_its_own_card_though_another_table_took_the_name(app, resting):
    resting.do("buy-new:h1", name="Flare", price=1)
    resting.undo()
    another(app).do("buy-new:h1", name="Flare", price=4)
    resting.redo()
    assert (shared(app), own(resting)) == ({"Flare": 4}, {"Flare": 1})


def test_an_edit_in_the_library_reaches_the_campaign_and_outlasts_an_undo(app, resting):
    resting.do("buy-new:h1", name="Flare", price=1)
    app.cards.save(GAME, EQUIPMENT, {"name": "Flare", "price": 2}, replacing="Flare")
    assert own(resting) == {"Flare": 2}
    resting.undo()
    assert shared(app) == {"Flare": 2}


def test_a_card_that_is_removed_from_the_library_leaves_its_campaign_too(app, resting):
    resting.do("buy-new:h1", name="Flare", price=1)
    app.cards.remove(GAME, EQUIPMENT, "Flare")
    assert own(resting) == {}


def test_a_corrected_price_holds_for_later_purchases_and_one_undo_takes_it_back(app, resting):
    resting.do("buy-new:h1", name="Flare", price=4)
    typed = resting.scene.head
    resting.do("buy:h2", card="Flare")
    resting.scene = app.corrections.apply(resting.id, Draft().changing(typed, {"price": 1}))
    assert [hunter.focus for hunter in resting.state.hunters.values()] == [8, 4]
    assert shared(app) == own(resting) == {"Flare": 1}
    resting.undo()
    assert shared(app) == own(resting) == {"Flare": 4}


def test_the_library_is_the_same_after_a_rebuild(app, resting):
    resting.do("buy-new:h1", name="Flare", price=1)
    resting.do("buy-new:h1", name="Typo", price=1)
    resting.undo()
    app.upkeep.rebuild()
    resting.refresh()
    assert shared(app) == {"Flare": 1}
    resting.undo()
    assert shared(app) == {}


def test_an_imported_campaign_plays_with_the_cards_that_it_had(app, resting, tmp_path):
    resting.do("buy-new:h1", name="Flare", price=1)
    resting.do("buy-new:h1", name="Stake", price=1)
    app.cards.save(GAME, EQUIPMENT, {"name": "Flare", "price": 2}, replacing="Flare")
    with Questledger(tmp_path / "laptop") as laptop:
        laptop.cards.save(GAME, EQUIPMENT, {"name": "Stake", "price": 9})
        copy = StoredTable.opened(laptop, laptop.archives.restore(app.archives.export(resting.id)))
        assert own(copy) == {"Flare": 2, "Stake": 1}
        assert shared(laptop) == {"Flare": 2, "Stake": 9}


def test_two_tables_keep_their_own_hunts_of_one_title(app):
    first, second = (StoredTable(app, GAME, play="own-campaign") for _ in range(2))
    first.do("plan-hunt", name="The Crypt", number=1)
    second.do("plan-hunt", name="The Crypt", number=2)
    assert app.cards.library(GAME).card(HUNT, "The Crypt").values["number"] == 1
    assert second.runner.library.card(HUNT, "The Crypt").values["number"] == 2


def test_a_renamed_hunt_is_on_offer_only_under_its_new_title(app):
    table = StoredTable(app, GAME, play="own-campaign")
    table.do("plan-hunt", name="The Crpyt", number=1)
    table.do("edit-hunt:1")
    table.answer(name="The Crypt")
    assert [card.name for card in app.cards.library(GAME).of(HUNT)] == ["The Crypt"]


@pytest.mark.parametrize(("miniatures", "is_shared"), [(2, True), (3, False)])
def test_a_printed_card_may_be_filled_in_but_not_changed(miniatures, is_shared):
    enemy = next(kind for kind in BLOODBORNE.cards if kind.id == "enemy")
    card = enemy.card({"name": "Fluorescent Flower", "miniatures": miniatures, "health": 3})
    assert _replaces_nothing_shipped(BLOODBORNE, card) == is_shared


def test_an_iphones_apostrophe_names_the_same_card_and_finds_the_same_lines(app, resting):
    app.cards.save(GAME, EQUIPMENT, {"name": "Hunter's Kit", "price": 2})
    resting.do("buy:h1", card="Hunter's Kit")
    assert resting.runner.library.find(EQUIPMENT, "hunter’s kit")
    assert len(app.cards.search(GAME, EQUIPMENT, "Hunter’s")) == 1
    assert len(app.log.entries(resting.id, Search(words="Hunter’s Kit"))) == 1
    with pytest.raises(BadValuesError, match="already"):
        app.cards.save(GAME, EQUIPMENT, {"name": "Hunter’s Kit", "price": 3})


BEAST = CardKind("beast", "Beast", (number("legs", "Legs", 4),))


def _take(table):
    card = yield from draw_from_library(table, BEAST, why="a Beast", seat="north", secret=True)
    yield Held("north", card.name)


def _reveal(table):
    table.card(BEAST, table.state.hands["north"])
    yield from ()


def _bury(table):
    yield from draw("pit", [Option("okapi", "Okapi")], why="a card", secret=True)


@pytest.fixture
def zoo(tmp_path):
    actions = [Action(play.__name__[1:], "Play", play) for play in (_take, _reveal, _bury)]
    game = replace(CUPS, cards=(BEAST,), actions=lambda state, library: actions)
    with Questledger(tmp_path, games=[game]) as app:
        yield StoredTable(app, game)


def test_a_card_that_is_typed_in_secret_is_listed_nowhere_until_it_is_shown(zoo):
    zoo.do("take")
    zoo.answer(name="Okapi")
    assert zoo.app.cards.library(zoo.game).of(BEAST) == zoo.runner.library.of(BEAST) == []
    assert "Okapi" not in repr(zoo.app.as_seat("south").log.facts(zoo.id))
    assert rules.search(zoo.app.cards, [zoo.game], "okapi") == []
    zoo.do("reveal")
    assert rules.search(zoo.app.cards, [zoo.game], "okapi")[0].entry.title == "Okapi"
    assert [card.name for card in zoo.app.cards.library(zoo.game).of(BEAST)] == ["Okapi"]
    zoo.undo()
    assert zoo.app.cards.library(zoo.game).of(BEAST) == []


def test_a_secret_draw_for_no_seat_is_told_to_nobody(zoo):
    zoo.do("bury", chance="app")
    for seat in (None, "north"):
        assert "okapi" not in repr(zoo.app.as_seat(seat).log.facts(zoo.id)).lower()
    with pytest.raises(BadValuesError, match="no seat"):
        zoo.app.as_seat("-", Rights(keyed=True)).log.facts(zoo.id)
