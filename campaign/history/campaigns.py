"""What happens to a campaign as a whole."""

from typing import ClassVar

from campaign.history.steps import LedgerEvent
from campaign.rules.events import Kind


class CampaignStarted(LedgerEvent, frozen=True, tag="campaign-started"):
    kind: ClassVar[Kind] = "session"

    game: str
    name: str
    secret: str  # keys the app's luck, and is never shown

    def tell(self) -> str:
        return f"The campaign “{self.name}” began."
