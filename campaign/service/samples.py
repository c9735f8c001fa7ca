"""Sample campaigns, made by real play."""

from dataclasses import replace
from datetime import timedelta
from typing import Any
from uuid import UUID

from campaign.rules.game import Game, Sample
from campaign.service.campaigns import Campaigns
from campaign.service.desk import Desk
from campaign.service.play import Play
from campaign.service.sessions import Sessions


class Samples:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def load(self, game: Game[Any]) -> UUID | None:
        """The game's sample campaign, played now unless it is there already."""
        if game.sample is None:
            return None
        for known in Campaigns(self._desk).listings():
            if (known.game, known.name) == (game.id, game.sample.name):
                return known.id
        script = _Script(self._desk, game, game.sample)
        game.sample.play(script)
        return script.campaign


class _Script:
    """Plays on a clock of its own: an evening a week, the last of them a week ago."""

    def __init__(self, desk: Desk, game: Game[Any], sample: Sample) -> None:
        today = desk.clock().astimezone().replace(hour=19, minute=0)
        self._evening = self._now = today - timedelta(weeks=sample.evenings)
        # A sample's cards are invented, so they stay out of the table's library.
        desk = replace(desk, clock=lambda: self._now, remembers_cards=False)
        self._play, self._sessions = Play(desk), Sessions(desk)
        self.campaign = Campaigns(desk).start(game.id, sample.name, sample.setup).id

    def do(self, action: str, /, **values: Any) -> None:
        self._pass_time()
        self._play.act(self.campaign, action, values)

    def answer(self, **values: Any) -> None:
        self._play.answer(self.campaign, values)

    def rule(self, key: str, value: Any, reason: str) -> None:
        self._pass_time()
        self._play.rule(self.campaign, key, {"value": value, "reason": reason})

    def note(self, words: str) -> None:
        last = self._sessions.all(self.campaign)[-1]
        self._sessions.note(self.campaign, last.id, {"text": words})

    def next_evening(self) -> None:
        self._evening = self._now = self._evening + timedelta(weeks=1)

    def _pass_time(self) -> None:
        self._now += timedelta(minutes=4)
