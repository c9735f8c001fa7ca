"""Which backup is the latest, and when another is due, whatever clocks and file dates say."""

import os
import shutil
from io import BytesIO

import pytest

from campaign.games.night_is_darker import GAME
from campaign.service import AutoBackup
from tests.support.tables import StoredTable


@pytest.fixture
def database_url():
    return None


@pytest.fixture
def play(app, stored, clock):
    """Sets Benny's Focus a minute later, and gives the automatic backup of that."""

    def to(focus, on=app):
        clock.wait(minutes=1)
        on.play.rule(stored.id, "hunters.h1.focus", {"value": focus, "reason": "We agreed"})
        return on.upkeep.back_up("automatic")

    return to


@pytest.fixture
def latest(app, stored, run):
    """Restores the latest backup, and gives Benny's Focus."""

    def restore():
        assert run("restore", "latest")[0] == 0
        return app.campaigns.scene(stored.id).state.hunters["h1"].focus

    return restore


def upload(app, file):
    return app.upkeep.take_in(BytesIO(file.read_bytes()))


def test_an_upload_keeps_its_own_date(app, play, clock):
    old = play(1)
    clock.wait(days=30)
    assert upload(app, old.file).at.date() == old.at.date()


def test_an_old_upload_is_not_the_latest(app, play, latest, clock):
    old, _ = play(1), play(2)
    clock.wait(days=1)
    upload(app, old.file)
    assert latest() == 2


def test_play_goes_to_a_laptop_and_comes_home(app, play, latest, laptop, clock):
    backups = [play(1), play(2)]
    newer, _ = (upload(laptop, backup.file) for backup in reversed(backups))
    assert laptop.upkeep.folder.latest() == newer
    laptop.upkeep.restore(newer.file)
    clock.wait(days=-100)
    upload(app, play(3, laptop).file)
    assert latest() == 3


def test_a_strangers_longer_backup_is_the_latest_only_once_it_is_restored(app, play, laptop, clock):
    ours = play(1)
    clock.wait(days=1)
    for _ in range(2):
        StoredTable(laptop, GAME)
    theirs = upload(app, laptop.upkeep.back_up().file)
    assert (theirs.stamp.events > ours.stamp.events, app.upkeep.folder.latest()) == (True, ours)

    app.upkeep.restore(theirs.file)
    AutoBackup(app.upkeep, clock).look(closing=True)
    assert app.upkeep.folder.latest().stamp.events == theirs.stamp.events


def test_a_backup_from_next_year_is_not_the_latest_and_causes_no_flood(app, play, clock):
    clock.wait(days=365)
    os.utime(play(1).file, (2**32, 2**32))
    clock.wait(days=-365)
    newest, watch = play(2), AutoBackup(app.upkeep, clock)
    for _ in range(3):
        clock.wait(minutes=61)
        watch.look()
    assert (len(app.upkeep.folder.all()), app.upkeep.folder.latest()) == (2, newest)


def test_a_clock_that_is_set_back_puts_off_no_backup(app, stored, clock):
    watch = AutoBackup(app.upkeep, clock)
    watch.look()
    clock.wait(days=-365)
    watch.look()
    clock.wait(minutes=10)
    watch.look()
    assert app.upkeep.unsaved() == ""


def test_going_back_is_no_new_play(app, play):
    first, newest = play(1), play(2)
    app.upkeep.restore(first.file)
    assert (app.upkeep.unsaved(), app.upkeep.folder.latest()) == ("", newest)


def test_a_restore_that_is_taken_back_is_backed_up_again(app, stored, play):
    first = play(1)
    app.play.roll(stored.id, {"dice": "d6"})
    app.upkeep.restore(app.upkeep.restore(first.file).replaced)
    assert app.upkeep.unsaved()


def test_a_backup_that_was_moved_away_and_back_is_still_older(app, play, tmp_path):
    _, old = play(1), play(2)
    app.upkeep.folder.path.rename(tmp_path / "away")
    newest, name = play(3), old.file.name.replace("2027", "2028")
    shutil.copy(tmp_path / "away" / old.file.name, app.upkeep.folder.path / name)
    assert app.upkeep.folder.all()[0] == newest


def test_a_damaged_backup_is_passed_over_by_name(app, stored, play, run):
    play(1)
    torn = play(2).file
    torn.write_bytes(torn.read_bytes()[:5000])
    assert app.upkeep.unsaved()
    code, _, warning = run("restore", "latest")
    assert (code, f"Passed over {torn}" in warning) == (0, True)
    assert app.campaigns.scene(stored.id).state.hunters["h1"].focus == 1


def test_a_backup_follows_ten_quiet_minutes_and_only_once(app, stored, clock):
    watch = AutoBackup(app.upkeep, clock)

    def after(minutes):
        watch.look()
        clock.wait(minutes=minutes)
        watch.look()
        return len(app.upkeep.folder.all())

    assert after(9) == 0
    stored.rule("hunters.h1.focus", 3)
    assert [after(9), after(1), after(600)] == [0, 1, 1]


def test_a_server_that_stops_makes_a_backup_if_anything_changed(app, play, clock):
    play(1)
    with AutoBackup(app.upkeep, clock):
        pass
    assert len(app.upkeep.folder.all()) == 1
    with AutoBackup(app.upkeep, clock):
        app.keys.issue("owner")
    assert [backup.occasion for backup in app.upkeep.folder.all()] == ["automatic"] * 2


def test_a_table_that_is_never_quiet_is_backed_up_each_hour(app, stored, clock):
    watch = AutoBackup(app.upkeep, clock)
    for _ in range(13):
        assert not app.upkeep.folder.all()
        app.play.roll(stored.id, {"dice": "d6"})
        watch.look()
        clock.wait(minutes=5)
    assert len(app.upkeep.folder.all()) == 1
