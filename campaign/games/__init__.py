"""The one list of games."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from campaign.rules.game import Game

_FOLDERS = ("night_is_darker", "castlevania", "mini_rogue", "bloodborne", "diablo")

GAMES: tuple[Game[Any], ...] = tuple(
    import_module(f"{__name__}.{folder}").GAME
    for folder in _FOLDERS
    if find_spec(f"{__name__}.{folder}")
)
