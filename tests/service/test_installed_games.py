"""A game that a package adds, from a real distribution on the path."""

import re
import shutil
import sys
from importlib import import_module, invalidate_caches
from pathlib import Path

import pytest

from campaign.errors import RefusedError
from campaign.games import GAMES
from campaign.service import Questledger
from campaign.service.installed_games import installed_games
from templates import environment_for, loading
from tests.support import cups
from tests.support.site import Site, pdf_pages
from tests.support.tables import StoredTable
from web import create_app

BUILT_IN = [game.id for game in GAMES]
CODE = f"""{Path(cups.__file__).read_text()}
import dataclasses
GAME = dataclasses.replace(CUPS, id="cups-3", package=__package__)
"""
TEMPLATES = {
    "board.html": '<p>A board of its own</p>{% include "games/cups_3/part.html" %}',
    "part.html": "<p>with {{ scene.seats|length }} seats</p>",
    "sheet.html": '<p class="cup">A sheet of its own</p>',
    "board.css": "@media screen{#board{color:teal}}",
    "print.css": '.cup::after, a > b { content: " in its own style" }',
}
MISSING = "Its game, “cups-3”, is not installed."


class Packages:
    """A folder on the path, laid out as `pip install --target` leaves one."""

    def __init__(self, folder):
        self.folder = folder

    def install(self, name, code=CODE, value="GAME", templates=TEMPLATES):
        module = name.replace("-", "_")
        files = {
            f"{module}/__init__.py": code,
            f"{module}-1.0.dist-info/METADATA": f"Metadata-Version: 2.1\nName: {name}\n",
            f"{module}-1.0.dist-info/entry_points.txt": (
                f"[questledger.games]\ncups = {module}:{value}\n"
            ),
            **{f"{module}/templates/{file}": text for file, text in templates.items()},
        }
        for path, text in files.items():
            (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / path).write_text(text)
        self.restart()

    def uninstall(self):
        for found in self.folder.iterdir():
            sys.modules.pop(found.name, None)
            shutil.rmtree(found)
        self.restart()

    def restart(self):
        """Forget what a process learns only once."""
        invalidate_caches()
        installed_games.cache_clear()
        loading._in_package.cache_clear()
        environment_for.cache_clear()


@pytest.fixture
def packages(tmp_path, monkeypatch):
    (folder := tmp_path / "site-packages").mkdir()
    monkeypatch.syspath_prepend(folder)
    yield (found := Packages(folder))
    found.uninstall()


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture(params=["entry point", "passed in"])
def table(request, packages, data):
    packages.install("ql-cups")
    games = [import_module("ql_cups").GAME] if request.param == "passed in" else None
    with Questledger(data, games=games) as app:
        yield StoredTable(app, app.games["cups-3"])


def test_it_comes_after_the_built_in_games_unless_games_are_named(packages, data):
    packages.install("ql-cups")
    with Questledger(data) as app:
        assert list(app.games) == [*BUILT_IN, "cups-3", "jaws-of-the-lion"]
    with Questledger(data, games=GAMES[:1]) as app:
        assert list(app.games) == BUILT_IN[:1]


@pytest.mark.repeats
def test_its_pages_and_previews_use_its_own_templates_and_style_sheets(table):
    site = Site(create_app(table.app).test_client())
    assert "/games/cups-3/new" in site.get("/").links
    board, preview = site.get(table.url), site.get(f"{table.url}/prints/sheets/preview")
    assert "A board of its ownwith 2 seats" in board.text
    assert "A sheet of its own" in preview.text
    for page, name in ((board, "board.css"), (preview, "print.css")):
        [address] = re.findall(f'href="(/assets/[^"]*games/[^"]*{name})"', page.html)
        assert site.client.get(address).text == TEMPLATES[name]
    assert site.client.get("/assets/games/cups_3/board.html").status_code == 404


@pytest.mark.repeats
def test_a_pdf_worker_prints_it_in_its_own_style(table):
    pdf = create_app(table.app).test_client().get(f"{table.url}/prints/sheets.pdf")
    assert "A sheet of its own in its own style" in pdf_pages(pdf.data)[0]


def test_a_package_without_templates_gets_plain_pages(packages, data, caplog):
    packages.install("ql-cups", templates={})
    with Questledger(data) as app:
        url = StoredTable(app, app.games["cups-3"]).url
        assert Site(create_app(app).test_client()).get(url).status == 200
    assert caplog.messages == [
        "ql_cups is no package with a templates folder, so its game has plain pages."
    ]


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("import no_such_thing", "can't be imported (ModuleNotFoundError: No module named"),
        ("raise SystemExit('two\\nlines')", "can't be imported (SystemExit: two lines)"),
        ("", "can't be imported (AttributeError"),
        ("GAME = 'cups'", "ql_broken:GAME is a str, not a Game"),
        (CODE.replace("cups-3", "diablo"), "the id “diablo” is taken"),
        (CODE.replace("cups-3", "ledger"), "the id “ledger” is taken"),
        (CODE.replace("cups-3", "Cups/3"), "an id is up to 40"),
        (CODE.replace("events=CupsEvent", "events=Cups"), "not a subclass of PlayEvent"),
        (CODE.replace("events=CupsEvent", "events=PlayEvent"), "no other game uses"),
        (f"{CODE}class Twin(CupsEvent, frozen=True, tag='held'): pass", "the same tag"),
    ],
    ids=range(10),
)
def test_an_unusable_one_gets_one_line_and_stops_no_other(packages, caplog, code, problem):
    packages.install("ql-broken", code)
    packages.install("ql-cups")
    assert [game.id for game in installed_games()] == [*BUILT_IN, "cups-3"]
    [line] = caplog.messages
    assert line.startswith("The game “cups” of the package ql-broken is left out: ")
    assert problem in line


@pytest.fixture
def orphan(packages, data):
    """A campaign whose game was uninstalled. It has its `last_log` and an `archive`."""
    packages.install("ql-cups")
    with Questledger(data) as app:
        table = StoredTable(app, app.games["cups-3"])
        table.do("draw:north", chance="app")
        table.archive, table.last_log = app.archives.export(table.id), table.log
    packages.uninstall()
    return table


def test_a_campaign_loses_nothing_while_its_game_is_missing(orphan, packages, data):
    with Questledger(data) as app:
        backup = app.upkeep.back_up()
        assert (backup.stamp.damaged, app.upkeep.unsaved()) == ((), "")
        with pytest.raises(RefusedError, match=MISSING):
            app.upkeep.restore_one(backup.file, "Fridays")
        app.upkeep.restore(backup.file)
    packages.install("ql-cups")
    with Questledger(data) as app:
        back = StoredTable.opened(app, app.campaigns.scene(orphan.id))
        assert (back.log, back.state.hands) == (orphan.last_log, orphan.state.hands)


def test_pages_name_a_missing_game_and_offer_no_mending(orphan, data):
    with Questledger(data) as app:
        site = Site(create_app(app).test_client())
        for page in (site.get("/"), site.get("/backups"), site.get(orphan.url)):
            assert (MISSING in page.text, "mend" in page.forms) == (True, False)
        assert "No play is lost" in site.send(site.get("/backups"), "verify").text


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        ("verify", 1, [MISSING, "No play is lost"]),
        ("rebuild", 1, [MISSING, "No play is lost"]),
        ("mend", 1, [MISSING, "No play is lost"]),
        ("restore latest", 1, [MISSING, "No play is lost"]),
        ("backup", 0, [MISSING]),
        ("list", 0, ["“cups-3”, is not installed"]),
        ("export --all -o all", 1, [MISSING, "Wrote 0 of 1"]),
        ("import cups.jsonl", 1, ["'cups-3'. Import it into a"]),
    ],
)
@pytest.mark.repeats
def test_a_command_names_a_missing_game_and_no_damage(
    orphan, data, command, monkeypatch, arguments, code, words
):
    monkeypatch.chdir(data.parent)
    Path("cups.jsonl").write_bytes(orphan.archive)
    if "latest" in arguments:
        command("backup", "--data", data)
    ended, *streams = command(*arguments.split(), "--data", data)
    said = "".join(streams).replace(str(data), "")
    assert (ended, [one for one in words if one in said], "damage" in said) == (code, words, False)
