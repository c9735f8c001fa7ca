"""Backup files with only the few columns by which backups are compared."""

import sqlite3
from contextlib import closing
from uuid import UUID

import msgspec

from campaign.store.files.backup_stamps import Stamp

STREAM = UUID(int=50)


def write_backup(file, play="", place=1, *, erased=(), pictures=(), **stamp):
    """Write a backup in which each letter of `play` is an event of one campaign.

    `pictures` has a digest and a JPEG for each photo. With no `place`, the file has no stamp.
    """
    stamped = msgspec.json.encode(Stamp(None, place, len(play), **stamp)).decode()
    tables = {
        "events (id, originator_id, originator_version, state)": [
            (version, STREAM.bytes, version, state) for version, state in enumerate(play, 1)
        ],
        "streams (stream, version)": [(stream.hex, 0) for stream in erased],
        "pictures (campaign, digest, jpeg)": [(STREAM.hex, *one) for one in pictures],
        **({"backup (stamp)": [(stamped,)]} if place else {}),
    }
    with closing(sqlite3.connect(":memory:")) as backup:
        for table, rows in tables.items():
            backup.execute(f"CREATE TABLE questledger_{table}")
            marks = ",".join("?" * (table.count(",") + 1))
            backup.executemany(f"INSERT INTO questledger_{table} VALUES ({marks})", rows)
        file.write_bytes(backup.serialize())
    return file
