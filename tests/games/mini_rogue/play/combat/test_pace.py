"""Quick play, and the taps that the page's main button must not make."""

import pytest

from campaign.games.mini_rogue import GAME
from campaign.games.mini_rogue.cards.kinds import ITEM
from campaign.rules.match import Match
from tests.games.mini_rogue.delve import Delve, X


def test_a_strike_asks_for_the_next_roll():
    table = Delve(quick=True).meet(hp=9, damage=1).attack(4).do("strike")
    assert (table.fight.hp, table.hero.hp) == (5, 9)
    assert table.roll(2).actions["strike"].label == "Strike for 2"


def test_a_next_roll_that_kills_ends_the_fight():
    table = Delve(quick=True).meet(hp=9, damage=1).attack(4).do("strike").roll(5)
    assert (table.fight, table.hero.hp) == (None, 9)


def test_in_co_op_the_next_roll_is_the_allys():
    table = Delve(ally="thief", quick=True).meet().attack(4).do("strike")
    assert table.question.seat == "h2"
    assert table.roll(3).actions["strike"].label == "Thief: Strike for 3"


def test_one_tap_never_takes_two_blows_from_the_monster():
    table = Delve(quick=True).give(hp=2, spent=["backstab"]).meet(damage=1).attack(3)
    assert table.do("strike").roll(3).hero.hp == 1


def test_a_strike_stops_where_there_is_a_stance_to_choose():
    assert Delve(quick=True, stances=True).meet().exchange(2).question is None


@pytest.mark.parametrize(("hp", "rolls_on"), [(1, False), (2, True)])
def test_a_strike_stops_where_the_poison_die_could_kill(hp, rolls_on):
    table = Delve(quick=True).give(hp=4 + hp, afflictions=["poison"]).meet(damage=4)
    assert bool(table.exchange(2, poison="blank").question) == rolls_on


def test_a_strike_stops_where_a_miracle_could_come_before_the_poison_die():
    table = Delve("cleric", quick=True).give(hp=4, afflictions=["poison"]).meet()
    assert table.exchange(2, poison="blank").offered("miracle") == ["miracle:h1"]


@pytest.mark.parametrize(
    ("use", "effects", "rolls_on"),
    [("blessing", ["curse"], False), ("blessing", [], True), ("1 armor, 2 hp", ["curse"], True)],
)
def test_a_strike_stops_where_an_item_could_lift_the_curse_that_it_brought(use, effects, rolls_on):
    table = Delve(quick=True, cards=[ITEM.card({"name": "Salve", "use": use})]).give(item="Salve")
    assert bool(table.meet(damage=2, effects=effects).exchange(4).question) == rolls_on


def test_a_monster_that_a_kill_wakes_is_met_before_it_is_attacked():
    table = Delve("cleric", quick=True).face_boss(hp=3, loot="monster").exchange(3)
    table.answer(card="Crypt Rat").answer(card="Dust")
    assert (table.question, table.fight.foe.name) == (None, "Crypt Rat")


def test_a_new_area_starts_in_its_first_room():
    table = Delve(quick=True).at_the_exit().do("descend")
    assert (table.state.run.depth, table.state.area.at, table.hero.food) == (2, "top-left", 2)


def test_the_main_button_does_not_choose_at_a_fork():
    table, buttons = Delve(), []
    for cell in ("top-left", "top-middle", "top-right", "middle-right"):
        action = table.actions[f"enter:{cell}"]
        buttons.append(action.lead_in or action.label)
        table.do(action.id)
    assert buttons == ["Enter the first Room", "Choose a Room", "Choose a Room", "Go down: Empty"]


@pytest.mark.parametrize("hp", [2, 4])
def test_the_main_button_does_not_take_a_blow_that_would_kill(hp):
    strike = Delve().give(hp=hp, xp=1).meet(damage=4).attack(X).actions["strike"]
    assert (strike.label, strike.lead_in) == ("Take the miss, and die", "Look before you strike")


def test_a_blow_that_leaves_1_hp_needs_no_second_look():
    strike = Delve().give(hp=5).meet(damage=4).attack(X).actions["strike"]
    assert (strike.label, strike.lead_in) == ("Take the miss", "")


@pytest.mark.parametrize(
    ("hp", "lead_in"), [(1, "Look before you go"), (3, "Look before you go"), (4, "")]
)
def test_the_main_button_does_not_starve_anyone(hp, lead_in):
    assert Delve().give(food=0, hp=hp).at_the_exit().actions["descend"].lead_in == lead_in


def test_a_new_series_has_quick_play_but_one_stored_without_it_has_not():
    assert (Match(GAME).state.settings.quick, GAME.initial.settings.quick) == (True, False)
