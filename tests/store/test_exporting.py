"""The commands that write files."""

from pathlib import Path

import click
import pytest

from campaign.games.night_is_darker import GAME
from tests.support.tables import StoredTable
from web.cli import commands

WRITERS = [
    ("export", "Fridays"),
    ("backup",),
    ("print", "Fridays", "sheets"),
    ("log", "Fridays", "csv"),
    ("cards", "export", GAME.id, GAME.cards[1].id),
    ("games", "export", "jaws-of-the-lion"),
]


@pytest.fixture
def database_url():
    return None


def test_these_are_all_the_commands_that_write_a_file():
    def writers(group):
        for name, command in group.commands.items():
            if isinstance(command, click.Group):
                yield from (name for _ in writers(command))
            elif any("-o" in option.opts for option in command.params):
                yield name

    assert sorted(writers(commands)) == sorted(writer[0] for writer in WRITERS)


@pytest.mark.parametrize("writer", WRITERS, ids=lambda writer: writer[0])
@pytest.mark.repeats
def test_no_command_writes_over_the_database_or_a_backup(app, stored, run, tmp_path, writer):
    (link := tmp_path / "link.csv").hardlink_to(app.location)
    for file in (link, Path(f"{app.location}-wal"), app.upkeep.back_up().file):
        before = file.stat().st_ino, file.stat().st_size
        code, _, complaint = run(*writer, "-o", file)
        assert (code, "nothing was written" in complaint) == (1, True), file
        assert (file.stat().st_ino, file.stat().st_size) == before


@pytest.mark.full_size
@pytest.mark.parametrize("writer", WRITERS, ids=lambda writer: writer[0])
def test_no_command_writes_over_the_key_or_another_folders_data(
    app, stored, client, laptop, run, monkeypatch, writer
):
    monkeypatch.chdir(app.folder)
    for file in (Path("cookie.key"), Path(laptop.location), laptop.upkeep.back_up().file):
        before = file.stat().st_ino, file.stat().st_size
        code, _, complaint = run(*writer, "-o", file)
        assert (code, "nothing was written" in complaint) == (1, True), file
        assert (file.stat().st_ino, file.stat().st_size) == before


@pytest.mark.parametrize("writer", WRITERS[:2], ids=lambda writer: writer[0])
def test_a_nightly_command_may_replace_its_own_file(stored, run, tmp_path, writer):
    assert [run(*writer, "-o", tmp_path / "nightly")[0] for _ in range(2)] == [0, 0]


def test_every_campaign_is_exported_past_a_damaged_one(laptop, app, resting, spoil, run, tmp_path):
    tables = [resting, *(StoredTable(app, GAME, name) for name in ("Fridays", "FRIDAYS", "../?"))]
    app.campaigns.shelve(tables[1].id, "bin")
    app.campaigns.shelve(tables[2].id, "away")
    StoredTable(app, GAME, "Torn", player_1="Zed")
    spoil(b"Zed", b"Zoe")

    for _ in range(2):
        code, said, complaint = run("export", "--all", "-o", tmp_path / "all/of them")
        assert (code, "Wrote 4 of 5 campaigns. “Torn”" in complaint) == (1, True)
        files = sorted((tmp_path / "all/of them").iterdir())
        assert files == sorted(map(Path, said.splitlines()))
    scenes = [laptop.archives.restore(file.read_bytes()) for file in files]
    assert {laptop.campaigns.scene(one.id).id for one in scenes} == {one.id for one in tables}


def test_export_takes_one_campaign_or_all(stored, run, tmp_path):
    assert run("export", "-o", tmp_path / "out")[0] == 2
    assert run("export", "Fridays", "--all", "-o", tmp_path / "out")[0] == 2
    assert run("export", "--all", "-o", tmp_path / "data/questledger.sqlite")[0] == 1
    assert run("export", "--all", "-o", tmp_path / "out")[0] == 0
    assert run("export", "Fridays", "-o", tmp_path / "out")[0] == 1
