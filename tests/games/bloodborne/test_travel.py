"""Hunters who come from another series."""

import pytest

from campaign.errors import RefusedError
from tests.games.bloodborne.chalice import Chalice, dungeon
from tests.support.paper import bring


def ash():
    return Chalice(hunter_1="Ash", player_1="Ana")


@pytest.mark.parametrize(
    ("count", "seat", "who", "playing"),
    [(2, None, "h3", True), (4, None, "h5", False), (4, "h2", "h2", True)],
)
def test_a_hunter_arrives_by_name_and_plays_if_there_is_room(count, seat, who, playing):
    table = Chalice(count)
    bring(table, ash(), seat=seat)
    hunter = table.hunter(who)
    assert (hunter.name, hunter.player, hunter.playing) == ("Ash", "Ana", playing)


def test_nobody_arrives_in_the_middle_of_a_game():
    with pytest.raises(RefusedError, match="only between games"):
        bring(dungeon(), ash())
