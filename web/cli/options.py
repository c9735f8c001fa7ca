"""What the commands share."""

import functools
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from campaign.service import Questledger, default_data_folder

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="The data folder. [default: $QUESTLEDGER_DATA, else instance/ in a checkout, else yours]",
)
output_option = click.option(
    "-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path)
)


def with_data(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command `--data`, and the opened folder as its first argument."""

    @data_option
    @functools.wraps(command)
    def run(data: Path | None, **options: Any) -> None:
        before_command = click.get_current_context().find_root().params["data"]
        named = data or before_command or os.environ.get("QUESTLEDGER_DATA")
        folder = Path(named).expanduser() if named else default_data_folder()
        with Questledger(folder, os.environ.get("QUESTLEDGER_DATABASE_URL")) as app:
            command(app, **options)

    return run
