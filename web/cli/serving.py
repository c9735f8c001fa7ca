"""Running the site."""

import click

from campaign.service import Questledger
from web import server
from web.cli.options import with_data


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8642, show_default=True)
@click.option("--no-browser", is_flag=True, help="Don't open the site in a browser.")
@with_data
def serve(app: Questledger, port: int, no_browser: bool) -> None:
    """Run the site on this computer."""
    server.serve(app, port, browser=not no_browser, say=click.echo)


COMMANDS = (serve,)
