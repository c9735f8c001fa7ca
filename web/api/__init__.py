"""The JSON API, version 1."""

from flask import Blueprint

from web.api import archives, campaigns, games, history

blueprint = Blueprint("api", __name__, url_prefix="/api/v1")
TOPICS = (archives.blueprint, campaigns.blueprint, games.blueprint, history.blueprint)
for _topic in TOPICS:
    blueprint.register_blueprint(_topic)
