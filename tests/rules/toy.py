"""A toy game for the engine's own tests: three purses, and whatever actions a test gives it."""

from dataclasses import replace

from msgspec import Struct

from campaign.rules.actions import Action, just
from campaign.rules.cards import CardKind
from campaign.rules.events import PlayEvent
from campaign.rules.fields import number
from campaign.rules.game import Game, Seat, Standing
from campaign.rules.match import Match
from campaign.rules.paths import with_value
from campaign.rules.rulings import under

SEATS = ("east", "north", "south")
ITEM = CardKind("item", "Item", (number("price", "Price", 0),))
SPELL = CardKind("spell", "Spell", ())


class Purses(Struct, frozen=True):
    coins: dict[str, int]
    status: str = "playing"


class PursesEvent(PlayEvent[Purses], frozen=True):
    pass


class Paid(PursesEvent, frozen=True, tag="paid"):
    who: str
    coins: int

    def apply(self, state):
        return with_value(state, ("coins", self.who), state.coins[self.who] + self.coins)

    def tell(self, state):
        return f"{self.who} got {self.coins}."


def purses(state, library=None, **marks):
    """Return each purse as a tracked value. `marks` gives a seat's purse its optional fields."""
    return [
        under(seat, "coins")(number(seat, "coins", coins), **marks.get(seat, {}))
        for seat, coins in state.coins.items()
    ]


PURSES = Game(
    id="purses",
    title="Purses",
    blurb="",
    initial=Purses(dict.fromkeys(SEATS, 0)),
    events=PursesEvent,
    setup=Action("setup", "Sit down", just()),
    actions=lambda state, library: (),
    tracked=purses,
    standing=lambda state: Standing(state.status, "", "", "", waiting_on="north"),
    seats=lambda state: [Seat(seat, seat.title()) for seat in SEATS],
    app_rolls=lambda state: False,
    board=lambda state: None,
)


def offer(name, play=None, *fields, **more):
    return Action(name, name.title(), play or just(), fields, **more)


def toy(*actions, cards=(), **hooks):
    """Return a match of the game, with these actions on offer and these hooks replaced."""
    return Match(replace(PURSES, actions=lambda state, library: actions, **hooks), cards=cards)


def item(name, price=0):
    return ITEM.card({"name": name, "price": price})


def last_move(match):
    return match.steps[-1].outcome.move
