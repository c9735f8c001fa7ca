"""A toy game with secrets: each of two seats draws a card unseen, and then plays it."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from campaign.rules.actions import Action
from campaign.rules.draws import draw
from campaign.rules.events import PlayEvent, Secret
from campaign.rules.fields import Option, choice, text
from campaign.rules.game import Game, Seat, Standing
from campaign.rules.rulings import Tracked

CARDS = ("Zebra", "Yak", "Walrus")


class Cups(Struct, frozen=True):
    hands: dict[str, str]


class CupsEvent(PlayEvent[Cups], frozen=True):
    pass


class Held(CupsEvent, frozen=True, tag="held"):
    seat: str
    card: str

    def apply(self, state):
        return replace(state, hands={**state.hands, self.seat: self.card})

    def tell(self, state):
        return f"{self.seat} changed hands."

    def secret(self, state):
        return Secret((self.seat,), f"You hold {self.card or 'nothing'}.")


def _draw(table, seat):
    deck = [Option(card, card) for card in CARDS if card not in table.state.hands.values()]
    card = yield from draw("cups", deck, why="a card", seat=seat, secret=True)
    yield Held(seat, card)


def _play(table, seat, card):
    yield Held(seat, "")


def _actions(state, library):
    for seat, card in state.hands.items():
        if card:
            fields = (choice("card", "Card", {card: card}),)
            play = partial(_play, seat=seat)
            yield Action(f"play:{seat}", "Play", play, fields, seat=seat, secret=True)
        else:
            yield Action(f"draw:{seat}", "Draw", partial(_draw, seat=seat), seat=seat)


def _seen_by(state, viewer):
    hands = {
        seat: card if seat == viewer else "?" * bool(card) for seat, card in state.hands.items()
    }
    return Cups(hands)


CUPS = Game(
    id="cups",
    title="Cups",
    blurb="",
    initial=Cups({"north": "", "south": ""}),
    events=CupsEvent,
    setup=Action("setup", "Sit down", lambda table: (event for event in ())),
    actions=_actions,
    tracked=lambda state, library: [
        Tracked(("hands", seat), seat, text("card", "card", card), secret_to=seat)
        for seat, card in state.hands.items()
    ],
    standing=lambda state: Standing("playing", "Cups", "", "Playing", waiting_on="north"),
    seats=lambda state: [Seat(seat, seat, has_secrets=True) for seat in state.hands],
    app_rolls=lambda state: False,
    board=lambda state: None,
    seen_by=_seen_by,
)
