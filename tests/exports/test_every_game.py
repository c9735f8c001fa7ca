import importlib
import random

import pytest

from campaign.games import GAMES
from exports import pdf, prints
from tests.support.random_play import take_a_step
from tests.support.site import pdf_pages
from tests.support.tables import StoredTable

PLAYS = {
    game.id: importlib.import_module(f"tests.{game.folder.replace('/', '.')}.plays")
    for game in GAMES
}
MODES = [
    pytest.param(game, setup, id=f"{game.id}-{name}")
    for game in GAMES
    for name, setup in PLAYS[game.id].SETUPS.items()
]


@pytest.mark.parametrize(("game", "setup"), MODES)
@pytest.mark.repeats
def test_every_print_and_dashboard_shows_at_any_point_of_play(game, setup, app, site, clock, sized):
    rng, table = random.Random(4), StoredTable(app, game, "<b>Ђорђе</b>", **setup)
    for steps in sized((0, 25, 25), quick=(5,)):
        for _ in range(steps):
            if table.standing.status == "playing":
                take_a_step(table, rng, PLAYS[game.id].weight)
        clock.wait(days=7)
        addresses = ["figures", f"figures/{next(iter(table.scene.seats))}", "prints/recap"]
        addresses += [f"prints/{kind}/preview" for kind in prints.KINDS]
        for address in addresses:
            page = site.get(f"{table.url}/{address}")
            assert page.status == 200, address
            assert "Ђорђе" in page.text
            assert "b" not in page.tags, "a name became markup"
            assert "&amp;lt;" not in page.html, "a name was escaped twice"
            assert ' style="' not in page.html


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
@pytest.mark.full_size
def test_the_samples_prints_fit_the_shorter_paper(game, app):
    campaign = app.samples.load(game)
    scene = app.campaigns.scene(campaign)
    seat = next(iter(scene.seats.values()))

    def pages(kind, **order):
        order = prints.Order(kind, paper="letter", **order)
        return pdf_pages(pdf.render(prints.document(app, campaign, order).html))

    [sheet], [blank] = pages("sheets", character=seat.id), pages("sheets", blank=True)
    assert seat.character in sheet
    assert f"Played by {seat.player}" in sheet
    assert not any(word in blank for word in (seat.character, seat.player, "Sample"))
    form = pages("next")
    assert len(form) <= 2  # one sheet: the result may go on its back
    assert all(said in " ".join(form) for said in ("Set up", "Rules to remember", "The result"))
    assert len(pages("report")) <= 2
