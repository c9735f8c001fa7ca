"""A card in a few words."""

import pytest

from campaign.games.castlevania.cards import words
from campaign.games.castlevania.cards.faces import Encounter, EventCard, Gear, Monster


@pytest.mark.parametrize(
    ("card", "summary"),
    [
        (Gear(""), ""),
        (Gear("", damage=4, dice=1, hearts=2), "4 + 1 die damage · 2 hearts"),
        (Gear("", dice=2, attributes=("fire", "holy")), "0 + 2 dice fire, holy"),
        (Gear("", bonus=2, bonus_for=("whip",)), "+2 to whips"),
        (Gear("", bonus=4, attributes=("ice",)), "ice · +4 damage"),
        (Gear("", bonus_for=("primary",)), "lends the element to the primary weapon"),
        (Gear("", heal=4, gives_hearts=1), "heals 4 · gives 1 heart"),
        (Gear("", heal=5, power="heal-near"), "heals 5 · heals hunters in range too"),
        (Gear("", heal=2, power="blood-cloak"), "heals 2 · a heart for each wound"),
        (Gear("", heal=1, power="cheat-death"), "prevents one death"),
        (Gear("", immunities=("ice",), defence=2), "immune to ice · 2 defence dice"),
        (Gear("", passes=("gaps", "high-places")), "gets past gaps and high places"),
        (Gear("", power="sixth-die"), "a sixth combat die"),
    ],
)
def test_a_card_is_summed_up_by_what_it_does(card, summary):
    assert words.summary(card) == summary


@pytest.mark.parametrize(
    ("marks", "shown"),
    [
        ({}, "heals 4"),
        ({"assumed": True}, "heals 4 (assumed)"),
        ({"assumed": True, "house": True}, "heals 4 (house)"),
    ],
)
def test_a_card_says_so_if_its_numbers_are_not_the_real_ones(marks, shown):
    assert words.marked(Gear("", heal=4, **marks)) == shown


@pytest.mark.parametrize(
    ("card", "shown"),
    [
        (Encounter(Monster("Imp", 12, 3, weaknesses=("ice",))), "12 HP, 3 ATK, weak to ice"),
        (Encounter(Monster("Count", 150, per_hunter=True)), "150 HP a hunter, 0 ATK"),
        (Encounter(Monster("Carmilla")), ""),
        (Encounter(event=EventCard("Curse card", "An hour passes.")), "An hour passes."),
        (Encounter(), ""),
    ],
)
def test_an_encounter_is_told_by_its_numbers_or_its_effect_if_they_are_known(card, shown):
    assert words.of_encounter(card) == shown
