"""What answers carry."""

from typing import Any, Self
from uuid import UUID

import msgspec
from flask import Response, url_for
from msgspec import Struct

from campaign.rules.fields import Field
from campaign.rules.game import Status
from campaign.service import Listing, Scene


class Question(Struct):
    label: str
    kind: str
    fields: tuple[Field, ...]
    seat: str | None


class Action(Struct):
    id: str
    label: str
    fields: tuple[Field, ...]
    refusal: str | None
    seat: str | None


class Summary(Struct):
    id: UUID
    game: str
    name: str
    version: int
    status: Status
    url: str

    @classmethod
    def of(cls, one: Listing) -> Self:
        return cls(one.id, one.game, one.name, one.version, one.status, _page(one.id))


class Campaign(Summary):
    state: Any
    question: Question | None
    actions: list[Action]
    seats: list[Any]
    undo: str | None
    redo: str | None
    step: int
    house_rules: tuple[str, ...]


def campaign(scene: Scene, status: int = 200) -> Response:
    asked = scene.question
    shape = Campaign(
        scene.id,
        scene.game.id,
        scene.name,
        scene.version,
        scene.standing.status,
        _page(scene.id),
        scene.state,
        Question(asked.label, asked.kind, asked.fields, asked.seat) if asked else None,
        [Action(a.id, a.label, a.fields, a.refusal, a.seat) for a in scene.actions.values()],
        list(scene.seats.values()),
        scene.undo,
        scene.redo,
        scene.head,
        scene.house_rules,
    )
    return answer(shape, status)


def answer(shape: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(shape), status, mimetype="application/json")


def _page(campaign_id: UUID) -> str:
    return url_for("board.show", campaign=campaign_id)
