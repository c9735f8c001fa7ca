"""The simulator, which measures the house deck with the scripted player."""

import pytest

from campaign.games.mini_rogue.autoplay import pilot, simulator
from campaign.games.mini_rogue.characters import CHARACTERS
from campaign.games.mini_rogue.state import Run


def test_a_summary_gives_the_win_rate_its_95_percent_interval_and_where_runs_died():
    ends = [("won", 10)] * 6 + [("died", 1)] * 2 + [("died", 4)] * 4 + [("died", 9)] * 7
    ends += [("abandoned", 9)]
    runs = [Run(depth=depth, outcome=outcome) for outcome, depth in ends]
    row = "| Mage | 20 | 30% ± 20 | 7.5 | 10% / 20% / 0% / 35% |"
    assert simulator.summary("Mage", runs) == row


@pytest.fixture
def given_up(monkeypatch):
    """Each run ends at once."""
    monkeypatch.setattr(pilot, "finish_run", lambda table: table.do("abandon"))


def test_a_co_op_run_has_an_ally_from_the_other_six(given_up):
    parties = {simulator.play("mage", seed, coop=True).party for seed in "012345"}
    others = ("Priestess", "Crusader", "Rogue", "Thief", "Cleric", "Witch")
    assert parties == {("Mage", ally) for ally in others}


@pytest.mark.parametrize(
    ("arguments", "rows"),
    [
        (["--character", "mage"], [["Mage", "50"], ["All", "50"]]),
        (["--runs", "1"], [*([one.name, "1"] for one in CHARACTERS.values()), ["All", "7"]]),
    ],
)
def test_the_simulator_prints_a_row_for_each_character_and_one_for_all(
    given_up, capsys, arguments, rows
):
    simulator.main(arguments)
    printed = capsys.readouterr().out.splitlines()[2:]
    assert [line.strip("| ").split(" | ")[:2] for line in printed] == rows


@pytest.mark.parametrize("runs", ["0", "-3"])
def test_the_simulator_needs_at_least_one_run(capsys, runs):
    with pytest.raises(SystemExit):
        simulator.main(["--runs", runs])
    assert "--runs must be 1 or more" in capsys.readouterr().err


@pytest.mark.full_size
def test_the_simulator_is_repeatable_and_the_house_deck_can_be_won_and_lost(capsys):
    assert simulator.play("mage", "1") == simulator.play("mage", "1")
    simulator.main(["--runs", "6"])
    everyone = capsys.readouterr().out.splitlines()[-1].split(" | ")
    assert everyone[:2] == ["| All", "42"]
    assert 12 <= int(everyone[2].partition("%")[0]) <= 55
