import pytest

from campaign.games.mini_rogue import GAME, rules
from campaign.rules.match import Match
from tests.games.mini_rogue.delve import Delve

FLOORS = (2, 2, 3, 3)


def face_up(table):
    return [cell for cell, room in table.state.area.rooms.items() if room]


def test_a_resolved_room_reveals_its_two_neighbours_and_moves_go_right_or_down():
    table = Delve()
    assert (face_up(table), table.offered("enter")) == ([], ["enter:top-left"])
    table.do("enter:top-left")
    assert face_up(table) == ["top-left", "top-middle", "middle-left"]
    assert table.do("enter:middle-left").offered("enter") == ["enter:centre", "enter:bottom-left"]
    assert table.do("enter:bottom-left").offered("enter") == ["enter:bottom-middle"]


def test_a_fight_must_end_before_anything_is_revealed_or_left():
    table = Delve().meet()
    assert (face_up(table), table.offered("enter")) == (["top-left"], [])


def test_the_app_lays_no_room_twice_in_an_area(sized):
    for seed in range(sized(20, quick=4)):
        table = Match(GAME, str(seed), character_1="mage")
        table.rule("area.at", "top-left")
        table.rule("area.rooms.top-middle", "Mole the Pedlar")
        table.do("enter:top-middle")
        table.do("foresight:h1")
        names = [room.name for room in table.state.area.rooms.values() if room]
        assert len(names) == len(set(names)) == 6


def test_a_new_area_costs_1_food_or_else_3_hp():
    table = Delve().walk().do("descend")
    assert (table.state.run.depth, table.hero.food, table.hero.hp, face_up(table)) == (2, 2, 10, [])
    assert Delve().give(food=0).walk().do("descend").hero.hp == 7
    assert Delve().give(food=0, hp=3).walk().do("descend").state.run.cause == "hunger"


def test_a_boss_ends_each_floor():
    assert [area for area in range(1, 11) if rules.has_boss(area, FLOORS)] == [2, 4, 7, 10]
    assert next(iter(Delve().go_to(4).walk().actions)) == "face-boss"


def test_a_fall_lands_one_floor_down():
    landings = [rules.fall(area, FLOORS).value for area in range(1, 11)]
    assert landings == [3, 4, 5, 6, 8, 9, 10, 8, 9, 10]
    assert rules.fall(3, (3, 1, 1, 1)).value == 4


def test_a_fall_leaves_the_rest_of_the_card_unless_it_is_ignored():
    table = Delve().go_to(2).enter(effect="fall; 2 gold")
    assert (table.state.run.depth, table.hero.gold, table.hero.food) == (4, 5, 2)
    table = Delve().go_to(8).enter(effect="fall; 2 gold")
    assert (table.state.run.depth, table.hero.gold, table.hero.food) == (8, 7, 3)


@pytest.mark.parametrize("cure", ["perception-potion", "holy-potion"])
def test_blindness_hides_rooms_until_they_are_entered_or_it_is_cured(cure):
    table = Delve().give(potions=[cure]).enter(effect="blindness").do("enter:top-middle")
    assert face_up(table) == ["top-left", "top-middle"]
    assert face_up(table.do(f"potion:h1:{cure}"))[2:] == ["top-right", "centre"]


def test_in_co_op_each_resolves_a_room_and_eats_but_its_item_is_one():
    table = Delve(ally="thief").enter(type="item", effect="1 gold; item for 2 gold")
    table.answer(card="Keen Dirk").pick("Keen Dirk for 2 Gold")
    assert (table.hero.gold, table.ally.gold, table.ally.item) == (4, 11, None)
    table.walk().do("descend")
    assert (table.hero.food, table.ally.food) == (2, 0)


@pytest.mark.parametrize(
    ("cards", "told"),
    [
        (["Guardroom", "Crypt Rat"], "Guardroom, where Crypt Rat waits with 3 HP"),
        (["Dusty Armoury", "Keen Dirk"], "Dusty Armoury, where Keen Dirk lies"),
        (["Dart Corridor"], "Dart Corridor, a trap Room"),
        (["Rat Swarm"], "Rat Swarm, an event Room"),
    ],
)
def test_a_reveal_is_one_line_of_log(cards, told):
    table = Match(GAME, chance="table")
    table.do("enter:top-left")
    for card in cards:
        table.answer(card=card)
    assert [line for line in table.log if "drew" in line] == [
        f"The table drew the top left Room: {told}."
    ]


def test_each_floor_has_its_own_boss():
    assert Delve().go_to(4).at_the_exit().do("face-boss").options == ["Mother of Webs"]


def test_either_ones_blindness_hides_the_rooms():
    table = Delve(ally="thief").give("h2", afflictions=["blindness"]).enter()
    assert face_up(table) == ["top-left"]
