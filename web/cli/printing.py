"""Prints."""

from pathlib import Path

import click

from campaign.service import Questledger
from exports import pdf, prints
from web.cli.options import output_option, with_data


@click.command("print")
@click.argument("campaign")
@click.argument("kind", type=click.Choice(list(prints.KINDS)))
@output_option
@click.option("--session", type=click.IntRange(1), help="The session's number. [default: the last]")
@click.option("--paper", type=click.Choice(list(prints.PAPERS), False), default="a4")
@with_data
def print_document(
    app: Questledger, campaign: str, kind: str, output: Path, session: int | None, paper: str
) -> None:
    """Write a PDF of CAMPAIGN, given by its id or its name."""
    order = prints.Order(kind, session, paper)
    output.write_bytes(pdf.render(prints.document(app, app.campaigns.find(campaign), order).html))


COMMANDS = (print_document,)
