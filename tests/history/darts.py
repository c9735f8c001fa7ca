"""A toy game for testing history and storage: Ann, Bob and Cy score points, and spend them."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from campaign.errors import RefusedError
from campaign.rules.actions import Action, just
from campaign.rules.cards import CardKind
from campaign.rules.dice import D6, roll
from campaign.rules.events import PlayEvent, Secret
from campaign.rules.fields import number, text
from campaign.rules.figures import Figure, Figures
from campaign.rules.game import Game, Seat, Standing
from campaign.rules.rulings import Tracked

SEATS = ANN, BOB, CY = tuple(
    Seat(name.lower(), name, f"{name}'s player") for name in ("Ann", "Bob", "Cy")
)
POINTS = Figure("points", "Points")
PRIZE = CardKind("prize", "Prize", (number("price", "Price", 1),))


class Darts(Struct, frozen=True):
    seats: tuple[Seat, ...] = ()
    scores: dict[str, int] = {}
    chapter: str = ""
    turn: str = ""
    status: str = "playing"


class DartsEvent(PlayEvent[Darts], frozen=True):
    pass


class Seated(DartsEvent, frozen=True, tag="seated"):
    seats: tuple[Seat, ...] = SEATS
    start: int = 0

    def apply(self, state):
        scores = {seat.id: self.start for seat in self.seats} | state.scores
        return replace(state, seats=self.seats, scores=scores)

    def tell(self, state):
        return "The players sat down."


class Scored(DartsEvent, frozen=True, tag="scored"):
    seat: str
    points: int
    working: str = ""
    is_secret: bool = False

    def apply(self, state):
        score = state.scores[self.seat] + self.points
        return replace(state, scores={**state.scores, self.seat: score})

    def tell(self, state):
        return f"{self.seat.title()} scored {'unseen' if self.is_secret else self.points}."

    def explain(self):
        return self.working

    def secret(self, state):
        return Secret((self.seat,), f"You hid {self.points}.") if self.is_secret else None


class Began(DartsEvent, frozen=True, tag="began"):
    chapter: str
    turn: str = ""
    status: str = "playing"

    def apply(self, state):
        return replace(state, chapter=self.chapter, turn=self.turn, status=self.status)

    def tell(self, state):
        return f"{self.chapter} began."


def _set_up(table, name, start):
    yield Seated((replace(ANN, character=name), BOB, CY), start)


def _score(table, points, seat, is_secret=False):
    yield Scored(seat, points, is_secret=is_secret)


def _spend(table, points, seat):
    if (held := table.state.scores[seat]) < points:
        raise RefusedError(f"{seat.title()} has {held} points, and not {points}.")
    yield Scored(seat, -points)


def _buy(table, prize, seat):
    yield from _spend(table, table.card(PRIZE, prize).values["price"], seat)


def _throw(table, seat):
    """A 6 earns another die."""
    face = 6
    while face == 6:
        [face] = yield from roll(D6, why="at the board", seat=seat)
        yield Scored(seat, face)


def _actions(state, library):
    points, prize = (number("points", "Points", 1),), (text("prize", "Prize"),)
    for seat in state.scores:
        for verb, play, fields, more in (
            ("score", _score, points, {"independent": True}),
            ("hide", partial(_score, is_secret=True), points, {"secret": True}),
            ("spend", _spend, points, {"independent": True}),
            ("buy", _buy, prize, {}),
            ("throw", _throw, (), {}),
        ):
            play = partial(play, seat=seat)
            yield Action(f"{verb}:{seat}", verb.title(), play, fields, seat=seat, **more)
    if not state.chapter:
        yield Action("begin", "Begin", just(Began("Leg 1")))


DARTS = Game(
    id="darts",
    title="Darts",
    blurb="",
    initial=Darts(),
    events=DartsEvent,
    setup=Action(
        "setup", "Sit down", _set_up, (text("name", "Name", "Ann"), number("start", "Start", 0))
    ),
    actions=_actions,
    tracked=lambda state, library: [
        Tracked(("scores", seat), seat.title(), number("score", "score", score, most=999))
        for seat, score in state.scores.items()
    ],
    standing=lambda state: Standing(state.status, state.chapter, state.turn, f"At {state.chapter}"),
    seats=lambda state: state.seats,
    app_rolls=lambda state: False,
    board=lambda state: None,
    cards=(PRIZE,),
    figures=Figures(
        counts=lambda event, state: (
            [POINTS.of(event.points, event.seat)] if isinstance(event, Scored) else []
        ),
        is_milestone=lambda event, state: isinstance(event, Began),
    ),
)
