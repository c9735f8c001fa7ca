"""Campaigns: starting, reading and playing them."""

from uuid import UUID

from flask import Blueprint, Response, url_for

from campaign.service import Tap
from exports import prints
from web import access
from web.api import bodies, shapes
from web.current import questledger, whole_number

blueprint = Blueprint("campaigns", __name__, url_prefix="/campaigns")

_MOST_EVENTS = 10_000


@blueprint.get("")
@access.needs("guest")
def index() -> Response:
    known = questledger().campaigns.listings()
    return shapes.answer({"campaigns": [shapes.Summary.of(one) for one in known]})


@blueprint.post("")
@access.needs("owner")
def start() -> Response:
    new = bodies.body(bodies.NewCampaign)
    scene = questledger().campaigns.start(
        new.game, new.name, new.values, bodies.key(), new.card_sets
    )
    response = shapes.campaign(scene, 201)
    response.location = url_for(".show", campaign=scene.id)
    return response


@blueprint.get("/<uuid:campaign>")
@access.needs("reader")
def show(campaign: UUID) -> Response:
    return shapes.campaign(questledger().campaigns.scene(campaign, whole_number("at")))


@blueprint.post("/<uuid:campaign>/name")
@access.needs("host")
def rename(campaign: UUID) -> Response:
    name = bodies.body(bodies.Name).name
    return shapes.campaign(questledger().campaigns.rename(campaign, name, Tap(key=bodies.key())))


@blueprint.post("/<uuid:campaign>/shelf")
@access.needs("host")
def shelve(campaign: UUID) -> Response:
    shelf = bodies.body(bodies.Shelving).shelf
    return shapes.campaign(questledger().campaigns.shelve(campaign, shelf, Tap(key=bodies.key())))


@blueprint.post("/<uuid:campaign>/actions")
@access.needs("player")
def act(campaign: UUID) -> Response:
    sent = bodies.body(bodies.Act)
    return shapes.campaign(questledger().play.act(campaign, sent.action, sent.values, sent.tap()))


@blueprint.post("/<uuid:campaign>/answers")
@access.needs("player")
def answer(campaign: UUID) -> Response:
    sent = bodies.body(bodies.Answer)
    return shapes.campaign(questledger().play.answer(campaign, sent.values, sent.tap()))


@blueprint.post("/<uuid:campaign>/rolls")
@access.needs("player")
def roll(campaign: UUID) -> Response:
    sent = bodies.body(bodies.Answer)
    return shapes.campaign(questledger().play.roll(campaign, sent.values or {}, sent.tap()))


@blueprint.post("/<uuid:campaign>/undo")
@access.needs("player")
def undo(campaign: UUID) -> Response:
    return shapes.campaign(questledger().play.undo(campaign, bodies.body(bodies.Write).tap()))


@blueprint.post("/<uuid:campaign>/redo")
@access.needs("player")
def redo(campaign: UUID) -> Response:
    return shapes.campaign(questledger().play.redo(campaign, bodies.body(bodies.Write).tap()))


@blueprint.get("/<uuid:campaign>/values")
@access.needs("reader")
def values(campaign: UUID) -> Response:
    tracked = questledger().campaigns.scene(campaign).tracked.values()
    shown = [
        {"key": one.key, "label": one.label, "assumed": one.assumed, "fields": one.fields}
        for one in tracked
    ]
    return shapes.answer({"values": shown})


@blueprint.post("/<uuid:campaign>/values/<path:key>")
@access.needs("player")
def rule(campaign: UUID, key: str) -> Response:
    sent = bodies.body(bodies.Answer)
    return shapes.campaign(questledger().play.rule(campaign, key, sent.values or {}, sent.tap()))


@blueprint.post("/<uuid:campaign>/rulings")
@access.needs("player")
def settle(campaign: UUID) -> Response:
    sent = bodies.body(bodies.Answer)
    return shapes.campaign(questledger().play.settle(campaign, sent.values or {}, sent.tap()))


@blueprint.get("/<uuid:campaign>/events")
@access.needs("reader")
def events(campaign: UUID) -> Response:
    after, limit = whole_number("after") or 0, whole_number("limit", 1) or 1000
    facts = questledger().log.facts(campaign, after, min(limit, _MOST_EVENTS))
    return shapes.answer({"events": facts})


@blueprint.get("/<uuid:campaign>/prints")
@access.needs("reader")
def list_prints(campaign: UUID) -> Response:
    def entry(kind: str, title: str, session: int | None = None) -> dict[str, str]:
        url = url_for("prints.document", campaign=campaign, kind=kind, session=session)
        return {"kind": kind, "title": title, "url": url}

    found = [entry("sheets", prints.KINDS["sheets"])] + [
        entry(kind, f"{prints.KINDS[kind]}: {session.title}", session.number)
        for session in reversed(questledger().sessions.all(campaign))
        for kind in ("report", "log")
    ]
    return shapes.answer({"prints": found})
