"""The lock at which the writers of one process queue."""

import threading
from types import SimpleNamespace

import pytest

from campaign.errors import StorageError
from campaign.store import engines, write_lock
from campaign.store.write_lock import WriteLock


def test_a_lent_lock_goes_to_the_writer_who_waits():
    lock, order = WriteLock(), []

    def write():
        with lock.held("Not saved"):
            order.append("tap")

    with lock.held("Not imported"):
        (waiting := threading.Thread(target=write)).start()
        while not lock.is_wanted:
            waiting.join(0.001)
        with lock.lent():
            pass
        order.append("import")
    waiting.join()
    assert order == ["tap", "import"]


@pytest.mark.parametrize("taken", ["_lock", "_next"], ids=["first in line", "behind another"])
def test_a_writer_that_waits_too_long_says_so(monkeypatch, taken):
    monkeypatch.setattr(engines, "LOCK_TIMEOUT", 0.001)
    lock = WriteLock()
    busy = pytest.raises(StorageError, match="Not saved: the database is locked by other work")
    with getattr(lock, taken), busy, lock.held("Not saved"):
        pass


@pytest.mark.parametrize(("queued", "left"), [(6, 9), (20, 0)])
def test_a_writer_waits_15_seconds_in_all(monkeypatch, queued, left):
    lock, waits = WriteLock(), []
    monkeypatch.setattr(
        write_lock, "time", SimpleNamespace(monotonic=iter([7, 7 + queued]).__next__)
    )
    lock._lock = SimpleNamespace(acquire=lambda timeout: waits.append(timeout))
    with pytest.raises(StorageError), lock.held("Not saved"):
        pass
    assert waits == [left]
