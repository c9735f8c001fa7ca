"""Adding, changing and removing the parts of a sheet."""

import pytest
from msgspec.structs import replace

from campaign.errors import BadValuesError, RefusedError
from campaign.games.from_file.definition import Ask, Choice, Counter
from campaign.games.from_file.editing.outline import ADDITIONS
from campaign.games.from_file.scope import Scope
from tests.games.from_file.tables import lantern, playing


@pytest.fixture
def table():
    return lantern()


def test_a_counter_takes_only_a_name(table):
    table.do("add:counter", name="Hit Points")
    assert table.told[0] == "Added the counter “Hit Points” for each character."
    table.do("gain:h1:hit_points")
    assert table.values("hit_points") == [1, 0]


def test_a_new_part_is_started_on_every_sheet_and_told(table):
    table.do("add:counter", name="Luck", start="3")
    assert table.told[1:] == ["Ada's sheet got 3 Luck.", "Bo's sheet got 3 Luck."]
    table.do("add:log", name="Debts", whose="party")
    assert table.told[1:] == ["The party's sheet got Debts."]


@pytest.mark.parametrize(
    ("kind", "values", "starts_at"),
    [
        ("counter", {"least": "2", "most": "Oil × 2"}, 2),
        ("tick", {"start": True}, True),
        ("ticks", {"options": "Brave\n\n Quick ", "budget": "1"}, ()),
        ("choice", {"options": "Fine\nHurt"}, "Fine"),
        ("text", {}, ""),
        ("log", {}, ()),
        ("tracks", {"boxes": 4}, ()),
        ("cards", {"most": "3"}, ()),
        ("bag", {}, ()),
        ("bag", {"start": "+1\nOil"}, ("+1", "Oil")),
        ("formula", {"formula": "OIL ÷ 2 + sum(Level)"}, 5),
    ],
)
def test_each_kind_of_part_is_added_renamed_and_removed(table, kind, values, starts_at):
    before = table.definition
    table.do(f"add:{kind}", name="New thing", whose="party", **values)
    assert Scope(table.state).part("new_thing").value == starts_at
    added = table.definition.party["new_thing"]
    table.do("change:party.new_thing", name="Old thing")
    assert table.log[-1] == "Renamed “New thing” to “Old thing”."
    assert table.definition.party["new_thing"] == replace(added, label="Old thing")
    table.do("remove:party.new_thing")
    assert table.definition == before


def test_a_new_bag_is_the_partys_and_anything_else_each_characters(table):
    forms = {row.name: table.inputs(row.action).get("whose") for row in ADDITIONS}
    assert [name for name, whose in forms.items() if whose and whose.default == "party"] == ["Bag"]


def test_the_forms_title_has_an_article_where_one_fits(table):
    labels = [table.runner.action(f"add:{kind}").label for kind in ("choice", "tracks")]
    assert labels == ["Add a status", "Add tracks"]


def test_a_new_track_has_1_to_100_boxes(table):
    with pytest.raises(BadValuesError, match="from 1 to 100"):
        table.do("add:tracks", name="Clocks", boxes=0)


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("金", "counter"),
        ("if", "if_2"),
        ("Sum", "sum"),
        ("Players", "players_2"),
        ("Notes", "notes_2"),
        ("Oil", "oil_2"),
        ("3 wishes", "counter_3_wishes"),
        ("3rd eye", "counter_3rd_eye"),
        ("R2 unit", "r2_unit"),
        ("x" * 60, "x" * 32),
    ],
)
def test_any_name_gets_a_key_of_its_own(table, name, key):
    table.do("add:counter", name=name)
    assert table.definition.character[key].label == name


@pytest.mark.parametrize("name", ["xp", "items"])
def test_a_name_is_used_once_on_a_sheet(table, name):
    with pytest.raises(BadValuesError, match=f"has “{name}” already"):
        table.do("change:character.level", name=name)


def test_a_part_may_be_renamed_to_its_own_name_in_another_case(table):
    table.do("change:party.oil", name="OIL")
    assert table.told == ["Renamed “Oil” to “OIL”."]


def test_a_counters_form_leaves_the_usual_numbers_empty(table):
    def boxes(part):
        return [table.inputs(f"change:{part}")[one].default for one in ("start", "least", "most")]

    assert (boxes("character.xp"), boxes("party.oil")) == (["", "", ""], ["6", "", "12"])


@pytest.mark.parametrize(
    ("typed", "counter"),
    [
        ({"most": ""}, Counter(start=6)),
        ({"start": ""}, Counter(most=12)),
        ({"most": "4"}, Counter(start=4, most=4)),
        ({"least": "8"}, Counter(start=8, least=8, most=12)),
        ({"least": "players"}, Counter(start=6, least="players", most=12)),
    ],
)
def test_a_counters_start_moves_into_new_limits_and_its_value_stays(table, typed, counter):
    table.do("change:party.oil", **typed)
    assert (table.definition.party["oil"].counter, table.value("oil")) == (counter, 6)


def test_an_emptied_lowest_is_0():
    table = playing("party.karma.counter.least = -5")
    table.do("change:party.karma", least="")
    assert table.definition.party["karma"].counter == Counter()


def test_a_typed_start_outside_the_limits_is_refused(table):
    with pytest.raises(RefusedError, match="Start it from 0 to 12"):
        table.do("change:party.oil", start="13")


@pytest.mark.parametrize(("words", "start"), [("Grim\nGlad", "Grim"), ("Calm\nGlad", "")])
def test_a_status_keeps_its_start_while_that_is_among_its_words(words, start):
    table = playing("party.mood.choice = { options = ['Calm', 'Grim'], start = 'Grim' }")
    table.do("change:party.mood", options=words)
    assert table.definition.party["mood"].choice == Choice(options=(*words.split(),), start=start)


def test_a_list_takes_200_lines_of_500_characters(table):
    lines = "\n".join(str(n).ljust(500, "x") for n in range(200))
    table.do("add:bag", name="Bag", start=lines)
    with pytest.raises(BadValuesError, match="keep it to 100,200 characters"):
        table.do("add:bag", name="Sack", start=lines + "xx")


@pytest.mark.parametrize(
    ("typed", "formula"),
    [
        ("Lamp Oil × lamp", "b * a"),
        ("Lamp if “Lamp” in notes else 7", 'a if "Lamp" in notes else 7'),
        ("count(notes) + Count", "count(notes) + e"),
    ],
)
def test_a_formula_may_name_parts_as_the_board_does(typed, formula):
    labels = dict(zip("abcde", ["Lamp", "Lamp oil", "If", "7", "Count"], strict=True))
    table = playing(
        "".join(f"party.{k} = {{ label = '{v}', tick = {{}} }}\n" for k, v in labels.items())
    )
    table.do("add:formula", name="Light", formula=typed)
    assert table.definition.character["light"].formula == formula


@pytest.mark.parametrize(
    ("typed", "beside"),
    [({"most": "oill"}, ["most"]), ({"least": "1", "most": "oill"}, [])],
)
def test_a_wrong_formula_is_refused_beside_its_box_if_it_is_the_only_one(table, typed, beside):
    with pytest.raises(RefusedError, match="Did you mean “oil”") as refusal:
        table.do("add:counter", name="Light", **typed)
    assert list(getattr(refusal.value, "problems", ())) == beside


def test_a_formula_cannot_be_changed_to_depend_on_itself(table):
    with pytest.raises(RefusedError, match="depends on itself"):
        table.do("change:character.level", formula="level + 1")


def test_a_form_shows_a_locked_scenario_in_a_formula_by_its_number():
    table = lantern("[party.way]\nformula = \"won('The Gate') + won('the dry stair')\"")
    assert table.inputs("change:party.way")["formula"].default == "won('The Gate') + won(3)"


def test_every_result_asks_for_a_counter_until_the_table_says_otherwise(table):
    for name, whose in (
        ("Ale", "character"),
        ("Loot", "character"),
        ("Wit", "character"),
        ("Fame", "party"),
    ):
        table.do("add:counter", name=name, whose=whose, asked=True)
    table.do("change:character.loot", asked=False)
    results = table.definition.every_scenario
    assert results.ask == {
        "gained_ale": Ask(label="Ale gained", each=True, most=9999),
        "gained_wit": Ask(label="Wit gained", each=True, most=9999),
        "gained_fame": Ask(label="Fame gained", most=9999),
    }
    assert results.always.each == {"ale": "gained_ale", "wit": "gained_wit"}


def test_a_long_name_is_cut_so_that_its_question_has_60_characters(table):
    table.do("add:counter", name="x" * 60, asked=True)
    [ask] = table.definition.every_scenario.ask.values()
    assert ask.label == "x" * 52 + "… gained"


def test_a_counter_that_every_result_changes_in_another_way_cannot_be_asked_for():
    table = lantern("[every_scenario.always]\nparty.oil = 'players'")
    assert "asked" not in table.inputs("change:party.oil")
    assert "asked" in table.inputs("change:character.xp")


def test_what_a_formula_uses_cannot_be_removed(table):
    with pytest.raises(RefusedError, match="“XP” can't be removed: it is used by “Level”"):
        table.do("remove:character.xp")


def test_a_refusal_names_five_users_at_most():
    table = playing(
        "party.oil.tick = {}\n" + "".join(f"party.{k}.formula = 'oil'\n" for k in "abcdef")
    )
    with pytest.raises(RefusedError, match="used by “A”, “B”, “C”, “D” and “E”"):
        table.do("remove:party.oil")


def test_removing_a_part_removes_the_rewards_that_went_to_it(table):
    table.do("remove:party.oil")
    won = table.definition.scenario[1].won
    assert (won.each, won.party) == ({"xp": 5}, {})


def test_a_refusal_names_no_locked_scenario():
    table = lantern('[[scenario]]\nname = "The Vault"\nneeds = "oil > 10"')
    with pytest.raises(RefusedError, match=r"used by “Scenario 4 \(locked\)”"):
        table.do("remove:party.oil")


def test_a_part_that_is_added_again_has_the_value_that_it_had(table):
    table.do("remove:party.oil")
    table.do("add:counter", name="Oil", whose="party", start="1")
    assert table.value("oil") == 6
