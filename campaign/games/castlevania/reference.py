"""The game's quick reference, and its odds."""

from campaign.rules.reference import Reference

REFERENCE = Reference()
