"""Writing a backup, and opening one that may be anything."""

import stat

import pytest

from campaign.errors import MalformedError, NotFoundError, RefusedError
from campaign.store.files import backup_file, backup_stamps
from campaign.store.files.backup_file import Saved
from campaign.store.files.backup_stamps import Stamp
from tests.history.darts import Began
from tests.store.written import Written

STAMP = Stamp(None, 7, 4)


@pytest.fixture
def back_up(transaction, tmp_path):
    def write():
        backup_file.write(transaction, tmp_path / "backup", STAMP)
        return tmp_path / "backup"

    return write


def rows(transaction):
    recorder = transaction.recorder
    return {stream: (n, [*recorder.all_rows(stream)]) for stream, n in recorder.versions().items()}


def test_a_backup_lists_its_campaigns_with_the_latest_first(written, transaction, back_up, clock):
    clock.wait(minutes=1)
    (other := Written(transaction, clock, "Mondays", 60)).step(Began("Final"))
    with backup_file.opened(back_up(), transaction.database) as backup:
        assert backup_file.campaigns_in(backup) == [
            Saved(other.id, "Mondays", "At Final", 6),
            Saved(written.id, "Fridays", "At ", 4),
        ]


def test_a_restore_brings_back_each_event_as_it_was_even_a_damaged_one(
    written, transaction, back_up, clock, monkeypatch
):
    monkeypatch.setattr(backup_file, "_BATCH", 3)
    written.score(1, 2)
    written.spoil(3)
    written.lose(8)
    before, file = rows(transaction), back_up()
    Written(transaction, clock, number=60)
    with backup_file.opened(file, transaction.database) as backup:
        backup_file.replace_events(transaction, backup)
    assert rows(transaction) == before


def test_a_backup_has_its_stamp_and_only_its_owner_may_read_it(back_up):
    file = back_up()
    assert (backup_stamps.read(file), stat.S_IMODE(file.stat().st_mode)) == (STAMP, 0o600)


def test_a_backup_that_fails_leaves_no_file(back_up, tmp_path, monkeypatch):
    monkeypatch.setattr(backup_stamps, "write", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        back_up()
    assert list(tmp_path.iterdir()) == []


def test_a_wrong_file_is_refused_with_its_cause(written, transaction, back_up):
    whole = (file := back_up()).read_bytes()
    for content, cause in [
        (b"", "not a Questledger backup"),
        (b'{"questledger":"archive"}', "For an archive, use Import"),
        (whole[: len(whole) // 2], "damaged or cut short"),
        (whole[:4096] + b"\xff" * 8192 + whole[12288:], "damaged or cut short"),
        (whole.replace(b"\tissued_at ", b"\tissued_it "), "damaged or cut short"),
        (whole.replace(b"\ttopic ", b"\ttopaz "), "damaged or cut short"),
    ]:
        file.write_bytes(content)
        with (
            pytest.raises(MalformedError, match=cause),
            backup_file.opened(file, transaction.database),
        ):
            pass


@pytest.mark.parametrize("database_url", [None])
def test_neither_a_missing_file_nor_the_database_itself_is_a_backup(transaction, tmp_path):
    database = transaction.database
    with pytest.raises(NotFoundError, match="no backup at"), backup_file.opened(tmp_path, database):
        pass
    with pytest.raises(RefusedError, match="itself"), backup_file.opened(database.file, database):
        pass
