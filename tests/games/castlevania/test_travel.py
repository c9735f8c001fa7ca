"""Hunters who come from another game."""

import pytest

from campaign.errors import RefusedError
from campaign.games.castlevania.state.pieces import Spot
from campaign.games.castlevania.travel import TRAVEL
from tests.games.castlevania.party import Party, names
from tests.support import paper

FIVE = ("simon", "maria", "eric", "yoko", "leon")


def veteran(**setup):
    """Richter has an Axe, wears a Sallet, and is hurt."""
    table = Party("richter", player_1="Ana", hearts_1=25, **setup)
    table.grant("Axe")
    if not table.state.classic:
        table.give("Sallet")
        table.set(xp=4, relics=["nail"], hp=3)
    return table


def bring(home, to, seat=None):
    paper.bring(to, home, seat=seat)
    return to[seat or list(to.state.hunters)[-1]]


def test_a_hunter_arrives_rested_with_skills_items_and_xp_but_no_relic():
    richter = bring(veteran(), to=Party())
    assert (richter.player, richter.heart_limit, richter.hp, richter.xp) == ("Ana", 25, 16, 4)
    assert ("axe" in richter.equipped, names(richter), richter.bag) == (True, ["Sallet"], {})
    assert richter.relics == ()


def test_a_newcomer_takes_the_next_seat_at_the_start_of_the_stage():
    table = Party(*FIVE)
    table.reach(3)
    richter = bring(Party("richter"), to=table)
    assert (richter.id, richter.at) == ("h6", Spot(3, 0))


def test_a_hunter_who_takes_anothers_place_takes_their_space_and_relics():
    table = Party(*FIVE, "juste")
    table.set("h2", space=7, relics=["eye"])
    richter = bring(Party("richter"), to=table, seat="h2")
    assert (richter.name, richter.at, richter.relics) == ("Richter", Spot(1, 7), ("eye",))


@pytest.mark.parametrize(("left", "joined"), [("classic", "standard"), ("standard", "classic")])
def test_nothing_is_brought_to_or_from_classic_mode(left, joined):
    richter = bring(veteran(mode=left), to=Party(mode=joined))
    assert (richter.unlocked, richter.items, richter.xp) == (("vampire-killer",), {}, 0)


def test_nothing_is_brought_from_a_lord_of_the_castle():
    home = Party("richter", mode="lord")
    home.set(xp=4)
    assert bring(home, to=Party()).xp == 0


def test_a_game_seats_no_seventh_hunter():
    with pytest.raises(RefusedError, match="seats 6 hunters"):
        bring(Party(), to=Party(*FIVE, "juste"))


def test_nobody_arrives_during_a_battle():
    table = Party()
    table.meet()
    with pytest.raises(RefusedError, match="Finish the battles"):
        bring(Party(), to=table)


def test_no_hunter_takes_draculas_place():
    with pytest.raises(RefusedError, match="Dracula's place"):
        bring(Party(), to=Party(mode="lord"), seat="dracula")


def test_dracula_does_not_travel():
    with pytest.raises(RefusedError, match="doesn't leave his castle"):
        TRAVEL.leave(Party(mode="lord").state, "dracula")


def test_a_party_starts_again_without_those_who_sit_out():
    table = Party("simon", "maria", "eric", mode="lord", dracula="Kofi")
    table.set("h2", presence="away")
    table.set("h3", presence="dead")
    values = TRAVEL.party(table.state)
    assert [values[name] for name in ("hunter_1", "hunter_2", "dracula")] == [
        "simon",
        "eric",
        "Kofi",
    ]


def test_a_party_with_no_dracula_starts_again_with_none():
    assert TRAVEL.party(Party().state)["dracula"] == ""
