import pytest

from campaign.games.bloodborne import rules
from campaign.games.bloodborne.cards import RITE, TRAP
from campaign.kit import NumberedDeck
from campaign.kit.decks import UNNAMED
from campaign.rules.actions import Table
from tests.games.bloodborne.chalice import dungeon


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
    assert (table.log[-1], table.hunt.activating) == ("Bell Ringer activated at once.", (foe.id,))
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


@pytest.mark.parametrize(
    ("kind", "size", "cards"), [(TRAP, rules.TRAPS, 20), (RITE, rules.RITES, 9)]
)
def test_the_one_printed_card_lies_among_twenty_traps_or_nine_rites(kind, size, cards):
    table = dungeon()
    deck = NumberedDeck(kind, size, lambda state: []).left(
        Table(table.state, table.runner.library, 0)
    )
    assert (len(deck), sum(card.value != UNNAMED for card in deck)) == (cards, 1)


def test_a_typed_trap_takes_the_place_of_the_last_one_only():
    table = dungeon()
    table.explore("east")
    table.explore("east")
    table.do("type-trap", name="Pit")
    assert table.hunt.traps_flipped == ("Trap 1", "Pit")


def test_a_real_trap_that_the_library_knows_takes_one_tap():
    table = dungeon()
    table.explore("east")
    table.do("pick-trap", card="Ambush")
    table.answer(card="1")
    assert (table.hunt.traps_flipped, table.hunt.phase) == (("Ambush",), "ambush")
    table.do("enemies-done")
    table.explore("east")
    assert "pick-trap" not in table.actions


def test_a_trap_is_left_behind_with_its_tile():
    table = dungeon()
    table.explore("east")
    table.go("Chalice Entrance")
    assert (table.hunt.trap, "type-trap" in table.actions) == (None, False)


def test_a_trap_may_spawn_several_enemies_and_all_of_them_activate():
    table = dungeon()
    table.explore("east")
    table.do("type-trap", name="Kennel", spawns=2)
    for slot in ("1", "3"):
        table.answer(card=slot)
    activating = [table.hunt.foes[foe].name for foe in table.hunt.activating]
    assert activating == ["Rabid Dog", "Bell Ringer"]


def test_a_hunter_who_is_slain_in_an_ambush_loses_the_rest_of_the_turn():
    table = dungeon()
    table.explore("east", trap="Ambush")
    table.answer(card="1")
    table.do(f"maul:{table.hunt.activating[0]}:h1", damage=6)
    table.do("enemies-done")
    assert table.hunt.turn == "h2"


def test_an_ambush_spawns_nothing_once_every_miniature_is_on_the_map():
    table = dungeon()
    for slot in "1111223333":
        table.spawn_enemy(slot)
    table.explore("east", trap="Ambush")
    assert (table.question, table.hunt.phase, len(table.hunt.foes)) == (None, "turn", 10)
