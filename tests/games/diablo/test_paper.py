"""Quests that were played on paper, and copied in."""

import pytest

from tests.games.diablo.party import Party
from tests.support.paper import copied


def offered(table):
    return [(row.chapter.title, len(row.details)) for row in table.runner.paper_form.results]


def test_the_form_offers_12_quests_from_the_next():
    table = copied(Party().in_town(), result_2="completed", result_3="fallen")
    assert offered(table) == [(f"Quest {number}", 2) for number in range(4, 16)]


def test_the_quest_under_way_comes_first_and_needs_only_its_outcome():
    table = Party().in_town()
    table.do("begin-quest", chance="app")
    assert offered(table)[:2] == [("Quest 2", 0), ("Quest 3", 2)]
    assert len(copied(table, result_2="completed").state.quests) == 2


def test_a_paper_quest_keeps_its_name_outcome_and_kills_but_has_no_turns():
    values = {"result_2": "completed", "result_2_name": "Bells", "result_2_slain": 7}
    table = copied(Party().in_town(), **values, result_3="fallen")
    _, *quests = table.state.quests.values()
    assert [(one.title, one.result, one.slain, one.turn) for one in quests] == [
        ("Quest 2: Bells", "Completed", 7, 0),
        ("Quest 3", "The party fell", 0, 0),
    ]
    assert table.log[-1] == "Quest 3 was lost: every hero fell."


@pytest.mark.parametrize(("level", "stats"), [(6, (18, 12, 6)), (1, (3, 2, 1))])
def test_in_town_a_copied_level_brings_its_stats_and_full_life(level, stats):
    kara = copied(Party(level=3).in_town(), value_heroes_h1_level=level).kara
    assert (kara.stats, kara.life) == (stats, 5 * stats[0])


def test_on_a_quest_a_copied_level_heals_nobody():
    kara = copied(Party(), value_heroes_h1_level=2, value_heroes_h1_life=7).kara
    assert (kara.strength, kara.life) == (6, 7)


def test_a_lower_level_leaves_each_stat_at_least_1():
    table = Party(level=3)
    kara = copied(table.set(table.kara, strength=2), value_heroes_h1_level=1).kara
    assert (kara.stats, kara.life) == ((1, 2, 1), 5)


@pytest.mark.parametrize(
    ("values", "life"), [({"result_2": "completed"}, 15), ({"value_heroes_h1_gold": 9}, 4)]
)
def test_heroes_rest_after_a_copied_quest_but_not_for_a_copied_purse(values, life):
    table = Party().in_town()
    assert copied(table.set(table.kara, life=4), **values).kara.life == life


def test_life_and_resource_are_copied_only_on_a_quest():
    def headings(table):
        return {cell.heading for cell in table.runner.paper_form.cells}

    assert headings(Party()) - headings(Party().in_town()) == {"Life", "Resource"}
