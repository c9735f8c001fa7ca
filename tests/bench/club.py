"""A club night: many tables of live pages, with keys, on one server."""

import asyncio
import json
import random
import re
import time
from pathlib import Path
from statistics import median, quantiles
from uuid import UUID, uuid4

from campaign.service import Questledger
from tests.bench.campaigns import prepared
from tests.bench.rig import Figure
from tests.support.server import Server

TABLES, TAP_EVERY, POLL_EVERY, SECONDS = 50, 5, 1, 30
PAGES = [("player", seat) for seat in ("h1", "h2", "h3", "h4")] + [("host",), ("spectator",)]
LIVE = "Questledger-Live: 1\r\n"


class Phone:
    """One connection, spoken to by hand, so that the load takes little of the processor."""

    def __init__(self, port, campaign, key, errors):
        self._port, self._path, self._key = port, f"/campaigns/{campaign}", key
        self._errors, self._streams, self.version = errors, None, 0
        self.catching_up = []

    async def send(self, path, body=None, header=""):
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        content = json.dumps(body) if body else ""
        writer.write(
            f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {self._key}\r\nIdempotency-Key: {uuid4().hex}\r\n"
            f"{header}Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
            f"{content}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        length = re.search(rb"content-length: (\d+)", head)
        answer = await reader.readexactly(int(length[1])) if length else b""
        if b"connection: close" in head:
            self.close()
        if head[9:12] not in (b"200", b"204"):
            self._errors.append((path, head[9:12]))
        return answer

    def close(self):
        if self._streams:
            self._streams[1].close()
        self._streams = None

    async def load(self):
        page = await self.send(self._path, header=LIVE)
        self.version = int(re.search(rb'data-version="(\d+)"', page)[1])

    async def watch(self, until):
        """As live.js does: asks, fetches the page if it has changed, and waits a second."""
        await asyncio.sleep(random.uniform(0, POLL_EVERY))
        while (asked := time.monotonic()) < until:
            if await self.send(f"{self._path}/changes?v={self.version}", header=LIVE):
                await self.load()
                self.catching_up.append(time.monotonic() - asked)
            await asyncio.sleep(POLL_EVERY)

    async def tap(self, number):
        start, action = time.perf_counter(), f"{('gain', 'lose')[number % 2]}-focus:h1"
        await self.send(
            f"/api/v1{self._path}/actions", {"action": action, "expected_version": self.version}
        )
        return (time.perf_counter() - start) * 1000

    async def play(self, until):
        start, times = time.monotonic() + random.uniform(0, TAP_EVERY), []
        while (due := start + len(times) * TAP_EVERY) < until:
            await asyncio.sleep(due - time.monotonic())
            times.append(await self.tap(len(times)))
        return times


async def _evening(port, keys, errors):
    pages = [Phone(port, campaign, key, errors) for campaign in keys for key in keys[campaign]]
    players = [Phone(port, campaign, keys[campaign][0], errors) for campaign in keys]
    for phone in pages + players:
        await phone.load()
    idle = []
    for number in range(100):
        await asyncio.sleep(0.01)
        idle.append(await players[0].tap(number))
    until = time.monotonic() + SECONDS
    outcomes = await asyncio.gather(
        *(player.play(until) for player in players), *(page.watch(until) for page in pages)
    )
    for phone in pages + players:
        phone.close()
    lags = [lag for page in pages for lag in page.catching_up]
    taps = [took for times in outcomes[: len(players)] for took in times]
    return median(idle), taps, median(lags) * 1000


def club(rig):
    folder, errors = rig.path(), []
    played = prepared(folder, campaigns=TABLES, events=300)
    with Questledger(folder) as app:
        keys = {
            one.id: [app.keys.issue(role, UUID(one.id), *seat).secret for role, *seat in PAGES]
            for one in played
        }
    # With a public address, an open table still listens on loopback alone.
    server = rig.enter_context(Server(folder, "--lan", "--public-url", "http://127.0.0.1"))
    random.seed(11)
    idle, busy, lag = asyncio.run(
        asyncio.wait_for(_evening(server.port, keys, errors), 5 * SECONDS)
    )
    assert not errors, errors[:5]
    work = f"The 95th percentile of {len(busy)} taps on a club night, against an idle tap"
    yield Figure(work, quantiles(busy, n=20)[-1], idle, 25)
    yield Figure("A live page catching up that night, against its pause", lag, POLL_EVERY * 1000, 1)
    if (status := Path(f"/proc/{server.process.pid}/status")).exists():
        peak = int(re.search(r"VmHWM:\s+(\d+)", status.read_text())[1]) * 1024 / 1e6
        yield Figure("The server's peak memory that night, against its limit", peak, 300, 1, "MB")
