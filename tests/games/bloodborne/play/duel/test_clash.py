import pytest

from campaign.errors import BadValuesError
from campaign.games.bloodborne import GAME
from tests.games.bloodborne.chalice import cornered, face_to_face, fast, medium, slow


@pytest.mark.parametrize(
    ("attack", "answer", "healths"),
    [
        (fast(2), slow(3), [3, 4]),
        (fast(2, stagger=True), slow(3), [6, 4]),
        (medium(2), fast(1, stagger=True), [5, 6]),
        (slow(2, stagger=True), fast(3), [3, 4]),
        (medium(2, stagger=True), medium(3, stagger=True), [3, 4]),
        (slow(4), fast(0, deed="firearm", stagger=True), [6, 6]),
        (fast(2, stagger=True), medium(1, deed="firearm"), [6, 4]),
        (slow(2), fast(5, deed="transform", stagger=True), [6, 4]),
        (slow(2), fast(5, deed="none", stagger=True), [6, 4]),
    ],
)
def test_a_clash_resolves_by_speed_and_stagger(attack, answer, healths):
    table = cornered()
    table.clash(attack, answer)
    assert [hunter.health for hunter in table.state.party] == healths
    assert table.hunt.turn == "h2"


def test_a_hunter_slain_by_a_faster_blow_does_not_strike_back():
    table = cornered()
    table.clash(fast(6), slow(5))
    assert (table.hunter("h1").health, table.hunter("h2").insight) == (6, 2)


@pytest.mark.parametrize(("speed", "health"), [(fast, 6), (medium, 3), (slow, 3)])
def test_move_2_escapes_only_a_slower_attack(speed, health):
    table = face_to_face()
    table.clash(medium(3), speed(deed="move"))
    assert {one.label: one.hint for one in table.question.fields[0].options} == {
        **dict.fromkeys(("Chalice Entrance", "Tile 1", "Tile 3", "Tile 4"), ""),
        "Tile 2": "another space",
    }
    table.answer(choice=table.tile("Tile 4"))
    assert (table.hunter("h2").health, table.hunter("h2").tile) == (health, table.tile("Tile 4"))


@pytest.mark.parametrize(
    ("deed", "stagger", "hand", "slots"),
    [
        ("transform", False, 2, 3),
        ("transform", True, 2, 2),
        ("move", True, 2, 2),
        ("none", False, 3, 3),
    ],
)
def test_an_answer_takes_a_card_and_a_slot_even_if_it_is_staggered(deed, stagger, hand, slots):
    table = cornered()
    table.clash(fast(1, stagger=stagger), slow(deed=deed))
    defender = table.hunter("h2")
    assert (defender.hand, defender.slots, table.question) == (hand, slots, None)


@pytest.mark.parametrize("lacks", ["hand", "slots"])
def test_a_defender_with_no_card_or_no_empty_slot_gives_no_answer(lacks):
    table = cornered()
    table.rule(f"hunters.h2.{lacks}", 0)
    table.do("attack:h2")
    assert table.log[-1] == "Rifle Spear attacked Stake Driver, who can't answer."
    table.do("commit:h1", damage=3)
    table.do("reveal")
    assert table.hunter("h2").health == 3


def test_a_slain_hunter_respawns_with_the_hand_that_they_had():
    table = face_to_face()
    table.clash(fast(6), slow(1))
    table.spawn("Tile 4")
    assert (table.hunter("h2").health, table.hunter("h2").hand) == (6, 2)


def test_the_last_two_falling_together_is_a_draw():
    table = cornered()
    for who in ("h1", "h2"):
        table.rule(f"hunters.{who}.insight", 1)
    table.clash(slow(6), slow(6))
    assert (table.result.outcome, table.result.winner) == ("draw", None)


@pytest.mark.parametrize(
    ("answer", "order"),
    [
        (slow(1), "Both are slow, so they resolve together."),
        (fast(1), "Fast beats slow, so Stake Driver goes first."),
        (slow(deed="transform"), "Both are slow, so they resolve together."),
    ],
)
def test_a_clash_explains_its_order(answer, order):
    table = cornered()
    table.clash(slow(1), answer)
    assert table.hunt.last_clash[1] == order


def test_slaying_a_rival_counts_as_a_kill():
    table = cornered()
    table.rule("hunters.h2.kills", 3)
    table.clash(slow(1), fast(6))
    assert "Rifle Spear was slain by Stake Driver, and has 2 Insight left." in table.log
    assert [hunter.kills for hunter in table.state.party] == [0, 4]


def test_an_attack_needs_another_hunter_on_the_same_tile():
    table = face_to_face(3)
    for tile in ("Tile 1", "Tile 3"):
        table.rule("hunters.h3.tile", table.tile(tile))
        assert [key for key in table.actions if key.startswith("attack")] == ["attack:h2"]


@pytest.mark.parametrize(("attacker", "defender"), [("h1", "h2"), ("h2", "h1")])
def test_only_the_defender_may_do_something_other_than_attack(attacker, defender):
    table = cornered()
    if attacker == "h2":
        table.do("recover")
    table.do(f"attack:{defender}")
    table.do(f"commit:{defender}", deed="move")
    with pytest.raises(BadValuesError, match="no input called"):
        table.do(f"commit:{attacker}", deed="move")


def test_a_defender_who_is_slain_as_they_move_goes_nowhere():
    table = cornered()
    table.clash(medium(6), medium(deed="move"))
    assert (table.question, table.hunter("h2").tile) == (None, None)


def test_a_seat_sees_that_its_rival_has_chosen_but_not_what():
    table = cornered()
    table.do("attack:h2")
    table.do("commit:h2", **fast(3))
    seen = {who: GAME.seen_by(table.state, who).hunt.clash.commitments for who in ("h1", "h2")}
    assert (seen["h1"], seen["h2"]["h2"].damage) == ({"h2": None}, 3)


@pytest.mark.parametrize(
    ("attack", "answer", "told"),
    [
        (fast(2), slow(3), ("Rifle Spear's Attack deals 2.", "Stake Driver's Attack deals 3.")),
        (
            slow(2),
            {"deed": "none"},
            ("Rifle Spear's Attack deals 2.", "Stake Driver gives no answer."),
        ),
        (
            slow(2),
            fast(deed="transform"),
            ("Stake Driver's Transform goes ahead.", "Rifle Spear's Attack deals 2."),
        ),
        (
            fast(7),
            slow(3),
            ("Rifle Spear's Attack deals 7.", "Stake Driver falls before their Attack."),
        ),
    ],
)
def test_a_clash_is_told_with_the_faster_side_first(attack, answer, told):
    table = cornered()
    table.clash(attack, answer)
    assert table.hunt.last_clash[-2:] == told


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ({}, "a medium Attack for 2"),
        (slow(20, deed="firearm", stagger=True), "a slow Firearm for 20 with Stagger"),
        (fast(3, deed="transform", stagger=True), "a fast Transform"),
        (fast(3, deed="none"), "no answer"),
    ],
)
def test_only_an_attack_or_a_firearm_is_revealed_with_damage_and_stagger(answer, told):
    table = cornered()
    table.clash(slow(1), answer)
    revealed = f"Rifle Spear revealed a slow Attack for 1. Stake Driver revealed {told}."
    assert table.hunt.last_clash[0] == revealed


@pytest.mark.parametrize(("held", "left"), [(1, 0), (2, 1), (6, 5)])
def test_an_attack_takes_one_card_and_fills_one_slot(held, left):
    table = cornered()
    for pile in ("hand", "slots"):
        table.rule(f"hunters.h1.{pile}", held)
    table.clash(slow(1), slow(1))
    assert (table.hunter("h1").hand, table.hunter("h1").slots) == (left, left)
