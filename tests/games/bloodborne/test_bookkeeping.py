"""What the table reports between the printed rules."""

from campaign.games.bloodborne.decks import UNNAMED
from tests.games.bloodborne.chalice import duel, dungeon


def test_an_enemy_loses_and_heals_one_health_up_to_its_full_health():
    table = dungeon()
    foe = table.spawn_enemy()
    assert table.refusal(f"heal-foe:{foe}") == "Rabid Dog is unhurt."
    for action in ("wound-foe", "wound-foe", "heal-foe"):
        table.do(f"{action}:{foe}")
    assert table.hunt.foes[foe].health == 3


def test_a_hunter_heals_one_health_up_to_six():
    table = dungeon()
    assert table.refusal("heal:h1") == "Rifle Spear is unhurt."
    for action in ("hurt", "hurt", "heal"):
        table.do(f"{action}:h1")
    assert table.hunter("h1").health == 5


def test_a_tap_that_would_slay_or_complete_a_rite_waits_for_an_open_question():
    table = dungeon(rites=[UNNAMED])
    foe, [rite] = table.spawn_enemy(), table.hunt.rites
    taps = {
        "hurt:h1": "hunters.h1.health",
        f"wound-foe:{foe}": f"hunt.foes.{foe}.health",
        f"remove-token:{rite}": f"hunt.rites.{rite}.tokens",
    }
    table.do("explore:east")
    for tap, key in taps.items():
        table.rule(key, 2)
        table.do(tap)
        assert table.refusal(tap).startswith("First finish")


def test_an_enemy_moves_to_another_tile():
    table = dungeon()
    foe = table.spawn_enemy()
    table.explore("east")
    table.do(f"move-foe:{foe}")
    assert table.hunt.foes[foe].tile == table.tile("Tile 1")
    assert "Rifle Spear revealed Tile 1 at 1 east." in table.log


def test_a_typed_trap_takes_the_place_of_the_last_one_only():
    table = dungeon()
    table.explore("east")
    table.explore("east")
    table.do("type-trap", name="Pit")
    assert table.hunt.traps_flipped == ("Trap 1", "Pit")


def test_the_record_names_a_duels_winner():
    table = duel()
    table.do("call-game", outcome="h2")
    assert table.standing.where == "Stake Driver won the duel"
