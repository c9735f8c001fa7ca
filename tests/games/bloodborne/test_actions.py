"""Which action leads the page, and which may pass an open question."""

from campaign.kit.decks import UNNAMED
from tests.games.bloodborne.chalice import LEVER, Chalice, cornered, duel, dungeon
from tests.support.readouts import verbs


def test_only_counters_and_marks_on_the_map_pass_an_open_question():
    table = dungeon(rites=[UNNAMED])
    table.spawn_enemy()
    for action in ("gain:h1:upgrades", f"stock:{table.tile('Chalice Entrance')}"):
        table.do(action)
    assert verbs(table, "independent") == {
        *("hurt", "heal", "wound-foe", "heal-foe", "gain", "spend", "add-token"),
        *("note-upgrade", "type-upgrade", "spawn-enemy", "stock", "unstock"),
    }


def test_every_phone_may_draft_at_once_and_commit_at_once():
    assert "draft" in verbs(duel(), "independent")
    table = cornered()
    table.do("attack:h2")
    assert verbs(table, "independent") == verbs(table, "secret") == {"commit"}


def test_between_games_everything_but_beginning_one_is_downtime():
    table = Chalice()
    assert verbs(table) - verbs(table, "downtime") == {"begin-dungeon", "begin-duel"}


def test_the_main_button_ends_the_turn_unless_there_is_a_lever_to_pull():
    table = dungeon()
    assert verbs(table, "featured") == verbs(table, "ends_turn") == {"end-turn"}
    table.explore("east", LEVER)
    assert next(key for key, one in table.actions.items() if one.featured) == "pull-lever"


def test_a_blow_is_for_2_damage_unless_the_table_says():
    table = dungeon()
    foe = table.spawn_enemy()
    for action in (f"strike:{foe}", f"maul:{foe}:h1"):
        table.do(action)
    assert (table.hunt.foes[foe].health, table.hunter("h1").health) == (4 - 2, 6 - 2)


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
