"""What a game tells the rules service: its quick reference, and its odds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Reference:
    pass
