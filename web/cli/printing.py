"""Prints, the recap, and the log as data."""

from pathlib import Path

import click

from campaign.errors import NotFoundError
from campaign.rules.words import listed
from campaign.service import Questledger
from exports import logs, pdf, prints
from exports.recap import recap
from web.cli.options import output_option, with_data

_last_session = click.option(
    "--session", type=click.IntRange(1), help="The session's number. [default: the last]"
)
_undone = click.option("--undone/--no-undone", default=True, help="Keep undone steps in a log.")


@click.command("print")
@click.argument("campaign")
@click.argument("kind", type=click.Choice(list(prints.KINDS)))
@output_option
@_last_session
@click.option("--paper", type=click.Choice(list(prints.PAPERS), False), default="a4")
@click.option("--character", help="Only this character's sheet.")
@click.option("--blank", is_flag=True, help="One sheet with nothing filled in.")
@_undone
@with_data
def print_document(
    app: Questledger,
    campaign: str,
    kind: str,
    output: Path,
    session: int | None,
    paper: str,
    character: str | None,
    blank: bool,
    undone: bool,
) -> None:
    """Write a PDF of CAMPAIGN, given by its id or its name."""
    found = app.campaigns.find(campaign)
    seats = {seat.character: seat.id for seat in app.campaigns.scene(found).seats.values()}
    if character is not None and character not in seats:
        raise NotFoundError(f"No character is called {character!r}. Try {listed(seats, 'or')}.")
    order = prints.Order(kind, session, paper, seats.get(character or ""), blank, undone)
    output.write_bytes(pdf.render(prints.document(app, found, order).html))


@click.command("recap")
@click.argument("campaign")
@_last_session
@with_data
def show_recap(app: Questledger, campaign: str, session: int | None) -> None:
    """Show a session's recap, as Markdown."""
    click.echo(recap(app, app.campaigns.find(campaign), session), nl=False)


@click.command("log")
@click.argument("campaign")
@click.argument("file_format", type=click.Choice(list(logs.FORMATS)))
@output_option
@click.option("--session", type=click.IntRange(1), help="The session's number. [default: all]")
@_undone
@with_data
def write_log(
    app: Questledger,
    campaign: str,
    file_format: str,
    output: Path,
    session: int | None,
    undone: bool,
) -> None:
    """Write CAMPAIGN's log as CSV or JSON Lines."""
    found = app.campaigns.find(campaign)
    output.write_bytes(logs.log_file(app, found, file_format, session, undone=undone))


COMMANDS = (print_document, show_recap, write_log)
