"""The site as the pocket edition runs it: in a subfolder, with nothing that needs a server."""

import re
import sqlite3
import threading
import tomllib
from contextlib import closing
from html import unescape
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
from flask import url_for
from packaging.requirements import Requirement

from campaign.games import GAMES
from tests.support.site import Page, Site
from web import create_app
from web.capabilities import POCKET

ROOT = "/games/pocket/app"


@pytest.fixture
def client(app):
    flask_app = create_app(app, capabilities=POCKET)
    plain = flask_app.wsgi_app

    def in_subfolder(environ, start):
        path = environ["SCRIPT_NAME"] + environ["PATH_INFO"]
        assert path.startswith(f"{ROOT}/"), f"{path} leaves the site's folder"
        return plain(environ | {"SCRIPT_NAME": ROOT, "PATH_INFO": path.removeprefix(ROOT)}, start)

    flask_app.wsgi_app = in_subfolder
    return flask_app.test_client()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
@pytest.mark.full_size
def test_every_kind_of_link_stays_in_the_folder_and_needs_no_server(app, client, game):
    app.samples.load(game)
    routes, waiting, seen = client.application.url_map.bind(""), [f"{ROOT}/"], set()
    while waiting:
        address = waiting.pop()
        assert address.startswith(f"{ROOT}/")
        endpoint, values = routes.match(urlsplit(address).path.removeprefix(ROOT))
        if (kind := (endpoint, values.get("kind"))) in seen:
            continue
        seen.add(kind)
        answer = client.get(address, follow_redirects=True)
        assert answer.status_code == 200, address
        assert answer.mimetype != "application/pdf"
        if answer.mimetype == "text/html":
            assert "live.js" not in answer.text
            for form in re.findall(r'method="post" action="(.*?)"', answer.text):
                assert form.startswith(f"{ROOT}/")
            gets = re.sub(r'method="post" action=".*?"', "", answer.text)
            links = re.findall(
                r' (?:href|src|action|formaction|data-address)="(?!https:|#)(.*?)"', gets
            )
            waiting += [urljoin(address, unescape(link)) for link in links]
    reached = {endpoint for endpoint, _ in seen}
    assert {"prints.make", "manage.archive", "rules.search", "dashboards.show"} <= reached
    assert "board.display" not in reached


@pytest.mark.parametrize("path", ["/backups", "/join", "/api/v1/games"])
def test_what_needs_a_server_is_not_there(client, path):
    assert client.get(ROOT + path).status_code == 404


def test_a_form_and_its_refusal_lead_back_to_its_page(stored, client):
    site = Site(client)
    more = site.get(f"{ROOT}/campaigns/{stored.id}/more")
    assert "run Questledger on a laptop" in more.text
    refused = site.send(more, "rename", name="")
    assert (refused.status, "rename" in refused.forms) == (422, True)
    renamed = site.send(more, "rename", name="Fridays")
    assert ("Fridays" in renamed.text, "rename" in renamed.forms) == (True, True)


def test_a_correction_needs_no_thread(resting, client, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", None)
    resting.do("buy-new:h1", name="Flare", price=1)
    wrong = resting.scene.head
    resting.do("buy-new:h1", name="Stake", price=2)
    with client.application.test_request_context():
        strike = url_for("corrections.begin", campaign=resting.id, step=wrong, how="strike")
    preview = Page(client.get(ROOT + strike, follow_redirects=True))
    assert Site(client).send(preview, "confirm").status == 200
    resting.refresh()
    assert resting.state.hunters["h1"].focus == 9 - 2


@pytest.mark.parametrize(
    ("harm", "advice"),
    [
        ("UPDATE questledger_events SET checksum = 7 WHERE id = 4", "Import the last archive"),
        ("DROP TABLE questledger_events", "clear this site's data"),
    ],
)
def test_damage_leads_to_archives_and_not_to_backups(app, stored, client, harm, advice):
    with closing(sqlite3.connect(app.folder / "questledger.sqlite")) as database, database:
        database.execute(harm)
    page = Site(client).get(f"{ROOT}/campaigns/{stored.id}/archive")
    assert (page.status, advice in page.text) == (503, True)
    assert not re.search("[Bb]ackup|questledger ", page.text)


def test_the_pocket_edition_pins_versions_that_the_project_allows():
    top = Path(__file__).parents[2]
    lines = (top / "scripts/pocket/requirements.txt").read_text("utf-8").splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    project = tomllib.loads((top / "pyproject.toml").read_text("utf-8"))["project"]
    shared = [one for one in map(Requirement, project["dependencies"]) if one.name in pins]
    assert len(shared) > 10
    assert [one.name for one in shared if pins[one.name] not in one.specifier] == []
