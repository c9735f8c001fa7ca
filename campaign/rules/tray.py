"""The dice tray: any roll that the table wants in the log. It changes nothing in the game."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from campaign.errors import BadValuesError
from campaign.rules.actions import Action
from campaign.rules.dice import Die, roll_together
from campaign.rules.events import Kind, SharedEvent
from campaign.rules.fields import Values, text
from campaign.rules.questions import Play
from campaign.rules.reading import read
from campaign.rules.words import counted, listed, shortened
from campaign.rules.working import Working

MOST_DICE, MOST_SIDES = 40, 100

FIELDS = (
    text("dice", "Dice", "d6", hint="Such as 2d6+1, d20, or 3d6+d4-2."),
    text("reason", "What for?", limit=100, required=False),
    text(
        "faces",
        "Faces that you rolled",
        limit=400,
        required=False,
        hint="In order, with spaces between. Leave it empty and the app rolls.",
    ),
)

_TERM = re.compile(r"(?P<count>[0-9]{0,9}) ?(?:d(?P<sides>[0-9]{1,9})|(?P<named>[a-z][a-z_]*))")


class Totalled(SharedEvent, frozen=True, tag="totalled"):
    kind: ClassVar[Kind] = "roll"

    notation: str
    total: Working

    def tell(self, state: object) -> str:
        return f"{self.notation} makes {self.total.value}."

    def explain(self) -> str:
        return str(self.total)


@dataclass(frozen=True)
class Throw:
    notation: str
    pool: tuple[tuple[Die, int], ...]
    bonus: int

    def split(self, faces: str) -> Values:
        """Typed faces, shared out among the dice in order."""
        typed, wanted = faces.replace(",", " ").split(), sum(count for _, count in self.pool)
        if not typed:
            return {}
        if len(typed) != wanted:
            problem = f"That is {counted(wanted, 'die', 'dice')}, and you typed {len(typed)}."
            raise BadValuesError({"faces": problem})
        left = iter(typed)
        shares = {die: [next(left) for _ in range(count)] for die, count in self.pool}
        for die, share in shares.items():
            for face in share:
                if face.lower() not in {str(side.value) for side in die.faces}:
                    problem = f"The {die.name} has no face “{shortened(face, 20)}”."
                    raise BadValuesError({"faces": problem})
        return {f"tray-{die.id}": share for die, share in shares.items()}


def read_throw(given: Mapping[str, Any], known: Sequence[Die]) -> tuple[Values, Values]:
    """The tray action's values, and the faces that answer it: none, if the app is to roll."""
    values = read(FIELDS, given)
    faces = values.pop("faces")
    count = len(faces.replace(",", " ").split())
    if count > 1 and values["dice"] in (die.id for die in known):  # as many as were entered
        values["dice"] = f"{count}{'' if values['dice'][-1].isdigit() else ' '}{values['dice']}"
    return values, parse(values["dice"], known).split(faces)


def parse(notation: str, known: Sequence[Die]) -> Throw:
    """Numbered dice, the game's own by name, and whole numbers, joined by + and -."""
    named, dice = {die.id: die for die in known}, {}
    counts: Counter[str] = Counter()
    bonus = 0
    _, *parts = re.split(r"([+-])", "+" + notation.lower().replace("−", "-").removeprefix("+"))
    for sign, term in zip(parts[::2], map(str.strip, parts[1::2]), strict=True):
        if re.fullmatch(r"[0-9]{1,4}", term):
            bonus += int(sign + term)
            continue
        match = _TERM.fullmatch(term)
        if not match or (match["named"] and match["named"] not in named):
            examples = listed(
                ["2d6+1", *(f"2 {name}" for name in named if not name[-1].isdigit())], "or"
            )
            raise _wrong(f"“{shortened(term, 20)}” is not a die. Try {examples}.")
        if sign == "-":
            raise _wrong("Only a number can be taken away, not a die.")
        if match["sides"] and not 2 <= int(match["sides"]) <= MOST_SIDES:
            raise _wrong(f"A die has 2 to {MOST_SIDES} sides.")
        die = Die.numbered(int(match["sides"])) if match["sides"] else named[match["named"]]
        dice[die.id] = die
        counts[die.id] += int(match["count"] or 1)
    if not 1 <= counts.total() <= MOST_DICE:
        raise _wrong(f"Roll 1 to {MOST_DICE} dice.")
    return Throw(notation, tuple((dice[name], n) for name, n in counts.items() if n), bonus)


def action(known: Sequence[Die]) -> Action:
    def play(table: object, dice: str, reason: str) -> Play[None]:
        throw = parse(dice, known)
        # The tray's dice have luck of their own, so that a throw here can't change one in play.
        pool = [(replace(die, id=f"tray-{die.id}"), count) for die, count in throw.pool]
        why = f"in the tray ({reason})" if reason else "in the tray"
        rolled = yield from roll_together(pool, why=why)
        pips = [face for faces in rolled for face in faces]
        if all(isinstance(face, int) for face in pips) and (pips[1:] or throw.bonus):
            total = Working(sum(pips) + throw.bonus, (str(pips[0]), *_terms(pips[1:], throw.bonus)))
            yield Totalled(throw.notation, total)

    return Action("tray", "Roll in the dice tray", play, FIELDS[:2], independent=True)


def _terms(pips: list[int], bonus: int) -> list[str]:
    extra = [f"{'+' if bonus > 0 else '−'} {abs(bonus)}"] if bonus else []
    return [f"+ {face}" for face in pips] + extra


def _wrong(problem: str) -> BadValuesError:
    return BadValuesError({"dice": problem})
