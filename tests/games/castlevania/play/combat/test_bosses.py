"""Bosses, and the relics that they guard."""

import pytest

from campaign.games.castlevania.cards.faces import Monster
from campaign.games.castlevania.cards.kinds import BOSS
from campaign.games.castlevania.play.combat import arrivals
from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party, dice, in_stage, labels


def test_a_hunter_waits_only_one_turn_in_the_boss_room():
    table = Party()
    table.set(space=28)
    table.move(5, 5)
    assert (table["h1"].at, table.question) == (Spot(1, 30), None)
    table.do("end-turn")
    assert "must begin the battle" in table.refusal("end-turn")
    assert "roll-movement" not in table.actions


@pytest.fixture
def won():
    """Simon's killing roll would have killed him too. Maria was in the room, and Eric was not."""
    table = Party("simon", "maria", "eric")
    table.set("h3", hp=2)
    table.face_boss("h2", hp=10, atk=9)
    table.attack("sxxxx")
    table.take_spoils("nail")
    return table


def test_a_bosss_death_heals_everyone_in_full(won):
    assert [one.hp for one in won.state.party] == [16, 16, 16]


def test_a_hunter_lives_through_the_roll_that_kills_the_boss(won):
    assert (won["h1"].deaths, won.state.hour) == (0, 0)


def test_only_those_in_the_room_gain_a_level(won):
    assert [one.levels_due for one in won.state.party] == [1, 1, 0]


def test_those_in_the_room_are_at_the_start_of_the_next_stage_and_the_others_stay(won):
    assert [one.at for one in won.state.party] == [Spot(2, 0), Spot(2, 0), Spot(1, 0)]


def test_the_killer_takes_the_relic(won):
    assert [one.relics for one in won.state.party] == [("nail",), (), ()]


def test_a_boss_leaves_as_many_items_as_there_are_hunters(won):
    assert len(won.state.treasure) == 3


def test_a_hunter_takes_one_treasure_even_from_outside_the_room(won):
    won.do("take-treasure:h3")
    assert (len(won["h3"].items), "take-treasure:h3" in won.actions) == (1, False)


def test_a_hunter_outside_the_room_may_warp_to_it(won):
    assert won.offered("catch-up") == ["catch-up:h3"]
    won.do("catch-up:h3")
    assert won["h3"].at == Spot(2, 0)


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


def test_a_bosss_death_ends_the_behemoth():
    table = Party()
    table.put("stages.1.behemoth", True)
    table.win_the_stage()
    assert not table.state.stages[1].behemoth


@pytest.mark.parametrize(("hold", "after"), [("trapped", "free"), ("rooted", "rooted")])
def test_a_bosss_death_frees_a_hunter_from_the_graveyard_and_from_nothing_else(hold, after):
    table = Party("simon", "maria", "eric")
    table.set("h3", hold=hold)
    table.win_the_stage()
    assert table["h3"].hold == after


def test_soma_takes_a_bosss_soul_from_afar():
    table = Party("simon", "soma")
    table.win_the_stage(soul=True)
    assert "big-soul" in table["h2"].unlocked


def test_a_hunter_at_the_door_cannot_attack_the_boss():
    table = Party("simon", "maria")
    table.set("h2", space=29)
    table.face_boss()
    table.skip_to("h2")
    assert table.offered("attack") == []


def test_a_hunter_at_the_door_gains_no_level():
    table = Party("simon", "maria", "eric")
    for who in ("h1", "h3"):
        table.set(who, space=29)
    table.skip_to("h2")
    table.win_the_stage()
    assert [one.levels_due for one in table.state.party] == [0, 1, 0]


@pytest.mark.parametrize(("per_hunter", "hp"), [(False, 50 + 5), (True, 3 * 50 + 5)])
def test_a_card_may_give_its_hp_for_each_hunter_who_does_not_sit_out(per_hunter, hp):
    table = Party("simon", "maria", "eric", "yoko", hp_1=5)
    table.do("sit-out:h4")
    table.face_boss(hp=50, per_hunter=per_hunter)
    assert table.foe.hp == hp


@pytest.mark.parametrize(("stage", "tier"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_a_boss_or_a_miniboss_comes_from_the_stages_tier(stage, tier):
    table = in_stage(stage)
    table.do("effect:h1", effect="miniboss")
    one_of_each = {"Carmilla": 1, "Balore": 2, "Galamoth": 3}
    assert [one_of_each[name] for name in labels(table.question) if name in one_of_each] == [tier]


def test_a_printed_boss_asks_once_for_each_of_its_numbers_and_the_library_keeps_them():
    table = Party()
    table.set(space=30)
    table.do("engage")
    table.answer(card="boss:Carmilla")
    assert [field.name for field in table.question.fields[:3]] == ["hp", "atk", "tier"]
    table.answer(hp=80, atk=2)
    assert (table.foe.hp, table.runner.library.card(BOSS, "Carmilla").values["hp"]) == (80, 80)


def test_two_hunters_double_a_card_that_gives_its_hp_for_each():
    state = Party("simon", "maria").state
    hp, _ = arrivals.strength(state, Monster("Big", 50, per_hunter=True), "boss", 1)
    assert str(hp) == "50 HP × 2 hunters = 100"


def test_a_card_that_gives_its_hp_for_each_hunter_needs_no_sum_for_one():
    hp, _ = arrivals.strength(Party().state, Monster("Big", 50, per_hunter=True), "boss", 1)
    assert str(hp) == "50 HP"
