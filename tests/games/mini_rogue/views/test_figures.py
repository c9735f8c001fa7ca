"""What the dashboard counts and the chronicle tells."""

import pytest

from campaign.games.mini_rogue import GAME
from campaign.rules.story import Weight
from tests.games.mini_rogue.delve import Delve
from tests.support.figures import counted, milestones, total
from tests.support.readouts import results, turning_points


def test_the_figures_count_damage_kills_gold_and_what_hurt():
    table = Delve().enter("Den", effect="3 gold; lose 1 gold; 1 gold; lose 1 hp; 3 hp; lose 2 hp")
    table.meet(hp=9, damage=3).exchange(2).exchange(3, dungeon=1).exchange(5)
    assert counted(table, "hurt", by="label") == {"Den": 3, "Ogre": 3}
    assert [counted(table, one) for one in ("dealt", "slain", "gold")] == [
        *({"h1": 10}, {"h1": 1}, {"h1": 4})
    ]


def test_the_charts_follow_the_depth_and_the_hp():
    gauges = GAME.figures.gauges(Delve().go_to(3).state)
    charted = {one.id for chart in GAME.figures.charts for one in chart.figures if one.gauge}
    assert {one.figure: one.value for one in gauges} == {"depth": 3, "hp": 10}
    assert charted == {"depth", "hp"}


def test_only_gold_that_is_gained_and_hp_that_is_lost_count_of_a_cards_changes():
    gains = "2 armor; 3 food; 4 xp; 5 hp; 7 gold"
    table = Delve().enter(effect=f"{gains}; lose 1 armor; lose 2 food; lose 3 xp; lose 6 hp")
    assert (total(table, "gold"), total(table, "hurt")) == (7, 6)


def test_a_blow_hurts_by_the_hp_that_it_takes():
    assert total(Delve().meet(damage=7).exchange(2).exchange(2), "hurt") == 7 + 3


def test_an_x_scores_nothing_in_the_luck_of_the_dice():
    character, dungeon = GAME.figures.dice(Delve().state)
    assert (character.mean, dungeon.mean) == pytest.approx((20 / 6, 21 / 6))


def test_the_figures_begin_with_the_first_run():
    assert [GAME.figures.has_begun(one) for one in (GAME.initial, Delve().state)] == [False, True]


def test_an_overruled_death_is_not_counted():
    table = Delve().give(hp=1).meet().exchange(2)
    assert counted(table, "deaths", by="label") == {"Ogre": 1}
    assert total(table.do("overrule-death"), "deaths") == 0
    assert table.hero.hp == 1


def won():
    """The Rogue gains a level and loses it, falls a floor, and slays the last boss."""
    table = Delve().meet(hp=2, xp=6).attack(2).enter(effect="weaken; fall")
    return table.face_boss(10, 4, hp=2, damage=3).attack(2)


def test_milestones_are_new_levels_falls_bosses_and_the_ends_of_a_run():
    table = won()
    assert "Rogue dropped to level 1, and rolls 1 die." in table.log
    assert milestones(table) == [
        "Rogue set out on run 1.",
        "Rogue reached level 2, and rolls 2 dice.",
        "Rogue fell to Area 3, on floor 2.",
        "Warden bars the way: 2 HP, 3 damage.",
        "Warden was slain.",
        "Rogue took Og's Blood, and won run 1.",
    ]


def test_the_chronicle_tells_a_new_level_a_bosss_death_and_the_win():
    assert turning_points(won()) == [
        ("Rogue reached level 2", "h1", Weight.PERSONAL),
        ("Rogue slew Warden", "h1", Weight.NOTABLE),
        ("Rogue took Og's Blood, and won run 1.", "", Weight.DECISIVE),
    ]


def test_a_run_that_was_given_up_counts_as_a_run_but_has_no_result():
    table = won().do("new-run").do("abandon").do("new-run").enter(effect="lose 10 hp")
    assert [total(table, one) for one in ("runs", "wins")] == [3, 1]
    assert [(one.title, one.won) for one in results(table)] == [("Run 1", True), ("Run 3", False)]
