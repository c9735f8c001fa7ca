"""A campaign as one file."""

from uuid import UUID

from flask import Blueprint, Response, request

from campaign.service import ARCHIVE_LIMIT
from web import access
from web.api import bodies, shapes
from web.current import questledger
from web.pages import keeping

blueprint = Blueprint("archives", __name__)


@blueprint.get("/campaigns/<uuid:campaign>/archive")
@access.needs("host")
def archive(campaign: UUID) -> Response:
    return keeping.archive(campaign)


@blueprint.post("/archives")
@access.needs("owner")
@access.takes(ARCHIVE_LIMIT)
def restore() -> Response:
    return shapes.campaign(questledger().archives.restore(request.get_data(), bodies.key()), 201)
