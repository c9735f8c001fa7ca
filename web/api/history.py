"""Rewinds, corrections, save points and branches."""

from uuid import UUID

from flask import Blueprint, Response

from campaign.history.drafts import Draft
from campaign.service import Tap
from web import access
from web.api import bodies, shapes
from web.current import questledger

blueprint = Blueprint("history", __name__, url_prefix="/campaigns/<uuid:campaign>")


@blueprint.post("/rewinds")
@access.needs("host")
def rewind(campaign: UUID) -> Response:
    sent = bodies.body(bodies.Rewind)
    return shapes.campaign(questledger().history.rewind(campaign, sent.step, sent.tap()))


@blueprint.post("/corrections/preview")
@access.needs("player")
def preview(campaign: UUID) -> Response:
    found = questledger().corrections.preview(campaign, bodies.body(Draft))
    snags = [
        {
            "kind": one.kind,
            "step": one.step.id,
            "after": one.after[0],
            "why": str(one.refusal or ""),
        }
        for one in found.snags
    ]
    changes = [
        {"label": one.value.label, "was": one.before.shown, "now": one.value.shown}
        for one in found.changes
    ]
    lines = [one._asdict() for one in found.differences]
    return shapes.answer(
        {"version": found.version, "snags": snags, "changes": changes, "lines": lines}
    )


@blueprint.post("/corrections")
@access.needs("player")
def correct(campaign: UUID) -> Response:
    sent, corrections = bodies.body(bodies.Correction), questledger().corrections
    return shapes.campaign(corrections.apply(campaign, sent.draft, sent.reason, sent.tap()))


@blueprint.get("/save-points")
@access.needs("reader")
def save_points(campaign: UUID) -> Response:
    points = [
        {"name": point.name, "step": point.step.id, "automatic": point.automatic}
        for point in questledger().review.save_points(campaign)
    ]
    return shapes.answer({"save_points": points})


@blueprint.post("/save-points")
@access.needs("player")
def save_point(campaign: UUID) -> Response:
    sent, history = bodies.body(bodies.NamedStep), questledger().history
    tap = Tap(key=bodies.key())
    return shapes.campaign(history.save_point(campaign, sent.step, {"name": sent.name}, tap))


@blueprint.post("/branches")
@access.needs("host")
def branch(campaign: UUID) -> Response:
    sent, history = bodies.body(bodies.NamedStep), questledger().history
    return shapes.campaign(history.branch(campaign, sent.step, sent.name, bodies.key()), 201)
