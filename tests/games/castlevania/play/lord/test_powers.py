"""Dracula's seven powers."""

import pytest

from campaign.games.castlevania.play.combat import foes
from tests.games.castlevania.dracula import (
    HAND,
    held,
    lord_game,
    play_on_the_hunter,
    slay_his_boss,
    with_a_real_hand,
)
from tests.games.castlevania.party import Party, dice, options


def with_powers(*powers, hunters=("simon",)):
    """He has played the Kennel Horror on Simon."""
    table = lord_game(*hunters)
    table.put("lord.powers", list(powers))
    play_on_the_hunter(table, "Kennel Horror")
    return table


@pytest.mark.parametrize(("hour", "count"), [(9, 5), (10, 7)])
def test_he_picks_his_powers_by_the_hour_until_he_has_all_seven(hour, count):
    table = Party(mode="lord", real_hand=True)
    table.put("hour", hour)
    table.prepare()
    assert len(table.state.lord.powers) == count


def test_his_powers_are_forfeited_or_come_back_at_the_end_of_a_stage():
    table = lord_game()
    table.put("lord.used", ["raise"])
    slay_his_boss(table)
    assert (table.state.lord.powers, table.state.lord.used) == ((), ())


def test_he_uses_no_power_before_he_has_prepared():
    assert "power" not in Party(mode="lord").actions


def test_bleed_takes_every_heart_of_one_hunter_and_is_then_spent():
    table = with_a_real_hand(powers=["bleed", "trance"])
    table.set(hearts=9)
    table.do("power", power="bleed:h1")
    lord = table.state.lord
    assert (table["h1"].hearts, lord.powers, lord.used) == (0, ("trance",), ("bleed",))


def test_trance_makes_a_hunter_roll_all_the_dice_again():
    table = with_powers("trance")
    table.attack("sssss", take=False)
    table.do("power", power="trance")
    table.answer(combat=dice("sxxrr"))
    assert (table["h1"].hp, table.foe.hp) == (16 - 4 + 2, 24 - 10)


def test_once_the_dice_are_rolled_only_trance_is_left_to_him():
    table = with_powers("malediction", "trance", "vanish")
    table.attack("rrrrr", take=False)
    assert options(table.actions["power"]) == ["trance"]


def test_malediction_adds_3_atk_until_play_comes_round_again():
    table = with_powers("malediction", hunters=("simon", "maria"))
    table.do("power", power=f"malediction:{table.foe.id}")
    table.attack("rrrrr")
    table.do("end-turn")
    atk = [foes.atk_of(table.foe).value]
    table.do("sit-out:h2")
    table.do("end-turn")
    assert [*atk, foes.atk_of(table.foe).value] == [2 + 3, 2]


@pytest.mark.parametrize(("damage", "hp"), [(20, 4 + 7), (3, 24)])
def test_regenerate_restores_what_both_movement_dice_show_up_to_full(damage, hp):
    table = with_powers("regenerate")
    table.take("harm", damage=damage)
    table.do("power", power=f"regenerate:{table.foe.id}")
    table.answer(movement=[3, 4])
    assert table.foe.hp == hp


def test_regenerate_is_no_use_on_an_enemy_that_is_unhurt():
    assert with_powers("regenerate").refusal("power") == "None of your powers can be used now."


def test_vanish_trades_his_whole_hand_for_a_new_one():
    table = lord_game(powers=["vanish", "raise"])
    table.do("power", power="vanish")
    for _ in range(3):
        table.answer(card="monster:Candle Imp")
    assert (list(held(table)), table.state.discards) == (["Candle Imp"], HAND)


@pytest.mark.parametrize(("power", "card"), [("raise", "Belfry Bat"), ("nightmare", "Merchant")])
def test_raise_takes_back_a_discarded_monster_and_nightmare_an_event(power, card):
    table = lord_game(powers=["vanish", power])
    table.do("power", power="vanish", chance="app")
    table.do("power", power=f"{power}:{card}")
    *_, newest = table.state.lord.hand.values()
    assert (newest.name, newest.key in table.state.discards) == (card, False)


def test_nightmare_cannot_fetch_a_curse_card_from_before_the_switch():
    table = Party("simon", "maria")
    for event in ("Curse card", "Succubus"):
        table.event(event)
        table.do("end-turn")
    table.event("Lord of the Castle")
    table.answer(combat=dice("xxxxx"))
    table.prepare()
    table.put("lord.powers", ["nightmare"])
    assert [one.hint for one in table.actions["power"].fields[0].options] == ["Succubus"]


def test_malediction_lasts_one_round_while_others_pass_in_the_keep():
    table = lord_game(powers=["malediction", "bleed"])
    table.reach(6)
    table.enter_keep("h2", "h3")
    table.set(relics=["ring"])
    play_on_the_hunter(table, "Kennel Horror")
    table.do("power", power=f"malediction:{table.foe.id}")
    table.attack("rrrrr")
    table.do("end-turn")
    assert (table.state.turn.hunter, foes.atk_of(table.foe).value) == ("h1", table.foe.card.atk)


def test_a_roll_no_longer_waits_once_trance_is_used():
    table = lord_game()
    table.put("lord.used", ["trance"])
    play_on_the_hunter(table, "Kennel Horror")
    table.attack("srrrr", take=False)
    assert table.foe.hp == 24 - 10


def test_dracula_cannot_bleed_a_hunter_who_has_rolled():
    table = lord_game()
    table.set(hearts=5)
    play_on_the_hunter(table, "Kennel Horror")
    table.attack("srrrr")
    assert "bleed:h1" not in options(table.actions["power"])


def test_with_a_real_hand_his_powers_leave_the_cards_to_him():
    table = with_a_real_hand(powers=("vanish", "raise"))
    table.meet()
    table.take("dismiss")
    for power in ("vanish", "raise:Dummy"):
        table.do("power", power=power)
    lord = table.state.lord
    assert (lord.used, lord.hand, table.state.discards) == (("vanish", "raise"), {}, ())
