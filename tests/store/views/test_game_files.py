"""The game files that the owner has added."""

from campaign.library.events import LIBRARY_STREAM, GameFileRemoved, GameFileSaved
from campaign.store.views import game_files


def test_each_game_has_the_file_that_was_added_last_until_it_is_removed(transaction, clock):
    for event in (
        GameFileSaved("quoits", "old", b"old"),
        GameFileSaved("bowls", "bowls", b"bowls"),
        GameFileSaved("skittles", "skittles", b"skittles"),
        GameFileRemoved("skittles"),
        GameFileSaved("quoits", "new", b"packed"),
    ):
        clock.wait(days=1)
        game_files.record(transaction, event, clock())
    assert [*game_files.definitions(transaction).items()] == [
        ("bowls", b"bowls"),
        ("quoits", b"packed"),
    ]
    assert game_files.definitions(transaction, "bowls") == {"bowls": b"bowls"}
    assert game_files.text_of(transaction, "quoits") == "new"
    assert [game_files.saved_at(transaction, one) for one in ("quoits", "skittles")] == [
        clock(),
        None,
    ]
    assert transaction.recorder.version_of(LIBRARY_STREAM) == 5
