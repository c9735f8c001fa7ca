"""Parts that hold a list: ticked boxes, cards, and the tokens in a bag."""

from collections import Counter
from collections.abc import Iterable, Iterator

from campaign.errors import RefusedError
from campaign.games.from_file.cards import kind_called, proper_name
from campaign.games.from_file.definition import MOST_LISTED
from campaign.games.from_file.play.sheets import PartEvent, Spot, spot_of
from campaign.games.from_file.play.unlocking import open_due
from campaign.games.from_file.rules import rules_of
from campaign.games.from_file.scope import Scope
from campaign.games.from_file.spelling import numbered
from campaign.games.from_file.state import Campaign
from campaign.rules.actions import Action, Table
from campaign.rules.fields import Option, choice, choices, text
from campaign.rules.questions import Play
from campaign.rules.words import folded, listed, sentence


class ListChanged(PartEvent, frozen=True, tag="list-changed"):
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()

    def apply(self, state: Campaign) -> Campaign:
        kept = without(state.sheet(self.who).lists.get(self.key, ()), self.removed)
        return state.with_value(self.who, "lists", self.key, (*kept, *self.added))

    def tell(self, state: Campaign) -> str:
        name, label = self.words(state)
        if rules_of(state.definition).kinds.get(self.key) == "ticks":
            moves = (("ticked", self.added, "in"), ("cleared", self.removed, "in"))
        else:
            moves = (("added", self.added, "to"), ("removed", self.removed, "from"))
        told = (f"{did} {listed(what)} {to} {label}" for did, what, to in moves if what)
        return sentence(f"{name} {', and '.join(told) or f'left {label} as it was'}")


def without(held: Iterable[str], gone: Iterable[str]) -> list[str]:
    """Return the list with one copy taken out for each of `gone`."""
    left, kept = Counter(gone), []
    for one in held:
        left[one] -= 1
        if left[one] < 0:
            kept.append(one)
    return kept


def boxes(spot: Spot) -> list[Option]:
    """Return a tick-list's boxes, with any that were ticked before its options changed."""
    ticks = spot.scope.rules.parts[spot.key].ticks
    options = numbered(spot.scope.listed(ticks.options) if ticks else ())
    offered = {one.value for one in options}
    return [
        *options,
        *(Option(one, one) for one in dict.fromkeys(spot.value) if one not in offered),
    ]


def _boxes_of_line(spot: Spot, line: str) -> list[str]:
    return [str(box.value) for box in boxes(spot) if folded(box.label) == folded(line)]


def room(spot: Spot) -> int:
    """Return how many the list may hold."""
    part = spot.scope.rules.parts[spot.key]
    most = part.cards.most if part.cards else part.ticks.budget if part.ticks else None
    return MOST_LISTED if most is None else min(spot.scope.number(most), MOST_LISTED)


def no_room(spot: Spot) -> str | None:
    is_full = len(spot.value) >= room(spot)
    return f"{spot.name} has no room for more in {spot.label}." if is_full else None


def check_room(table: Table[Campaign], spot: Spot, name: str) -> None:
    """Raise RefusedError if the list is full, or may not hold a second copy of that card."""
    cards = spot.scope.rules.parts[spot.key].cards
    if cards and cards.unique:
        held = {folded(proper_name(table.library, kind_called(cards.kind), n)) for n in spot.value}
        if folded(name) in held:
            raise RefusedError(f"{spot.name} has {name} already.")
    if refusal := no_room(spot):
        raise RefusedError(refusal)


def as_held(table: Table[Campaign], spot: Spot, name: str) -> str:
    """Return a card's name as the library spells it. The step keeps a copy of the card."""
    cards = spot.scope.rules.parts[spot.key].cards
    if not cards:
        return name
    name = proper_name(table.library, kind_called(cards.kind), name)
    table.find(kind_called(cards.kind), name)
    return name


def change(
    table: Table[Campaign], who: str, key: str, add: Iterable[str], remove: Iterable[str]
) -> Play[None]:
    """Change a list as an effect does: a reward is never refused for want of room."""
    spot = spot_of(Scope(table.state, who), key)
    kept, removed, added = list(spot.value), [], []
    part = spot.scope.rules.parts[key]
    for name in remove:
        names = _boxes_of_line(spot, name) if part.ticks else [as_held(table, spot, name)]
        wanted = set(map(folded, (name, *names)))
        if found := next((one for one in kept if folded(one) in wanted), None):
            kept.remove(found)
            removed.append(found)
    for name in add:
        if part.ticks:
            name = next((box for box in _boxes_of_line(spot, name) if box not in kept), "")
        name = as_held(table, spot, name)
        is_second = bool(part.cards and part.cards.unique) and name in kept
        if name and not is_second and len(kept) < MOST_LISTED:
            kept.append(name)
            added.append(name)
    if Counter(added) != Counter(removed):
        yield ListChanged(who, key, tuple(without(added, removed)), tuple(without(removed, added)))


def _add(table: Table[Campaign], who: str, key: str, name: str) -> Play[None]:
    spot = spot_of(Scope(table.state, who), key)
    name = as_held(table, spot, name)
    check_room(table, spot, name)
    yield ListChanged(who, key, (name,))
    yield from open_due(table, key)


def _remove(table: Table[Campaign], who: str, key: str, name: str) -> Play[None]:
    yield ListChanged(who, key, removed=(name,))
    yield from open_due(table, key)


def _mark(table: Table[Campaign], who: str, key: str, ticked: list[str]) -> Play[None]:
    spot = spot_of(Scope(table.state, who), key)
    if len(ticked) > max(room(spot), len(spot.value)):
        raise RefusedError(
            f"{spot.name} has earned {room(spot)} of {spot.label}, not {len(ticked)}."
        )
    yield ListChanged(
        who, key, tuple(without(ticked, spot.value)), tuple(without(spot.value, ticked))
    )
    yield from open_due(table, key)


def tick_list_actions(spot: Spot) -> Iterator[Action]:
    field = choices("ticked", spot.label, boxes(spot), spot.value)
    yield spot.action("mark", f"{spot.name} ticks {spot.label}", _mark, field)


def actions(spot: Spot) -> Iterator[Action]:
    is_bag = spot.scope.rules.kinds[spot.key] == "bag"
    name = text("name", "Token" if is_bag else "Name or number")
    yield spot.action("add", f"{spot.name} adds to {spot.label}", _add, name, refusal=no_room(spot))
    if spot.value:
        held = choice("name", spot.label, {one: one for one in spot.value})
        yield spot.action("remove", f"{spot.name} takes from {spot.label}", _remove, held)
