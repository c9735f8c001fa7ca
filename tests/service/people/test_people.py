import random

import pytest

from campaign.errors import NotFoundError, RefusedError
from campaign.games import GAMES
from campaign.games.diablo import GAME as DIABLO
from campaign.games.mini_rogue import GAME as MINI_ROGUE
from campaign.games.night_is_darker import GAME as NIGHT
from tests.games.mini_rogue.plays import weight
from tests.support.keys import OpenTable
from tests.support.random_play import take_a_step
from tests.support.tables import StoredTable


def hunt(app, name, player, won):
    table = StoredTable(app, NIGHT, name, player_1=player, player_2="Tom")
    table.do("begin-hunt")
    table.do("record-result", rewards=["evidence"] if won else [])
    return table


def names(app):
    return [person.name for person in app.people.all()]


def record(app, name):
    person = app.people.get(name)
    return len(person.days), person.wins, person.losses


def test_a_person_adds_up_across_campaigns_and_games_in_any_letter_case(app):
    hunt(app, "Fridays", "Ana", won=True)
    hunt(app, "Mondays", "ana", won=False)
    StoredTable(app, DIABLO, "Not begun", player_1="Ana")
    assert names(app) == app.people.names() == ["Ana", "Tom"]
    assert record(app, "ANA") == (2, 1, 1)
    assert len(app.people.get("Ana").campaigns) == 3
    assert "Benny" in app.people.get("Ana").characters


def test_a_win_follows_undo(app):
    hunt(app, "Fridays", "Ana", won=True).undo()
    assert record(app, "Ana") == (1, 0, 0)


def test_a_death_that_is_overruled_is_no_loss(app):
    table = StoredTable(app, MINI_ROGUE, player_1="Ana")
    rng = random.Random(1)
    while table.state.run.outcome != "died":
        if not table.question and table.state.heroes["h1"].hp > 1:
            table.rule("heroes.h1.hp", 1)
        take_a_step(table, rng, weight)
    assert record(app, "Ana") == (1, 0, 1)
    table.do(next(one for one in table.actions if one.startswith("overrule-death")))
    assert record(app, "Ana") == (1, 0, 0)


def test_dice_luck_is_added_up(app):
    for table in (hunt(app, name, "Ana", won=True) for name in ("Fridays", "Mondays")):
        app.as_seat("h1").play.roll(table.id, {"dice": "3d6"})
    [luck] = app.people.get("Ana").luck
    assert (luck.dice, luck.expected) == (6, 21)


def test_a_what_if_a_copy_and_the_bin_add_nothing(app):
    table = hunt(app, "Fridays", "Ana", won=True)
    app.history.branch(table.id, table.scene.head, "If")
    app.archives.restore(app.archives.export(table.id))
    app.bin.shelve(hunt(app, "Mistake", "Ana", won=True).id, "bin")
    assert record(app, "Ana") == (1, 1, 0)
    assert len(app.people.get("Ana").campaigns) == 3


@pytest.mark.full_size
def test_each_games_sample_counts_by_its_own_results(app):
    """The samples' seeds are the same, which must not make them copies of each other."""
    for game in ("night-is-darker", "bloodborne", "mini-rogue", "jaws-of-the-lion"):
        app.samples.load(app.campaigns.game(game))
    played = {
        one.campaign.game: (one.wins, one.losses)
        for one in app.people.get("Ana").campaigns
        if one.counts
    }
    assert played == {
        "night-is-darker": (3, 0),
        "bloodborne": (1, 1),  # a dungeon, and a duel against Tom
        "mini-rogue": (1, 0),
        "jaws-of-the-lion": (5, 1),
    }


def test_two_spellings_are_merged_for_good_until_they_are_separated(app):
    hunt(app, "Fridays", "Łucja", won=True)
    hunt(app, "Mondays", "Lucja", won=True)
    for _ in "ab":
        assert app.people.merge("Lucja", "Łucja").other_names == ["Lucja"]
    app.people.merge("Łucja", "Lucja")  # they are one already
    app.upkeep.rebuild()
    assert names(app) == app.people.names() == ["Tom", "Łucja"]
    assert record(app, "Lucja") == (2, 2, 0)
    app.people.separate("Lucja")
    assert record(app, "Lucja") == record(app, "Łucja") == (1, 1, 0)


def test_a_merge_needs_two_known_names(app, stored):
    with pytest.raises(NotFoundError):
        app.people.merge("Ana", "Zed")
    with pytest.raises(RefusedError):
        app.people.merge("Ana", "ana")


def test_a_players_key_shows_nothing_of_other_campaigns(app):
    ours, _ = hunt(app, "Fridays", "Ana", won=False), hunt(app, "Zebras", "Zebra Ana", won=True)
    app.people.merge("Ana", "Zebra Ana")
    site = OpenTable(app).player(ours, "h1")
    for url in ("/people", "/people/person?name=Ana", "/people/person?name=Tom", "/api/v1/people"):
        page = site.get(url)
        assert (page.status, "zebra" in page.html.lower()) == (200, False)
    ana, _ = site.client.get("/api/v1/people").json["people"]
    assert (ana["campaigns"], ana["wins"], ana["sessions"]) == ([str(ours.id)], 0, 1)
    assert site.get("/people/person?name=Zebra Ana").status == 404
    merge = {"name": "Tom", "into": "Ana"}
    assert site.client.post("/api/v1/people/merges", json=merge).status_code == 403


def test_the_pages_merge_and_separate(app, site):
    hunt(app, "Fridays", "<b>A/na?", won=True)
    page = site.get(next(one for one in site.get("/people").links if "Tom" in one))
    url, form = page.forms["merge"]
    site.client.post(url, data={**form.to_dict(), "name": "<b>A/na?"})
    assert record(app, "Tom") == (1, 1, 0)  # two seats at one table are one evening, and one win
    site.send(site.get("/people/person?name=Tom"), "separate-1")
    assert names(app) == ["<b>A/na?", "Tom"]


@pytest.mark.parametrize("game", [*(game.id for game in GAMES), "jaws-of-the-lion"])
@pytest.mark.repeats
def test_setup_offers_the_names_of_earlier_players(app, site, game):
    StoredTable(app, NIGHT, player_1="<b>A/na?")
    setup = site.get(f"/games/{game}/new").html
    assert '<option value="&lt;b&gt;A/na?">' in setup
    assert 'list="people"' in setup
