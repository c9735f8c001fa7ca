"""What a ruling can set."""

import pytest

from tests.games.bloodborne.chalice import (
    BLOODTHIRSTY,
    LEVER,
    Chalice,
    at_the_boss,
    cornered,
    duel,
    dungeon,
)
from tests.support.readouts import lasting, ruling_ranges


def fields_under(table, path):
    return {key.removeprefix(path) for key in table.runner.tracked if key.startswith(path)}


@pytest.mark.parametrize(
    ("mode", "own"), [("dungeon", {"upgrades_due"}), ("duel", {"insight", "hand", "slots"})]
)
def test_a_hunter_has_the_values_of_the_mode_that_they_play(mode, own):
    table = Chalice(3)
    table.do("sit-out:h3")
    table.begin(mode)
    always = {"health", "tile", "echoes", "consumables", "upgrades", "deaths", "kills"}
    assert fields_under(table, "hunters.h1.") == {"name", "player"} | always | own
    assert fields_under(table, "hunters.h3.") == {"name", "player"}


def test_between_games_only_names_the_record_and_the_series_end_are_left():
    table = dungeon(1)
    assert "ended" not in table.runner.tracked
    table.do("call-game")
    assert lasting(table) == {"hunters.h1.name", "hunters.h1.player", "record.1.outcome", "ended"}


@pytest.mark.parametrize(
    ("mode", "outcomes", "values"),
    [
        ("dungeon", ["won", "lost", "abandoned"], {"outcome"}),
        ("duel", ["won", "draw", "abandoned"], {"outcome", "winner"}),
    ],
)
def test_a_result_can_be_ruled_to_any_that_its_mode_has(mode, outcomes, values):
    table = Chalice().begin(mode)
    table.do("call-game")
    options = table.runner.tracked["record.1.outcome"].field.options
    assert ([one.value for one in options], fields_under(table, "record.1.")) == (outcomes, values)


def test_only_a_dungeons_tiles_have_lamps_and_only_its_levers_are_pulled():
    table = at_the_boss()
    always = {"name", "at", "walls", "consumables"}
    own = {
        tile.kind: fields_under(table, f"hunt.tiles.{key}.") - always
        for key, tile in table.hunt.tiles.items()
    }
    assert own == {
        "lever": {"lamp", "pulled"},
        "entrance": {"lamp"},
        "gate": {"lamp"},
        "arena": {"lamp"},
    }
    table = duel()
    assert fields_under(table, f"hunt.tiles.{table.tile('Chalice Entrance')}.") == always


def test_the_entrances_lamp_and_health_that_is_not_typed_in_are_marked_assumed():
    table = dungeon().open_the_gate()
    table.do("type-health:2", health=7)
    values = table.runner.tracked.values()
    assert [one.label for one in values if one.assumed and not one.setting] == [
        "Rabid Dog card's health",
        "Bell Ringer card's health",
        "Chalice Entrance's Lamp",
    ]


def test_a_sessions_report_follows_the_track_the_levers_and_the_boss_but_no_other_enemy():
    table = at_the_boss()
    table.spawn_enemy()
    followed = {
        table.runner.tracked[key].label for key in lasting(table) if key.startswith("hunt.")
    }
    assert followed == {
        *("This game's round", "This game's Hunt track"),
        *(f"{LEVER}'s pulled state", f"{LEVER} (2)'s pulled state"),
        *("Undead Giant's health", "Undead Giant's place"),
    }


def test_a_sessions_report_leaves_out_a_duels_hands_and_slots():
    assert lasting(duel()).isdisjoint({"hunters.h1.hand", "hunters.h1.slots"})


def test_only_an_enemy_has_several_miniatures():
    table = at_the_boss()
    assert fields_under(table, "hunt.enemies.boss.") == {"health"}
    assert ruling_ranges(table)["hunt.enemies.1.miniatures"] == (1, 12)


def test_a_ruling_leaves_a_game_that_can_be_played_on():
    table = dungeon(1, [BLOODTHIRSTY])
    foe, [rite] = table.spawn_enemy(), table.hunt.rites
    takes = {key: one for key, one in ruling_ranges(table).items() if one != (0, 99)}
    assert takes == {
        **dict.fromkeys(("hunters.h1.health", f"hunt.foes.{foe}.health", "hunt.track"), (1, 99)),
        **{f"hunt.enemies.{slot}.health": (1, 99) for slot in "123"},
        **{f"hunt.enemies.{slot}.miniatures": (1, 12) for slot in "123"},
        "hunt.round": (1, 999),
        "hunt.random_tiles": (0, 12),
        f"hunt.rites.{rite}.enemy_damage": (0, 9),
        **{key: one for key, one in takes.items() if key.startswith("settings.")},
    }


def test_insight_cards_and_slots_take_one_digit():
    takes = ruling_ranges(duel())
    assert {takes[f"hunters.h1.{name}"] for name in ("insight", "hand", "slots")} == {(0, 9)}


def test_health_slots_and_the_track_are_never_set_to_nothing():
    takes = ruling_ranges(Chalice())
    assert {key.removeprefix("settings."): least for key, (least, _) in takes.items() if least} == {
        **dict.fromkeys(("hunter_health", "enemy_health", "boss_health", "attack_slots"), 1),
        "track_length": 2,
    }
    assert takes["settings.duel_tiles"] == (0, 11)


def test_in_a_clash_each_commitment_is_its_own_seats_secret_and_the_turn_is_fixed():
    table = cornered()
    assert "hunt.turn" in table.runner.tracked
    for action in ("attack:h2", "commit:h1", "commit:h2"):
        table.do(action)
    secrets = [one for one in table.runner.tracked.values() if one.secret_to and one.passing]
    assert [(one.secret_to, one.path[-1]) for one in secrets] == [
        *(("h1", part) for part in ("speed", "damage", "stagger")),
        *(("h2", part) for part in ("deed", "speed", "damage", "stagger")),
    ]
    assert "hunt.turn" not in table.runner.tracked


def test_a_named_upgrade_can_be_taken_away():
    table = dungeon()
    for name in ("Aim", "Brace"):
        table.do("gain:h1:upgrades")
        table.do("type-upgrade:h1", name=name)
    table.rule("hunters.h1.named_upgrades", ["Brace"])
    assert [one.name for one in table.hunter("h1").named_upgrades] == ["Brace"]


def test_a_ruling_past_the_end_of_the_track_loses_too():
    table = dungeon()
    table.rule("hunt.track", 17)
    table.do("settle")
    assert table.result.outcome == "lost"
