"""Serves the site with waitress."""

import logging
import socket
import webbrowser
from collections.abc import Callable
from threading import Thread

from waitress.server import create_server

from campaign.errors import QuestledgerError
from campaign.service import Questledger
from web.app import create_app

_LOOPBACK = "127.0.0.1"
_LARGEST_BODY = 128 * 1024 * 1024  # above the app's own limits, which explain themselves


def serve(
    questledger: Questledger, port: int, *, browser: bool, say: Callable[[str], object]
) -> None:
    """Runs until interrupted."""
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        raise QuestledgerError(
            f"Port {port} is taken or not allowed. If Questledger is running already, open "
            f"http://{_LOOPBACK}:{port}/. Otherwise choose another with --port."
        ) from error
    server = create_server(
        create_app(questledger),
        sockets=[listener],
        threads=8,
        connection_limit=500,
        max_request_body_size=_LARGEST_BODY,
        ident="Questledger",
    )
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is normal
    address = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"
    say(f"Questledger is at {address} (Ctrl+C stops it)")
    say(f"Campaigns are kept in {questledger.location}")
    if browser:
        # In a thread, because a text-mode browser would wait for the server that it holds up.
        Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    server.run()
