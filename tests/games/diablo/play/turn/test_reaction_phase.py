"""The Brute has Strength 2 and Agility 3. Maul has 4 Offence. Rush has 1, and moves first."""

import pytest

from tests.games.diablo.party import THREE, Party

ARCHER = {"attack": "shoot"}


def test_a_creep_that_casts_adds_its_weapon_and_intelligence():
    table = Party(brute={"attack": "cast", "weapon": 2, "intelligence": 3}).at(9)
    table.set(table.kara, defensive=0).react("Maul", 1)
    assert table.kara.life == 15 - (1 + 2 + 4 + 3 - 1)


@pytest.mark.parametrize(
    ("target", "order"), [(None, ["Kara", "Teo"]), ("h2", ["Teo", "Kara"]), ("h3", ["Ila", "Kara"])]
)
def test_against_three_heroes_a_creep_draws_for_two_of_them(target, order):
    table = Party(**THREE)
    for who in table.state.heroes:
        table.do(f"finish:{who}")
    table.do(f"react:{table.brute.id}", target=target)
    table.answer(card="Wait")
    table.answer(card="Wait")
    assert table.question is None
    assert [line for line in table.log if "no attack" in line] == [
        f"Brute made no attack on {name}." for name in order
    ]


def test_a_creep_slain_by_a_riposte_draws_no_second_card():
    table = Party(**THREE).holding("Parry 4", "Riposte 5").undefended()
    table.set(table.brute, life=1).react("Maul", 1)
    table.pick("Parry 4", 6, 1)
    table.pick("Riposte 5", 1)
    assert (table.state.creeps, table.question) == ({}, None)


def test_a_creep_goes_for_the_nearest_hero_unless_the_table_says():
    table = Party(class_2="monk", hero_2="Teo").at(4)
    table.do("finish:h1")
    table.do("finish:h2")
    assert table.actions[f"react:{table.brute.id}"].fields[0].default == "h2"
    table.do(f"react:{table.brute.id}", target="h1")
    table.answer(card="Maul")
    assert table.log[-1] == "Brute is too far from Kara to Strike."


def test_a_creeps_6_earns_it_another_card():
    table = Party(level=2, brute={"strength": 0})
    table.set(table.kara, defensive=0).react("Maul", 6)
    table.answer(card="Rush")
    table.roll(1)
    # At level 2 the Brute has Strength 2 and Weapon 4, and Kara 30 Life.
    assert table.kara.life == 30 - (6 + 4 + 2 + 4 - 1) - (1 + 1 + 2 + 4 - 1)


def test_a_creep_moves_its_agility_and_a_die():
    table = Party().at(10)
    table.react("Rush", 2)
    assert table.brute.distances["h1"] == 10 - 3 - 2


@pytest.mark.parametrize("attack", ["shoot", "cast"])
@pytest.mark.parametrize(("hexes", "dice", "after"), [(6, [6], 3 + 1), (4, [], 4), (2, [], 2)])
def test_a_creep_that_shoots_or_casts_comes_no_nearer_than_a_sure_hit(attack, hexes, dice, after):
    table = Party(brute={"attack": attack}).at(hexes)
    table.react("Rush", *dice)
    assert table.brute.distances["h1"] == after
    assert table.question.label == f"Roll for Brute's {attack.title()}"


def test_among_the_nearest_heroes_a_creep_goes_for_the_most_life():
    table = Party(**THREE)
    table.set(table.kara, life=7)
    assert [hero.name for hero in table.board.prey(table.brute)] == ["Teo", "Kara"]


def test_the_card_that_a_6_earns_is_an_attack_and_no_move():
    table = Party().holding("Evade 1")
    table.react("Maul", 1)
    table.pick("Evade 1", 6, 2)
    table.answer(card="Rush")
    assert (table.question, table.log[-1]) == (None, "Brute is too far from Kara to Strike.")


def test_the_reaction_deck_is_drawn_to_its_end_before_any_card_comes_again():
    table = Party().at(99)
    for _ in range(4 * 3):
        table.holding().do(f"react:{table.brute.id}", chance="app")
        table.next_turn()
        table.at(99)
    drawn = [line.rpartition(" ")[2] for line in table.log if "drew a Reaction" in line]
    decks = [sorted(drawn[start : start + 3]) for start in range(0, 12, 3)]
    assert decks == [["Maul.", "Rush.", "Wait."]] * 4


def test_an_archers_6_earns_no_other_card():
    table = Party(brute=ARCHER)
    table.set(table.kara, defensive=0).react("Maul", 6)
    assert (table.kara.life, table.question) == (15 - (6 + 4 + 2 - 1), None)
