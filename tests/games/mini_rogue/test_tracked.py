"""What a ruling can set."""

import pytest

from tests.games.mini_rogue.delve import Delve, X
from tests.support.readouts import lasting, ruling_ranges


def options(table, key):
    return [option.value for option in table.runner.tracked[key].field.options]


def test_a_ruling_kills_nobody_and_keeps_the_dice_and_the_map_as_they_are_built():
    takes = ruling_ranges(Delve().meet().attack(2))
    assert {key: one for key, one in takes.items() if one not in ((0, 99), (0, 999))} == {
        "heroes.h1.hp": (1, 999),
        **dict.fromkeys(("fight.hp", "fight.foe.hp"), (1, 99)),
        **{f"settings.{name}": (1, 99) for name in ("level_2", "level_3", "most_hp")},
        **{f"settings.floors.{floor}": (1, 4) for floor in range(4)},
        "settings.marks": (1, 5),
        "fight.attack.dungeon": (1, 6),
        "runs.1.depth": (1, 10),
    }


def test_a_sessions_report_follows_none_of_a_runs_values():
    assert lasting(Delve(ally="thief").meet().attack(2)) == {"ended"}


def test_only_in_co_op_is_there_an_attacker_to_choose():
    assert "fight.turn" not in Delve().meet().runner.tracked
    table = Delve(ally="thief").meet()
    table.rule("fight.turn", "h2")
    table.rule("fight.stances.h2", "defensive")
    assert table.exchange(X).fight.hp == 30 - 1


def test_a_ruling_on_a_die_changes_its_last_roll():
    table = Delve().meet().attack(6)
    for face in (6, 6, 2):
        table.do("critical:first").answer(character=[face])
    table.rule("fight.attack.dice.first.rolls.3", 5)
    assert table.board.dealt.value == 6 + 6 + 6 + 5


def test_only_the_last_run_can_be_under_way():
    table = Delve().do("abandon").do("new-run")
    assert options(table, "runs.1.outcome") == ["won", "died", "abandoned"]
    assert "underway" in options(table, "runs.2.outcome")


@pytest.mark.parametrize(
    ("who", "typed", "name"),
    [
        ("h1", "Thief", "Thief (2)"),
        ("h2", "Rogue", "Rogue (2)"),
        ("h1", "Ogre", "Ogre (2)"),
        ("h1", "ROGUE", "ROGUE"),
    ],
)
def test_a_character_never_takes_the_allys_name_or_the_monsters(who, typed, name):
    assert Delve(ally="thief").meet().give(who, name=typed).state.heroes[who].name == name


def test_an_item_or_a_room_can_be_taken_away():
    table = Delve().give(item="Keen Dirk").enter().give(item="-")
    table.rule("area.rooms.top-middle", "-")
    assert (table.hero.item, table.state.area.rooms["top-middle"]) == (None, None)


@pytest.mark.parametrize("floors", [3, 2])
def test_no_ruling_takes_the_boss_from_the_last_area(floors):
    table = Delve().go_to(10)
    table.rule("area.boss_beaten", True)
    if floors != 3:
        table.rule("settings.floors.3", floors)
    assert table.state.boss_waits
