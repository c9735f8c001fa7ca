"""Dracula's hand and the hunters' items show in no other seat's pages, API, log or prints."""

import pytest

from campaign.games.castlevania import GAME
from campaign.service import Search
from tests.support.site import pdf_pages
from tests.support.tables import StoredTable

SECRETS = {
    "dracula": ["Zebra", "Kennel Horror", "Ferryman", "Mother of Bats", "Malediction"],
    "h1": ["Walrus"],
    "h2": ["Chapel Cordial"],
}


@pytest.fixture
def table(app):
    """Some of the secret cards are typed in, and some are from the library."""
    table = StoredTable(app, GAME, mode="lord", dracula="Kofi")
    table.do("prepare")
    for boss in ("The Gatewarden", "Mother of Bats", "The Wax Bride"):
        table.answer(card=f"boss:{boss}")
    table.answer(choice="boss:Mother of Bats")
    table.answer(card="new:monster")
    table.answer(name="Zebra", hp=9)
    table.answer(card="monster:Kennel Horror")
    table.answer(card="event:Ferryman")
    table.answer(powers=["malediction", "raise"])
    for who in ("h1", "h2"):
        table.do(f"effect:{who}", effect="item")
        table.answer(card="item:Key")
        if who == "h1":
            table.answer(card="new:item")
            table.answer(name="Walrus", type="food")
        else:
            table.answer(card="item:Chapel Cordial")
        table.answer(choice=table.question.fields[0].options[0].value)
    table.do("roll-movement")
    table.answer(movement=[1, 2], bonus=["hp"])
    table.do("go:1-3")
    return table


def pages(table, client, seat):
    api = f"/api/v1/campaigns/{table.id}"
    paths = ["", "/log", "/sessions", "/rulings", "/prints", "/hand-over/dracula"]
    paths += [f"/sessions/{table.app.sessions.all(table.id)[0].id}"]
    paths += [f"/characters/{who}" for who in SECRETS]
    for url in [table.url + path for path in paths] + [api, f"{api}/events"]:
        response = client.get(url, query_string={"seat": seat})
        assert response.status_code == 200, url
        yield url, response.text


def prints(table, client, seat):
    listed = client.get(f"/api/v1/campaigns/{table.id}/prints", query_string={"seat": seat})
    for kind, url in {one["kind"]: one["url"] for one in reversed(listed.json["prints"])}.items():
        yield kind, " ".join(pdf_pages(client.get(url).data))


def secrets_in(text):
    return [name for names in SECRETS.values() for name in names if name in text]


@pytest.mark.repeats
@pytest.mark.parametrize("seat", ["h1", "h2", "dracula", None])
def test_a_seats_pages_show_its_own_secrets_and_no_others(table, client, seat):
    seen, own = dict(pages(table, client, seat)), SECRETS.get(seat, [])
    assert secrets_in(seen[table.url]) == secrets_in(" ".join(seen.values())) == own


@pytest.mark.repeats
@pytest.mark.parametrize("seat", ["h1", "h2", "dracula", None])
def test_a_seats_prints_show_its_own_secrets_and_no_others(table, client, seat):
    seen, own = dict(prints(table, client, seat)), SECRETS.get(seat, [])
    assert ("Malediction (held)" in seen["sheets"]) == (seat == "dracula")
    seen["sheets"] = seen["sheets"].replace("Malediction", "")  # all seven are there, to tick off
    assert secrets_in(seen["log"]) == secrets_in(" ".join(seen.values())) == own


def test_a_shared_screen_is_handed_over(table, site):
    page = site.get(table.url)
    assert "Pass to Kofi" in page.text
    assert "Pass the screen to Kofi (Dracula)" in site.get(f"{table.url}/hand-over/dracula").text


@pytest.fixture
def spare_skill(app):
    """Simon wears the Axe, so that the Cross stays face down."""
    table = StoredTable(app, GAME, mode="lord", hunter_1="simon", app_rolls=True)
    table.do("prepare")
    table.answer(choice=table.question.fields[0].options[0].value)
    table.answer(powers=["bleed", "raise"])
    table.do("start-with:h1", card="axe")
    table.rule("hunters.h1.levels_due", 1)
    table.do("unlock:h1", card="cross")
    return table


@pytest.mark.repeats
@pytest.mark.parametrize("seat", ["dracula", "h1", None])
def test_an_unequipped_skill_card_is_known_only_to_its_hunter(app, spare_skill, seat):
    scene = app.as_seat(seat).campaigns.scene(spare_skill.id)
    entries = app.as_seat(seat).log.entries(spare_skill.id, Search())
    told = [line.text for entry in entries for line in entry.lines]
    assert "Simon equipped Axe." in told
    assert ("Simon unlocked Cross." in told) == (seat == "h1")
    assert ("cross" in scene.state.hunters["h1"].unlocked) == (seat == "h1")
    assert ("hunters.h1.skills.cross.damage" in scene.seat_view.tracked) == (seat == "h1")


def test_draculas_api_does_not_name_an_unequipped_skill_card(spare_skill, client):
    events = client.get(f"/api/v1/campaigns/{spare_skill.id}/events?seat=dracula").text
    assert "unlocked a card" in events
    assert '"card":"cross"' not in events.replace(" ", "")


def test_a_shared_screen_is_passed_to_a_hunter_who_has_a_card_to_unlock(spare_skill, site):
    spare_skill.rule("hunters.h1.levels_due", 1)
    assert "Unlock a card for Simon Pass to Simon" in site.get(spare_skill.url).text
