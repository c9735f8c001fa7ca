"""Each Hunt's own rules and objectives, tracked in the app."""

import pytest

from campaign.errors import BadValuesError
from tests.games.night_is_darker.order import NAMES, Order, alone, during_hunt


def carry_out(table, name):
    table.do("pick-up", hunter=name)
    table.do("leave", hunter=name)


@pytest.mark.parametrize(
    ("hunt", "levers"), [(19, [1]), *((n, [3, 1, 2]) for n in (20, 21, 22, 24))]
)
def test_the_blue_door_needs_every_lever_in_any_order(hunt, levers):
    table = during_hunt(hunt)
    for lever in levers:
        assert "locked" in table.refusal("open-door")
        table.do(f"pull-lever:{lever}")
    table.do("open-door")
    assert table.state.hunting.door_open


def test_hunt_23_has_no_blue_door():
    assert "open-door" not in during_hunt(23).actions


def test_evidence_ends_hunt_19_and_shuts_out_run():
    table = during_hunt(19)
    table.do("turn", hunter="Benny")
    table.do("leave", hunter="Benny")
    assert (table.objectives["run"], table.hunt_view.decided) == ("on-course", None)
    carry_out(table, "Magenta")
    assert table.log[-2:] == [
        "Objective met: Evidence.",
        "The Hunt is over: its objective was met (Evidence).",
    ]
    assert (table.filled_in["rewards"], table.filled_in["turned"]) == (["evidence"], ["h1"])


def test_run_needs_everyone_who_turns_later_to_leave_too():
    table = during_hunt(19)
    table.do("turn", hunter="Benny")
    carry_out(table, "Benny")
    table.do("turn", hunter="Sebastian")
    assert (table.objectives["evidence"], table.objectives["run"]) == ("lost", "open")
    table.do("leave", hunter="Sebastian")
    table.do("leave", hunter="Magenta")
    assert (table.hunt_view.decided, table.filled_in["rewards"]) == ("everyone is out", ["run"])


def test_its_real_pays_two_focus_once_and_not_for_a_turned_hunters_kill():
    table = during_hunt(19)
    table.do("turn", hunter="Magenta")
    for number, name in enumerate(("Benny", "Benny", "Magenta"), 1):
        table.do("spawn:desmodus")
        table.fight("destroy", f"Desmodus {number}", name)
    table.do("record-result")
    assert [hunter.focus for hunter in table.state.party] == [2, 0, 0]


def test_evaki_and_theyr_start_asleep_and_both_must_fall():
    table = during_hunt(20)
    assert {one.name: one.status for one in table.hunt_view.vampires} == dict.fromkeys(
        ("Evaki", "Theyr"), "asleep"
    )
    table.fight("destroy", "Evaki", "Benny")
    assert (table.hunt_view.objectives[0].detail, table.hunt_view.decided) == (
        "Still to destroy: Theyr",
        None,
    )
    table.fight("destroy", "Theyr", "Magenta")
    assert table.hunt_view.decided
    assert table.filled_in["rewards"] == ["defeated-elders"]


@pytest.mark.parametrize(("turned", "status"), [(1, "met"), (2, "lost")])
def test_defeated_elders_needs_one_of_the_two_kills_by_a_hunter_who_had_not_turned(turned, status):
    table = during_hunt(20)
    for name in NAMES[:turned]:
        table.do("turn", hunter=name)
    table.fight("destroy", "Evaki", "Benny")
    table.fight("destroy", "Theyr", "Sebastian")
    assert table.objectives["defeated-elders"] == status


def test_experienced_is_on_course_from_seven_focus():
    table = during_hunt(20)
    table.rule("hunters.h2.focus", 6)
    assert table.objectives["experienced"] == "open"
    table.do("gain-focus", hunter="Sebastian")
    assert table.objectives["experienced"] == "on-course"


def test_a_turned_hunter_can_win_the_hidden_relic():
    table = during_hunt(21)
    table.do("turn", hunter="Benny")
    table.do("leave", hunter="Benny")
    assert table.filled_in["rewards"] == ["hidden-relic"]


def test_hunt_22_opens_with_an_encounter_whose_vampires_are_awake():
    table = Order(6, play="hunt-22")
    table.do("begin-hunt", exposed=["h3", "h5"])
    assert table.vampire("Kophas").status == "awake"
    assert any(line.endswith("Pete stayed away.") for line in table.log)
    table.do("room-encounter")
    table.do("spawn:thrall")
    table.do("encounter")
    table.do("spawn:thrall")
    assert [table.vampire(f"Thrall {n}").status for n in (1, 2)] == ["awake", "asleep"]
    assert table.hunt_view.due is None


def test_kophass_room_draws_in_rounds_7_8_and_9():
    table, due = during_hunt(22), []
    table.do("room-encounter")
    while not table.hunt_view.decided:
        table.do("next-round")
        if "room-encounter" in table.actions:
            due.append(table.state.hunting.clock)
            table.do("room-encounter")
    assert due == [7, 8, 9]


def test_the_interlude_discards_spare_wounds_and_stops_the_extra_encounters():
    table = during_hunt(22)
    table.run_clock_to(7)
    table.do(f"health:{table.vampire('Kophas').id}", health=3)
    table.fight("attack", "Kophas", "Benny", hits=5)
    assert "with 2 Wounds discarded" in table.log[-1]
    assert "read the Interlude" in table.log[-1]
    table.do("next-round")
    assert (table.vampire("Kophas").status, table.hunt_view.due, table.hunt_view.decided) == (
        "fled",
        None,
        None,
    )


@pytest.mark.parametrize("verb", ["attack", "destroy"])
def test_the_turned_never_attack_kophas_in_hunt_22(verb):
    table = during_hunt(22)
    table.do("turn", hunter="Benny")
    with pytest.raises(BadValuesError, match="pick Sebastian or Magenta"):
        table.fight(verb, "Kophas", "Benny")


def test_recovery_does_not_end_hunt_22():
    table = during_hunt(22)
    carry_out(table, "Benny")
    assert (table.objectives["recovery"], table.hunt_view.decided) == ("met", None)


def test_a_turned_hunter_who_carries_the_token_out_gains_no_recovery():
    table = during_hunt(22)
    table.do("turn", hunter="Benny")
    carry_out(table, "Benny")
    assert table.objectives["recovery"] == "lost"


def test_swap_sides_needs_every_hunter_turned():
    table = during_hunt(22)
    for name in NAMES[:3]:
        assert table.objectives["swap-sides"] == "open"
        table.do("turn", hunter=name)
    assert (table.objectives["recovery"], table.filled_in["rewards"]) == ("lost", ["swap-sides"])


def test_one_who_gets_out_unturned_puts_swap_sides_out_of_reach():
    table = during_hunt(22)
    table.do("leave", hunter="Benny")
    assert table.objectives["swap-sides"] == "lost"


def test_hunt_23s_folder_is_traded_but_never_dropped():
    table = during_hunt(23)
    table.do("turn", hunter="Magenta")
    assert "can't pick up" in table.refusal("pick-up", "Magenta")
    table.do("pick-up", hunter="Benny")
    assert table.refusal("drop-token", "Benny") == "The Folder can't be dropped."
    with pytest.raises(BadValuesError, match="pick Sebastian"):
        table.do("trade", hunter="Benny", to="h3")
    table.do("trade", hunter="Benny", to="h2")
    table.do("turn", hunter="Sebastian")
    assert "can't pick up or trade" in table.refusal("trade", "Sebastian")
    table.do("leave", hunter="Sebastian")
    assert table.filled_in["rewards"] == ["solved"]


def test_destroying_any_elder_is_battle_experience():
    table = during_hunt(23)
    table.do("spawn-other", name="Orla", elder=True)
    table.fight("destroy", "Orla", "Magenta")
    assert table.filled_in["earned_battle_experience"] == ["h3"]


def test_kophas_avoids_a_turned_hunters_hits_on_5_or_more():
    table = during_hunt(24)
    assert table.vampire("Kophas").status == "asleep"
    table.fight("attack", "Kophas", "Benny", hits=1)
    assert (table.question, table.vampire("Kophas").wounds) == (None, 1)
    table.do("turn", hunter="Benny")
    table.fight("attack", "Kophas", "Benny", hits=4)
    table.answer(d6=[2, 5, 6, 4])
    assert (table.vampire("Kophas").wounds, table.workings[-1]) == (3, "4 Hits − 2 avoided = 2")


@pytest.mark.parametrize(("slayer", "ending"), [("Benny", "epilogue-2"), ("Magenta", "epilogue-1")])
def test_who_destroys_kophas_picks_the_epilogue(slayer, ending):
    table = during_hunt(24)
    table.do("turn", hunter="Benny")
    table.fight("destroy", "Kophas", slayer)
    table.do("record-result")
    assert table.state.ending == ending


def test_the_table_ticks_an_objective_whose_tracker_is_off():
    table = during_hunt(19)
    assert "claim:its-real" not in table.actions
    table.do("untrack:vampires")
    table.do("claim:its-real", hunter="h2")
    assert table.filled_in["earned_its_real"] == ["h2"]


def test_what_play_filled_in_can_be_changed():
    table = during_hunt(19)
    carry_out(table, "Benny")
    table.finish([], turned=["Benny"])
    assert not table.state.results[19].won


def test_the_form_is_never_filled_in_with_an_impossible_mix():
    table = during_hunt(19)
    table.do("untrack:hunters")
    table.do("claim:run")
    assert table.filled_in["rewards"] == []


@pytest.mark.parametrize(
    ("die", "working"), [(4, "1 Hit − 0 avoided = 1"), (5, "1 Hit − 1 avoided = 0")]
)
def test_one_hit_by_the_turned_is_one_die_for_kophas(die, working):
    table = during_hunt(24)
    table.do("turn", hunter="Benny")
    table.fight("attack", "Kophas", "Benny", hits=1)
    table.answer(d6=[die])
    assert table.workings[-1] == working


def test_kophass_health_in_hunt_22_is_read_from_its_stronger_side():
    table = during_hunt(22)
    [health] = table.actions[f"health:{table.vampire('Kophas').id}"].fields
    assert health.hint == "From its ID Card on the side with more Health."


@pytest.mark.parametrize(("hunt", "lost"), [(19, {"evidence", "its-real"}), (21, set())])
def test_once_all_have_turned_only_the_hunters_own_objectives_are_lost(hunt, lost):
    table = alone(hunt)
    for name in ("Benny", "Sebastian", "Magenta"):
        table.do("turn", hunter=name)
    assert {id for id, status in table.objectives.items() if status == "lost"} == lost


def test_another_vampires_fall_does_not_stop_the_encounters_in_kophass_room():
    table = alone(22)
    for kind in ("desmodus", "thrall"):
        table.do(f"spawn:{kind}")
        table.fight("destroy", f"{kind.title()} 1", "Benny")
    table.run_clock_to(7)
    assert table.hunt_view.due.how.endswith("These stop once Kophas is defeated.")


def test_a_clock_that_was_ruled_past_its_end_runs_out():
    table = alone(19)
    table.rule("underway.clock", 11)
    assert table.actions["next-round"].label == "End the last round"
    table.do("next-round")
    assert table.state.hunting.time_up


@pytest.mark.parametrize("play", ["campaign", "hunt-20"])
def test_the_result_form_threatens_no_campaign_that_cannot_be_lost(play):
    table = Order(play=play)
    table.begin()
    assert table.field("record-result", "rewards").hint.endswith("the Hunt is lost.")
