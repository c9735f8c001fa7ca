"""Two tables that differ only in their secrets look the same to all others, on every route."""

import re
from contextlib import ExitStack
from itertools import product, zip_longest

import pytest
from flask import url_for

from campaign.games import castlevania
from campaign.service import Questledger, Search
from tests.games.bloodborne.chalice import stored_clash
from tests.support.keys import OpenTable
from tests.support.site import pdf_pages
from tests.support.tables import StoredTable
from web import jobs

COPIES = ("archive",)  # they hold every secret, and taking one is logged
NEVER_ALIKE = (
    r'name="(csrf_token|key|edition)" value="[^"]*"|edition(=|":)"[0-9]+"|/[ab]/questledger.sqlite'
)


def before_the_hand(app):
    table = StoredTable(app, castlevania.GAME, mode="lord")
    table.do("prepare", chance="table")
    for boss in ("The Gatewarden", "Mother of Bats", "The Wax Bride"):
        table.answer(card=f"boss:{boss}")
    table.answer(choice="boss:Mother of Bats")  # the other two are discarded face up
    return table


def fill_the_hand(table, second):
    """The first or the last option, at each of Dracula's secret questions."""
    while table.question:
        field = table.question.fields[0]
        values = [option.value for option in field.options if not option.value.startswith("new:")]
        values = values[::-1] if second else values
        table.answer(**{field.name: values[: field.min] if field.type == "choices" else values[0]})
    table.do("roll-movement", chance="table")
    table.answer(movement=[1, 2], bonus=["hp"])


def commit(table, second):
    """A commitment that is overruled and undone, and then one that stands."""
    seat, damage = table.app.as_seat("h2"), 13 if second else 17
    table.do("commit:h2", damage=damage)
    ruling = {"value": damage + 1, "reason": f"It says {damage + 1}"}
    seat.play.rule(table.id, "hunt.clash.commitments.h2.damage", ruling)
    for _ in range(2):
        seat.play.undo(table.id)
    table.refresh()
    table.do("commit:h2", deed="move" if second else "firearm", damage=damage)


@pytest.fixture(
    params=[(before_the_hand, fill_the_hand, "dracula"), (stored_clash, commit, "h2")],
    ids=["Dracula's hand", "a clash"],
)
def twins(request, tmp_path, monkeypatch):
    """One campaign on two computers, where one seat then does different things in secret."""
    begin, diverge, keeper = request.param
    monkeypatch.setattr(jobs, "PATIENCE", 60)
    with ExitStack() as stack:
        apps = [stack.enter_context(Questledger(tmp_path / n)) for n in "ab"]
        first = begin(apps[0])
        second = StoredTable.opened(
            apps[1], apps[1].archives.restore(apps[0].archives.export(first.id))
        )
        first.refresh()
        for table in (first, second):
            diverge(table, table is second)
            table.app.keys.issue("player", table.id, keeper)
        yield first, second, keeper


def addresses(flask, table):
    """Every GET under the campaign, for each value of its arguments that could matter."""
    table.refresh()
    entries = table.app.log.entries(table.id, Search(story_only=True), 4)
    known = {
        "campaign": [table.id],
        "who": list(table.scene.seats),
        "version": [entry.version for entry in entries],
        "step": [entry.step for entry in entries],
        "how": ["change", "strike", "insert"],
        "kind": ["sheets", "report", "log"],
        "key": [key for key, value in table.runner.tracked.items() if value.secret_to][:3],
    }
    queries = ["", f"?step={entries[0].step}", f"?at={table.scene.version - 1}", "?words=firearm"]
    with flask.test_request_context():
        for rule in flask.url_map.iter_rules():
            if (
                "campaign" in rule.arguments
                and "GET" in rule.methods
                and not rule.rule.endswith(COPIES)
            ):
                choices = [[(name, one) for one in known.get(name, [2])] for name in rule.arguments]
                for values in product(*choices):
                    url = url_for(rule.endpoint, **dict(values))
                    yield from (
                        url + query
                        for query in queries[: 1 if rule.arguments - {"campaign"} else 4]
                    )


def _difference(one, other):
    """The first place where they part, which a comparison of whole pages would bury."""
    pairs = zip_longest(*(re.split(r"[\n,]", f"{status},{text}") for status, text in (one, other)))
    return next((pair for pair in pairs if pair[0] != pair[1]), None)


def seen(site, url):
    response = site.client.get(url, follow_redirects=True)
    assert response.status_code < 500, url
    text = (
        " ".join(pdf_pages(response.data))
        if response.mimetype == "application/pdf"
        else response.data.decode(errors="replace")  # it may be a picture
    )
    return response.status_code, re.sub(NEVER_ALIKE, "", text)


def assert_alike(sites, urls, dice_secret):
    for url in urls:
        one, other = (seen(site, url) for site in sites)
        assert _difference(one, other) is None, url
        assert dice_secret not in one[1], url


@pytest.mark.full_size
def test_nobody_else_can_tell_the_twins_apart(twins):
    """One test for every viewer, since building the sites takes longer than reading them."""
    *tables, keeper = twins
    first, opened = tables[0], [OpenTable(table.app) for table in tables]
    assert first.state != tables[1].state
    with first.app._database.reading() as transaction:
        dice_secret = transaction.records(first.id, [(1, 1)])[0].event.secret
    urls = list(addresses(opened[0].flask, first))
    pages = [url for url in urls if ".pdf" not in url]

    spectator, player, host = (
        ("spectator", first.id),
        ("player", first.id, "h1"),
        ("host", first.id),
    )
    # PDFs are slow, so only the pair of keys that opens the most reads them.
    for keys, tried in (
        ([spectator], pages),
        ([player], pages),
        ([host], pages),
        ([host, player], urls),
    ):
        sites = [table.browser(*keys) for table in opened]
        assert_alike(sites, tried, dice_secret)
        assert sites[0].get(f"{first.url}?seat={keeper}").status == 403

    for table in opened:
        table.network.is_open = False  # one screen, passed round with no keys
    passed = [url + seat for url in pages if "?" not in url for seat in ("", "?seat=h1")]
    assert_alike([table.stranger() for table in opened], passed, dice_secret)


@pytest.mark.repeats
def test_its_own_seat_can_tell_them_apart(twins):
    *tables, keeper = twins
    one, other = (seen(OpenTable(it.app).player(it, keeper), f"{it.url}/log") for it in tables)
    assert one != other


@pytest.mark.repeats
def test_only_a_host_takes_an_archive_and_the_log_says_so(twins):
    table, open_table = twins[0], OpenTable(twins[0].app)
    assert open_table.player(table, "h1").client.get(f"{table.url}/archive").status_code == 403
    assert (
        open_table.browser(("host", table.id)).client.get(f"{table.url}/archive").status_code == 200
    )
    assert table.log[-1] == "An archive was taken. It holds the campaign's secrets."
