"""An archive may hold a definition that no file would pass with. It still opens and plays."""

import tomllib

import pytest
from msgspec import convert

from campaign.games.from_file import game_of
from campaign.games.from_file.definition import Definition
from tests.games.from_file.tables import HEADING, Table

SHEETS = """
character.gold.counter = {}
character.gear.cards = {}
character.luck.bag = {}
character.mood.text = {}
"""


def unchecked(text):
    return Table(game_of(convert(tomllib.loads(HEADING + text), Definition)), "Ada")


@pytest.mark.parametrize(
    ("sells", "pay"), [("luck", "gold"), ("mood", "gold"), ("gear", "luck"), ("gear", "mood")]
)
def test_a_shop_without_its_cards_or_its_counter_has_no_customers(sells, pay):
    table = unchecked(f"{SHEETS}party.store.shop = {{ sells = '{sells}', pay = '{pay}' }}")
    assert table.offered("store") == []


@pytest.mark.parametrize(
    "change",
    ["each.wanted = true", "each.retired = false", "each.retired = 2", "party.retired = true"],
)
def test_a_change_to_what_is_not_there_does_nothing(change):
    table = unchecked(f"party.go.button.{change}")
    table.do("press:party:go")
    assert table.told == ["The party: Go."]


@pytest.mark.parametrize("part", ["formula = 'it * 2'", "formula = ''", "hint = 'No kind'"])
def test_a_value_that_cannot_be_worked_out_is_0(part):
    assert unchecked(f"party.it.{part}").value("it") == 0


@pytest.mark.parametrize(("last", "value"), [("-7", -7), ("--7", 0), ("-----7", 0)])
def test_formulas_within_formulas_give_0_past_120_levels(last, value):
    """Each of the 59 that reads the next takes two levels, and each sign or number takes one."""
    chain = "".join(f"party.a{n}.formula = 'a{n + 1}'\n" for n in range(59))
    assert unchecked(f"{chain}party.a59.formula = '{last}'").value("a0") == value


def test_a_counter_whose_limits_cross_is_set_up_without_a_start():
    table = unchecked("character.wits = { setup = true, counter = { least = 5, most = 4 } }")
    assert table.inputs("join")["start_wits"].default is None
