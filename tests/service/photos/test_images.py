import struct
import zlib

import pytest
from PIL import ExifTags, Image, ImageCms, ImageFile

from campaign.errors import MalformedError, TooLargeError
from campaign.service.photos.images import LARGEST_FILE, prepared
from tests.support.images import encoded, image, opened

HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(100)


def is_near(found, expected):
    return all(abs(one - other) < 12 for one, other in zip(found, expected, strict=True))


def png_that_claims(width, height):
    small = image(file_format="PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + small[24:29]
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


@pytest.mark.parametrize("file_format", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_a_phone_held_sideways_gives_an_upright_photo(file_format):
    """Orientation 6 means that the stored left edge is the top."""
    stored, exif = Image.new("RGB", (80, 40), "blue"), Image.Exif()
    stored.paste("red", (0, 0, 40, 40))
    exif[ExifTags.Base.Orientation] = 6
    kept = opened(prepared(encoded(stored, file_format, exif=exif)).jpeg)
    assert kept.size == (40, 80)
    assert is_near(kept.getpixel((20, 10)), (255, 0, 0))


def test_no_metadata_is_kept():
    exif, profile = Image.Exif(), ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
    exif[ExifTags.Base.Model] = "PRIVATE phone"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (52.0, 31.0, 0.0)
    sent = image(exif=exif, comment="PRIVATE", xmp=b"PRIVATE", icc_profile=profile.tobytes())
    jpeg = prepared(sent + b"PRIVATE video of a motion photo").jpeg
    assert b"PRIVATE" not in jpeg
    assert [marker for marker, _ in opened(jpeg).applist] == ["APP0"]


@pytest.mark.parametrize(
    ("sent", "kept"), [((4000, 300), (1600, 120)), ((60, 40), (60, 40)), ((1, 9000), (1, 1600))]
)
def test_a_photo_is_scaled_down_and_never_up(sent, kept):
    picture = prepared(image(size=sent))
    assert opened(picture.jpeg).size == (picture.width, picture.height) == kept


@pytest.mark.parametrize(
    ("mode", "colour", "file_format", "seen"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", (255, 255, 255)),
        ("I;16", 128 * 257, "PNG", (128, 128, 128)),
        ("CMYK", (255, 0, 255, 0), "JPEG", (0, 255, 0)),
        ("P", (0, 0, 255), "GIF", (0, 0, 255)),
        ("RGB", "red", "AVIF", (255, 0, 0)),
        ("1", 0, "BMP", (0, 0, 0)),
    ],
)
def test_other_kinds_of_image_keep_their_look(mode, colour, file_format, seen):
    kept = opened(prepared(image(colour, file_format=file_format, mode=mode)).jpeg)
    assert is_near(kept.getpixel((5, 5)), seen)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("content", "error", "said"),
    [
        (b"", MalformedError, "not a photo"),
        (b"%PDF-1.7 a rulebook", MalformedError, "not a photo"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", MalformedError, "not a photo"),
        (HEIC, MalformedError, "HEIC.*Save it as a JPEG"),
        (encoded(Image.effect_noise((200, 200), 50))[:3000], MalformedError, "cut short"),
        (png_that_claims(9000, 9000), TooLargeError, "70 megapixels"),
        (png_that_claims(12_000, 12_000), TooLargeError, "70 megapixels"),
        (png_that_claims(100_000, 100_000), TooLargeError, "70 megapixels"),
        (bytes(LARGEST_FILE + 1), TooLargeError, "30 MB"),
    ],
    ids=lambda value: "file" if isinstance(value, bytes) else None,
)
def test_what_cannot_be_kept_is_refused_with_its_cause(content, error, said, monkeypatch):
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", True)  # as WeasyPrint leaves it
    with pytest.raises(error, match=said):
        prepared(content)
