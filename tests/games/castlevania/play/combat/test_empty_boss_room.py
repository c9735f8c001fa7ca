"""You Don't Belong in This World: a stage whose boss has been removed."""

import pytest

from tests.games.castlevania.party import Party, attempt_refusal, labels


def remove_the_boss(table):
    table.event("You Don't Belong in This World")
    table.take("attempt")
    table.answer(choice="1")


@pytest.fixture
def entered():
    """Maria has walked into the empty room, and found the Rib."""
    table = Party("simon", "maria")
    remove_the_boss(table)
    table.do("end-turn")
    table.set(hp=3)
    table.set("h2", space=28)
    table.move()
    table.answer(card="rib")
    return table


def test_the_first_hunter_to_enter_takes_the_relic_at_once(entered):
    assert (entered["h2"].relics, entered.state.stage) == (("rib",), 2)


def test_everyone_is_healed_and_may_warp_to_them(entered):
    assert (entered["h1"].hp, entered.offered("catch-up")) == (16, ["catch-up:h1"])


def test_nobody_gains_a_level_or_an_item(entered):
    assert (entered["h2"].levels_due, entered.state.treasure) == (0, {})


def test_a_hunter_who_is_ferried_in_takes_the_relic_before_play_goes_on():
    table = Party("simon", "maria")
    remove_the_boss(table)
    table.do("end-turn")
    table.give("Key", who="h2")
    table.event("Ferryman")
    table.take("attempt")
    table.likeliest()
    table.answer(space=30)
    assert (table.main_button, "end-turn" in table.actions) == ("engage", False)


@pytest.mark.parametrize("fighting", [False, True])
def test_a_hunter_who_is_in_the_room_already_takes_the_relic(fighting):
    table = Party("simon", "maria")
    table.set("h2", space=30)
    if fighting:
        table.skip_to("h2")
        table.face_boss()
        table.skip_to("h1")
    remove_the_boss(table)
    table.do("engage")
    table.answer(card="rib")
    assert (table["h2"].relics, table.state.foes) == (("rib",), {})


def test_only_a_boss_that_is_still_ahead_can_be_banished():
    table = Party()
    table.put("stage", 3)
    table.event("You Don't Belong in This World")
    table.take("attempt")
    assert labels(table.question) == ["Stage 3", "Stage 4", "Stage 5"]


def test_draculas_battle_cannot_be_removed_by_an_event():
    table = Party()
    table.reach(6)
    table.event("You Don't Belong in This World")
    assert attempt_refusal(table) == "No boss is left to remove."


@pytest.mark.parametrize(
    ("mode", "does"),
    [("standard", "takes the unguarded relic"), ("classic", "finds the boss room empty")],
)
def test_of_those_in_the_empty_room_the_hunter_whose_turn_it_is_comes_first(mode, does):
    table = Party("simon", "maria", "eric", mode=mode)
    table.skip_to("h2")
    remove_the_boss(table)
    for who in table.state.hunters:
        table.set(who, space=30)
    assert table.actions["engage"].label == f"Maria {does}"


def test_removing_a_later_boss_leaves_the_one_that_is_being_fought():
    table = Party("simon", "maria")
    table.face_boss()
    table.skip_to("h2")
    table.event("You Don't Belong in This World")
    table.take("attempt")
    table.answer(choice="2")
    assert table.foe.name == "Big"
