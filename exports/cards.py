"""Card lists as spreadsheets. Each reads back as the same cards, and no cell is a formula."""

import csv
import io
from collections.abc import Iterable

from campaign.errors import NotFoundError
from campaign.library.cells import cell_of
from campaign.library.lists import SET
from campaign.rules.cards import Card, CardKind
from campaign.rules.words import listed

FORMATS = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def spreadsheet(kind: CardKind, cards: Iterable[Card], file_format: str) -> bytes:
    """With no cards it is a template."""
    if file_format not in FORMATS:
        raise NotFoundError(f"A card list is saved as {listed(FORMATS, 'or')}.")
    fields = (*kind.fields, SET)
    rows: list[list[str | int]] = [[field.name for field in fields]]
    rows += [[cell_of(field, card.flat.get(field.name)) for field in fields] for card in cards]
    if file_format == "xlsx":
        return _workbook(kind.id, rows)
    text = io.StringIO()
    csv.writer(text, delimiter="\t" if file_format == "tsv" else ",").writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _workbook(title: str, rows: list[list[str | int]]) -> bytes:
    import openpyxl  # slow to import, and seldom needed

    workbook, content = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = workbook.create_sheet(title[:31])
    sheet.freeze_panes = "B2"
    sheet.column_dimensions["A"].width = 28
    for row in rows:
        sheet.append(row)
    workbook.save(content)
    return content.getvalue()
