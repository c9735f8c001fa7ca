"""Comparing backups by what they hold."""

from datetime import UTC, datetime
from pathlib import Path
from uuid import UUID

import pytest

from campaign.store import keys
from campaign.store.files import backup_stamps
from campaign.store.files.backup_stamps import Stamp
from tests.store.files.small_backups import STREAM, write_backup
from tests.store.written import Written


def test_the_fingerprint_is_empty_before_any_play_and_changes_with_play_and_keys(
    transaction, clock
):
    def issue_key():
        transaction.sql.execute(keys.keys.insert().values(hash="h", role="owner"))

    marks = []
    for change in (lambda: None, lambda: Written(transaction, clock), issue_key, lambda: None):
        change()
        marks.append(backup_stamps.fingerprint(transaction.sql))
    assert marks[0] == "" != marks[1] != marks[2] == marks[3]


@pytest.mark.parametrize(
    ("play", "made_at"),
    [
        ([], None),
        (['{"at":"2026-01-01T00:00:00Z"}', "torn"], None),
        (["torn", '{"at":"2026-05-06T00:00:00Z"}'], datetime(2026, 5, 6, tzinfo=UTC)),
    ],
)
def test_a_file_without_a_stamp_is_dated_by_its_last_event(tmp_path, play, made_at):
    file = write_backup(tmp_path / "old", play, place=None)
    assert backup_stamps.read(file) == Stamp(made_at, len(play), len(play))


def test_a_file_that_is_gone_or_no_backup_has_no_stamp_and_holds_no_play(tmp_path):
    ours = write_backup(tmp_path / "ours", "a")
    (tmp_path / "diary").write_text("Dear diary, " * 20)
    for other in (tmp_path / "gone", tmp_path / "diary"):
        assert (backup_stamps.read(other), backup_stamps.contains(other, ours)) == (None, False)


@pytest.mark.parametrize(
    ("play", "contains"), [("am", True), ("amz", True), ("a", False), ("ab", False), ("az", False)]
)
def test_a_backup_contains_another_if_it_has_that_ones_last_events(tmp_path, play, contains):
    one, other = write_backup(tmp_path / "one", play), write_backup(tmp_path / "other", "am")
    assert backup_stamps.contains(one, other) is contains


@pytest.mark.parametrize(("erased", "contains"), [(STREAM, False), (UUID(int=60), True)])
def test_deleting_a_campaign_for_good_counts_as_later_play(tmp_path, erased, contains):
    one, other = write_backup(tmp_path / "one", "a"), write_backup(tmp_path / "b", erased=[erased])
    assert backup_stamps.contains(one, other) is contains


def test_a_backup_on_a_network_share_is_read(tmp_path, monkeypatch):
    """A share's address names a host. Linux takes `//tmp/…` for `/tmp/…`, so it plays the share."""
    as_uri = Path.as_uri
    monkeypatch.setattr(Path, "as_uri", lambda file: as_uri(file).replace("file:///", "file://"))
    assert backup_stamps.read(write_backup(tmp_path / "ours", "ab", 7)) == Stamp(None, 7, 2)
