"""Compares what was read with the format's types. msgspec's own errors name neither key nor fix."""

import json
import re
import unicodedata
from functools import cache, partial
from typing import Any

from msgspec import inspect as types

from campaign.games.from_file.checking.places import MistakeError, Place, all_of
from campaign.games.from_file.definition import ID_PATTERN, KINDS, Definition, Effect
from campaign.games.from_file.spelling import likely_fix, quoted
from campaign.rules.fields import SENTENCE_LIMIT
from campaign.rules.validation import UNPRINTABLE
from campaign.rules.words import listed, shortened

MOST_DEPTH = 24

_WRITTEN: dict[type[types.Type], tuple[type, str]] = {
    types.BoolType: (bool, "true or false"),
    types.IntType: (int, "a whole number"),
    types.StrType: (str, 'text in "quotes"'),
    types.LiteralType: (str, 'text in "quotes"'),
    types.VarTupleType: (list, "a list in [square brackets]"),
    types.TupleType: (list, "two numbers, like [1, 4]"),
    types.DictType: (dict, "keys in { curly brackets }"),
    types.StructType: (dict, "keys in { curly brackets }"),
}
_AT_THE_TOP = ("id", "title", "blurb", "players", "accent", "emblem")
# Words that people reach for, and the format's own.
_USUAL = {"min": "least", "max": "most", "default": "start", "initial": "start", "name": "label"}
_USUAL |= {"description": "text", "color": "accent", "colour": "accent", "icon": "emblem"}
_USUAL |= {"requires": "after", "win": "won", "lose": "lost", "loss": "lost", "cost": "price"}


def cleaned(tables: dict[str, Any]) -> dict[str, Any]:
    """Return the file's tables with their text tidied. Raise MistakeError where one doesn't fit."""
    whole: dict[str, Any] = _fitted(tables, _format(), ())
    return whole


@cache
def _format() -> types.Type:
    return types.type_info(Definition)


def _alternatives(shape: types.Type) -> list[types.Type]:
    if isinstance(shape, types.Metadata):
        return _alternatives(shape.type)
    if isinstance(shape, types.UnionType):
        return [plain for one in shape.types for plain in _alternatives(one)]
    return [] if isinstance(shape, types.NoneType) else [shape]


def _fitted(value: Any, shape: types.Type, place: Place) -> Any:
    if len(place) > MOST_DEPTH:
        raise MistakeError(
            place[:6], "This nests too deeply. Write it more flatly.", too_large=True
        )
    allowed = _alternatives(shape)
    match next((one for one in allowed if type(value) is _WRITTEN[type(one)][0]), None):
        case None:
            raise MistakeError(place, _wrong_type(value, allowed, place))
        case types.StructType() as struct:
            return _struct(value, struct, place)
        case types.DictType() as table:
            _check_count(value, table, place)
            return dict(all_of(partial(_row, k, v, table, place) for k, v in value.items()))
        case types.VarTupleType() as row:
            _check_count(value, row, place)
            items = enumerate(value)
            return all_of(partial(_fitted, one, row.item_type, (*place, n)) for n, one in items)
        case types.TupleType() as pair:
            if len(value) != len(pair.item_types):
                raise MistakeError(place, "Write two numbers, the lowest first: [1, 4].")
            return [_fitted(*both, place) for both in zip(value, pair.item_types, strict=True)]
        case types.StrType() as words:
            return _text(value, words, place)
        case types.LiteralType(values=words) if value not in words:
            fix = likely_fix(value, map(str, words))
            raise MistakeError(place, f"It can't be {quoted(value)}. {fix}")
        case types.IntType(ge=int(least), le=int(most)) if not least <= value <= most:
            raise MistakeError(place, f"Write a number from {least:,} to {most:,}.")
    return value


def _row(key: str, value: Any, table: types.DictType, place: Place) -> tuple[str, Any]:
    place = (*place, key)
    return _fitted(key, table.key_type, place), _fitted(value, table.value_type, place)


def _wrong_type(value: object, allowed: list[types.Type], place: Place) -> str:
    if place in (("scenario",), ("card",)):
        return f"Each {place[0]} starts with a line [[{place[0]}]], in double brackets."
    if len(place) == 1 and place[0] in ("character", "party"):
        return f"Each thing on a sheet starts with a line such as [{place[0]}.gold]."
    wanted = listed(dict.fromkeys(_WRITTEN[type(one)][1] for one in allowed), "or")
    found = {
        bool: "true or false",
        int: "a number",
        float: "a decimal",
        str: "text",
        list: "a list",
    }
    fix = ""
    if isinstance(allowed[0], types.StructType) and isinstance(place[-1], str):
        is_part = allowed[0].cls.__name__ == "Part"
        fix = f" Try {place[-1]} = {'{ counter = {} }' if is_part else '{}'}."
    elif isinstance(value, str) and isinstance(allowed[0], types.IntType | types.BoolType):
        fix = " Leave out the quotes."
    elif isinstance(value, str | int) and isinstance(allowed[0], types.VarTupleType):
        fix = f" Try {place[-1]} = [{shortened(json.dumps(value, ensure_ascii=False), 70)}]."
    what = found.get(type(value), "a table" if isinstance(value, dict) else "a date")
    return f"This is {what}, but must be {wanted}.{fix}"


def _struct(given: dict[str, Any], struct: types.StructType, place: Place) -> dict[str, Any]:
    fields = {field.encode_name: field for field in struct.fields}

    def fitted(key: str) -> tuple[str, Any]:
        if key not in fields:
            raise MistakeError((*place, key), _unknown_key(key, struct, list(fields)))
        return key, _fitted(given[key], fields[key].type, (*place, key))

    whole = dict(all_of(partial(fitted, key) for key in given))
    for key, field in fields.items():
        if field.required and key not in given:
            example = {"id": '"my-game"', "title": '"My Game"'}.get(key, "…")
            raise MistakeError(place, f"{quoted(key)} is missing. Add {key} = {example} here.")
    return whole


def _unknown_key(key: str, struct: types.StructType, known: list[str]) -> str:
    wrong = f"There is no key called {quoted(key)} here."
    if struct.cls is not Definition and key in _AT_THE_TOP:
        return f"{wrong} The game's own {key} goes at the top, above the first [heading]."
    if issubclass(struct.cls, Effect):
        whose = f"To change a value, say whose: each = {{ {key[:40]} = … }}."
        return f"{wrong} {likely_fix(key, known, whose)}"
    if "counter" in known and (_USUAL.get(key, key) in ("least", "most", "start")):
        return f"{wrong} Put it inside its kind: counter = {{ {_USUAL.get(key, key)} = … }}."
    usual = "title" if key == "name" and struct.cls is Definition else _USUAL.get(key)
    kinds = f"Its kind is one of {listed(KINDS, 'or')}." * ("counter" in known)
    return f"{wrong} {likely_fix(usual if usual in known else key, known, kinds)}"


def _check_count(things: Any, shape: types.DictType | types.VarTupleType, place: Place) -> None:
    if shape.max_length and len(things) > shape.max_length:
        counts = f"There are {len(things):,} here, and the most is {shape.max_length:,}."
        raise MistakeError(place, counts, too_large=True)
    if shape.min_length and len(things) < shape.min_length:
        raise MistakeError(place, f"List at least {shape.min_length}.")


def _text(value: str, shape: types.StrType, place: Place) -> str:
    if UNPRINTABLE.search(value):
        raise MistakeError(place, "Remove the characters that can't be printed.")
    limit = shape.max_length or SENTENCE_LIMIT
    text = unicodedata.normalize(
        "NFC", value.strip() if limit > SENTENCE_LIMIT else " ".join(value.split())
    )
    if len(text) > limit:
        raise MistakeError(place, f"Keep it to {limit:,} characters. It has {len(text):,}.")
    if shape.min_length and not text:
        raise MistakeError(place, "This can't be empty.")
    if shape.pattern and not re.fullmatch(shape.pattern, text):
        joiner = "-" if shape.pattern == ID_PATTERN else "_"
        plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
        mended = joiner.join(re.findall("[a-z0-9]+", plain))
        example = mended if re.fullmatch(shape.pattern, mended) else f"my{joiner}{mended or 'own'}"
        rule = f"may have only small letters a to z, digits and {joiner}"
        raise MistakeError(place, f"{quoted(text)} {rule}. Try {example}.")
    return text
