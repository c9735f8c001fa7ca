"""Exporting a campaign, and importing it here or elsewhere."""

import gzip

import pytest

from campaign.errors import MalformedError, QuestledgerError
from campaign.games.night_is_darker import GAME
from campaign.history.correction.drafts import Draft
from campaign.service.upkeep import archives
from tests.store.files.test_archive import resealed


@pytest.fixture
def content(app, resting):
    resting.do("buy-new:h1", name="Łuk", price=2)
    resting.do("buy-new:h2", name="Stake", price=1)
    resting.undo()
    app.sessions.note(resting.id, 2, {"text": "Two\nlines\u2028and more"})
    resting.refresh()
    return app.archives.export(resting.id)


def test_an_archive_opens_whole_on_a_new_laptop(app, resting, content, laptop):
    scene = laptop.archives.restore(content)
    assert (scene.id, scene.state, scene.redo) == (resting.id, resting.state, resting.scene.redo)
    assert laptop.log.facts(scene.id) == app.log.facts(resting.id)
    assert laptop.sessions.all(scene.id) == app.sessions.all(resting.id)
    assert scene.actions["buy:h2"].fields == resting.actions["buy:h2"].fields
    assert (
        app.play.roll(scene.id, {"dice": "20d6"}).undo
        == laptop.play.roll(scene.id, {"dice": "20d6"}).undo
    )


def test_an_import_beside_the_live_campaign_overwrites_nothing(app, resting, content):
    resting.do("buy-new:h1", name="Łuk", price=5)
    copy = app.archives.restore(content, own_name=True)
    live = app.campaigns.scene(resting.id)
    assert (copy.name, copy.state.hunters["h1"].focus) == ("Fridays (2)", 7)
    assert (live.name, live.state.hunters["h1"].focus) == ("Fridays", 2)
    assert live.seat_view.runner.library.card(GAME.cards[1], "Łuk").values["price"] == 5


def test_an_archive_whose_events_dont_add_up_is_refused_and_leaves_nothing(content, laptop):
    def undo_to_nowhere(lines):
        [undo] = (line for line in lines if line.get("topic") == "ledger/head-moved")
        undo["data"]["to"] = 5000

    with pytest.raises(MalformedError, match="don't add up"):
        laptop.archives.restore(resealed(content, undo_to_nowhere))
    assert laptop.campaigns.listings() == []
    assert laptop.archives.restore(content).version


@pytest.mark.parametrize(
    ("spoilt", "why"),
    [
        (lambda it: it.replace(b"Benny", b"Lenny"), "match its checksum"),
        (lambda it: it[:-200], "cut short"),
        (lambda it: it.replace(b'{"version":3', b'{version":3'), "damaged at line 4"),
        (lambda it: it + it, "damaged"),
        (lambda it: it.replace(b'"format":3', b'"format":4'), "format 4, newer"),
    ],
)
@pytest.mark.repeats
def test_a_bad_archive_leaves_nothing_in_the_way_of_the_good_one(content, laptop, spoilt, why):
    with pytest.raises(QuestledgerError, match=why):
        laptop.archives.restore(spoilt(content))
    assert laptop.campaigns.listings() == []
    assert laptop.archives.restore(content).name == "Fridays"


def test_a_namesake_with_the_longest_name_comes_back(app, stored):
    app.campaigns.rename(stored.id, "x" * 100)
    copy = app.archives.restore(app.archives.export(stored.id), own_name=True)
    assert app.archives.restore(app.archives.export(copy.id)).name == copy.name


def test_a_repeated_import_counts_once_and_its_key_fits_no_other(app, stored, client):
    def send(content):
        return client.post("/api/v1/archives", data=content, headers={"Idempotency-Key": "k"})

    content = app.archives.export(stored.id)
    assert send(content).json["id"] == send(gzip.compress(content)).json["id"]
    stored.do("begin-hunt")
    assert send(app.archives.export(stored.id)).status_code == 422


def test_a_campaign_is_imported_in_batches_as_it_was(app, resting, laptop, monkeypatch):
    rolls = [app.play.roll(resting.id, {"dice": "d6"}).head for _ in range(3)]
    app.corrections.apply(resting.id, Draft().removing(rolls[1], "strike"))
    app.play.undo(resting.id)
    app.play.redo(resting.id)
    monkeypatch.setattr(archives, "_BATCH", 1)
    laptop.archives.restore(app.archives.export(resting.id))
    assert laptop.log.facts(resting.id) == app.log.facts(resting.id)
    assert laptop.upkeep.verify().faults == []
