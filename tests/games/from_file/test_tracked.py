"""Every value that a sheet holds can be overruled."""

import pytest

from campaign.errors import RefusedError
from tests.games.from_file.tables import playing, scenarios

SHEETS = """
card = [{ name = "Rope", number = 4 }]
party.karma.counter.least = -1
[character]
gold.counter = {}
level.formula = "1"
wanted.tick = {}
feats.ticks.options = ["Alert", "Tough"]
mood.choice.options = ["Calm", "Grim"]
motto.text = {}
gear.cards.start = ["Axe", "Axe"]
quests.log.start = ["Go home", "Pay up"]
vows.tracks = {}
luck.bag.start = ["Skull", "Star"]
omens.deck = {}
rest.button = {}
"""


@pytest.fixture
def table():
    return playing(SHEETS + scenarios("A"))


def test_each_held_value_is_on_the_board_under_its_owner_with_an_input_of_its_kind(table):
    values = (one for one in table.runner.tracked.values() if not one.setting)
    assert {one.label: one.field.type for one in values} == {
        "Ada's Gold": "number",
        "Ada's Wanted": "flag",
        "Ada's Feats": "choices",
        "Ada's Mood": "choice",
        "Ada's Motto": "text",
        "Ada's Gear": "choices",
        "Ada's Quests": "choices",
        "Ada's Vows": "choices",
        "Ada's Luck": "choices",
        "Ada's Omens": "choices",
        "Ada's name": "text",
        "Ada's player": "text",
        "Ada's place in the party": "choice",
        "Party's Karma": "number",
        "Party's Campaign log": "choices",
        "Campaign's result": "choice",
        "The map's “A”": "choice",
    }


def test_a_sessions_report_leaves_out_only_the_map(table):
    assert [one.group for one in table.runner.tracked.values() if one.passing] == ["The map"]


@pytest.mark.parametrize(
    ("name", "ruled", "value"),
    [
        ("numbers.gold", 999_999, 999_999),
        ("ticks.wanted", True, True),
        ("words.mood", "Grim", "Grim"),
        ("lists.feats", ["Tough"], ("Tough",)),
        ("lists.gear", ["Axe (2)"], ("Axe",)),
        ("lists.luck", ["Star"], ("Star",)),
    ],
)
def test_a_ruling_sets_a_value(table, name, ruled, value):
    table.rule(f"characters.h1.{name}", ruled)
    assert table.values(name.partition(".")[2]) == [value]


def test_a_counter_is_ruled_below_0_only_if_it_can_go_there(table):
    table.rule("party.numbers.karma", -999_999)
    with pytest.raises(RefusedError, match="from -999999 to 999999"):
        table.rule("party.numbers.karma", -1_000_000)
    with pytest.raises(RefusedError, match="from 0 to 999999"):
        table.rule("characters.h1.numbers.gold", -1)


def test_a_counter_that_stays_above_0_can_be_ruled_down_to_0():
    table = playing("party.level.counter.least = 3")
    with pytest.raises(RefusedError, match="from 0 to 999999"):
        table.rule("party.numbers.level", -1)


def test_a_ruling_crosses_entries_out_and_restores_them(table):
    first, second = table.shown("quests", "h1").entries
    table.rule("characters.h1.logs.quests", [first])
    table.rule("characters.h1.logs.quests", [second])
    assert table.told == ["Ruling: Ada's Quests is now Pay up (was Go home). Reason: We agreed."]
    assert table.values("quests") == [("Pay up",)]


def test_a_ruling_closes_a_track_or_sets_up_to_1000_ticks_on_an_open_one(table):
    for name in ("Return", "Avenge"):
        table.do("begin:h1:vows", name=name)
    first, second = table.shown("vows", "h1").entries
    table.rule("characters.h1.tracks.vows", [second])
    assert table.values("vows") == [("Avenge",)]
    assert f"characters.h1.tracks.vows.{first}.ticks" not in table.runner.tracked
    with pytest.raises(RefusedError, match="from 0 to 1000"):
        table.rule(f"characters.h1.tracks.vows.{second}.ticks", 1001)
