"""Rolls, and draws from a bag, a deck or a random table."""

import pytest

from tests.games.from_file.tables import Table, playing

DICE = "dice = { rune = ['Blank', 'Red Skull'], fudge = [-1, 0, 2] }\n"
OMENS = """
party.omens.deck = {}
card = [{ name = "Crow", text = "It caws." }, { name = "Moon" }, { name = "Wind" }]
"""


def rolled(notation, *answers):
    """Return what the log says after a button has rolled real dice and said their result."""
    button = f"party.go.button = {{ roll.it = '{notation}', say = '{{it}}' }}"
    table = playing(DICE + button, app_rolls=False)
    table.do("press:party:go")
    before = len(table.log)
    for answer in answers:
        table.answer(**answer)
    assert table.question is None
    return [line for line in table.log[before:] if not line.startswith("The table rolled")]


@pytest.mark.parametrize(
    ("notation", "answers", "told"),
    [
        ("1d6", [{"d6": [4]}], ["4."]),
        ("1d6 + {players}", [{"d6": [4]}], ["1d6 + 1 makes 5.", "5."]),
        ("2d6kh1", [{"d6": [2, 5]}], ["2d6kh1 makes 5.", "5."]),
        ("3d6!", [{"d6": [6, 6, 2]}, {"d6": [6, 3]}, {"d6": [1]}], ["3d6! makes 24.", "24."]),
        ("2 fudge", [{"fudge": [2, -1]}], ["2 fudge makes 1.", "1."]),
        ("1 rune", [{"rune": ["red-skull"]}], ["Red Skull."]),
        ("2 rune", [{"rune": ["blank", "red-skull"]}], ["Blank and Red Skull."]),
    ],
)
def test_a_roll_gives_its_total_or_its_words(notation, answers, told):
    assert rolled(notation, *answers) == told


def test_explosions_stop_at_60_extra_dice():
    assert rolled("20d2!", *[{"d2": [2] * 20}] * 4)[-1] == "160."


def test_one_word_names_a_row_of_a_look_up():
    text = "lookup.harm = { Blank = 0, 'Red Skull' = 3 }\n"
    text += "party.go.button = { roll.it = '1 rune', say = '{harm[it]}' }"
    table = playing(DICE + text, app_rolls=False)
    table.do("press:party:go")
    table.answer(rune=["red-skull"])
    assert table.log[-1] == "3."


def test_a_formula_counts_the_dice_that_show_a_word():
    text = """party.go.button = { roll.it = '3 rune', say = "{count(it, 'Red Skull')}" }"""
    table = playing(DICE + text, app_rolls=False)
    table.do("press:party:go")
    table.answer(rune=["red-skull", "blank", "red-skull"])
    assert table.log[-1] == "2."


def test_no_dice_count_as_0():
    table = playing("party.go.button = { roll.best = '{players - 1}d6kh1', say = '{best}' }")
    table.do("press:party:go")
    assert table.told[1:] == ["“0d6kh1” can't be rolled, so it counts as 0.", "0."]


@pytest.mark.parametrize(("who", "seat"), [("h1", "h1"), ("party", None)])
def test_a_character_rolls_their_own_dice_and_anyone_the_partys(who, seat):
    sheet = "party" if who == "party" else "character"
    table = playing(f"{sheet}.go.button.roll.it = 'd6'", app_rolls=False)
    table.do(f"press:{who}:go")
    assert (table.question.label, table.question.seat) == ("Roll for It", seat)


def test_a_bag_starts_by_difficulty_changes_and_keeps_what_is_drawn():
    table = Table("investigations", party_difficulty="Hard")
    table.play("The Parlour", "Resolution 1")
    table.play("The Masks")
    table.do("draw:party:chaos_bag", chance="table")
    assert table.told == []
    table.answer(card="Cultist")
    assert table.told == ["The table drew from Chaos bag: Cultist."]
    assert table.value("chaos_bag") == ("0", "-2", "-4", "Skull", "Cultist")


def test_an_empty_bag_gives_nothing():
    table = playing(
        OMENS + "party.bag.bag = {}\nparty.go.button = { draw = 'bag', say = '({drawn})' }"
    )
    table.do("press:party:go")
    assert table.told[1:] == ["()."]
    assert [table.refusal(f"draw:party:{key}") for key in ("bag", "omens")] == [
        "Bag is empty.",
        None,
    ]


def test_a_drawn_card_stays_out_until_the_deck_is_empty():
    table = playing(OMENS)
    for _ in range(3):
        table.do("draw:party:omens")
    assert sorted(table.log[-3:]) == [
        "The party drew from Omens: Crow. It caws.",
        "The party drew from Omens: Moon.",
        "The party drew from Omens: Wind.",
    ]
    table.do("draw:party:omens")
    assert table.told[0] == "The party shuffled every card back into Omens."
    assert len(table.value("omens")) == 1


@pytest.mark.parametrize("action", ["shuffle:party:omens", "press:party:go"])
def test_a_deck_is_shuffled_by_hand_or_by_an_effect(action):
    table = playing(OMENS + "party.go.button.party.omens.set = []")
    table.do("draw:party:omens")
    table.do(action)
    assert table.value("omens") == ()


def test_a_card_asks_whom_it_hits():
    table = Table("investigations", "Ada", "Bo")
    table.do("draw:party:omens", chance="table")
    table.answer(card="A Cold Wind")
    table.answer(**{"one-1": "h2"})
    assert (table.values("trauma"), table.value("notes")) == ([0, 1], ("Bo felt the wind",))


@pytest.mark.parametrize(
    ("roll", "said"),
    [
        (1, "No"),
        (5, "No"),
        (6, "Maybe"),
        (7, "Perhaps"),
        (8, "Yes"),
        (9, "Trouble"),
        (20, "Trouble"),
    ],
)
def test_a_random_table_gives_the_row_of_its_roll_and_the_last_above_that(roll, said):
    rows = "{ up_to = 5, say = 'No' }, 'Maybe', { say = 'Perhaps' }, 'Yes', 'Trouble'"
    table = playing(f"party.oracle.table = {{ roll = 'd20', rows = [{rows}] }}", app_rolls=False)
    table.do("draw:party:oracle")
    assert table.told == ["The party: Oracle."]
    table.answer(d20=[roll])
    assert table.log[-1] == f"{said}."


def test_without_dice_a_row_is_drawn_and_one_without_words_goes_by_its_place():
    rows = "'Rain', 'Fog', 'Hail', { party.oil = 2 }"
    table = playing(f"party.oil.counter = {{}}\nparty.sky.table.rows = [{rows}]", app_rolls=False)
    table.do("draw:party:sky")
    options = table.question.fields[0].options
    assert [one.label for one in options] == ["Rain", "Fog", "Hail", "Row 4"]
    table.answer(card=options[3].value)
    assert table.value("oil") == 2
