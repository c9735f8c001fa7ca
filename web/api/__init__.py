"""The JSON API, version 1."""

from flask import Blueprint

from web.api import campaigns, games

blueprint = Blueprint("api", __name__, url_prefix="/api/v1")
TOPICS = (campaigns.blueprint, games.blueprint)
for _topic in TOPICS:
    blueprint.register_blueprint(_topic)
