"""Copying in stages that were played on paper."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party


def copy_in(table, **results):
    """`stage_1_boss="Carmilla"` fills in the box `result/1/boss`."""
    boxes = {
        name.replace("stage", "result").replace("_", "/"): one for name, one in results.items()
    }
    table.make("paper", boxes)
    return table.state


def test_the_form_lists_the_stages_still_to_win_and_then_the_keep():
    table = Party()
    table.reach(4)
    titles = [row.chapter.title for row in table.runner.paper_form.results]
    assert titles == ["Stage 4", "Stage 5", "The Keep"]


def test_a_won_stage_takes_everyone_to_the_start_of_the_next():
    state = copy_in(Party("simon", "maria"), stage_1="won", stage_2="won")
    assert (state.stage, [one.at for one in state.party]) == (3, [Spot(3, 0)] * 2)


@pytest.mark.parametrize(("named", "leader"), [({}, "h2"), ({"stage_1_slayer": "h2"}, "h3")])
def test_the_hunter_after_the_slayer_or_else_the_leader_leads_on(named, leader):
    state = copy_in(Party("simon", "maria", "eric"), stage_1="won", **named)
    assert (state.leader, state.turn.hunter) == (leader, leader)
    assert state.stages[1].slayer == named.get("stage_1_slayer", "")


@pytest.mark.parametrize(
    ("typed", "boss", "discards"),
    [
        ("carmilla", "Carmilla", ("boss:Carmilla",)),
        ("Odd One", "Odd One", ()),
        ("", "its boss", ()),
    ],
)
def test_a_slain_boss_is_recorded_and_leaves_the_deck_if_it_is_known(typed, boss, discards):
    state = copy_in(Party(), stage_1="won", stage_1_boss=typed)
    assert (state.stages[1].boss, state.discards) == (boss, discards)


@pytest.mark.parametrize("typed", ["", "Big"])
def test_a_boss_that_was_being_fought_is_discarded_once(typed):
    table = Party()
    table.face_boss()
    state = copy_in(table, stage_1="won", stage_1_boss=typed)
    assert (state.stages[1].boss, state.foes, state.discards) == ("Big", {}, ("boss:Big",))


def test_a_stage_is_not_won_with_no_hunter_playing():
    table = Party()
    table.set(presence="away")
    with pytest.raises(BadValuesError, match="No hunter is playing"):
        copy_in(table, stage_1="won")


@pytest.mark.parametrize(("mode", "ending"), [("standard", "midnight"), ("classic", "no-lives")])
def test_a_lost_stage_ends_the_game_by_the_clock_or_the_lives(mode, ending):
    state = copy_in(Party("simon", "maria", mode=mode), stage_1="won", stage_2="lost")
    assert (state.stage, state.ending, state.turn.hunter) == (2, ending, "h1")


@pytest.mark.parametrize(("outcome", "ending"), [("won", "dawn"), ("lost", "fallen")])
def test_once_the_relics_have_burned_either_dracula_or_the_hunters_fall(outcome, ending):
    table = Party()
    table.face_dracula()
    assert copy_in(table, stage_keep=outcome).ending == ending


def test_a_copied_value_alone_leaves_the_turn_as_it_is():
    table = Party()
    table.roll_move(2, 3)
    table.make("paper", {"value/hour": 4})
    assert (table.state.hour, table.state.turn.pips) == (4, 5)
