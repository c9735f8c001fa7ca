"""A campaign across its sessions."""

from campaign.service.desk import Desk


class Dashboards:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
