"""The list of a campaign's photos, and which of them can't be read."""

import pytest

from campaign.history.photos import Photo, PhotoAdded, PhotoRemoved, Subject
from campaign.history.sessions import NoteWritten, SessionsMerged
from campaign.store import pictures
from campaign.store.pictures import Place, digest_of
from campaign.store.views import photos
from tests.store.written import FIRST_SESSION, ids


def add(written, jpeg=b"red", **more):
    """Store a photo and its picture, and return its id."""
    pictures.put(written.transaction.sql, place_of(written, jpeg), jpeg)
    return written.write(PhotoAdded(written.session, digest_of(jpeg), 60, 40, **more))


def place_of(written, jpeg):
    return Place(written.id, digest_of(jpeg))


def listed(written, **equal):
    return photos.photos_of(written.transaction.sql, written.id, **equal)


def test_a_photo_is_listed_with_its_subject_size_and_author(written):
    photo = add(written, on="character", character="ann", seat="bob", secret_to="cy")
    subject = Subject("character", 0, "ann")
    assert listed(written) == [
        Photo(photo, FIRST_SESSION, subject, digest_of(b"red"), 60, 40, "bob", "cy")
    ]


def test_photos_are_picked_by_their_values_until_they_are_removed(written):
    anns, bobs, cys = (add(written, character=seat) for seat in ("ann", "bob", "cy"))
    assert ids(listed(written, character="bob")) == [bobs]
    written.write(PhotoRemoved(FIRST_SESSION, bobs))
    assert ids(listed(written)) == [anns, cys]


def test_a_photo_is_in_the_session_of_its_note_or_else_its_own_and_follows_a_merge(written):
    note, second = written.write(NoteWritten(FIRST_SESSION, "Pizza")), written.next_session()
    add(written, on="note", entry=note)
    add(written)
    assert [photo.session for photo in listed(written)] == [FIRST_SESSION, second]
    written.write(SessionsMerged(FIRST_SESSION, second))
    assert [photo.session for photo in listed(written)] == [FIRST_SESSION] * 2


@pytest.mark.parametrize("entry", [-1, 5, 6])
def test_a_photo_on_something_that_is_not_there_yet_is_not_stored(written, entry):
    with pytest.raises(AssertionError, match="comes after what it is on"):
        add(written, on="note", entry=entry)


def test_a_picture_that_is_missing_or_damaged_is_unreadable(written):
    sql, jpegs = written.transaction.sql, (b"red", b"green", b"blue", b"pink")
    for jpeg in jpegs:
        add(written, jpeg)
    _, gone, *damaged = (place_of(written, jpeg) for jpeg in jpegs)
    pictures.drop(sql, [gone])
    for place, other in zip(damaged, (b"pink", b"blue"), strict=True):
        pictures.put(sql, place, other)
    assert set(photos.unreadable(sql)) == {gone, *damaged}
    assert photos.unreadable(sql, among=[gone]) == [gone]


@pytest.mark.parametrize(
    ("count", "problem"),
    [
        (1, "1 photo can't be read. You can remove it under More, Photos."),
        (2, "2 photos can't be read. You can remove them under More, Photos."),
    ],
)
def test_unreadable_photos_are_one_fault_which_closes_no_campaign(written, count, problem):
    damaged = [place_of(written, bytes([n])) for n in range(count)]
    [fault] = photos.faults(written.transaction.sql, damaged)
    assert (str(fault), fault.stream, fault.needs_backup) == (f"Fridays: {problem}", None, True)
