import pytest

from campaign.games.from_file.scope import Scope
from tests.games.from_file.tables import Table, seats, written

GAME = written("""
[character.class]
choice = { options = ["Thief", "Mage"] }
setup = true
[character.gold]
counter = {}
setup = true
[party.bag]
bag = { start = ["Skull", "Skull", "+1"] }
[party.half]
formula = "7 / 2"
[party.lit]
tick = { start = true }
[party.motto]
text = {}
[party.wealth]
formula = "sum(gold) > 10"
[lookup]
steps = [10, 20, 30]
costs = { 0 = 1, 5 = 2, 10 = 4 }
bonus = { 3 = 7, 1 = 5, 10 = 9 }
price = { yes = 5, no = 9 }
dice = { Thief = [4, 6], Mage = 3 }
""")


@pytest.fixture(scope="module")
def scope():
    table = Table(GAME, **seats("Ada", "Bo", gold=[3, 8], class_=["Thief", "Mage"]))
    return Scope(table.state, "h1")


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("1 + 2 * 3", 7),
        ("(1 + 2) × 3 − 1", 8),
        ("7 / 2 * 2", 7),
        ("half * 2", 6),
        ("-7 / 2", -4),
        ("17 // 5", 3),
        ("17 % 5", 2),
        ("13 - 6", 7),
        ("+gold - -gold", 6),
        ("0.1 * 30", 3),
        ("round(2.5)", 3),
        ("round(2.49)", 2),
        ("round(-2.5)", -2),
        ("round_up(0.1)", 1),
        ("round_down(1.9) * 10", 10),
        ("min(gold, 2, 9)", 2),
        ("max(gold, 1)", 3),
        ("abs(-4) + abs(7)", 11),
        ("clamp(gold, 5, 9)", 5),
        ("clamp(gold, 0, 2)", 2),
        ("sum(gold)", 11),
        ("average(gold) * 2", 11),
        ("highest(gold) - lowest(gold)", 5),
        ("sum(class == 'mage')", 1),
        ("any(gold > 7)", 1),
        ("any(gold > 8)", 0),
        ("all(gold > 7)", 0),
        ("all(gold > 2)", 1),
        ("any(class)", 1),
        ("count(bag)", 3),
        ("count(bag, 'skull')", 2),
        ("count(motto) + count(class)", 1),
        ("count([1, 2, 2, 3], 2)", 2),
        ("'Skull' in bag AND 'Moon' not in bag", 1),
        ("1 < gold < 3", 0),
        ("4 < gold < 9", 0),
        ("1 < gold < 4", 1),
        ("gold == '3'", 1),
        ("'a−b' == 'A-B'", 1),
        ("'2 × 3' == '2 * 3'", 0),
        ("'×' == '*' or '÷' == '/'", 0),
        ("'Hit × 2' != '' and 6 ÷ 3 == 2", 1),
        ("lit + true + false", 2),
        ("true and false", 0),
        ("false or true", 1),
        ("10 if class == 'Thief' else 20", 10),
        ("not true or false", 0),
        ("players + played", 2),
        ("reached(gold, [0, 3, 4])", 2),
        ("steps[2]", 20),
        ("costs[gold] + costs[9] + costs[10]", 7),
        ("dice[class][2]", 6),
        ("steps[1] + steps[2.9]", 30),
        ("steps[0]", 10),
        ("steps[99]", 30),
        ("bonus[0] + bonus[2] + bonus[9]", 5 + 5 + 7),
        ("price[lit] + price[not lit] * 2", 5 + 18),
        ("bag[3] + bag[1]", 1),
        ("count([steps, 'a'])", 2),
        ("dice['Bard'] + [][1] + gold[1]", 0),
        ("gold / 0 + gold // 0 + gold % 0", 0),
        ("999999 * 999999 * 999999 * 999999", 999_999),
        ("-999999 * 999999 * 999999 * 999999", -999_999),
        ("999999 * 999999 / 999999 - 1", 999_998),
        ("-999999 * 999999 / 999999 + 1", -999_998),
    ],
)
def test_a_formula_gives(scope, formula, value):
    assert scope.result(formula).number == value


@pytest.mark.parametrize(
    ("sign", "holds_for", "words"),
    [
        ("==", [3], "is"),
        ("!=", [2, 4], "is not"),
        ("<", [2], "is under"),
        ("<=", [2, 3], "is at most"),
        (">", [4], "is over"),
        (">=", [3, 4], "is at least"),
    ],
)
def test_a_comparison_with_3(scope, sign, holds_for, words):
    assert [n for n in (2, 3, 4) if scope.holds(f"{n} {sign} gold")] == holds_for
    assert scope.result(f"2 {sign} gold").words == f"2 {words} 3 Gold"


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("lit and wealth", "Lit (yes) and Wealth (yes)"),
        ("lit and (gold > 2 or false)", "Lit (yes) and (3 Gold is over 2 or no)"),
        ("not (gold > 2)", "not (3 Gold is over 2)"),
        ("motto == class", "no Motto is Thief"),
        ("'Moon' not in bag", "Moon is not in Bag"),
        ("gold in [1, 2.5, 'x', steps]", "3 Gold is in 1, 2.5, x and 10, 20 and 30"),
        ("name", "Ada"),
    ],
)
def test_a_test_is_said_in_words(scope, formula, words):
    assert scope.result(formula).words == words


@pytest.mark.parametrize(
    ("formula", "working"),
    [
        ("2 * (gold + 1)", "2 × (3 Gold + 1) = 8"),
        ("10 - (gold - 1)", "10 − (3 Gold − 1) = 8"),
        ("gold / 2", "3 Gold ÷ 2 (rounded down) = 1"),
        ("sum(gold)", "11 (total: 3 Gold, 8 Gold)"),
        ("dice[class][1]", "4 (Dice for Thief, 1)"),
        ("clamp(gold * 9, 0, 7)", "3 Gold × 9 (stops at 7) = 7"),
        ("clamp(gold, 5, 7)", "3 Gold (stops at 5) = 5"),
        ("clamp(gold + 1, 0, 7)", "3 Gold + 1 = 4"),
        ("10 - gold * 2 + 1", "10 − 3 Gold × 2 + 1 = 5"),
        ("60 / (gold * 2)", "60 ÷ (3 Gold × 2) = 10"),
        ("60 * -gold", "60 × −3 Gold = -180"),
        ("dice[class]", "Dice for Thief = 2"),
        ("gold + 0", "3 Gold + 0 = 3"),
        ("round(gold / 2) + 1", "(3 Gold ÷ 2) rounded + 1 = 3"),
        ("round_up(gold) * 2", "(3 Gold rounded up) × 2 = 6"),
        ("average(gold)", "5.5 (average: 3 Gold, 8 Gold) (rounded down) = 5"),
        ("min(gold, 7)", "3 (the lowest of 3 Gold and 7)"),
        ("abs(-gold)", "3 (−3 Gold, without its sign)"),
        ("count(bag)", "3 in Bag"),
        ("count(bag, 'Skull')", "2 Skull in Bag"),
        ("reached(gold, [0, 2, 10])", "2 (3 Gold reaches 2)"),
        ("reached(gold, [5])", "0 (3 Gold reaches no step)"),
        ("dice['Bard']", "0 (Dice has no row for Bard)"),
        ("999998 + 1.5", "999998 + 1.5 (at the limit) = 999999"),
        ("999999 + 5", "999999 + 5 (at the limit) = 999999"),
        ("0 - 999999 - 5", "0 − 999999 − 5 (at the limit) = -999999"),
        ("0.5 - 999999", "0.5 − 999999 (rounded down) = -999999"),
        ("gold / 0", "0 (3 Gold ÷ 0 can't be worked out)"),
    ],
)
def test_its_working(scope, formula, working):
    assert str(scope.result(formula).working) == working


def test_a_long_working_is_cut_to_400_characters(scope):
    words = scope.result(f"max({', '.join(['sum(gold)'] * 20)})").words
    assert (len(words), words[-1]) == (400, "…")


@pytest.mark.parametrize("function", ["sum", "average", "highest", "lowest", "any", "all"])
def test_an_empty_party_gives_0(function):
    table = Table(GAME)
    table.do("retire:h1")
    result = Scope(table.state).result(f"{function}(gold)")
    assert result.number == 0
    assert "nobody is playing" in result.words


def test_the_average_of_one_is_their_own_value():
    table = Table(GAME, **seats("Ada", gold=[7]))
    assert Scope(table.state).number("average(gold)") == 7


@pytest.mark.parametrize("formula", ["1 +", "missing", "gold", "won('Nowhere')"])
def test_what_only_an_archive_could_hold_gives_0_on_the_partys_sheet(scope, formula):
    assert scope.on("party").result(formula).value == 0


def test_sums_within_sums_are_worked_out_once(scope):
    assert scope.result("highest(" * 35 + "gold" + ")" * 35).number == 8
