"""A wrong file gets the place, the cause and the likely fix."""

import re

import pytest

from campaign.errors import TooLargeError
from tests.games.from_file.tables import HEADING, complaint

SHEETS = "[character.gold]\ncounter = {}\n[party.items]\ncards = {}\n"  # lines 3 to 6
TWO = '[[scenario]]\nname = "The Gate"\n[[scenario]]\nname = "The Stair"\n'  # lines 7 to 10


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("blurb = “Ours”", "curly quotes"),
        ('blurb = "Ours”', "curly quotes"),
        ('blurb\u00a0= "Ours"', "non-breaking space"),
        ("players = [–1, 4]", "long dash"),
        ('blurb = "Ours', "never closed"),
        ('blurb = "The "best" game"', "one inside the text"),
        ("blurb = Ours", 'go in "quotes"'),
        ('blurb: "Ours"', "not a colon"),
        ("accent = #aa3311", "A colour goes in quotes"),
        ("[character.hit points]", "A key has no spaces"),
        ("[character.größe]", "as a label"),
        ("party.x = { setup = True }", "in small letters"),
        ('words = { party = "Crew", }', "Take out the comma"),
        ("words = {", "close on the same line"),
        ("players = [1 4]", "comma is missing"),
        ("players = [01, 4]", "can't start with 0"),
        ('title = "Again"', "already given"),
        ('blurb = "C:\\games"', "lone backslash"),
        ("```", "not TOML"),
        ("// a comment", "start a comment with #"),
        ("[party.gold", "brackets don't pair up"),
        ("[party.gold]]", "brackets don't pair up"),
        ("players = [1, 4]]", "brackets don't pair up"),
        ('words = { party = "Crew" }}', "This can't be read"),
        ('words = { party = "Crew" scenario = "Job" }', "comma is missing"),
        ("party.oil.counter = { least = 1 most = 4 }", "comma is missing"),
        ("party.oil.formula = 2 if wins == 1 else 0", 'go in "quotes"'),
        ('words = { party = "Crew", party = "Gang" }', "given twice"),
        ("blurb", "This can't be read"),
    ],
)
def test_what_people_type(line, cause):
    message = complaint(f"{HEADING}{line}\n\n{SHEETS}")
    assert message.startswith("Line 3, ")
    assert cause in message


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("[party.oil]\ncountr = {}", "Line 8, party.oil.countr", "Did you mean “counter”?"),
        ("[party.oil]\ncounter = { max = 3 }", "Line 8, party.oil.counter.max", "mean “most”?"),
        ("[party.oil]\ncounter = {}\nstart = 3", "Line 9, party.oil.start", "inside its kind"),
        ("[party.oil]\ncounter = 3", "Line 8, party.oil.counter", "Try counter = {}"),
        ("[party.oil]\ncounter = { most = 1.5 }", "Line 8, party.oil.counter.most", "a decimal"),
        (
            "[party.oil]\ncounter = { most = 3, start = 4 }",
            "Line 8, party.oil.counter.start",
            "0 to 3",
        ),
        ("[party.oil]\n", "Line 7, party.oil", "Say what it is"),
        ("[party.oil]\ncounter = {}\ntick = {}", "Line 7, party.oil", "Keep one"),
        ("[party.Lamp-Oil]\ncounter = {}", "Line 7, party.Lamp-Oil", "Try lamp_oil"),
        ("[party.gold]\ncounter = {}", "Line 7, party.gold", "[character.gold] has this key"),
        ('blurb = "Late"', "Line 7, party.items.blurb", "goes at the top"),
        ('[scenario]\nname = "A"', "Line 7, scenario", "[[scenario]]"),
        ('[party.a]\nformula = "sum(glod)"', "Line 8, party.a.formula", "Did you mean “gold”?"),
        (
            '[party.a]\nformula = "b"\n[party.b]\nformula = "a"',
            "Line 8, party.a.formula",
            "a → b → a",
        ),
        (f'{TWO}after = ["The Gaet"]', "Line 11, scenario[2].after", "Did you mean “The Gate”?"),
        (f'{TWO}after = "The Gate"', "Line 11, scenario[2].after", 'after = ["The Gate"]'),
        (f"{TWO}after = [2]", "Line 11, scenario[2].after", "can't name itself"),
        (f"{TWO}won = {{ gold = 5 }}", "Line 11, scenario[2].won.gold", "each = { gold = … }"),
        (
            f"{TWO}[scenario.won]\nparty.gold = 5",
            "Line 12, scenario[2].won.party.gold",
            "under each",
        ),
        (
            f"{TWO}won.each.gold = true",
            "Line 11, scenario[2].won.each.gold",
            "doesn't suit a counter",
        ),
        (f"{TWO}won.one.retire = true", "Line 11, scenario[2].won.one.retire", "mean “retired”?"),
        (f"{TWO}won.one.retired = 1", "Line 11, scenario[2].won.one.retired", "retired = true"),
        (f'{TWO}ask.who.type = "ticks"', "Line 11, scenario[2].ask.who", "Add what to tick"),
        (
            f'{TWO}ask.loot = {{}}\nwon.party.items = "loot"',
            "Line 12, scenario[2].won.party.items",
            '"{loot}"',
        ),
        (f'{TWO}ask.deed = {{}}\nwon.note = "deed"', "Line 12, scenario[2].won.note", '"{deed}"'),
        (f"{TWO}won.me.gold = 1", "Line 11, scenario[2].won.me", "Use one, some or each"),
        (f'{TWO}won.roll.x = "six"', "Line 11, scenario[2].won.roll.x", "can't be read as dice"),
        (f'{TWO}won.end = "victory"', "Line 11, scenario[2].won.end", "ended, lost or won"),
        (f'{TWO}[[scenario]]\nname = "the gate"', "Line 12, scenario[3].name", "this name already"),
        (f"{TWO}[[scenario]]\nnumber = 3", "Line 11, scenario[3]", "“name” is missing"),
        (
            '[[scenario]]\nname = "A"\nafter = ["B"]\n[[scenario]]\nname = "B"\nafter = ["A"]',
            "Line 9, scenario[1].after",
            "wait for each other",
        ),
        (
            '[party.s]\nshop = { sells = "item", pay = "gold" }',
            "Line 8, party.s.shop.sells",
            "“items”",
        ),
        ('[[card]]\nname = "A"\nkind = "cards"', "Line 9, card[1].kind", "Did you mean “card”?"),
    ],
)
def test_a_mistake_is_placed_and_mended(text, place, words):
    message = complaint(HEADING + SHEETS + text)
    assert message.startswith(f"{place}: ")
    assert words in message


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("players = [1, 4\n[party.oil]", 4, "A list above this line lacks its closing ]."),
        ('players = [1, 4\nblurb = "Ours"', 4, "A list above this line lacks its closing ]."),
        ("players = [1, 4\n[party.oil]]", 4, "A list above this line lacks its closing ]."),
        ("players = [\n1 4,\n]", 4, "A comma is missing"),
        ("players = [1,\n4\n\n\n", 4, "A comma is missing"),
        ('blurb = """Ours\nand yours', 4, 'Text that was opened with """ is never closed.'),
        ('[[scenario]]\nname = "A"\n[scenario]', 5, "[[scenario]], in double brackets"),
        ('[[card]]\nname = "A"\n[card]', 5, "[[card]], in double brackets"),
    ],
)
def test_a_slip_that_spans_lines_is_placed_where_reading_stopped(text, line, cause):
    message = complaint(HEADING + text)
    assert message.startswith(f"Line {line}, “{(HEADING + text).splitlines()[line - 1]}”: ")
    assert cause in message


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("[party.a]\ntick = {}\n[party.b]\ntick = 1\n[party.c]\ntick = {}", 6),
        ("[party.a]\ntick = {}\n[party]\nb.tick = {}\nc.tick = 1", 7),
        ("[party.a.counter]\nmost = true\n[party.a]\nhint = 'most.'\n[party]", 4),
        ("[party.a.button]\nsay = 'A'\n[party.a.button.party]\noil = 1\n[party.a]", 6),
        ("[party.a.button.roll]\nx = '1d6'\n[party.a.button]\nend = 1\n[party]", 6),
        ("[party.a]\ntick = {}\n[party.b.tick]\n[party.b.log]", 5),
        ("[party.a]\ntick = {}\n\n[party.b]", 6),
        ("[rules]\nA = '''\n[1, 2]\n'''\n[party.b]", 7),
        ("[lookup]\nrows = [\n[1, 2]\n]", 4),
        ("[[card]]\nname = 'A'\n[[card]]\nname = 'B'\n[[card]]\nname = 3", 8),
        ("party.a.tick = {}\nparty.b.tick = {}\n  party.c.tick = 1", 5),
    ],
)
def test_the_line_of_a_mistake_is_found_under_any_order_of_headings(text, line):
    assert complaint(HEADING + text).startswith(f"Line {line}, ")


@pytest.mark.parametrize("slip", ["countr = {}", 'formula = "glod"'])
def test_up_to_four_mistakes_are_told_at_once(slip):
    message = complaint(HEADING + "".join(f"[party.a{n}]\n{slip}\n" for n in range(9)))
    assert re.findall(r"Line (\d+)", message) == ["4", "6", "8", "10"]


def test_nothing_more_is_looked_for_after_something_too_large():
    text = f"{HEADING}lookup.a = {[1] * 201}\nzebra = 1"
    assert "zebra" not in complaint(text, TooLargeError)


def test_mistakes_in_different_parts_of_the_file_are_told_together():
    text = 'accent = "red"\n[party.a]\nformula = "b"\n[party.c]\nformula = "d"\n'
    text += '[[scenario]]\nname = "A"\nneeds = "e"\n[[scenario]]\nname = "B"\nneeds = "f"'
    assert re.findall(r"Line (\d+)", complaint(HEADING + text)) == ["3", "5", "7", "10"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", 'At the top of the file: “id” is missing. Add id = "my-game"'),
        ('id = "ours"', '“title” is missing. Add title = "My Game"'),
        ('id = "ours"\nname = "Ours"', "Did you mean “title”?"),
        ('id = "ours"\ntitle = " "', "Line 2, title: This can't be empty."),
        ('id = "7 Wonders!"\ntitle = "A"', "digits and -. Try 7-wonders."),
        ('id = "金"\ntitle = "A"', "Try my-own."),
        ('id = "My Game"\ntitle = "A"', "Try my-game"),
        ('{"id": "ours"}', "not JSON"),
        (HEADING + 'accent = "red"', "six digits"),
        (HEADING + 'emblem = "sord"', "Did you mean “sword”?"),
        (HEADING + "players = [4, 1]", "the fewest and then the most"),
        (HEADING + "players = [4]", "Write two numbers"),
        (HEADING + "players = [1, 2, 3]", "Write two numbers"),
        (HEADING + 'colour = "#aa3311"', "Did you mean “accent”?"),
        (HEADING + 'blurb = "\\u0000"', "can't be printed"),
    ],
)
def test_a_wrong_heading(text, words):
    assert words in complaint(text)
