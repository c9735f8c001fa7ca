"""The cards that every library starts with, against the rulebook's lists."""

import pytest

from campaign.games.castlevania import GAME
from campaign.games.castlevania.characters import ROSTER
from campaign.rules.cards import HOUSE, PRINTED
from tests.games.castlevania.party import Party


def printed(kind, **values):
    cards = (card for card in GAME.shipped if card.kind == kind and card.set == PRINTED)
    return sorted(card.name for card in cards if values.items() <= card.values.items())


@pytest.mark.parametrize("tier", [1, 2, 3])
def test_each_tier_has_eight_printed_bosses(tier):
    assert len(printed("boss", tier=tier)) == 8


def test_sixteen_events_are_villagers():
    assert len(printed("event", villager=True)) == 16


def test_classic_mode_leaves_out_fourteen_locations():
    assert len(printed("location", not_classic=True)) == 14


def test_four_hunters_can_pass_as_mist():
    assert printed("skill", passes=["mist"]) == [
        "Form of Mist (Alucard)",
        "Omnia Vanitas (Julius)",
        "Paries (Shanoa)",
        "Teleport (Cornell)",
    ]


def test_richter_starts_with_the_strongest_weapon():
    first = [card for card in GAME.shipped if card.kind == "skill" and card.values["rank"] == 1]
    assert max(first, key=lambda card: card.values["damage"]).name == "Vampire Killer (Richter)"


def test_there_are_21_hunters():
    assert len(ROSTER) == 21


def test_thirteen_hunters_have_the_subweapons_of_the_glossary():
    counts = {kind: len(printed("skill", type="subweapon", hunter=kind)) for kind in ROSTER}
    assert {kind: count for kind, count in counts.items() if count} == {
        **{"alucard": 3, "cornell": 4, "eric": 5, "henry": 4, "jonathan": 6, "julius": 8},
        **{"juste": 3, "leon": 5, "nathan": 5, "pumpkin": 6, "richter": 5, "simon": 6, "trevor": 5},
    }


def test_only_simon_and_julius_have_the_whip_swing():
    assert printed("skill", passes=["traps"]) == ["Whip Swing (Julius)", "Whip Swing (Simon)"]


def test_richter_has_no_second_weapon():
    assert printed("skill", type="primary", hunter="richter") == ["Vampire Killer (Richter)"]


def test_a_skill_is_assumed_unless_all_of_it_is_printed_and_a_house_card_if_its_name_is_ours():
    cards = Party()["h1"].skills
    marks = [(cards[key].assumed, cards[key].house) for key in ("whip-swing", "axe", "linked-whip")]
    assert marks == [(False, False), (True, False), (True, True)]


def test_the_app_deals_each_house_boss_once_and_no_boss_that_is_known_only_by_name():
    copies = {(card.set, card.values["copies"]) for card in GAME.shipped if card.kind == "boss"}
    assert copies == {(HOUSE, 1), (PRINTED, 0)}
