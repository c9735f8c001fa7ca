import sys
from functools import partial
from itertools import count

import pytest

from campaign.games.night_is_darker import GAME
from campaign.service import Questledger
from tests.support import forked
from tests.support.clock import Clock, use_by_default
from tests.support.server import Server
from tests.support.site import Site
from tests.support.tables import StoredTable
from web import cli, create_app
from web.access import addresses

pytest_plugins = ["tests.support.tiers", "tests.support.shortcuts"]


@pytest.fixture(autouse=True)
def _no_default_route(monkeypatch):
    """No test depends on this computer's routes."""
    monkeypatch.setattr(addresses, "_default_route", lambda: None)


@pytest.fixture(autouse=True)
def clock():
    """No test depends on today's date: whatever opens a data folder reads this clock."""
    use_by_default(clock := Clock())
    return clock


@pytest.fixture(scope="session")
def new_server():
    """Makes real server processes. Their time is that of a `clock` that has not been moved."""
    return partial(Server, program="tests.support.clock")


@pytest.fixture
def doomed_server():
    return forked.doomed_server


@pytest.fixture
def app(data_folder, clock):
    with Questledger(data_folder, clock=clock, new_secret=map(str, count()).__next__) as opened:
        yield opened


@pytest.fixture
def client(app):
    return create_app(app).test_client()


@pytest.fixture
def site(client):
    return Site(client)


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs `questledger`, and gives its exit code, standard output and standard error."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["questledger", *map(str, arguments)])
        with pytest.raises(SystemExit) as end:
            cli.main()
        return end.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture
def stored(app):
    """A stored campaign, with Benny (h1) and Sebastian (h2) about to begin Hunt 19."""
    return StoredTable(app, GAME, player_1="Ana", player_2="Tom")


@pytest.fixture
def resting(stored):
    """The same, in the downtime after Hunt 19. Benny has 9 Focus, and Sebastian 5."""
    stored.do("begin-hunt")
    stored.do("record-result", focus_h1=9, focus_h2=5)
    return stored
