"""What a ruling may set."""

import pytest

from campaign.games.castlevania import GAME
from campaign.rules.cards import Library
from tests.games.castlevania.party import Party, dice, labels, located, names


def tracked(table, prefix=""):
    """The values whose keys start so, by the rest of their keys."""
    values = table.runner.tracked.items()
    return {key.removeprefix(prefix): one for key, one in values if key.startswith(prefix)}


def limits(table, prefix):
    fields = {key: one.field for key, one in tracked(table, prefix).items()}
    return {key: (one.min, one.max) for key, one in fields.items() if one.type == "number"}


def own_limits(table, prefix):
    """Those that are not the usual 0 to 99."""
    return {key: both for key, both in limits(table, prefix).items() if both != (0, 99)}


def test_nothing_is_tracked_before_the_setup():
    assert list(GAME.tracked(GAME.initial, Library())) == []


def test_a_ruling_keeps_a_hunter_alive_short_of_a_level_and_in_the_castle():
    assert own_limits(Party(), "hunters.h1.") == {
        "hp": (1, 16),
        "heart_limit": (1, 99),
        "xp": (0, 5),
        "at.stage": (1, 6),
        **dict.fromkeys(("poison", "curse", "stone"), (0, 9)),
        "skills.leather-whip.damage": (0, 999),
    }


def test_a_ruling_keeps_the_game_short_of_midnight_and_within_six_stages():
    found = limits(Party(), "")
    assert [found[key] for key in ("hour", "stage", "round")] == [(0, 11), (1, 6), (1, 999)]


def test_a_ruling_leaves_a_stage_two_spaces_and_one_of_the_three_tiers():
    expected = {"spaces": (2, 99), "tier": (1, 3), "extra_hp": (0, 999)}
    assert own_limits(Party(), "stages.1.") == expected


def test_a_ruling_leaves_an_enemy_at_least_1_hp():
    table = Party()
    table.meet()
    assert own_limits(table, f"foes.{table.foe.id}.") == {
        **dict.fromkeys(("hp", "card.hp"), (1, 99_999)),
        "card.atk": (0, 999),
        "xp": (0, 6),
    }


def test_a_ruling_leaves_each_face_on_its_die_and_a_possession_something_to_end():
    found = own_limits(Party(), "settings.")
    assert (found.pop("possession_hp"), found.pop("blocking_faces")) == ((0, 15), (0, 6))
    assert set(found.values()) == {(1, 6)}


@pytest.mark.parametrize("enemy", ["meet", "face_boss"])
def test_any_enemy_has_its_nature_and_only_a_monster_a_run_and_xp(enemy):
    table = Party()
    getattr(table, enemy)()
    nature = {"card.attributes", "card.weaknesses", "card.immunities"}
    own = {"card.run", "xp"} if enemy == "meet" else set()
    assert (
        set(tracked(table, f"foes.{table.foe.id}.")) == {"hp", "card.hp", "card.atk"} | nature | own
    )


def test_classic_mode_has_lives_in_place_of_the_clock_xp_relics_items_and_the_sheet():
    standard, classic = set(tracked(Party())), set(tracked(Party(mode="classic")))
    assert classic - standard == {"lives"}
    assert {key.rpartition(".")[2] for key in standard - classic} == {
        *("hour", "curse_broken", "xp", "relics", "items", "extra_hp", "extra_atk"),
        *("curse_cards", "free_rounds", "two_xp_from", "three_xp_from"),
    }


def test_a_skill_has_a_damage_and_a_cost_only_if_it_could_use_them():
    table = Party()
    table.set(unlocked=["leather-whip", "axe", "stopwatch", "whip-swing"])
    table.put("hunters.h1.skills.leather-whip.damage", 0)
    table.put("hunters.h1.skills.axe.hearts", 0)
    assert sorted(tracked(table, "hunters.h1.skills.")) == [
        *("axe.damage", "axe.hearts", "leather-whip.damage", "stopwatch.hearts"),
    ]


def test_a_sessions_report_has_only_the_values_that_last():
    table = Party()
    table.event("Save Room")
    table.do("end-turn")
    table.meet()
    lasting = {key for key, one in tracked(table).items() if not (one.passing or one.setting)}
    assert {key.removeprefix("hunters.h1.") for key in lasting} == {
        *("hp", "hearts", "heart_limit", "xp", "relics", "presence", "player", "unlocked", "items"),
        *("hour", "stage", "forms_defeated", "holy_ignored", "death_weakened", "curse_broken"),
        "ending",
    }


def test_a_ruling_on_the_difficulty_sheet_is_a_house_rule():
    assert all(one.setting for one in tracked(Party(), "difficulty.").values())


def test_a_ruling_gives_a_stage_1_to_20_free_rounds():
    assert limits(Party(), "difficulty.")["free_rounds"] == (1, 20)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *[("hunters.h1.heart_limit", 19), ("hunters.h1.heart_limit", 21)],
        *[("stages.1.spaces", 29), ("stages.1.spaces", 31)],
    ],
)
def test_an_assumed_number_is_no_longer_assumed_once_the_table_sets_it(key, value):
    table = Party()
    assert tracked(table)[key].assumed
    table.put(key, value)
    assert not tracked(table)[key].assumed


@pytest.mark.parametrize(("sheet", "assumed"), [({}, True), ({"curse_cards": 5}, False)])
def test_the_difficulty_is_assumed_until_the_table_fills_in_a_sheet(sheet, assumed):
    values = tracked(Party(**sheet))
    assert {values[key].assumed for key in ("difficulty.free_rounds", "stages.2.tier")} == {assumed}


def test_the_behemoth_chases_only_in_the_current_stage():
    table = Party()
    table.reach(3)
    assert [key for key in tracked(table) if "behemoth" in key] == ["stages.3.behemoth"]


def test_each_item_that_a_ruling_deals_has_an_id_that_does_not_name_it():
    table = Party()
    table.set(items=["item:Key"])
    table.set(items=["h1-r1", "item:Sallet", "item:Oxfords"])
    assert list(table["h1"].items) == ["h1-r1", "h1-r2", "h1-r3"]
    assert names(table["h1"]) == ["Key", "Sallet", "Oxfords"]


def test_a_ruling_equips_only_cards_that_take_a_slot_each_for_whoever_uses_it():
    table = Party("trevor")
    table.set(unlocked=[*table["h1"].unlocked, "flame-spell"], equipped=["warakiya-staff"])
    assert table["h1"].equipped == {"warakiya-staff": "Sypha"}
    assert "Flame Spell" not in labels(tracked(table)["hunters.h1.equipped"])


def test_room_markers_are_numbered_from_1_and_can_be_moved_or_taken_away():
    table = Party()
    table.event("Warp Room")
    [room] = table.state.rooms
    assert tracked(table)[f"rooms.{room}.at.space"].group == "Marker 1 (warp room)"
    table.put("rooms", [])
    assert table.state.rooms == {}


def test_an_event_can_be_moved_once_it_is_under_a_marker():
    table = Party()
    table.event("Merchant")
    assert tracked(table, "events.") == {}
    table.do("end-turn")
    assert list(tracked(table, "events.event1.")) == ["at.stage", "at.space"]


def test_a_ruling_leaves_the_death_carriage_short_of_its_third_scythe():
    table = Party()
    table.event("Aeon, the Village Chef")
    table.do("end-turn")
    table.event("Death Carriage")
    table.answer(combat=dice("x"))
    assert [(one.field.max, one.passing) for one in tracked(table, "events.").values()] == [
        (2, True)
    ]


def test_a_stages_location_can_be_swapped_for_any_other():
    table = located("Catacombs", "simon", "maria")
    table.put("stages.1.locations", ["Nightmare"])
    assert [one.name for one in table.state.stages[1].locations] == ["Nightmare"]


def test_draculas_values_pass_with_the_stage_and_his_cards_and_powers_are_his_secrets():
    table = Party(mode="lord", app_rolls=True)
    table.prepare()
    his = tracked(table, "lord.")
    assert [key for key, one in his.items() if one.secret_to] == ["hand", "powers", "boss"]
    assert all(one.passing for one in his.values())


def test_a_ruling_deals_dracula_any_encounter():
    table = Party(mode="lord")
    table.put("lord.hand", ["event:Zead"])
    table.put("lord.hand", ["card-r1", "monster:Belfry Bat", "event:Hammer"])
    assert [card.name for card in table.state.lord.hand.values()] == [
        "Zead",
        "Belfry Bat",
        "Hammer",
    ]


@pytest.mark.parametrize(
    ("mode", "secrets"),
    [
        ("standard", []),
        ("lord", ["unlocked", "equipped", "items", "skills.axe.damage", "skills.axe.hearts"]),
    ],
)
def test_a_hunters_cards_are_their_secret_against_a_lord_of_the_castle(mode, secrets):
    table = Party(mode=mode)
    table.set(unlocked=["leather-whip", "axe"])
    values = tracked(table, "hunters.h1.")
    assert [key for key, one in values.items() if one.secret_to == "h1"] == secrets


def test_a_hunter_who_has_become_dracula_has_no_values_and_a_dead_one_keeps_theirs():
    table = Party("simon", "maria", "eric")
    state = table.state.with_hunter("h1", presence="dead").with_hunter("h2", presence="dracula")
    values = GAME.tracked(state, table.runner.library)
    assert {one.path[1] for one in values if one.path[0] == "hunters"} == {"h1", "h3"}
