"""The game's quick reference, and its odds."""

from campaign.games.night_is_darker.odds import forecasts
from campaign.rules.reference import Reference

REFERENCE = Reference.beside(__package__, forecasts)
