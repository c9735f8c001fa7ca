"""The archive file: JSON Lines, with a header, the events, the cards, and a closing checksum."""

import codecs
import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar
from uuid import UUID

import msgspec
from eventsourcing.persistence import StoredEvent
from msgspec import Struct

from campaign.errors import (
    MalformedError,
    NewerFormatError,
    RefusedError,
    StorageError,
    TooLargeError,
)
from campaign.history.campaigns import CampaignStarted
from campaign.rules.cards import Card
from campaign.rules.game import Game
from campaign.rules.words import shortened
from campaign.store.codec import Record
from campaign.store.database import Database
from campaign.store.tables import FORMAT

ARCHIVE_LIMIT = 64 * 2**20
MOST_LINES = 500_000  # more events than fit in that size

T = TypeVar("T")

_TIGHT = (",", ":")
_NOT_ONE = "This is not a Questledger archive."
_UPGRADE = "Upgrade Questledger to import it."


class _Header(Struct):
    questledger: Literal["archive"]
    format: int
    game: str
    name: str
    campaign: UUID
    events: int
    cards: int


@dataclass(frozen=True)
class Archive:
    id: UUID
    game: Game[Any]
    records: list[Record]
    cards: list[Card]


def write(
    campaign: UUID, game: str, name: str, events: Sequence[StoredEvent], cards: Sequence[Card]
) -> bytes:
    header = _Header("archive", FORMAT, game, name, campaign, len(events), len(cards))
    rows: list[str] = []

    def lines() -> Iterator[dict[str, Any]]:
        yield _as_json(header)
        for event in events:
            place = {"version": event.originator_version, "topic": event.topic}
            yield place | msgspec.json.decode(event.state)
        yield from ({"card": _as_json(card)} for card in cards)

    def written() -> Iterator[dict[str, Any]]:
        """One at a time: holding them all would make each garbage collection dearer."""
        for line in lines():
            rows.append(_plain(line))
            yield line

    rows.append(_plain({"sha256": _checksum(written())}))
    return "\n".join([*rows, ""]).encode()


def read(content: bytes, database: Database) -> Archive:
    """Checks all that can be checked without playing it. Each refusal names its cause."""
    if len(content) > ARCHIVE_LIMIT:
        raise TooLargeError(f"An archive may be up to {ARCHIVE_LIMIT // 2**20} MB.")
    if max(content.count(b"\n"), content.count(b"\r")) > MOST_LINES:
        raise TooLargeError(f"An archive may have up to {MOST_LINES:,} lines.")
    parsed = _lines(content)
    first = next(parsed, {})
    header = _header(first)
    if header.game not in database.games:
        unknown = shortened(header.game)
        raise RefusedError(f"This release lacks the archive's game, {unknown!a}. {_UPGRADE}")
    lines = [first, *parsed]
    if "sha256" not in lines[-1]:
        if any("sha256" in line for line in lines):
            raise MalformedError("The archive is damaged: there are lines after its end.")
        had = min(len(lines) - 1, header.events)
        raise MalformedError(
            f"The archive is cut short: it has {had} of its {header.events} events, and no end."
        )
    if lines.pop()["sha256"] != _checksum(lines) or len(lines) != 1 + header.events + header.cards:
        raise MalformedError("The archive is damaged: its contents don't match its checksum.")

    game, events = database.games[header.game], lines[1 : 1 + header.events]
    records = [_record(header, version, line, database) for version, line in enumerate(events, 1)]
    started = records[0].event if records else None
    if (
        not isinstance(started, CampaignStarted)
        or started.game != game.id
        or records[-1].key is None
    ):
        raise MalformedError("The archive is damaged: its events don't make a whole campaign.")
    cards = [_card(game, line) for line in lines[1 + header.events :]]
    return Archive(header.campaign, game, records, cards)


def _lines(content: bytes) -> Iterator[dict[str, Any]]:
    """However an editor saved them: with a byte order mark, in UTF-16, with any line ends."""
    utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = content.decode("utf-16" if utf16 else "utf-8-sig", errors="replace")
    rows = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    filled = [(number, row) for number, row in enumerate(rows, 1) if row.strip("\x1a \t")]
    for index, (number, row) in enumerate(filled):
        try:
            yield msgspec.json.decode(row, type=dict[str, Any])
        except (msgspec.DecodeError, RecursionError) as error:
            if index == 0 and not row.startswith('{"questledger"'):
                raise MalformedError(_NOT_ONE) from error
            fault = "cut short in" if index == len(filled) - 1 else "damaged at"
            raise MalformedError(f"The archive is {fault} line {number}.") from error


def _header(line: dict[str, Any]) -> _Header:
    if line.get("questledger") != "archive":
        raise MalformedError(_NOT_ONE)
    if isinstance(found := line.get("format"), int) and found > FORMAT:
        raise RefusedError(
            f"The archive has format {found}, newer than this release's {FORMAT}. {_UPGRADE}"
        )
    return _shaped(line, _Header, "its first line")


def _record(header: _Header, version: int, line: dict[str, Any], database: Database) -> Record:
    topic = str(line.get("topic"))
    if line.get("version") != version or topic.partition("/")[0] not in (
        "ledger",
        "play",
        header.game,
    ):
        raise MalformedError(f"The archive is damaged at event {version}.")
    try:
        stored = StoredEvent(header.campaign, version, topic, msgspec.json.encode(line))
        return database.codec.to_domain_event(stored)
    except NewerFormatError as error:
        raise RefusedError(
            f"The archive holds an event ({shortened(topic)}) from a newer release. {_UPGRADE}"
        ) from error
    except (StorageError, NotImplementedError) as error:
        raise MalformedError(f"The archive is damaged at event {version}.") from error


def _card(game: Game[Any], line: dict[str, Any]) -> Card:
    card = _shaped(line.get("card"), Card, "a card")
    try:
        [kind] = (kind for kind in game.cards if kind.id == card.kind)
        return kind.card({**card.values, "name": card.name}, card.set)
    except (ValueError, RefusedError) as error:
        raise MalformedError("The archive is damaged in a card.") from error


def _shaped(value: object, shape: type[T], where: str) -> T:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise MalformedError(f"The archive is damaged in {where}.") from error


def _checksum(lines: Iterable[dict[str, Any]]) -> str:
    """Of what the lines say, not of how they were saved."""
    digest = hashlib.sha256()
    for line in lines:
        digest.update(f"{json.dumps(line, separators=_TIGHT, sort_keys=True)}\n".encode())
    return digest.hexdigest()


def _plain(line: dict[str, Any]) -> str:
    """ASCII, so that no editor's choice of encoding can harm it."""
    return json.dumps(line, separators=_TIGHT)


def _as_json(value: Struct) -> dict[str, Any]:
    return msgspec.json.decode(msgspec.json.encode(value), type=dict[str, Any])
