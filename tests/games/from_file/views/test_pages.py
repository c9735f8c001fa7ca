import re

import pytest

from tests.games.from_file.tables import FILES, HEADING, game
from tests.support.site import pdf_pages
from tests.support.tables import StoredTable

SECRETS = """
[party.progress]
formula = "done('Secret Vault') + won('Secret Vault')"
[party.enter]
button = { if = "done('Secret Vault')" }
[[scenario]]
name = "The Gate"
blocks = ["Secret Path"]
[[scenario]]
name = "The Yard"
after = ["The Gate"]
[[scenario]]
name = "Secret Vault"
after = ["The Yard"]
text = "Secret words"
assumed = "Secret doubts"
[[scenario]]
name = "Secret Path"
after = ["The Yard"]
"""


def stored(app, text):
    return StoredTable(app, app.game_files.add(text.encode()).game)


def record(table, outcome="won", **values):
    results = (one for one in table.actions if one.startswith("result:"))
    table.do(next(one for one in results if one.endswith(f":{outcome}")), **values)


def everything_shown(table, site, client):
    """Yield each page that the board links to, each print as HTML, and what the API says."""
    board = site.get(table.url)
    pages = {link for link in board.links if link.startswith(table.url)}
    for link in {*pages, table.url, f"{table.url}/display", f"{table.url}/rules?q=vault"}:
        pages |= {
            one for one in site.get(link).links if one.startswith(table.url) and ".pdf" not in one
        }
    for link in sorted(pages | {"/", f"/games/{table.game.id}/new", "/rules?q=vault"}):
        if not re.search(r"/archive|\.pdf|/game/file|=shown", link):  # these the host asks for
            answer = client.get(link)
            assert answer.status_code < 500, link
            yield link, answer.get_data().decode(errors="replace")
    for path in ("", "/events", "/values"):
        yield path, client.get(f"/api/v1{table.url}{path}").text
    yield "reference", client.get(f"/api/v1/games/{table.game.id}/reference?q=vault").text


@pytest.mark.full_size
def test_a_locked_scenario_gives_nothing_away(app, site, client):
    table = stored(app, HEADING + SECRETS)
    record(table)
    shown = dict(everything_shown(table, site, client))
    assert any("chronicle" in link for link in shown)
    assert [link for link, text in shown.items() if re.search("Secret (V|P|w|d)", text)] == []
    record(table)
    assert "Secret Vault" in site.get(table.url).text
    assert "Secret Path" not in site.get(table.url).html


@pytest.mark.full_size
def test_a_files_text_stays_text(app, site, client):
    text = FILES["investigations"].read_text(encoding="utf-8")
    for words in (
        "Investigations",
        "Investigator",
        "The Parlour",
        "Resolution 1",
        "Cultist",
        "Lucky",
    ):
        text = text.replace(f'"{words}', f'"<blink>{words}')
    table = stored(
        app, text.replace("[character.xp]", '[character.xp]\nlabel = "<blink>"\nhint = "<blink>"')
    )
    record(table, "<blink>Resolution 1")
    table.do("note:party:notes", entry="<blink>")
    pages = {link: text for link, text in everything_shown(table, site, client) if "<html" in text}
    assert [link for link, text in pages.items() if "<blink>" in text] == []
    assert "&lt;blink&gt;The Parlour" in pages[table.url]


def test_the_board_links_its_accent_and_opens_each_working(app, site):
    table = StoredTable(app, game("jaws-of-the-lion"), start_class_1="Red Guard")
    page = site.get(table.url)
    assert "/accents/9a4a12.css" in page.html
    assert "10 (Hit point table for Red Guard, 1 Level)" in page.text


@pytest.mark.repeats
@pytest.mark.parametrize("name", ["wanderers", "investigations"])
def test_every_print_is_made(name, app, client):
    table = stored(app, FILES[name].read_text(encoding="utf-8"))
    table.do("note:party:notes", entry="We met at the inn")
    table.do("own-result:won")
    prints = client.get(f"/api/v1{table.url}/prints").json["prints"]
    made = {one["kind"]: " ".join(pdf_pages(client.get(one["url"]).data)) for one in prints}
    assert "We met at the inn" in made["chronicle"]
    assert "We met at the inn" in made["sheets"]
    assert "Character 1" in made["sheets"] or "Investigator 1" in made["sheets"]
