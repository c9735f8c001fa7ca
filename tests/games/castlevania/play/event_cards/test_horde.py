"""The Horde of Monsters."""

import pytest

from campaign.games.castlevania.play.castle import spaces, turns
from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party


def horde(*hunters, **setup):
    """On space 9, drawn by the first hunter."""
    table = Party(*hunters, **setup)
    table.set(space=6)
    table.meet_a_horde()
    return table


def test_a_horde_must_be_attacked_and_nobody_runs_from_it():
    table = horde("simon")
    assert table.refusal("end-turn") == "Simon must first roll against a monster of the Horde."
    assert "run" not in table.actions


@pytest.mark.parametrize(("mode", "space"), [("standard", 5), ("classic", 9)])
def test_a_horde_bars_the_way_to_hunters_on_it_or_behind_it(mode, space):
    table = horde("simon", "maria", mode=mode)
    table.set("h2", space=space)
    table.skip_to("h2")
    table.roll_move(5, 4)
    assert table.offered("go")[0] == "go:1-9"


def test_a_hunter_on_the_horde_or_up_to_two_spaces_behind_must_attack_it():
    state = horde("simon").state
    on_spaces = {space: state.with_hunter("h1", at=Spot(1, space)) for space in range(13)}
    assert [space for space, one in on_spaces.items() if turns.owes_the_horde(one)] == [7, 8, 9]


def test_a_horde_goes_where_a_ruling_puts_its_marker():
    table = horde("simon")
    table.put("events.event1.at.space", 20)
    assert spaces.spot_of(table.state, table.foe) == Spot(1, 20)


def test_a_hunter_ahead_of_the_horde_goes_on():
    table = horde("simon", "maria")
    table.set("h2", space=10)
    table.skip_to("h2")
    table.roll_move("candle", 1)
    table.do("go:1-11")
    table.draw("event:Succubus")
    assert table.refusal("end-turn") is None


def test_the_horde_outlives_a_hunter():
    table = horde("simon")
    table.do("hurt:h1", damage=16)
    assert len(table.state.foes) == 5


def test_the_horde_ends_with_its_fifth_monster():
    table = horde("simon")
    in_play = []
    for _ in range(5):
        table.attack("srrrr")
        in_play.append(len(table.state.events))
    assert (in_play, table["h1"].xp) == ([1, 1, 1, 1, 0], 5)


def test_a_discarded_horde_takes_its_own_monsters_along_and_no_other():
    table = horde("simon")
    table.do("effect:h1", effect="monster")
    table.answer(card="monster:Candle Imp")
    table.take("discard-event")
    assert ([foe.name for foe in table.state.foes.values()], table.state.events) == (
        ["Candle Imp"],
        {},
    )


def test_discarding_another_event_leaves_the_horde():
    table = Party()
    table.event("Aeon, the Village Chef")
    table.do("end-turn")
    table.meet_a_horde()
    table.take("discard-event")
    assert len(table.state.foes) == 5


def test_one_attack_on_the_horde_is_enough_and_the_main_button_then_ends_the_turn():
    table = horde("simon")
    table.do("start-with:h1")
    assert table.standing.next == "Simon faces the Horde"
    table.attack("srrrr")
    assert (table.main_button, len(table.offered("attack"))) == ("end-turn", 4)


@pytest.mark.parametrize(("card", "owed"), [("Dagger", True), ("Cross", False)])
def test_a_secondary_attack_spares_a_hunter_the_roll_on_the_horde_only_by_a_kill(card, owed):
    table = horde("simon")
    table.grant(card)
    table.set(hearts=5)
    table.take("strike")
    assert bool(table.refusal("end-turn")) == owed
