"""Adding, changing and removing scenarios."""

import pytest
from msgspec.structs import replace

from campaign.errors import BadValuesError, RefusedError
from campaign.games.from_file.definition import Outcome
from campaign.games.from_file.scope import Scope
from tests.games.from_file.tables import lantern, playing, scenarios
from tests.support.own_games import scenario


@pytest.fixture
def table():
    return lantern()


def change(table, called, **values):
    """Change the scenario, and return it as it then is."""
    key = scenario(table, called)
    table.do(f"change:scenario.{key}", **values)
    return table.rules.scenarios[key]


def test_a_scenario_is_added_with_its_links_and_rewards(table):
    gate, dry = scenario(table, "The Gate"), scenario(table, "The Dry Stair")
    table.do("add:scenario", name="The Well", after=[gate], blocks=[dry], each_xp=3, party_oil=-1)
    well = table.definition.scenario[-1]
    assert (well.after, well.blocks) == (("The Gate",), ("The Dry Stair",))
    assert (well.won.each, well.won.party) == ({"xp": 3}, {"oil": -1})
    assert table.told == ["Added 1 locked scenario."]


def test_a_scenario_without_links_opens_at_once(table):
    table.do("add:scenario", name="The Yard")
    assert table.told == ["Added the scenario “The Yard”.", "The Yard is now open."]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("", None),
        (scenarios("A"), None),
        (scenarios("A") + "number = 7", 8),
        (scenarios("A") + "number = 0", 1),
    ],
)
def test_a_new_scenario_is_given_the_next_number_unless_that_is_its_place(text, number):
    table = playing(text)
    table.do("add:scenario", name="New")
    assert table.definition.scenario[-1].number == number


def test_the_form_has_a_reward_for_each_counter_and_list_of_cards():
    table = lantern("[party.stash]\ncards = {}")
    rewards = {
        name: one.label
        for name, one in table.inputs("add:scenario").items()
        if name.startswith(("each_", "one_", "party_"))
    }
    assert rewards == {
        "each_xp": "XP, each",
        "one_items": "A card for Items, of one of you",
        "party_oil": "Oil",
        "party_stash": "A card for Stash",
    }
    with pytest.raises(BadValuesError, match="from -999999 to 999999"):
        table.do("add:scenario", name="The Well", each_xp=10**6)


def test_a_win_is_given_a_card_a_note_and_the_ending_and_loses_them_again(table):
    won = change(table, "The Gate", one_items="Lamp", note="We are in", ends=True).won
    assert won == Outcome(one={"items": "Lamp"}, note="We are in", end="won")
    assert change(table, "The Gate", one_items="", note="", ends=False).won == Outcome()


def test_emptying_one_reward_keeps_the_others():
    table = playing(
        "party = { a.counter = {}, b.counter = {}, c.counter = {} }\n"
        + scenarios("A")
        + "won = { party = { a = 1, b = 2, c = 3 }, end = 'lost' }"
    )
    assert table.inputs(f"change:scenario.{scenario(table, 'A')}")["ends"].default is False
    assert change(table, "A", party_b="").won.party == {"a": 1, "c": 3}


def test_a_scenarios_text_keeps_its_lines_up_to_4000_characters(table):
    full = "a\n" + "b" * 3998
    assert change(table, "The Gate", text=full).text == full
    with pytest.raises(BadValuesError, match="4,000 characters"):
        change(table, "The Gate", text=full + "b")


def test_a_link_that_is_kept_stays_as_it_was_written(table):
    links = [scenario(table, name) for name in ("The Gate", "The Flooded Stair")]
    assert change(table, "The Dry Stair", after=links).after == (1, "The Flooded Stair")


def test_a_scenario_that_opens_by_itself_cannot_be_locked(table):
    with pytest.raises(BadValuesError, match="It opens by itself"):
        change(table, "The Dry Stair", locked=True)


def test_two_scenarios_cannot_share_a_name(table):
    with pytest.raises(BadValuesError, match="Another scenario has that name"):
        change(table, "The Gate", name="the dry stair")
    assert change(table, "The Gate", name="THE GATE").name == "THE GATE"


def test_a_scenario_keeps_what_its_form_lacks(table):
    key, before = scenario(table, "The Flooded Stair"), table.definition.scenario[1]
    table.do(f"change:scenario.{key}", each_xp=7)
    assert table.definition.scenario[1] == replace(before, won=replace(before.won, each={"xp": 7}))


def test_a_renamed_scenario_keeps_its_progress_and_its_links():
    table = lantern("[party.through]\nformula = \"done('The Gate') + won('The Gate')\"")
    table.play("The Gate")
    change(table, "The Gate", name="Kai's Door")
    assert table.stage("done") == ["Kai's Door"]
    assert [one.after for one in table.definition.scenario[1:]] == [("Kai's Door",), (1,)]
    assert Scope(table.state).part("through").value == 2


def test_renaming_a_scenario_leaves_the_links_to_others():
    table = playing(scenarios(*"ABCD") + "after = ['A', 'b', 'C']")
    change(table, "B", name="Z")
    assert table.definition.scenario[3].after == ("A", "Z", "C")


def test_a_new_scenario_may_take_the_first_name_of_a_renamed_one(table):
    table.play("The Gate")
    change(table, "The Gate", name="The Door")
    table.do("add:scenario", name="The Gate")
    assert (table.stage("done"), table.stage("open")[-1]) == (["The Door"], "The Gate")


def test_what_came_after_a_removed_scenario_comes_after_what_it_did(table):
    flooded = scenario(table, "The Flooded Stair")
    table.do("add:scenario", name="The Well", after=[flooded])
    table.do(f"remove:scenario.{flooded}")
    found = [(one.name, one.number, one.after) for one in table.definition.scenario]
    assert found == [
        ("The Gate", None, ()),
        ("The Dry Stair", 3, (1,)),
        ("The Well", 4, ("The Gate",)),
    ]
    assert not any("Stair" in line for line in table.log)


@pytest.mark.parametrize("gone", ["B", "C", "D"])
def test_a_choice_of_ways_in_keeps_the_others_and_gains_the_removed_ones_own(gone):
    ways = "".join(f"{scenarios(name)}after = ['A']\n" for name in "BCD")
    table = playing(f"{scenarios('A')}{ways}{scenarios('E')}after_any = ['B', 'C', 'D']")
    table.do(f"remove:scenario.{scenario(table, gone)}")
    assert table.definition.scenario[-1].after_any == (*"BCD".replace(gone, ""), "A")


@pytest.mark.parametrize("formula", ["done(1)", "done('the gate')"])
def test_a_scenario_that_a_formula_names_cannot_be_removed(formula):
    table = lantern(f'[party.through]\nformula = "{formula}"')
    with pytest.raises(RefusedError, match="“The Gate” can't be removed: it is used by “Through”"):
        table.do(f"remove:scenario.{scenario(table, 'The Gate')}")
