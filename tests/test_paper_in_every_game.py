"""In every game and mode, at any point of play: paper, rulings on many values, guests, layouts."""

import random
from contextlib import suppress

import msgspec
import pytest

from campaign.errors import RefusedError
from campaign.rules.match import Match
from tests.support.paper import bring, first_outcomes
from tests.support.random_play import some_values, take_a_step
from tests.test_conformance import each_mode, plays_of


def play_on(table, rng, steps):
    """Play at random, and then on until no question is open."""
    weight = plays_of(table.game).weight
    while table.standing.status == "playing" and (steps > 0 or table.question):
        take_a_step(table, rng, weight)
        steps -= 1
    stored = msgspec.json.encode(table.state)
    assert msgspec.json.decode(stored, type=type(table.state)) == table.state
    assert all(one.name and one.how for one in table.game.layout(table.state))


@each_mode
def test_results_can_be_copied_in_at_any_point_and_play_goes_on(game, setup, sized):
    copied = 0
    for seed in range(sized(4, quick=1)):
        rng, table = random.Random(seed), Match(game, str(seed), **setup)
        for option in (1, 1, -1):
            form = table.runner.paper_form
            cells = [cell.field for cell in form.cells if rng.random() < 0.3]
            values = first_outcomes(table, rng.randint(1, 2), option) | some_values(cells, rng)
            with suppress(RefusedError):
                table.make("paper", values)
                copied += 1
            play_on(table, rng, sized(25, quick=5))
    assert copied


@each_mode
@pytest.mark.repeats
def test_a_ruling_on_many_values_sets_them_and_play_goes_on(game, setup, sized):
    rng, table = random.Random(1), Match(game, **setup)
    play_on(table, rng, sized(30, quick=5))
    numbers = [
        cell
        for cell in table.runner.rulings_form(None).others + table.runner.paper_form.cells
        if cell.field.type == "number"
        and cell.field.default < cell.field.max
        and (game.is_from_file or not cell.value.follows)  # a file's counters may open a scenario
    ][-3:]
    if not numbers:
        pytest.skip("This game has no numbers.")
    raised = {cell.value.key: cell.field.default + 1 for cell in numbers}
    table.make("rulings", {cell.field.name: raised[cell.value.key] for cell in numbers})
    assert {key: table.runner.tracked[key].field.default for key in raised} == raised
    play_on(table, rng, sized(20, quick=3))


@each_mode
@pytest.mark.parametrize("in_place", [False, True])
@pytest.mark.repeats
def test_a_character_who_has_played_can_join_a_new_campaign(game, setup, in_place, sized):
    rng, source, table = random.Random(2), Match(game, **setup), Match(game)
    play_on(source, rng, sized(60, quick=5))
    before, guest = list(game.seats(table.state)), next(iter(game.seats(source.state)))
    bring(table, source, guest.id, before[0].id if in_place else None)
    after = list(game.seats(table.state))
    assert len(after) == len(before) + (not in_place)
    assert after[0 if in_place else -1].character.startswith(guest.character.partition(" (")[0])
    play_on(table, rng, sized(30, quick=3))


@each_mode
def test_a_party_can_be_seated_afresh(game, setup):
    source = Match(game, **setup)
    again = Match(game, **setup | game.travel.party(source.state))
    assert list(game.seats(again.state)) == list(game.seats(source.state))
