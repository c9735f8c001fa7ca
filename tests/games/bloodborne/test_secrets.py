"""Until the reveal, two clashes that differ only in a commitment must look exactly alike."""

import re
from urllib.parse import urlencode

import pytest

from campaign.errors import RefusedError
from campaign.games.bloodborne import GAME
from tests.support.site import pdf_pages
from tests.support.tables import StoredTable

ONE = {"deed": "firearm", "speed": "fast", "damage": 17, "stagger": True}
OTHER = {"deed": "move", "speed": "slow", "damage": 0, "stagger": False}
TOLD = "a fast Firearm for 17 with Stagger"

PAGES = ["", "/log", "/sessions", "/rulings", "/prints", "/characters/h2", "/hand-over/h2"]
API = ["", "/events", "/values", "/prints"]


@pytest.fixture
def begin_clash(app):
    """Rifle Spear (h1) has attacked Stake Driver (h2), in a duel of three."""

    def begin():
        table = StoredTable(app, GAME, mode="duel", hunter_3="Chikage", app_draws=False)
        table.do("begin-duel")
        for enemy in ("Rabid Dog", "Hunting Dog", "Bell Ringer"):
            table.answer(card=enemy)
        table.rule("hunt.random_tiles", 0)
        for who in ("h1", "h2", "h3"):
            table.do(f"draft:{who}")
        table.do("start-duel")
        table.answer(card="h1")
        [entrance] = table.state.hunt.tiles
        table.do(f"spawn:{entrance}")
        table.rule("hunters.h2.tile", entrance)
        table.do("attack:h2")
        return table

    return begin


def all_seen(client, table, seat, prints=True):
    """Every page, API answer and print, less what differs between any two campaigns."""
    query, api = {"seat": seat} if seat else {}, f"/api/v1{table.url}"
    urls = [table.url + page for page in PAGES] + [api + route for route in API]
    urls += [f"{table.url}?step={table.scene.head}", f"{api}?at={table.scene.version}"]
    if prints:
        urls += [one["url"].partition("?")[0] for one in client.get(f"{api}/prints").json["prints"]]
    seen = {}
    for url in dict.fromkeys(urls):
        response = client.get(f"{url}{'&' if '?' in url else '?'}{urlencode(query)}")
        assert response.status_code == 200, url
        is_pdf = response.mimetype == "application/pdf"
        text = " ".join(pdf_pages(response.data)) if is_pdf else response.text
        text = re.sub(r'name="(csrf_token|key)" value="[^"]*"', "", text)
        seen[url.replace(str(table.id), "")] = text.replace(str(table.id), "")
    return seen


def test_no_page_answer_log_or_print_shows_a_commitment_to_another_seat(client, begin_clash):
    one, other = begin_clash(), begin_clash()
    one.do("commit:h2", **ONE)
    other.do("commit:h2", **OTHER)
    for seat, prints in (("h1", True), (None, True), ("h3", False)):
        assert all_seen(client, one, seat, prints) == all_seen(client, other, seat, prints)

    own = all_seen(client, one, "h2")
    assert all(TOLD in own[url] for url in ("/campaigns/", "/api/v1/campaigns//events"))
    assert sum("Firearm for 17" in text for url, text in own.items() if "/prints/" in url) >= 1

    one.do("commit:h1")
    assert not any(TOLD in text for text in all_seen(client, one, "h1", False).values())
    one.do("reveal")
    assert TOLD in client.get(f"{one.url}/log").text


def test_a_commitment_that_was_ruled_on_or_undone_stays_secret(app, client, begin_clash):
    one, other = begin_clash(), begin_clash()
    for table, made, damage in ((one, ONE, 13), (other, OTHER, 14)):
        table.do("commit:h2", **made)
        ruling = {"value": damage, "reason": f"It says {damage}"}
        app.as_seat("h2").play.rule(table.id, "hunt.clash.commitments.h2.damage", ruling)
        for _ in range(2):
            app.as_seat("h2").play.undo(table.id)
    assert all_seen(client, one, "h1", False) == all_seen(client, other, "h1", False)


def test_no_seat_can_commit_for_another(app, begin_clash):
    with pytest.raises(RefusedError, match="another seat"):
        app.as_seat("h1").play.act(begin_clash().id, "commit:h2", OTHER)


def test_two_phones_can_commit_from_the_same_version(client, begin_clash):
    table = begin_clash()
    for seat in ("h2", "h1"):
        body = {"action": f"commit:{seat}", "values": {}, "expected_version": table.scene.version}
        answer = client.post(f"/api/v1{table.url}/actions?seat={seat}", json=body)
    assert [action["id"] for action in answer.json["actions"]] == ["reveal"]
