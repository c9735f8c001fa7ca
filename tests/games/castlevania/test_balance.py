"""The house set is hard enough that playing well matters. `balance.py` measures how hard."""

import pytest

from tests.games.castlevania import players
from tests.games.castlevania.balance import play

pytestmark = pytest.mark.full_size
SEEDS = (0, 3, 6, 9)  # parties of two, whose games are the shortest


@pytest.fixture(scope="module")
def ends():
    return {
        player: [play(player, "standard", seed).state for seed in SEEDS]
        for player in (players.sensible, players.main_button)
    }


def test_a_sensible_player_wins_some_games_and_loses_some(ends):
    assert {end.ending == "dawn" for end in ends[players.sensible]} == {True, False}


def test_a_player_who_only_taps_the_main_button_dies_more_often(ends):
    deaths = {
        player: sum(hunter.deaths for end in games for hunter in end.hunters.values())
        for player, games in ends.items()
    }
    assert deaths[players.main_button] > deaths[players.sensible]
