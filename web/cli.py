"""The `questledger` command."""

import functools
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO

import click

from campaign.errors import QuestledgerError
from campaign.library.sheets import FILE_LIMIT
from campaign.rules.cards import CardKind
from campaign.rules.game import Game
from campaign.service import ARCHIVE_LIMIT, Questledger, default_data_folder
from exports import pdf, prints
from exports.cards import spreadsheet
from web import server

_data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="The data folder. [default: $QUESTLEDGER_DATA, else instance/ in a checkout, else yours]",
)
_output_option = click.option(
    "-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path)
)


def main() -> None:
    """Whatever goes wrong that a user can mend is one line on standard error."""
    try:
        sys.exit(commands(standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except click.Abort:
        sys.exit(130)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except QuestledgerError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}." if error.filename else str(error))


def _fail(message: str, code: int = 1) -> None:
    click.echo(f"questledger: {' '.join(message.split())}", err=True)
    sys.exit(code)


def _with_data(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command `--data`, and the opened folder as its first argument."""

    @_data_option
    @functools.wraps(command)
    def run(data: Path | None, **options: Any) -> None:
        before_command = click.get_current_context().find_root().params["data"]
        named = data or before_command or os.environ.get("QUESTLEDGER_DATA")
        folder = Path(named).expanduser() if named else default_data_folder()
        with Questledger(folder, os.environ.get("QUESTLEDGER_DATABASE_URL")) as app:
            command(app, **options)

    return run


@click.group("questledger")
@click.version_option(package_name="questledger")
@_data_option
def commands(data: Path | None) -> None:
    """A campaign tracker for tabletop games."""


@commands.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8642, show_default=True)
@click.option("--no-browser", is_flag=True, help="Don't open the site in a browser.")
@_with_data
def serve(app: Questledger, port: int, no_browser: bool) -> None:
    """Run the site on this computer."""
    server.serve(app, port, browser=not no_browser, say=click.echo)


@commands.command()
@_with_data
def demo(app: Questledger) -> None:
    """Add a played sample campaign for each game."""
    for game in app.games.values():
        if campaign := app.samples.load(game):
            click.echo(f"{campaign}  {app.campaigns.scene(campaign).name}")


@commands.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@_with_data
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


@commands.command("print")
@click.argument("campaign")
@click.argument("kind", type=click.Choice(list(prints.KINDS)))
@_output_option
@click.option("--session", type=click.IntRange(1), help="The session's number. [default: the last]")
@click.option("--paper", type=click.Choice(list(prints.PAPERS), False), default="a4")
@_with_data
def print_document(
    app: Questledger, campaign: str, kind: str, output: Path, session: int | None, paper: str
) -> None:
    """Write a PDF of CAMPAIGN, given by its id or its name."""
    order = prints.Order(kind, session, paper)
    output.write_bytes(pdf.render(prints.document(app, app.campaigns.find(campaign), order).html))


@commands.command()
@click.argument("campaign")
@_output_option
@_with_data
def export(app: Questledger, campaign: str, output: Path) -> None:
    """Write CAMPAIGN, given by its id or its name, as one archive."""
    output.write_bytes(app.archives.export(app.campaigns.find(campaign)))


@commands.command("import")
@click.argument("file", type=click.File("rb"))
@_with_data
def import_archive(app: Questledger, file: BinaryIO) -> None:
    """Add the campaign in an archive. It never overwrites one."""
    scene = app.archives.restore(file.read(ARCHIVE_LIMIT + 1))
    click.echo(f"{scene.id}  {scene.name}")


@commands.group()
def cards() -> None:
    """The card library."""


def _shelf(app: Questledger, game_id: str, kind_id: str) -> tuple[Game[Any], CardKind]:
    game = app.campaigns.game(game_id)
    return game, app.cards.kind(game, kind_id)


@cards.command("import")
@click.argument("game")
@click.argument("kind")
@click.argument("file", type=click.File("rb"))
@click.option("--set", "card_set", help="The set, for rows that name none. [default: Ours]")
@click.option("--encoding", help="The file's encoding, if the guess is wrong. Such as cp1250.")
@click.option("--preview", is_flag=True, help="Show what it would do, and store nothing.")
@_with_data
def import_cards(app: Questledger, game: str, kind: str, file: BinaryIO, **options: Any) -> None:
    """Add the cards in a CSV, TSV or XLSX file: all of them, or none."""
    found = app.cards.import_list(*_shelf(app, game, kind), file.read(FILE_LIMIT + 1), **options)
    if options["preview"]:
        for card in found.new + found.changed:
            click.echo(json.dumps(card.flat, ensure_ascii=False))
    click.echo(
        " ".join([f"{'Would import' if options['preview'] else 'Imported'} {found}.", *found.notes])
    )


@cards.command("list")
@click.argument("game")
@click.argument("kind")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@_with_data
def list_cards(app: Questledger, game: str, kind: str, as_json: bool) -> None:
    """List the cards of one kind."""
    found = app.cards.search(*_shelf(app, game, kind))
    if as_json:
        click.echo(json.dumps([card.flat for card in found], indent=2))
    else:
        click.echo("\n".join(f"{card.name} ({card.set})" for card in found) or "No cards yet.")


@cards.command("export")
@click.argument("game")
@click.argument("kind")
@_output_option
@click.option("--template", is_flag=True, help="Write only the header.")
@_with_data
def export_cards(app: Questledger, game: str, kind: str, output: Path, template: bool) -> None:
    """Write the cards of one kind to a .csv, .tsv or .xlsx file."""
    shelf = _shelf(app, game, kind)
    found = [] if template else app.cards.search(*shelf)
    output.write_bytes(spreadsheet(shelf[1], found, output.suffix[1:].lower()))
