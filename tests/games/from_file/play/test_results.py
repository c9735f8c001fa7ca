"""Picking the next scenario, recording how it came out, and the end of the campaign."""

import pytest

from tests.games.from_file.tables import Table, playing, scenarios


def results(table):
    return [one.label for one in table.actions.values() if one.kind == "result"]


@pytest.mark.parametrize(
    ("shared", "own", "offered"),
    [
        ("", "", ["We won A", "We lost A"]),
        ("", "outcome.Fled = {}", ["A: Fled"]),
        ("", "outcome.Fled = {}\nlost = {}", ["We won A", "We lost A", "A: Fled"]),
        ("outcome.Rested = {}", "", ["A: Rested"]),
        ("outcome.Rested = {}\nwon = {}", "", ["We won A", "We lost A", "A: Rested"]),
        ("outcome.Rested = {}\nwon = {}", "outcome.Fled = {}", ["A: Fled", "A: Rested"]),
    ],
)
def test_named_outcomes_replace_won_and_lost_unless_it_has_those_too(shared, own, offered):
    assert results(playing(f"[every_scenario]\n{shared}\n{scenarios('A')}{own}")) == offered


OUTCOMES = """
[every_scenario]
always.say = "{won}, {lost}, try {tries} of {scenario_number}"
won.say = "A win"
lost.say = "A loss"
[[scenario]]
name = "A"
number = 7
lost = {}
outcome.Played = {}
outcome.yielded = {}
outcome.Fled = { counts_as = "lost", say = "Away" }
outcome.Routed = { counts_as = "lost", goes_on = true }
outcome.Stalled = { counts_as = "won", goes_on = false }
"""


@pytest.mark.parametrize(
    ("outcome", "told", "stage"),
    [
        ("won", "Ada won A. yes, no, try 1 of 7. A win.", "done"),
        ("lost", "Ada lost A. no, yes, try 1 of 7. A loss.", "open"),
        ("Played", "Ada played A. no, no, try 1 of 7.", "done"),
        ("yielded", "Ada played A: yielded. no, no, try 1 of 7.", "done"),
        ("Fled", "Ada played A: Fled. no, yes, try 1 of 7. A loss. Away.", "open"),
        ("Routed", "Ada played A: Routed. no, yes, try 1 of 7. A loss.", "done"),
        ("Stalled", "Ada played A: Stalled. yes, no, try 1 of 7. A win.", "open"),
    ],
)
def test_an_outcome_gets_the_effects_of_what_it_counts_as_and_only_a_loss_stays_open(
    outcome, told, stage
):
    table = playing(OUTCOMES)
    table.play("A", outcome)
    assert (" ".join(table.told), table.stage(stage)) == (told, ["A"])


def test_a_scenarios_own_goes_on_outweighs_that_of_every_scenario():
    table = playing(f"every_scenario.lost.goes_on = true\n{scenarios(*'AB')}lost.goes_on = false")
    table.play("A", "lost")
    table.play("B", "lost")
    assert table.stage("open") == ["B"]


def test_what_every_scenario_asks_is_asked_with_what_this_one_does():
    table = playing(f"every_scenario.ask.a = {{}}\n{scenarios('A')}ask.b = {{}}")
    assert list(table.inputs(next(iter(table.actions)))) == ["a", "b"]


def test_tries_are_counted_for_each_scenario_and_the_tables_own_is_always_a_first():
    table = playing(
        "every_scenario.always.say = '{tries} at {scenario_number}'\n" + scenarios(*"ABC")
    )
    for name in "ABCBAC" + "B" * 2:
        table.play(name, "lost")
    assert table.told[1] == "4 at 2."
    for _ in range(2):
        table.do("own-result:lost")
    assert table.told[1] == "1 at 0."


def test_formulas_count_wins_losses_and_plays_of_each_scenario_and_of_all():
    counts = "{won(2)} {lost(2)} {played(2)} {done(2)} {done(1)}; {wins} {losses} {played}"
    table = playing(
        f"party.go.button.say = '{counts}'\n"
        f"every_scenario = {{ won = {{}}, outcome.Fled = {{}} }}\n"
        + "".join(f"{scenarios(name)}repeat = true\n" for name in "ABC")
    )
    for name, outcome in [
        ("A", "lost"),
        ("C", "lost"),
        *[("B", "lost")] * 2,
        ("B", "Fled"),
        ("B", "won"),
    ]:
        table.play(name, outcome)
    table.do("press:party:go")
    assert table.log[-1] == "1 2 4 yes no; 1 4 6."


def test_a_working_names_a_locked_scenario_by_its_number():
    table = playing(
        f"party.it.formula = 'won(1) + done(2) * 2 + -done(2)'\n{scenarios(*'AB')}locked = true"
    )
    assert (
        table.working("it")
        == "0 (times won: A) + Scenario 2 is done × 2 + −(Scenario 2 is done) = 0"
    )


def test_a_month_is_played_twice_at_most_and_funding_follows():
    table = Table("outbreak")
    assert table.value("panic") == 2
    table.play("January", "lost")
    assert (table.stage("open"), table.value("funding")) == (["January"], 6)
    table.play("January", "lost")
    assert (table.stage("open"), table.value("funding")) == (["February"], 8)
    table.play("February", "lost")
    assert table.standing.status == "playing"
    table.play("February")
    assert (table.standing.status, table.value("funding")) == ("ended", 8)


def test_a_scenario_that_is_reopened_past_its_tries_is_done_after_one_more():
    table = playing(scenarios("A") + "tries = 1")
    table.play("A", "lost")
    table.rule(f"scenarios.{table.rules.key_of('A')}", "open")
    table.play("A", "lost")
    assert table.stage("done") == ["A"]


def test_the_first_open_scenario_is_next_and_the_others_can_be_picked():
    table = playing(f"{scenarios('A')}number = 7\n{scenarios(*'BC')}")
    table.do("pick", scenario=table.rules.key_of("B"))
    assert (table.told, results(table)[0]) == (["Next up is B."], "We won B")
    assert [one.label for one in table.inputs("pick")["scenario"].options] == ["7. A", "C"]


def test_a_picked_scenario_stays_next_until_it_is_done():
    table = playing(scenarios(*"AB") + "repeat = true")
    table.play("B", "lost")
    table.do("own-result:won")
    assert results(table)[0] == "We won B"
    table.play("B")
    assert results(table)[0] == "We won A"


def test_a_scenario_that_repeats_is_offered_after_the_open_ones_unless_it_is_blocked():
    table = playing(
        f"{scenarios('A')}repeat = true\nblocks = ['C']\n{scenarios(*'BC')}repeat = true"
    )
    assert [one.label for one in table.board.open] == ["A", "B", "C"]
    table.play("A")
    assert [one.label for one in table.board.open] == ["B", "A"]


def test_the_table_records_a_scenario_of_its_own():
    table = Table("dungeon-crawler", "Ada")
    table.do("own-result:won", **{"earned-h1": 3, "looted-h1": 20})
    table.do("own-result:lost", **{"its-name": "The Mill"})
    assert [one.name for one in table.state.plays] == ["Quest 1", "The Mill"]
    assert (table.values("xp"), table.values("gold")) == ([3], [20])


def test_beside_the_files_scenarios_the_tables_own_are_counted_as_side_scenarios():
    table = playing(scenarios("A"))
    table.play("A")
    for _ in range(4):
        table.do("own-result:won")
    assert (table.told, table.stage("done")) == (["Ada won Side scenario 4."], ["A"])


def test_with_nobody_playing_the_table_gets_the_result():
    table = playing(scenarios("A"))
    table.do("sit-out:h1")
    table.play("A")
    assert table.told == ["The table won A."]


@pytest.mark.parametrize(("status", "words"), [("won", "won"), ("lost", "lost"), ("ended", "over")])
def test_an_ended_campaign_takes_no_result_until_the_table_plays_on(status, words):
    table = playing(scenarios("A"))
    table.do("end", status=status)
    assert (table.told, results(table)) == ([f"The campaign is {words}."], [])
    assert (table.standing.status, table.standing.where) == (status, f"The campaign is {words}")
    table.do("play-on")
    assert results(table) == ["We won A", "We lost A"]


def test_a_loss_can_end_the_campaign():
    table = playing(scenarios("A") + "lost.end = 'lost'")
    table.play("A", "lost")
    assert table.told == ["Ada lost A.", "The campaign is lost."]
