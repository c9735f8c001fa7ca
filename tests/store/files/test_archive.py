"""An archive's lines, and all that is checked before it is replayed."""

import hashlib
import io
import json
from dataclasses import replace

import pytest

from campaign.errors import MalformedError, RefusedError, TooLargeError
from campaign.history.sessions import NoteWritten
from campaign.store.files import archive
from tests.history.darts import DARTS, PRIZE
from tests.store.written import FIRST_SESSION

CARDS = [PRIZE.card({"name": name, "price": 2}) for name in ("Łuk", "Cup", "Jug")]
# The lines of `content`, counted from 0: the header, and then these.
LAST_EVENT, FIRST_CARD, FIRST_PHOTO, END = 5, 6, 9, 12


@pytest.fixture
def database_url():
    return None


@pytest.fixture
def content(written):
    """Five events, three cards, and three photos, of which the second is damaged."""
    written.write(NoteWritten(FIRST_SESSION, "Two\nlines\u2028and more"))
    events, file = written.transaction.recorder.select_events(written.id), io.BytesIO()
    photos = [lambda: b"red", lambda: None, lambda: b"blue"]
    archive.write(file, written.id, "darts", "Fridays", events, CARDS, photos)
    return file.getvalue()


@pytest.fixture
def read(transaction):
    def whole(content):
        with archive.opened(io.BytesIO(content), transaction.database) as found:
            return replace(found, records=list(found.records), pictures=list(found.pictures))

    return whole


def lines_of(content):
    return [json.loads(line) for line in content.splitlines()]


def checksum(lines):
    compact = (json.dumps(line, separators=(",", ":"), sort_keys=True) + "\n" for line in lines)
    return hashlib.sha256("".join(compact).encode()).hexdigest()


def resealed(content, edit):
    """Change the lines, and mend the checksum."""
    *lines, _ = lines_of(content)
    edit(lines)
    return "\n".join(map(json.dumps, [*lines, {"sha256": checksum(lines)}])).encode()


def edited(content, place, **values):
    return resealed(content, lambda lines: lines[place].update(values))


def test_an_archive_is_ascii_with_a_header_events_cards_photos_and_a_checksum(written, content):
    header, *lines = lines_of(content)
    assert content.isascii()
    assert header == {
        **{"questledger": "archive", "format": 3, "game": "darts", "name": "Fridays"},
        **{"campaign": str(written.id), "events": 5, "cards": 3, "pictures": 3},
    }
    assert [line["version"] for line in lines[:5]] == [1, 2, 3, 4, 5]
    assert [line["card"]["name"] for line in lines[5:8]] == ["Łuk", "Cup", "Jug"]
    assert [line["jpeg"] for line in lines[8:11]] == ["cmVk", "", "Ymx1ZQ=="]
    assert lines[11:] == [{"sha256": checksum([header, *lines[:11]])}]


def test_an_archive_is_read_as_it_was_written(written, transaction, content, read):
    found = read(content)
    assert (found.id, found.game, found.cards) == (written.id, DARTS, CARDS)
    assert found.records == transaction.records(written.id, [(1, 5)])
    assert found.pictures == [b"red", b"blue"]


RESAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "no last line end": lambda text: text.strip().encode(),
    "blank lines": lambda text: ("\n " + text.replace("\n", "  \n\n") + "\x1a").encode(),
    "reformatted": lambda text: "\n".join(
        json.dumps(line, ensure_ascii=False, sort_keys=True) for line in lines_of(text)
    ).encode(),
}


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_a_resaved_archive_opens(content, read, resave):
    assert read(resave(content.decode())) == read(content)


@pytest.mark.parametrize(
    "other",
    [
        b"",
        b"%PDF-1.7\n\xff",
        b"{Dear diary}\nand more",
        b'{"questledger":"a"}',
        b'{"questledger":"backup"}',
        b'{"a":' + b"[" * 100_000,
    ],
    ids=range(6),
)
def test_another_kind_of_file_is_not_taken_for_a_damaged_archive(read, other):
    with pytest.raises(MalformedError, match="not a Questledger archive"):
        read(other)


@pytest.mark.parametrize(
    ("kept", "events"),
    [(1, 0), (2, 1), (4, 3), (5, 4), (FIRST_CARD + 1, 5), (END - 1, 5), (END, 5)],
)
def test_an_archive_that_is_cut_short_says_how_many_events_it_has(content, read, kept, events):
    with pytest.raises(MalformedError, match=f"cut short: it has {events} of its 5 events"):
        read(b"".join(content.splitlines(keepends=True)[:kept]))


@pytest.mark.parametrize("line", [1, 4])
def test_a_broken_line_is_cut_short_if_it_is_the_last_and_else_damaged(content, read, line):
    lines = content.splitlines()
    lines[line - 1] = lines[line - 1][:20]
    with pytest.raises(MalformedError, match=f"damaged at line {line}[.]"):
        read(b"\n \n".join([b"\n".join(lines[:line]), *lines[line:]]))
    with pytest.raises(MalformedError, match=f"cut short in line {line}[.]"):
        read(b"\n".join([*lines[:line], b" "]))


@pytest.mark.parametrize(
    ("edit", "where"),
    [
        (lambda lines: lines.pop(1), "at event 1"),
        (lambda lines: lines.pop(3), "at event 3"),
        (lambda lines: lines.pop(LAST_EVENT), "at event 5"),
        (lambda lines: lines.insert(3, lines[2]), "at event 3"),
        (lambda lines: lines.insert(2, lines[FIRST_CARD]), "at event 2"),
        (lambda lines: lines[3].pop("topic"), "at event 3"),
        (lambda lines: lines[3].update(topic="library/card-lost"), "at event 3"),
        (lambda lines: lines[3].update(data={}), "at event 3"),
        (lambda lines: lines[3].update(revision=0), "at event 3"),
        (lambda lines: lines.insert(FIRST_CARD, lines[5] | {"version": 6}), "in a card"),
        (lambda lines: lines.pop(FIRST_CARD), "in a card"),
        (lambda lines: lines[FIRST_CARD].update(card=7), "in a card"),
        (lambda lines: lines[FIRST_CARD]["card"].update(kind="apple"), "in a card"),
        (lambda lines: lines[FIRST_CARD]["card"].update(kind="zebra"), "in a card"),
        (lambda lines: lines[FIRST_CARD]["card"].update(values={"price": -1}), "in a card"),
        (lambda lines: lines[FIRST_PHOTO].update(jpeg=7), "in a photo"),
        (lambda lines: lines[0].update(format="3"), "in its first line"),
    ],
)
def test_a_damaged_archive_says_where(content, read, edit, where):
    with pytest.raises(MalformedError, match=f"damaged {where}[.]"):
        read(resealed(content, edit))


@pytest.mark.parametrize("digit", [b"0", b"f"])
def test_an_archive_must_match_its_checksum(content, read, digit):
    for changed in (content.replace(b"Ann", b"Amy"), content[:-67] + digit * 64 + content[-3:]):
        with pytest.raises(MalformedError, match="doesn't match its checksum"):
            read(changed)


def test_nothing_may_follow_the_checksum(content, read):
    with pytest.raises(MalformedError, match="lines after its end"):
        read(content + b"{}")


def without_events(lines):
    lines[: LAST_EVENT + 1] = [lines[0] | {"events": 0}]


@pytest.mark.parametrize(
    "edit",
    [
        without_events,
        lambda lines: lines[1].update(lines[2], version=1),
        lambda lines: lines[1]["data"].update(game="chess"),
        lambda lines: lines[1]["data"].update(game="go"),
        lambda lines: lines[LAST_EVENT].pop("key"),
    ],
)
def test_the_events_must_start_its_games_campaign_and_end_with_a_whole_write(content, read, edit):
    with pytest.raises(MalformedError, match="don't make a whole campaign"):
        read(resealed(content, edit))


@pytest.mark.parametrize(
    ("place", "change", "why"),
    [
        (0, {"format": 4}, "has format 4, newer than this release's 3"),
        (0, {"game": "chess"}, "lacks the archive's game, 'chess'"),
        (4, {"revision": 2}, "darts/seated.* from a newer release"),
        (4, {"topic": "play/danced"}, "play/danced.* from a newer release"),
    ],
)
def test_an_archive_that_needs_another_release_says_what_it_found(
    content, read, place, change, why
):
    with pytest.raises(RefusedError, match=why):
        read(edited(content, place, **change))


def test_an_archive_of_an_older_format_has_no_photos(content, read):
    def as_format_2(lines):
        del lines[FIRST_PHOTO:], lines[0]["pictures"]
        lines[0]["format"] = 2

    assert read(resealed(content, as_format_2)).cards == CARDS


def test_an_archive_may_have_1000_blank_lines_in_a_row(content, read):
    first, second, rest = content.split(b"\n", 2)
    assert read((b"\n" * 1001).join([first, second, rest])) == read(content)
    for spaced in (b"\n" * 1001 + content, first + b"\n" * 1002 + second + b"\n" + rest):
        with pytest.raises(MalformedError, match="over 1,000 blank lines"):
            read(spaced)


def test_a_line_must_be_shorter_than_16_mb(content, read):
    longest = b"x" * (16 * 1024 * 1024 - 1)
    with pytest.raises(MalformedError, match="cut short in line 14"):
        read(content + longest)
    with pytest.raises(TooLargeError, match="line 14 is longer than 16 MB"):
        read(content + longest + b"x")
