"""What a game makes of a `Match` besides its play: odds, calculators, forms, layout and story."""

from campaign.rules.odds import Outlook
from campaign.rules.validation import read


def forecasts(table):
    """Return the odds of the choice that the table faces, by title."""
    offered = tuple(key for key, action in table.actions.items() if not action.refusal)
    outlook = Outlook(table.game.seen_by(table.state, None), offered, table.question)
    return {one.title: one for one in table.game.reference.odds(outlook)}


def calculator(game, name):
    return next(one for one in game.rules if one.name == name)


def calculated(game, name, /, **given):
    rule = calculator(game, name)
    return rule.answer(**read(rule.fields, given))


def ranges(fields):
    """Return the least and the most that each number of a form takes, by name."""
    return {one.name: (one.min, one.max) for one in fields if one.type == "number"}


def ruling_ranges(table):
    """Return the least and the most that a ruling can make each number, by key."""
    fields = {key: value.field for key, value in table.runner.tracked.items()}
    return {key: (one.min, one.max) for key, one in fields.items() if one.type == "number"}


def lasting(table):
    """Return the keys of the values that a session's report follows, apart from the settings."""
    return {key for key, one in table.runner.tracked.items() if not (one.passing or one.setting)}


def verbs(table, mark=None):
    """Return the verbs of the actions on offer, or of those with a mark such as "downtime"."""
    marked = (key for key, one in table.actions.items() if not mark or getattr(one, mark))
    return {key.partition(":")[0] for key in marked}


def laid_out(table):
    return {one.name: one.how for one in table.game.layout(table.state)}


def turning_points(table):
    """Return the chronicle's words for each turning point, with its seat and its weight."""
    state, points = table.game.initial, []
    for event in table.events:
        points += table.game.figures.story.turning_points(event, state) or ()
        state = event.apply(state)
    return [
        (" ".join(filter(None, (one.who, one.verb, one.words))), one.seat, one.weight)
        for one in points
    ]


def results(table):
    return list(table.game.figures.story.results(table.state))
