"""A change renders a page once for all who see the same, and for nobody else."""

import re
from itertools import permutations

import pytest
from flask import template_rendered

from campaign.games import castlevania
from campaign.service import Search
from tests.support.keys import OpenTable
from tests.support.site import Page
from tests.support.tables import StoredTable
from web import live

BEHIND = {"Questledger-Seen": "1-1"}
OWN = r'name="(csrf_token|key)" value="([^"]*)"'


@pytest.fixture
def table(app, monkeypatch):
    monkeypatch.setattr(live, "_SHARED_FOR", 3600)  # however slow this machine is
    return OpenTable(app)


@pytest.fixture
def renders(table):
    names = []

    def note(sender, template, **more):
        names.append(template.name)

    with template_rendered.connected_to(note, table.flask):
        yield names


@pytest.fixture
def castle(app):
    """Dracula has chosen a boss, and holds a hand of cards."""
    played = StoredTable(app, castlevania.GAME, mode="lord")
    played.do("prepare")
    while played.question:
        field = played.question.fields[0]
        values = [option.value for option in field.options if not option.value.startswith("new:")]
        played.answer(**{field.name: values[: field.min] if field.type == "choices" else values[0]})
    return played


def pushed(site, url):
    return Page(site.client.get(url, headers=BEHIND))


def at(scene):
    return {"Questledger-Seen": f"{scene.edition}-{scene.version}"}


def test_a_page_is_sent_only_if_its_campaign_has_changed(client, stored):
    before = at(stored.scene)
    assert client.get(stored.url, headers=before).status_code == 204
    stored.do("begin-hunt")
    assert "began Hunt 19" in client.get(stored.url, headers=before).text


def test_a_change_is_rendered_once_for_each_kind_of_viewer(table, renders, stored):
    kinds = [("spectator", stored.id), ("player", stored.id, "h1")]
    sites = [table.browser(kind) for kind in kinds * 3]
    stored.refresh()
    for action in ("begin-hunt", "gain-focus:h1"):
        stored.do(action)
        assert all(stored.log[-1] in pushed(site, stored.url).text for site in sites)
    assert renders == ["board.html"] * 4


@pytest.mark.full_size
def test_each_viewer_gets_the_very_page_that_they_would_load(table, castle):
    roles = [("spectator",), ("host",), ("player", "h1"), ("player", "dracula")]
    keys = [(role, castle.id, *seat) for role, *seat in roles]
    several = [*permutations(keys[2:]), (keys[1], keys[2])]
    sites = [table.browser(*held) for held in (*zip(keys), *several, [("owner",)])]
    boards = set()
    for rest in ("", "?seat=dracula", "?seat=h2", "/characters/dracula", "/display"):
        loaded = [re.sub(OWN, "", site.get(castle.url + rest).html) for site in sites]
        for _ in range(2):  # by the second round, everybody's page is in the cache
            assert [re.sub(OWN, "", pushed(one, castle.url + rest).html) for one in sites] == loaded
        boards |= {*loaded}
    assert len(boards) > 15


def test_a_shared_page_has_each_visitors_own_token_and_key(table, renders, stored):
    sites = [table.player(stored, "h1") for _ in range(2)]
    pages = [pushed(site, stored.url) for site in sites]
    first, second = ({value for _, value in re.findall(OWN, page.html)} for page in pages)
    assert (len(renders), len(first), first & second) == (1, 2, set())
    assert sites[0].send(pages[1], "note", text="Not my page").status == 400
    assert sites[1].send(pages[1], "note", text="My page").status == 200


def test_a_refused_tap_neither_gets_nor_leaves_a_shared_page(table, stored):
    tapper, other = (table.player(stored, "h1") for _ in range(2))
    url, data = pushed(tapper, stored.url).forms["note"]
    data["v.text"] = "My plan " * 3000
    refusal = tapper.client.post(url, data=data, headers={"Questledger-Tapped": "1"})
    assert (refusal.status_code, "My plan" in refusal.text) == (422, True)
    assert "My plan" not in pushed(other, stored.url).html


@pytest.mark.parametrize("key", [("spectator",), ("host",), ("player", "dracula")])
def test_a_revoked_key_gets_nothing_from_the_cache(app, table, castle, key):
    role, *seat = key
    revoked = table.browser((role, castle.id, *seat))
    assert pushed(revoked, castle.url).status == 200
    app.keys.revoke(role, castle.id, *seat)
    assert pushed(table.browser((role, castle.id, *seat)), castle.url).status == 200
    castle.refresh()
    for headers in (BEHIND, at(castle.scene)):
        assert revoked.client.get(castle.url, headers=headers).status_code == 401


def test_a_host_loses_a_seats_page_once_that_has_a_key(app, table, castle):
    host, url = table.browser(("host", castle.id)), f"{castle.url}?seat=dracula"
    assert "secrets are showing" in pushed(host, url).text
    app.keys.issue("player", castle.id, "dracula")
    assert pushed(host, url).status == 403


def test_a_campaign_in_the_bin_is_not_served_from_the_cache(app, table, stored):
    site = table.browser(("spectator", stored.id))
    assert pushed(site, stored.url).status == 200
    app.bin.shelve(stored.id, "bin")
    assert "is in the bin" in pushed(site, stored.url).text


def test_a_restore_that_reuses_a_version_is_not_served_from_the_cache(app, table, resting):
    site, backup = table.browser(("spectator", resting.id)), app.upkeep.back_up()
    resting.do("buy-new:h1", name="Flare", price=1)
    assert "Flare" in pushed(site, resting.url).text
    lost = resting.scene.version
    app.upkeep.restore(backup.file)
    resting.refresh()
    resting.do("buy-new:h1", name="Stake", price=1)
    assert (resting.scene.version, "bought Flare" in pushed(site, resting.url).text) == (
        lost,
        False,
    )


def test_the_newest_entries_are_each_seats_own_whoever_asked_first(app, castle):
    read = []
    for seat in (*castle.scene.seats, None, *castle.scene.seats):
        log = app.as_seat(seat).log
        read.append(log.up_to_now(castle.id, Search(), 20).entries)
        assert read[-1] == log.entries(castle.id, Search(), 20)
    assert any(one != read[0] for one in read)
