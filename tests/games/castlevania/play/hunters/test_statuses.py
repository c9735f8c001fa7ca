"""Poison, stone and curse."""

import pytest
from msgspec.structs import replace

from campaign.games.castlevania.play.hunters import loadout
from tests.games.castlevania.party import Party


def after_a_hit_by(attribute, *cards):
    table = Party()
    table.grant(*cards)
    table.set(hearts=10)
    table.meet(hp=20, attributes=[attribute])
    table.attack("sxrrr")
    table.do("end-turn")
    assert getattr(table["h1"], attribute) == 0, "it waits for the battle's end"
    table.attack("srrrr")
    return table


def test_poison_takes_three_for_three_turns_but_never_the_last():
    table = after_a_hit_by("poison")
    table.set(hp=6)
    table.do("end-turn")
    seen = [table["h1"].hp]
    for _ in range(3):
        table.idle()  # the bonus die heals 1
        seen.append(table["h1"].hp)
    assert seen == [3, 1, 1, 2]


def test_stone_takes_the_next_turn():
    table = after_a_hit_by("stone")
    table.do("end-turn")
    assert not {"roll-movement", "equip:h1"} & set(table.actions)
    table.do("end-turn")
    assert {"roll-movement", "equip:h1"} <= set(table.actions)


def test_a_curse_locks_secondary_cards_for_three_turns():
    table = after_a_hit_by("curse", "Axe")
    table.do("end-turn")
    table.meet()
    locked = []
    for _ in range(4):
        locked.append(not table.offered("strike"))
        table.attack("rrrrr")
        table.do("end-turn")
    assert locked == [True, True, True, False]


def test_a_second_curse_resets_the_markers_to_three_more_turns():
    table = Party()
    table.set(curse=2)
    table.idle()
    table.meet(hp=10, attributes=["curse"])
    table.attack("sxrrr")
    table.do("end-turn")
    assert table["h1"].curse == 3


def test_poison_leaves_the_last_of_three_hp():
    table = Party()
    table.event("Succubus")
    table.set(hp=3, poison=1)
    table.do("end-turn")
    assert table["h1"].hp == 1


@pytest.mark.parametrize(("ring", "letters"), [([], "sssss"), (["Immunity Ring"], "sxxxx")])
def test_poison_needs_a_hit_on_a_hunter_who_is_not_immune(ring, letters):
    table = Party()
    table.give(*ring)
    table.meet(hp=1, attributes=["poison", "flying"])
    table.attack(letters)
    assert (table.state.foes, table["h1"].poison) == ({}, 0)


def test_a_curse_leaves_armor_from_the_item_deck_working():
    table = Party("simon", "maria")
    table.give("Fire Mail")
    table.set(curse=3)
    table.skip_to("h1")
    table.meet(attributes=["fire"])
    table.attack("xxxxx")
    assert table["h1"].hp == 16


@pytest.mark.parametrize(("status", "markers"), [("poison", 3), ("curse", 3), ("stone", 1)])
def test_a_status_brings_its_markers_as_the_battle_ends(status, markers):
    table = Party()
    table.meet(hp=1, attributes=[status])
    table.attack("sxsss")
    assert getattr(table["h1"], status) == markers


def test_a_status_begins_when_its_hunter_runs_from_the_battle():
    table = Party()
    table.meet(attributes=["poison"])
    table.attack("sxsss")
    table.do("end-turn")
    table.do("run")
    table.answer(movement=[5, 5])
    assert table["h1"].poison == 3


def test_each_stone_marker_is_one_lost_turn():
    table = Party()
    table.event("Succubus")
    table.set(stone=4)
    table.do("end-turn")
    assert table["h1"].stone == 3


@pytest.mark.parametrize("status", ["poison", "stone"])
def test_another_status_does_not_make_a_curse_last_longer(status):
    table = Party("simon", "maria")
    table.set(curse=1)
    table.skip_to("h1")
    table.do("effect:h1", effect=status)
    table.idle()
    assert table["h1"].curse == 0


def test_a_curse_on_a_hunter_with_three_markers_still_lasts_three_more_turns():
    table = Party("simon", "maria")
    table.set(curse=3)
    table.skip_to("h1")
    table.do("effect:h1", effect="curse")
    table.idle()
    assert table["h1"].curse == 3


def test_a_curse_from_a_hunters_own_turn_starts_with_their_next_and_another_hunters_at_once():
    table = Party("simon", "maria", "eric")
    table.skip_to("h2")
    state = table.state
    cursed = [loadout.is_cursed(state, replace(one, curse=1)) for one in state.party]
    assert cursed == [True, False, True]


def test_a_curse_locks_every_skill_but_the_primary_weapon():
    table = Party("alucard", "maria")
    table.grant("Form of Mist", "Alucard Mail", "Agunea")
    table.set(curse=1)
    table.skip_to("h1")
    assert list(loadout.ready(table.state, table["h1"])) == ["short-sword"]
