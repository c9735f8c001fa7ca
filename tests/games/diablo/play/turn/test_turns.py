import pytest

from campaign.rules.seat_view import SeatView
from tests.games.diablo.party import TEO, TWO_BRUTES, Party


def test_a_turn_has_three_phases_and_ends_with_dice_and_cards_back():
    table = Party().holding("Strike 4", "Parry 3", "Move")
    table.play("Strike 4", 1, 1)
    assert (table.state.phase, table.brute.defensive) == ("action", 1)
    assert "consolidate" not in table.actions
    table.do("finish:h1")
    assert table.state.phase == "reaction"
    table.react("Wait")
    assert table.state.phase == "consolidation"
    table.do("consolidate")
    table.answer(cards=["shoot-6"])
    assert set(table.kara.hand) == {"parry-3", "move-0", "shoot-6"}
    assert (table.state.quest.turn, table.kara.offensive, table.brute.defensive) == (2, 2, 2)


def with_teo(*hand):
    """Kara has nothing to attack with. Teo, a Monk, holds these."""
    table = Party(**TEO).holding("Parry 3", "Move")
    return table.set(table.teo, hand=list(hand))


def test_a_hero_with_no_attack_is_passed_over():
    table = with_teo("strike-4")
    assert (table.likeliest, table.standing.waiting_on) == ("Teo plays Strike 4", "h2")
    assert f"react:{table.brute.id}" not in table.actions


def test_a_creep_may_react_once_no_attack_is_left_and_that_ends_the_action_phase():
    table = with_teo("block-5")
    assert table.likeliest == "Brute reacts"
    assert table.refusal(table.action("Move")) is None
    table.do(f"react:{table.brute.id}")
    table.answer(card="Wait")
    assert table.likeliest == "Recover and draw"
    assert table.action("Move") not in table.actions


def test_a_hero_who_steps_up_is_waited_on_until_they_are_done():
    table = with_teo("strike-4")
    table.do("step-up:h1")
    assert (table.likeliest, table.standing.waiting_on) == ("Kara is done", "h1")
    table.do("finish:h1")
    assert table.standing.waiting_on == "h2"


def test_nobody_is_waited_on_once_the_last_creep_is_slain():
    table = with_teo()
    table.do("step-up:h1")
    table.do(f"slay:{table.brute.id}", by="h1")
    assert table.likeliest == "Rest and go on"


def test_stepping_up_takes_the_lead_for_one_turn_only():
    table = with_teo("strike-4").holding("Strike 5")
    table.do("step-up:h2")
    assert table.likeliest == "Teo plays Strike 4"
    table.next_turn()
    assert table.standing.waiting_on == "h1"


@pytest.mark.parametrize(
    ("hand", "hexes", "likeliest"),
    [
        (["Strike 4", "Move", "Move +2"], 3, "Kara plays Move +2"),
        (["Strike 4"], 3, "Brute reacts"),
        (["Shoot 4", "Move"], 2 + 6, "Kara plays Shoot 4"),
        (["Shoot 4", "Move"], 2 + 7, "Kara plays Move"),
        (["Shoot 4"], 2 + 7, "Brute reacts"),
    ],
)
def test_the_next_thing_is_an_attack_that_can_reach_or_else_a_way_in(hand, hexes, likeliest):
    assert Party().holding(*hand).at(hexes).likeliest == likeliest


def test_a_hero_whose_target_is_far_turns_to_the_creep_beside_them():
    table = Party(place=TWO_BRUTES).holding("Strike 4").at(3)
    assert table.likeliest == "Kara turns to Brute (2)"


@pytest.mark.parametrize(
    ("real_dice", "asked"),
    [("none", []), ("heroes", ["Kara's Shoot 4"]), ("all", ["Kara's Shoot 4", "Brute's defence"])],
)
def test_a_table_may_roll_real_dice_while_the_app_deals(real_dice, asked):
    table = Party(real_dice=real_dice).holding("Shoot 4")
    table.rule("settings.app_rolls", True)
    table.play("Shoot 4")
    for whose in asked:
        assert table.question.label == f"Roll for {whose}"
        table.roll(3)
    assert table.question is None


def test_a_fallen_hero_regains_nothing_in_a_fight_even_by_a_new_level():
    table = with_teo().holding()
    table.set(table.kara, life=0, experience=10).next_turn()
    kara = table.kara
    assert (kara.level, kara.life, kara.resource, kara.hand) == (2, 0, 0, ())


def test_a_hero_whose_target_is_out_of_range_is_waited_for_while_another_can_be_shot():
    table = Party("demon-hunter", place=TWO_BRUTES).holding("Shoot 4")
    near, far = table.state.creeps
    table.do(f"measure:h1:{near}", hexes=3)
    table.do(f"measure:h1:{far}", hexes=12)
    table.do(f"aim:h1:{far}")
    assert table.likeliest == table.actions[f"aim:h1:{near}"].label


def test_each_players_own_phone_offers_their_own_best_card_of_whatever_kind():
    table = with_teo("strike-4")
    table.holding("Shoot 4")
    phones = [SeatView(table.runner, seat, frozenset([seat])) for seat in ("h1", "h2")]
    assert [one.likeliest.label for one in phones] == ["Kara plays Shoot 4", "Teo plays Strike 4"]


@pytest.mark.parametrize(
    ("chain", "order"),
    [
        (False, ["Shoot 6", "Strike 5", "Strike 4", "Cast 1"]),
        (True, ["Strike 5", "Strike 4", "Shoot 6", "Cast 1"]),
    ],
)
def test_attacks_are_offered_strongest_first_but_a_free_strike_leads(chain, order):
    table = Party().holding("Strike 4", "Strike 5", "Shoot 6", "Cast 1", "Move")
    table.set(table.kara, resource=4, chain=chain)
    assert [action.label for action in table.actions.values()][:5] == [
        *(f"Kara plays {name}" for name in order),
        "Kara is done",
    ]


@pytest.mark.parametrize("spell", ["Cast 1", "Bolt"])
def test_a_spell_reaches_where_no_shot_can(spell):
    assert Party("wizard").holding("Shoot 6", spell).at(20).likeliest == f"Kara plays {spell}"


@pytest.mark.parametrize(
    ("card", "chain", "likeliest"),
    [
        ("Strike 4", False, "Brute reacts"),
        ("Strike 4", True, "Kara plays Move"),
        ("Shoot 4", True, "Brute reacts"),
    ],
)
def test_with_no_offensive_die_only_a_free_strike_is_worth_a_move(card, chain, likeliest):
    table = Party().holding(card, "Move").at(3)
    assert table.set(table.kara, offensive=0, chain=chain).likeliest == likeliest


def test_a_move_with_no_attack_to_follow_is_not_waited_for():
    assert Party().holding("Move").at(3).likeliest == "Brute reacts"


@pytest.mark.parametrize("action", ["finish:h1", "react:{}", "consolidate"])
def test_a_free_strike_lapses_with_the_heros_actions(action):
    table = Party().holding("Parry 3", "Parry 4", "Parry 5")
    table.set(table.brute, reacted=action == "consolidate").set(table.kara, chain=True)
    table.do(action.format(table.brute.id))
    if table.question:
        table.answer(card="Wait")
    assert not table.kara.chain
