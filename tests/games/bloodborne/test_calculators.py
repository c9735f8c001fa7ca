"""The rules as they are asked outside a campaign."""

import pytest

from campaign.games.bloodborne import GAME
from tests.support.readouts import calculated, calculator, ranges


def result(rule, **given):
    return calculated(GAME, rule, **given).result


@pytest.mark.parametrize(
    ("distances", "allowed", "working"),
    [
        ([], True, ["No other Hunter is on the map"]),
        (
            [2, 30],
            True,
            ["A Hunter 2 tiles away: far enough", "A Hunter 30 tiles away: far enough"],
        ),
        (
            [3, 1],
            False,
            ["A Hunter 3 tiles away: far enough", "A Hunter 1 tile away: nearer than 2"],
        ),
    ],
)
def test_a_spawn_is_at_least_2_tiles_from_every_hunter(distances, allowed, working):
    verdict = calculated(GAME, "spawn", distances=distances)
    assert (verdict.result, list(verdict.working)) == ({"allowed": allowed}, working)


def test_a_clash_is_between_two_harmless_attacks_unless_the_form_says_otherwise():
    assert result("clash") == {
        **{"attack": "resolves", "answer": "resolves"},
        **{"damage_to_defender": 0, "damage_to_attacker": 0},
    }


@pytest.mark.parametrize(("damage", "answer", "back"), [(5, "resolves", 2), (6, "slain", 0)])
def test_a_faster_blow_for_a_hunters_6_health_stops_the_answer(damage, answer, back):
    found = result("clash", attacker_speed="fast", attacker_damage=damage, defender_damage=2)
    assert (found["answer"], found["damage_to_attacker"]) == (answer, back)


@pytest.mark.parametrize(
    ("hunters", "add_hunters", "random"),
    [(3, False, 4), (None, True, 5), (2, True, 6), (4, True, 7)],
)
def test_a_dungeons_deck_is_the_gate_two_levers_and_4_to_7_more(hunters, add_hunters, random):
    found = result("dungeon-deck", hunters=hunters, add_hunters=add_hunters)
    assert found == {"tiles": 3 + random, "random": random}


@pytest.mark.parametrize(
    ("given", "tiles"), [({}, 6), ({"hunters": 4}, 8), ({"duel_tiles": 11}, 11)]
)
def test_a_duels_deck_has_4_more_tiles_than_hunters_unless_the_table_sets_it(given, tiles):
    assert result("duel-deck", **given) == {"tiles": tiles}


@pytest.mark.parametrize(
    ("rites", "advised", "told"), [(3, True, "Up to 3 is advised"), (4, False, "4 Rites is more")]
)
def test_up_to_3_rites_are_advised(rites, advised, told):
    verdict = calculated(GAME, "rites", rites=rites)
    assert (verdict.result["advised"], verdict.working[0].startswith(told)) == (advised, True)


def test_a_rites_tokens_may_grow_with_the_hunters():
    assert result("rite-tokens", tokens=5, hunters=3, add_hunters=True) == {"tokens": 8}


def test_each_rite_adds_its_damage_to_an_enemys():
    assert result("enemy-attack", damage=3, bloodthirsty=True, other_rites=2) == {"damage": 6}


@pytest.mark.parametrize(("slain", "upgrades"), [(False, 5 + 4 * 3), (True, 4 * 3)])
def test_the_dream_gives_3_upgrades_a_rite_and_the_living_1_an_echo(slain, upgrades):
    assert result("dream", echoes=5, rites_completed=4, slain=slain) == {"upgrades": upgrades}


@pytest.mark.parametrize(
    ("hand", "drawn", "working"),
    [
        (0, 3, "0 in hand + 3 drawn = 3"),
        (2, 1, "2 in hand + 1 drawn = 3"),
        (3, 0, "3 in hand"),
        (5, 0, "5 in hand"),
    ],
)
def test_recovering_draws_up_to_3_cards(hand, drawn, working):
    verdict = calculated(GAME, "recover", hand=hand)
    assert (verdict.result, verdict.working) == ({"hand": hand + drawn, "drawn": drawn}, (working,))


@pytest.mark.parametrize(("insight", "left"), [(None, 2), (1, 0)])
def test_a_death_costs_1_of_3_insight_and_the_last_eliminates(insight, left):
    assert result("slain", insight=insight) == {"insight": left, "eliminated": left == 0}


@pytest.mark.parametrize(
    ("rule", "answer"),
    [
        ("rite-tokens", {"tokens": 0}),
        ("enemy-attack", {"damage": 0}),
        ("dream", {"upgrades": 0}),
        ("recover", {"hand": 3, "drawn": 3}),
    ],
)
def test_a_count_that_is_left_out_is_0(rule, answer):
    assert result(rule) == answer


@pytest.mark.parametrize(
    ("rule", "name", "takes"),
    [
        ("dungeon-deck", "hunters", (1, 4)),
        ("duel-deck", "hunters", (2, 4)),
        ("duel-deck", "duel_tiles", (0, 11)),
        ("rites", "rites", (0, 9)),
        ("clash", "attacker_health", (1, 99)),
    ],
)
def test_a_calculator_takes_what_the_box_allows(rule, name, takes):
    assert ranges(calculator(GAME, rule).fields)[name] == takes
