"""Listing campaigns, and moving them."""

import json
from pathlib import Path
from typing import BinaryIO

import click

from campaign.service import ARCHIVE_LIMIT, Questledger
from web.cli.options import output_option, with_data


@click.command()
@with_data
def demo(app: Questledger) -> None:
    """Add a played sample campaign for each game."""
    for game in app.games.values():
        if campaign := app.samples.load(game):
            click.echo(f"{campaign}  {app.campaigns.scene(campaign).name}")


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@with_data
def list_campaigns(app: Questledger, as_json: bool) -> None:
    """List the campaigns, the most recently played first."""
    known = app.campaigns.listings()
    if as_json:
        keys = ("id", "game", "name", "version", "status")
        rows = [{key: getattr(one, key) for key in keys} for one in known]
        click.echo(json.dumps(rows, default=str, indent=2))
        return
    for one in known:
        click.echo(f"{one.id}  {one.status:7}  {one.name} ({one.where})")
    if not known:
        click.echo("No campaigns yet. “questledger demo” adds samples.")


@click.command()
@click.argument("campaign")
@output_option
@with_data
def export(app: Questledger, campaign: str, output: Path) -> None:
    """Write CAMPAIGN, given by its id or its name, as one archive."""
    output.write_bytes(app.archives.export(app.campaigns.find(campaign)))


@click.command("import")
@click.argument("file", type=click.File("rb"))
@with_data
def import_archive(app: Questledger, file: BinaryIO) -> None:
    """Add the campaign in an archive. It never overwrites one."""
    scene = app.archives.restore(file.read(ARCHIVE_LIMIT + 1))
    click.echo(f"{scene.id}  {scene.name}")


COMMANDS = (demo, list_campaigns, export, import_archive)
