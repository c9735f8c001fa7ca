"""A campaign as one file."""

from flask import Blueprint, Response, request

from campaign.service import ARCHIVE_LIMIT
from web import access
from web.api import bodies, shapes
from web.current import questledger
from web.pages import keeping

blueprint = Blueprint("archives", __name__)
blueprint.add_url_rule("/campaigns/<uuid:campaign>/archive", view_func=keeping.archive)


@blueprint.post("/archives")
@access.takes(ARCHIVE_LIMIT)
def restore() -> Response:
    return shapes.campaign(questledger().archives.restore(request.get_data(), bodies.key()), 201)
