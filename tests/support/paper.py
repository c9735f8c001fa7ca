"""Matches that were begun on paper, or joined from another campaign."""

import msgspec

from campaign.rules.match import Match


def first_outcomes(table, count, option=1):
    """Return the paper form's values that give the next chapters an outcome."""
    rows = table.runner.paper_form.results[:count]
    return {row.outcome.name: row.outcome.options[option].value for row in rows}


def from_paper(game):
    table = Match(game)
    table.make("paper", first_outcomes(table, 2))
    return table


def bring(table, source, who="h1", seat=None):
    """Bring a character from another campaign, to a new seat or in place of another's."""
    character = table.game.travel.leave(table.game.seen_by(source.state, None), who)
    arrival = {"name": "A guest", "character": msgspec.to_builtins(character), "seat": seat}
    table.make("arrival", {"arrivals": [arrival]})


def with_a_guest(game):
    table, source = Match(game), Match(game)
    bring(table, source, next(iter(game.seats(source.state))).id)
    return table


def copied(table, **values):
    """Copy play from paper. A name such as `result_1_boss` is the form's `result/1/boss`."""
    table.make("paper", {name.replace("_", "/"): value for name, value in values.items()})
    return table
