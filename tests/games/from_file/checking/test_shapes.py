"""A key or a value of the wrong shape is refused with what to write instead."""

import pytest

from campaign.games.from_file.reading import read_definition
from tests.games.from_file.tables import HEADING, complaint

KINDS = "counter, formula, tick, ticks, choice, text, cards, log, tracks, bag, deck, table, button"


@pytest.mark.parametrize(
    ("line", "ending"),
    [
        ("card = 3", "Each card starts with a line [[card]], in double brackets."),
        ("party = 3", "Each thing on a sheet starts with a line such as [party.gold]."),
        ("lookup = 3", "This is a number, but must be keys in { curly brackets }."),
        ("party.oil = 3", "Try oil = { counter = {} }."),
        (
            "party.oil.tick = true",
            "true or false, but must be keys in { curly brackets }. Try tick = {}.",
        ),
        ("words = []", "This is a list, but must be keys in { curly brackets }. Try words = {}."),
        ("party.a.button.then = [3]", "This is a number, but must be keys in { curly brackets }."),
        ("party.a.tracks.boxes = '4'", "must be a whole number. Leave out the quotes."),
        ("party.a.tracks.boxes = [4]", "This is a list, but must be a whole number."),
        ("party.a.setup = 'true'", "must be true or false. Leave out the quotes."),
        ("party.a.choice.options = 'Déjà'", 'Try options = ["Déjà"].'),
        ("party.a.choice.options = {}", "a table, but must be a list in [square brackets]."),
        ("party.a.choice.options = []", "List at least 1."),
        ("blurb = 2027-01-31", 'This is a date, but must be text in "quotes".'),
        ("players = '1-4'", "This is text, but must be two numbers, like [1, 4]."),
        ("party.a.zebra = 1", f"Its kind is one of {KINDS} or shop."),
        ("party.a.name = 'A'", "Did you mean “label”?"),
        ("party.a.max = 3", "Put it inside its kind: counter = { most = … }."),
        ("party.a.tick.zebra = 1", "There is no key called “zebra” here. Use start."),
        ("words.name = 'A'", "Use character, party or scenario."),
        ("party.2nd.tick = {}", "digits and _. Try my_2nd."),
        ("party.'Épée du roi'.tick = {}", "Try epee_du_roi."),
    ],
)
def test_a_wrong_shape_gets_its_fix(line, ending):
    assert complaint(HEADING + line).endswith(ending)


def test_a_line_is_tidied_into_one_and_a_long_text_keeps_its_lines():
    text = '" Cafe\\u0301  open\\n late "'
    game = read_definition(f"{HEADING}blurb = {text}\nrules.Hours = {text}")
    assert (game.blurb, game.rules["Hours"]) == ("Café open late", "Café  open\n late")
