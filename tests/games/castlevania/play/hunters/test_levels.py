"""XP, levels, and the cards that they unlock."""

import pytest

from campaign.games.castlevania.play.hunters import levels
from tests.games.castlevania.party import Party, labels, options


@pytest.mark.parametrize(("carry", "left"), [(False, 0), (True, 2)])
def test_xp_past_six_is_lost_unless_a_setting_carries_it_over(carry, left):
    table = Party(carry_xp=carry, three_xp_from=1)
    table.set(xp=5)
    table.meet(hp=1)
    table.attack("sssss")
    assert (table["h1"].xp, table["h1"].levels_due) == (left, 1)


def test_a_level_unlocks_the_next_weapon_or_any_secondary_card():
    table = Party("maria", mode="classic")
    table.set(levels_due=1)
    first, *others = labels(table.actions["unlock:h1"])
    assert (first, set(others)) == ("Owls", {"Firebird Call", "Tiger Call", "Dragon Call"})


def test_no_later_weapon_is_unlocked_before_the_next():
    table = Party()
    cards = levels.unlockable(table.state, table["h1"]).values()
    assert [card.name for card in cards if card.type == "primary"] == ["Linked Whip"]


def test_levels_that_are_not_yet_spent_add_up():
    state = Party().state.with_hunter("h1", levels_due=3)
    assert levels.LevelGained("h1", "").apply(state).hunters["h1"].levels_due == 4


def test_xp_goes_by_the_hp_on_the_card():
    table = Party(difficulty="Hard", hp_1=10, two_xp_from=20)
    table.meet(hp=19)
    table.attack("sssss")
    assert table["h1"].xp == 1


@pytest.mark.parametrize(("xp", "after"), [(4, (5, 0)), (5, (0, 1))])
def test_the_sixth_xp_is_a_level(xp, after):
    table = Party()
    table.set(xp=xp)
    table.do("effect:h1", effect="xp")
    assert (table["h1"].xp, table["h1"].levels_due) == after


def test_a_level_unlocks_one_card():
    table = Party(mode="classic")
    table.do("effect:h1", effect="level")
    table.do("unlock:h1", card="axe")
    assert (table["h1"].levels_due, "unlock:h1" in table.actions) == (0, False)


def test_a_random_upgrade_may_be_any_locked_card():
    table = Party()
    table.do("effect:h1", effect="upgrade")
    assert set(options(table.question)) == set(table["h1"].skills) - {"leather-whip"}


def test_after_a_lucky_upgrade_a_level_still_brings_the_lowest_weapon():
    table = Party(mode="classic")
    table.do("effect:h1", effect="upgrade")
    table.answer(card="vampire-killer")
    table.set(levels_due=1)
    assert options(table.actions["unlock:h1"])[0] == "linked-whip"


def test_somas_random_upgrade_is_never_a_soul():
    table = Party("soma")
    table.do("effect:h1", effect="upgrade")
    assert {table["h1"].skills[key].type for key in options(table.question)} == {"primary"}


def test_a_card_that_comes_free_is_no_starting_card():
    table = Party()
    table.do("effect:h1", effect="upgrade")
    table.answer(card="axe")
    assert (table["h1"].starting, table["h1"].picks) == (("leather-whip",), ("secondary",))


def test_a_hunter_chooses_a_card_while_another_is_asked_a_question():
    table = Party("simon", "henry")
    table.do("roll-movement")
    assert [table.refusal(key) for key in ("start-with:h2", "save-child:h2")] == [None, None]


def test_henry_saves_his_six_children_and_nothing_else_for_free():
    table = Party("henry")
    assert [name.split()[-1] for name in labels(table.actions["save-child:h1"])] == ["child"] * 6
    table.do("save-child:h1")
    assert table.log[-1] == "Henry saved a child: First child."
