"""What requests carry."""

from typing import Annotated, Any, Literal, TypeAlias, TypeVar

import msgspec
from flask import request
from msgspec import Meta, Struct
from werkzeug.exceptions import BadRequest

from campaign.history.campaigns import Shelf
from campaign.history.drafts import Draft
from campaign.rules.words import shortened
from campaign.service import Tap
from web.current import LARGEST_NUMBER

T = TypeVar("T")

Version: TypeAlias = Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)]


class NewCampaign(Struct, forbid_unknown_fields=True):
    game: str
    name: str
    values: dict[str, Any] | None = None
    card_sets: list[str] | None = None


class Name(Struct, forbid_unknown_fields=True):
    name: str


class Shelving(Struct, forbid_unknown_fields=True):
    shelf: Shelf


class SetsInUse(Struct, forbid_unknown_fields=True):
    card_sets: list[str]


class NamedStep(Name):
    step: Version


class Write(Struct, forbid_unknown_fields=True, kw_only=True):
    expected_version: Version

    def tap(self) -> Tap:
        return Tap(self.expected_version, key())


class Answer(Write, kw_only=True):
    values: dict[str, Any] | None = None
    chance: Literal["app", "table"] | None = None

    def tap(self) -> Tap:
        return Tap(self.expected_version, key(), self.chance)


class Act(Answer, kw_only=True):
    action: str


class Rewind(Write, kw_only=True):
    step: Version


class Correction(Write, kw_only=True):
    draft: Draft
    reason: str = ""


def body(shape: type[T]) -> T:
    # Another site's page can't send this type without our leave, which is the API's CSRF guard.
    if not request.is_json:
        raise BadRequest("Send the body as JSON, with “Content-Type: application/json”.")
    try:
        return msgspec.json.decode(request.get_data(), type=shape)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadRequest(f"The body can't be read: {shortened(str(error), 200)}.") from error
    except RecursionError as error:
        raise BadRequest("The body is nested too deeply.") from error


def key() -> str:
    return request.headers.get("Idempotency-Key", "")
