"""Attacks that always hit: subweapons, spells and thrown items."""

import pytest

from campaign.games.castlevania.play.combat import secondary
from tests.games.castlevania.party import Party, item, located, skill


def test_a_secondary_attack_is_repeated_for_as_long_as_the_hearts_last():
    table = Party()
    table.grant("Axe")
    table.set(hearts=5)
    table.meet(atk=9)
    table.strike("axe")
    table.strike("axe")
    assert (table.foe.hp, table["h1"].hp) == (100 - 2 * 8, 16)
    assert table.refusal(f"strike:{table.foe.id}:axe") == "Simon has 1 heart, and Axe costs 2."


@pytest.mark.parametrize(("space", "strikes"), [(7, 1), (8, 1), (9, 0)])
def test_a_card_with_a_range_reaches_that_far(space, strikes):
    bow = skill("Bow", "maria", type="magic", damage=3, range=5)
    table = Party("simon", "maria", cards=[bow])
    table.grant("Bow", who="h2")
    table.meet()  # on space 3
    table.set("h2", space=space)
    table.skip_to("h2")
    assert len(table.offered("strike")) == strikes


def test_no_hearts_are_spent_on_an_attack_that_cannot_harm():
    table = Party()
    table.grant("Axe")
    table.set(hearts=2)
    table.meet(immunities=["slashing"])
    assert table.refusal(table.offered("strike")[0]) == "Axe can't harm the Dummy."


def test_an_attack_item_hits_without_a_roll_and_is_used_up():
    table = Party(cards=[item("Bomb", type="attack", damage=12, attributes=["fire"])])
    table.give("Bomb")
    table.meet(weaknesses=["fire"])
    table.take("throw")
    assert (table.foe.hp, table.state.discards) == (100 - 24, ("item:Bomb",))


def test_erics_mirror_does_100_to_every_engaged_enemy_in_the_stage():
    table = Party("simon", "eric")
    table.grant("Mirror of Truth", who="h2")
    table.set("h2", hearts=20, space=20)
    table.meet("Far", 130)
    table.skip_to("h2")
    table.meet("Near", 90)
    table.strike("mirror-of-truth")
    assert [(foe.name, foe.hp) for foe in table.state.foes.values()] == [("Far", 30)]


@pytest.mark.parametrize("ahead", ["h1", "h2"])
def test_erics_mirror_reaches_no_other_stage(ahead):
    table = Party("simon", "eric")
    table.grant("Mirror of Truth", who="h2")
    table.put("stage", 2)
    table.put(f"hunters.{ahead}.at.stage", 2)
    table.meet()
    table.skip_to("h2")
    assert table.offered("strike") == []


def test_erics_mirror_slays_the_monsters_before_the_boss_whose_death_ends_the_turn():
    table = Party("eric", "simon")
    table.grant("Mirror of Truth")
    table.set(hearts=18)
    table.face_boss()
    table.do("effect:h2", effect="monster")
    table.answer(card="monster:Belfry Bat")
    table.strike("mirror-of-truth")
    table.take_spoils()
    slain = [line for line in table.log if "slew" in line]
    assert slain == ["Eric slew the Belfry Bat.", "Eric slew Big."]


@pytest.mark.parametrize(("hunter", "card"), [("simon", "Axe"), ("sonia", "Ice Soul")])
def test_an_ordinary_secondary_attack_hits_one_enemy(hunter, card):
    table = Party(hunter)
    table.grant(card)
    table.set(hearts=5)
    table.meet()
    table.do("effect:h1", effect="monster")
    table.answer(card="monster:Dummy")
    table.take("strike")
    assert [foe.hp < 100 for foe in table.state.foes.values()] == [True, False]


def test_neither_a_secondary_attack_nor_an_item_reaches_a_monster_out_of_range():
    table = located("Sandy Grave", "simon", "sonia")
    table.grant("Ice Soul", who="h2")
    table.give("Javelin", who="h2")
    table.meet()
    table.skip_to("h2")
    assert (table.offered("strike"), table.offered("throw")) == ([], [])


def test_only_richter_crashes_a_subweapon():
    table = Party(cards=[skill("Axe", damage=8, crash_damage=30)])
    table.grant("Axe")
    assert list(secondary.attacks(table.state, table["h1"])) == ["axe"]


def test_richters_crash_takes_the_brilliant_mails_bonus():
    table = Party("richter")
    table.grant("Axe")
    table.give("Brilliant Mail")
    table.set(hearts=8)
    table.meet()
    table.strike("axe:crash")
    assert (table.foe.hp, table["h1"].hearts) == (100 - 33, 0)


def test_a_spell_that_heals_its_caster_heals_nobody_else():
    tonic = skill("Tonic", type="magic", heal=3)
    table = Party("simon", "maria", cards=[tonic])
    table.grant("Tonic")
    for who in ("h1", "h2"):
        table.set(who, hp=5)
    table.do("cast:tonic")
    assert [one.hp for one in table.state.party] == [8, 5]
