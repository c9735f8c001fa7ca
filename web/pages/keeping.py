"""Keeping a campaign: its name, its shelf and its archive."""

from io import BytesIO
from uuid import UUID

from flask import Blueprint, Response, render_template, send_file, url_for
from flask.typing import ResponseReturnValue

from campaign.service import Scene, campaign_name
from exports.names import file_name
from web import access, forms
from web.current import questledger
from web.pages.home import board_of

blueprint = Blueprint("keeping", __name__, url_prefix="/campaigns/<uuid:campaign>")


@blueprint.get("/more")
@access.needs("reader")
def show(campaign: UUID) -> str:
    app = questledger()
    scene = app.campaigns.scene(campaign)
    name = campaign_name(scene.name)
    card_sets = app.cards.sets(scene.game, scene.unused_sets)
    return render_template(
        "more.html", scene=scene, name=name, card_sets=card_sets, location=app.location
    )


@blueprint.post("/name")
@access.needs("host")
def rename(campaign: UUID) -> ResponseReturnValue:
    campaigns, name = questledger().campaigns, forms.values().get("name")
    return forms.submit(lambda: campaigns.rename(campaign, name, forms.tap()))


@blueprint.post("/card-sets")
@access.needs("host")
def choose_card_sets(campaign: UUID) -> ResponseReturnValue:
    campaigns, used = questledger().campaigns, forms.values().get("card_sets")
    return forms.submit(lambda: campaigns.choose_card_sets(campaign, used, forms.tap()))


@blueprint.post("/shelf")
@access.needs("host")
def shelve(campaign: UUID) -> ResponseReturnValue:
    def then(scene: Scene) -> str:
        return board_of(scene) if scene.shelf == "table" else url_for("home.index")

    campaigns, shelf = questledger().campaigns, forms.values().get("shelf")
    return forms.submit(lambda: campaigns.shelve(campaign, shelf, forms.tap()), then)


@blueprint.get("/archive")
@access.needs("host")
def archive(campaign: UUID) -> Response:
    app = questledger()
    name = file_name(app.campaigns.scene(campaign).name, "questledger.jsonl")
    content = BytesIO(app.archives.export(campaign))
    return send_file(content, "application/jsonl", as_attachment=True, download_name=name)
