"""What the board and the log say of an attack. Kara's Strike 4 is D6 + 9."""

import pytest

from tests.games.diablo.party import Party


def test_every_working_is_shown():
    table = Party(brute={"armour": 4, "response": "block", "defence": 5}).holding("Strike 5")
    table.play("Strike 5", 6)
    [clash] = table.state.clashes
    assert (clash.response.name, clash.result) == ("Block 5", "7 damage")
    assert [str(one.working) for one in clash.sums] == [
        "6 rolled + 5 Strike + 3 Strength + 2 Weapon = 16",
        "16 attack − 4 Armour − 5 Defence = 7",
    ]


@pytest.mark.parametrize(("hexes", "told"), [(1, "next to"), (2, "2 hexes from")])
def test_one_hex_away_is_next_to_a_creep(hexes, told):
    assert Party().at(hexes).log[-1] == f"Kara is {told} Brute."


def shown(table):
    return [(clash.attacker, clash.result) for clash in table.state.clashes]


@pytest.mark.parametrize(
    ("brute", "result", "told", "working"),
    [
        ({}, "12 damage", "Brute took 12 damage, and has 78 Life.", ""),
        ({"life": 12}, "12 damage, slain", "Brute took 12 damage, and fell.", ""),
        ({"armour": 12}, "No damage", "Brute took no damage.", "12 attack − 12 Armour = 0"),
        (
            {"armour": 5, "life": 7},
            "7 damage, slain",
            "Brute took 7 damage, and fell.",
            "12 attack − 5 Armour = 7",
        ),
    ],
)
def test_damage_is_told_and_explained_if_anything_came_off(brute, result, told, working):
    table = Party(brute=brute).undefended().holding("Strike 4")
    table.play("Strike 4", 3)
    [clash] = table.state.clashes
    assert (clash.result, table.workings[table.log.index(told)]) == (result, working)
    assert [one.label for one in clash.sums] == (["Attack", "Damage"] if working else ["Attack"])


@pytest.mark.parametrize(
    ("die", "result", "told"),
    [
        (5, "Parried", "Kara parried, with 7 against 6."),
        (2, "5 damage", "Kara failed to parry, with 4 against 6."),
    ],
)
def test_a_parry_is_told_with_both_scores(die, result, told):
    table = Party().holding("Parry 4")
    table.react("Maul", 4)
    table.pick("Parry 4", die, 3)
    assert (shown(table), told in table.log) == ([("Brute", result)], True)


@pytest.mark.parametrize(
    ("response", "told"),
    [
        ("Stamina die", "Kara spent a defensive die."),
        ("Riposte 3", "Kara deflected with Riposte 3."),
        ("Block 5", "Kara responded with Block 5."),
        ("Ward", "Kara responded with Ward."),
    ],
)
def test_the_log_names_each_response(response, told):
    table = Party(brute={"attack": "shoot"}).knowing("Ward", use="defence", cost=0)
    table.set(table.kara, gear=["Shield"]).holding("Riposte 3", "Block 5", "Ward").react("Maul", 4)
    table.pick(response)
    assert told in table.log


def test_the_next_card_clears_the_board():
    table = Party().undefended().holding("Strike 4", "Shoot 4", "Move")
    table.play("Strike 4", 1)
    table.play("Shoot 4", 2)
    assert shown(table) == [("Kara", "11 damage")]
    table.play("Move")
    assert shown(table) == []


def test_a_riposte_is_shown_beside_the_attack_that_it_answers():
    table = Party().undefended().holding("Parry 4", "Riposte 5")
    table.react("Maul", 4)
    table.pick("Parry 4", 6, 1)
    assert table.question.fields[0].options[0].hint == f"D6 + {4 + 5 + 3 + 2}"
    table.pick("Riposte 5", 2)
    assert shown(table) == [("Brute", "Parried"), ("Kara", "16 damage")]


def test_a_creeps_first_card_clears_the_board_and_its_others_add_to_it():
    table = Party().undefended().holding("Shoot 4")
    table.set(table.kara, defensive=0, extra_armour=5).play("Shoot 4", 1)
    table.do(f"react:{table.brute.id}")
    for card, die in [("Maul", 6), ("Rush", 4)]:
        table.answer(card=card)
        table.roll(die)
    assert shown(table) == [("Brute", "7 damage"), ("Brute", "2 damage")]
    assert [line for line in table.log if " went " in line] == [
        "Brute went for Kara.",
        "Brute rolled a 6, and went again for Kara.",
    ]


def test_only_a_quest_that_was_lost_keeps_its_last_blow_on_the_board():
    lost = Party()
    lost.set(lost.kara, life=1, defensive=0).react("Maul", 4)
    assert shown(lost) == [("Brute", "9 damage, fallen")]
    for ending in ("complete-quest", "abandon-quest"):
        table = Party().undefended().holding("Strike 4")
        table.play("Strike 4", 1)
        table.do(ending)
        assert shown(table) == []
