import pytest
from click.testing import CliRunner

from campaign.errors import NotFoundError
from tests.support.site import pdf_pages
from web.cli import commands


@pytest.fixture
def run(app):
    def invoke(*words):
        words = [*map(str, words), "--data", str(app.folder)]
        return CliRunner().invoke(commands, words, catch_exceptions=False).output

    return invoke


def test_print_takes_a_characters_name(run, resting, tmp_path):
    run("print", "Fridays", "sheets", "--character", "Sebastian", "-o", tmp_path / "s.pdf")
    [sheet] = pdf_pages((tmp_path / "s.pdf").read_bytes())
    assert "Played by Tom" in sheet
    with pytest.raises(NotFoundError, match="Try Benny or Sebastian"):
        run("print", "Fridays", "sheets", "--character", "Ruth", "-o", tmp_path / "s.pdf")


def test_recap_and_log_write_the_data(run, resting, tmp_path):
    assert run("recap", "Fridays").startswith("**Fridays: Session 1**")
    run("log", "Fridays", "csv", "-o", tmp_path / "log.csv")
    assert "Hunt 19 was lost." in (tmp_path / "log.csv").read_text("utf-8-sig")
