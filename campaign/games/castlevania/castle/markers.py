"""Event cards in play: just drawn, left on a space under a letter, or kept by the board."""

from string import ascii_uppercase

from msgspec.structs import replace

from campaign.games.castlevania.cards.faces import EventCard, pile_key
from campaign.games.castlevania.state import Castle, CastleEvent, Happening, HunterId, without
from campaign.rules.actions import Table
from campaign.rules.questions import Play
from campaign.rules.words import distinct, sentence


class EventMet(CastleEvent, frozen=True, tag="event-met"):
    hunter: HunterId
    card: EventCard
    id: str = ""  # without one, it is over at once
    aside: bool = False

    def apply(self, state: Castle) -> Castle:
        if not self.id:
            return state.discarding(pile_key("event", self.card.name))
        at = None if self.aside else state.hunters[self.hunter].at
        return replace(state, events={**state.events, self.id: Happening(self.id, self.card, at)})

    def tell(self, state: Castle) -> str:
        words = f"{self.card.name}: {self.card.effect}" if self.card.effect else self.card.name
        return sentence(f"An event for {state.hunters[self.hunter].name}. {words}")


class EventMarked(CastleEvent, frozen=True, tag="event-marked"):
    id: str
    marker: str

    def apply(self, state: Castle) -> Castle:
        event = replace(state.events[self.id], marker=self.marker)
        return replace(state, events={**state.events, self.id: event})

    def tell(self, state: Castle) -> str:
        event = state.events[self.id]
        return f"“{event.card.name}” stays on {event.at}, under marker {self.marker}."


class EventDiscarded(CastleEvent, frozen=True, tag="event-discarded"):
    id: str

    def apply(self, state: Castle) -> Castle:
        state = state.discarding(pile_key("event", state.events[self.id].card.name))
        return replace(state, events=without(state.events, self.id))

    def tell(self, state: Castle) -> str:
        return f"“{state.events[self.id].card.name}” was discarded."


def keep(table: Table[Castle], event: str) -> Play[None]:
    taken = [one.marker for one in table.state.events.values()]
    letter = next((one for one in ascii_uppercase if one not in taken), distinct("Z", taken))
    yield EventMarked(event, letter)


def discard(table: Table[Castle], event: str) -> Play[None]:
    yield EventDiscarded(event)


def tidy(table: Table[Castle]) -> Play[None]:
    """As a turn ends. In Classic Mode no event stays on its space."""
    for event in list(table.state.events.values()):
        if event.is_fresh:
            stays = event.card.stays == "marker" and not table.state.classic
            yield from (keep if stays else discard)(table, event.id)
