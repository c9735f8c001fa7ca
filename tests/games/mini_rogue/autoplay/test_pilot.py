"""What the scripted player does between fights, and how it answers a question."""

import pytest

from campaign.games.mini_rogue import GAME
from campaign.games.mini_rogue.autoplay import pilot
from campaign.games.mini_rogue.cards.kinds import ROOM
from campaign.rules.match import Match
from tests.games.mini_rogue.delve import Delve, move, verb


def at_a_fork(right, down, character="thief", **has):
    rooms = {"top-middle": right, "middle-left": down}
    cards = [ROOM.card({"name": cell, "effect": effect}) for cell, effect in rooms.items()]
    table = Delve(character, cards=cards).give(**has).enter()
    for cell in rooms:
        table.rule(f"area.rooms.{cell}", cell)
    return table


@pytest.mark.parametrize(
    ("right", "down", "way"), [("3 hp", "1 hp", "top-middle"), ("lose 2 hp", "1 hp", "middle-left")]
)
def test_it_takes_the_better_room(right, down, way):
    assert move(at_a_fork(right, down, spent=["keen-eye"]))[0] == f"enter:{way}"


@pytest.mark.parametrize(("loss", "does"), [(1, "enter"), (2, "evasion")])
def test_it_evades_a_room_that_would_cost_2_hp(loss, does):
    assert verb(at_a_fork(f"lose {loss} hp", "lose 5 hp", "rogue")) == does


@pytest.mark.parametrize(
    ("character", "has", "does"),
    [
        ("cleric", {"hp": 18}, "enter"),
        ("cleric", {"hp": 17}, "prayer"),
        ("cleric", {"hp": 13, "spent": ["prayer"]}, "enter"),
        ("cleric", {"hp": 12, "spent": ["prayer"]}, "potion"),
        ("cleric", {"hp": 3, "spent": ["prayer"]}, "potion"),
        ("cleric", {"hp": 5}, "prayer"),
        ("priestess", {"hp": 13}, "enter"),
        ("priestess", {"hp": 7}, "enter"),
        ("priestess", {"hp": 6}, "blessing"),
        ("priestess", {"afflictions": ["curse"]}, "blessing"),
        ("witch", {"afflictions": ["curse"]}, "enter"),
        ("witch", {"afflictions": ["curse", "poison"]}, "ritual"),
        ("witch", {"afflictions": ["curse", "poison", "blindness"]}, "ritual"),
        ("crusader", {}, "enter"),
    ],
)
def test_between_rooms_it_spends_a_skill_or_a_potion_only_when_it_pays(character, has, does):
    assert verb(Delve(character).give(**has).enter()) == does


@pytest.mark.parametrize(
    ("character", "hp", "does"),
    [("crusader", 10, "shield"), ("priestess", 18, "blessing"), ("priestess", 19, "face-boss")],
)
def test_it_prepares_for_a_boss(character, hp, does):
    assert verb(Delve(character).give(hp=hp).go_to(2).at_the_exit()) == does


def test_it_buys_the_best_ware_and_nothing_that_is_barely_worth_its_price():
    shop = Delve().enter(trades="2 hp for 1 gold; 5 hp for 2 gold")
    assert move(shop)[0] == "trade:h1:5-hp-for-2-gold"
    assert verb(Delve().enter(trades="1 hp for 1 gold")) == "enter"
    assert verb(Delve().enter(trades="2 hp for 1 gold")) == "trade"


def answer(table):
    return pilot.best_answer(table.state, table.question).label


def test_it_keeps_the_better_of_two_potions_or_items():
    table = Delve("witch").enter(effect="holy potion, fire potion")
    assert answer(table) == "Leave the Holy Potion"
    table = Delve().give(item="Oak Buckler").enter(effect="item").answer(card="Keen Dirk")
    assert answer(table) == "Keep Oak Buckler"


@pytest.mark.parametrize(("effect", "picks"), [("(curse)", "Leave it"), ("(1 hp)", "+1 HP")])
def test_it_leaves_a_bad_offer(effect, picks):
    assert answer(Delve().enter(effect=effect)) == picks


@pytest.mark.parametrize(("prize", "picks"), [(1, "Let it fail"), (2, "Drink and pass")])
def test_it_drinks_perception_for_2_hp(prize, picks):
    assert answer(Delve("mage").enter(roll="check", success=f"{prize} hp").roll(2)) == picks


@pytest.mark.parametrize(
    ("prize", "picks"), [("1 gold", "Keep the 3"), ("2 hp", "Pay 1 Gold for a 4")]
)
def test_it_makes_an_offering_only_for_more_than_it_costs(prize, picks):
    table = Delve().enter(roll="die-offering", results=f"4: {prize}").answer(dungeon=[3])
    assert answer(table) == picks


@pytest.mark.parametrize(("prize", "way"), [("1 hp", "middle-left"), ("3 hp", "top-middle")])
def test_it_counts_the_rooms_that_it_can_see_further_on(prize, way):
    table = at_a_fork("1 hp", "3 hp", spent=["keen-eye"])
    table.add(ROOM.card({"name": "Far", "effect": prize}))
    table.rule("area.rooms.top-right", "Far")
    assert move(table)[0] == f"enter:{way}"


def test_it_saves_its_shield_until_the_boss_is_next():
    assert verb(Delve("crusader").go_to(2).enter()) == "enter"
    assert verb(Delve("crusader").at_the_exit()) == "descend"


def test_it_answers_for_whoever_is_asked():
    table = Delve(ally="thief").enter(effect="2 hp / 1 food")
    assert answer(table) == "+2 HP"
    assert answer(table.pick("+2 HP")) == "+1 Food"


@pytest.mark.parametrize(
    ("found", "picks"), [("Keen Dirk", "Keep Moss Ring"), ("Oak Buckler", "Take Oak Buckler")]
)
def test_it_weighs_the_item_in_a_room_against_its_own(found, picks):
    table = Delve().give(item="Moss Ring").enter(type="item", effect="item")
    assert answer(table.answer(card=found)) == picks


@pytest.mark.parametrize(
    ("held", "picks"), [("Keen Dirk", "Take Hourglass"), ("Moss Ring", "Keep Moss Ring")]
)
def test_it_takes_a_drawn_item_to_be_worth_7_hp(held, picks):
    assert answer(Delve().give(item=held).enter(effect="item").answer(card="Hourglass")) == picks


def test_it_turns_the_die_for_any_gain_where_that_is_free():
    table = Delve().enter(roll="check-adjust", results="4: 1 gold").roll(5)
    assert answer(table) == "Turn it to a 4"


def test_it_plays_a_run_to_its_end():
    table = Match(GAME)
    table.rule("heroes.h1.hp", 1)
    table.rule("runs.1.depth", 10)
    pilot.finish_run(table)
    assert table.state.run.outcome == "died"
