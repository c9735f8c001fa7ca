"""Each kind of damage to a campaign so long that a snapshot hides its early events from play."""

import re

import pytest

from campaign.errors import StorageError
from campaign.games.night_is_darker import GAME
from tests.support.tables import StoredTable

pytestmark = pytest.mark.full_size

EVENTS = "questledger_events"


@pytest.fixture
def database_url():
    return None


def roll(app, table):
    return app.play.roll(table.id, {"dice": "d6"})


@pytest.fixture
def long(app, resting):
    """Benny's 9 Focus was recorded before the last snapshot."""
    for _ in range(55):
        resting.scene = roll(app, resting)
    return resting


@pytest.fixture(params=["digit", "byte", "text", "topic", "checksum", "deleted", "last deleted"])
def harm(request, long, sql, spoil):
    """Damages one of the campaign's events, and gives its version."""
    statements = {
        "text": (4, f"UPDATE {EVENTS} SET state = replace(state, 'Compound', 'Compounf')"),
        "topic": (4, f"UPDATE {EVENTS} SET topic = CAST(x'ff00' AS TEXT)"),
        "checksum": (4, f"UPDATE {EVENTS} SET checksum = 7"),
        "deleted": (4, f"DELETE FROM {EVENTS}"),
        "last deleted": (long.scene.version, f"DELETE FROM {EVENTS}"),
    }

    def do():
        if request.param not in statements:
            return spoil(b'"h1":9', b'"h1":8' if request.param == "digit" else b'"h\xff":9')
        version, statement = statements[request.param]
        sql(f"{statement} WHERE id = {version}")
        return version

    return do


def test_the_good_backup_outlasts_the_rotation_and_mends_the_damage(app, long, harm, site, clock):
    other, facts = StoredTable(app, GAME, "Sundays"), app.log.facts(long.id)
    good, version = app.upkeep.back_up("automatic"), harm()
    for _ in range(12):
        roll(app, other)
        clock.wait(minutes=20)
        app.upkeep.back_up("automatic")
    assert (good.file.exists(), len(app.upkeep.folder.all())) == (True, 11)

    home = site.get("/")
    assert re.search(f"Fridays Event {version} of this campaign is (damaged|missing)", home.text)
    assert "1 event came back" in site.send(home, "mend").text
    assert (app.log.facts(long.id), app.upkeep.verify().faults) == (facts, [])
    assert "can't be read" not in site.get("/").text


def test_no_way_out_gives_a_hidden_damaged_event(long, harm, client, site, run, tmp_path):
    named = f"Event {harm()} of this campaign is"
    for path in ("archive", "events"):
        answer = client.get(f"/api/v1{long.url}/{path}")
        assert (answer.status_code, named in answer.json["detail"]) == (503, True)
    assert named in site.get("/").text
    code, _, complaint = run("export", "Fridays", "-o", tmp_path / "out")
    assert (code, named in complaint, (tmp_path / "out").exists()) == (1, True, False)


def test_no_rebuild_adopts_hidden_damage_and_no_check_advises_one(harm, run):
    named = f"Fridays: Event {harm()} of this campaign is"
    for command in ("verify", "rebuild", "verify"):
        code, said, complaint = run(command)
        assert (code, named in said, "rebuild" in complaint) == (1, True, False)


def test_after_a_restart_only_the_unreadable_campaign_is_closed(app, long, harm, reopen):
    other, version = StoredTable(app, GAME, "Sundays"), harm()
    app.upkeep.rebuild()
    with reopen() as restarted:
        with pytest.raises(StorageError, match=f"“Fridays” can't be read. Event {version}"):
            roll(restarted, long)
        assert {one.name for one in restarted.campaigns.listings()} == {"Fridays", "Sundays"}
        assert roll(restarted, other).version > other.scene.version


def test_an_unreadable_campaign_is_added_again_from_a_good_backup(app, long, harm):
    good = app.upkeep.back_up()
    harm()
    app.upkeep.rebuild()
    assert app.upkeep.restore_one(good.file, "Fridays").state == long.state
