"""Whatever state play or a ruling leads to, each game's odds are sound."""

import random

import pytest

from campaign.games import GAMES
from campaign.rules.match import Match
from tests.support.random_play import some_values, take_a_step
from tests.support.readouts import forecasts
from tests.test_conformance import plays_of


@pytest.mark.parametrize("game", [g for g in GAMES if g.reference.odds], ids=lambda game: game.id)
@pytest.mark.repeats
def test_odds_survive_random_play_and_any_ruling(game, sized):
    plays, met = plays_of(game), set()
    for name, setup in plays.SETUPS.items():
        rng, table = random.Random(name), Match(game, **setup)
        for _ in range(sized(100, quick=30)):
            if table.standing.status != "playing":
                break
            for forecast in forecasts(table).values():
                met.add(forecast.topic)
                assert all(0 <= chance <= 1 for chance in forecast.chances.values())
                assert not forecast.spread or sum(forecast.spread.chances.values()) == 1
            take_a_step(table, rng, plays.weight)
            value = rng.choice(list(table.runner.tracked.values()))
            new = some_values([value.fields[0]], rng).get("value", value.field.default)
            if new != value.field.default and rng.random() < 0.3:
                table.rule(value.key, new)
    assert met
    assert met <= game.reference.topics.keys()
