"""What the dashboard counts and the chronicle tells."""

from campaign.games.bloodborne.views.board import Career
from campaign.kit.decks import UNNAMED
from campaign.rules.story import Weight
from tests.games.bloodborne.chalice import (
    BLOODTHIRSTY,
    Chalice,
    at_the_boss,
    cornered,
    dungeon,
    fast,
    slow,
)
from tests.support.figures import counted, milestones, total
from tests.support.readouts import results, turning_points


def test_a_lost_or_abandoned_game_is_no_win_and_slays_no_boss():
    table = at_the_boss()
    table.do("call-game", outcome="lost")
    for mode in ("dungeon", "duel"):
        table.begin(mode).do("call-game")
    board = table.board
    assert (board.bosses_slain, board.career(table.hunter("h1"))) == ([], Career(2, 0, 1, 0, 0, 0))
    assert [total(table, figure) for figure in ("games", "met", "bosses", "duels")] == [3, 1, 0, 0]


def won_dungeon():
    table = at_the_boss(rites=[BLOODTHIRSTY, UNNAMED])
    boss = table.hunt.boss.id
    table.do(f"maul:{boss}:h1", damage=2)
    table.do(f"strike:{table.spawn_enemy()}", damage=4)
    table.slay("h2")
    table.do(f"strike:{boss}", damage=20)
    return table


def won_duel():
    """Stake Driver falls twice, the second time in a clash and with the last Insight."""
    table = cornered()
    table.slay("h2")
    table.rule("hunters.h2.tile", table.tile("Chalice Entrance"))
    table.rule("hunters.h2.insight", 1)
    table.clash(fast(6), slow(1))
    return table


def test_a_dungeon_counts_damage_kills_deaths_its_boss_and_its_rites():
    table = won_dungeon()
    assert counted(table, "hurt") == {"h1": 3, "h2": 6}
    assert (counted(table, "kills"), counted(table, "deaths")) == ({"h1": 2}, {"h2": 1})
    assert counted(table, "bosses", by="label") == {"Undead Giant": 1}
    assert [total(table, figure) for figure in ("laid", "completed", "duels")] == [2, 1, 0]


def test_a_rite_that_is_named_later_is_still_one_rite():
    table = dungeon(rites=[UNNAMED])
    table.do(f"pick-rite:{next(iter(table.hunt.rites))}", card=BLOODTHIRSTY)
    assert total(table, "laid") == 1


def test_a_duel_counts_its_kills_and_its_winner():
    table = won_duel()
    assert (counted(table, "kills"), counted(table, "duels")) == ({"h1": 1}, {"h1": 1})


def test_a_dungeons_milestones_are_its_gate_its_boss_its_rites_and_its_ends():
    assert milestones(won_dungeon()) == [
        "Rifle Spear and Stake Driver began a dungeon, with a deck of 7 tiles.",
        "Rifle Spear pulled a Lever. The Arena Gate is open.",
        "The table drew Undead Giant as the Boss.",
        "Bloodthirsty Enemies is complete. 3 Upgrades wait for each Hunter in the Dream.",
        "Rifle Spear slew Undead Giant.",
        "The Boss is dead. The dungeon was won.",
    ]


def test_the_chronicle_tells_those_and_weighs_the_bosss_death_most():
    assert turning_points(won_dungeon()) == [
        ("Rifle Spear and Stake Driver began a dungeon", "", Weight.NOTABLE),
        ("Rifle Spear opened the Arena Gate", "h1", Weight.NOTABLE),
        ("The Boss was Undead Giant", "", Weight.NOTABLE),
        ("The Hunters completed the Rite “Bloodthirsty Enemies”", "", Weight.NOTABLE),
        ("Rifle Spear slew Undead Giant", "h1", Weight.DECISIVE),
        ("The dungeon was won.", "", Weight.DECISIVE),
    ]


def test_of_a_duels_deaths_only_an_elimination_is_told():
    table = won_duel()
    assert milestones(table)[1:] == [
        "Stake Driver was slain by Rifle Spear, and is eliminated.",
        "Only one Hunter is left. Rifle Spear won the duel.",
    ]
    assert turning_points(table)[1:] == [
        ("Stake Driver was eliminated by Rifle Spear", "h2", Weight.NOTABLE),
        ("Rifle Spear won the duel.", "h1", Weight.DECISIVE),
    ]


def test_a_game_that_was_not_won_is_told_with_its_reason():
    table = dungeon()
    table.do("call-game", outcome="lost")
    assert turning_points(table)[-1][0] == "The table called the game. The dungeon was lost."


def test_every_game_that_was_played_out_is_a_result():
    table = Chalice()
    for mode, outcome in [("dungeon", "lost"), ("dungeon", "abandoned"), ("duel", "h2")]:
        table.begin(mode).do("call-game", outcome=outcome)
    assert results(table) == [
        ("Game 1", False, ("h1", "h2"), ""),
        ("Game 3", True, ("h1", "h2"), "h2"),
    ]
