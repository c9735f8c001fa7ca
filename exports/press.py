"""Sets PDFs in processes of their own.

WeasyPrint is pure Python: in the server's process it would slow every tap for as long as it ran.
"""

import atexit
import contextlib
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import IO

import msgspec

from campaign.errors import QuestledgerError
from exports import pdf

_LONG = 60_000  # characters of HTML
_at_once = {True: threading.Semaphore(1), False: threading.Semaphore(2)}  # long prints, short ones
_idle: list["subprocess.Popen[bytes]"] = []


class _Reply(msgspec.Struct, frozen=True):
    page: int = 0  # which one is being laid out; 0 in the last reply
    content: bytes = b""
    no_pango: bool = False


def render(html: str, on_page: Callable[[int], None] = lambda page: None) -> bytes:
    """A short print never waits for a long one."""
    is_long = len(html) > _LONG
    with _at_once[is_long]:
        worker = _hire()
        try:
            assert worker.stdin
            assert worker.stdout
            _send(worker.stdin, html)
            while (reply := msgspec.msgpack.decode(_receive(worker.stdout), type=_Reply)).page:
                on_page(reply.page)
        except (OSError, EOFError) as error:
            _dismiss(worker)
            raise QuestledgerError("The print stopped before it was done. Try again.") from error
        if is_long:
            _dismiss(worker)  # to give back its memory
        else:
            _idle.append(worker)
    if reply.no_pango:
        raise pdf.NoPangoError
    return reply.content


def _hire() -> "subprocess.Popen[bytes]":
    with contextlib.suppress(IndexError):
        while (worker := _idle.pop()).poll() is not None:
            _dismiss(worker)
        return worker
    # This very copy of the code, whatever the current folder holds.
    path = [str(Path(__file__).resolve().parents[1]), os.environ.get("PYTHONPATH", "")]
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "exports.press"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, path))},
    )


def _dismiss(worker: "subprocess.Popen[bytes]") -> None:
    with contextlib.suppress(OSError), worker:
        worker.kill()


@atexit.register
def _dismiss_all() -> None:
    while _idle:
        _dismiss(_idle.pop())


def _send(pipe: IO[bytes], message: object) -> None:
    packed = msgspec.msgpack.encode(message)
    pipe.write(len(packed).to_bytes(8) + packed)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    size = int.from_bytes(pipe.read(8))
    if not size or len(packed := pipe.read(size)) < size:
        raise EOFError
    return packed


def _work() -> None:
    """Until the server closes the pipe, as it does however it ends."""
    orders, replies, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    with contextlib.suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            html = msgspec.msgpack.decode(_receive(orders), type=str)
            if len(html) > _LONG and hasattr(os, "nice"):
                os.nice(5)  # on a single core, taps come first
            try:
                content = pdf.render(html, lambda page: _send(replies, _Reply(page)))
                _send(replies, _Reply(content=content))
            except pdf.NoPangoError:
                _send(replies, _Reply(no_pango=True))


if __name__ == "__main__":
    _work()
