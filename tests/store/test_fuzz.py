"""Spoils good input for each parser of ours. It must be taken whole, or refused plainly and soon.

QUESTLEDGER_TEST_FUZZ sets how many inputs each gets. The seeds are fixed, so a failure repeats.
"""

import io
import os
import random
import zipfile
from contextlib import suppress
from itertools import chain, repeat
from types import SimpleNamespace

import pytest

from campaign.errors import QuestledgerError
from campaign.games import GAMES
from campaign.library.lists import read_list
from campaign.library.sheets import FILE_LIMIT
from campaign.rules.cards import Library
from campaign.service import Search
from exports.cards import spreadsheet
from tests.store.files.test_archive import resealed

ROUNDS = int(os.environ.get("QUESTLEDGER_TEST_FUZZ", "60"))

BYTES = [b"", b"\0", b"\xff", b'"', b"\n", b"\r", b",", b"[", b"<", b"-", b"9" * 5000, b"\\ud800"]
VALUES = [None, -1, 0, 1, 3, 7, 2**31, 10**30, 0.5, "", "h9", "\0", "x" * 999, [], {}, True]
LISTS = [
    (kind, cards)
    for game in GAMES
    for kind in game.cards
    if (cards := Library(game.shipped).of(kind)[:4])
]


@pytest.fixture
def database_url():
    return None


def spoilt(content, rng):
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randrange(len(content) + 1), rng.randrange(len(content) + 1)
        junk = rng.choice([*BYTES, rng.randbytes(2), content[other : other + 40]])
        content = content[:at] + junk + content[at + rng.choice([0, 1, 1, 9]) :]
    return content


def places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places(holder[key])


@pytest.fixture
def content(app, resting):
    app.play.roll(resting.id, {"dice": "2d6+1"})
    app.play.undo(resting.id)
    app.play.redo(resting.id)
    app.history.rewind(resting.id, resting.scene.head)
    app.history.save_point(resting.id, resting.scene.head, {"name": "Safe"})
    app.sessions.note(resting.id, 2, {"text": "A note"})
    return app.archives.export(resting.id)


def test_archives(app, content, reopen, sized):
    def edit(lines):
        holder, key = rng.choice([place for line in lines for place in places(line)])
        holder[key] = rng.choice(VALUES)

    for seed in range(sized(2 * ROUNDS, quick=6)):
        rng = random.Random(seed)
        print("seed", seed)
        before = len(app.campaigns.listings())
        try:
            scene = app.archives.restore(
                resealed(content, edit) if seed % 4 else spoilt(content, rng)
            )
        except QuestledgerError:
            assert len(app.campaigns.listings()) == before
            continue
        app._database.cache.clear()  # as after a restart
        assert len(app.log.facts(scene.id)) == scene.version
        assert app.campaigns.scene(scene.id).state == scene.state
        assert app.sessions.reports(scene.id)
        assert app.review.save_points(scene.id)
        for entry in app.log.entries(scene.id, Search()):
            app.review.details(scene.id, entry.version)
        app.play.roll(scene.id, {"dice": "d6"})
    assert app.upkeep.verify().faults == []


@pytest.mark.full_size
def test_an_edited_archive_with_cards_opens_on_another_device_or_is_refused(app, resting, laptop):
    def edit(lines):
        holder, key = rng.choice(list(places(rng.choice(lines))))
        holder[key] = rng.choice(VALUES)

    resting.do("buy-new:h1", name="Łuk", price=2)
    resting.do("buy-new:h2", name="Stake", price=1)
    resting.undo()
    content = app.archives.export(resting.id)
    for seed in range(ROUNDS):
        rng = random.Random(seed)
        print("seed", seed)
        before = len(laptop.campaigns.listings())
        try:
            scene = laptop.archives.restore(resealed(content, edit))
        except QuestledgerError:
            assert len(laptop.campaigns.listings()) == before
        else:
            assert len(laptop.log.facts(scene.id)) == scene.version


def test_card_lists(sized):
    def inside(workbook):
        with (
            zipfile.ZipFile(io.BytesIO(workbook)) as old,
            zipfile.ZipFile(out := io.BytesIO(), "w") as new,
        ):
            victim = rng.choice(old.namelist())
            for name in old.namelist():
                new.writestr(
                    name, spoilt(old.read(name), rng) if name == victim else old.read(name)
                )
        return out.getvalue()

    for seed in range(sized(ROUNDS, quick=10)):
        rng = random.Random(seed)
        print("seed", seed)
        kind, cards = rng.choice(LISTS)
        if seed % 5:
            content = spoilt(spreadsheet(kind, cards, "csv"), rng)
        else:
            content = inside(spreadsheet(kind, cards, "xlsx"))
        encoding = rng.choice(
            [None] * 12 + ["utf-16", "utf-7", "idna", "hex", "unicode_escape", "\0"]
        )
        with suppress(QuestledgerError):
            for card in read_list(content, kind, encoding=encoding).cards:
                assert kind.card({**card.values, "name": card.name}, card.set) == card


def test_an_encoding_with_no_such_name_is_refused():
    with pytest.raises(QuestledgerError, match="no encoding called"):
        read_list(b"name", LISTS[0][0], encoding="\0")


def test_dice_notation(app, stored, sized):
    parts = [*"0123456789dD+-−  ,²٣\0İ", "d6", "2d6", "d100", "40", "9999", "10000", "d0", "coin"]
    rng, rolled = random.Random(0), 0
    for _ in range(sized(ROUNDS, quick=10) * 5):
        dice, faces = ("".join(rng.choices(parts, k=rng.randint(0, most))) for most in (5, 2))
        with suppress(QuestledgerError):
            app.play.roll(stored.id, {"dice": rng.choice(["", "d6"]) + dice, "faces": faces})
            rolled += 1
    assert len(app.log.entries(stored.id, Search(words="tray"))) == rolled > 0


HEADER = b'{"questledger":"archive","format":1,"game":"night-is-darker","name":"","events":1,'
HEADER += b'"cards":0,"campaign":"00000000-0000-4000-8000-000000000000"}\n'


@pytest.mark.parametrize(
    ("filler", "why"), [(b"\n", "blank lines"), (b"{}\n", "at event 1"), (b"[", "line 2")]
)
@pytest.mark.full_size
def test_an_endless_archive_of_nonsense_is_refused(app, filler, why):
    parts = chain([HEADER], repeat(filler * 100))
    content = SimpleNamespace(read=lambda size: next(parts))
    with pytest.raises(QuestledgerError, match=why):
        app.archives.restore(content)


@pytest.mark.parametrize(
    "filler",
    [b",", b"(", b"(" * 99_999 + b",", b"[a", b'" ', b"\xe9 ", b"name,"],
    ids=lambda one: one[:5],
)
@pytest.mark.full_size
def test_the_largest_card_list_of_nonsense_is_refused(filler):
    content = filler * (FILE_LIMIT // len(filler))
    with pytest.raises(QuestledgerError):
        read_list(content, LISTS[0][0])
