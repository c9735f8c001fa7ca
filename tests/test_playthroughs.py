"""A change of rules shows as a diff of the whole games that `tests/playthroughs/` records."""

from dataclasses import replace
from difflib import unified_diff

import pytest

from campaign.games import GAMES
from campaign.games.mini_rogue import rules
from tests.playthroughs.catalogue import FOLDER, PLAYTHROUGHS
from tests.playthroughs.inputs import inputs_in
from tests.playthroughs.replay import replay
from tests.playthroughs.text import written

LINES_SHOWN = 80


@pytest.mark.parametrize("play", PLAYTHROUGHS, ids=lambda play: play.name)
@pytest.mark.full_size
def test_the_rules_play_a_game_as_it_was_recorded(play):
    record, today = play.record.splitlines(), play.today().splitlines()
    if diff := list(unified_diff(record, today, play.file.name, "today", lineterm="")):
        advice = "If that is meant, run `make playthroughs` and commit the diff."
        opening = f"The game now plays differently. The diff has {len(diff)} lines:"
        pytest.fail("\n".join([opening, *diff[:LINES_SHOWN], advice]), pytrace=False)


def test_every_game_is_recorded():
    assert {play.game.id for play in PLAYTHROUGHS} == {*(g.id for g in GAMES), "jaws-of-the-lion"}


def test_no_record_goes_unchecked():
    assert set(FOLDER.glob("*.txt")) == {play.file for play in PLAYTHROUGHS}


def _named(name):
    return next(play for play in PLAYTHROUGHS if play.name == name)


@pytest.mark.full_size
def test_a_changed_number_shows_as_a_small_diff(monkeypatch):
    play = _named("mini-rogue-solo")
    monkeypatch.setattr(rules, "FIRE_DAMAGE", 6)
    record = play.record.splitlines()
    diff = list(unified_diff(record, play.today().splitlines(), n=0))
    assert {"-    Fire added 7 damage.", "+    Fire added 6 damage."} <= set(diff)
    assert len(diff) < len(record) / 10


@pytest.mark.full_size
def test_a_record_is_played_by_its_own_inputs_and_not_by_the_player():
    play = _named("bloodborne-duel")
    assert replace(play, player=None, luck="other").today() == play.record


def test_the_player_fills_a_gap_and_the_record_goes_on():
    play = _named("mini-rogue-solo")
    inputs = inputs_in(play.record)
    gap = next(place for place, one in enumerate(inputs) if one.name == "strike")
    assert written(replay(play, inputs[:gap] + inputs[gap + 1 :])) == play.record
