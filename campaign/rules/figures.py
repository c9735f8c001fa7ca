"""What a game tells the dashboards and the chronicle."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figures:
    pass
