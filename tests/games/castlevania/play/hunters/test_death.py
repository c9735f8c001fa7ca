"""Death, what it costs, and coming back."""

import pytest

from campaign.games.castlevania.play.hunters.death import Died
from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party, in_stage, item, labels, located, names


def test_a_death_costs_an_hour_and_the_hunter_starts_the_stage_again_with_their_hearts():
    table = in_stage(3)
    table.set(space=20, hearts=7)
    table.do("hurt:h1", damage=16)
    simon = table["h1"]
    assert (simon.hp, simon.hearts, simon.at, table.state.hour) == (16, 7, Spot(3, 0), 1)


def test_a_death_takes_the_items_that_are_not_equipped():
    table = Party()
    table.give("Bandana", "Pantry Ham")
    table.do("hurt:h1", damage=16)
    assert (names(table["h1"]), table.state.discards) == (["Bandana"], ("item:Pantry Ham",))


def test_a_death_takes_any_secondary_card_or_the_best_weapon():
    table = Party()
    table.grant("Linked Whip", "Brand Whip", "Cross", "Whip Swing")
    table.do("hurt:h1", damage=16)
    assert labels(table.question) == ["Cross", "Whip Swing", "Brand Whip"]


def test_a_hunter_who_loses_their_weapon_takes_up_the_next_best():
    table = Party()
    table.grant("Linked Whip", "Brand Whip")
    table.do("hurt:h1", damage=16)
    assert (list(table["h1"].equipped), table.question) == (["linked-whip"], None)


def test_each_death_adds_one_to_a_hunters_count():
    state = Party().state.with_hunter("h1", deaths=3)
    assert Died("h1", "revives").apply(state).hunters["h1"].deaths == 4


@pytest.mark.parametrize(("fate", "lives"), [("for-good", 5), ("revives", 5), ("spends-a-life", 4)])
def test_only_a_classic_death_spends_a_life(fate, lives):
    assert Died("h1", fate).apply(Party().state).lives == lives


@pytest.mark.parametrize(
    ("last", "hour", "why"), [(["h2"], "I", "Maria's death"), (["h2", "h3"], "II", "2 deaths")]
)
def test_deaths_that_come_together_cost_an_hour_each(last, hour, why):
    table = located("Entrance to Demon Castle", "simon", "maria", "eric")
    for who in table.state.hunters:
        table.set(who, hp=1, space=0 if who in last else 9)
    table.set("h3", stone=1)
    table.skip_to("h3")
    table.do("end-turn")
    assert f"The Curse Clock moved on to {hour} for {why}." in table.log


def with_save_rooms(*spaces, **setup):
    table = Party(**setup)
    for space in spaces:
        table.set(space=space - 3)
        table.event("Save Room")
        table.do("end-turn")
    return table


def test_the_dead_may_revive_at_any_save_room_of_the_stage_and_the_furthest_comes_first():
    table = with_save_rooms(5, 20)
    table.do("hurt:h1", damage=16)
    assert labels(table.question) == ["Space 20", "Space 5", "The castle gate"]
    table.answer(choice="stage 1, space 5")
    assert table["h1"].at == Spot(1, 5)


@pytest.mark.parametrize("anywhere", [False, True])
def test_a_save_room_of_an_earlier_stage_takes_the_dead_only_by_a_setting(anywhere):
    table = with_save_rooms(5, revive_anywhere=anywhere)
    table.put("stage", 2)
    table.do("hurt:h1", damage=16)
    assert (table.question is not None) == anywhere


def test_nobody_revives_in_the_boss_room():
    table = with_save_rooms(20)
    table.put("stages.1.spaces", 20)
    table.do("hurt:h1", damage=16)
    assert (table["h1"].at, table.question) == (Spot(1, 0), None)


def test_a_death_takes_no_starting_card():
    table = Party()
    table.do("start-with:h1", card="axe")
    table.do("hurt:h1", damage=16)
    assert table["h1"].unlocked == ("leather-whip", "axe")


def test_a_death_takes_a_level_that_was_not_yet_spent():
    table = Party()
    table.grant("Axe")
    table.set(levels_due=2)
    table.do("hurt:h1", damage=16)
    assert (table["h1"].levels_due, table["h1"].unlocked) == (1, ("leather-whip", "axe"))


def test_a_death_ends_the_turn_and_every_status():
    table = Party()
    table.set(poison=2, curse=2, stone=1)
    table.do("hurt:h1", damage=16)
    simon = table["h1"]
    assert (simon.poison, simon.curse, simon.stone) == (0, 0, 0)
    assert ("roll-movement" in table.actions, table.refusal("end-turn")) == (False, None)


def test_a_death_doll_leaves_its_hunter_where_they_are_with_1_hp():
    table = Party()
    table.give("Death Doll")
    table.set(space=9)
    table.do("hurt:h1", damage=16)
    assert (table["h1"].hp, table["h1"].at) == (1, Spot(1, 9))


def test_a_level_won_with_a_full_deck_does_not_undo_a_death():
    table = Party("soma", "simon")
    table.grant("Schoolyard Sword", "Headsman's Axe", "Terror Bear")
    table.win_the_stage()
    table.do("hurt:h1", damage=16)
    assert "terror-bear" not in table["h1"].unlocked
    assert "unlock:h1" not in table.actions


def test_a_hunter_and_a_monster_both_die_and_the_kill_counts():
    table = Party()
    table.meet(hp=10, atk=9)
    table.attack("sxxxx")
    assert (table["h1"].xp, table["h1"].deaths, table.state.foes) == (1, 1, {})


@pytest.mark.parametrize(
    ("name", "wear", "deaths"),
    [("Death Doll", False, 0), ("Death's Robe", False, 1), ("Death's Robe", True, 0)],
)
def test_a_carried_death_doll_or_a_worn_deaths_robe_prevents_one_death(name, wear, deaths):
    table = Party()
    table.give(name, wear=wear)
    table.do("hurt:h1", damage=20)
    assert (table["h1"].deaths, table.state.hour, table["h1"].items) == (deaths, deaths, {})


def test_a_death_doll_leaves_the_game_once_it_is_used():
    table = Party()
    table.give("Death Doll")
    table.do("hurt:h1", damage=16)
    assert (table.state.removed, table.state.discards) == (("item:Death Doll",), ())


@pytest.mark.parametrize(("heal", "hp"), [(0, 1), (5, 5), (30, 16)])
def test_a_typed_card_that_prevents_a_death_leaves_the_hp_that_it_heals(heal, hp):
    table = Party(cards=[item("Charm", power="cheat-death", heal=heal)])
    table.give("Charm")
    table.do("hurt:h1", damage=16)
    assert table["h1"].hp == hp
