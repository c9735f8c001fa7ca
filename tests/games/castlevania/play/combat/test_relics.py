"""The powers of Dracula's five relics."""

import pytest

from tests.games.castlevania.party import Party, dice, labels


def test_the_nail_adds_3_to_each_primary_hit():
    table = Party()
    table.set(relics=["nail"])
    table.meet()
    table.attack("ssrrr")
    assert table.foe.hp == 100 - 2 * (10 + 3)


def test_the_nail_adds_nothing_to_a_secondary_attack():
    table = Party()
    table.grant("Axe")
    table.set(relics=["nail"], hearts=2)
    table.meet()
    table.strike("axe")
    assert table.foe.hp == 100 - 8


@pytest.mark.parametrize("status", ["poison", "curse", "stone"])
def test_the_heart_stops_the_damage_of_poison_curse_and_stone(status):
    table = Party()
    table.set(relics=["heart"])
    table.meet(attributes=[status])
    table.attack("xxxxx")
    assert table["h1"].hp == 16


def test_the_heart_leaves_no_status_after_a_hit_that_still_hurts():
    table = Party()
    table.set(relics=["heart"])
    table.meet(hp=1, attributes=["poison", "flying"])
    table.attack("sxxxx")
    assert (table["h1"].hp, table["h1"].poison) == (14, 0)


def test_the_rib_rerolls_one_scythe_and_keeps_the_other_dice():
    table = Party()
    table.set(relics=["rib"])
    table.meet(atk=2)
    table.attack("ssxxr")
    table.do("reroll:rib:scythe")
    table.answer(combat=dice("s"))
    assert (table.foe.hp, table["h1"].hp) == (100 - 3 * 10, 16 - 2 + 1)


@pytest.mark.parametrize(("relic", "letters"), [("rib", "ssssr"), ("eye", "xxxss")])
def test_a_roll_waits_for_no_relic_that_cannot_change_it(relic, letters):
    table = Party()
    table.set(relics=[relic])
    table.meet(atk=5)
    table.attack(letters)
    assert table.state.turn.throw is None


def test_the_heart_ends_every_status_of_the_hunter_who_takes_it():
    table = Party("simon", "maria")
    table.face_boss(hp=1)
    table.set(poison=3, curse=3, stone=1)
    table.attack("sssss")
    table.take_spoils("heart")
    assert (table["h1"].poison, table["h1"].curse, table["h1"].stone) == (0, 0, 0)


def test_the_heart_keeps_its_bearer_from_poison_and_stone():
    table = Party()
    table.event("Succubus")
    table.set(poison=3, stone=1, relics=["heart"])
    table.do("end-turn")
    assert (table["h1"].hp, "roll-movement" in table.actions) == (16, True)


def test_the_heart_lifts_a_curses_lock():
    table = Party("simon", "maria")
    table.grant("Axe")
    table.set(curse=3, relics=["heart"])
    table.skip_to("h1")
    table.meet()
    assert table.offered("strike")


def test_a_heart_that_is_passed_on_cures_its_new_bearer():
    table = Party("simon", "maria")
    table.set(relics=["heart"])
    table.set("h2", poison=3)
    table.event("Lord of the Castle")
    table.answer(combat=["scythe"] * 5)
    assert table["h2"].poison == 0


def test_the_rib_works_once_a_battle():
    table = Party("simon", "maria")
    table.set(relics=["rib"])
    table.meet()
    table.attack("xrrrr")
    table.do("reroll:rib:scythe")
    table.answer(combat=dice("r"))
    table.skip_to("h1")
    table.attack("xrrrr")
    assert table.offered("reroll") == []


def test_the_eye_rerolls_a_fatal_roll_once():
    table = Party()
    table.set(relics=["eye"])
    table.meet(atk=4)
    table.attack("xxxxs")
    table.do("reroll:eye:all")
    table.answer(combat=dice("xxxxx"))
    assert table["h1"].deaths == 1


def test_the_eye_answers_a_roll_that_takes_exactly_the_last_hp():
    table = Party()
    table.meet(atk=2)
    table.set(relics=["eye"], hp=4)
    table.attack("xxsss")
    assert table.offered("reroll") == ["reroll:eye:all"]


@pytest.mark.parametrize(("hp", "needed"), [(7, False), (10, False), (11, True)])
def test_the_eye_is_not_needed_for_a_roll_that_kills_the_boss(hp, needed):
    table = Party()
    table.set(relics=["eye"])
    table.face_boss(hp=hp, atk=9)
    table.attack("sxxxx")
    assert ("reroll:eye:all" in table.actions) == needed


def test_the_eye_answers_a_roll_that_kills_both_a_monster_and_its_hunter():
    table = Party()
    table.set(relics=["eye"])
    table.meet(hp=10, atk=9)
    table.attack("sxxxx")
    assert table.offered("reroll") == ["reroll:eye:all"]


@pytest.mark.parametrize("other", ["reroll:eye:all", "reroll:trevor:scythe"])
def test_another_reroll_does_not_use_up_the_rib(other):
    table = Party("trevor")
    table.set(relics=["eye", "rib"])
    table.meet(atk=9, weaknesses=["crushing"])
    table.attack("xxxxx", "leather-whip")
    table.do(other)
    table.answer(combat=["scythe"] * table.question.fields[0].max)
    assert "reroll:rib:scythe" in table.actions


def test_the_ring_gives_one_heart_as_a_turn_begins():
    table = Party()
    table.set(relics=["ring"])
    table.idle()
    assert table["h1"].hearts == 1


@pytest.mark.parametrize(
    ("found", "hidden"),
    [(["eye"], ["Rib", "Heart", "Nail", "Ring"]), (["eye", "heart", "ring"], ["Rib", "Nail"])],
)
def test_a_boss_guards_a_relic_that_nobody_has_found(found, hidden):
    table = Party("simon", "maria")
    table.set("h2", relics=found)
    table.face_boss(hp=1)
    table.attack("sssss")
    assert labels(table.question) == hidden


def test_the_last_relic_needs_no_draw():
    table = Party()
    table.set(relics=["eye", "rib", "heart", "ring"])
    table.face_boss(hp=1)
    table.attack("sssss")
    assert (table["h1"].relics[-1], table.question.key) == ("nail", "draw:item")
