"""A formula is refused if it can't be read, reads what isn't there, or misuses a value."""

import pytest

from campaign.games.from_file.formulas.parsing import FormulaError, parse
from tests.games.from_file.tables import HEADING, complaint, scenarios, written

SHEETS = f"""
character.gold.counter = {{}}
party.items.cards = {{}}
party.mood.choice.options = ["Calm", "Grim"]
party.motto.text = {{}}
party.lit.tick = {{}}
party.rest.button = {{}}
lookup.steps = [1, 2]
{scenarios("The Gate")}"""


def with_formula(formula):
    return f'{SHEETS}[party.it]\nformula = "{formula}"'


def slip_in(formula):
    with pytest.raises(FormulaError) as raised:
        parse(formula)
    return str(raised.value)


@pytest.mark.parametrize(
    ("formula", "fix"),
    [
        ("9 ** 9 ** 9", "no powers"),
        ("1e999", "not a number"),
        ("2d6", "can't roll"),
        ("ceil(1)", "Did you mean “round_up”?"),
        ("open(1)", "no function called “open”"),
        ("players = 2", "Compare with =="),
        ("(1 + 2", "don't pair up"),
        ("steps[1]]", "don't pair up"),
        ("\u2018A’ in notes", "curly quotes"),
        ("items.count", "with no dot"),
        (" ", "It is empty."),
        ("2 if level > 4", "Write a choice as"),
        ("hit points", "A sign or a value is missing."),
        ("(1, 2)", "something that formulas lack"),
        ("(a + b)(2)", "A sign is missing before a bracket."),
        ("1000000", "A number may be up to 999,999."),
        ("done(level)", "Write done like this: done('The Gate') or done(3)."),
        ("min(gold)", "Across the characters, write lowest(gold)."),
    ],
)
def test_a_slip_in_a_formula_gets_its_fix(formula, fix):
    assert fix in slip_in(formula)


@pytest.mark.parametrize(
    ("functions", "fewest", "most"),
    [
        ("abs round round_up round_down sum any done played", 1, 1),
        ("count", 1, 2),
        ("reached", 2, 2),
        ("clamp", 3, 3),
        ("min max", 2, 20),
    ],
)
def test_a_function_takes_only_so_many_values(functions, fewest, most):
    for name in functions.split():
        calls = {n: f"{name}({', '.join('1' * n)})" for n in (fewest - 1, fewest, most, most + 1)}
        assert parse(calls[fewest])
        assert parse(calls[most])
        assert slip_in(calls[fewest - 1]).startswith(f"Write {name} like this")
        assert slip_in(calls[most + 1]).startswith(f"Write {name} like this")


@pytest.mark.parametrize(
    ("within", "past"),
    [
        ("(" * 40 + "1" + ")" * 40, "(" * 41 + "1" + ")" * 41),
        ("(1) + " * 3 + "(" * 40 + "1" + ")" * 40, "(1) + " * 3 + "(" * 41 + "1" + ")" * 41),
        ("-" * 39 + "1", "-" * 40 + "1"),
        ("1" + "+1" * 39, "1" + "+1" * 200),
        (f"'{'a' * 498}'", f"'{'a' * 499}'"),
    ],
    ids=["brackets", "later brackets", "signs", "sums", "length"],
)
def test_a_formula_may_be_40_levels_deep_and_500_characters_long(within, past):
    assert parse(within)
    assert "Give part of it its own key" in slip_in(past)


@pytest.mark.parametrize(
    ("formula", "fix"),
    [
        ("gold", "Write sum(gold)"),
        ("sum(gold) + gold", "Write sum(gold)"),
        ("zebra", "put it in 'single quotes' if it is text"),
        ("rest", "“rest” is a button, which has no value."),
        ("items + 1", "Write count(items)"),
        ("1 < items", "Write count(items)"),
        ("steps * 2", "Name a row: steps[level]."),
        ("'two' + 1", "“two” is text"),
        ("mood[steps]", "“mood” has no rows."),
        ("mood != 'Grin'", "“mood” is never “Grin”. Did you mean “Grim”?"),
        ("done('The Gaet')", "Did you mean “The Gate”?"),
        ("won(2)", "There is no scenario “2”."),
    ],
)
def test_a_value_is_used_only_as_what_it_is(formula, fix):
    assert fix in complaint(HEADING + with_formula(formula))


def test_every_fitting_use_of_a_value_is_taken():
    uses = "lit + motto + steps[1] + items[1] + won(1) + (mood == 'grim') + (motto == 'Any')"
    assert written(with_formula(f"{uses} + (name == 'Ada')"))


@pytest.mark.parametrize(
    ("text", "circle"),
    [
        ('party.a.formula = "a"', "party.a.formula: This formula depends on itself: a → a."),
        ('party.c.formula = "a"\nparty.a.formula = "b"\nparty.b.formula = "a"', ": a → b → a."),
        ('character.a.counter.start = "a"', "character.a.counter: This formula depends on"),
        ('party.a.cards.start = "a"', "a → a"),
        ('party.a.log.start = "a"', "a → a"),
        ('party.a.bag.start = "a"', "a → a"),
    ],
)
def test_no_value_or_start_may_depend_on_itself(text, circle):
    assert circle in complaint(HEADING + text)
