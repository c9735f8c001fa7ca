"""Overruling the app: every value on the board, and the table's settings."""

from uuid import UUID

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from campaign.errors import NotFoundError
from web import forms
from web.current import questledger
from web.pages.home import board_of

blueprint = Blueprint("rulings", __name__, url_prefix="/campaigns/<uuid:campaign>")


@blueprint.get("/rulings")
def index(campaign: UUID) -> str:
    return render_template("rulings.html", scene=questledger().campaigns.scene(campaign))


@blueprint.get("/values/<key>")
def value(campaign: UUID, key: str) -> str:
    scene = questledger().campaigns.scene(campaign)
    if key not in scene.tracked:
        raise NotFoundError("That value is not on the board now.")
    return render_template("value.html", scene=scene, value=scene.tracked[key])


@blueprint.post("/values/<key>")
def rule(campaign: UUID, key: str) -> ResponseReturnValue:
    play = questledger().play
    return forms.submit(lambda: play.rule(campaign, key, forms.values(), forms.tap()), board_of)
