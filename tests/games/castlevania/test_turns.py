"""Movement, the clock, and the rules of a turn."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.castlevania import GAME
from campaign.games.castlevania.cards.kinds import BOSS, DIFFICULTY
from campaign.games.castlevania.state import Spot
from campaign.rules.cards import HOUSE, PRINTED, Library
from tests.games.castlevania.party import Party


def spaces(table):
    return sorted(int(key.rpartition("-")[2]) for key in table.offered("go"))


def test_a_candle_counts_nothing_and_gives_a_heart():
    table = Party()
    table.move("candle", 4, "heart")
    assert (table["h1"].at, table["h1"].hearts) == (Spot(1, 4), 2)


def test_the_bonus_die_gives_an_item_or_an_optional_three():
    table = Party()
    table.set(space=10)
    table.roll_move(1, 1, "boost")
    assert spaces(table) == [5, 8, 12, 15]
    table = Party()
    table.roll_move(1, 1, "item")
    table.answer(card="item:Key")
    assert [item.name for item in table["h1"].items.values()] == ["Key"]


def test_a_move_stops_short_only_by_a_hunter_or_a_marker():
    table = Party("simon", "maria")
    table.event("Pachinko")
    table.do("end-turn")
    table.set(space=8)
    table.roll_move(5, 5)
    assert spaces(table) == [0, 1, 2, 3, 4, 5, 7, 8, 9, 10]


def test_a_marked_event_is_tried_before_the_hunters_own_encounter():
    table = Party("simon", "maria")
    table.event("Merchant")
    assert "costs 5" in table.refusal(table.offered("attempt")[0])
    table.do("end-turn")
    table.set("h2", hearts=5)
    table.move(1, "candle")
    table.do(table.offered("attempt")[0])
    table.answer(card="item:Key")
    assert (table["h2"].hearts, table.state.events) == (1, {})
    assert table.refusal("end-turn") == "Maria has yet to draw an encounter."


def test_a_save_room_heals_whoever_stops_there_and_takes_the_dead():
    table = Party("simon", "maria")
    table.set(hp=2)
    table.event("Save Room")
    assert table["h1"].hp == 16
    table.do("end-turn")
    table.set("h2", hp=1)
    table.roll_move(5, 5)
    table.do("go:1-3")
    table.draw("event:Succubus")
    assert table["h2"].hp == 16
    table.set("h2", space=20)
    table.do("hurt:h2", damage=16)
    table.answer(choice="stage 1, space 3")
    assert table["h2"].at == Spot(1, 3)


def test_a_save_room_of_an_earlier_stage_takes_the_dead_only_by_a_setting():
    for anywhere in (False, True):
        table = Party(revive_anywhere=anywhere)
        table.event("Save Room")
        table.rule("stage", 2)
        table.do("hurt:h1", damage=16)
        assert (table.question is not None) == anywhere


def test_a_warp_costs_no_step_and_needs_two_rooms():
    table = Party()
    table.event("Warp Room")
    table.do("end-turn")
    table.rule("stage", 2)
    table.set(space=1)
    table.roll_move(2, 3)
    table.do("go:2-3")
    assert table["h1"].at == Spot(2, 3)


def test_the_eighth_round_costs_the_first_hour():
    table = Party("simon", "maria", spaces=99)
    hours = []
    for _ in range(9):
        hours.append((table.state.round, table.state.hour))
        table.idle()
        table.idle()
    assert hours == [*((n, 0) for n in range(1, 8)), (8, 1), (9, 2)]


def test_a_curse_card_at_eleven_loses_the_game():
    table = Party()
    table.rule("hour", 11)
    table.event("Curse card")
    assert (table.standing.status, table.state.ending, table.actions) == ("lost", "midnight", {})


def test_a_hunter_waits_only_one_turn_in_the_boss_room():
    table = Party()
    table.set(space=28)
    table.move(5, 5)
    assert (table["h1"].at, table.question) == (Spot(1, 30), None)
    table.do("end-turn")
    assert "must begin the battle" in table.refusal("end-turn")
    assert "roll-movement" not in table.actions


def test_a_difficulty_sheet_scales_enemies_and_is_kept():
    table = Party(difficulty="Hard", hp_1=10, atk_1=2, two_xp_from=20, free_rounds=1)
    kept = table.runner.library.card(DIFFICULTY, "Hard")
    table = Party(cards=[kept], difficulty="hard")
    table.meet(hp=20, atk=1)
    assert (table.foe.hp, table.foe.card.atk) == (30, 3)
    table.attack("sssrr")
    table.do("end-turn")
    assert (table["h1"].xp, table.state.hour) == (2, 1)


def test_setup_says_what_is_wrong():
    with pytest.raises(BadValuesError, match="No sheet is kept as “Hard”"):
        Party(difficulty="Hard")
    with pytest.raises(BadValuesError, match="whom Tom plays"):
        Party(player_3="Tom")
    with pytest.raises(BadValuesError, match="at least one"):
        Party("nobody")


def test_two_of_one_hunter_and_a_monster_of_their_name_stay_distinct():
    table = Party("simon", "simon")
    table.meet("Simon")
    assert [table["h1"].name, table["h2"].name, table.foe.name] == [
        "Simon",
        "Simon (2)",
        "Simon (3)",
    ]


def test_a_hunter_who_sits_out_has_no_turn_and_no_treasure():
    table = Party("simon", "maria")
    table.do("sit-out:h2")
    table.face_boss(hp=1)
    table.attack("sssss")
    table.take_spoils()
    assert (table.state.turn.hunter, len(table.state.treasure)) == ("h1", 1)
    table.do("come-back:h2")
    assert table["h2"].at == Spot(2, 0)


def test_an_empty_library_asks_for_the_card_and_remembers_it():
    table = Party()
    table.runner = type(table.runner)(
        GAME, table.runner.position, Library(GAME.shipped, [HOUSE, PRINTED])
    )
    table.move()
    assert table.question.chance is None
    table.answer(card="new:monster")
    table.answer(name="Crypt Moth", hp=12)
    table.attack("sssss")
    table.do("end-turn")
    table.move()
    table.answer()
    assert table.foe.name == "Crypt Moth"


def test_a_printed_boss_asks_for_its_numbers_once():
    table = Party()
    table.set(space=30)
    table.do("engage")
    assert "boss:Galamoth" not in [one.value for one in table.question.fields[0].options]
    table.answer(card="boss:Carmilla")
    table.answer(hp=80, atk=2)
    assert table.foe.hp == 80
    assert table.runner.library.card(BOSS, "Carmilla").values["hp"] == 80
    assert sum(card.kind == "boss" and card.set == PRINTED for card in GAME.shipped) == 24


def test_an_action_goes_on_after_the_first_card_of_a_kind_is_typed_in():
    table = Party()
    table.runner = type(table.runner)(GAME, table.runner.position, Library())
    table.meet(hp=1, drop_items=2)
    table.attack("sssss")
    for name in ("Pie", "Tart"):
        table.answer(card="new:item")
        table.answer(name=name)
    assert [item.name for item in table["h1"].items.values()] == ["Pie", "Tart"]
