"""Starting a game: the hunters, the castle and the difficulty sheet."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.castlevania import GAME
from campaign.games.castlevania.cards.kinds import DIFFICULTY
from campaign.games.castlevania.state.pieces import Difficulty, Spot
from campaign.rules.match import Match
from tests.games.castlevania.party import Party, options


def test_a_new_difficulty_sheet_is_kept_for_later_games_under_its_name():
    kept = Party(difficulty="Hard", hp_1=10).runner.library.card(DIFFICULTY, "Hard")
    assert Party(cards=[kept], difficulty="hard").state.stages[1].extra_hp == 10


@pytest.mark.parametrize(("typed", "kept"), [("House", "Ours"), ("Mild", "Mild")])
def test_numbers_that_are_typed_over_the_house_sheet_make_a_sheet_of_the_tables_own(typed, kept):
    assert Party(difficulty=typed, curse_cards=1).state.difficulty == Difficulty(kept, 1)


def test_a_sheet_gives_each_of_six_stages_its_numbers_and_the_keep_the_fifths_tier():
    extras = {f"hp_{n}": 10 * n for n in range(1, 7)} | {f"atk_{n}": n for n in range(1, 7)}
    stages = Party(difficulty="Hard", tier_4=1, tier_5=2, **extras).state.stages.values()
    assert [(one.extra_hp, one.extra_atk, one.tier) for one in stages] == [
        *[(10, 1, 1), (20, 2, 1), (30, 3, 2)],
        *[(40, 4, 1), (50, 5, 2), (60, 6, 2)],
    ]


def test_a_sheet_adds_its_hp_and_atk_to_a_monster():
    table = Party(difficulty="Hard", hp_1=12, atk_1=3)
    table.meet(hp=20, atk=1)
    assert (table.foe.hp, table.foe.card.atk) == (32, 4)


def test_a_sheet_sets_the_free_rounds():
    table = Party(difficulty="Hard", free_rounds=1)
    table.idle()
    assert table.state.hour == 1


def test_the_table_may_change_to_any_other_sheet():
    table = Party(cards=[DIFFICULTY.card({"name": name, "hp_2": 5}) for name in ("Hard", "Mild")])
    assert options(table.actions["difficulty"]) == ["Hard", "Mild"]
    table.do("difficulty", sheet="Mild")
    assert (table.state.difficulty.name, table.state.stages[2].extra_hp) == ("Mild", 5)


@pytest.mark.parametrize(("mode", "others"), [("standard", []), ("classic", ["Hard"])])
def test_no_change_of_sheet_is_offered_with_only_one_or_in_classic_mode(mode, others):
    sheets = [DIFFICULTY.card({"name": name}) for name in others]
    assert "difficulty" not in Party(mode=mode, cards=sheets).actions


def test_classic_mode_takes_no_numbers_from_a_sheet():
    stages = Party(mode="classic", hp_1=10, tier_1=3).state.stages.values()
    assert [(one.extra_hp, one.extra_atk, one.tier) for one in stages] == [
        (0, 0, tier) for tier in (1, 1, 2, 2, 3, 3)
    ]


@pytest.mark.parametrize(
    ("setup", "said"),
    [
        ({"difficulty": "Hard"}, "No sheet is kept as “Hard”"),
        ({"difficulty": "Mild"}, "No sheet is kept as “Mild”"),
        ({"player_3": "Tom"}, "whom Tom plays"),
        ({"hunter_1": "nobody", "hunter_2": "nobody"}, "at least one"),
        ({"spaces": 1}, "from 2 to"),
        ({"hearts_1": 0}, "from 1 to"),
    ],
)
def test_setup_says_what_is_wrong(setup, said):
    with pytest.raises(BadValuesError, match=said):
        Match(GAME, **setup)


def test_the_setup_has_six_seats():
    seats = [one.name for one in GAME.setup.fields if one.name.startswith("hunter_")]
    assert seats == [f"hunter_{seat}" for seat in (1, 2, 3, 4, 5, 6)]


def test_the_smallest_game_has_stages_of_two_spaces_and_room_for_one_heart():
    table = Party(spaces=2, hearts_1=1)
    assert (table.state.stages[1].spaces, table["h1"].heart_limit) == (2, 1)


def test_the_usual_game_has_real_dice_the_printed_xp_and_no_map_deck():
    usual = Party().state.settings
    assert not any((usual.app_rolls, usual.real_hand, usual.carry_xp, usual.revive_anywhere))
    assert usual.map_deck == "none"


def test_a_hunter_starts_outside_with_16_hp_no_xp_and_no_hearts():
    simon = Party()["h1"]
    assert (simon.at, simon.hp, simon.xp, simon.hearts) == (Spot(1, 0), 16, 0, 0)


def test_a_hunter_starts_with_no_status_level_or_treasure():
    simon = Party()["h1"]
    assert (simon.poison, simon.curse, simon.stone) == (0, 0, 0)
    assert (simon.levels_due, simon.treasures_due, simon.may_warp) == (0, 0, False)


def test_the_clock_starts_at_noon_and_the_stage_hand_at_1():
    state = Party().state
    assert (state.hour, state.round, state.stage) == (0, 1, 1)


def test_the_castle_has_six_stages():
    assert list(Party().state.stages) == [1, 2, 3, 4, 5, 6]
