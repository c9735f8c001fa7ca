"""What a view gets from the running app and the request."""

import re
from typing import Any

from flask import current_app, request
from werkzeug.exceptions import BadRequest

from campaign.service import Questledger

LARGEST_NUMBER = 2**31 - 1  # what every database holds in an integer column
NUMBER = f"int(max={LARGEST_NUMBER})"  # the same limit, for a route


def questledger() -> Questledger:
    """The service, as the seat that the request names."""
    found: Questledger = current_app.extensions["questledger"]
    return found.as_seat(request.args.get("seat") or None)


def keep_seat(endpoint: str, values: dict[str, Any]) -> None:
    """Links within a campaign stay in the seat, unless they name another, or None."""
    if "campaign" in values and "seat" in request.args:
        values.setdefault("seat", request.args["seat"])


def whole_number(name: str, least: int = 0, most: int = LARGEST_NUMBER) -> int | None:
    """From the query or the form. None if it was left out."""
    given = request.form.get(name) or request.args.get(name)
    if not given:
        return None
    if not re.fullmatch(r"[0-9]{1,10}", given) or not least <= int(given) <= most:
        raise BadRequest(f"“{name}” must be a whole number from {least} to {most}.")
    return int(given)
