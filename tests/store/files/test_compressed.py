"""Reading a file that is plain, zipped or gzipped."""

import gzip
import io
import struct
import zipfile
from contextlib import suppress

import pytest

from campaign.errors import MalformedError, TooLargeError
from campaign.store.files import compressed

MB = 1024 * 1024
OURS = bytes(n % 251 for n in range(2000))
DIRECTORY = b"PK\x01\x02"  # starts a zip's entry for a file


def zipped(content, *others, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(out := io.BytesIO(), "w", method) as packed:
        for name in others:
            packed.writestr(name, b"")
        packed.writestr("Fridays/ours", content)
    return out.getvalue()


def with_entry(offset, shape, value):
    """Return a zip in which one field of its file's entry is changed."""
    packed = bytearray(zipped(OURS))
    struct.pack_into(shape, packed, packed.index(DIRECTORY) + offset, value)
    return bytes(packed)


def unpacked(packed, reader=io.BytesIO):
    with compressed.unpacked(reader(packed), "archive") as plain:
        return plain.read()


@pytest.mark.parametrize(
    "packed",
    [
        gzip.compress(OURS),
        zipped(OURS),
        zipped(OURS, method=zipfile.ZIP_STORED),
        zipped(OURS, "Fridays/", "Fridays/.DS_Store", "__MACOSX/Fridays/._ours"),
        with_entry(8, "<H", 2),
    ],
    ids=["gzip", "zip", "stored", "on a Mac", "packed hard"],
)
def test_a_gzipped_file_or_one_that_is_alone_in_a_zip_is_unpacked(packed):
    assert unpacked(packed) == OURS


@pytest.mark.parametrize("size", [0, 511, 512, 513, 70_000])
def test_a_plain_file_is_read_whole_even_from_a_pipe_that_gives_little_at_a_time(size):
    class Pipe(io.BytesIO):
        def read(self, most):
            return super().read(min(most, 100))

    content = (OURS * 35)[:size]
    assert unpacked(content, Pipe) == content


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("7-Zip", b"7z\xbc\xaf\x27\x1c"),
        ("RAR", b"Rar!\x1a\x07"),
        ("bzip2", b"BZh9"),
        ("xz", b"\xfd7zXZ\x00"),
        ("Zstandard", b"\x28\xb5\x2f\xfd"),
        ("tar", bytes(257) + b"ustar\x0000"),
        ("GNU tar", gzip.compress(bytes(257) + b"ustar  \x00")),
        ("gzip", gzip.compress(gzip.compress(b"{}"))),
        ("zip", zipped(zipped(b"{}"))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_packer_is_named_by_its_signature(name, start):
    with pytest.raises(MalformedError, match=f"packed with {name}[.]"):
        unpacked(start)


@pytest.mark.parametrize(
    ("cause", "packed"),
    [
        ("holds 0 files", b"PK\x05\x06" + bytes(18)),
        ("holds 2 files", zipped(OURS, "another")),
        ("has a password", with_entry(8, "<H", 1)),
        ("can't be read. Unpack the archive", zipped(OURS, method=zipfile.ZIP_LZMA)),
        ("damaged or cut short", zipped(OURS)[:-40]),
        ("damaged or cut short", zipped(OURS)[:40] + zipped(OURS)[50:]),
        ("damaged or cut short", with_entry(42, "<I", 99_999)),
        ("damaged or cut short", gzip.compress(OURS)[:-9]),
        ("damaged or cut short", gzip.compress(OURS)[:10] + b"\xff" * 20),
        ("damaged or cut short", gzip.compress(OURS)[:-8] + bytes(8)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_packed_file_that_cant_be_opened_names_the_cause(cause, packed):
    with pytest.raises(MalformedError, match=cause):
        unpacked(packed)


def test_a_zip_that_is_spoilt_anywhere_is_unpacked_or_refused():
    packed = zipped(b"Fridays")
    for place in range(4, len(packed)):
        with suppress(MalformedError, TooLargeError):
            assert unpacked(packed[:place] + b"\xfe" + packed[place + 1 :]) == b"Fridays"


def test_a_file_may_unpack_to_16_mb_and_200_times_its_own_size():
    most = 16 * MB + 200 * len(zipped(OURS))
    assert unpacked(with_entry(24, "<I", most)) == OURS
    for size in (most + 1, 2 * most):
        with pytest.raises(TooLargeError, match="over 200 times its size"):
            unpacked(with_entry(24, "<I", size))


def test_a_gzipped_file_is_measured_as_it_is_unpacked(monkeypatch):
    monkeypatch.setattr(compressed, "FREE_GROWTH", 0)
    monkeypatch.setattr(compressed, "MOST_GROWTH", 2)
    packed = gzip.compress(OURS, compresslevel=0)
    assert unpacked(packed + gzip.compress(bytes(2000))) == OURS + bytes(2000)
    with pytest.raises(TooLargeError):
        unpacked(packed + gzip.compress(bytes(2300)))
