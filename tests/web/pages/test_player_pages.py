"""A player with a key can take their turns from their own page, and is offered nobody else's."""

import random
from html.parser import HTMLParser
from urllib.parse import parse_qs

import pytest

from tests.games.from_file.tables import FILES
from tests.support.keys import OpenTable
from tests.support.random_play import take_a_step
from tests.support.tables import StoredTable
from tests.test_conformance import each_mode, plays_of


class Offers(HTMLParser):
    """What the enabled buttons of a page's content would send: action ids, or `answer`."""

    def __init__(self, page):
        super().__init__()
        self.found, self._sends = set(), None
        self.feed(page.html.partition("</main>")[0])

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        own = attributes["value"] if attributes.get("name") == "action" else None
        if attributes.get("name") == "press":
            [own] = parse_qs(attributes["value"])["action"]
        if tag == "form":
            self._sends = "answer" if "/answers" in attributes["action"] else None
        elif tag == "input" and own:
            self._sends = own
        elif tag == "button" and "disabled" not in attributes and "type" not in attributes:
            self.found |= {own or self._sends} - {None}


@each_mode
@pytest.mark.repeats
def test_a_players_page_holds_their_next_move_and_no_one_elses(game, setup, app, sized):
    if game.is_from_file:
        app.game_files.add(FILES[game.id].read_bytes())
    rng, table = random.Random(2), StoredTable(app, game, **setup)
    open_table, phones = OpenTable(app), {}
    for step in range(sized(30, quick=2)):
        if table.standing.status != "playing":
            break
        waited_on = table.question.seat if table.question else table.standing.waiting_on
        seat = waited_on if waited_on and step % 2 else rng.choice(list(table.scene.seats))
        if seat not in phones:
            phones[seat] = open_table.player(table, seat)
            table.refresh()
        page = phones[seat].get(f"{table.url}/characters/{seat}")
        _check(page, table, seat)
        take_a_step(table, rng, plays_of(game).weight)


def _check(page, table, seat):
    assert page.status == 200, page.text
    assert [name for name, count in page.ids.items() if count > 1] == []
    assert [link for link in page.links if link[0] == "#" and link[1:] not in page.ids] == []
    assert "That is for its own player" not in page.text

    offered, question = Offers(page).found, table.question
    theirs = {id for id, action in table.actions.items() if action.seat in (None, seat)}
    if question and question.seat in (None, seat):
        assert "answer" in offered
        theirs.add("answer")
    assert offered - theirs == set()
    first = next((one for one in table.actions.values() if not one.refusal), None)
    if first and first.id in theirs and not question:
        assert first.id in offered


def test_a_player_is_welcomed_back_on_their_own_page(app, resting, clock):
    phone, own = OpenTable(app).player(resting, "h1"), f"{resting.url}/characters/h1"
    assert "Welcome back" not in phone.get(own).text
    clock.wait(days=7)
    assert "Welcome back" in phone.get(own).text


def test_a_player_is_offered_to_strike_only_their_own_step(app, resting):
    table = OpenTable(app)
    phones = {seat: table.player(resting, seat) for seat in ("h1", "h2")}
    resting.refresh()
    resting.do("buy-new:h1", name="Flare", price=1)
    entry = next(link for link in phones["h1"].get(resting.url).links if "/log/" in link)
    offered = {seat: "Strike it" in phone.get(entry).text for seat, phone in phones.items()}
    assert offered == {"h1": True, "h2": False}
