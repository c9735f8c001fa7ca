"""Sitting out, coming back, and becoming another hunter."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.castlevania import GAME
from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party, names


def test_a_hunter_who_sits_out_takes_no_turn():
    table = Party("simon", "maria", "eric")
    table.do("sit-out:h2")
    table.idle()
    assert table.state.turn.hunter == "h3"


def test_a_hunter_who_sits_out_takes_neither_treasure_nor_the_lead():
    table = Party("simon", "maria", "eric")
    table.do("sit-out:h2")
    table.win_the_stage()
    assert (len(table.state.treasure), table.state.leader) == (2, "h3")


@pytest.mark.parametrize(("stage", "spot"), [(1, Spot(1, 9)), (2, Spot(2, 0))])
def test_a_hunter_comes_back_where_they_were_unless_that_stage_is_won(stage, spot):
    table = Party("simon", "maria")
    table.set("h2", space=9, presence="away")
    table.put("stage", stage)
    table.do("come-back:h2")
    assert (table["h2"].presence, table["h2"].at) == ("playing", spot)


@pytest.mark.parametrize(
    ("presence", "offered"),
    [("playing", ["sit-out", "become"]), ("away", ["come-back"]), ("dead", []), ("possessed", [])],
)
def test_the_dead_and_the_possessed_neither_sit_out_nor_come_back(presence, offered):
    table = Party("simon", "maria")
    table.set("h2", presence=presence)
    verbs = ("sit-out", "become", "come-back")
    assert [verb for verb in verbs if f"{verb}:h2" in table.actions] == offered


@pytest.mark.parametrize("presence", ["dead", "possessed"])
def test_the_dead_and_the_possessed_are_out_of_the_party(presence):
    state = Party("simon", "maria", "eric").state.with_hunter("h2", presence=presence)
    assert ([one.id for one in state.party], state.next_after("h1").id) == (["h1", "h3"], "h3")


def test_every_hunter_has_a_seat_and_only_one_who_sits_out_is_absent():
    state = Party("simon", "maria", "eric").state
    state = state.with_hunter("h1", presence="dead").with_hunter("h2", presence="away")
    assert [seat.present for seat in GAME.seats(state)] == [True, False, True]


def test_dracula_has_a_seat_with_secrets_that_opposes_the_hunters():
    *_, his = GAME.seats(Party(mode="lord", dracula="Kofi").state)
    assert (his.id, his.player, his.has_secrets, his.opposes) == ("dracula", "Kofi", True, True)


def test_a_hunter_is_announced_with_their_player_if_that_is_known():
    assert [line for line in Party("simon", "maria", player_1="Ana").log if "came to" in line] == [
        "Simon (Ana) came to the castle, with Leather Whip.",
        "Maria came to the castle, with Doves.",
    ]


def test_madness_keeps_a_hunters_space_hp_xp_and_items():
    table = Party()
    table.give("Oxfords")
    table.set(hp=7, xp=3, space=9)
    table.do("become:h1", hunter="maria")
    maria = table["h1"]
    assert (maria.name, maria.hp, maria.xp, maria.at) == ("Maria", 7, 3, Spot(1, 9))
    assert (names(maria), maria.bag) == (["Oxfords"], {})


@pytest.mark.parametrize(("limit", "hearts"), [(1, 1), (15, 12)])
def test_madness_keeps_hearts_up_to_the_new_hunters_limit(limit, hearts):
    table = Party()
    table.set(hearts=12)
    table.do("become:h1", hunter="maria", heart_limit=limit)
    assert (table["h1"].hearts, table["h1"].heart_limit) == (hearts, limit)


def test_madness_gives_a_level_for_each_that_was_spent_or_not():
    table = Party()
    table.set(unlocked=["leather-whip", "axe", "cross", "linked-whip"], levels_due=1)
    table.do("become:h1", hunter="maria")
    assert table["h1"].levels_due == 4


def test_the_last_hunter_cannot_sit_out():
    assert Party().refusal("sit-out:h1") == "Simon is the only hunter playing."


def test_madness_counts_somas_souls_among_his_abilities():
    table = Party("soma")
    table.grant("Warg soul", "Ghost soul", "Schoolyard Sword")
    table.do("become:h1", hunter="simon")
    assert table["h1"].levels_due == 3


def test_the_hunter_that_madness_brings_holds_at_least_one_heart():
    with pytest.raises(BadValuesError, match="from 1 to"):
        Party().do("become:h1", hunter="maria", heart_limit=0)
