from io import BytesIO

import pytest
from pypdf import PdfReader

from campaign.games.night_is_darker import GAME
from exports import pdf, prints
from tests.support.random_play import AWKWARD_NAMES
from tests.support.site import pdf_pages
from tests.support.tables import StoredTable


def printed(table, kind, **order):
    return pdf.render(prints.document(table.app, table.id, prints.Order(kind, **order)).html)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_sheet_is_one_page_for_each_hunter(resting, paper, size):
    resting.do("buy-new:h1", name="Flare", price=2, effect="Lights a Room.")
    content = printed(resting, "sheets", paper=paper)
    benny, sebastian = pdf_pages(content)
    assert all(
        said in benny for said in ("Played by Ana", "Flare", "Lights a Room.", "Page 1 of 2")
    )
    assert "Sebastian" in sebastian
    box = PdfReader(BytesIO(content)).pages[0].mediabox
    assert (round(box.width), round(box.height)) == size


def test_a_report_tells_its_own_session(app, resting, clock):
    resting.rule("hunters.h1.focus", 4, "Miscounted")
    app.sessions.note(resting.id, 2, {"text": "Pizza"})
    clock.wait(days=7)
    resting.do("begin-hunt")
    [page] = pdf_pages(printed(resting, "report", session=1))
    for said in ("Ana (Benny) and Tom (Sebastian)", "Hunt 19: The Compound", "Miscounted", "Pizza"):
        assert said in page
    assert "Pizza" not in pdf_pages(printed(resting, "report"))[0]


def test_the_log_marks_what_was_undone(resting):
    resting.undo()
    assert "Undone: Hunt 19 was lost." in pdf_pages(printed(resting, "log"))[0]


def test_forty_things_and_a_long_note_continue_on_further_pages(app, resting):
    for number in range(40):
        resting.do("buy-new:h1", name=f"Thing {number}x", price=0, effect="It does much. " * 8)
    app.sessions.note(resting.id, 2, {"text": "All night we ran. " * 1000 + "THE END"})
    sheet, report = (pdf_pages(printed(resting, kind)) for kind in ("sheets", "report"))
    assert all(f"Thing {number}x" in " ".join(sheet) for number in range(40))
    assert len(report) >= 3
    assert "THE END" in " ".join(report)


def test_awkward_names_print_as_text_and_make_a_safe_file_name(app, client):
    names = {f"hunter_{seat}": name for seat, name in enumerate(AWKWARD_NAMES, 1)}
    table = StoredTable(app, GAME, '../"Łucja"; <b>', **names)
    response = client.get(f"{table.url}/prints/sheets.pdf")
    assert all(
        name in page for name, page in zip(AWKWARD_NAMES, pdf_pages(response.data), strict=True)
    )
    assert response.headers["Content-Disposition"].endswith(
        "filename*=UTF-8''%C5%81ucja-b-Character-sheets-session-1.pdf"
    )


def test_a_document_cannot_embed_a_local_file(tmp_path):
    (tmp_path / "style.css").write_text("p::after { content: 'LEAKED' }")
    html = (
        f'<title>t</title><link rel="stylesheet" href="{(tmp_path / "style.css").as_uri()}"><p>Safe'
    )
    assert pdf_pages(pdf.render(html)) == ["Safe"]


def test_the_page_warns_of_letters_that_the_fonts_lack(app, site, stored):
    assert "fonts lack" not in site.get(f"{stored.url}/prints").text
    stored.do("join", name="吸血鬼")
    assert "fonts lack 吸 血 鬼" in site.get(f"{stored.url}/prints").text


def test_without_pango_the_print_is_a_page_that_says_how_to_get_it(site, stored, monkeypatch):
    def missing():
        raise pdf.NoPangoError

    monkeypatch.setattr(pdf, "_weasyprint", missing)
    page = site.get(f"{stored.url}/prints/sheets.pdf")
    assert "PDFs need the Pango library" in page.text
    assert "Played by Ana" in page.text
