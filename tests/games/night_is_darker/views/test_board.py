"""What the board, the standing, the log and the dashboard say of a campaign."""

import pytest

from campaign.games.night_is_darker import GAME
from tests.games.night_is_darker.order import Order, after_hunt, checklist, during_hunt
from tests.support.readouts import verbs


def board(table):
    return GAME.board(table.state)


def shown(table, key):
    value = table.runner.tracked[key]
    return value.field.label, value.field.default


def test_hunt_19s_checklist():
    assert checklist(Order(2)) == {
        "Forces": "First Entrance: 1 Hunter / Second Entrance: 1 Hunter / Third Entrance: nobody",
        "Clock": "Start 4, End 8 / Night from 7",
        "Encounters": "Core deck: 11 × Level 1. Resolve the bars for 2 Hunters",
        "Activation decks": "Day: 3 × Level 1, 10 × Level 2, 5 × Level 3 / "
        "Night: 3 × Level 1, 5 × Level 2, 4 × Level 3 / "
        "Shuffle the expansion's cards in with Level 3 before you count",
        "Compulsion deck": "Shuffle in the expansion's two cards",
        "Pete": "Joins, with the Extractor",
        "Dashboards": "Small: Benny and Sebastian",
    }


@pytest.mark.parametrize(
    ("hunt", "rule"),
    [
        (19, "The Blue Door stays locked until the Lever is pulled."),
        (20, "The Blue Door stays locked until all 3 Levers are pulled."),
        (23, "If no primary objective is met, the campaign is lost."),
        (24, "The Hunt opens with a draw of 1 more Relic card."),
        (24, "Without a complete Relic the Hunt can't be played, and the campaign is lost."),
    ],
)
def test_the_briefing_states_a_hunts_special_rules(hunt, rule):
    assert rule in board(Order(play=f"hunt-{hunt}")).briefing.rules


@pytest.mark.parametrize(("hunt", "placed"), [(22, "Kophas, awake"), (24, "Kophas, asleep")])
def test_kophas_starts_awake_in_hunt_22_and_asleep_in_24(hunt, placed):
    assert checklist(Order(play=f"hunt-{hunt}"))["Elders"].startswith(placed)


def test_an_own_hunts_briefing_names_its_own_encounters():
    table = Order(play="own-campaign")
    table.do("plan-hunt", opening_encounter=True, encounters_from=6)
    assert board(table).briefing.rules == (
        "The Hunt opens with an Encounter, whose Vampires start awake.",
        "From Round 6 on, each Round opens with an Encounter.",
    )


def test_a_reward_may_make_the_transfusion_dearer():
    table = Order(play="own-campaign")
    table.do("plan-hunt", objective_1_reward="Pyrrhic", objective_1_transfusion=5)
    table.begin()
    table.finish(["objective-1"])
    assert board(table).transfusion_why == "3 after Hunt 1 + 2 for Pyrrhic = 5"


def test_night_falls_once():
    table = during_hunt(19)
    table.run_clock_to(8)
    assert [line for line in table.log if "night" in line] == [
        "The clock moved to 7, and night fell."
    ]


def test_the_log_counts_down_the_three_levers():
    table = during_hunt(20)
    for lever in (2, 3, 1):
        table.do(f"pull-lever:{lever}")
    assert table.log[-3:] == [
        "Lever 2 was pulled: 2 to go.",
        "Lever 3 was pulled: 1 to go.",
        "Lever 1 was pulled: the Blue Door is unlocked.",
    ]


@pytest.mark.parametrize(
    ("up", "down", "lines"),
    [
        ("gain-focus", "lose-focus", ["gained 1 Focus, and has 4", "lost 1 Focus, and has 3"]),
        ("wound", "heal", ["took 1 Wound, and has 4", "healed 1 Wound, and has 3"]),
    ],
)
def test_the_log_gives_the_change_and_the_new_count(up, down, lines):
    table = during_hunt(19)
    for action in [up] * 4 + [down]:
        table.do(action, hunter="Benny")
    assert table.log[-2:] == [f"Benny {line}." for line in lines]


def test_focus_stops_at_0_and_at_99():
    table = during_hunt(19)
    assert table.refusal("lose-focus", "Benny") == "Benny has no Focus to lose."
    table.rule("hunters.h1.focus", 98)
    table.do("gain-focus", hunter="Benny")
    assert table.refusal("gain-focus", "Benny") == "The app counts up to 99 Focus."


def test_a_transfusion_that_is_paid_in_full_has_no_shortfall():
    table = after_hunt(19, turned=["Benny"], focus={"Benny": 8})
    table.do("transfuse", hunter="Benny")
    assert table.log[-1] == "Benny was cured by a Transfusion for 3 Focus."


def test_a_vampire_heals_a_wound_at_a_time_and_spare_wounds_are_counted():
    table = during_hunt(22)
    kophas = table.vampire("Kophas").id
    table.do(f"health:{kophas}", health=3)
    table.fight("attack", "Kophas", "Benny", hits=2)
    table.do(f"heal-vampire:{kophas}")
    assert table.vampire("Kophas").wounds == 1
    table.fight("attack", "Kophas", "Benny", hits=7)
    assert (table.vampire("Kophas").wounds, "5 Wounds discarded" in table.log[-1]) == (3, True)


def test_only_the_wound_that_may_earn_a_reward_waits_for_an_open_question():
    table = during_hunt(19)
    table.do("spawn:desmodus")
    desmodus, passes = table.vampire("Desmodus 1").id, []
    table.do(f"health:{desmodus}", health=4)
    for _ in range(4):
        passes.append(table.actions[f"wound-vampire:{desmodus}"].independent)
        table.do(f"wound-vampire:{desmodus}")
    assert passes == [True, True, True, False]


def test_vampires_are_numbered_by_type_and_several_sleepers_wake_in_one_tap():
    table = during_hunt(19)
    table.do("spawn:thrall")
    assert "wake-all" not in table.actions
    for kind in ("upyr", "thrall", "thrall", "thrall"):
        table.do(f"spawn:{kind}")
    table.do("wake-all")
    assert table.log[-1] == "Thrall 1, Upyr 1, Thrall 2, Thrall 3 and Thrall 4 woke."
    assert {one.status for one in table.hunt_view.vampires} == {"awake"}


def test_swap_sides_counts_who_has_turned():
    table = during_hunt(22, 5)
    for name in ("Benny", "Ruth", "Ivo"):
        table.do("turn", hunter=name)
    assert "3 of 5 have Turned" in [one.detail for one in table.hunt_view.objectives]


def test_a_hunters_marks_and_kills_are_their_own():
    table = during_hunt(23)
    table.do("spawn:thrall")
    table.fight("destroy", "Thrall 1", "Sebastian")
    for action in ("pick-up", "turn"):
        table.do(action, hunter="Sebastian")
    assert table.log[-1] == "Sebastian Turned, still holding the Folder."
    party = table.state.party
    assert list(map(table.hunt_view.marks, party)) == [[], ["Turned", "Folder"], []]
    assert [len(table.hunt_view.kills(hunter)) for hunter in party] == [0, 1, 0]


@pytest.mark.parametrize(("hunt", "says"), [(22, "never attack it"), (24, "avoids it on 5+")])
def test_kophass_rule_against_the_turned_shows_once_someone_has_turned(hunt, says):
    table = during_hunt(hunt)
    assert table.hunt_view.reminder(table.vampire("Kophas")) == ""
    table.do("turn", hunter="Benny")
    assert says in table.hunt_view.reminder(table.vampire("Kophas"))


def test_a_deck_shrinks_by_one_whether_or_not_the_cards_level_was_said():
    table = during_hunt(19)
    for level in (None, "2", None, None, "3", "3"):
        table.do("activation", level=level)
    assert table.state.hunting.piles["day"].size == 18 - 6
    assert shown(table, "underway.piles.day.left.2") == ("count of Level 3 cards left", 3)


def test_discarding_takes_one_card_from_among_the_others():
    table = after_hunt(19)
    for name in "ABCDE":
        table.do("buy-new", hunter="Benny", name=name, price=0)
    table.do("discard", hunter="Benny", card="D")
    assert [card.name for card in table.hunter("Benny").equipment] == list("ABCE")


def test_equipment_items_and_the_token_share_the_slots():
    table = after_hunt(20)
    table.do("route:return-home")
    table.do("buy-new", hunter="Magenta", name="Flare", price=0)
    table.begin()
    table.rule("settings.small_slots", 3)
    table.do("find", hunter="Magenta", item="Garlic")
    table.do("pick-up", hunter="Magenta")
    assert table.refusal("find", "Magenta") == "Magenta has no empty Inventory Slot."


def test_the_board_marks_each_relic_part_that_is_held():
    table = Order().reach(22, cards=["2-2", "3-1"])
    held = [parts for _, parts in board(table).relics]
    assert held == [[False, False], [False, True], [True, False]]
    assert [list(board(table).relic_cards_left(relic)) for relic in range(3)] == [[1, 2], [1], [2]]
    assert "The Hunters now hold 2 Relic cards." in table.log


def test_the_values_that_can_be_overruled_are_numbered_as_printed():
    table = during_hunt(20)
    assert shown(table, "plan.hunts.20.day_deck.1") == ("count of Level 2 Day cards", 8)
    assert shown(table, "plan.hunts.20.night_deck.2") == ("count of Level 3 Night cards", 5)
    assert shown(table, "relics.1.name") == ("Name of Relic 2", "Second Relic")
    assert shown(table, "relics.1.parts") == ("Parts of Relic 2", 2)
    levers = table.runner.tracked["underway.levers"].field.options
    assert [lever.label for lever in levers] == ["Lever 1", "Lever 2", "Lever 3"]


def test_a_campaign_holds_24_hunters():
    table = Order(2)
    for number in range(3, 25):
        table.do("join", name=f"Hunter {number}")
        table.do(f"retire:h{number}")
    assert table.refusal("join") == "A campaign holds at most 24 Hunters."


def test_a_vampires_condition_counts_its_wounds_against_its_health_once_that_is_known():
    table = during_hunt(20)
    table.fight("attack", "Evaki", "Benny", hits=2)
    assert table.hunt_view.condition(table.vampire("Evaki")) == "asleep, 2 Wounds"
    table.do(f"health:{table.vampire('Evaki').id}", health=6)
    assert table.hunt_view.condition(table.vampire("Evaki")) == "asleep, 2 of 6 Wounds"


def test_what_one_hunter_does_alone_need_not_wait_for_an_open_question():
    table = during_hunt(19)
    table.do("spawn:thrall")
    assert verbs(table, "independent") >= {
        *("pull-lever", "open-door", "turn", "leave", "find", "pick-up", "spawn", "wake", "untrack")
    }


def test_downtime_gathers_its_own_actions():
    table = after_hunt(20, turned=["Benny"])
    assert verbs(table, "downtime") >= {"transfuse", "route", "learn-new", "buy-new"}
    assert verbs(table, "independent") >= {"transfuse", "learn-new", "buy-new"}
