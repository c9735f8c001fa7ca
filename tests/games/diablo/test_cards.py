"""The printed action cards, and those that the table types in."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.diablo.cards import (
    CREEP,
    HOUSE_CARDS,
    ITEM,
    LOCATION,
    REACTION,
    SKILL,
    Item,
    Location,
    Skill,
)
from campaign.games.diablo.characters import ACTION_CARDS
from campaign.rules.cards import HOUSE
from tests.games.diablo.party import Party
from tests.support.readouts import ranges


def test_the_action_deck_is_the_printed_24():
    corners = {}
    for card in ACTION_CARDS.values():
        corners.setdefault(card.kind, []).append((card.offence, card.defence))
    assert corners == {
        "strike": [(4, 0), (5, 0), (6, 0)],
        "block": [(0, 5), (0, 6), (0, 7)],
        "parry": [(3, 3), (4, 4), (5, 5)],
        "riposte": [(3, 5), (4, 4), (5, 3)],
        "shoot": [(4, 0), (5, 0), (6, 0)],
        "cast": [(1, 0), (2, 0), (3, 0)],
        "evade": [(0, 1), (0, 2), (0, 3)],
        "move": [(0, 0)] * 3,
    }


@pytest.mark.parametrize(
    ("use", "corners"), [("attack", (7, 0)), ("defence", (0, 7)), ("other", (0, 0))]
)
def test_a_skills_power_is_its_cards_offence_or_its_defence(use, corners):
    card = Skill.of(SKILL.card({"name": "Rite", "use": use, "power": 7})).as_card("s1")
    assert (card.offence, card.defence) == corners


def test_a_location_spawns_up_to_12_creeps_and_one_of_each_that_has_no_number():
    pit = Location.of(LOCATION.card({"name": "Pit", "creeps": "11 Rat; Bat"}))
    assert pit.spawns == [(11, "Rat"), (1, "Bat")]


def test_a_location_cannot_spawn_a_horde():
    with pytest.raises(BadValuesError, match="at most 12"):
        LOCATION.card({"name": "Pit", "creeps": "10 Rat, 3 Bat"})


def test_house_cards_are_marked_and_their_locations_name_house_creeps():
    assert {card.set for card in HOUSE_CARDS} == {HOUSE}
    places = [Location.of(card) for card in HOUSE_CARDS if card.kind == LOCATION.id]
    spawned = {name for place in places for _, name in place.spawns}
    assert spawned == {card.name for card in HOUSE_CARDS if card.kind == CREEP.id}


def test_only_a_move_and_an_evade_add_hexes():
    assert {card.name: card.hexes for card in ACTION_CARDS.values() if card.hexes} == {
        **{"Move +1": 1, "Move +2": 2},
        **{"Evade 1": 1, "Evade 2": 2, "Evade 3": 3},
    }


def test_a_creeps_name_on_a_location_has_up_to_60_letters():
    assert Location.of(LOCATION.card({"name": "Pit", "creeps": "r" * 60})).spawns == [(1, "r" * 60)]
    with pytest.raises(BadValuesError, match="Put a comma between the creeps"):
        LOCATION.card({"name": "Pit", "creeps": "r" * 61})


@pytest.mark.parametrize(
    ("skill", "summary"),
    [
        ({}, "Costs 3: 7 damage"),
        ({"area": True}, "Costs 3: 7 damage to an area"),
        ({"use": "defence"}, "Costs 3: 7 Defence"),
        ({"use": "other"}, "Costs 3: the table applies it"),
    ],
)
def test_a_skill_says_what_it_costs_and_does(skill, summary):
    assert Skill.of(SKILL.card({"name": "Rite", "cost": 3, "power": 7, **skill})).summary == summary


@pytest.mark.parametrize(("card_set", "house"), [("Bought", False), (HOUSE, True), ("Ours", False)])
def test_only_the_house_set_is_marked_as_house(card_set, house):
    assert Item.of(ITEM.card({"name": "Axe"}, card_set)).house == house
    table = Party(cards=[CREEP.card({"name": "Rat"}, card_set)])
    table.do("spawn", creep="Rat")
    assert list(table.state.creeps.values())[-1].house == house


@pytest.mark.parametrize(
    ("kind", "numbers"),
    [
        (CREEP, {"life": 5, "strength": 1, "agility": 1, "experience": 1}),
        (REACTION, {"moves": True, "attacks": True}),
        (LOCATION, {"distance": 1}),
        (ITEM, {}),
        (SKILL, {"level": 1, "cost": 1}),
    ],
    ids=["creep", "reaction", "location", "item", "skill"],
)
def test_a_card_with_only_a_name_is_a_modest_one_of_its_kind(kind, numbers):
    values = kind.card({"name": "Plain"}).values
    assert {name: one for name, one in values.items() if isinstance(one, int) and one} == numbers


@pytest.mark.parametrize(
    ("kind", "column", "least", "most"),
    [
        (CREEP, "life", 1, 999),
        (LOCATION, "distance", 1, 99),
        (LOCATION, "treasure", 0, 5),
        (SKILL, "level", 1, 70),
    ],
)
def test_a_cards_numbers_are_ones_that_play_can_use(kind, column, least, most):
    assert ranges(kind.printed)[column] == (least, most)
