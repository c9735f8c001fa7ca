"""Events that a hunter may take up or leave."""

import pytest

from campaign.games.castlevania.cards.kinds import MONSTER
from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party, attempt_refusal


def test_a_martyrs_death_heals_all_and_wins_two_hours_whatever_they_carry():
    table = Party("simon", "maria")
    table.put("hour", 5)
    table.set("h2", hp=1)
    table.give("Death Doll")
    table.event("Martyr (a life)")
    table.take("attempt")
    assert (table.state.hour, table["h1"].deaths, table["h2"].hp) == (3, 1, 16)


def test_a_martyrs_level_goes_to_everyone_else():
    table = Party("maria", "simon", "eric")
    table.grant("Axe", who="h2")
    table.skip_to("h2")
    table.event("Martyr (a level)")
    table.take("attempt")
    assert [one.levels_due for one in table.state.party] == [1, 0, 1]
    assert table["h2"].unlocked == ("leather-whip",)


def test_a_martyr_who_is_passed_up_is_discarded():
    table = Party()
    table.event("Martyr (a life)")
    table.do("end-turn")
    assert table.state.events == {}


def test_rest_here_heals_in_full_and_is_then_discarded():
    table = Party()
    table.set(hp=1)
    table.event("Rest Here for a While")
    table.take("attempt")
    assert (table["h1"].hp, table.state.events) == (16, {})


def test_rest_here_stays_for_another_if_it_is_not_needed():
    table = Party()
    table.event("Rest Here for a While")
    assert attempt_refusal(table) == "Simon is at full health."
    table.do("end-turn")
    assert [event.marker for event in table.state.events.values()] == ["A"]


@pytest.mark.parametrize(
    "event", ["Hammer", "Ferryman", "Martyr (a level)", "Pachinko", "Resurrection", "Librarian"]
)
def test_an_offer_is_refused_to_a_hunter_with_nothing_for_it(event):
    table = Party()
    table.event(event)
    assert attempt_refusal(table)


def test_pumpkin_is_called_on_only_against_a_boss():
    table = Party()
    table.event("It's Me, Pumpkin!")
    assert attempt_refusal(table) == "Call on him when you face a boss."


def test_pumpkin_trades_the_boss_for_another_and_the_first_leaves_the_game():
    table = Party()
    table.event("It's Me, Pumpkin!")
    table.do("end-turn")
    table.face_boss()
    table.take("attempt")
    table.answer(card="boss:The Gatewarden")
    state = table.state
    assert [foe.name for foe in state.foes.values()] == ["The Gatewarden"]
    assert (state.removed, state.discards) == (("boss:Big",), ("event:It's Me, Pumpkin!",))


def test_take_a_rest_sends_a_gathered_party_to_the_boss():
    table = Party("simon", "maria")
    table.event("Take a Rest")
    assert "within 2 spaces" in attempt_refusal(table)
    table.do("end-turn")
    table.move()
    table.take("attempt")
    assert [one.at for one in table.state.party] == [Spot(1, 30)] * 2
    assert ("engage" in table.actions, "encounter" in table.actions) == (True, False)


@pytest.mark.parametrize("mode", ["standard", "classic"])
def test_a_hunter_who_takes_a_rest_may_wait_with_or_without_a_roll(mode):
    table = Party(mode=mode)
    table.event("Take a Rest")
    table.do("end-turn")
    assert table.refusal("end-turn") is None
    table.roll_move(5, 4)
    assert "go:1-3" in table.actions


def test_take_a_rest_needs_the_hunter_who_drew_it_to_stay():
    table = Party("simon")
    table.event("Take a Rest")
    table.do("end-turn")
    table.move(1, 1)
    table.draw("event:Succubus")
    assert all(table.actions[key].refusal for key in table.offered("attempt"))


def test_take_a_rest_does_not_skip_the_next_stage():
    table = Party("simon", "maria")
    table.set(space=26)
    table.event("Take a Rest")
    table.do("end-turn")
    table.win_the_stage()
    assert table.state.turn.hunter == "h1"
    assert all(table.actions[key].refusal for key in table.offered("attempt"))


@pytest.mark.parametrize(
    "stronger", [{"hp": 11, "atk": 1, "run": 1}, {"hp": 10, "atk": 3, "run": 1}, {"run": 6}]
)
def test_resurrection_goes_by_hp_then_atk_then_run(stronger):
    usual = {"hp": 10, "atk": 2, "run": 5}
    monsters = {"Ant": usual, "Moth": usual | stronger, "Wasp": usual}
    table = Party(cards=[MONSTER.card({"name": name, **one}) for name, one in monsters.items()])
    for name in monsters:
        table.do("effect:h1", effect="monster")
        table.answer(card=f"monster:{name}")
        table.take("dismiss")
    table.event("Resurrection")
    table.take("attempt")
    assert table.foe.name == "Moth"


@pytest.mark.parametrize("other", ["Merchant", "Wrecking Ball"])
def test_the_party_gathers_at_take_a_rest_and_not_at_another_event(other):
    table = Party()
    table.event(other)
    if table.question:
        table.answer(movement=[1, 1, 1])
    table.do("end-turn")
    table.event("Take a Rest")
    assert attempt_refusal(table) is None
