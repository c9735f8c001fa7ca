import re
import threading
from io import BytesIO

import pytest

from campaign.games.night_is_darker import GAME
from campaign.service.upkeep.repairs import Upkeep
from tests.support.site import Page
from web import jobs


@pytest.fixture
def database_url():
    return None


def test_backing_up_and_going_back_on_the_site(app, site, resting):
    assert "/backups" in site.get("/").links
    assert "No backup yet" in site.get("/backups").text
    page = site.send(site.get("/backups"), "back-up")
    assert "Everything is backed up" in page.text
    [link] = (link for link in page.links if "/files/" in link)
    resting.rule("hunters.h1.focus", 3)
    assert "in no backup yet" in site.get("/backups").text

    url, form = site.get(link).forms[f"add-{resting.id}"]
    added = site.client.post(url, data={**form, "campaign": resting.id}, follow_redirects=True)
    assert "Fridays (2)" in added.text
    assert "Restored 1 campaign" in site.send(site.get(link), "restore").text
    assert app.campaigns.scene(resting.id).state.hunters["h1"].focus == 9
    assert "What a restore replaced" in site.get("/backups").text


def test_a_download_can_be_uploaded_and_any_other_file_is_refused(app, site, resting):
    def upload(content):
        url, form = site.get("/backups").forms["upload"]
        data = {**form, "backup": (BytesIO(content), "backup.sqlite")}
        return Page(site.client.post(url, data=data, follow_redirects=True))

    with site.client.get(f"/backups/files/{app.upkeep.back_up().file.name}/download") as download:
        assert re.search("Uploaded .* 1 campaign .* Fridays", upload(download.data).text)
    assert "not a Questledger backup" in upload(b"Dear diary").text
    assert len(list(app.upkeep.folder.path.iterdir())) == 2
    assert site.get("/backups/files/..%2Fcookie.key/download").status == 404
    assert site.get("/backups/files/copy-to.txt/download").status == 404


def test_a_check_offers_the_rebuild_that_mends_its_faults(site, resting, sql):
    sql("DELETE FROM journal")
    found = site.send(site.get("/backups"), "verify")
    assert "Found 1 fault" in found.text
    assert "Rebuilt 1 campaign" in site.send(found, "rebuild").text
    assert "All is well" in site.send(site.get("/backups"), "verify").text


def test_a_long_check_shows_how_far_it_is(site, monkeypatch):
    reported, seen = threading.Event(), threading.Event()

    def verify(upkeep, progress):
        progress(2000, 9000)
        reported.set()
        seen.wait(9)

    monkeypatch.setattr(Upkeep, "verify", verify)
    monkeypatch.setattr(jobs.Job, "is_finished", lambda job: not reported.wait(9))
    page = site.send(site.get("/backups"), "verify")
    seen.set()
    assert (page.status, "2,000 of 9,000 events" in page.text) == (202, True)


def test_the_home_page_shows_the_latest_campaigns_and_leads_to_the_rest(app, site, clock):
    for number in range(1, 56):
        clock.wait(minutes=1)
        app.campaigns.start(GAME.id, f"Łowy {number}.")
    home = site.get("/")
    assert re.findall(r"Łowy (\d+)", home.text) == [str(n) for n in range(55, 43, -1)]
    assert ("See all 55" in home.text, "/shelves/table" in home.links) == (True, True)
    assert re.findall(r"Łowy (\d+)", site.get("/shelves/table?page=2").text) == list("54321")
    assert re.findall(r"Łowy (\d+)", site.get("/shelves/table?name=łowy 3.").text) == ["3"]


def test_years_of_sessions_are_listed_a_page_at_a_time(app, site, stored):
    for _ in range(22):
        app.sessions.start(stored.id, {})
    pages = [site.get(f"{stored.url}/sessions?page={number}") for number in (1, 2, 3)]
    listed = [[int(n) for n in re.findall(r"Session (\d+)", page.text)] for page in pages]
    assert listed == [list(range(23, 3, -1)), [3, 2, 1], []]
    assert "End the evening" in pages[0].text
