"""Tables in the docs that come from the games' own data. `make format` rewrites them, with Cog."""

from collections.abc import Iterable

from campaign.games import GAMES
from campaign.rules.reference import Reading

BOOKS = {game.id: game.reference.book for game in GAMES}


def readings(game: str) -> None:
    _table("Doubt", BOOKS[game].readings)


def assumed(game: str) -> None:
    _table("Not printed", BOOKS[game].assumed)


def _table(heading: str, rows: Iterable[Reading]) -> None:
    print(f"| {heading} | The app takes |\n|---|---|")
    for row in rows:
        print(f"| {row.about} | {row.taken} |")
