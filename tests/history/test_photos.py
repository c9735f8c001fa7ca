import msgspec
import pytest

from campaign.history.photos import PhotoAdded

STORED = {"type": "photo-added", "session": 2, "digest": "a" * 64, "width": 1, "height": 1600}


@pytest.mark.parametrize("change", [{"width": 0}, {"height": 1601}, {"digest": "../" + "a" * 61}])
def test_a_stored_photo_has_a_digest_and_sides_of_1_to_1600_pixels(change):
    assert msgspec.convert(STORED, PhotoAdded).height == 1600
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(STORED | change, PhotoAdded)


def test_the_log_says_that_a_photo_is_secret_but_not_whose():
    lines = [PhotoAdded(2, "", 1, 1, secret_to=seat).tell() for seat in (None, "h1")]
    assert lines == ["A photo was added.", "A secret photo was added."]
