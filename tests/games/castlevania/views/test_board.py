"""What the board shows and offers, beyond the rules."""

import pytest

from campaign.games.castlevania.views.board import Board
from tests.games.castlevania.party import Party, dice


def at_hand(table):
    return [event.card.name for event in Board(table.state).at_hand]


def test_a_lasting_event_is_at_hand_only_on_its_own_hunters_turn():
    table = Party("simon", "maria", "eric")
    table.skip_to("h2")
    table.event("Possession")
    shown = []
    for who in table.state.hunters:
        table.skip_to(who)
        shown.append(at_hand(table))
    assert shown == [[], ["Possession"], []]


def test_an_event_on_a_space_is_at_hand_within_two_spaces_after_those_that_follow_the_hunter():
    table = Party()
    table.event("Merchant")
    table.do("end-turn")
    table.event("Possession")  # three spaces on
    assert at_hand(table) == ["Possession"]
    table.set(space=5)
    assert at_hand(table) == ["Possession", "Merchant"]


def progress(table):
    return list(map(Board(table.state).progress, table.state.events.values()))


def test_the_death_carriage_shows_its_scythes_and_the_rides_that_are_left():
    table = Party()
    table.event("Death Carriage")
    table.answer(combat=dice("x"))
    assert progress(table) == ["1 of 3 scythes, 5 rides left"]


def test_a_horde_shows_how_many_of_its_own_monsters_are_left():
    table = Party()
    table.meet_a_horde()
    table.attack("sssss")
    table.do("effect:h1", effect="monster", chance="app")
    assert progress(table) == ["4 left"]


@pytest.mark.parametrize(
    ("event", "shown"),
    [
        ("Tornado", "This is the turn to stay put"),
        ("Possession", "Until down to 8 HP"),
        ("Merchant", ""),
    ],
)
def test_another_event_shows_what_ends_it_if_anything_does(event, shown):
    table = Party()
    table.event(event)
    table.do("end-turn")
    assert progress(table) == [shown]


@pytest.mark.parametrize(("app_rolls", "asked"), [(False, True), (True, False)])
def test_the_movement_pad_is_shown_to_a_table_with_real_dice(app_rolls, asked):
    assert Board(Party(app_rolls=app_rolls).state).moves_by_real_dice == asked


def test_the_movement_pad_asks_for_one_bonus_die_and_in_classic_mode_for_none():
    standard, classic = (
        Board(Party(mode=mode).state).bonus_die for mode in ("standard", "classic")
    )
    assert (standard.max, classic) == (1, None)


def test_pumpkin_is_at_hand_against_a_boss_and_not_against_dracula():
    table = Party()
    for villager in ("Aeon, the Village Chef", "It's Me, Pumpkin!"):
        table.event(villager)
        table.do("end-turn")
    table.face_boss(hp=1)
    assert at_hand(table) == ["It's Me, Pumpkin!"]
    table.take("harm", damage=1)
    table.take_spoils()
    table.face_dracula()
    assert at_hand(table) == []


def test_a_forecast_gives_one_hit_of_each_attack_against_this_enemy():
    table = Party()
    table.grant("Axe")
    table.meet(weaknesses=["slashing"])
    forecasts = Board(table.state).forecasts(table.foe)
    assert {one.action: one.damage.value for one in forecasts} == dict(
        zip([*table.offered("attack"), *table.offered("strike")], [10, 16], strict=True)
    )


def test_the_threat_is_what_one_scythe_costs_after_immunity():
    table = Party("trevor")
    table.give("Fire Mail")
    table.meet(atk=5, attributes=["fire", "flying"])
    assert Board(table.state).threat(table.foe).value == 3


def test_a_monster_out_of_range_is_not_near():
    table = Party("simon", "maria")
    table.meet()
    table.skip_to("h2")
    assert Board(table.state).near == []
