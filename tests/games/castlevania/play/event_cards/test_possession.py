"""Possession."""

import pytest

from tests.games.castlevania.party import Party


def test_a_possessed_hunters_miss_harms_nobody():
    table = Party("simon", "maria")
    table.event("Possession")
    table.skip_to("h1")
    table.meet()
    table.attack("rrrrr")
    assert table["h2"].hp == 16


@pytest.mark.parametrize(("damage", "harm"), [(7, 1), (8, 0), (11, 0)])
def test_a_possessed_hunter_is_free_once_down_to_the_assumed_eight_hp(damage, harm):
    table = Party("simon", "maria")
    table.event("Possession")
    table.do("hurt:h1", damage=damage)
    table.skip_to("h1")
    table.meet()
    table.attack("srrrr")
    assert table["h2"].hp == 16 - harm


def test_the_minus_button_frees_a_possessed_hunter_too():
    table = Party()
    table.event("Possession")
    table.set(hp=9)
    table.do("lose-hp:h1")
    assert table.state.events == {}


def test_a_martyrs_death_ends_a_possession():
    table = Party("simon", "maria")
    table.event("Possession")
    table.skip_to("h1")
    table.event("Martyr (a life)")
    table.take("attempt")
    assert table.state.events == {}


def test_a_possessed_hunter_harms_a_hunter_in_an_earlier_seat_too():
    table = Party("simon", "maria")
    table.skip_to("h2")
    table.event("Possession")
    table.skip_to("h2")
    table.meet()
    table.attack("srrrr")
    assert [one.hp for one in table.state.party] == [15, 16]


def test_a_possession_is_only_its_own_hunters():
    table = Party("simon", "maria", "eric")
    table.skip_to("h2")
    table.event("Possession")
    assert [bool(table.state.event_on(who, "possession")) for who in table.state.hunters] == [
        False,
        True,
        False,
    ]
