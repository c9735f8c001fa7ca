"""The `questledger` command."""

import io
import sys
from pathlib import Path

import click

from campaign.errors import QuestledgerError
from web.cli import campaigns, cards, printing, serving, upkeep
from web.cli.options import data_option


def main() -> None:
    """Whatever goes wrong that a user can mend is one line on standard error."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a terminal may lack a name's letters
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


@click.group("questledger")
@click.version_option(package_name="questledger")
@data_option
def commands(data: Path | None) -> None:
    """A campaign tracker for tabletop games."""


for _topic in (serving, campaigns, printing, cards, upkeep):
    for _command in _topic.COMMANDS:
        commands.add_command(_command)
