"""The game's quick reference, and its odds."""

from campaign.games.diablo.odds import forecasts
from campaign.rules.reference import Reference

REFERENCE = Reference.beside(__package__, forecasts)
