import re
from contextlib import suppress

import pytest

from campaign.errors import RefusedError
from campaign.games import GAMES
from exports import prints
from tests.games.from_file import tables as files
from tests.support.keys import OpenTable
from tests.support.tables import StoredTable

PAGES = ("from-paper", "past-session", "rulings/several", "pack-up", "bring", "again")
each_game = pytest.mark.parametrize(
    "game", [*GAMES, files.game("jaws-of-the-lion")], ids=lambda game: game.id
)


@each_game
@pytest.mark.repeats
def test_the_pages_show_and_an_untouched_form_changes_no_value(game, app, site):
    table = StoredTable(app, game, "<b>Ours</b>")
    for path in PAGES:
        page = site.get(f"{table.url}/{path}")
        assert (page.status, page.tags["b"], max(page.ids.values())) == (200, 0, 1), path
    page = site.send(site.get(f"{table.url}/past-session"), "paper", day="2027-01-02")
    assert "Play went on, on paper." in page.text
    assert app.campaigns.scene(table.id).state == table.scene.state


@each_game
@pytest.mark.repeats
def test_the_sheet_asks_what_the_page_asks_in_the_same_order(game, app, site):
    table = StoredTable(app, game)
    form = table.scene.paper_form
    first, seat = form.results[0].chapter, next(iter(table.scene.seats))
    asked = ["Date", "Length in minutes", "Who came", first.title]
    asked += [field.label for field in (*first.details, *form.standing)]
    asked += [cell.heading for who in (seat, None) for cell in form.cells if cell.seat == who]
    in_order = re.compile(".*?".join(map(re.escape, [*asked, "Notes"])), re.DOTALL)
    assert in_order.search(site.get(f"{table.url}/past-session").text)
    assert in_order.search(
        prints.document(app, table.id, prints.Order("next")).html.replace("&#39;", "'")
    )


@each_game
@pytest.mark.parametrize(("count", "outcome"), [(1, 1), (2, -1), (99, 1), (99, 2)])
@pytest.mark.parametrize("is_evening", [False, True])
@pytest.mark.repeats
def test_every_page_and_print_shows_after_results_from_paper(
    game, app, site, count, outcome, is_evening
):
    table = StoredTable(app, game)
    enter = app.paper.log_session if is_evening else app.paper.catch_up
    rows = table.scene.paper_form.results[:count]
    while rows:  # a loss may end the campaign, and then no later result is taken
        results = {row.outcome.name: row.outcome.options[outcome].value for row in rows}
        with suppress(RefusedError):
            enter(table.id, results | ({"day": "2026-12-04"} if is_evening else {}))
            break
        rows = rows[:-1]
    assert rows
    seat, session = next(iter(table.scene.seats)), app.sessions.last(table.id).id
    pages = ["display", f"characters/{seat}", "figures", "log", f"sessions/{session}", "pack-up"]
    pages += ["rulings", "prints/recap", *(f"prints/{kind}/preview" for kind in prints.KINDS)]
    for url in (table.url, *(f"{table.url}/{page}" for page in pages), "/people"):
        assert site.get(url).status == 200, url


def test_a_refused_form_keeps_what_was_typed(site, stored):
    values = {"result/20/day": "2026-11-06", "value/hunters/h1/equipment": "Silver Stake"}
    page = site.send(site.get(f"{stored.url}/from-paper"), "paper", **values)
    assert page.status == 422
    assert "Say how Hunt 20 ended." in page.text
    assert "Silver Stake</textarea>" in page.html
    assert page.forms["paper"][1]["v.result/20/day"] == "2026-11-06"


def test_a_player_gets_their_own_row_and_a_spectator_no_form(app, stored):
    table = OpenTable(app)
    player, spectator = table.player(stored, "h1"), table.browser(("spectator", stored.id, None))
    inputs = player.get(f"{stored.url}/rulings/several").forms["paper"][1]
    assert "v.value/hunters/h1/focus" in inputs
    assert "v.value/hunters/h2/focus" not in inputs
    assert [player.get(f"{stored.url}/{path}").status for path in PAGES] == [
        403,
        200,
        200,
        200,
        403,
        403,
    ]
    assert [spectator.get(f"{stored.url}/{path}").status for path in PAGES] == [
        403,
        403,
        403,
        200,
        403,
        403,
    ]
    assert "pack-up" not in spectator.get(f"{stored.url}/pack-up").forms


@pytest.fixture
def mid_hunt(app, stored):
    """Hunt 20, with a wounded Hunter and a wounded Elder."""
    stored.scene = app.paper.catch_up(stored.id, {"result/19": "won"})
    stored.do("begin-hunt")
    elder = next(iter(stored.state.underway.vampires.values()))
    values = {"underway.clock": 8, "underway.afield.h1.wounds": 2, "underway.piles.day.left.1": 1}
    values[f"underway.vampires.{elder.id}.wounds"] = 1
    stored.scene = app.paper.rule_by_key(stored.id, values)
    return stored, elder


def test_on_return_the_note_comes_first_and_then_the_table_as_it_stands(app, site, mid_hunt, clock):
    table, elder = mid_hunt
    site.send(site.get(f"{table.url}/pack-up"), "pack-up", note="Benny is by the stairs")
    clock.wait(days=7)
    text = site.get(table.url).text
    said = [
        "Benny is by the stairs",
        "Round 8, by night",
        "2 Wounds",
        f"{elder.name}. Asleep; 1 Wound",
    ]
    assert re.search(".*".join(map(re.escape, said)), text)
    table.rule("underway.afield.h1.wounds", 3)
    assert re.search("by the stairs.*3 Wounds", site.get(table.url).text)
    table.do("gain-focus:h1")
    assert "welcome" not in site.get(table.url).ids
    first = app.sessions.all(table.id)[0]
    assert "Benny is by the stairs" in site.get(f"{table.url}/sessions/{first.id}").text


def test_in_mid_hunt_the_next_sessions_sheet_has_no_fresh_setup(app, mid_hunt):
    table, elder = mid_hunt
    app.packing.pack_up(table.id, {"note": "Mind the <stairs>"})
    sheet = prints.document(app, table.id, prints.Order("next")).html
    for said in (
        "Mind the &lt;stairs&gt;",
        "Round 8",
        "1\xa0×\xa0Level\xa02",
        f"{elder.name}.</strong> Asleep; 1 Wound",
    ):
        assert said in sheet
    assert "Set up Hunt 20" not in sheet
    assert "where the minimap shows" not in sheet
