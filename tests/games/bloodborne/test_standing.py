"""Where the series is, what is half done, and what comes next."""

from campaign.games.bloodborne import GAME
from tests.games.bloodborne.chalice import (
    BLOODTHIRSTY,
    Chalice,
    at_the_boss,
    cornered,
    duel,
    dungeon,
)


def test_a_boss_has_20_health_until_its_card_is_typed_in():
    assert at_the_boss().standing.half_done == (
        "2 of 2 Levers pulled, with the Hunt track at 1 of 16",
        "Undead Giant has 20 health left",
    )


def test_the_standing_names_open_rites_and_then_who_is_owed_their_reward():
    table = dungeon(rites=[BLOODTHIRSTY])
    assert table.standing.half_done[1:] == ("Bloodthirsty Enemies has 1 token left",)
    assert table.board.added_damage == 1
    table.do(f"strike:{table.spawn_enemy()}", damage=4)
    owed = "Upgrades wait in the Dream for Rifle Spear and Stake Driver"
    assert table.standing.half_done[1:] == (owed,)
    assert str(table.board.dream(table.hunter("h1"))) == (
        "1 for Blood Echoes + 3 for completed Rites = 4"
    )


def test_before_the_first_game_there_is_no_result():
    standing = Chalice().standing
    assert standing.chapter == "Setting out"
    assert (standing.turn, standing.where) == ("", "Before the first game")


def test_the_record_names_a_duels_winner():
    table = duel()
    table.do("call-game", outcome="h2")
    assert table.standing.where == "Stake Driver won the duel"


def test_the_enemies_activation_waits_on_the_hunter_whose_turn_ended():
    table = dungeon()
    table.spawn_enemy()
    table.do("end-turn")
    assert table.standing.waiting_on == table.actions["enemies-done"].seat == "h1"
    assert (table.standing.turn, table.standing.next) == ("Round 1", "Enemies activate")
    assert table.board.stage == "enemies"


def test_a_duel_is_set_up_by_drafting_laying_tiles_and_populating_them():
    table = duel()
    assert (table.standing.turn, table.standing.next) == ("Setup", "Draft Upgrades")
    assert table.standing.half_done == ("Still to draft: Rifle Spear and Stake Driver",)
    assert table.lay_a_corridor().standing.next == "Place Enemies and Consumables"


def test_a_duel_under_way_names_the_turn_and_everyones_insight():
    standing = cornered().standing
    assert (standing.where, standing.next) == (
        "Game 1: Hunter vs. Hunter, round 1",
        "Rifle Spear's turn",
    )
    assert standing.half_done == ("Rifle Spear has 3 Insight and Stake Driver has 3 Insight",)


def test_a_clash_waits_on_each_side_and_then_on_the_reveal():
    table = cornered()
    table.do("attack:h2")
    for who, name in (("h1", "Rifle Spear"), ("h2", "Stake Driver")):
        assert (table.standing.next, table.standing.waiting_on) == (
            f"{name} chooses in secret",
            who,
        )
        table.do(f"commit:{who}")
    assert table.standing.next == "Reveal the clash"


def test_games_are_numbered_from_1_and_each_is_a_chapter():
    table = Chalice()
    assert (GAME.figures.has_begun(table.state), GAME.figures.short_chapter(table.state)) == (
        False,
        "",
    )
    for number in (1, 2, 3, 4):
        assert table.begin("dungeon").standing.chapter == f"Game {number}: Chalice Dungeon"
        assert GAME.figures.short_chapter(table.state) == f"Game {number}"
        assert GAME.figures.has_begun(table.state)
        table.do("call-game")


def test_a_duel_that_is_ruled_abandoned_has_no_winner_to_name():
    table = duel()
    table.do("call-game", outcome="h2")
    table.rule("record.1.outcome", "abandoned")
    assert table.standing.where == "The duel was abandoned"
