"""Drawing a card, by the app or by the table."""

from collections.abc import Collection, Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from campaign.rules.actions import Table
from campaign.rules.cards import Card, CardKind
from campaign.rules.events import Kind, SharedEvent
from campaign.rules.fields import Option, choice
from campaign.rules.questions import Answer, Chance, Play, Question
from campaign.rules.reading import read


class Drew(SharedEvent, frozen=True, tag="drew"):
    kind: ClassVar[Kind] = "draw"

    deck: str
    card: str
    why: str
    by_app: bool

    def tell(self, state: object) -> str:
        return f"{'The app' if self.by_app else 'The table'} drew {self.why}: {self.card}."


def draw(deck: str, cards: Sequence[Option], *, why: str, seat: str | None = None) -> Play[str]:
    """One of `cards`, which lists a card once for each copy. `why` reads as "a Relic card"."""
    chance = Chance(deck, lambda luck: {"card": luck.pick(cards).value})
    field = choice("card", "The card you drew", list(dict.fromkeys(cards)))
    answer: Answer = yield Question(
        f"draw:{deck}", f"Draw {why}", "draw", (field,), seat, chance=chance
    )
    yield Drew(deck, field.show(answer.values["card"]), why, answer.by_app)
    return str(answer.values["card"])


def draw_from_library(
    table: Table[Any], kind: CardKind, *, held: Collection[str], why: str, seat: str | None = None
) -> Play[Card]:
    """A known card, or one that is typed in now and remembered. The app avoids those `held`."""
    known = [card.name for card in table.library.of(kind)]
    free = [name for name in known if name not in held]
    key = f"draw:{kind.id}"
    if known:
        pick = choice("card", "The card you drew", {name: name for name in known}, required=False)
        fields = (pick, *(replace(field, required=False, min=0) for field in kind.fields))
        chance = Chance(kind.id, lambda luck: {"card": luck.pick(free or known)}, bool(free))
        question = Question(key, f"Draw {why}", "draw", fields, seat, chance=chance)
    else:
        hint = "The card library has none yet. Draw a real card and type it in: it is remembered."
        question = Question(key, f"Draw {why}", "enter", kind.fields, seat, hint)

    answer: Answer = yield question
    typed = dict(answer.values)
    picked = typed.pop("card", None)
    if picked and not typed.get("name"):
        card = table.card(kind, picked)
    else:
        card = kind.card(read(kind.fields, typed))
        yield card
    yield Drew(kind.id, card.name, why, answer.by_app)
    return card
