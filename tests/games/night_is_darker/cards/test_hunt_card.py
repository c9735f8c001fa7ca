"""The Hunt that a table's typed card stands for."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.night_is_darker.cards.hunt_card import HUNT, hunt_of
from campaign.games.night_is_darker.cards.hunt_fields import GOALS
from campaign.games.night_is_darker.cards.kinds import KINDS, a_or_an


def typed(**values):
    return hunt_of(HUNT.card({"name": "Moor", **values}))


def test_an_own_hunt_starts_from_hunt_19s_clock_and_decks():
    hunt = typed()
    decks = (hunt.encounter_deck, hunt.day_deck, hunt.night_deck)
    assert (hunt.number, hunt.clock, decks) == (1, (4, 8), ((11, 0), (3, 10, 5), (3, 5, 4)))


def test_an_own_hunt_starts_from_hunt_19s_downtime():
    hunt = typed()
    assert (hunt.transfusion, hunt.routes[0].abilities, hunt.routes[0].equipment) == (3, 1, True)


def test_an_own_hunt_has_pete_and_no_special_rule_until_one_is_typed():
    hunt = typed()
    assert (hunt.pete, hunt.levers, hunt.relic_draws, hunt.room) == (True, 0, 0, None)
    assert (hunt.token, hunt.rules, hunt.failure, hunt.without_relic) == ("", (), None, None)
    assert (hunt.starting.abilities, hunt.starting.equipment, hunt.starting.relics) == (0, 0, 0)


def test_an_own_hunt_may_last_a_single_round():
    assert typed(clock_start=8).clock == (8, 8)


@pytest.mark.parametrize(
    ("forces", "places"),
    [(1, ["Starting Area"]), (2, ["First Starting Area", "Second Starting Area"])],
)
def test_starting_areas_are_numbered_if_there_are_several(forces, places):
    assert [force.place for force in typed(forces=forces).forces] == places


def test_only_an_objective_to_carry_it_out_brings_a_token_that_was_not_named():
    tokens = {goal: typed(objective_1_goal=goal, elders="Orla").token for goal in GOALS}
    assert {goal: one for goal, one in tokens.items() if one} == {"carry-out": "Objective Token"}
    assert typed(objective_1_goal="carry-out", token="Idol").token == "Idol"


def test_only_an_objective_of_focus_has_a_threshold_which_is_7_unless_typed():
    found = {goal: typed(objective_1_goal=goal, elders="Orla").objectives[0] for goal in GOALS}
    assert {goal: one.threshold for goal, one in found.items() if one.threshold} == {"focus": 7}
    assert typed(objective_1_goal="focus", objective_1_threshold=9).objectives[0].threshold == 9


@pytest.mark.parametrize("goal", [goal for goal in GOALS if goal != "table"])
def test_a_goal_alone_makes_an_objective(goal):
    [objective] = typed(objective_1_goal=goal, elders="Orla").objectives
    assert (objective.reward, objective.goal) == ("Objective 1", goal)


def test_an_objective_that_stands_alone_shuts_out_the_other_primary_ones():
    named = {f"objective_{slot}_reward": f"Prize {slot}" for slot in (1, 2, 3, 4)}
    primary = {"objective_2_primary": True, "objective_3_primary": True}
    hunt = typed(**named, **primary, objective_2_effects=["alone"])
    assert [one.excludes for one in hunt.objectives] == [(), ("objective-1", "objective-3"), (), ()]


@pytest.mark.parametrize("values", [{"opening_encounter": True}, {"encounters_from": 6}])
def test_either_kind_of_extra_encounter_marks_a_room(values):
    assert typed(**values).room.place == "the marked Room"


def test_relic_cards_come_from_the_opening_and_from_at_most_one_reward():
    rewards = {f"objective_{slot}_effects": ["relic"] for slot in (1, 2)}
    assert typed(opening_relics=3, **rewards).relic_draws == 4


def test_an_empty_row_does_not_hide_the_routes_below_it():
    assert [route.next_hunt for route in typed(route_2_hunt=5, route_4_hunt=3).routes] == [5, 3]


@pytest.mark.parametrize("to", [2, 5])
def test_a_route_leads_to_a_later_hunt(to):
    with pytest.raises(BadValuesError, match="Route 1 must lead to a later Hunt"):
        typed(number=5, route_1_hunt=to)


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [
        *(("number", 1, 99), ("clock_start", 1, 24), ("clock_end", 1, 24), ("forces", 1, 6)),
        *(("levers", 0, 9), ("abilities", 0, 9), ("opening_relics", 0, 6)),
        *((f"starting_{cards}", 0, 6) for cards in ("abilities", "equipment", "relics")),
        *(("route_6_hunt", 1, 99), ("route_6_abilities", 0, 9)),
    ],
)
def test_a_hunts_numbers_have_limits(name, least, most):
    [field] = (one for one in HUNT.fields if one.name == name)
    assert (field.min, field.max) == (least, most)


@pytest.mark.parametrize(
    ("kind", "name", "usual", "most"),
    [("encounter", "level", 1, 2), ("activation", "level", 1, 3), ("relic", "parts", 2, 6)],
)
def test_encounters_have_two_levels_activations_three_and_relics_up_to_six_parts(
    kind, name, usual, most
):
    [field] = (f for one in KINDS if one.id == kind for f in one.fields if f.name == name)
    assert (field.min, field.default, field.max) == (1, usual, most)


def test_the_article_goes_by_a_names_first_letter():
    assert list(map(a_or_an, ["Upyr", "Hyena"])) == ["an Upyr", "a Hyena"]
