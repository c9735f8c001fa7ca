"""Keys to an open table. Only their hashes are stored, and they are no events or read model."""

from datetime import datetime
from typing import Literal, NamedTuple, TypeAlias
from uuid import UUID

from sqlalchemy import Column, ColumnElement, Connection, MetaData, Table, Text, Uuid, select

from campaign.store.tables import Moment

Role: TypeAlias = Literal["owner", "host", "player", "spectator"]

metadata = MetaData()

keys = Table(
    "keys",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("role", Text, nullable=False),
    Column("campaign", Uuid, index=True),
    Column("seat", Text),
    Column("issued_at", Moment),
    Column("code_hash", Text, index=True),  # of its short code, until that is used
)


class Key(NamedTuple):
    hash: str
    role: Role
    campaign: UUID | None
    seat: str | None
    issued_at: datetime


def matching(sql: Connection, *where: ColumnElement[bool]) -> list[Key]:
    query = select(*(keys.c[name] for name in Key._fields)).where(*where)
    return [Key(*row) for row in sql.execute(query.order_by(keys.c.issued_at, keys.c.hash))]
