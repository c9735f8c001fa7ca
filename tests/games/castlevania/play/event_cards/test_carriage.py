"""The Death Carriage."""

import pytest

from campaign.games.castlevania.cards.faces import Monster
from campaign.games.castlevania.play.combat import arrivals
from campaign.games.castlevania.play.event_cards.carriage import rides_left
from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party, dice, in_stage


def ride(table, letters):
    for letter in letters:
        table.skip_to("h1")
        table.do("roll-movement")
        table.answer(combat=dice(letter))


def carriage(**setup):
    table = Party("simon", "maria", **setup)
    table.event("Death Carriage")
    table.answer(combat=dice("x"))
    return table


def face_death(table):
    table.put("stages.1.tier", 3)
    table.set("h2", space=30)
    table.skip_to("h2")
    table.do("engage")
    table.answer(card="boss:Death (OoE)")


def test_a_rider_goes_back_to_the_start_of_the_stage_and_then_5_spaces_a_turn():
    table = in_stage(2, "simon", "maria")
    table.set(space=20)
    table.event("Death Carriage")
    table.answer(combat=dice("s"))
    assert (table["h1"].at, table.refusal("end-turn")) == (Spot(2, 5), None)
    ride(table, "s")
    assert table["h1"].at == Spot(2, 10)


def test_a_ride_that_reaches_the_end_with_two_scythes_leaves_death_400_hp_and_5_atk():
    table = carriage()
    table.set(space=27)
    ride(table, "x")
    assert (table["h1"].at, table["h1"].levels_due, table.state.events) == (Spot(1, 30), 0, {})
    face_death(table)
    assert (table.foe.hp, table.foe.card.atk) == (400, 5)


def test_a_rider_passes_a_save_marker_on_a_later_ride_too():
    table = carriage(mode="classic")
    table.do("place-save", stage=1, space=8)
    table.set(hp=1)
    ride(table, "s")
    assert table["h1"].hp == 16


@pytest.mark.parametrize(
    ("name", "rank", "is_death"),
    [
        *[("Death (OoE)", "boss", True), ("Death", "miniboss", True), ("Death", "monster", False)],
        *[("Carmilla", "boss", False), ("Death Mask", "boss", False)],
    ],
)
def test_only_a_boss_called_death_is_weakened(name, rank, is_death):
    assert arrivals.is_death(Monster(name), rank) == is_death


def test_the_carriage_leaves_death_200_hp_and_3_atk_before_the_difficulty_sheet():
    table = carriage(difficulty="Hard", hp_1=10, atk_1=1)
    ride(table, "xx")
    face_death(table)
    assert (table.foe.hp, table.foe.card.atk, table.state.events) == (210, 4, {})


@pytest.mark.parametrize(("damage", "left", "levels"), [(150, [50], 1), (201, [], 2)])
def test_the_carriage_counts_the_damage_done_and_may_kill_death_from_afar(damage, left, levels):
    table = carriage()
    face_death(table)
    table.do(f"harm:{table.foe.id}", damage=damage)
    ride(table, "xx")
    table.take_spoils()
    assert ([foe.hp for foe in table.state.foes.values()], table["h1"].levels_due) == (left, levels)


def test_a_rider_helps_only_with_secondary_attacks():
    table = carriage()
    table.grant("Dagger")
    table.do("end-turn")
    table.meet()
    table.skip_to("h1")
    assert (table.offered("attack"), len(table.offered("strike"))) == ([], 1)


def test_a_death_ends_the_ride_in_the_death_carriage():
    table = carriage()
    table.do("hurt:h1", damage=16)
    assert table.state.events == {}


def test_a_rider_who_is_put_on_another_space_leaves_the_carriage():
    table = carriage()
    table.do("send:h1", stage=1, space=30)
    assert table.state.events == {}


def test_soma_is_out_of_the_carriage_when_dracula_lets_him_go():
    table = Party("simon", "soma")
    table.skip_to("h2")
    table.event("Death Carriage")
    table.answer(combat=dice("s"))
    table.skip_to("h1")
    table.face_dracula(hp=1, possesses=True)
    table.attack("sssss")
    table.answer(combat=dice("sssss"))
    table.answer(card="form:Dracula, the Host")
    table.do("end-turn")
    assert len(table.offered("attack")) == 1


@pytest.mark.parametrize(("space", "rides"), [(0, 6), (4, 6), (5, 5), (25, 1), (29, 1)])
def test_the_death_carriage_goes_5_spaces_a_ride(space, rides):
    table = Party()
    table.set(space=space)
    assert rides_left(table.state, "h1") == rides
