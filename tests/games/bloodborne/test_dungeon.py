from collections import Counter

import pytest

from campaign.errors import BadValuesError, RefusedError
from campaign.games.bloodborne import GAME, decks, rules, tiles
from campaign.games.bloodborne.cards import RITE, TRAP
from campaign.games.bloodborne.decks import UNNAMED
from campaign.rules.actions import Table
from campaign.rules.cards import Library
from campaign.rules.runner import Runner
from tests.games.bloodborne.chalice import BLOODTHIRSTY, GATE, LEVER, Chalice, dungeon


def test_hunters_begin_on_the_entrance_with_a_deck_of_the_gate_two_levers_and_four_more():
    table = dungeon(3)
    assert [tile.name for tile in table.hunt.tiles.values()] == ["Chalice Entrance"]
    assert {hunter.tile for hunter in table.state.party} == {table.tile("Chalice Entrance")}
    assert (table.hunt.fixed_tiles, table.hunt.random_tiles) == (("gate", "lever", "lever"), 4)


@pytest.mark.parametrize(("count", "size"), [(2, 3 + 6), (4, 3 + 7)])
def test_a_setting_adds_a_tile_for_each_hunter_as_far_as_the_box_goes(count, size):
    assert dungeon(count, add_hunters=True).hunt.tiles_left == size


def test_the_first_tile_is_the_gate_one_time_in_seven():
    table = dungeon()
    deck = tiles.deck(Table(table.state, table.runner.library, 0))
    sevenths = {name: 7 * n / len(deck) for name, n in Counter(one.value for one in deck).items()}
    assert sevenths == {GATE: 1, LEVER: 2, UNNAMED: 4}


@pytest.mark.parametrize("secret", "abcdef")
def test_whatever_the_app_draws_the_dungeon_holds_the_printed_tiles_and_can_be_won(secret):
    table = Chalice(secret=secret, app_draws=True)
    table.do("begin-dungeon")
    assert len({enemy.name for enemy in table.hunt.enemies.values()}) == 3
    for _ in range(60):
        if table.hunt.is_on:
            table.do(next(one.id for one in table.actions.values() if not one.refusal))
    kinds = Counter(tile.kind for tile in table.hunt.tiles.values())
    assert kinds.pop("plain", 0) <= 4
    assert kinds == {"entrance": 1, "gate": 1, "lever": 2, "arena": 1}
    assert table.result.outcome == "won"


def test_after_four_plain_tiles_only_the_gate_and_levers_are_left():
    table = dungeon()
    for _ in range(4):
        table.explore("east")
    table.do("explore:east")
    assert table.options == [GATE, LEVER]


def test_three_different_enemies_come_from_the_seven_or_from_another_set():
    table = Chalice()
    table.do("begin-dungeon")
    assert len(table.options) == 7
    table.answer(card="Rabid Dog")
    assert "Rabid Dog" not in table.options
    with pytest.raises(BadValuesError, match="has a slot already"):
        table.answer(name="rabid dog")
    table.answer(name="Moor Hound", health=5)
    table.answer(card="Labyrinth Rat")
    foe = table.spawn_enemy("2")
    assert (table.hunt.foes[foe].name, table.hunt.foes[foe].health) == ("Moor Hound", 5)


def test_a_game_begins_with_an_empty_card_library():
    table = Chalice(app_draws=True)
    table.runner = Runner(GAME, table.runner.position, Library())
    table.do("begin-dungeon", rite_count=1)
    for name in ("Rat", "Bat", "Cat"):
        table.answer(name=name)
    table.do("explore:north")
    assert table.hunt.trap.name == "Trap 1"


def test_there_are_only_two_fluorescent_flowers():
    table = dungeon()
    first, second = table.spawn_enemy("2"), table.spawn_enemy("2")
    assert table.hunt.foes[first].name != table.hunt.foes[second].name
    with pytest.raises(BadValuesError):
        table.spawn_enemy("2")


def test_only_a_newly_revealed_tile_flips_a_trap():
    table = dungeon()
    table.explore("east")
    table.go("Chalice Entrance")
    table.go("Tile 1")
    assert (table.question, table.hunt.traps_flipped) == (None, ("Trap 1",))


def test_ambush_spawns_and_activates_one_enemy_and_the_turn_goes_on():
    table = dungeon()
    table.explore("east", trap="Ambush")
    table.answer(card="3")
    [foe] = table.hunt.foes_on(table.hunter("h1").tile)
    assert (foe.name, table.hunt.activating) == ("Bell Ringer", (foe.id,))
    table.do(f"maul:{foe.id}:h1", damage=2)
    table.do("enemies-done")
    assert (table.hunter("h1").health, table.hunt.turn) == (4, "h1")
    table.do("explore:east")
    table.answer(card=UNNAMED)
    assert "Ambush" not in table.options


def test_a_typed_trap_takes_effect_at_once_and_is_remembered():
    table = dungeon()
    table.explore("east")
    table.do("type-trap", name="Dart Wall", damage=2)
    assert (table.hunter("h1").health, table.hunt.traps_flipped) == (4, ("Dart Wall",))
    assert table.runner.library.card(TRAP, "Dart Wall").values["damage"] == 2


def test_a_named_tile_brings_its_enemies_and_consumables_to_the_next_dungeon():
    table = dungeon()
    table.explore("east")
    with pytest.raises(BadValuesError, match="knows the Arena already"):
        table.do(f"name-tile:{table.tile('Tile 1')}", name="Arena")
    table.do(f"name-tile:{table.tile('Tile 1')}", name="Well", spawns=["1", "3"], consumables=1)
    table.do("call-game")
    table.begin("dungeon").explore("north", "Well")
    table.do("pick-up")
    assert [foe.name for foe in table.hunt.foes.values()] == ["Rabid Dog", "Bell Ringer"]
    assert (table.hunter("h1").consumables, "pick-up" in table.actions) == (1, False)


def test_the_gate_brings_the_arena_which_opens_with_the_second_lever():
    table = dungeon()
    table.explore("east", GATE)
    arena = table.tile("Arena")
    assert (table.hunt.tiles[arena].at, len(table.hunt.traps_flipped)) == ((2, 0), 1)
    for pulled in (0, 1):
        table.explore("north", LEVER)
        assert f"{pulled} of 2 Levers" in table.refusal(f"move:{arena}")
        table.do("pull-lever")
    assert table.refusal(f"move:{arena}") is None


def test_a_gate_that_is_walled_in_by_tiles_still_gets_its_arena():
    table = dungeon(3, add_hunters=True)
    ring = ("east", "east", "south", "south", "west", "west", "north")
    for side in ring:
        table.explore(side)
    table.explore("east", GATE)
    assert len({tile.at for tile in table.hunt.tiles.values()}) == 10


def test_the_boss_is_drawn_on_first_entry_with_no_trap_and_its_death_wins():
    table = dungeon().open_the_gate()
    assert "boss" not in table.hunt.enemies
    table.go("Arena")
    assert len(table.options) == 5
    table.answer(card="Undead Giant")
    table.go(GATE)
    table.go("Arena")
    assert (table.question, len(table.hunt.traps_flipped)) == (None, 3)
    [boss] = table.hunt.foes
    table.do(f"strike:{boss}", damage=5)
    table.do("type-health:boss", health=12)
    table.do(f"strike:{boss}", damage=6)
    assert table.hunt.foes[boss].health == 1
    table.do(f"wound-foe:{boss}")
    assert (table.result.outcome, table.result.boss) == ("won", "Undead Giant")


def test_a_wall_blocks_the_way():
    table = dungeon()
    table.explore("east")
    table.do(f"walls:{table.tile('Tile 1')}", walls=["west", "north"])
    assert "explore:north" not in table.actions
    with pytest.raises(RefusedError, match="No passage"):
        table.go("Chalice Entrance")


def test_the_track_moves_each_round_and_its_sixteenth_space_loses():
    table = dungeon()
    table.do("take-turn:h2")
    for _ in range(14 * 2 + 1):
        table.do("end-turn")
    assert (table.hunt.track, table.hunt.is_on) == (15, True)
    table.do("end-turn")
    assert table.result.outcome == "lost"


def test_a_slain_hunter_loses_echoes_and_turn_and_wakes_at_a_lamp():
    table = dungeon()
    table.explore("east")
    table.do("gain:h1:echoes")
    table.slay("h1")
    hunter = table.hunter("h1")
    assert (hunter.tile, hunter.health, hunter.deaths, hunter.echoes) == (None, 6, 1, 0)
    assert (hunter.upgrades, table.hunt.turn, table.hunt.track) == (0, "h2", 2)
    table.do("end-turn")
    wakes = [one.label for one in table.actions.values() if one.id.startswith("wake")]
    assert wakes == ["Wake on Chalice Entrance"]


def test_bloodthirsty_enemies_deal_one_more_until_one_is_slain():
    table = dungeon(rites=[BLOODTHIRSTY])
    first, second = table.spawn_enemy(), table.spawn_enemy()
    table.do(f"maul:{first}:h1", damage=2)
    assert table.workings[-1] == "2 damage + 1 Bloodthirsty Enemies = 3"
    table.do(f"strike:{first}", damage=4)
    table.do(f"maul:{second}:h1", damage=2)
    assert table.hunter("h1").health == 6 - 3 - 2


def test_an_enemy_that_is_only_taken_off_the_map_gives_no_echo_and_removes_no_token():
    table = dungeon(rites=[BLOODTHIRSTY])
    table.do(f"remove-foe:{table.spawn_enemy()}")
    [rite] = table.hunt.rites.values()
    assert (table.hunt.foes, table.hunter("h1").echoes, rite.tokens) == ({}, 0, 1)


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


@pytest.mark.parametrize(
    ("kind", "size", "cards"), [(TRAP, rules.TRAPS, 20), (RITE, rules.RITES, 9)]
)
def test_the_one_printed_card_lies_among_twenty_traps_or_nine_rites(kind, size, cards):
    table = dungeon()
    deck = decks.undrawn(Table(table.state, table.runner.library, 0), kind, size, [])
    assert (len(deck), sum(card.value != UNNAMED for card in deck)) == (cards, 1)


@pytest.mark.parametrize("side", ["north", "east", "south", "west"])
def test_a_new_tile_lies_beside_the_hunters(side):
    table = dungeon()
    table.explore(side)
    assert f"Rifle Spear revealed Tile 1 at 1 {side}." in table.log
