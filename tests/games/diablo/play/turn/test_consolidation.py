"""Resting, and the discards that the app suggests."""

import pytest

from tests.games.diablo.party import EMPTY_HALL, Party


def test_one_rest_fills_every_globe_and_draws_the_next_location():
    table = Party(place=EMPTY_HALL)
    table.set(table.kara, life=2, resource=3).do("rest", chance="app")
    # 13 Life at 3 a turn takes 5 turns.
    assert (table.kara.life, table.kara.resource, table.state.quest.turn) == (15, 5, 1 + 5)
    assert "5 held + 3 Strength × 4 turns (stops at 15) = 15" in table.workings
    assert len(table.state.quest.locations) == 2


def test_a_rest_lasts_until_a_new_levels_hand_is_drawn():
    table = Party(place=EMPTY_HALL)
    table.set(table.kara, experience=10, resource=10).do("rest", chance="app")
    assert (table.kara.level, len(table.kara.hand), table.state.quest.turn) == (2, 6, 1 + 2)


@pytest.mark.parametrize(("rise", "life"), [(True, 10), (False, 0)])
def test_a_fallen_hero_rises_at_a_rest_if_the_table_allows_it(rise, life):
    table = Party(place=EMPTY_HALL, class_2="monk")
    if not rise:
        table.rule("settings.fallen_rise", False)
    table.set(table.state.heroes["h2"], life=0).do("rest", chance="app")
    assert table.state.heroes["h2"].life == life


def test_a_party_that_lacks_nothing_rests_for_one_turn():
    table = Party("wizard", place=EMPTY_HALL)
    table.do("rest", chance="app")
    assert table.state.quest.turn == 2


def suggested(table):
    table.rule("settings.app_rolls", True)
    for creep in table.state.creeps.values():
        table.set(creep, reacted=True)
    table.set(table.kara, done=True)
    return table.actions["consolidate"].fields[0].default


@pytest.mark.parametrize(
    ("hand", "fury", "spare"),
    [
        (["cast-1", "cast-2", "parry-4"], 2, ["cast-1", "cast-2"]),
        (["cast-1", "cast-2", "parry-4"], 3, []),
        (["cast-1", "shoot-4", "evade-1"], 0, ["evade-1"]),
        (["parry-3", "parry-5", "riposte-3", "riposte-5"], 0, ["parry-3", "riposte-3"]),
        (["block-5", "block-7", "riposte-3"], 0, ["block-5", "riposte-3"]),
    ],
)
def test_the_app_suggests_discarding_what_clogs_a_hand(hand, fury, spare):
    """Kara regains 1 Fury a turn, and her Bolt costs 4."""
    table = Party()
    assert suggested(table.set(table.kara, gear=["Shield"], hand=hand, resource=fury)) == spare


@pytest.mark.parametrize(
    ("hexes", "spare"),
    [(1, ["move-0", "move-2"]), (2, ["strike-4", "move-0"]), (9, ["strike-4", "move-0"])],
)
def test_out_of_reach_a_hero_keeps_the_best_strike_and_the_best_move(hexes, spare):
    table = Party().holding("Strike 4", "Strike 6", "Move", "Move +2").at(hexes)
    assert suggested(table) == spare


def test_a_table_may_rule_out_discards():
    table = Party()
    table.rule("settings.may_discard", False)
    table.react("Wait")
    assert [field.name for field in table.actions["consolidate"].fields] == ["resting"]
