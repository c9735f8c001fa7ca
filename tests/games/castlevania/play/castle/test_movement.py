"""The movement roll, and what a move brings."""

import pytest

from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party, in_stage, labels, names


def test_a_candle_counts_nothing_and_gives_a_heart():
    table = Party()
    table.move("candle", 4, "heart")
    assert (table["h1"].at, table["h1"].hearts) == (Spot(1, 4), 2)


def test_the_bonus_die_gives_an_item():
    table = Party()
    table.roll_move(1, 1, "item")
    table.draw_items("Key")
    assert names(table["h1"]) == ["Key"]


def test_a_hunter_who_tries_an_event_on_the_board_still_has_an_encounter():
    table = Party("simon", "maria")
    table.event("Merchant")
    table.do("end-turn")
    table.set("h2", hearts=5)
    table.move(1, "candle")
    table.take("attempt")
    table.draw_items("Key")
    assert table.refusal("end-turn") == "Maria has yet to draw an encounter."


@pytest.mark.parametrize(("first", "hp"), [("candle", 10), (1, 11), (4, 11)])
def test_healing_mail_needs_a_move_of_six(first, hp):
    table = Party()
    table.give("Healing Mail")
    table.set(hp=10)
    table.move(first, 5, "heart")
    assert table["h1"].hp == hp


@pytest.mark.parametrize(("bonus", "hp", "hearts"), [("hp", 11, 0), ("heart", 10, 1)])
def test_the_bonus_die_gives_one_hp_or_one_heart(bonus, hp, hearts):
    table = Party()
    table.set(hp=10)
    table.roll_move(1, 2, bonus)
    assert (table["h1"].hp, table["h1"].hearts) == (hp, hearts)


def test_doubles_give_nothing_outside_classic_mode():
    table = Party()
    table.roll_move(3, 3)
    assert (table.question, table["h1"].levels_due) == (None, 0)


def test_a_card_won_by_doubles_is_ready_for_that_turns_encounter():
    table = Party(mode="classic")
    table.roll_move(3, 3)
    table.answer(choice="level")
    table.do("unlock:h1", card="axe")
    assert "axe" in table["h1"].equipped


def test_classic_doubles_offer_a_level_or_every_split_of_one_die():
    table = Party(mode="classic")
    table.roll_move(5, 5)
    splits = ["0 HP, 5 hearts", "1 HP, 4 hearts", "2 HP, 3 hearts", "3 HP, 2 hearts"]
    splits += ["4 HP, 1 heart", "5 HP, 0 hearts"]
    assert labels(table.question) == ["A level", *splits]


@pytest.mark.parametrize("faces", [(4, 2), (2, 4)])
def test_two_different_classic_dice_are_no_doubles(faces):
    table = Party(mode="classic")
    table.roll_move(*faces)
    assert table.question is None


def test_a_hunter_who_moves_on_after_a_boss_gives_up_the_warp():
    table = Party("simon", "maria")
    table.win_the_stage()
    assert table.actions["catch-up:h2"].label == "Warp Maria to the others"
    table.event("Succubus")
    assert table.offered("catch-up") == []


def test_a_hunter_may_warp_away_from_a_monster_after_a_boss():
    table = Party("simon", "maria")
    table.meet()
    table.skip_to("h2")
    table.win_the_stage()
    table.do("catch-up:h1")
    assert (table["h1"].at, table.state.foes) == (Spot(2, 0), {})


def test_a_hunter_warps_only_once_after_a_boss():
    table = Party("simon", "maria")
    table.win_the_stage()
    table.do("catch-up:h2")
    assert table.offered("catch-up") == []


def test_the_warp_after_the_fifth_boss_goes_to_its_room_and_not_to_the_keep():
    table = in_stage(5, "simon", "maria")
    table.win_the_stage()
    table.do("catch-up:h2")
    assert table["h2"].at == Spot(6, 0)


@pytest.mark.parametrize("hold", ["rooted", "still"])
def test_a_hunter_who_comes_near_frees_nobody_but_the_graveyards_captive(hold):
    table = Party("simon", "maria")
    table.set("h2", hold=hold, space=3)
    table.move()
    assert table["h2"].hold == hold
