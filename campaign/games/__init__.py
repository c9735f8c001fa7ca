"""The one list of games."""

from typing import Any

from campaign.games import night_is_darker
from campaign.rules.game import Game

GAMES: tuple[Game[Any], ...] = (night_is_darker.GAME,)
