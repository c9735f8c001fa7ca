import pytest

from campaign.kit.decks import UNNAMED
from tests.games.bloodborne.chalice import (
    BLOODTHIRSTY,
    Chalice,
    dungeon,
)


def test_bloodthirsty_enemies_deal_one_more_until_one_is_slain():
    table = dungeon(rites=[BLOODTHIRSTY])
    first, second = table.spawn_enemy(), table.spawn_enemy()
    table.do(f"maul:{first}:h1", damage=2)
    assert table.workings[-1] == "2 damage + 1 Bloodthirsty Enemies = 3"
    table.do(f"strike:{first}", damage=4)
    table.do(f"maul:{second}:h1", damage=2)
    assert table.hunter("h1").health == 6 - 3 - 2


def test_the_boss_is_bloodthirsty_too():
    table = dungeon(rites=[BLOODTHIRSTY]).open_the_gate()
    table.do(f"move:{table.tile('Arena')}", chance="app")
    table.do(f"maul:{next(iter(table.hunt.foes))}:h1", damage=3)
    assert table.hunter("h1").health == 2


def test_a_setting_adds_a_token_for_each_hunter():
    [rite] = dungeon(3, [BLOODTHIRSTY], add_hunters=True).hunt.rites.values()
    assert rite.tokens == 4


def test_each_completed_rite_gives_each_hunter_three_upgrades_at_their_next_dream_once():
    table = dungeon(rites=[BLOODTHIRSTY, UNNAMED])
    table.do(f"strike:{table.spawn_enemy()}", damage=4)
    table.do(f"remove-token:{list(table.hunt.rites)[1]}")
    assert table.hunter("h1").upgrades == 0
    table.do("dream")
    assert "1 for Blood Echoes + 6 for completed Rites = 7" in table.workings
    table.slay("h2")
    table.do(f"wake:{table.tile('Chalice Entrance')}")
    table.do("dream")
    assert [hunter.upgrades for hunter in table.state.party] == [7, 6]


@pytest.mark.parametrize(("rites", "warned"), [(3, False), (4, True), (9, True)])
def test_more_than_three_rites_are_allowed_with_a_warning(rites, warned):
    table = Chalice(app_draws=True)
    table.do("begin-dungeon", rite_count=rites)
    assert len({rite.name for rite in table.hunt.rites.values()}) == rites
    assert any("Expect to die" in line for line in table.log) == warned


def test_a_real_rite_that_the_library_knows_takes_one_tap():
    table = dungeon(rites=[UNNAMED, UNNAMED])
    first, second = table.hunt.rites
    table.do(f"pick-rite:{first}", card=BLOODTHIRSTY)
    assert (table.hunt.rites[first].enemy_damage, len(table.hunt.rites)) == (1, 2)
    assert f"pick-rite:{second}" not in table.actions


def test_a_slain_hunter_is_told_to_take_a_rites_reward_until_they_wake():
    table = dungeon(1, rites=[BLOODTHIRSTY])
    table.do(f"strike:{table.spawn_enemy()}", damage=4)
    table.slay("h1")
    told = table.board.absence(table.hunter("h1"))
    assert told == "was slain, and is in the Dream. Take 3 Upgrades."
    table.take_the_likeliest()
    assert table.board.absence(table.hunter("h1")) == ""


def test_that_setting_leaves_alone_a_rite_with_no_plus_before_its_tokens():
    table = dungeon(3, [UNNAMED], add_hunters=True)
    [key] = table.hunt.rites
    table.do(f"type-rite:{key}", name="Long Night", tokens=2)
    assert table.hunt.rites[key].tokens == 2


@pytest.mark.parametrize(
    ("mode", "add_hunters", "tokens", "working"),
    [
        ("dungeon", False, ", with 1 token", ""),
        ("dungeon", True, ", with 3 tokens", "1 on the card + 2 for the Hunters = 3"),
        ("duel", True, "", ""),
    ],
)
def test_a_rite_is_laid_with_its_effect_and_in_a_dungeon_its_tokens(
    mode, add_hunters, tokens, working
):
    table = Chalice(add_hunters=add_hunters).begin(mode, [BLOODTHIRSTY])
    effect = "Every attack by an Enemy or the Boss does 1 more damage."
    assert table.log[-1] == f"Bloodthirsty Enemies is in force{tokens}. {effect}"
    assert table.workings[-1] == working


def test_a_slain_enemy_removes_one_token_from_a_rite_that_counts_them():
    table = dungeon(3, [BLOODTHIRSTY, UNNAMED], add_hunters=True)
    table.do(f"strike:{table.spawn_enemy()}", damage=4)
    assert [rite.tokens for rite in table.hunt.rites.values()] == [3, 1]


def test_tokens_are_added_and_taken_one_at_a_time():
    table = dungeon(rites=[UNNAMED])
    [rite] = table.hunt.rites
    for verb in ["add-token"] * 4 + ["remove-token"]:
        table.do(f"{verb}:{rite}")
    assert table.log[-1] == "Rite 1 has 4 tokens left."


def test_a_rite_may_keep_its_name_but_not_take_anothers():
    table = dungeon(rites=[UNNAMED] * 3)
    first, second, third = table.hunt.rites
    table.do(f"type-rite:{first}", name="Rite 1")
    table.do(f"type-rite:{second}", name="Rite 3")
    table.do(f"type-rite:{third}", name="Rite 1")
    assert [one.name for one in table.hunt.rites.values()] == ["Rite 1", "Rite 3 (2)", "Rite 1 (2)"]
