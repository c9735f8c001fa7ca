"""A spreadsheet as rows of text, however it was saved: CSV, TSV or XLSX."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import charset_normalizer

from campaign.errors import MalformedError, TooLargeError

FILE_LIMIT = 2 * 2**20
UNPACKED_LIMIT = 20 * 2**20
MOST_ROWS, MOST_COLUMNS, MOST_SHEETS = 10_000, 100, 20

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_LEGACY = ["cp1252", "mac_roman", "cp1250", "cp1251", "cp850"]  # the likeliest first
_OTHER_FORMATS = "Save it as CSV or XLSX."


@dataclass(frozen=True)
class Sheet:
    """One way to read the file: a workbook's sheet, or a text split at one separator."""

    rows: list[list[str]]
    title: str = ""
    fault: str = ""  # why it could not be read to its end
    note: str = ""


def sheets(content: bytes, encoding: str | None = None) -> list[Sheet]:
    if len(content) > FILE_LIMIT:
        raise TooLargeError(f"A card list may be up to {FILE_LIMIT // 2**20} MB.")
    if content.startswith(b"PK\x03\x04"):
        return _workbook(content)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise MalformedError(f"This is an old or a locked Excel file. {_OTHER_FORMATS}")
    text, note = _decoded(content, encoding)
    if "\x00" in text:
        raise MalformedError(f"This file is not text or a workbook. {_OTHER_FORMATS}")
    return [_split(text.rstrip("\x1a"), separator, note) for separator in ",;\t|"]


def _decoded(content: bytes, encoding: str | None) -> tuple[str, str]:
    encoding = encoding or next(
        (name for mark, name in _MARKS.items() if content.startswith(mark)), None
    )
    if encoding is None and content[:200].count(0) > len(content[:200]) // 4:
        encoding = "utf-16-be" if content[0] == 0 else "utf-16-le"
    try:
        return content.decode(encoding or "utf-8"), ""
    except UnicodeError:
        if encoding:
            raise MalformedError(f"The file is damaged, or is not {encoding} text.") from None
    except (LookupError, ValueError):
        raise MalformedError(f"There is no encoding called {encoding!a}.") from None
    guess = min(_LEGACY, key=lambda legacy: _mess(content, legacy))
    note = f"The file names no encoding, and was read as {guess}. Check its accented letters."
    return content.decode(guess, errors="replace"), note


def _mess(content: bytes, encoding: str) -> float:
    """How unlike words its accented parts look in that encoding. Plain ASCII would dilute it."""
    words = b" ".join(word for word in re.split(rb"[\s,;|\"]+", content) if not word.isascii())
    found = charset_normalizer.from_bytes(words, cp_isolation=[encoding], threshold=9).best()
    return found.chaos if found else float("inf")


def _split(text: str, separator: str, note: str) -> Sheet:
    rows: list[list[str]] = []
    # A space may stand between a closing quote and the separator, which `strict` would refuse.
    tidy = re.sub(rf'" +(?={re.escape(separator)}|\r|$)', '"', text, flags=re.MULTILINE)
    lines = io.StringIO(tidy, newline="")
    try:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            if any(row[MOST_COLUMNS:]):  # a fault of this reading: another separator may do
                fault = f"Row {len(rows) + 1} has more than {MOST_COLUMNS} columns."
                return Sheet([*rows, row[:MOST_COLUMNS]], fault=fault, note=note)
            rows.append(row[:MOST_COLUMNS])
            if len(rows) > MOST_ROWS:
                raise _too_long()
    except csv.Error:
        fault = f"Row {len(rows) + 1} has a quotation mark that is never closed, or is misplaced."
        return Sheet(rows, fault=fault, note=note)
    return Sheet(rows, note=note)


def _workbook(content: bytes) -> list[Sheet]:
    import openpyxl  # slow to import, and seldom needed

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as packed:
            if sum(part.file_size for part in packed.infolist()) > UNPACKED_LIMIT:
                raise TooLargeError(
                    f"A workbook may unpack to {UNPACKED_LIMIT // 2**20} MB at most."
                )
        with warnings.catch_warnings(action="ignore"):  # about styles that we don't read
            shown, typed = (
                openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=values)
                for values in (True, False)
            )
            pairs = islice(zip(shown.worksheets, typed.worksheets, strict=True), MOST_SHEETS)
            return [
                Sheet(list(_rows(values, formulas)), values.title)
                for values, formulas in pairs
                if values.sheet_state == "visible"
            ]
    except TooLargeError:
        raise
    except Exception as error:  # the reader has no one error for a damaged file
        raise MalformedError(f"This is not a readable XLSX workbook. {_OTHER_FORMATS}") from error


def _rows(values: Any, formulas: Any) -> Iterator[list[str]]:
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs write them wrongly
    both = (sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True) for sheet in (values, formulas))
    for number, (row, typed) in enumerate(zip(*both, strict=True), 1):
        if number > MOST_ROWS:
            if any(row):
                raise _too_long()
            return  # formatting that runs on to the sheet's last row
        # A formula that was never worked out shows as itself, and so is refused as a number.
        yield [
            _text(source if cell is None else cell) for cell, source in zip(row, typed, strict=True)
        ]


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    return "" if cell is None else str(cell)


def _too_long() -> TooLargeError:
    return TooLargeError(f"A card list may have up to {MOST_ROWS:,} rows.")
