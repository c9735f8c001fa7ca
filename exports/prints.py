"""The prints of a campaign, as HTML. `pdf.py` sets them on paper."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from jinja2 import Environment

import templates
from campaign.errors import NotFoundError
from campaign.history.sessions import local_day
from campaign.rules.words import listed
from campaign.service import Questledger, Search
from exports.names import file_name

KINDS = {"sheets": "Character sheets", "report": "Session report", "log": "Session log"}
PAPERS = {"a4": "A4", "letter": "Letter"}

_templates = templates.configure(Environment())


@dataclass(frozen=True)
class Order:
    """Which print. Without a session it shows the campaign as it is, and its last session."""

    kind: str
    session: int | None = None
    paper: str = "a4"
    character: str | None = None  # a seat's id, for one sheet alone

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise NotFoundError(f"There is no such print. Try {listed(KINDS, 'or')}.")
        if self.paper not in PAPERS:
            raise NotFoundError(f"There is no such paper size. Try {listed(PAPERS, 'or')}.")


@dataclass(frozen=True)
class Document:
    title: str
    html: str

    @property
    def file_name(self) -> str:
        return file_name(self.title, "pdf")


def document(app: Questledger, campaign: UUID, order: Order, notice: str = "") -> Document:
    sitting = app.sessions.sitting(campaign, order.session)
    session, scene = sitting.session, sitting.after
    context: dict[str, Any] = {}
    if order.kind == "sheets":
        seats = list(scene.seats.values())
        if order.character is not None:
            seats = [seat for seat in seats if seat.id == order.character]
        if not seats:
            raise NotFoundError("This campaign has no such character.")
        context["seats"] = seats
    else:
        search = Search(session=session.id, story_only=order.kind == "report")
        context["entries"] = app.log.entries(campaign, search)[::-1]
    title = f"{scene.name}: {KINDS[order.kind]}, session {session.number}"
    html = _templates.get_template(f"print/{order.kind}.html").render(
        title=title,
        paper=order.paper,
        notice=notice,
        scene=scene,
        sitting=sitting,
        today=local_day(app.clock()),
        **context,
    )
    return Document(title, html)
