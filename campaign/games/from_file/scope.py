"""The values of a campaign at one step, as formulas see them."""

import ast
from collections.abc import Mapping
from typing import Any

from campaign.games.from_file.definition import MOST_LISTED, Part
from campaign.games.from_file.formulas.evaluating import evaluate
from campaign.games.from_file.formulas.parsing import PLACEHOLDER
from campaign.games.from_file.formulas.values import WHOLE, Result, Value, as_list, as_text
from campaign.games.from_file.rules import parsed, rules_of
from campaign.games.from_file.spelling import in_words, numbered
from campaign.games.from_file.state import PARTY, STORES, Campaign
from campaign.rules.fields import SENTENCE_LIMIT
from campaign.rules.words import shortened

MOST_NESTED = 120  # levels of formulas within formulas, which keeps well inside Python's stack
ALWAYS_KNOWN = ("players", "played", "wins", "losses", "name")

_UNKNOWN = Result(0, "0 (can't be worked out)")


class PerCharacter(dict[str, Result]):
    """What the table entered for each character, by id."""


Given = Mapping[str, Result | PerCharacter]


class Scope:
    """Works formulas out for one sheet. `given` holds what an effect has asked, rolled or drawn.

    Each part and each sum over the characters is worked out once, which bounds the work.
    """

    def __init__(self, state: Campaign, who: str = PARTY, given: Given | None = None) -> None:
        self.state, self.who, self.given = state, who, given or {}
        self.rules = rules_of(state.definition)
        self._parts: dict[tuple[str, str], Result] = {}
        self._sums: dict[ast.expr, Mapping[str, Result]] = {}
        self._nested = [0]

    def on(self, who: str, given: Given | None = None) -> "Scope":
        """Return the scope of another sheet, or with other things given."""
        other = Scope(self.state, who, self.given if given is None else given)
        other._parts, other._nested = self._parts, self._nested
        other._sums = self._sums if given is None else {}
        return other

    def result(self, formula: Value) -> Result:
        """Work out a formula. Anything but text stands for itself."""
        if not isinstance(formula, str):
            return Result(formula, as_text(formula))
        tree = parsed(formula)
        if self._nested[0] + tree.depth > MOST_NESTED:
            return _UNKNOWN
        self._nested[0] += tree.depth
        result = evaluate(tree.tree, self)
        self._nested[0] -= tree.depth
        return result

    def number(self, formula: int | str) -> int:
        return formula if isinstance(formula, int) else self.result(formula).number

    def holds(self, condition: str) -> bool:
        return not condition or bool(self.result(condition).value)

    def listed(self, formula: Value) -> tuple[str, ...]:
        value = self.result(formula).value if isinstance(formula, str) else formula
        return as_list(value)[:MOST_LISTED]

    def filled(self, text: str) -> str:
        """Return the text with each {formula} in it worked out."""
        whole = PLACEHOLDER.sub(lambda found: as_text(self.result(found[1]).value), text)
        return shortened(whole, SENTENCE_LIMIT)

    def part(self, key: str) -> Result:
        """Return a part's value: as it is held, as it would start, or as its formula gives it."""
        who = PARTY if key in self.rules.of_party else self.who
        if key not in self.rules.on_sheet(who):
            return _UNKNOWN
        if (who, key) not in self._parts:
            self._parts[who, key] = _UNKNOWN  # what a formula gets if it depends on itself
            own = self if who == self.who and not self.given else self.on(who, {})
            self._parts[who, key] = own._read(key, self.rules.parts[key])
        return self._parts[who, key]

    def start(self, key: str) -> Value:
        """Return what a held part starts at."""
        part = self.rules.parts[key]
        if counter := part.counter:
            start = self.number(counter.start)
            if counter.start or isinstance(counter.most, int):  # a formula may read this counter
                start = min(start, self.number(counter.most))
            return max(self.number(counter.least), start)
        if part.choice:
            return part.choice.start or part.choice.options[0]
        if plain := part.tick or part.text:
            return plain.start
        listing = part.cards or part.log or part.bag
        return self.listed(listing.start) if listing else ()

    def named(self, name: str) -> Result:
        if (given := self.given.get(name)) is not None:
            return given.get(self.who, _UNKNOWN) if isinstance(given, PerCharacter) else given
        if name in self.rules.parts:
            return labelled(self._whole(name), self.rules.label(name))
        if name in self.rules.definition.lookup:
            return labelled(self.rules.definition.lookup[name], in_words(name))
        return self._always_known(name)

    def about_scenario(self, question: str, scenario: str | int) -> Result:
        key = self.rules.key_of(scenario) or "?"
        is_known = key in self.state.scenarios
        name = self.rules.scenarios[key].name if is_known else self.rules.unnamed(key)
        if question == "done":
            return Result(self.state.scenarios.get(key) == "done", f"{name} is done", WHOLE - 1)
        verdicts = [one.verdict for one in self.state.plays if one.scenario == key]
        count = len(verdicts) if question == "played" else sum(v == question for v in verdicts)
        return Result(count, f"{count} (times {question}: {name})")

    def for_each_character(self, node: ast.expr) -> Mapping[str, Result]:
        if node not in self._sums:
            self._sums[node] = {
                one.id: evaluate(node, self.on(one.id)) for one in self.state.playing
            }
        return self._sums[node]

    def _whole(self, key: str) -> Value:
        """Other formulas see a number as the sheet shows it: rounded down."""
        result = self.part(key)
        if ticks := self.rules.parts[key].ticks:  # a line's boxes all go by its own words
            lines = {box.value: box.label for box in numbered(self.listed(ticks.options))}
            return tuple(lines.get(box, box) for box in as_list(result.value))
        return (
            result.value
            if isinstance(result.value, bool | str | tuple | Mapping)
            else result.number
        )

    def _read(self, key: str, part: Part) -> Result:
        kind = self.rules.kinds[key]
        if kind not in STORES:
            return self.result(part.formula or 0)
        held: Any = getattr(self.state.sheet(self.who), STORES[kind]).get(key)
        if held is None:
            held = self.start(key)
        elif kind == "log":
            held = tuple(entry.text for entry in held.values() if not entry.crossed)
        elif kind == "tracks":
            held = tuple(track.name for track in held.values() if not track.finished)
        return Result(held, "")

    def _always_known(self, name: str) -> Result:
        state = self.state
        if name == "name":
            whose = self.rules.words.party if self.who == PARTY else state.characters[self.who].name
            return Result(whose, whose)
        verdicts = [one.verdict for one in state.plays]
        counts = {"players": len(state.playing), "played": len(verdicts)}
        counts |= {"wins": verdicts.count("won"), "losses": verdicts.count("lost")}
        return labelled(counts[name], name) if name in counts else _UNKNOWN


def labelled(value: Value, label: str) -> Result:
    """Return a value with the words for it in a working: "3 Level", "Hatchet", "Items"."""
    if isinstance(value, bool):
        return Result(value, f"{label} ({as_text(value)})")
    if isinstance(value, str):
        return Result(value, value or f"no {label}")
    return Result(
        value, label if isinstance(value, tuple | Mapping) else f"{as_text(value)} {label}"
    )
