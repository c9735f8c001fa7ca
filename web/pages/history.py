"""Save points, abandoned lines, rewinding and branching."""

from uuid import UUID

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from campaign.service import SAVE_POINT_NAME
from web import forms
from web.current import NUMBER, questledger
from web.pages.home import board_of

blueprint = Blueprint("history", __name__, url_prefix="/campaigns/<uuid:campaign>")

_STEP = f"/steps/<{NUMBER}:step>"


@blueprint.get("/save-points")
def show(campaign: UUID) -> str:
    app = questledger()
    return render_template(
        "save_points.html",
        scene=app.campaigns.scene(campaign),
        points=app.review.save_points(campaign),
        lines=app.review.abandoned_lines(campaign),
        save_point_name=SAVE_POINT_NAME,
    )


@blueprint.post(f"{_STEP}/rewind")
def rewind(campaign: UUID, step: int) -> ResponseReturnValue:
    return forms.submit(lambda: questledger().history.rewind(campaign, step, forms.tap()), board_of)


@blueprint.post(f"{_STEP}/save-point")
def save_point(campaign: UUID, step: int) -> ResponseReturnValue:
    history = questledger().history
    return forms.submit(lambda: history.save_point(campaign, step, forms.values(), forms.tap()))


@blueprint.post(f"{_STEP}/save-point/remove")
def forget_save_point(campaign: UUID, step: int) -> ResponseReturnValue:
    history = questledger().history
    return forms.submit(lambda: history.forget_save_point(campaign, step, forms.tap()))


@blueprint.post(f"{_STEP}/branch")
def branch(campaign: UUID, step: int) -> ResponseReturnValue:
    history, name = questledger().history, forms.values().get("name")
    return forms.submit(lambda: history.branch(campaign, step, name, forms.key()), board_of)
