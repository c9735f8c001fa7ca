"""The page of prints, and the PDFs."""

from io import BytesIO
from uuid import UUID

from flask import Blueprint, render_template, request, send_file
from flask.typing import ResponseReturnValue

from campaign.service import Search
from exports import pdf, prints
from web.current import questledger, whole_number

blueprint = Blueprint("prints", __name__, url_prefix="/campaigns/<uuid:campaign>/prints")


@blueprint.get("")
def index(campaign: UUID) -> str:
    app = questledger()
    scene = app.campaigns.scene(campaign)
    recent = app.log.entries(campaign, Search(), 1000)
    words = [seat.label for seat in scene.seats.values()]
    words += [line.text for entry in recent for line in entry.lines]
    return render_template(
        "prints.html",
        scene=scene,
        sessions=app.sessions.all(campaign),
        kinds=prints.KINDS,
        papers=prints.PAPERS,
        missing=pdf.missing_glyphs("".join([scene.name, *words])),
    )


@blueprint.get("/<kind>.pdf")
def document(campaign: UUID, kind: str) -> ResponseReturnValue:
    paper, character = request.args.get("paper", "a4"), request.args.get("character")
    order = prints.Order(kind, whole_number("session"), paper, character)
    made = prints.document(questledger(), campaign, order)
    try:
        content = pdf.render(made.html)
    except pdf.NoPangoError as error:
        notice = f"Print this page from your browser. {error}"
        return prints.document(questledger(), campaign, order, notice).html
    return send_file(BytesIO(content), "application/pdf", download_name=made.file_name)
