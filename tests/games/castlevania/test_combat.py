"""Fights, equipment, statuses, death, bosses and the Keep."""

import pytest

from campaign.games.castlevania.state import Spot
from tests.games.castlevania.party import Party, dice, item


def test_a_fight_that_lasts_allows_a_move_afterwards_but_no_encounter():
    table = Party()
    table.meet(hp=20)
    assert "must first fight" in table.refusal("end-turn")
    table.attack("srrrr")
    table.do("end-turn")
    assert "roll-movement" not in table.actions
    table.attack("srrrr")
    table.move()
    assert (table.question, table.refusal("end-turn")) == (None, None)


def test_secondary_attacks_cost_hearts_and_risk_nothing():
    table = Party()
    table.grant("Axe")
    table.set(hearts=5)
    table.meet(hp=24, drop_hearts=30, drop="Horse Hair")
    table.strike("axe")
    table.strike("axe")
    assert table.refusal(f"strike:{table.foe.id}:axe") == "Simon has 1 heart, and Axe costs 2."
    table.attack("srrrr")
    assert (table["h1"].hearts, table["h1"].xp) == (20, 1)
    assert table.item("Horse Hair")


def test_nobody_runs_from_a_second_monster_or_a_boss():
    table = Party()
    table.meet()
    table.do("run")
    table.answer(movement=[5, 5])
    table.draw("monster:Dummy")
    assert table.refusal("run")
    table = Party()
    table.face_boss()
    assert "run" not in table.actions


def test_a_helper_takes_the_xp_and_still_draws_an_encounter():
    table = Party("simon", "richter")
    table.meet(hp=20)
    table.attack("srrrr")
    table.do("end-turn")
    table.roll_move(5, 5)
    table.do("go:1-1")
    table.attack("srrrr")
    assert (table["h1"].xp, table["h2"].xp) == (0, 1)
    assert table.refusal("end-turn")


def test_a_dead_hunters_monster_stays_only_for_a_helper():
    for helped in (False, True):
        table = Party("simon", "richter")
        table.meet()
        table.set("h2", space=3)
        table.skip_to("h2")
        if helped:
            table.attack("srrrr")
        table.do("hurt:h1", damage=16)
        assert [(foe.owner, foe.hp) for foe in table.state.foes.values()] == [("h2", 82)] * helped


@pytest.mark.parametrize(("carry", "left"), [(False, 0), (True, 2)])
def test_xp_past_six(carry, left):
    table = Party(carry_xp=carry, three_xp_from=1)
    table.do("start-with:h1")
    table.set(xp=5)
    table.meet(hp=1)
    table.attack("sssss")
    assert (table["h1"].xp, table["h1"].levels_due) == (left, 1)
    offered = [one.label for one in table.actions["unlock:h1"].fields[0].options]
    assert "Linked Whip" in offered
    assert "Vampire Killer" not in offered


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


def test_a_typed_card_can_give_a_sixth_die_or_a_reroll():
    cards = [
        item("Boots", type="footwear", power="sixth-die"),
        item("Hat", type="headgear", power="reroll"),
    ]
    table = Party(cards=cards)
    table.give("Boots", "Hat")
    table.meet()
    table.attack("sssssx")
    table.do("reroll:card:scythe")
    table.answer(combat=dice("s"))
    assert table.foe.hp == 40


def test_death_costs_an_hour_a_level_and_loose_items():
    table = Party()
    table.do("start-with:h1", card="axe")
    table.grant("Linked Whip", "Brand Whip", "Cross")
    table.give("Bandana", "Pantry Ham")
    table.set(hearts=7)
    table.meet(atk=9)
    table.attack("xxxxx")
    assert [one.label for one in table.question.fields[0].options] == ["Cross", "Brand Whip"]
    table.answer(choice="brand-whip")
    simon = table["h1"]
    assert (simon.hp, simon.hearts, simon.at, table.state.hour) == (16, 7, Spot(1, 0), 1)
    assert [one.name for one in simon.items.values()] == ["Bandana"]
    assert "linked-whip" in simon.equipped


def test_a_hunter_and_a_monster_both_die_and_the_kill_counts():
    table = Party()
    table.meet(hp=10, atk=9)
    table.attack("sxxxx")
    assert (table["h1"].xp, table["h1"].deaths, table.state.foes) == (1, 1, {})


@pytest.mark.parametrize(
    ("name", "wear", "deaths"),
    [("Death Doll", False, 0), ("Death's Robe", False, 1), ("Death's Robe", True, 0)],
)
def test_items_that_cheat_death(name, wear, deaths):
    table = Party()
    table.give(name, wear=wear)
    table.do("hurt:h1", damage=20)
    assert (table["h1"].deaths, table.state.hour, table["h1"].items) == (deaths, deaths, {})


def test_a_shield_takes_any_of_the_five_slots():
    table = Party()
    table.give("Bandana", "Fire Mail", "Blue Cape", "Ruby Ring", "Oxfords", "Oak Buckler")
    table.answer(choice=table.item("Blue Cape"))
    assert [one.name for one in table["h1"].bag.values()] == ["Blue Cape"]
    table.do("equip:h1", card=table.item("Blue Cape"))
    assert [one.name for one in table["h1"].bag.values()] == ["Oak Buckler"]


def test_defence_is_one_shield_and_one_other_item_and_never_for_running():
    cards = [item("Helm", type="headgear", defence=1), item("Plate", type="body", defence=2)]
    table = Party(cards=cards)
    table.give("Helm", "Plate", "Oak Buckler")
    table.meet(atk=2)
    table.attack("xxsss")
    assert table.question.hint.endswith("roll for Oak Buckler (2) and Plate (2).")
    table.answer(blocked=3)
    table.do("end-turn")
    table.do("run")
    table.answer(movement=[1, 1])
    assert (table["h1"].hp, table.question) == (13, None)


def test_the_garbo_hat_allows_a_second_accessory_while_it_is_worn():
    table = Party()
    table.give("Garbo Hat", "Ruby Ring", "Devil Ring")
    assert table["h1"].bag == {}
    table.do("unequip:h1", card=table.item("Garbo Hat"))
    assert len(table["h1"].bag) == 2


def test_one_item_a_turn_goes_to_a_hunter_in_range():
    table = Party("simon", "maria", "eric")
    table.give("Key", "Sallet")
    table.set("h3", space=3)
    assert table.offered("give") == ["give:h2"]
    table.do("give:h2")
    assert (table.offered("give"), len(table["h2"].items)) == ([], 1)


def test_a_boss_heals_all_levels_those_present_and_leaves_an_item_each():
    table = Party("simon", "maria", "eric")
    table.set("h3", hp=2)
    table.face_boss("h2", hp=10, atk=9)
    table.attack("sxxxx")
    table.take_spoils("nail")
    hunters = table.state.hunters.values()
    assert [(one.hp, one.levels_due, one.deaths) for one in hunters] == [
        (16, 1, 0),
        (16, 1, 0),
        (16, 0, 0),
    ]
    assert (table["h1"].relics, table.state.stage, len(table.state.treasure)) == (("nail",), 2, 3)
    table.do("take-treasure:h3")
    table.do("catch-up:h3")
    assert (table["h3"].at, "take-treasure:h3" in table.actions) == (Spot(2, 0), False)


def test_a_boss_keeps_its_damage_and_coming_back_is_a_new_battle():
    table = Party()
    table.set(relics=["rib"])
    table.face_boss(atk=9)
    table.attack("sxxxx")
    table.do("reroll:rib:scythe")
    table.answer(combat=dice("x"))
    assert (table["h1"].deaths, table.foe.hp) == (1, 40)
    table.do("end-turn")
    table.set(space=30)
    table.attack("xrrrr")
    assert "reroll:rib:scythe" in table.actions


def test_the_eye_rerolls_a_fatal_roll_once():
    table = Party()
    table.set(relics=["eye"])
    table.meet(atk=4)
    table.attack("xxxxs")
    table.do("reroll:eye:all")
    table.answer(combat=dice("xxxxx"))
    assert table["h1"].deaths == 1


def test_the_nail_and_the_heart():
    table = Party()
    table.set(relics=["nail", "heart"])
    table.meet(hp=13, attributes=["poison", "curse"])
    table.attack("sxxxx")
    assert (table.state.foes, table["h1"].hp, table["h1"].poison) == ({}, 16, 0)


def test_a_kill_from_outside_the_room_still_wins_the_level_and_the_relic():
    table = Party("simon", "richter", map_deck="locations")
    table.do("reveal-location")
    table.answer(card="location:Sandy Grave")
    table.grant("Axe", who="h2")
    table.set("h2", hearts=2)
    table.face_boss(hp=8)
    table.skip_to("h2")
    assert not table.offered("attack")
    table.strike("axe")
    table.take_spoils("eye")
    assert (table["h2"].relics, table["h2"].levels_due) == (("eye",), 1)


def test_the_relics_burn_only_with_every_bearer_and_a_fire():
    table = Party("simon", "maria")
    table.set(relics=["nail"])
    table.set("h2", relics=["eye"])
    table.enter_keep("h1")
    assert "Maria" in table.refusal("burn")
    table.enter_keep("h2")
    table.grant("Holy Water")
    assert "no fire" in table.refusal("burn")
    table.set(hearts=2)
    table.do("burn", fire="holy-water")
    table.answer(card="form:Dracula, the Host")
    assert (table["h1"].hearts, table["h1"].relics, table["h2"].relics) == (0, (), ())
    assert "hour-on" not in table.actions


def test_a_hunter_in_the_keep_passes_until_the_bearers_come():
    table = Party("simon", "maria")
    table.set("h2", relics=["eye"])
    table.enter_keep("h1")
    table.do("end-turn")
    table.idle()
    assert (table.state.turn.hunter, table.state.round) == ("h2", 2)


@pytest.mark.parametrize(("faces", "ending"), [("xxxrr", "dawn"), ("sxxrr", "fallen")])
def test_the_last_hunter_who_falls_with_dracula_wins_unless_he_returns(faces, ending):
    table = Party()
    table.face_dracula(hp=10, atk=9)
    table.attack("sxxxx")
    table.answer(combat=dice(faces))
    assert (table["h1"].presence, table.state.ending) == ("dead", ending)


def test_a_straggler_killed_by_a_monster_revives_at_no_cost_in_time():
    table = Party("simon", "maria")
    table.face_dracula()
    table.set("h2", space=5)
    table.do("hurt:h2", damage=16)
    assert (table["h2"].presence, table.state.hour) == ("playing", 0)
