"""The order of the actions: the likeliest comes first."""

import pytest

from campaign.games.castlevania.views.board import Board
from tests.games.castlevania.party import Party


def order(table, *verbs):
    return list(
        dict.fromkeys(verb for key in table.actions if (verb := key.split(":")[0]) in verbs)
    )


def test_the_hunter_whose_turn_it_is_chooses_a_card_first():
    table = Party("simon", "maria", "eric")
    table.skip_to("h2")
    assert table.offered("start-with") == ["start-with:h2", "start-with:h1", "start-with:h3"]


def test_a_hunters_own_monster_comes_before_those_that_they_could_help_with():
    table = Party("simon", "maria", "eric")
    for who, name in (("h1", "Left"), ("h3", "Right"), ("h2", "Own")):
        table.skip_to(who)
        table.meet(name)
    targets = [table.state.foes[key.split(":")[1]].name for key in table.offered("attack")]
    assert targets == [foe.name for foe in Board(table.state).near] == ["Own", "Left", "Right"]


def test_the_strongest_weapon_against_this_enemy_comes_first():
    table = Party("trevor")
    table.meet(weaknesses=["slashing"])
    weapons = [key.rpartition(":")[2] for key in table.offered("attack")]
    assert weapons == ["short-dagger", "leather-whip", "warakiya-staff"]


@pytest.mark.parametrize(("hearts", "first"), [(5, "attack"), (6, "strike"), (9, "strike")])
def test_secondary_attacks_come_first_when_they_can_kill_without_a_roll(hearts, first):
    table = Party()
    table.grant("Axe")
    table.set(hearts=hearts)
    table.meet(hp=17)  # three Axes of 8, at 2 hearts each
    assert order(table, "attack", "strike")[0] == first


def test_a_roll_that_may_still_be_changed_holds_up_the_turn():
    table = Party()
    table.set(relics=["rib"])
    table.meet()
    table.attack("ssssx")
    assert order(table, "take-roll", "reroll", "end-turn", "effect") == ["take-roll", "reroll"]


def test_an_event_on_the_board_comes_after_the_encounter_and_the_end_of_the_turn():
    table = Party()
    table.event("Merchant")
    table.do("end-turn")
    table.move(1, "candle")
    assert order(table, "attempt", "encounter", "end-turn") == ["encounter", "end-turn", "attempt"]
    assert table.actions["encounter"].label == "Draw the encounter"


def test_a_second_encounter_comes_after_the_end_of_the_turn():
    table = Party()
    table.meet()
    table.do("run")
    table.answer(movement=[5, 5])
    assert order(table, "encounter", "end-turn") == ["end-turn", "encounter"]
    assert table.actions["encounter"].label == "Draw a second encounter"


@pytest.mark.parametrize(
    ("event", "first"),
    [
        ("Merchant", "attempt"),
        ("Rest Here for a While", "attempt"),
        ("Resurrection", "attempt"),
        ("Hammer", "end-turn"),
    ],
)
def test_an_offer_that_is_seldom_passed_up_comes_before_the_end_of_the_turn(event, first):
    table = Party()
    table.event(event)
    assert order(table, "attempt", "end-turn")[0] == first


def test_the_others_still_equip_during_a_petrified_hunters_turn():
    table = Party("simon", "maria", "eric")
    table.set("h2", stone=1)
    table.skip_to("h2")
    assert table.offered("equip") == ["equip:h1", "equip:h3"]


def test_a_hunter_who_may_warp_does_so_first_and_the_others_at_any_time():
    table = Party("simon", "maria", "eric", "yoko")
    table.skip_to("h2")
    table.win_the_stage()
    assert table.offered("catch-up") == ["catch-up:h3", "catch-up:h1", "catch-up:h4"]
    assert order(table, "catch-up", "roll-movement") == ["catch-up", "roll-movement"]


@pytest.mark.parametrize(
    ("stage", "hearts", "verb"), [(1, 0, "attack"), (2, 0, "run"), (5, 0, "run"), (2, 2, "strike")]
)
def test_the_main_button_runs_once_a_roll_would_hurt_more(stage, hearts, verb):
    table = Party(mode="classic")
    table.put("stage", stage)
    table.put("hunters.h1.at.stage", stage)
    table.grant("Axe")
    table.set(hearts=hearts)
    table.meet(hp=8)
    assert table.main_button.partition(":")[0] == verb


def test_the_eye_comes_first_when_the_roll_would_kill():
    table = Party()
    table.do("start-with:h1")
    table.set(relics=["eye"])
    table.meet(atk=8)
    table.attack("xxsss")
    assert table.main_button == "reroll:eye:all"
