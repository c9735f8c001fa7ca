"""Runs the toy game out of its guide."""

import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

from campaign.history.correction.drafts import Draft
from campaign.service import Questledger
from exports.prints import KINDS
from tests.support.site import Site, pdf_pages
from tests.support.tables import StoredTable
from web import create_app

GUIDE = (Path(__file__).parents[1] / "docs" / "adding-a-game.md").read_text()
CODE = re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1]


@pytest.fixture
def pig(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pig", module := ModuleType("pig"))
    exec(CODE, module.__dict__)
    with Questledger(tmp_path, games=[module.GAME]) as app:
        yield StoredTable(app, module.GAME, goal=10)


def roll(table, face):
    table.do("roll")
    table.answer(d6=[face])
    return table.scene.head


def test_the_toy_is_short():
    assert len(CODE.splitlines()) < 150


def test_the_toy_gets_history_the_api_and_a_printed_log(pig):
    mistyped = roll(pig, 2)
    roll(pig, 5)
    pig.do("hold")
    roll(pig, 1)
    pig.undo()
    pig.undo()
    assert pig.state.scores == {"north": 7, "south": 0}

    scene = pig.app.corrections.apply(pig.id, Draft().changing(mistyped, {"q0_d6": [6]}))
    assert (scene.state.scores["north"], scene.standing.status) == (11, "won")

    client = create_app(pig.app).test_client()
    undone = client.post(f"/api/v1{pig.url}/undo", json={"expected_version": scene.version}).json
    assert [action["id"] for action in undone["actions"]] == ["roll", "hold"]
    assert "South's turn" in Site(client).get(pig.url).text
    prints = client.get(f"/api/v1{pig.url}/prints").json["prints"]
    log = next(one["url"] for one in prints if one["kind"] == "log")
    assert "North ended the turn on 7." in pdf_pages(client.get(log).data)[0]


@pytest.mark.full_size
def test_every_page_that_a_link_leads_to_works_before_the_toy_has_templates(pig):
    site = Site(create_app(pig.app).test_client())
    board = site.send(site.get("/games/pig/new"), "setup", name="Sty", goal="20")
    assert "North's turn" in board.text
    roll(pig, 4)
    seen, waiting = set(), ["/", f"{pig.url}/characters/north"]
    while waiting:
        link = waiting.pop().partition("#")[0]
        if (
            link.startswith("/")
            and link not in seen
            and not re.search(r"/make|/steps/|\.jpg", link)
        ):
            seen.add(link)
            page = site.get(link)
            assert page.status == 200, link
            waiting += page.links
    assert {f"{pig.url}/display", f"{pig.url}/figures", "/games/pig/cards"} <= seen
    for kind in KINDS:
        assert site.get(f"{pig.url}/prints/{kind}/preview").status == 200, kind
