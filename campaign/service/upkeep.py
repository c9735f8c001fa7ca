"""Backups, and checking and rebuilding what is stored."""

from campaign.service.desk import Desk


class Upkeep:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
