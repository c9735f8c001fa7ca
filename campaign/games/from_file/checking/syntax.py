"""Reads the TOML. If that fails, it names what the author is likely to have typed."""

import re
import tomllib
from typing import Any

from campaign.errors import MalformedError, TooLargeError
from campaign.games.from_file.spelling import quoted

_STRING = r""""(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_LONG_STRING = "\"{3}.*|'{3}.*"
# tomllib takes quadratic time over a key such as a.a.a.a…
_ENDLESS_KEY = re.compile(rf"(?:\.[ \t]*+(?:[\w-]++|{_STRING})[ \t]*+){{30}}")
_TOO_DEEP = "The file nests its tables or lists too deeply. Write it more flatly."

# Each pattern is looked for in the line at fault, with its quoted text taken out.
_SLIPS = {
    "[\u2018\u2019“”„«»]": (
        'It has curly quotes, as word processors and phones type them. Use straight ones: "text".'
    ),
    "[\u00a0\u2000-\u200f\u202f\u3000\ufeff]": (
        "It has an invisible or non-breaking space, as text from a web page can. Type it again."
    ),
    "[–—−]": "It has a long dash. Type a plain minus: -2.",
    r"^\s*(```|//|;|/\*|--)": "This is not TOML. Remove the line, or start a comment with #.",
    r"^[{<]": 'A game file is TOML, not JSON, XML or rich text. It starts: id = "my-game".',
    r"""["']|=\s*0[^\W\d]""": (
        'A quote is never closed, or there is one inside the text. Write that one as \\".'
    ),
    r"[\w\"]\s*:": "Write = between a key and its value, not a colon.",
    r"^\s*\[.*[\w\"] +[\w\"]|(^|[{,])\s*[\w.-]+ +[\w-][\w -]*=": (
        'A key has no spaces. Write hit_points, or put a name in quotes: "Red Guard".'
    ),
    r"(^|[\[{,.])\s*[\w-]*[^\x00-\x7f][\w-]*\s*[=.\]]": (
        "A key takes only a to z, digits and _. Give its real name as a label."
    ),
    r"=\s*(True|False|TRUE|FALSE|(?i:yes|no))\s*($|[,}])": "Write true or false, in small letters.",
    r"=\s*(#|$)": 'A value is missing after the =. A colour goes in quotes: "#b4532a".',
    r",\s*}": "Take out the comma before the }.",
    r"[=\[,]\s*0[0-9]": "A number can't start with 0. Drop the 0, or put it in quotes.",
    r"=\s*([0-9]+|true|false) +[\w.-]+ *=(?!=)": "A comma is missing between two keys.",
    r"=\s*\[?\s*(?!true\b|false\b)[^\W\d]|=\s*[0-9]+ *[^\W\d]": 'Text and formulas go in "quotes".',
}
_BY_MESSAGE = {
    "Cannot declare ('scenario',)": "Each scenario starts with [[scenario]], in double brackets.",
    "Cannot declare ('card',)": "Each card starts with [[card]], in double brackets.",
    "Cannot ": "This is already given above. Keep one of the two, or give one another key.",
    "Duplicate": "A key is given twice. Keep one of the two.",
    "Unescaped": "Text has a lone backslash. Write two: \\\\.",
}


def tables_in(text: str) -> dict[str, Any]:
    if _ENDLESS_KEY.search(text):
        raise TooLargeError(_TOO_DEEP)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise TooLargeError(_TOO_DEEP) from None
    except tomllib.TOMLDecodeError as error:
        raise MalformedError(_explained(str(error), text.rstrip().split("\n"))) from None
    except ValueError:
        raise TooLargeError("The file has a number with thousands of digits.") from None


def _explained(message: str, lines: list[str]) -> str:
    found = re.search(r"\(at line (\d+), column \d+\)$", message)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = lines[number - 1][:1000]
    shown = quoted("".join(one if one.isprintable() else " " for one in line).strip())
    return f"Line {number}, {shown}: {_cause(message, line)}"


def _cause(message: str, line: str) -> str:
    for start, cause in _BY_MESSAGE.items():
        if message.startswith(start):
            return cause
    plain = re.sub(r"(?<=\S)\s*#.*", "", re.sub(f"{_LONG_STRING}|{_STRING}", "0", line))
    if (
        message.startswith("Unclosed array")
        and re.match(r"\s*(\[|[\w-]+\s*=)", line)
        and (plain.count("[") <= plain.count("]") and not re.search(r"=\s*\[", plain))
    ):
        return "A list above this line lacks its closing ]."
    for slip, cause in _SLIPS.items():
        if re.search(slip, plain):
            return cause
    if plain.count("{") > plain.count("}"):
        return "What is in { } must close on the same line. For more room, use a [heading]."
    if plain.count("[") != plain.count("]"):
        return "Its square brackets don't pair up."
    if message.startswith("Unclosed"):
        return "A comma is missing between two values, or a bracket is never closed."
    if message.startswith("Unterminated"):
        return 'Text that was opened with """ is never closed.'
    return (
        'This can\'t be read. A line is a [heading], or one key = "value". A comment starts with #.'
    )
