"""What a ruling can set, and within which limits."""

import pytest

from tests.games.night_is_darker.order import Order, after_hunt, alone, during_hunt


def options(table, key):
    return [option.label for option in table.runner.tracked[key].field.options]


def keys(table, start):
    return {key.removeprefix(start) for key in table.runner.tracked if key.startswith(start)}


def test_the_clock_runs_from_1_to_24_wherever_it_is_set():
    tracked = alone(22).runner.tracked
    setup = (f"plan.hunts.22.{name}" for name in ("clock.0", "clock.1", "room.from_round"))
    fields = [tracked[key].field for key in ("underway.clock", "settings.night_starts", *setup)]
    assert {(field.min, field.max) for field in fields} == {(1, 24)}


def test_a_relic_has_one_to_six_parts():
    field = Order().runner.tracked["relics.0.parts"].field
    assert (field.min, field.max) == (1, 6)


def test_the_encounter_deck_has_two_levels_and_the_activation_decks_three():
    assert {key for key in keys(Order(), "plan.hunts.19.") if "_deck" in key} == {
        *("encounter_deck.0", "encounter_deck.1"),
        *(f"{deck}_deck.{level}" for deck in ("day", "night") for level in range(3)),
    }


def test_each_level_that_is_left_can_be_recounted_and_compulsions_have_no_levels():
    table = alone(19)
    labels = [table.runner.tracked[f"underway.piles.day.left.{at}"].field.label for at in range(3)]
    assert labels == [f"count of Level {level} cards left" for level in (1, 2, 3)]
    assert keys(table, "underway.piles.compulsion.") == {"left.0"}


@pytest.mark.parametrize(("hunt", "has_token"), [(19, True), (20, False)])
def test_the_bearer_can_be_set_where_there_is_a_token(hunt, has_token):
    assert ("underway.bearer" in alone(hunt).runner.tracked) == has_token


def test_alternating_spawns_are_counted_only_where_desmodus_alternate():
    assert "underway.replaceable" not in alone(19).runner.tracked
    table = alone(19, desmodus_replace="thralls", desmodus_alternate=True)
    for kind in ("thrall", "warrior", "thrall", "thrall"):
        table.do(f"spawn:{kind}")
    assert table.runner.tracked["underway.replaceable"].field.default == 3


def test_a_tick_by_hand_can_be_taken_back():
    table = alone(19)
    assert "underway.claimed" not in table.runner.tracked
    table.do("untrack:hunters")
    table.do("claim:run")
    assert options(table, "underway.claimed") == ["Run"]


def test_a_captor_is_a_desmodus_that_stands():
    table = alone(19)
    for kind in ("desmodus", "thrall", "desmodus", "desmodus"):
        table.do(f"spawn:{kind}")
    table.do("spawn-other", name="Acolyte")
    table.fight("destroy", "Desmodus 2", "Benny")
    table.do("wrap", hunter="Benny")
    captors = ["Nobody", "Desmodus 1", "Desmodus 3", "A Desmodus"]
    assert options(table, "underway.afield.h1.wrapped_by") == captors


def test_a_fallen_vampires_slayer_can_be_changed():
    table = alone(20)
    table.fight("destroy", "Evaki", "Benny")
    table.rule(f"underway.vampires.{table.vampire('Evaki').id}.slayer", "h3")
    assert [one.name for one in table.hunt_view.kills(table.hunter("Magenta"))] == ["Evaki"]


def test_a_hunters_items_can_be_retyped_or_emptied():
    table = alone(19)
    table.rule("underway.afield.h1.items", "Garlic, , Stake ")
    assert table.afield("Benny").items == ("Garlic", "Stake")
    table.rule("underway.afield.h1.items", "")
    assert table.afield("Benny").items == ()


def test_the_next_hunt_is_one_that_has_not_been_played():
    assert [label[:7] for label in options(after_hunt(19), "next_hunt")] == [
        f"Hunt {number}" for number in range(20, 25)
    ]
    assert "next_hunt" not in during_hunt(19).runner.tracked


def test_the_limits_of_a_downtime_can_be_set_once_its_route_is_chosen():
    table = after_hunt(20)
    assert "downtime.abilities" not in table.runner.tracked
    table.do("route:stay-on-site")
    assert table.runner.tracked["downtime.abilities"].field.default == 0


def test_a_past_result_can_be_turned_either_way():
    table = after_hunt(19)
    assert options(table, "results.19.rewards") == ["Evidence", "Run"]
    for outcome, won in (("lost", False), ("won", True)):
        table.rule("results.19.won", outcome)
        assert table.state.results[19].won == won


def test_a_report_keeps_what_outlasts_a_hunt_and_its_downtime():
    tracked = {**alone(19).runner.tracked, **after_hunt(19).runner.tracked}
    passing = {key.partition(".")[0] for key, value in tracked.items() if value.passing}
    lasting = {key.partition(".")[0] for key, value in tracked.items() if not value.passing}
    assert passing == {"underway", "downtime", "next_hunt", "settings"}
    assert passing & lasting == {"settings"}


def test_the_relic_deck_is_an_assumed_setting_until_the_table_names_its_own():
    table = Order()
    value = table.runner.tracked["relics.0.name"]
    assert (value.setting, value.assumed) == (True, True)
    table.do("name-relics", relic_1="Sun Cross")
    assert not table.runner.tracked["relics.0.name"].assumed


def test_a_kill_gives_1_focus_unless_the_table_sets_up_to_9():
    field = Order().runner.tracked["settings.kill_focus"].field
    assert (field.default, field.max) == (1, 9)
