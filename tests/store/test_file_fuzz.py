"""Spoils one byte of a backup or of the database. What comes out is right, or plainly refused.

QUESTLEDGER_TEST_FUZZ sets how many files each gets. The seeds are fixed, so a failure repeats.
"""

import os
import random
from contextlib import suppress
from pathlib import Path

import pytest

from campaign.errors import QuestledgerError
from campaign.games.night_is_darker import GAME
from campaign.service import Questledger

ROUNDS = int(os.environ.get("QUESTLEDGER_TEST_FUZZ", "14"))


@pytest.fixture
def database_url():
    return None


@pytest.fixture
def backup(app, resting):
    app.cards.save(GAME, GAME.cards[1], {"name": "Stake", "price": 2})
    app.keys.issue("host", resting.id)
    return app.upkeep.back_up().file


def spoilt(content, rounds):
    """Most of a small file is empty space, and most of the rest is the events' text."""
    used = [place for place, byte in enumerate(content) if byte]
    structure = [place for place in used if not 32 <= content[place] < 127]
    for seed in range(rounds):
        rng = random.Random(seed)
        place = rng.choice(structure if seed % 2 else used)
        byte = content[place] ^ rng.choice([1, 2, 16, 128, 255])
        print("seed", seed, "place", place, content[max(place - 30, 0) : place + 10])
        yield seed, content[:place] + bytes([byte]) + content[place + 1 :]


@pytest.mark.full_size
def test_a_spoilt_backup(resting, backup, tmp_path):
    for seed, content in spoilt(backup.read_bytes(), ROUNDS):
        (file := tmp_path / "spoilt").write_bytes(content)
        with Questledger(tmp_path / str(seed)) as laptop:
            with suppress(QuestledgerError), file.open("rb") as upload:
                laptop.upkeep.take_in(upload)
            with suppress(QuestledgerError):
                laptop.upkeep.restore(file)
                assert laptop.campaigns.scene(resting.id).state == resting.state
            laptop.upkeep.restore(backup)
            assert laptop.campaigns.scene(resting.id).state == resting.state


@pytest.mark.full_size
def test_a_spoilt_database(app, resting, backup, tmp_path, command):
    app.close()
    for seed, content in spoilt(Path(app.location).read_bytes(), ROUNDS):
        (folder := tmp_path / str(seed)).mkdir()
        (folder / "questledger.sqlite").write_bytes(content)
        for name in ("verify", "backup", "mend"):
            command(name, "--data", folder)  # it lets any error through that is not one of ours
        assert command("restore", backup, "--data", folder)[0] == 0
        with Questledger(folder) as restored:
            assert restored.campaigns.scene(resting.id).state == resting.state
            assert restored.upkeep.verify().faults == []


@pytest.mark.parametrize(
    ("old", "new", "cure"),
    [
        (b"\tactive_at ", b"\tactive_it ", "rebuild"),
        (b"\toriginator_version ", b"\toriginator_v\xffrsion ", "restore"),
        (b"\tissued_at ", b"\tissued_it ", "restore"),
    ],
)
@pytest.mark.repeats
def test_a_spoilt_definition_of_a_table(app, resting, backup, run, old, new, cure):
    app.close()
    file = Path(app.location)
    file.write_bytes(file.read_bytes().replace(old, new))
    complaints = run("verify")[2] + run("backup")[2]
    assert f"“questledger {cure}" in complaints
    assert run(*([cure] if cure == "rebuild" else [cure, backup]))[0] == 0
    assert (run("verify")[0], run("backup")[0]) == (0, 0)
    assert app.campaigns.scene(resting.id).state == resting.state
