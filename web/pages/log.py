"""The whole log."""

from uuid import UUID

from flask import Blueprint, render_template

from campaign.service import Search
from web.current import questledger, whole_number

blueprint = Blueprint("log", __name__, url_prefix="/campaigns/<uuid:campaign>")

_PER_PAGE = 60


@blueprint.get("/log")
def show(campaign: UUID) -> str:
    app, page = questledger(), whole_number("page", 1, 1_000_000) or 1
    entries = app.log.entries(campaign, Search(), _PER_PAGE + 1, (page - 1) * _PER_PAGE)
    return render_template(
        "log.html",
        scene=app.campaigns.scene(campaign),
        sessions={session.id: session for session in app.sessions.all(campaign)},
        entries=entries[:_PER_PAGE],
        page=page,
        more=len(entries) > _PER_PAGE,
    )
