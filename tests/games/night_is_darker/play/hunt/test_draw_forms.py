"""What the form of a draw offers, and how the app picks a card."""

from unittest.mock import Mock

import pytest

from campaign.games.night_is_darker.cards.kinds import ACTIVATION, ENCOUNTER
from tests.games.night_is_darker.order import alone, own_campaign


def test_one_deck_offers_each_level_and_the_apps_draw():
    table = alone(19)
    assert table.options("activation", "level") == [
        *("Level 1", "Level 2", "Level 3", "The app draws")
    ]
    assert table.field("activation", "name").label == "A new card's name"


@pytest.mark.parametrize(("hunt", "levels"), [(19, []), (21, ["Level 1", "Level 2"])])
def test_the_level_is_asked_only_of_a_deck_that_has_several(hunt, levels):
    assert alone(hunt).options("encounter", "level")[:2] == levels


def test_two_decks_offer_each_pair_of_levels_and_a_name_for_each():
    table = alone(22, 5)
    assert table.options("encounter", "level")[:2] == [
        "Core Level 1, expansion Level 1",
        "Core Level 1, expansion Level 2",
    ]
    assert table.field("encounter", "name_core").label == "A new core card's name"


def test_a_word_on_a_draw_from_two_decks_is_logged_once_at_the_end():
    table = alone(19, 5)
    table.do("encounter", note="The cellar")
    assert ["The cellar" in line for line in table.log[-2:]] == [False, True]


def test_each_encounter_deck_knows_only_its_own_cards():
    cards = [ENCOUNTER.card({"name": deck.title(), "deck": deck}) for deck in ("core", "expansion")]
    table = alone(19, 5, cards=cards)
    known = [table.options("encounter", f"card_{deck}") for deck in ("core", "expansion")]
    assert known == [["Core"], ["Expansion"]]


@pytest.mark.parametrize(("known", "named"), [(1, False), (2, True), (3, True)])
def test_the_app_names_a_card_once_it_knows_as_many_as_that_level_holds(known, named):
    cards = [ACTIVATION.card({"name": f"Rush {n}", "level": 3}) for n in range(known)]
    cards += [ACTIVATION.card({"name": f"Lurk {n}", "level": 1}) for n in range(4)]
    table = own_campaign(1, cards=cards, day_1=0, day_2=0, day_3=2)
    table.begin()
    table.do("activation", level="app" if named else None, chance="app")
    assert ("Rush" in table.log[-1], bool(table.options("activation", "level"))) == (named, named)


def test_the_app_draws_each_level_as_often_as_it_is_in_the_deck():
    table = own_campaign(1, day_1=1, day_2=0, day_3=19)
    table.begin()
    table.do("activation", level="app", chance="table")
    luck = Mock(**{"pick.return_value": 3})
    table.question.chance.outcome(lambda deck: luck)
    luck.pick.assert_called_once_with([1] + [3] * 19)


def test_a_deck_that_is_not_counted_is_never_reshuffled():
    table = alone(19)
    table.do("turn", hunter="Benny")
    table.do("compulsion", hunter="Benny")
    assert table.log[-2:] == [
        "A Compulsion took hold of Benny.",
        "The table drew a Compulsion card for Benny.",
    ]


def test_only_the_last_to_act_can_end_the_round_with_their_turn():
    table = alone(19)

    def enders():
        return [one for one in table.actions if one.startswith("end-round")]

    table.do("end-turn", hunter="Benny")
    assert enders() == []
    table.do("end-turn", hunter="Magenta")
    assert enders() == ["end-round:h2"]
    table.do("end-round", hunter="Sebastian")
    assert (table.state.hunting.clock, table.afield("Sebastian").acted) == (5, False)
