"""Kara has 15 Life, Agility 2 and Armour 1. The Brute has Agility 3, and mauls for D6 + 6."""

import pytest

from tests.games.diablo.party import Party

ARCHER = {"attack": "shoot"}


def mauled(*hand, die=4, **setup):
    table = Party(**setup).holding(*hand)
    table.react("Maul", die)
    return table


def test_the_options_say_what_each_would_cost():
    table = mauled("Parry 4", "Evade 1", "Block 5", "Riposte 3", "Move", "Strike 4")
    assert [(option.label, option.hint) for option in table.question.fields[0].options] == [
        ("Parry 4", "Takes 0 or 5"),
        ("Evade 1", "Forces a reroll"),
        ("Stamina die", "Takes 3 to 8"),
        ("No response", "Takes 9"),
    ]


@pytest.mark.parametrize("defence", [5, 6, 7])
def test_a_block_adds_its_defence_behind_a_shield(defence):
    table = Party().holding(f"Block {defence}")
    table.set(table.kara, gear=["Mail", "Shield"]).react("Maul", 4)
    table.pick(f"Block {defence}")
    assert table.kara.life == 15 - (10 - 1 - defence)
    assert (table.kara.offensive, table.kara.defensive, table.kara.hand) == (2, 2, ())


def test_with_no_card_a_defensive_die_adds_to_armour():
    table = mauled()
    table.pick("Stamina die", 5)
    assert (table.kara.life, table.kara.defensive) == (15 - (10 - 1 - 5), 2)


def test_with_no_defensive_die_there_is_no_response():
    table = Party().holding("Parry 5")
    table.set(table.kara, defensive=0).react("Maul", 4)
    assert (table.question, table.kara.life) == (None, 6)


@pytest.mark.parametrize(("armour", "life"), [(9, 14), (10, 15), (30, 15)])
def test_an_attack_must_exceed_armour(armour, life):
    table = Party()
    table.set(table.kara, defensive=0, extra_armour=armour).react("Maul", 4)
    assert table.kara.life == life


@pytest.mark.parametrize(("die", "life"), [(5, 15), (4, 15), (3, 15 - (10 - 1 - 4))])
def test_a_parry_needs_at_least_the_attackers_score(die, life):
    table = mauled("Parry 4")
    table.pick("Parry 4", die, 3)
    assert table.kara.life == life


def test_a_riposte_adds_both_cards_and_takes_an_offensive_die():
    table = mauled("Parry 4", "Riposte 5")
    table.undefended().pick("Parry 4", 6, 1)
    table.pick("Riposte 5", 2)
    assert table.brute.life == 90 - (4 + 5 + 2 + 3 + 2)
    assert (table.kara.offensive, table.kara.defensive, table.kara.hand) == (1, 2, ())


@pytest.mark.parametrize(("dice", "offensive"), [((1, 6), 2), ((6, 1), 0)])
def test_a_riposte_needs_a_successful_parry_and_a_die(dice, offensive):
    table = mauled("Parry 4", "Riposte 5")
    table.set(table.kara, offensive=offensive).pick("Parry 4", *dice)
    assert (table.question, table.kara.hand) == (None, ("riposte-5",))


@pytest.mark.parametrize(
    ("response", "dice", "damage"),
    [
        ("block", [], 16 - 3),
        ("parry", [2, 3], 0),
        ("parry", [1, 3], 16 - 3),
        ("evade", [1], 16 - 1),
    ],
    ids=["blocked", "parried", "parry-fails", "no-evade-so-a-bare-die"],
)
def test_a_riposte_is_countered_by_a_block_or_a_parry(response, dice, damage):
    table = mauled("Parry 4", "Riposte 5", brute={"response": response, "defence": 3})
    table.pick("Parry 4", 6, 1)
    table.pick("Riposte 5", 2, *dice)
    assert (table.question, table.brute.life) == (None, 90 - damage)


def test_a_riposte_may_slay_the_creep_in_its_own_reaction():
    table = mauled("Parry 4", "Riposte 5", die=6, brute={"life": 3})
    table.pick("Parry 4", 6, 1)
    table.pick("Riposte 5", 2, 1)
    assert (table.state.creeps, table.question, table.state.quest.cleared) == ({}, None, 1)


@pytest.mark.parametrize(
    ("card", "defence"), [("Riposte 3", 5), ("Riposte 4", 4), ("Riposte 5", 3)]
)
def test_a_riposte_deflects_a_shot_with_its_defence_and_a_die(card, defence):
    table = mauled(card, brute=ARCHER)
    table.pick(card, 2)
    assert (table.kara.life, table.kara.defensive) == (15 - (10 - 1 - defence - 2), 2)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_an_evade_forces_a_reroll_and_moves_away(number):
    table = mauled(f"Evade {number}")
    table.pick(f"Evade {number}", 2, 4)
    assert table.kara.life == 15 - (2 + 6 - 1 - number)
    assert table.brute.distances["h1"] == 1 + number + 4


def test_an_attacker_whose_reroll_landed_needs_a_move():
    table = mauled("Evade 1")
    table.pick("Evade 1", 1, 1)
    table.next_turn()
    table.react("Maul")
    assert table.log[-1] == "Brute is too far from Kara to Strike."
    table.next_turn()
    table.react("Rush", 1)
    assert table.brute.distances["h1"] == 1


def test_an_attacker_whose_reroll_did_nothing_keeps_up():
    table = mauled("Evade 3")
    table.set(table.kara, extra_armour=4).pick("Evade 3", 1, 6)
    assert (table.kara.life, table.brute.distances["h1"]) == (15, 1)
    assert table.log[-1] == "Kara slipped up to 9 hexes away, and Brute keeps up."


def test_an_evaded_shot_may_now_fall_short():
    table = Party(brute=ARCHER).holding("Evade 1").at(6)
    table.react("Maul", 4)
    table.pick("Evade 1", 2, 1)
    assert (table.kara.life, table.state.clashes[-1].result) == (15, "Missed")


def test_life_changed_during_a_question_is_kept():
    table = mauled()
    table.do("lose:h1:life")
    table.pick("No response")
    assert table.kara.life == 15 - 1 - 9


@pytest.mark.parametrize("armour", [10, 13])
def test_a_blow_that_armour_stops_may_only_be_parried(armour):
    table = Party(brute=ARCHER).holding("Parry 3", "Evade 1", "Riposte 3")
    table.set(table.kara, extra_armour=armour).react("Maul", 4)
    assert table.options == ["Parry 3", "No response"]


def test_responses_are_offered_by_their_defence_with_an_evade_and_a_bare_die_last():
    table = (
        Party()
        .knowing("Ward", use="defence", cost=0, power=2)
        .knowing("Blink", use="other", cost=0)
    )
    table.holding("Evade 3", "Parry 3", "Block 5", "Block 7", "Ward", "Blink")
    table.set(table.kara, gear=["Shield"], defensive=1).react("Maul", 4)
    assert table.options == [
        *("Block 7", "Block 5", "Parry 3", "Ward", "Evade 3", "Stamina die", "No response")
    ]


def test_the_table_may_pick_any_printed_response_for_a_creep_its_own_first():
    table = Party(table_defends=True, brute={"response": "evade", "defence": 2})
    table.holding("Strike 4").play("Strike 4", 1)
    assert table.options == [
        *("Evade 2", "Block 5", "Block 6", "Block 7", "Parry 3", "Parry 4", "Parry 5"),
        *("Evade 1", "Evade 3", "Stamina die", "No response"),
    ]


def test_a_heros_response_is_for_their_own_seat_and_a_creeps_for_anyone():
    table = Party(table_defends=True).holding("Strike 4")
    table.play("Strike 4", 1)
    assert (mauled().question.seat, table.question.seat) == ("h1", None)


@pytest.mark.parametrize(
    ("life", "hints"),
    [
        (5, ["Takes 0 or 5, may fall", "Takes 3 to 8, may fall", "Takes 9 and falls"]),
        (9, ["Takes 0 or 5", "Takes 3 to 8", "Takes 9 and falls"]),
    ],
)
def test_an_option_says_if_it_could_be_the_heros_last(life, hints):
    table = Party().holding("Parry 4")
    table.set(table.kara, life=life).react("Maul", 4)
    assert [option.hint for option in table.question.fields[0].options] == hints


def test_a_hero_who_falls_while_evading_goes_nowhere():
    table = mauled("Evade 1", class_2="monk")
    table.set(table.kara, life=1).pick("Evade 1", 2)
    assert (table.kara.life, table.question, table.brute.distances["h1"]) == (0, None, 1)


def test_the_only_cards_that_counter_a_riposte_are_block_and_parry():
    table = mauled("Parry 4", "Riposte 5", table_defends=True)
    table.pick("Parry 4", 6, 1)
    table.pick("Riposte 5", 2)
    assert {label.split()[0] for label in table.options} == {"Block", "Parry", "Stamina", "No"}


@pytest.mark.parametrize(("fury", "skills"), [(2, []), (3, ["Ward"]), (4, ["Ward"])])
def test_a_skill_responds_if_it_defends_and_can_be_paid_for(fury, skills):
    table = Party()
    table.do("learn-new:h1", name="Ward", use="defence", cost=3, power=4)
    table.holding("Bolt", "Ward").set(table.kara, resource=fury).react("Maul", 4)
    assert table.options == [*skills, "Stamina die", "No response"]
