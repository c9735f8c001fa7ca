"""Counters. The − and the +, an effect and a shop all change one in the same way."""

from collections.abc import Iterable
from functools import lru_cache, partial

from campaign.games.from_file.definition import LARGEST, Counter
from campaign.games.from_file.formulas.values import SUM, Result
from campaign.games.from_file.play.sheets import PartEvent, Spot, name_of, part_action
from campaign.games.from_file.play.unlocking import open_due
from campaign.games.from_file.rules import Rules
from campaign.games.from_file.scope import Scope
from campaign.games.from_file.state import PARTY, Campaign
from campaign.rules.actions import Action, Table
from campaign.rules.fields import choice, number
from campaign.rules.questions import Play
from campaign.rules.working import Working

_AMOUNT = number("amount", "Amount", least=-LARGEST, most=LARGEST, hint="A minus takes it away.")


class CounterChanged(PartEvent, frozen=True, tag="counter-changed"):
    value: int
    working: Working | None = None

    def apply(self, state: Campaign) -> Campaign:
        return state.with_value(self.who, "numbers", self.key, self.value)

    def change(self, state: Campaign) -> int:
        return self.value - state.sheet(self.who).numbers.get(self.key, 0)

    def tell(self, state: Campaign) -> str:
        (name, label), change = self.words(state), self.change(state)
        if not change:
            return f"{name}'s {label} stayed at {self.value}."
        if abs(change) == 1 and label.endswith("s"):  # not "gained 1 Checkmarks"
            return f"{name}'s {label} went {'up' if change > 0 else 'down'} by 1, to {self.value}."
        did = "lost" if change < 0 else "gained"
        return f"{name} {did} {abs(change)} {label}, and has {self.value}."

    def explain(self) -> str:
        return str(self.working or "")


class LevelReached(PartEvent, frozen=True, tag="level-reached"):
    level: Working

    def tell(self, state: Campaign) -> str:
        return "{}'s {} is now {}.".format(*self.words(state), self.level.value)

    def explain(self) -> str:
        return str(self.level)


def add(table: Table[Campaign], who: str, key: str, amount: Result) -> Play[None]:
    """Raise the counter, or lower it by a negative amount. It stays within its limits."""
    if change := amount.number:
        held = Working.of(table.state.sheet(who).numbers.get(key, 0), "held")
        words = amount.within(SUM) + " (rounded down)" * (change != amount.value)
        term = f"− {words[1:]}" if words[0] in "-−" else f"+ {words}"
        is_plain = amount.words == str(change)
        yield from _move(table, who, key, held.then(held.value + change, term), is_plain)


def set_to(table: Table[Campaign], who: str, key: str, value: Result) -> Play[None]:
    if value.number != table.state.sheet(who).numbers.get(key):
        yield from _move(table, who, key, value.working, value.words == str(value.number))


def _move(table: Table[Campaign], who: str, key: str, to: Working, is_plain: bool) -> Play[None]:
    before = Scope(table.state, who)
    now, (least, most) = before.part(key).number, limits(before, key)
    limited = to.at_most(max(most, now)).at_least(min(least, now))  # a ruling may have gone past
    yield CounterChanged(who, key, limited.value, None if is_plain and limited == to else limited)
    yield from _levels_reached(before, Scope(table.state, who))


def _levels_reached(before: Scope, after: Scope) -> Play[None]:
    """Tell each level that a counter changed. One of the party's may change any character's."""
    characters = [one.id for one in after.state.playing] if after.who == PARTY else [after.who]
    for level in after.rules.levels:
        for who in [PARTY] if level in after.rules.of_party else characters:
            if (reached := after.on(who).part(level)).number != before.on(who).part(level).number:
                yield LevelReached(who, level, reached.working)


def limits(scope: Scope, key: str) -> tuple[int, int]:
    counter = scope.rules.parts[key].counter or Counter()
    return scope.number(counter.least), scope.number(counter.most)


def _adjust(table: Table[Campaign], who: str, key: str, amount: int) -> Play[None]:
    if not amount:
        yield CounterChanged(who, key, table.state.sheet(who).numbers[key])
    yield from add(table, who, key, Result(amount, str(amount)))
    yield from open_due(table, key)


def actions(spot: Spot) -> Iterable[Action]:
    (least, most), now = limits(spot.scope, spot.key), spot.value
    stops = (least if now <= least else None, most if now >= most else None)
    return _buttons(spot.who, spot.key, spot.name, spot.label, *stops)


@lru_cache(maxsize=2048)  # they seldom change from one tap to the next
def _buttons(
    who: str, key: str, name: str, label: str, at_least: int | None, at_most: int | None
) -> list[Action]:
    return [
        part_action(
            f"{verb}:{who}:{key}",
            f"{name}'s {label}: {sign}1" if label.endswith("s") else f"{name} {verb}s 1 {label}",
            partial(_adjust, amount=amount),
            refusal=None if limit is None else f"{name}'s {label} stops at {limit}.",
        )
        for verb, sign, amount, limit in (("gain", "+", 1, at_most), ("lose", "−", -1, at_least))
    ]


def adjusting(scope: Scope) -> Iterable[Action]:
    """Return the one action that changes any of a sheet's counters by a typed amount."""
    return _adjusting(scope.rules, scope.who, name_of(scope.state, scope.who))


@lru_cache(maxsize=256)
def _adjusting(rules: Rules, who: str, name: str) -> list[Action]:
    counters = {key: rules.label(key) for key, part in rules.on_sheet(who).items() if part.counter}
    if not counters:
        return []
    action = Action(
        f"adjust:{who}",
        f"{name} gains or loses any amount",
        lambda table, counter, amount: _adjust(table, who, counter, amount),
        (choice("counter", "Of what?", counters, next(iter(counters))), _AMOUNT),
        seat=None if who == PARTY else who,
        independent=True,
    )
    return [action]
