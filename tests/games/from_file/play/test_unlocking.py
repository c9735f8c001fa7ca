"""Scenarios open, and block each other."""

from hashlib import blake2b

import pytest

from tests.games.from_file.tables import Table, playing, scenarios, written

SKETCH = """
players = [1, 4]

[character.xp]
counter = { least = 0 }

[character.level]
formula = "reached(xp, [0, 10, 25, 45])"

[party.oil]
counter = { least = 0, most = 12, start = 6 }

[[scenario]]
name = "The Flooded Stair"
after = ["The Gate"]
blocks = ["The Dry Stair"]
won = { each = { xp = 5 }, party = { oil = -2 }, note = "The stair is open" }
"""


def test_a_sketch_with_one_scenario_gets_those_that_it_names():
    table = Table(written(SKETCH), "Ada", "Bo")
    assert table.stage("open") == ["The Gate"]
    table.play("The Gate")
    table.play("The Flooded Stair")
    assert table.log[-6:] == [
        "Ada and Bo won The Flooded Stair.",
        "The party lost 2 Oil, and has 4.",
        "Ada gained 5 XP, and has 5.",
        "Bo gained 5 XP, and has 5.",
        "Campaign log: “The stair is open”.",
        "The Dry Stair can no longer be played.",
    ]


def test_a_scenario_opens_after_all_of_some_or_after_any_one():
    table = playing(f"{scenarios(*'ABC')}after = [1, 2]\n{scenarios('D')}after_any = ['A', 'B']")
    table.play("A")
    assert table.told[1:] == ["D is now open."]
    table.play("B")
    assert table.told[1:] == ["C is now open."]


def test_a_scenario_does_not_open_after_one_that_is_blocked():
    table = playing(f"{scenarios('A')}blocks = ['B']\n{scenarios(*'BC')}after = ['B']")
    table.play("A")
    assert (table.stage("blocked"), table.stage("open")) == (["B"], [])


@pytest.mark.parametrize(
    ("names", "told"),
    [
        ("AB", "A and B"),
        ("ABCDEFGH", "A, B, C, D, E, F, G and H"),
        ("ABCDEFGHIJKLMNOPQ", "A, B, C, D, E, F, G, H and 9 more"),
    ],
)
def test_the_log_names_up_to_eight_that_open_at_once(names, told):
    assert playing(scenarios(*names)).log[-1] == f"{told} are now open."


@pytest.mark.parametrize(
    ("needs", "action", "values"),
    [
        ("wealth", "gain:h1:gold", {}),
        ("lit", "tick:party:lit", {}),
        ("not dark", "clear:party:dark", {}),
        ("'the well is dry' in notes", "note:party:notes", {"entry": "The WELL is dry"}),
        ("players == 2", "join", {"name": "Bo"}),
    ],
)
def test_a_scenario_opens_with_the_tap_that_meets_its_needs(needs, action, values):
    sheets = "character.gold.counter = {}\nparty.wealth.formula = 'sum(gold)'\n"
    sheets += "party.lit.tick = {}\nparty.dark.tick.start = true\n"
    table = playing(f'{sheets}{scenarios("A")}needs = "{needs}"')
    table.do(action, **values)
    assert table.told[1:] == ["A is now open."]


def test_a_ruling_opens_a_scenario_which_then_stays_open():
    table = Table("outbreak")
    table.rule("party.numbers.funding", 10)
    table.do("lose:party:funding")
    assert table.stage("open") == ["January", "The Early Cure"]


def test_an_effect_opens_a_locked_scenario_and_blocks_only_those_still_to_play():
    text = "party.go.button = { unlock = ['D'], block = ['A', 'B', 'C'] }\n"
    table = playing(f"{text}{scenarios(*'ABC')}locked = true\n{scenarios('D')}locked = true")
    table.play("A")
    table.do("press:party:go")
    assert table.told[1:] == ["B and Scenario 3 can no longer be played.", "D is now open."]
    table.do("press:party:go")
    assert table.told[1:] == []


def test_a_scenario_blocks_others_only_once_it_is_done():
    table = playing(f"{scenarios(*'AB')}blocks = ['A']")
    table.play("B", "lost")
    table.rule(f"scenarios.{table.rules.key_of('B')}", "blocked")
    assert table.stage("open") == ["A"]


def test_a_scenario_that_is_blocked_while_locked_opens_only_by_hand():
    table = Table("outbreak")
    table.play("January")
    table.give("party", funding=8)
    assert "Month 3 can no longer be played." in table.log
    assert table.stage("open") == ["February"]
    [option] = table.actions["unlock"].fields[0].options
    table.do("unlock", scenario=option.value)
    assert (option.label, table.stage("open")) == ("Month 3", ["February", "The Early Cure"])


def test_the_table_can_unlock_what_is_blocked_or_locked_and_nothing_else():
    table = playing(f"{scenarios('A')}blocks = ['B']\n{scenarios(*'BCD')}locked = true")
    table.play("A")
    options = table.inputs("unlock")["scenario"].options
    assert [one.label for one in options] == ["B", "Scenario 4"]


def test_a_scenario_is_stored_under_a_key_that_campaigns_already_hold():
    """It is “s” and five bytes of the BLAKE2b hash of its first name, in small letters."""
    key = "s" + blake2b(b"the gate", digest_size=5).hexdigest()
    assert playing(scenarios("The Door") + "was = 'The Gate'").state.scenarios == {key: "open"}


def test_ruling_a_scenario_done_opens_the_next_without_rewards():
    table = Table("outbreak")
    table.rule(f"scenarios.{table.rules.key_of('January')}", "done")
    assert (table.stage("open"), table.value("funding")) == (["February"], 4)
