"""The limits that the manual states, each shown on both sides of its edge."""

import pytest

from campaign.errors import TooLargeError
from campaign.games.from_file.reading import read_definition
from tests.games.from_file.tables import HEADING, complaint


def many(item, count):
    """Return so many of an item, with commas between. A # in it becomes its place."""
    return ", ".join(item.replace("#", str(place)) for place in range(count))


def is_taken(text):
    return bool(read_definition(HEADING + text))


@pytest.mark.parametrize(
    ("line", "least", "most"),
    [
        ("players = [1, #]", 1, 8),
        ("party.a.counter = { least = -999999, start = # }", -999_999, 999_999),
        ("party.a.cards = {}\ncard = [{ name = 'A', price = # }]", 0, 999_999),
        ("party.a.tracks.boxes = #", 1, 100),
        ("party.a.tracks.ticks = #", 1, 10),
    ],
)
def test_a_number_stays_within_its_range(line, least, most):
    for within, past in ((least, least - 1), (most, most + 1)):
        assert is_taken(line.replace("#", str(within)))
        assert complaint(HEADING + line.replace("#", str(past)))


@pytest.mark.parametrize(
    ("line", "most"),
    [
        ("party.#.tick = {}", 40),
        ("words.party = '#'", 60),
        ("blurb = '#'", 500),
        ("rules.Combat = '#'", 4000),
    ],
)
def test_a_text_has_only_so_many_characters(line, most):
    assert is_taken(line.replace("#", "a" * most))
    message = complaint(HEADING + line.replace("#", "a" * (most + 1)))
    assert message.endswith(f"Keep it to {most:,} characters. It has {most + 1:,}.")


def test_an_id_has_up_to_40_characters():
    assert read_definition(f"id = '{'a' * 40}'\ntitle = 'A'")
    assert "Keep it to 40" in complaint(f"id = '{'a' * 41}'\ntitle = 'A'")


def test_a_name_or_an_option_may_be_one_letter_but_not_empty():
    assert is_taken("words.party = 'A'\nparty.a.choice.options = ['A']")
    assert "This can't be empty." in complaint(f"{HEADING}party.a.choice.options = ['']")


def test_a_die_has_at_least_two_faces_and_a_random_table_one_row():
    assert is_taken("dice.coin = [1, 2]\nparty.a.table.rows = ['A']")
    assert "List at least 2." in complaint(f"{HEADING}dice.coin = [1]")
    assert "List at least 1." in complaint(f"{HEADING}party.a.table.rows = []")


@pytest.mark.parametrize(
    ("line", "item", "most"),
    [
        ("scenario = [%s]", "1", 500),
        ("card = [%s]", "1", 2000),
        ("party = { %s }", "a# = 1", 100),
        ("lookup.a = [%s]", "1", 200),
        ("dice.big = [%s]", "1", 100),
        ("party.a.button.ask = { %s }", "a# = 1", 20),
        ("party.a.button.roll = { %s }", "a# = 1", 20),
        ("party.a.button.then = [%s]", "1", 20),
    ],
)
def test_one_thing_too_many_is_refused_with_the_limit(line, item, most):
    message = complaint(HEADING + line % many(item, most + 1), TooLargeError)
    assert message.endswith(f"There are {most + 1:,} here, and the most is {most:,}.")


def test_a_list_may_be_full():
    assert is_taken(f"lookup.a = [{many('#', 200)}]")


def test_a_file_may_be_1_mb():
    full = HEADING + "#" * (1_000_000 - len(HEADING))
    assert read_definition(full)
    assert complaint(full + "#", TooLargeError) == "A game file may be up to 1 MB."


def test_formulas_may_have_100_000_characters_in_all():
    formula = f"'{'a' * 498}'"
    ten = many(f'{{ if = "{formula}" }}', 10)
    full = f"party.a.button.then = [{many(f'{{ then = [{ten}] }}', 20)}]\n"
    assert is_taken(full)
    message = complaint(f"{HEADING}{full}party.b.formula = '1'", TooLargeError)
    assert message.endswith("A file's formulas may have 100,000 characters in all.")


def reading(name, times):
    return f"[{many(name, times)}]"


@pytest.mark.parametrize(
    "last",
    [
        "party.z.formula = 'count(one)'",
        "scenario = [{ name = 'A', needs = 'count(one)' }]",
    ],
)
def test_the_sheets_and_needs_may_read_400_000_rows_for_a_full_party(last):
    rows = many(f"r# = [{many('1', 4)}]", 5) + f", long = [{many('1', 194)}]"
    full = f"""
        players = [1, 5]
        lookup = {{ t = {{ {rows} }}, one = [1], none = {{}} }}
        character.a.formula = "{reading("t", 130)}"  # 5 × 130 × (6 + 194)
        character.b.formula = "{reading("t", 130)}"
        party.c.formula = "sum({reading("t", 130)})"
        party.d.formula = "{reading("notes", 50)}"  # 50 × 200
        party.e.formula = "count(none) + players"
        every_scenario.won.if = "count(t)"  # not on the board
    """
    assert is_taken(full)
    assert "Formulas read lists too often." in complaint(HEADING + full + last, TooLargeError)


def chain(links):
    """Return formulas that each read the next, down to a 7."""
    lines = (f"party.a{n}.formula = 'a{n + 1}'\n" for n in range(links - 1))
    return f"{''.join(lines)}party.a{links - 1}.formula = '7'\n"


def test_a_chain_of_formulas_may_have_40_links():
    ends_in_a_counter = chain(40).replace("'7'", "'oil'") + "party.oil.counter = {}"
    assert is_taken(chain(40))
    assert is_taken(ends_in_a_counter)
    assert "too long a chain" in complaint(HEADING + chain(41), TooLargeError)


def test_effects_may_nest_10_deep():
    def nested(depth):
        return "party.a.button = " + "{ then = [" * depth + "{ say = 'A' }" + "]}" * depth

    assert is_taken(nested(10))
    assert complaint(HEADING + nested(11), TooLargeError) == (
        "Line 3, party.a.button.then[1].then: This nests too deeply. Write it more flatly."
    )


@pytest.mark.parametrize(
    "text",
    ["a = " + "[" * 100_000, "a." * 400_000 + "a = 1", "players = [1, " + "9" * 100_000 + "]"],
    ids=["lists", "dots", "digits"],
)
def test_what_would_overwhelm_the_reader_is_refused(text):
    assert complaint(HEADING + text, TooLargeError)
