"""“Another game” makes a game from a name, its players and a starter."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.from_file import game_of
from campaign.games.from_file.editing import starting
from campaign.rules.match import Match
from campaign.rules.validation import read


def begun(players):
    values = read(starting.fields(), {"name": "Our Saga", "players": players})
    return starting.game_and_setup("our-saga", values)


def seats(players):
    definition, setup = begun(players)
    table = Match(game_of(definition), **setup)
    return [seat.label for seat in table.game.seats(table.state)]


def test_it_is_a_dungeon_crawler_for_1_to_8_under_its_own_name():
    game, _ = begun("Ana")
    assert (game.title, game.players, game.words.character) == ("Our Saga", (1, 8), "Hero")


def test_a_characters_name_goes_in_brackets_and_may_hold_a_comma():
    assert seats("Ana (Kra, the Bold); Tom,, (Mab)") == ["Ana (Kra, the Bold)", "Tom", "Mab"]


@pytest.mark.parametrize("players", [",", "a,b,c,d,e,f,g,h,i"])
def test_1_to_8_must_be_named(players):
    with pytest.raises(BadValuesError, match="name from 1 to 8 players"):
        begun(players)


def test_eight_players_and_their_characters_may_each_have_60_letters():
    longest = ", ".join(f"{letter * 60} ({letter.upper() * 60})" for letter in "abcdefgh")
    assert len(seats(longest)) == 8
    with pytest.raises(BadValuesError, match="keep each name to 60 characters"):
        begun(f"Ana ({'a' * 61})")


def test_the_whole_list_of_players_is_up_to_1024_characters():
    with pytest.raises(BadValuesError, match="keep it to 1,024 characters"):
        begun("a" * 1025)
