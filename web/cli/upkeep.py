"""Looking after the whole data folder."""

import click

COMMANDS: tuple[click.Command, ...] = ()
