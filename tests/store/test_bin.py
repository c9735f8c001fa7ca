"""Deleting a campaign for good, and binning one that is damaged."""

import sqlite3

import pytest
from sqlalchemy import event, inspect

from campaign.games.night_is_darker import GAME
from campaign.store.views import tree
from tests.support.keys import OpenTable
from tests.support.tables import StoredTable
from web import create_app

only_sqlite = pytest.mark.parametrize("database_url", [None])


def shelve(client, table, shelf):
    return client.post(f"/api/v1{table.url}/shelf", json={"shelf": shelf})


def sizes(app, sql):
    names = inspect(app._database.engine).get_table_names()
    return {name: sql(f"SELECT count(*) FROM {name}")[0][0] for name in names}


def test_only_a_campaign_in_the_bin_is_deleted_and_nothing_of_it_stays(
    app, client, sql, monkeypatch
):
    other = StoredTable(app, GAME, "Sundays")
    before = sizes(app, sql)
    table = StoredTable(app, GAME)
    monkeypatch.setattr(tree, "SNAPSHOT_EVERY", 2)
    app.play.roll(table.id, {"dice": "d6"})
    app.sessions.note(table.id, 2, {"text": "A note"})
    key, url = app.keys.issue("host", table.id), f"/api/v1{table.url}"

    refusal = client.delete(url)
    assert (refusal.status_code, "not in the bin" in refusal.json["detail"]) == (422, True)
    shelve(client, table, "bin")
    assert client.delete(url, headers={"Origin": "https://elsewhere.example"}).status_code == 403
    answer = client.delete(url)
    assert (answer.status_code, answer.data) == (204, b"")

    assert [client.delete(url).status_code, client.get(url).status_code] == [404, 404]
    assert app.keys.check(key.secret) is None
    assert sizes(app, sql) == before | {"questledger_streams": 2}
    assert app.upkeep.rebuild().faults == app.upkeep.verify().faults == []
    assert [one.id for one in app.campaigns.listings(with_bin=True)] == [other.id]


@only_sqlite
def test_its_words_leave_the_disk(app, client):
    def as_on_most_systems(connection, record):
        assert isinstance(connection, sqlite3.Connection)
        connection.execute("PRAGMA secure_delete=OFF")

    event.listen(app._database.engine, "connect", as_on_most_systems)
    app._database.engine.dispose()
    table = StoredTable(app, GAME, "Xyzzy")
    app.sessions.note(table.id, 2, {"text": "xyzzy " * 2000})
    StoredTable(app, GAME, "Sundays")
    shelve(client, table, "bin")
    assert client.delete(f"/api/v1{table.url}").status_code == 204
    files = list(app.folder.glob("questledger.sqlite*"))
    assert len(files) > 2
    assert not any(b"xyzzy" in file.read_bytes().lower() for file in files)


@only_sqlite
def test_the_site_asks_first_and_offers_an_archive_that_comes_back(app, resting, site):
    app.campaigns.shelve(resting.id, "bin")
    [link] = (link for link in site.get("/").links if link.startswith(resting.url))
    asked = site.get(link)
    assert "Delete “Fridays” for good?" in asked.text
    [archive] = (link for link in asked.links if link.endswith("/archive"))
    content = site.client.get(archive).data
    for _ in range(2):  # a double tap
        home = site.send(asked, "erase")
        assert (home.status, "Fridays" in home.text) == (200, False)
    assert app.archives.restore(content).id == resting.id
    assert app.campaigns.scene(resting.id).state == resting.state
    assert app.upkeep.verify().faults == []


@only_sqlite
def test_a_page_that_was_left_open_deletes_no_campaign_that_was_brought_back(app, resting, site):
    app.campaigns.shelve(resting.id, "bin")
    asked = site.get(f"{resting.url}/erase")
    app.campaigns.shelve(resting.id, "table")
    assert "not in the bin" in site.send(asked, "erase").text
    assert app.campaigns.scene(resting.id).state == resting.state


@only_sqlite
def test_only_the_owner_deletes_for_good(app, resting):
    client, url = OpenTable(app).stranger().client, f"/api/v1{resting.url}"
    keys = [app.keys.issue("host", resting.id), app.keys.issue("owner")]
    app.campaigns.shelve(resting.id, "bin")
    sent = [{}, *({"Authorization": f"Bearer {key.secret}"} for key in keys)]
    assert [client.delete(url, headers=one).status_code for one in sent] == [401, 403, 204]


@only_sqlite
def test_the_latest_backup_does_not_bring_it_back(app, resting, client, run):
    lost = app.keys.issue("host", resting.id)
    shelve(client, resting, "bin")
    earlier = app.upkeep.back_up()
    client.delete(f"/api/v1{resting.url}")
    assert app.upkeep.unsaved()
    app.upkeep.back_up("automatic")
    assert "Restored 0 campaigns" in run("restore", "latest")[1]
    assert "Restored 1 campaign" in run("restore", earlier.file)[1]
    assert app.keys.check(lost.secret) is None


@pytest.mark.parametrize("noticed", [False, True])
@pytest.mark.parametrize("version", [1, 4])
@pytest.mark.repeats
def test_a_damaged_campaign_is_binned_and_deleted_by_the_api(
    app, resting, sql, reopen, noticed, version
):
    sql(f"DELETE FROM questledger_events WHERE originator_version = {version}")
    with reopen() as restarted:
        client = create_app(restarted).test_client()
        if noticed:
            restarted.upkeep.rebuild()
        assert shelve(client, resting, "attic").status_code in (400, 422)
        answer = shelve(client, resting, "bin")
        assert (answer.status_code, answer.json["name"]) == (200, "Fridays")
        restarted.upkeep.rebuild()
        assert client.get("/api/v1/campaigns").json["campaigns"] == []
        assert client.delete(f"/api/v1{resting.url}").status_code == 204
        assert restarted.upkeep.verify().faults == []


@only_sqlite
def test_a_damaged_campaign_is_binned_and_deleted_on_the_site(app, resting, spoil, site):
    spoil(b"Ana", b"Ann")
    app.upkeep.rebuild()
    home = site.send(site.get("/"), f"bin-{resting.id}", shelf="bin")
    asked = site.get(next(link for link in home.links if link.endswith("/erase")))
    assert "no archive of it" in asked.text
    assert "Fridays" not in site.send(asked, "erase").text


@only_sqlite
def test_a_damaged_campaign_is_mended_in_the_bin(app, resting, sql, client):
    app.upkeep.back_up()
    sql(f"DELETE FROM questledger_events WHERE originator_version = {resting.scene.version}")
    app.upkeep.rebuild()
    shelve(client, resting, "bin")
    assert app.upkeep.mend().report.faults == []
    assert app.campaigns.shelve(resting.id, "table").state == resting.state
