"""Each sample stops where its last note says, at a point from which a visitor can play on."""

import pytest

from campaign.games import GAMES, bloodborne, castlevania, diablo, mini_rogue, night_is_darker
from campaign.games.mini_rogue.play.dungeon import grid
from campaign.rules.match import Match

pytestmark = pytest.mark.full_size


class Rehearsal(Match):
    """It keeps the state at the end of each session."""

    def __init__(self, game):
        super().__init__(game, "sample", **game.sample.setup)
        self.sessions, self.rulings = [], []
        game.sample.play(self)
        self.next_session()

    def rule(self, key, value, reason):
        self.rulings.append((self.runner.tracked[key].field.default, value))
        super().rule(key, value, reason)

    def note(self, words):
        pass

    def next_session(self):
        self.sessions.append(self.state)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_sample_lasts_its_sessions_has_one_ruling_and_leaves_no_question_open(game):
    table = Rehearsal(game)
    assert (len(table.sessions), len(table.rulings)) == (game.sample.sessions, 1)
    assert (table.standing.status, table.question) == ("playing", None)


def test_castlevanias_wins_one_stage_and_then_stops_before_an_attack():
    table = Rehearsal(castlevania.GAME)
    assert table.sessions[0].stage == 2
    assert next(iter(table.actions)).startswith("attack:")
    assert [one.player for one in table.state.party] == ["Ana", "Tom", "Łucja"]


def test_mini_rogues_finishes_a_run_and_then_stops_at_a_fork():
    table = Rehearsal(mini_rogue.GAME)
    area = table.state.area
    assert not table.sessions[0].underway
    assert (area.resolved, len(grid.onward(area.at))) == (True, 2)
    assert table.state.run.depth >= 3


def test_diablos_finishes_a_quest_and_then_stops_in_a_fight():
    table = Rehearsal(diablo.GAME)
    [(gold, ruled)] = table.rulings
    assert (table.sessions[0].quest, ruled - gold) == (None, 5)
    assert table.state.clashes
    assert len(table.state.quest.locations) > 1


def test_bloodbornes_finishes_two_hunts_and_stops_inside_a_third():
    table = Rehearsal(bloodborne.GAME)
    [(track, ruled)] = table.rulings
    assert [state.hunt.is_on for state in table.sessions] == [False, False, True]
    assert ruled - track == 1


def test_the_night_is_darkers_stops_in_the_downtime_after_hunt_21():
    table = Rehearsal(night_is_darker.GAME)
    assert "Downtime after Hunt 21" in table.standing.where
    assert table.refusal("transfuse:h1") is None
