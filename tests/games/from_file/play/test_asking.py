"""One form takes all that an effect is sure to need. The rest is asked when it comes up."""

import pytest

from campaign.errors import RefusedError
from tests.games.from_file.tables import playing

SHEETS = """
character.gold.counter = {}
character.wanted.tick = {}
character.mood.choice.options = ["Calm", "Grim"]
character.gear.cards.kind = "item"
character.luck.bag = {}
party.oil.counter = {}
party.bag.bag.start = ["Skull"]
"""


def button(effect, *names):
    return playing(f"{SHEETS}party.go.button = {{ {effect} }}", *names or ["Ada", "Bo"])


@pytest.mark.parametrize(
    ("ask", "kind", "default", "limits"),
    [
        ("{}", "number", 0, (0, 999)),
        ("{ least = 2, most = 5 }", "number", 2, (2, 5)),
        ("{ least = -5, most = 5 }", "number", 0, (-5, 5)),
        ("{ least = -5, most = -2 }", "number", -2, (-5, -2)),
        ("{ type = 'tick' }", "flag", False, (None, None)),
        ("{ type = 'text' }", "text", "", (0, 60)),
        ("{ options = ['A', 'B'] }", "choice", "A", (None, None)),
        ("{ type = 'ticks', options = ['A', 'B'] }", "choices", [], (0, 2)),
    ],
)
def test_each_type_of_ask_has_its_input(ask, kind, default, limits):
    [field] = button(f"ask.it = {ask}").inputs("press:party:go").values()
    assert (field.type, field.default, (field.min, field.max)) == (kind, default, limits)


@pytest.mark.parametrize(
    ("label", "question", "in_the_working"),
    [("", "Loot", "Loot"), ("Coins", "Coins", "Coins"), ("How much?", "How much?", "Loot")],
)
def test_an_answer_goes_by_its_label_unless_that_is_a_question(label, question, in_the_working):
    table = button(f"ask.loot = {{ label = '{label}', each = true }}, each.gold = 'loot'")
    assert table.inputs("press:party:go")["loot-h2"].label == f"Bo: {question}"
    table.do("press:party:go", **{"loot-h2": 7})
    assert (table.values("gold"), table.workings[-1]) == (
        [0, 7],
        f"0 held + 7 {in_the_working} = 7",
    )


def test_the_table_ticks_several_and_each_is_added():
    table = button("ask.these = { type = 'ticks', options = ['A', 'B', 'C'] }, note = '{these}'")
    table.do("press:party:go", these=["A", "C"])
    assert table.value("notes") == ("A", "C")


def test_a_formula_counts_what_the_table_ticked():
    table = button(
        "ask.these = { type = 'ticks', options = ['A', 'B', 'C'] }, say = '{count(these)}'"
    )
    table.do("press:party:go", these=["A", "C"])
    assert table.log[-1] == "2."


@pytest.mark.parametrize(
    ("effect", "fields"),
    [
        ("then = [{ if = 'oil == 0', ask.a = {} }, { if = 'oil > 0', ask.b = {} }]", ["a"]),
        ("ask.a = {}, then = [{ if = 'a == 0', ask.b = {} }, { ask.c = {} }]", ["a", "c"]),
        ("roll.a = 'd6', then = [{ if = 'a == 0', ask.b = {} }]", []),
        ("draw = 'bag', then = [{ if = 'not drawn', ask.b = {} }]", []),
        ("ask.a = {}, if = 'a > 0', one.gold = 1, then = [{ ask.b = {} }]", ["a"]),
        ("ask.a = {}, draw = 'bag', if = 'drawn', one.gold = 1", ["a"]),
        ("draw = 'bag', then = [{ if = 'not drawn', one.gold = 1, ask.b = {} }]", []),
        ("one.gold = 1, some.gold = 1, then = [{ one.gold = 2 }]", ["one-1", "some-2", "one-3"]),
    ],
)
def test_the_form_has_only_what_is_sure_to_be_needed(effect, fields):
    assert list(button(effect).inputs("press:party:go")) == fields


@pytest.mark.parametrize(
    ("sheet", "who", "seat"), [("party", "party", None), ("character", "h1", "h1")]
)
def test_what_depends_on_an_answer_is_asked_afterwards(sheet, who, seat):
    later = "{ if = 'lucky', ask.prize = {}, party.oil = 'prize' }"
    table = playing(f"{SHEETS}{sheet}.go.button = {{ ask.lucky.type = 'tick', then = [{later}] }}")
    table.do(f"press:{who}:go")
    assert table.question is None
    table.do(f"press:{who}:go", lucky=True)
    assert table.question.seat == seat
    table.answer(prize=7)
    assert table.value("oil") == 7


def test_a_form_stops_growing_past_200_inputs_and_the_rest_is_asked_afterwards():
    def asks(number):
        return ", ".join(f"a{number}_{n}.each = true" for n in range(20))

    effects = ", ".join(f"{{ ask = {{ {asks(number)} }} }}" for number in range(4))
    table = button(f"then = [{effects}]", *"ABCDE")
    assert len(table.inputs("press:party:go")) == 300
    table.do("press:party:go")
    assert len(table.question.fields) == 100


def test_a_lone_character_is_the_one_without_asking_but_may_be_left_out_of_some():
    table = button("one.gold = 5, some.gold = 7", "Ada")
    assert list(table.inputs("press:party:go")) == ["some-1"]
    table.do("press:party:go")
    assert table.values("gold") == [5]


def test_one_of_several_must_be_picked():
    with pytest.raises(RefusedError, match="pick one"):
        button("one.gold = 5").do("press:party:go")


@pytest.mark.parametrize(
    ("changes", "label"),
    [
        ("gold = 5, wanted = true", "Who gets +5 Gold and Wanted?"),
        ("gold = -5", "Who gets −5 Gold?"),
        ("gold = 'oil * 2'", "Who gets Gold?"),
        ("gold.set = 0, wanted = false", "Who gets the change to Gold and the change to Wanted?"),
        ("gear = [14, 'Rope']", "Who gets Item 14 and Rope?"),
        ("gear = '{oil}', luck = 3, mood = 'Grim'", "Who gets Gear, 3 and Grim?"),
        (f"gear = '{'a' * 91}'", f"Who gets {'a' * 89}…?"),
        ("retired = true", "Who leaves the campaign?"),
        ("retired = true, gold = 5", "Who gets +5 Gold and leaves the campaign?"),
    ],
)
def test_a_pick_says_what_the_picked_one_gets(changes, label):
    assert button(f"one = {{ {changes} }}").inputs("press:party:go")["one-1"].label == label


def test_an_answer_does_not_reach_into_a_sheets_formula_that_reads_the_same_key():
    text = "party.twice.formula = 'oil * 2 + 1'\n"
    table = playing(
        f"{SHEETS}{text}party.go.button = {{ ask.oil = {{}}, say = '{{oil}} {{twice}}' }}"
    )
    table.do("press:party:go", oil=7)
    assert table.log[-1] == "7 1."
