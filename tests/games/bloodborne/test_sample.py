from campaign.games.bloodborne import GAME
from tests.games.test_samples import Rehearsal


def test_the_sample_shows_a_won_dungeon_a_won_duel_and_a_dungeon_under_way():
    table = Rehearsal(GAME)
    dungeon, duel = table.state.record.values()
    assert (dungeon.mode, dungeon.outcome) == ("dungeon", "won")
    assert dungeon.rites == dungeon.completed == ("Bloodthirsty Enemies",)
    assert (duel.mode, duel.outcome, list(duel.hunters)) == ("duel", "won", ["h1", "h2"])
    assert [rite.name for rite in table.state.hunt.rites.values()] == ["Guttering Lamps (house)"]
    assert any(trap.endswith("(house)") for trap in table.state.hunt.traps_flipped)
