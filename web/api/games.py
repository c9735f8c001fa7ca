"""The games, and their rule functions."""

from typing import Any

from flask import Blueprint, Response

from campaign.errors import NotFoundError
from campaign.rules.reading import read
from campaign.rules.words import listed
from web import access
from web.api import bodies, shapes
from web.current import questledger

blueprint = Blueprint("games", __name__, url_prefix="/games")


@blueprint.get("")
@access.needs("guest")
def index() -> Response:
    games = [
        {
            "id": game.id,
            "title": game.title,
            "setup": game.setup.fields,
            "rules": [rule.name for rule in game.rules],
        }
        for game in questledger().games.values()
    ]
    return shapes.answer({"games": games})


@blueprint.post("/<game_id>/rules/<name>")
@access.needs("guest")
def ask(game_id: str, name: str) -> Response:
    rules = {rule.name: rule for rule in questledger().campaigns.game(game_id).rules}
    if name not in rules:
        raise NotFoundError(f"This game has no such rule. Try {listed(rules, 'or')}.")
    rule = rules[name]
    return shapes.answer(rule.answer(**read(rule.fields, bodies.body(dict[str, Any]))))
