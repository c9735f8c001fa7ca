"""A page offers only what its visitor's key may do."""

from urllib.parse import urljoin, urlsplit

import pytest

from campaign.games.night_is_darker import GAME
from campaign.games.night_is_darker.cards.kinds import EQUIPMENT
from tests.support.keys import OpenTable
from tests.support.site import Page
from web.access import NEEDS

RANKS = ["anyone", "guest", "reader", "player", "host", "owner"]
_VISITS = 3  # of each route


@pytest.mark.parametrize(
    ("role", "seat", "rank"),
    [("spectator", None, "reader"), ("player", "h1", "player"), ("host", None, "host")],
)
@pytest.mark.full_size
def test_no_link_or_form_leads_to_a_refusal(app, resting, clock, role, seat, rank):
    for name in ("Flare", "Stake"):
        app.cards.save(GAME, EQUIPMENT, {"name": name, "price": 1})
    app.cards.remove(GAME, EQUIPMENT, "Stake")
    app.play.settle(resting.id, {"text": "Cocked dice roll again", "standing": True})
    clock.wait(days=7)
    resting.do("begin-hunt")
    app.history.save_point(resting.id, resting.scene.head, {"name": "Before the boss"})
    table = OpenTable(app)
    site, routes = table.browser((role, resting.id, seat)), table.flask.url_map.bind("")
    waiting = ["/", resting.url, "/games/night-is-darker/cards/equipment"]
    seen, visits, refused = set(waiting), [], set()
    for url in waiting:
        response = site.client.get(url, follow_redirects=True)
        if response.status_code == 403:
            refused.add(url)
        if response.mimetype != "text/html":
            continue
        page = Page(response)
        offers = [(link, "GET") for link in page.links]
        if '<fieldset class="watching"' not in page.html:  # which disables a board's buttons
            offers += [(to, "POST") for to, data in page.forms.values() if "csrf_token" in data]
        for link, method in offers:
            target = urlsplit(urljoin(url, link))._replace(fragment="")
            if target.netloc:
                continue
            endpoint, _ = routes.match(target.path, method)
            if RANKS.index(NEEDS[table.flask.view_functions[endpoint]]) > RANKS.index(rank):
                refused.add(f"{routes.match(urlsplit(url).path)[0]} offers {endpoint}")
            elif method == "GET" and target.geturl() not in seen and ".pdf" not in link:
                seen.add(target.geturl())
                if visits.count(endpoint) < _VISITS:
                    visits.append(endpoint)
                    waiting.append(target.geturl())
    assert {"library.card", "sessions.show", "log.entry"} <= set(visits)
    assert not refused, "\n".join(sorted(refused))


def test_a_player_is_offered_a_ruling_only_where_they_may_make_it(app, resting):
    ana = OpenTable(app).player(resting, "h1")
    keys = ("hunters.h1.focus", "hunters.h2.focus", "settings.small_slots")
    offered = ["ruling" in ana.get(f"{resting.url}/values/{key}").forms for key in keys]
    assert offered == [True, False, False]
