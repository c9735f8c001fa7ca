"""Taking a campaign to another device as an archive, and bringing it back."""

from io import BytesIO

import pytest

from campaign.errors import MalformedError
from campaign.service import Search, Tap
from tests.support.images import add_photo, pictures_of
from tests.support.site import Page

API = "/api/v1/archives"


@pytest.fixture
def phone(app, resting, laptop):
    """Another device, which has imported the campaign."""
    laptop.archives.restore(app.archives.export(resting.id))
    return laptop


def roll(app, campaign, times=1, dice="2d6"):
    for _ in range(times):
        app.play.roll(campaign, {"dice": dice})


def story(app, campaign):
    entries = app.log.entries(campaign, Search())
    return [line.text for entry in reversed(entries) for line in entry.lines]


def names(app):
    return sorted(one.name for one in app.campaigns.listings())


def test_just_the_new_steps_cards_and_photos_are_added(app, phone, resting):
    phone.play.act(resting.id, "buy-new:h1", {"name": "Stake", "price": 2})
    roll(phone, resting.id, 2)
    add_photo(phone, resting.id)
    imported = app.archives.bring_back(phone.archives.export(resting.id))
    assert (imported.is_new, imported.match.news) == (False, "3 new steps and 1 new photo")
    assert imported.scene.state == phone.campaigns.scene(resting.id).state
    assert story(app, resting.id) == story(phone, resting.id)
    assert pictures_of(app, resting.id) == pictures_of(phone, resting.id) != []
    assert (names(app), app.upkeep.verify().faults) == (["Fridays"], [])


def test_it_travels_back_and_forth(app, phone, resting):
    for player, other in [(phone, app), (app, phone)] * 2:
        roll(player, resting.id)
        other.archives.bring_back(player.archives.export(resting.id))
    assert story(app, resting.id) == story(phone, resting.id)
    assert names(app) == names(phone) == ["Fridays"]


def test_a_photo_that_was_removed_there_is_gone_here(app, phone, resting):
    photo = add_photo(phone, resting.id)
    app.archives.bring_back(phone.archives.export(resting.id))
    phone.photos.remove(resting.id, photo)
    app.archives.bring_back(phone.archives.export(resting.id))
    with app._database.reading() as transaction:
        assert transaction.sql.exec_driver_sql("SELECT * FROM questledger_pictures").all() == []


def test_bringing_it_back_twice_adds_it_once(app, phone, resting):
    roll(phone, resting.id)
    content = phone.archives.export(resting.id)
    first, again = (app.archives.bring_back(content) for _ in "12")
    assert (again.match.relation, again.scene.version) == ("same", first.scene.version)


@pytest.mark.repeats
@pytest.mark.parametrize("shelf", ["away", "bin"])
def test_upkeep_at_home_is_no_play(app, phone, resting, shelf):
    app.campaigns.rename(resting.id, "On tour")
    app.bin.shelve(resting.id, shelf)
    for _ in "12":
        roll(phone, resting.id)
        scene = app.archives.bring_back(phone.archives.export(resting.id)).scene
    assert (scene.id, scene.name, scene.shelf) == (resting.id, "On tour", "table")
    assert story(app, resting.id) == [
        *story(phone, resting.id),
        "The campaign was renamed “On tour”.",
    ]
    assert app.upkeep.verify().faults == []


def test_when_both_have_played_on_both_are_kept_and_the_copy_can_be_continued(app, phone, resting):
    roll(app, resting.id, dice="d20")
    here = story(app, resting.id)
    for relation in ("parted", "continues"):
        roll(phone, resting.id)
        imported = app.archives.bring_back(phone.archives.export(resting.id), own_name=True)
        assert imported.match.relation == relation
    assert story(app, resting.id) == here
    assert story(app, imported.scene.id)[:-1] == story(phone, resting.id)
    assert names(app) == ["Fridays", "Fridays (2)"]


def test_a_note_at_home_counts_as_play(app, phone, resting):
    app.sessions.note(resting.id, 2, {"text": "Buy stakes"})
    roll(phone, resting.id)
    assert app.archives.match(phone.archives.export(resting.id)).relation == "parted"


def test_an_older_archive_takes_nothing_away(app, phone, resting):
    roll(app, resting.id)
    here = story(app, resting.id)
    imported = app.archives.bring_back(phone.archives.export(resting.id))
    assert (imported.match.relation, imported.is_new) == ("older", True)
    assert story(app, resting.id) == here


def test_a_damaged_archive_changes_nothing(app, phone, resting):
    app.campaigns.rename(resting.id, "On tour")
    roll(phone, resting.id)
    here = story(app, resting.id)
    with pytest.raises(MalformedError):
        app.archives.bring_back(phone.archives.export(resting.id)[:-200], Tap(key="k"))
    assert story(app, resting.id) == here


def test_a_program_continues_only_when_it_asks_to(client, phone, resting):
    roll(phone, resting.id)
    content, version = phone.archives.export(resting.id), phone.campaigns.scene(resting.id).version
    assert client.post(f"{API}?continue=perhaps", data=content).status_code == 400
    continued = client.post(f"{API}?continue=true", data=content)
    assert continued.status_code == 200
    assert (continued.json["id"], continued.json["version"]) == (str(resting.id), version)
    copy = client.post(API, data=content)
    assert (copy.status_code, copy.json["id"] == str(resting.id)) == (201, False)


def test_the_command_line_continues(run, phone, resting, tmp_path):
    roll(phone, resting.id, 2)
    (file := tmp_path / "archive").write_bytes(phone.archives.export(resting.id))
    said = run("import", file, "--continue")
    assert said == (0, f"{resting.id}  Fridays\n", "“Fridays” got 2 new steps.\n")


@pytest.fixture
def offer(site, client, phone, resting):
    roll(phone, resting.id, 2)
    url, data = site.get("/").forms["import"]
    data["archive"] = (BytesIO(phone.archives.export(resting.id)), "fridays.jsonl")
    return Page(client.post(url, data=data, follow_redirects=True))


def test_the_site_offers_to_add_the_new_steps(app, site, phone, resting, offer):
    assert "This archive continues “Fridays” It has 2 new steps." in offer.text
    assert story(app, resting.id) != story(phone, resting.id)
    for _ in "12":
        assert site.send(offer, "offer").status == 200
    assert (story(app, resting.id), names(app)) == (story(phone, resting.id), ["Fridays"])


def test_the_offer_can_be_taken_as_a_copy(app, client, offer):
    url, data = offer.forms["offer"]
    client.post(url, data={**data.to_dict(), "copy": "yes"})
    assert names(app) == ["Fridays", "Fridays (2)"]
    assert "no longer waiting" in client.get(url).text


def test_play_while_the_offer_stands_keeps_both(app, site, resting, offer):
    roll(app, resting.id, dice="d20")
    assert "Both are kept" in site.send(offer, "offer").text
    assert names(app) == ["Fridays", "Fridays (2)"]


def test_the_end_of_an_evening_offers_the_archive(app, site, resting):
    archive, session = f"{resting.url}/archive", app.sessions.last(resting.id).id
    pages = resting.url, f"{resting.url}/sessions/{session}"
    assert [archive in site.get(page).links for page in pages] == [False, False]
    app.sessions.end(resting.id, session)
    assert [archive in site.get(page).links for page in pages] == [True, True]
