"""The values that a ruling can set, all through each game's sample."""

import pytest

from campaign.games import GAMES
from campaign.rules.paths import value_at
from campaign.rules.validation import read
from tests.games.test_samples import Rehearsal
from tests.support.tables import past_steps

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


def values_in(game):
    """Yield each value whenever it first shows another content, with the state that holds it."""
    table, seen = Rehearsal(game), set()
    for past in past_steps(table)[::2]:
        for value in game.tracked(past.after.state, table.runner.library):
            if (key := (value.key, value.shown)) not in seen:
                seen.add(key)
                yield value, past.after.state


@each_game
@pytest.mark.repeats
def test_a_rulings_form_holds_the_present_value_and_would_accept_it(game):
    for value, state in values_in(game):
        field = value.field
        assert read([field], {})[field.name] == field.default, value.key
        if field.type in ("number", "flag") and not value.assumed:
            held = value_at(state, value.path)
            assert held is None or value.stored(field.default) == held, value.key
        if field.type == "number" and field.max > 70 and field.max != 100:  # a level, a percentage
            assert set(str(field.max)) == {"9"}, value.key
        if value.path[-1] in ("name", "player"):
            assert field.default == value_at(state, value.path)


@each_game
def test_a_form_takes_a_number_that_no_rule_limits_up_to_a_row_of_nines(game):
    forms = [game.setup.fields, *(one.fields for one in game.rules)]
    forms += [kind.printed for kind in game.cards]
    limits = {one.max for form in forms for one in form if one.type == "number" and one.max > 70}
    assert limits <= {99, 999, 9999, 99_999}
