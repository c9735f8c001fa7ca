"""The three dice."""

from campaign.games.castlevania.play.dice import bonus_die, combat_die, pips
from campaign.games.castlevania.settings import Settings
from tests.games.castlevania.party import dice


def test_the_combat_die_is_assumed_to_have_3_swords_2_scythes_and_a_roast():
    assert [face.value for face in combat_die(Settings()).faces] == dice("sssxxr")


def test_the_bonus_die_is_assumed_to_have_2_hearts_2_hp_an_item_and_a_boost():
    faces = [face.value for face in bonus_die(Settings()).faces]
    assert faces == ["heart", "heart", "hp", "hp", "item", "boost"]


def test_a_candle_counts_0_towards_a_roll():
    assert pips([4, "candle", 5]) == 9
