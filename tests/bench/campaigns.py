"""The data that is measured, made by play through the service and kept for the next run."""

import json
import random
import shutil
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import event

from campaign.errors import RefusedError
from campaign.games.night_is_darker import GAME
from campaign.service import Questledger
from tests.games.night_is_darker.order import hunters
from tests.support.random_play import some_values, verb
from tests.support.tables import StoredTable

CACHE = Path(__file__).parents[2] / ".bench_cache"
STEPS_BACK = 200

_EVENING = 150  # steps
# One long Hunt of four hunters, with nothing in it that could end it.
_WEIGHTS = {"gain-focus": 2, "lose-focus": 2, "end-turn": 3, "next-round": 3, "wound": 1, "heal": 2}


class Played(NamedTuple):
    id: str
    steps: list[int]  # twenty of them, spread from the first to the last
    mistake: int  # a roll that lies STEPS_BACK steps back


class Evenings:
    def __init__(self):
        self.now = datetime(2022, 1, 7, 19, tzinfo=UTC)

    def __call__(self):
        self.now += timedelta(seconds=20)
        return self.now


def prepared(to, campaigns=1, events=0, *, one_evening=False):
    """Fills a data folder with that many campaigns, of at least that many events each."""
    kept = CACHE / f"{campaigns}x{events}{'-evening' * one_evening}"
    if not (kept / "played.json").exists():
        shutil.rmtree(kept, ignore_errors=True)
        print(f"Playing {campaigns:,} × {events:,} events, once…", flush=True)
        with Questledger(kept, clock=Evenings(), new_secret=lambda: "bench") as app:
            _without_waiting_for_the_disk(app)
            played = [_play(app, n, events, one_evening) for n in range(campaigns)]
        (kept / "played.json").write_text(json.dumps(played))
    Questledger(kept).close()  # brings it up to date with the code
    shutil.copytree(kept, to)
    return [Played(*one) for one in json.loads((kept / "played.json").read_text())]


def _without_waiting_for_the_disk(app):
    """Only while the data is made. The servers that are measured are as they ship."""
    engine = app._database.engine
    event.listen(engine, "connect", lambda driver, _: driver.execute("PRAGMA synchronous=OFF"))
    engine.dispose()


def _play(app, number, events, one_evening):
    table, rng = StoredTable(app, GAME, f"Table {number + 1}", **hunters(4)), random.Random(number)
    table.do("begin-hunt")
    steps, mistake = [table.scene.head], 0
    corrected = events >= 1000 and not one_evening
    while table.scene.version < events - 2 * STEPS_BACK * corrected:
        _step(table, rng)
        steps.append(table.scene.head)
        if rng.random() < 0.03:
            table.undo()
        if len(steps) % _EVENING == 0 and not one_evening:
            app.clock.now += timedelta(days=7)
    if corrected:
        mistake = app.play.roll(table.id, {"dice": "d6"}).head
        table.refresh()
        for _ in range(STEPS_BACK):
            _step(table, rng)
    while table.question:
        table.answer()
    return Played(str(table.id), steps[:: len(steps) // 20 or 1][:20], mistake)


def _step(table, rng):
    head = table.scene.head
    while table.scene.head == head:
        with suppress(RefusedError):
            if asked := table.question:
                table.answer(**({} if asked.chance else some_values(asked.fields, rng)))
            elif rng.random() < 0.5:
                table.scene = table.app.play.roll(table.id, {"dice": f"{rng.randint(1, 4)}d6+1"})
            else:
                offered = [one for one in table.actions.values() if not one.refusal]
                [action] = rng.choices(offered, [_WEIGHTS.get(verb(one.id), 0) for one in offered])
                table.do(action.id, **some_values(action.fields, rng))
