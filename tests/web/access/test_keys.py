import re
import sqlite3
from contextlib import closing
from uuid import UUID

import pytest
from flask import url_for

from campaign.games.night_is_darker import GAME
from campaign.service import Search
from tests.support.keys import OpenTable
from tests.support.site import Page
from tests.support.tables import StoredTable
from web.access import NEEDS, throttle

RANKS = ["anyone", "guest", "reader", "player", "host", "owner"]
# Whatever else a route's decorator says, these must never need less.
AT_LEAST = {
    r"archive$": "host",
    r"backup": "owner",
    r"/keys": "host",
    r"/(rewind|branch)(s|es)?$": "host",
}


@pytest.fixture
def table(app):
    return OpenTable(app)


def routes(flask, campaign):
    """Each route and method, with an address for it."""
    known = {
        "campaign": campaign,
        "source": campaign,
        "ours": campaign,
        "theirs": campaign,
        "game_id": GAME.id,
        "how": "strike",
        "change": "remove",
        "what": "cards",
        "shelf": "table",
        "task": "verify",
    }
    with flask.test_request_context():
        for rule in flask.url_map.iter_rules():
            if rule.endpoint != "static":
                values = {name: known.get(name, 1) for name in rule.arguments}
                for method in rule.methods - {"HEAD", "OPTIONS"}:
                    yield rule, method, url_for(rule.endpoint, **values)


@pytest.mark.full_size
def test_every_route_states_its_rule_and_keeps_it_for_every_role(app, table, stored):
    other = StoredTable(app, GAME, "Mondays")
    table.flask.config["WTF_CSRF_ENABLED"] = False
    table.network.throttle.clock = iter(range(0, 10**9, 10**4)).__next__  # never slowed
    roles = {
        None: "anyone",
        ("host", other.id): "guest",
        ("spectator", stored.id): "reader",
        ("player", stored.id, "h1"): "player",
        ("host", stored.id): "host",
        ("owner",): "owner",
    }
    secrets = {key: app.keys.issue(*key).secret for key in roles if key}
    for rule, method, url in routes(table.flask, stored.id):
        need = NEEDS.get(table.flask.view_functions[rule.endpoint])
        assert need, f"{rule} states no rule"
        floors = [floor for pattern, floor in AT_LEAST.items() if re.search(pattern, rule.rule)]
        if "campaign" in rule.arguments:
            floors.append("player" if method == "POST" else "reader")
        else:
            assert need in ("anyone", "guest", "owner"), f"{rule} names no campaign"
        assert all(RANKS.index(need) >= RANKS.index(floor) for floor in floors), rule
        for key, rank in roles.items():
            if RANKS.index(rank) >= RANKS.index(need) and need == "owner" and method == "POST":
                continue  # it would really close the table, or restore a backup
            headers = {"Authorization": f"Bearer {secrets[key]}"} if key else {}
            response = table.stranger().client.open(url, method=method, headers=headers)
            status = response.status_code
            if RANKS.index(rank) < RANKS.index(need):
                assert status == (403 if key else 401), (method, url, rank)
            elif need != "anyone" and b"is another seat" not in response.data:
                assert status not in (401, 403, 500), (method, url, rank)


def test_a_key_for_one_campaign_lists_no_other(app, table, stored):
    StoredTable(app, GAME, "Mondays")
    site = table.player(stored, "h1")
    home = site.get("/").text
    assert ("Fridays" in home, "Mondays" in home, app.location in home) == (True, False, False)
    assert [one["name"] for one in site.client.get("/api/v1/campaigns").json["campaigns"]] == [
        "Fridays"
    ]


def test_a_key_is_stored_hashed_and_leaves_the_address_bar(app, table, stored):
    invitation = app.keys.issue("player", stored.id, "h1")
    with closing(sqlite3.connect(app.location)) as database:
        dump = "\n".join(database.iterdump())
    assert invitation.secret not in dump
    assert invitation.code.replace("-", "") not in dump
    response = table.stranger().client.get(f"/join/{invitation.secret}")
    assert response.location == f"{stored.url}/characters/h1?seat=h1"
    assert invitation.secret not in response.headers["Set-Cookie"]
    assert "HttpOnly" in response.headers["Set-Cookie"]


def test_the_host_shows_a_code_that_works_once_and_revokes_it(table, stored):
    host, phone, late = table.browser(("host", stored.id)), table.stranger(), table.stranger()
    invitation = host.send(host.get(f"{stored.url}/seats"), "invite-h1")
    assert 'class="qr"' in invitation.html
    code = re.search(r"[A-Z2-9]{4}-[A-Z2-9]{4}", invitation.text)[0]

    assert "needs a key" in (asking := phone.get(stored.url)).text
    assert phone.send(asking, "code", code=f" {code.lower()} ").text.startswith("Benny")
    assert "wrong, used or too old" in late.send(late.get("/join"), "code", code=code).text

    host.send(host.get(f"{stored.url}/seats"), "revoke-h1")
    assert phone.get(stored.url).status == 401
    assert stored.log[-2:] == [
        "A key to the seat of Benny was handed out.",
        "The keys to the seat of Benny were revoked.",
    ]


def test_a_code_expires_and_old_keys_outlive_new_ones(app, stored, clock):
    first, second = (app.keys.issue("player", stored.id, "h1") for _ in "12")
    clock.wait(minutes=16)
    assert app.keys.redeem(second.code) is None
    assert app.keys.check(first.secret) == first.key


def test_a_host_cannot_hand_out_an_owners_key(table, stored):
    host = table.browser(("host", stored.id))
    url, data = host.get(f"{stored.url}/seats").forms["invite-host"]
    data["role"] = "owner"
    assert host.client.post(url, data=data).status_code == 400


def test_wrong_keys_are_slowed_but_a_good_key_is_not(app, table, stored):
    now, site = [0.0], table.stranger()
    table.network.throttle.clock = lambda: now[0]
    invitation = app.keys.issue("spectator", stored.id)

    def ask(secret):
        return site.client.get("/api/v1/games", headers={"Authorization": f"Bearer {secret}"})

    assert [ask("guess").status_code for _ in range(throttle.FREE_TRIES)] == [401] * 5
    slowed = ask("guess")
    assert (slowed.status_code, slowed.headers["Retry-After"]) == (429, "2")
    assert site.send(site.get("/join"), "code", code=invitation.code).status == 429
    assert ask(invitation.secret).status_code == 200
    now[0] += 2
    assert (ask("guess").status_code, ask("guess").headers["Retry-After"]) == (401, "4")


def test_the_switch_opens_the_table_and_keeps_its_owner_in(site, client, stored):
    assert "The table is open" in site.send(site.get("/"), "door").text
    assert client.application.test_client().get(stored.url).status_code == 401
    url, data = site.get("/").forms["door"]
    client.post(url, data={**data, "door": "close"})
    assert client.application.test_client().get(stored.url).status_code == 200


@pytest.mark.parametrize(
    "request_",
    [
        {"headers": {"X-Forwarded-For": "127.0.0.1"}},
        {"headers": {"Forwarded": "for=127.0.0.1"}},
        {"environ_base": {"REMOTE_ADDR": "192.0.2.7"}},
    ],
)
def test_a_closed_table_refuses_what_came_through_a_proxy_or_the_network(client, request_):
    assert "closed to the network" in Page(client.get("/", **request_)).text


def test_a_player_acts_for_their_own_character_and_on_shared_things(app, table, resting):
    ana, shared = table.player(resting, "h1"), table.browser(("host", resting.id))
    board = ana.get(resting.url)
    assert ("do-buy-new-h1" in board.forms, "do-buy-new-h2" in board.forms) == (True, False)
    url, data = board.forms["do-buy-new-h1"]
    stolen = {**data, "action": "buy-new:h2", "v.name": "Flare", "v.price": 1}
    assert ana.client.post(url, data=stolen).status_code == 403
    assert ana.get(f"{resting.url}?seat=h2").status == 403
    own, data = ana.get(f"{resting.url}/values/hunters.h1.focus").forms["ruling"]
    for key, status in (
        ("hunters.h2.focus", 403),
        ("settings.small_slots", 403),
        ("hunters.h1.focus", 303),
    ):
        sent = {**data, "v.value": "3", "v.reason": "x"}
        url = own.replace("hunters.h1.focus", key)
        assert ana.client.post(url, data=sent).status_code == status

    shared.send(shared.get(resting.url), "do-buy-new-h2", name="Flare", price="1")
    ana.send(ana.get(resting.url), "do-begin-hunt")
    assert [entry.seat for entry in app.log.entries(resting.id, Search(), 2)] == ["h1", "host"]
    assert '<small class="by">Ana</small>' in ana.get(f"{resting.url}/log").html


def test_a_player_undoes_their_own_steps_even_from_behind_others(table, resting):
    ana, tom = table.player(resting, "h1"), table.player(resting, "h2")
    ana.send(ana.get(resting.url), "do-buy-new-h1", name="Flare", price="1")
    assert tom.send(tom.get(resting.url), "undo").status == 403
    tom.send(tom.get(resting.url), "do-buy-new-h2", name="Stake", price="1")

    take_back = next(link for link in ana.get(resting.url).links if "/strike" in link)
    assert tom.client.get(take_back.replace("h1", "h2"), follow_redirects=True).status_code == 403
    board = ana.send(Page(ana.client.get(take_back, follow_redirects=True)), "confirm")
    resting.refresh()
    assert [len(hunter.equipment) for hunter in resting.state.party] == [0, 1]
    assert "Undone by Ana: Correction" in ana.send(board, "undo").text


def test_a_friend_plays_an_absent_players_character(app, table, resting):
    friend = table.player(resting, "h1", "h2")
    friend.send(friend.get(resting.url), "do-buy-new-h2", name="Flare", price="1")
    assert resting.log[-1] == "Sebastian bought Flare for 1 Focus."
    assert "Play Sebastian" in friend.get(f"{resting.url}/characters/h1").text


def test_a_host_who_branches_hosts_the_branch(table, resting):
    host = table.browser(("host", resting.id))
    branch = host.send(host.get(f"{resting.url}/log/3"), "branch", name="What if")
    assert (branch.status, "What if" in branch.text) == (200, True)
    assert UUID(branch.forms["undo"][0].split("/")[2]) != resting.id


def refused_with_back(site, page, form, back):
    """Send the form with no values, so that it is refused, naming `back` as its page."""
    url, data = page.forms[form]
    return Page(site.client.post(url, data={**data, "back": back}))


def test_a_refused_form_shows_no_page_that_needs_a_key(app, table, stored):
    backup, stranger = app.upkeep.back_up(), table.stranger()
    page = refused_with_back(stranger, stranger.get("/join"), "code", "/backups")
    assert (page.status, "That code is wrong" in page.text) == (422, True)
    assert backup.file.name not in page.html


@pytest.mark.parametrize("back", ["/archive", "/seats", "?seat=h2"])
def test_a_refused_form_shows_no_page_beyond_its_senders_key(table, stored, back):
    player = table.player(stored, "h1")
    page = refused_with_back(player, player.get(stored.url), "note", stored.url + back)
    assert page.status == 422
    assert 'data-error="' in page.html
