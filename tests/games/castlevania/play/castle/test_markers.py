"""Events that stay on the board, and who may try them."""

import pytest

from campaign.games.castlevania.cards.kinds import EVENT
from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party, attempt_refusal


def left_on(space, event):
    """The first hunter has drawn it there, and it is their turn again."""
    table = Party()
    table.give("Key")
    table.set(space=space - 3, hearts=5)
    table.event(event)
    table.do("end-turn")
    return table


def test_no_event_is_tried_from_inside_the_boss_room():
    table = left_on(29, "Ferryman")
    table.move()
    assert "boss room" in attempt_refusal(table)


def test_the_ferryman_takes_nobody_out_of_draculas_battle():
    table = left_on(29, "Ferryman")
    table.put("events.event1.at.stage", 6)
    table.face_dracula()
    assert attempt_refusal(table)


def test_no_event_on_the_board_is_tried_in_a_battle():
    table = left_on(5, "Ferryman")
    table.set(space=2)
    table.meet()
    assert "battle" in attempt_refusal(table)


def test_an_event_on_the_board_is_tried_only_after_a_move():
    table = Party()
    table.event("Wrecking Ball")
    table.answer(movement=[1, 1, 1])
    table.do("end-turn")
    assert attempt_refusal(table) == "Simon must first end a move in range of it."


@pytest.mark.parametrize(("second", "tries"), [(1, 1), (2, 0)])
def test_an_event_is_tried_from_two_spaces_away(second, tries):
    table = left_on(5, "Merchant")
    table.move(1, second)
    if table.question:
        table.draw("event:Succubus")
    assert len(table.offered("attempt")) == tries


def test_each_event_on_the_board_has_a_letter_of_its_own():
    table = Party()
    for name in ("Merchant", "Hammer"):
        table.event(name)
        table.do("end-turn")
    assert [event.marker for event in table.state.events.values()] == ["A", "B"]


def test_a_key_opens_a_door_from_the_bag_and_is_not_used_up():
    table = Party()
    table.give("Key")
    table.event("Locked Door")
    assert table.log[-1] == "Simon's Key gets past locked doors."
    assert table.refusal("use-item:h1")


@pytest.mark.parametrize(("second", "left"), [("h1", 0), ("h2", 2)])
def test_the_morning_sun_and_the_horrible_night_cancel_out_on_one_hunter(second, left):
    table = Party("simon", "maria")
    table.event("The Morning Sun Has Vanquished the Horrible Night")
    table.skip_to(second)
    table.event("What a Horrible Night to Have a Curse")
    assert len(table.state.events) == left


def test_spike_breaker_armor_stops_the_damage_and_wins_no_test():
    table = Party()
    table.give("Spike Breaker Armor")
    table.move()
    table.draw("new:event")
    table.answer(name="Pit", test="spikes")
    assert "stops the spikes' damage, though a failed test stays failed" in table.log[-1]


def test_whip_swing_gets_past_a_trap():
    table = Party()
    table.grant("Whip Swing")
    table.move()
    table.draw("new:event")
    table.answer(name="Swinging Blades", test="traps")
    assert table.log[-1].endswith("Whip Swing gets past traps.")


@pytest.mark.parametrize(
    ("stays", "left"), [("no", []), ("marker", [Spot(1, 3)]), ("aside", [None])]
)
def test_an_event_is_discarded_marked_or_kept_by_the_board_as_its_card_says(stays, left):
    table = Party(cards=[EVENT.card({"name": "Well", "stays": stays})])
    table.event("Well")
    table.do("end-turn")
    assert [event.at for event in table.state.events.values()] == left


@pytest.mark.parametrize("rule", ["merchant", "wrecking-ball"])
def test_classic_mode_leaves_no_event_on_its_space(rule):
    table = Party(
        mode="classic", cards=[EVENT.card({"name": "Well", "stays": "marker", "rule": rule})]
    )
    table.event("Well")
    if table.question:
        table.answer(movement=[1, 1, 1])
    table.do("end-turn")
    assert table.state.events == {}


def test_the_table_may_leave_an_event_that_the_app_does_not_play_on_its_space():
    table = Party()
    table.event("Succubus")
    table.take("keep-event")
    assert [event.marker for event in table.state.events.values()] == ["A"]
    assert table.offered("keep-event") == []


@pytest.mark.parametrize(
    ("mode", "event"), [("classic", "Succubus"), ("standard", "Merchant"), ("standard", "Rinaldo")]
)
def test_the_table_leaves_no_event_in_classic_mode_nor_one_that_the_app_plays(mode, event):
    table = Party(mode=mode)
    table.event(event)
    assert table.offered("keep-event") == []
