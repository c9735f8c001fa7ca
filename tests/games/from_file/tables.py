"""Games from files, and a table that plays one in the players' words."""

from copy import copy
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from campaign.errors import MalformedError
from campaign.games import from_file
from campaign.games.from_file import game_of
from campaign.games.from_file.reading import read_definition
from campaign.games.from_file.scope import Scope
from campaign.rules.match import Match
from campaign.rules.runner import Runner
from tests.support.own_games import LANTERN

_DATA = Path(from_file.__file__).with_name("data")
SHIPPED = {file.stem: file for file in sorted(_DATA.rglob("*.toml"))}
FILES = SHIPPED | {file.stem: file for file in sorted(Path(__file__).parent.glob("files/*.toml"))}
HEADING = 'id = "ours"\ntitle = "Ours"\n'


@cache
def game(name):
    return game_of(read_definition(FILES[name].read_bytes()))


@cache
def written(text):
    """Return the game of a file that has an id, a title and this."""
    return game_of(read_definition(HEADING + text))


def playing(text, *names, **setup):
    """Return a table of the game that is `written` so. Ada plays alone, unless others are named."""
    return Table(written(text), *names or ["Ada"], **setup)


def lantern(more=""):
    """Return a table of The Lantern Keepers, with more at the end of its file."""
    return Table(_lantern(more), "Ada", "Bo")


@cache
def _lantern(more):
    return game_of(read_definition(LANTERN + more))


def complaint(text, error=MalformedError):
    """Return the words with which a whole file is refused."""
    with pytest.raises(error) as raised:
        read_definition(text.encode())
    return str(raised.value)


def scenarios(*names):
    """Return the text of scenarios that have only these names."""
    return "".join(f'[[scenario]]\nname = "{name}"\n' for name in names)


def seats(*names, **columns):
    """Return setup values: `seats("Ada", "Bo", wits=[8, 14])`."""
    values = {f"character_{n}": name for n, name in enumerate(names, 1)}
    for key, column in columns.items():
        values |= {f"start_{key.rstrip('_')}_{n}": one for n, one in enumerate(column, 1)}
    return values


class Table(Match):
    def __init__(self, name_or_game, *names, cards=(), **setup):
        played = game(name_or_game) if isinstance(name_or_game, str) else name_or_game
        super().__init__(played, cards=cards, **seats(*names) | setup)

    @property
    def rules(self):
        return Scope(self.state).rules

    @property
    def board(self):
        return self.game.board(self.state)

    @property
    def told(self):
        """The lines that the last step put in the log."""
        return self.log[len(self.log) - len(self.steps[-1].outcome.events) :]

    @property
    def definition(self):
        return self.rules.definition

    def fork(self):
        """Return a table that goes on from here, and leaves this one as it is."""
        other = copy(self)
        other.steps, other.events, other.log = list(self.steps), list(self.events), list(self.log)
        return other

    def shown(self, key, who="party"):
        return next(one for one in self.board.sheet(who) if one.key == key)

    def offered(self, ending):
        """Return the verbs of the actions whose ids end so, such as with "h1:gold"."""
        return [one.kind for one in self.actions.values() if one.id.endswith(f":{ending}")]

    def inputs(self, action):
        """Return the fields of an action or of an edit, by their names."""
        return {one.name: one for one in self.runner.action(action).fields}

    def value(self, key, who="party"):
        return Scope(self.state, who).named(key).value

    def values(self, key):
        return [self.value(key, who) for who in self.state.characters]

    def working(self, key, who="party"):
        return str(Scope(self.state, who).part(key).working)

    def stage(self, wanted):
        stages = self.state.scenarios
        return [one.name for key, one in self.rules.scenarios.items() if stages.get(key) == wanted]

    def stock(self, who, store, key, value):
        """Put a value on a sheet without a step, where play would take hundreds."""
        position = replace(
            self.runner.position, state=self.state.with_value(who, store, key, value)
        )
        self.runner = Runner(self.game, position, self.runner.library)

    def give(self, who, **amounts):
        for counter, amount in amounts.items():
            self.do(f"adjust:{who}", counter=counter, amount=amount)

    def play(self, scenario, outcome="won", **values):
        """Record a result. In a value's name, `__` stands for a hyphen."""
        key = self.rules.key_of(scenario)
        if f"result:{key}:{outcome}" not in self.actions:
            self.do("pick", scenario=key)
        action = self.actions[f"result:{key}:{outcome}"]
        given = {name.replace("__", "-"): value for name, value in values.items()}
        picks = {one.name: "h1" for one in action.fields if one.name.startswith("one-")}
        self.do(action.id, **picks | given)
