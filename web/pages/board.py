"""The board, a character's page, and the taps of play."""

from uuid import UUID

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from campaign.errors import NotFoundError
from campaign.service import Search
from web import current, forms
from web.current import questledger

blueprint = Blueprint("board", __name__, url_prefix="/campaigns/<uuid:campaign>")

_RECENT = 14


@blueprint.get("")
def show(campaign: UUID) -> str:
    app, scene = questledger(), current.scene(campaign)
    session = app.sessions.all(campaign)[-1]
    if scene.past:
        entries = app.review.lead_up(campaign, scene.head, _RECENT)
    else:
        entries = app.log.entries(campaign, Search(), _RECENT)
    return render_template(
        "board.html",
        scene=scene,
        entries=entries,
        session=session,
        coming_back=not scene.past and not session.is_live(app.clock()),
    )


@blueprint.get("/characters/<who>")
def character(campaign: UUID, who: str) -> str:
    return _about_seat("character.html", campaign, who)


@blueprint.get("/hand-over/<who>")
def hand_over(campaign: UUID, who: str) -> str:
    """Shows nothing, while a shared screen is passed to the seat whose secrets come next."""
    return _about_seat("hand_over.html", campaign, who)


def _about_seat(template: str, campaign: UUID, who: str) -> str:
    scene = current.scene(campaign)
    if who not in scene.seats:
        raise NotFoundError("This campaign has no such character.")
    return render_template(template, scene=scene, seat=scene.seats[who])


@blueprint.post("/actions")
def act(campaign: UUID) -> ResponseReturnValue:
    play, action = questledger().play, request.form.get("action", "")
    return forms.submit(lambda: play.act(campaign, action, forms.values(), forms.tap()))


@blueprint.post("/answers")
def answer(campaign: UUID) -> ResponseReturnValue:
    return forms.submit(lambda: questledger().play.answer(campaign, forms.values(), forms.tap()))


@blueprint.post("/rolls")
def roll(campaign: UUID) -> ResponseReturnValue:
    return forms.submit(lambda: questledger().play.roll(campaign, forms.values(), forms.tap()))


@blueprint.post("/undo")
def undo(campaign: UUID) -> ResponseReturnValue:
    return forms.submit(lambda: questledger().play.undo(campaign, forms.tap()))


@blueprint.post("/redo")
def redo(campaign: UUID) -> ResponseReturnValue:
    return forms.submit(lambda: questledger().play.redo(campaign, forms.tap()))
