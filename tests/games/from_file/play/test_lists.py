"""Tick-lists, lists of cards, and the tokens in a bag."""

import pytest

from campaign.errors import RefusedError
from tests.games.from_file.tables import playing

FEATS = """
character.level.counter.start = 3
character.feats.ticks = { options = ["Alert", "Tough", "Tough", "Wise"], budget = "level - 1" }
"""
GEAR = """
card = [{ name = "Rope", kind = "item", number = 4 }, { name = "Lamp", kind = "item" }]
character.gear.cards = { kind = "item", start = [4, "lamp"], most = 3 }
"""
UNIQUE = GEAR.replace("most = 3", "unique = true")


def after(text, change):
    table = playing(f"{text}character.go.button.me.{change}")
    table.do("press:h1:go")
    return table


def test_a_tick_list_takes_as_many_ticks_as_were_earned():
    table = playing(FEATS)
    with pytest.raises(RefusedError, match="Ada has earned 2 of Feats, not 3"):
        table.do("mark:h1:feats", ticked=["Alert", "Tough", "Tough (2)"])
    table.do("mark:h1:feats", ticked=["Tough", "Tough (2)"])
    assert table.told == ["Ada ticked Tough and Tough (2) in Feats."]


def test_ticks_beyond_a_budget_that_shrank_can_be_moved_and_cleared():
    table = playing(FEATS)
    table.do("mark:h1:feats", ticked=["Alert", "Tough"])
    table.give("h1", level=-2)
    for ticked in (["Alert", "Wise"], ["Alert", "Wise"], ["Wise"]):
        table.do("mark:h1:feats", ticked=ticked)
    assert table.log[-3:] == [
        "Ada ticked Wise in Feats, and cleared Tough in Feats.",
        "Ada left Feats as it was.",
        "Ada cleared Alert in Feats.",
    ]


def test_a_ticked_box_stays_on_offer_when_its_option_goes():
    table = playing("party.deeds.ticks.options = \"['Old'] if players == 1 else ['New']\"")
    table.do("mark:party:deeds", ticked=["Old"])
    table.do("join", name="Bo")
    boxes = table.inputs("mark:party:deeds")["ticked"].options
    assert [box.value for box in boxes] == ["New", "Old"]


def test_a_formula_counts_the_boxes_of_one_line():
    table = playing(FEATS + "character.armor.formula = \"count(feats, 'Tough')\"")
    table.do("mark:h1:feats", ticked=["Tough", "Tough (2)"])
    assert table.values("armor") == [2]


@pytest.mark.parametrize(
    ("change", "ticked"),
    [
        ("feats = 'tough'", ("Tough",)),
        ("feats = ['Tough', 'Tough', 'Tough', 'Wise']", ("Tough", "Tough (2)", "Wise")),
    ],
)
def test_an_effect_ticks_the_next_free_box_of_a_line_whatever_the_budget(change, ticked):
    assert after(FEATS, change).state.characters["h1"].lists["feats"] == ticked


@pytest.mark.parametrize(
    ("ticked", "change", "left"),
    [
        (["Alert", "Tough (2)"], "remove = 'Tough'", ("Alert",)),
        (["Tough", "Tough (2)"], "remove = ['Tough', 'Tough']", ()),
        (["Tough", "Tough (2)"], "set = ['Tough']", ("Tough",)),
    ],
)
def test_an_effect_clears_any_box_of_a_line(ticked, change, left):
    table = playing(f"{FEATS}character.go.button.me.feats.{change}")
    table.do("mark:h1:feats", ticked=ticked)
    table.do("press:h1:go")
    assert table.values("feats") == [left]


@pytest.mark.parametrize(
    ("change", "held", "told"),
    [
        ("gear = ['ROPE', 9]", "Rope, Lamp, Rope, Item 9", ["Ada added Rope and Item 9 to Gear."]),
        ("gear.remove = 4", "Lamp", ["Ada removed Rope from Gear."]),
        ("gear.remove = ['Axe', '']", "Rope, Lamp", []),
        ("gear.set = ['lamp', 4]", "Rope, Lamp", []),
        ("gear.set = []", "", ["Ada removed Rope and Lamp from Gear."]),
        (
            "gear.set = ['Lamp', 'Axe']",
            "Lamp, Axe",
            ["Ada added Axe to Gear, and removed Rope from Gear."],
        ),
        ("gear = '{name} {2}'", "Rope, Lamp, Ada 2", ["Ada added Ada 2 to Gear."]),
        ("gear = '{name} II'", "Rope, Lamp, Ada II", ["Ada added Ada II to Gear."]),
    ],
)
def test_an_effect_adds_removes_or_replaces_cards_whatever_the_room(change, held, told):
    table = after(GEAR, change)
    assert (", ".join(table.value("gear", "h1")), table.told[1:]) == (held, told)


def test_nobody_gets_a_second_copy_of_a_unique_card():
    table = after(UNIQUE, "gear = [4, 'Axe', 'Axe']")
    assert table.values("gear") == [("Rope", "Lamp", "Axe")]
    with pytest.raises(RefusedError, match="Ada has Rope already"):
        table.do("add:h1:gear", name="item 4")


def test_a_full_list_takes_no_more_by_hand():
    table = playing(GEAR)
    table.do("add:h1:gear", name="rope")
    assert table.refusal("add:h1:gear") == "Ada has no room for more in Gear."
    table.do("remove:h1:gear", name="Rope")
    assert (table.values("gear"), table.refusal("add:h1:gear")) == ([("Lamp", "Rope")], None)


def test_an_overfull_list_takes_no_more_by_hand():
    assert after(GEAR, "gear = ['Axe', 'Saw']").refusal("add:h1:gear")


def test_a_list_holds_200_even_for_an_effect():
    table = playing(f"party.bag.bag.start = {['Skull'] * 199}\nparty.go.button.party.bag = [1, 2]")
    assert table.refusal("add:party:bag") is None
    table.do("press:party:go")
    assert table.value("bag")[198:] == ("Skull", "1")
    assert table.refusal("add:party:bag") == "The party has no room for more in Bag."


def test_a_bag_asks_for_a_token_and_a_list_of_cards_for_a_name_or_number():
    table = playing(GEAR + "character.bag.bag = {}")
    labels = [table.inputs(f"add:h1:{key}")["name"].label for key in ("bag", "gear")]
    assert labels == ["Token", "Name or number"]
