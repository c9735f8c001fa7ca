"""Dominus, and Shanoa's three glyphs."""

import pytest

from campaign.games.castlevania.play.hunters import equipment
from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party, card_names, dice, labels

DOMINUS = ("Dominus Anger", "Dominus Agony", "Dominus Hatred")


def ready_for_dominus(kind, *others):
    table = Party(kind, *others)
    table.do("start-with:h1", card="dominus-anger")
    table.set(levels_due=3)
    for card in ("dominus-agony", "dominus-hatred", "flare-glyph"):
        table.do("unlock:h1", card=card)
    if kind == "shanoa":
        table.do("equip:h1", card="dominus-hatred")
        table.answer(choice="confodere")
    table.give("Death Doll")
    assert "Dominus" in card_names(table["h1"])
    return table


def test_albus_grows_with_each_dominus_glyph():
    table = Party("albus")
    table.grant(*DOMINUS[:2])
    table.meet()
    assert table.one_hit() == 11 + 2 * 4
    assert not table.offered("dominus")


@pytest.mark.parametrize("kind", ["shanoa", "albus"])
def test_dominus_kills_both_and_costs_four_cards_and_a_level_but_no_hour(kind):
    table = ready_for_dominus(kind)
    table.meet(hp=999)
    table.do(f"dominus:{table.foe.id}")
    hunter = table["h1"]
    assert (table.state.foes, table.state.hour, hunter.deaths, hunter.items) == ({}, 0, 1, {})
    assert hunter.unlocked == hunter.starting[:1] == tuple(hunter.equipped)


def test_dominus_against_dracula_is_for_good():
    table = ready_for_dominus("shanoa", "simon")
    table.face_dracula(hp=999)
    table.do(f"dominus:{table.foe.id}")
    table.answer(combat=dice("sxxxx"))
    table.answer(card="form:Count")
    assert (table["h1"].presence, table.state.forms_defeated) == ("dead", 1)


@pytest.mark.parametrize("kind", ["shanoa", "albus"])
def test_dominus_is_cast_in_place_of_the_combat_roll(kind):
    table = ready_for_dominus(kind)
    if kind == "shanoa":
        table.do("equip:h1", card="confodere")
        table.answer(choice="dominus-hatred")
    table.set(hearts=2)
    table.meet(hp=999)
    table.attack("srrrr")
    if kind == "shanoa":
        table.do("equip:h1", card="dominus-hatred")
        table.answer(choice="confodere")
    assert "combat roll" in table.refusal(f"dominus:{table.foe.id}")


def test_shanoa_rolls_a_sixth_die_with_two_weapons():
    table = Party("shanoa")
    table.grant("Blade Glyph")
    table.meet()
    assert len(table.offered("attack")) == 2
    table.attack("ssssss", "confodere")
    assert table.foe.hp == 40
    assert not table.offered("attack")


def test_shanoa_keeps_a_weapon_unless_all_three_are_dominus():
    table = Party("shanoa")
    table.grant("Flare Glyph", "Dawn Glyph")
    table.set(unlocked=[*table["h1"].unlocked, "paries"])
    table.do("equip:h1", card="paries")
    assert labels(table.question) == ["Flare Glyph", "Dawn Glyph"]


def test_shanoa_never_has_four_glyphs():
    table = ready_for_dominus("shanoa")
    table.do("equip:h1", card="flare-glyph")
    table.answer(choice="dominus-anger")
    assert len(table["h1"].equipped) == 3
    assert {"confodere", "flare-glyph"} < set(table["h1"].equipped)


def test_shanoa_with_only_dominus_must_still_fight_or_run():
    table = Party("shanoa", "simon")
    table.grant("Dominus Anger", "Dominus Agony")
    table.set(unlocked=[*table["h1"].unlocked, "dominus-hatred"])
    table.do("equip:h1", card="dominus-hatred")
    table.answer(choice="confodere")
    table.meet()
    assert table.actions["end-turn"].refusal


def test_losing_a_glyph_of_dominus_loses_dominus():
    table = Party("albus")
    table.grant("Dominus Anger", "Dominus Agony", "Dominus Hatred", "Dominus")
    table.do("effect:h1", effect="lose-level")
    table.answer(choice="dominus-agony")
    assert table["h1"].unlocked == ("agartha", "dominus-anger", "dominus-hatred")


@pytest.mark.parametrize("third", ["flare-glyph", "dominus-hatred"])
def test_dominus_comes_with_its_third_glyph_and_no_other(third):
    table = Party("albus")
    table.set(unlocked=["agartha", "dominus-anger", "dominus-agony"])
    table.do("start-with:h1", card=third)
    gained = table["h1"].unlocked[3:]
    assert gained == ((third, "dominus") if third == "dominus-hatred" else (third,))


def test_losing_another_card_keeps_dominus():
    table = ready_for_dominus("albus")
    table.do("effect:h1", effect="lose-level")
    table.answer(choice="flare-glyph")
    assert "dominus" in table["h1"].unlocked


def test_a_monster_that_dominus_kills_gives_its_drops_before_its_caster_dies():
    table = ready_for_dominus("albus")
    table.meet(drop="Javelin")
    table.take("dominus")
    assert (table["h1"].xp, table["h1"].items) == (1, {})


def test_a_boss_that_dominus_kills_falls_after_its_caster_who_still_wins_the_stage():
    table = ready_for_dominus("albus")
    table.face_boss()
    table.take("dominus")
    table.take_spoils()
    assert (table.state.stage, table["h1"].at, table["h1"].relics) == (2, Spot(1, 0), ("ring",))


@pytest.mark.parametrize(
    ("granted", "spare"), [([], []), (["Blade Glyph"], ["Confodere", "Blade Glyph"])]
)
def test_shanoa_may_put_a_weapon_away_only_if_she_has_another(granted, spare):
    table = Party("shanoa")
    table.grant("Paries", *granted)
    assert sorted(labels(table.actions["unequip:h1"])) == sorted(["Paries", *spare])


@pytest.mark.parametrize(("new", "off"), [("blade-glyph", ("confodere",)), ("paries", None)])
def test_of_shanoas_three_glyphs_only_a_lesser_weapon_makes_way_by_itself(new, off):
    worn = dict.fromkeys(("flare-glyph", "confodere", "dawn-glyph"), "")
    state = Party("shanoa").state.with_hunter("h1", unlocked=(*worn, new), equipped=worn)
    gain = equipment.plain_gain(state, state.hunter, new)
    assert (gain and gain.off) == off
