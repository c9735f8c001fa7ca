import pytest

from campaign.errors import BadValuesError
from campaign.games.bloodborne import GAME
from campaign.games.bloodborne.views.board import Career
from campaign.rules.match import Match
from tests.games.bloodborne.chalice import BLOODTHIRSTY, Chalice, duel, dungeon


def test_a_series_keeps_its_record_and_goes_on_until_the_table_ends_it():
    table = dungeon(rites=[BLOODTHIRSTY]).open_the_gate()
    table.do(f"strike:{table.spawn_enemy()}", damage=4)
    table.slay("h2")
    table.go("Arena")
    table.answer(card="Undead Giant")
    table.take_the_likeliest(damage=20)
    table.begin("duel")
    assert (table.hunter("h2").upgrades, table.hunter("h2").deaths) == (0, 0)
    table.do("call-game", outcome="h2")

    board = table.board
    assert (board.bosses_slain, board.rites_completed) == (["Undead Giant"], 1)
    assert board.career(table.hunter("h1")) == Career(1, 1, 1, 0, deaths=0, kills=2)
    assert board.career(table.hunter("h2")) == Career(1, 1, 1, 1, deaths=1, kills=0)
    assert table.standing.status == "playing"
    table.do("end-series")
    assert (table.standing.status, table.actions) == ("ended", {})


def test_a_hunter_who_sits_out_counts_for_nothing():
    table = Chalice(3, add_hunters=True)
    table.do("sit-out:h1")
    table.begin("dungeon", [BLOODTHIRSTY])
    assert (table.hunt.turn, table.hunt.random_tiles) == ("h2", 4 + 2)
    table.do("call-game")
    assert list(table.result.hunters) == ["h2", "h3"]


def test_a_duel_needs_two_hunters():
    assert "2 to 4" in Chalice(1).refusal("begin-duel")
    with pytest.raises(BadValuesError, match="at least 2 Hunters"):
        Chalice(1, mode="duel")


def test_a_player_who_names_no_hunter_gets_one_from_the_box():
    assert Chalice(player_4="Kofi").hunter("h3").name == "Beast Claw"


def test_names_that_are_alike_stay_apart_on_the_map_too():
    table = dungeon(hunter_1="Ash", hunter_2="ash", hunter_3="Rabid Dog", hunter_4="Anna")
    party = table.state.party
    assert [one.name for one in party] == ["Ash", "ash (2)", "Rabid Dog (Hunter)", "Anna"]
    assert len(set(map(table.board.mark, party))) == 4


def test_a_game_seats_four_hunters():
    assert Chalice(3).refusal("join") is None
    assert Chalice(4).refusal("join") == "A game seats 4 Hunters. One must sit out first."


def test_a_series_holds_twelve_hunters():
    table = Chalice(1)
    for number in range(2, 13):
        table.do("join", name=f"Hunter {number}")
        table.do(f"sit-out:h{number}")
    assert table.refusal("join") == "A series holds at most 12 Hunters."


def test_the_mode_that_was_played_last_is_offered_first():
    assert next(iter(Chalice().actions)) == "begin-dungeon"
    table = duel()
    table.do("call-game")
    assert next(iter(table.actions)) == "begin-duel"


def test_the_log_tells_who_joins_sits_out_and_comes_back():
    table = Chalice(player_2="Tom")
    for action in ("sit-out:h1", "come-back:h1"):
        table.do(action)
    assert table.log[1:] == [
        "Rifle Spear joined.",
        "Tom joined as Stake Driver.",
        "Rifle Spear sits out.",
        "Rifle Spear is back.",
    ]


@pytest.mark.parametrize(("mode", "lamp"), [("dungeon", True), ("duel", False)])
def test_a_game_begins_with_no_rite_and_only_a_dungeons_entrance_has_a_lamp(mode, lamp):
    table = Chalice(app_draws=True)
    table.do(f"begin-{mode}")
    assert ([tile.lamp for tile in table.hunt.tiles.values()], table.hunt.rites) == ([lamp], {})


def test_unless_the_table_says_the_app_draws_and_two_hunters_set_out():
    table = Match(GAME)
    table.do("begin-dungeon")
    assert (table.question, len(table.state.party)) == (None, 2)
