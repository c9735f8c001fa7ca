"""What a game from a file tells its dashboards and its chronicle."""

import pytest

from campaign.rules.story import Result, TurningPoint, Weight, deed
from tests.games.from_file.tables import playing, scenarios, written

GAME = f"""
character.xp.counter = {{}}
character.level.formula = "reached(xp, [0, 10])"
party.oil.counter.start = 6
party.fame.formula = "reached(oil, [10])"
party.clocks.tracks = {{}}
every_scenario = {{ won = {{}}, outcome.Fled = {{}}, outcome.Hid.counts_as = "won" }}
{scenarios(*"AB")}after = ["A"]"""


@pytest.fixture
def table():
    return playing(GAME, "Ada", "Bo")


def of_each_event(table, hook):
    """Return what a hook makes of each event of the last step, given the state before it."""
    before, outcome = table.steps[-1]
    state, found = before.position.state, []
    for event in outcome.events:
        found.append(hook(event, state))
        state = event.apply(state)
    return found


def counted(table):
    amounts = of_each_event(table, table.game.figures.counts)
    return [amount[:3] for some in amounts for amount in some]


def milestones(table):
    are = of_each_event(table, table.game.figures.is_milestone)
    return [line for line, is_one in zip(table.told, are, strict=True) if is_one]


def turning_points(table):
    return of_each_event(table, table.game.figures.story.turning_points)


@pytest.mark.parametrize(
    ("who", "change", "amounts"),
    [
        ("h2", {"xp": 1}, [("gained-xp", 1, "h2")]),
        ("party", {"oil": 3}, [("gained-oil", 3, "")]),
        ("party", {"oil": 0}, []),
        ("party", {"oil": -2}, []),
    ],
)
def test_only_gains_are_counted_and_for_whose_sheet_it_is(table, who, change, amounts):
    table.give(who, **change)
    assert counted(table) == amounts


@pytest.mark.parametrize(("outcome", "also"), [("won", ["won"]), ("lost", ["lost"]), ("Fled", [])])
def test_a_play_is_counted_with_its_verdict_and_for_those_who_took_part(table, outcome, also):
    table.do("sit-out:h1")
    table.play("A", outcome)
    assert counted(table) == [*((one, 1, "") for one in ("played", *also)), ("took-part", 1, "h2")]


def test_each_counter_is_a_gauge_with_a_line_for_each_sheet(table):
    table.give("h2", xp=4)
    assert [one[:3] for one in table.game.figures.gauges(table.state)] == [
        ("held-xp", 0, "h1"),
        ("held-xp", 4, "h2"),
        ("held-oil", 6, ""),
    ]


def test_8_counters_are_charted_2_are_headlines_and_3_are_deeds_with_the_folded_ones_last():
    counters = "".join(f"character.{key}.counter = {{}}\n" for key in "abcdefghi")
    figures = written(
        f"character.it.tick = {{}}\ncharacter.is.bag = {{}}\n{counters}character.a.section = 'More'"
    ).figures
    assert [chart.title for chart in figures.charts] == list("BCDEFGHI")
    assert all(chart.figures[0].gauge for chart in figures.charts)
    assert [one.title for one in figures.totals[3:]] == ["B gained", "C gained"]
    assert [one.title for one in figures.deeds[1:]] == ["B gained", "C gained", "D gained"]


def test_joining_and_opening_are_milestones_only_once_play_has_begun(table):
    assert milestones(table) == []
    table.play("A")
    assert milestones(table) == ["Ada and Bo won A.", "B is now open."]
    table.do("join", name="Cy")
    assert milestones(table) == ["Cy joined."]


def test_a_level_is_a_milestone_and_a_gain_is_not(table):
    table.play("A")
    table.give("h1", xp=10)
    assert milestones(table) == ["Ada's Level is now 2."]


def test_a_track_is_a_milestone_when_it_closes(table):
    table.do("begin:party:clocks", name="Hunt")
    assert milestones(table) == []
    table.do("close:party:clocks", track=next(iter(table.shown("clocks").entries)))
    assert milestones(table) == ["Closed in Clocks: “Hunt”."]


def test_a_result_is_a_decisive_turning_point_and_what_it_opens_is_left_out(table):
    table.play("A")
    assert turning_points(table) == [[deed("Ada and Bo", "won", "A", weight=Weight.DECISIVE)], []]
    table.play("B", "Fled")
    told = TurningPoint("Ada and Bo played B: Fled.", weight=Weight.DECISIVE)
    assert turning_points(table) == [[told]]


def test_a_level_belongs_to_its_characters_arc_and_the_partys_is_told_by_its_line(table):
    table.give("h2", xp=10)
    assert turning_points(table)[1] == [deed("Bo", "reached", "Level 2", "h2", Weight.PERSONAL)]
    table.give("party", oil=4)
    assert turning_points(table) == [None, None]


def test_each_win_and_loss_is_a_result_and_later_tries_are_numbered(table):
    for name, outcome in [("A", "lost"), ("A", "Hid"), ("B", "Fled")]:
        table.play(name, outcome)
    table.do("end", status="won")
    assert list(table.game.figures.story.results(table.state)) == [
        Result("A", False, ("h1", "h2")),
        Result("A (try 2)", True, ("h1", "h2")),
    ]


@pytest.mark.parametrize(
    ("status", "results"),
    [
        ("won", [Result("the campaign", True)]),
        ("lost", [Result("the campaign", False)]),
        ("ended", []),
    ],
)
def test_with_no_win_or_loss_the_campaign_itself_is_the_result(table, status, results):
    table.do("end", status=status)
    assert list(table.game.figures.story.results(table.state)) == results
