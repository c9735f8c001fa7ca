"""Backing up and restoring, by the service and by commands."""

from pathlib import Path

import pytest

from campaign.errors import MalformedError, NotFoundError, StaleError
from campaign.games.diablo import GAME as DIABLO
from campaign.games.night_is_darker import GAME
from campaign.store.events.streams import add_rows
from campaign.store.files import backup_file
from tests.support.tables import StoredTable


def focus(app, campaign):
    return app.campaigns.scene(campaign).state.hunters["h1"].focus


def test_a_restore_goes_back_and_keeps_what_it_replaced(app, resting):
    facts, backup = app.log.facts(resting.id), app.upkeep.back_up()
    resting.rule("hunters.h1.focus", 3)
    later = StoredTable(app, GAME, "Sundays")

    report, replaced = app.upkeep.restore(backup.file)
    assert (report.campaigns, report.faults) == (1, [])
    assert app.log.facts(resting.id) == facts
    assert focus(app, resting.id) == 9
    with pytest.raises(StaleError):
        resting.do("begin-hunt")  # from a page that was left open

    app.upkeep.restore(replaced)
    assert focus(app, resting.id) == 3
    assert app.campaigns.scene(later.id).name == "Sundays"


def test_a_running_server_forgets_the_steps_that_a_restore_took_away(app, resting, reopen):
    backup = app.upkeep.back_up()
    resting.rule("hunters.h1.focus", 3)
    with reopen() as other:
        other.upkeep.restore(backup.file)
        again = other.play.rule(resting.id, "hunters.h1.focus", {"value": 7, "reason": "Again"})
    assert again.head == resting.scene.head
    assert focus(app, resting.id) == 7


def test_one_campaign_is_added_beside_the_live_one(app, resting, run):
    backup = app.upkeep.back_up()
    resting.rule("hunters.h1.focus", 3)
    assert "Fridays (2)" in run("restore", backup.file.name, "--campaign", "fridays")[1]
    assert (focus(app, app.campaigns.find("Fridays (2)")), focus(app, resting.id)) == (9, 3)
    with pytest.raises(NotFoundError, match="No campaign in that backup"):
        app.upkeep.restore_one(backup.file, "Mondays")


def test_one_campaign_of_a_backup_can_be_named_by_its_id(app, stored, run):
    assert "Fridays (2)" in run("restore", app.upkeep.back_up().file, "--campaign", stored.id)[1]


def test_restoring_the_latest_twice_gives_the_same_sound_data(app, resting, run):
    app.upkeep.back_up()
    resting.rule("hunters.h1.focus", 3)
    for _ in range(2):
        assert "Restored 1 campaign" in run("restore", "latest")[1]
        assert focus(app, resting.id) == 9
    assert app.upkeep.verify().faults == []


def test_a_wrong_file_restores_nothing(app, resting, tmp_path):
    backup, file = app.upkeep.back_up(), tmp_path / "wrong"
    whole = backup.file.read_bytes()
    resting.rule("hunters.h1.focus", 3)
    for content in (b"", whole[: len(whole) // 2], whole[:4096] + b"\xff" * 8192 + whole[12288:]):
        file.write_bytes(content)
        with pytest.raises(MalformedError):
            app.upkeep.restore(file)
    assert (focus(app, resting.id), app.upkeep.folder.all()) == (3, [backup])


def test_a_backup_carries_cards_and_keys_to_another_database(app, resting, laptop):
    """From SQLite to PostgreSQL, and back."""
    kind = next(kind for kind in DIABLO.cards if app.cards.library(DIABLO).of(kind))
    printed = app.cards.library(DIABLO).of(kind)[0].values
    card = app.cards.save(DIABLO, kind, {**printed, "name": "Łuk"})
    invitation = app.keys.issue("player", resting.id, "h1")
    facts = app.log.facts(resting.id)
    assert laptop.upkeep.restore(app.upkeep.back_up().file).replaced is None
    assert laptop.keys.check(invitation.secret) == invitation.key
    assert card in laptop.cards.library(DIABLO).of(kind)
    other = StoredTable(laptop, GAME, "Sundays")
    theirs = laptop.keys.issue("host", other.id)
    app.upkeep.restore(laptop.upkeep.back_up().file)
    assert app.keys.check(theirs.secret) == theirs.key
    assert app.log.facts(resting.id) == facts
    assert app.play.roll(other.id, {"dice": "d6"}).version > other.scene.version


def test_a_restore_brings_back_no_revoked_key_and_locks_out_no_owner(app, resting):
    lost = app.keys.issue("player", resting.id, "h1")
    backup = app.upkeep.back_up()
    app.keys.revoke("player", resting.id, "h1")
    owner = app.keys.issue("owner")
    app.upkeep.restore(backup.file)
    assert (app.keys.check(lost.secret), app.keys.check(owner.secret)) == (None, owner.key)


def test_a_backup_is_of_one_moment_though_the_table_taps(app, stored, monkeypatch):
    def add_rows_and_tap(*rows):
        add_rows(*rows)
        app.play.roll(stored.id, {"dice": "3d6"})

    with monkeypatch.context() as patch:
        patch.setattr(backup_file, "_BATCH", 3)
        patch.setattr(backup_file, "add_rows", add_rows_and_tap)
        backup = app.upkeep.back_up()
    assert app.campaigns.scene(stored.id).version > stored.scene.version
    with backup_file.opened(backup.file, app._database) as copy:
        [listed], rows = backup_file.campaigns_in(copy), list(copy.recorder.all_rows(stored.id))
        versions = listed.version, len(rows), copy.recorder.version_of(stored.id)
    assert versions == (stored.scene.version,) * 3


def test_a_restore_that_fails_halfway_changes_nothing(app, resting):
    def interrupt(done, total):
        raise KeyboardInterrupt

    backup = app.upkeep.back_up()
    resting.rule("hunters.h1.focus", 3)
    log = resting.log
    with pytest.raises(KeyboardInterrupt):
        app.upkeep.restore(backup.file, interrupt)
    assert (focus(app, resting.id), resting.log) == (3, log)


@pytest.mark.parametrize("database_url", [None])
def test_a_backup_is_copied_to_the_second_folder_or_the_command_says_why_not(stored, tmp_path, run):
    (stick := tmp_path / "stick").mkdir()
    made = Path(run("backup", "--copy-to", stick)[1].strip())
    assert [file.name for file in stick.iterdir()] == [made.name]
    stick.rename(tmp_path / "in a drawer")
    code, made, complaint = run("backup")
    assert (code, Path(made.strip()).is_file()) == (1, True)
    assert "made, but not copied" in complaint
    assert run("backup", "--no-copy")[0] == 0


@pytest.mark.full_size
def test_the_second_folder_follows_a_long_run_of_automatic_backups(app, stored, tmp_path, clock):
    (stick := tmp_path / "stick").mkdir()
    app.upkeep.folder.copy_to(stick)
    for _ in range(12):
        clock.wait(minutes=1)
        app.upkeep.back_up("automatic")
    kept = {one.file.name for one in app.upkeep.folder.all()}
    assert (len(kept), {file.name for file in stick.iterdir()}) == (10, kept)


def test_restore_says_when_there_is_no_backup(stored, run):
    assert "There is no backup" in run("restore", "latest")[2]


def test_restore_needs_to_be_told_which_backup(app, run):
    app.upkeep.back_up()
    assert run("restore")[0] == 2


def test_restore_lists_the_backups_and_what_one_holds(resting, run, tmp_path):
    file = run("backup")[1].strip()
    assert run("backup", "-o", tmp_path / "copy")[0] == 0
    assert file in run("restore", "--list")[1]
    assert f"{resting.id}  Fridays" in run("restore", tmp_path / "copy", "--list")[1]


def test_rebuild_and_verify_say_how_much_they_went_through(stored, run):
    assert run("rebuild")[1].startswith("Rebuilt from 1 campaign")
    assert run("verify")[1].startswith("All is well: 1 campaign")
