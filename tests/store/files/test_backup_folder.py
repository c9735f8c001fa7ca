"""The folder of backups: which is the latest, which are kept, and their copies."""

import os
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from campaign.errors import NotFoundError, RefusedError, StorageError
from campaign.store.files.backup_folder import Backup, BackupFolder, surplus
from campaign.store.pictures import digest_of
from tests.store.files.small_backups import write_backup

NEW_YEAR = datetime(2027, 12, 31, 20, tzinfo=UTC)
OCCASIONS = ["automatic", "before-migration", "before-restore", "manual", "uploaded"]


@pytest.fixture
def folder(tmp_path):
    return BackupFolder(tmp_path / "backups")


@pytest.fixture
def add(folder, clock):
    """Adds a backup a minute later, by default with the next serial number."""

    def backup(play="", occasion="automatic", place=None, **more):
        clock.wait(minutes=1)
        number = place or folder.next_place()
        return folder.add(clock(), occasion, lambda file: write_backup(file, play, number, **more))

    return backup


@pytest.fixture
def stick(folder, tmp_path):
    (second := tmp_path / "stick").mkdir()
    folder.copy_to(second)
    return second


def names(path):
    return {file.name for file in path.iterdir()}


def test_backups_of_one_moment_are_named_a_second_apart(folder):
    moment = NEW_YEAR + timedelta(microseconds=7)
    assert [folder.add(moment, "manual", Path.touch).file.name for _ in range(3)] == [
        f"questledger-2027-12-31-20000{second}-manual.sqlite" for second in range(3)
    ]


def test_a_backup_is_listed_with_its_date_occasion_and_size_and_no_other_file_is(
    folder, add, clock
):
    added = add("ab", "manual")
    for name in ("2027-13-45-000000-manual", "2027-01-08-120000-holiday", "notes"):
        (folder.path / f"questledger-{name}.sqlite").touch()
    assert folder.all() == [added]
    assert added[1:4] == (clock(), "manual", len(added.file.read_bytes()))


def test_a_backup_is_found_by_its_name(folder, add):
    made = [add() for _ in range(3)]
    assert [folder.named(one.file.name) for one in made] == made
    with pytest.raises(NotFoundError, match="no such backup"):
        folder.named("questledger")


def test_backups_are_ordered_by_serial_number_and_an_unreadable_one_comes_last(folder, add, clock):
    unstamped = folder.add(clock(), "manual", lambda file: write_backup(file, place=None))
    first, torn = add("abc"), folder.add(NEW_YEAR, "manual", Path.touch)
    clock.wait(days=-400)
    second = add("a")
    assert folder.all() == [second, first, unstamped, torn]


@pytest.mark.parametrize("occasion", OCCASIONS)
def test_the_next_serial_number_follows_every_backup_that_was_made_here(folder, add, occasion):
    assert folder.next_place() == 1
    add(occasion=occasion, place=7)
    assert folder.next_place() == (1 if occasion == "uploaded" else 8)


@pytest.mark.parametrize("occasion", OCCASIONS)
def test_the_latest_is_the_last_that_was_made_here_except_before_a_restore(folder, add, occasion):
    earlier, later = add("abc"), add("ax", occasion)
    assert folder.latest() == (earlier if occasion in ("before-restore", "uploaded") else later)


def test_an_old_or_a_strangers_upload_is_not_the_latest(folder, add):
    ours = add("abc")
    for play in ("ab", "abc", "vwxyz"):
        add(play, "uploaded", place=9)
    assert folder.latest() == ours


def test_an_upload_that_continues_this_play_is_the_latest(folder, add):
    add("ab")
    assert add("abc", "uploaded") == folder.latest()


def test_where_no_backup_was_made_the_newest_upload_is_the_latest(folder, add):
    assert folder.latest() is None
    newer, _ = add("xy", "uploaded", place=7), add("ab", "uploaded", place=3)
    assert folder.latest() == newer


def test_going_back_is_no_new_play_but_what_follows_is(folder, add):
    newest = add("abcd")
    add("ab")
    assert folder.latest() == newest
    assert add("abx") == folder.latest()


def test_a_damaged_backup_gives_way_to_the_one_before_it(folder, add):
    first, second, torn = add("a"), add("ab"), add("abc")
    torn.file.write_bytes(b"torn")
    assert (folder.latest(), folder.latest(besides=[second])) == (second, first)


def test_data_is_backed_up_if_the_latest_backup_holds_or_continues_it(folder, add):
    assert not folder.holds("c", ())
    add("ab", mark="c")
    add("axyz", mark="e")
    add("abc", mark="g")
    add("b", "uploaded", mark="i")
    assert [mark for mark in "bcdefghi" if folder.holds(mark, ())] == ["c", "g"]


def test_a_backup_with_damage_that_has_been_mended_since_does_not_count(folder, add):
    add("ab", mark="m", damaged=("Fridays",))
    still_damaged = [], ["Mondays"], ["Fridays"], ["Fridays", "Mondays"]
    assert [folder.holds("m", now) for now in still_damaged] == [False, False, True, True]


def backups(count, apart, occasion="automatic"):
    return [Backup(Path(str(n)), NEW_YEAR - n * apart, occasion, 0) for n in range(count)]


@pytest.mark.parametrize(
    ("apart", "kept"),
    [(timedelta(minutes=1), 10), (timedelta(days=1), 14), (timedelta(days=31), 14)],
)
def test_the_latest_10_automatic_backups_are_kept_and_one_of_each_of_14_days(apart, kept):
    made = backups(20, apart)
    assert surplus(made) == made[kept:]


def test_it_is_the_last_backup_of_a_day_and_of_each_of_12_months_that_is_kept():
    made = backups(800, timedelta(hours=12))
    kept = {one.at for one in set(made) - set(surplus(made))}
    days = {NEW_YEAR - timedelta(days=n) for n in range(14)}
    months = {datetime(2027, n, 1, 20, tzinfo=UTC) - timedelta(days=1) for n in range(2, 13)}
    assert kept == {*(one.at for one in made[:10]), *days, *months}


@pytest.mark.parametrize("occasion", OCCASIONS[1:])
def test_no_other_backup_makes_way(occasion):
    assert surplus(backups(20, timedelta(minutes=1), occasion)) == []


def test_rotation_keeps_the_newest_play_when_the_clock_goes_back(folder, add, clock):
    old = [add() for _ in range(3)]
    clock.wait(days=-400)
    new = [add() for _ in range(10)]
    folder.rotate(new[-1])
    assert set(folder.all()) == {old[-1], *new}


def test_the_backup_that_was_just_made_is_never_rotated_out(folder, add):
    for _ in range(10):
        add(place=5)
    folder.rotate(newest := add(place=1))
    assert newest.file.exists()


def test_backups_from_before_damage_are_kept_until_it_is_mended(folder, add):
    sound, worse = add(), add(damaged=("Fridays", "Mondays"))
    damaged = [add(damaged=("Fridays",)) for _ in range(11)]
    folder.rotate(damaged[-1])
    assert (set(folder.all()), worse.file.exists()) == ({sound, *damaged[1:]}, False)
    folder.rotate(mended := add())
    assert set(folder.all()) == {*damaged[2:], mended}


def test_a_backup_that_is_open_elsewhere_waits_for_the_next_rotation(folder, add, monkeypatch):
    def as_on_windows(file, **options):
        raise PermissionError(13, "The file is being used by another process")

    oldest, *_, newest = (add() for _ in range(11))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", as_on_windows)
        folder.rotate(newest)
    assert oldest.file.exists()
    folder.rotate(newest)
    assert not oldest.file.exists()


def test_a_half_written_file_is_cleared_away_after_a_day(folder, add):
    newest = add()
    for hours in (23, 25, 10**5 * 3):
        (left := folder.path / f".questledger-{hours}.partial").touch()
        os.utime(left, (time.time() - hours * 3600,) * 2)
    folder.rotate(newest)
    assert names(folder.path) == {newest.file.name, ".questledger-23.partial"}


def test_an_uploads_temporary_file_is_gone_afterwards(folder):
    with folder.temporary_file() as file:
        file.touch()
    with folder.temporary_file():
        assert names(folder.path) == set()


@pytest.mark.parametrize("occasion", OCCASIONS)
def test_only_a_backup_by_hand_holds_its_own_photos(folder, occasion):
    shared = None if occasion == "manual" else folder.path / "questledger-photos"
    assert folder.shared_pictures(occasion) == shared


def test_a_shared_photo_goes_with_the_last_backup_that_lists_it(folder, add, stick):
    red, blue = (f"{digest_of(jpeg)}.jpg" for jpeg in (b"red", b"blue"))
    for place in (folder.path, stick):
        (place / "questledger-photos").mkdir()
        for name in (red, blue):
            (place / "questledger-photos" / name).touch()
    folder.copy(backup := add(pictures=[(digest_of(b"blue"), None)]))
    folder.rotate(backup)
    assert [names(place / "questledger-photos") for place in (folder.path, stick)] == [{blue}] * 2


def test_the_second_folder_follows_the_rotation_and_keeps_its_other_files(folder, add, stick):
    (stick / "holiday.jpg").touch()
    oldest, kept = add(), add()
    for backup in (oldest, kept):
        folder.copy(backup)
    oldest.file.unlink()  # as by another process that is rotating
    folder.remove(oldest)
    assert names(stick) == {kept.file.name, "holiday.jpg"}
    assert (stick / kept.file.name).read_bytes() == kept.file.read_bytes()


def test_a_second_folder_that_is_unplugged_is_not_made_again(folder, add, stick):
    stick.rmdir()
    with pytest.raises(StorageError, match=r"made, but not copied .* is not there"):
        folder.copy(add())
    folder.copy_to(None)
    folder.copy(add())
    assert (folder.second, stick.exists()) == (None, False)


def test_the_second_folder_must_exist_and_be_another(folder, add, tmp_path):
    add()
    with pytest.raises(NotFoundError, match="Make it first"):
        folder.copy_to(tmp_path / "stick")
    with pytest.raises(RefusedError, match="in that folder already"):
        folder.copy_to(folder.path)
    folder.copy_to(tmp_path)
    assert folder.second == tmp_path


def test_revoked_keys_are_listed_here_and_in_the_second_folder(folder, stick, tmp_path):
    folder.note_revoked([])
    assert names(stick) == set()
    (stick / "revoked-keys.txt").write_text("theirs")
    folder.note_revoked(["a", "b"])
    folder.note_revoked(["c"])
    assert folder.revoked(tmp_path / "backup") == {"a", "b", "c"}
    assert BackupFolder(tmp_path / "new").revoked(stick / "backup") == {"a", "b", "c", "theirs"}
