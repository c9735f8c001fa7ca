"""How the table is set up again in the middle of a quest."""

from tests.games.diablo.party import EMPTY_HALL, Party
from tests.support.readouts import laid_out


def test_nothing_is_laid_out_in_town():
    assert laid_out(Party().in_town()) == {}


def test_a_new_quest_lays_out_its_location_heroes_and_creeps():
    assert laid_out(Party().holding("Strike 4", "Move").at(3)) == {
        "Quest 1": "level 1; turn 1; 0 of 3 Locations cleared",
        "Location": "Hall",
        "Kara": "15 of 15 Life, 0 Fury; 2 offensive and 3 defensive dice; level 1, 0 XP, 0 gold; "
        "gear: Sword, Mail; hand: Strike 4, Move",
        "Brute": "90 of 90 Life; distance in hexes: Kara 3",
        "Location deck": "discards: Hall",
    }


def test_the_layout_says_who_has_had_their_turn():
    table = Party()
    table.react("Wait")
    assert "; has acted this turn;" in laid_out(table)["Kara"]
    assert laid_out(table)["Brute"].endswith("; has reacted")


def test_the_layout_lists_the_locations_behind_and_the_stash():
    table = Party(place=EMPTY_HALL)
    table.do("stow:h1", slot="body")
    table.do("explore")
    table.answer(name="Crypt")
    layout = laid_out(table)
    assert (layout["Location"], layout["Stash"]) == ("Crypt; behind you: Hall", "Mail")
