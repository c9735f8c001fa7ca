"""An effect is refused unless it changes what is there, in a way that suits it."""

import pytest

from tests.games.from_file.tables import HEADING, complaint, written

SHEETS = """
character.gold.counter = {}
character.hand.deck = {}
party.oil.counter = {}
party.lit.tick = {}
party.mood.choice.options = ["Calm", "Grim"]
party.motto.text = {}
party.deeds.ticks.options = ["Brave"]
party.items.cards = {}
party.omens.deck = {}
party.danger.formula = "1"
"""


def with_button(effect, sheet="party"):
    return f"{SHEETS}{sheet}.go.button = {{ {effect} }}"


@pytest.mark.parametrize(
    ("effect", "fix"),
    [
        ("party.oil = [1]", "This doesn't suit a counter."),
        ("party.oil.remove = 1", "This doesn't suit a counter."),
        ("party.lit = 1", "This doesn't suit a tick. Write true or false."),
        ("party.mood = true", 'This doesn\'t suit a choice. Write the new value in "quotes".'),
        ("party.motto = ['A']", 'This doesn\'t suit a text. Write the new value in "quotes".'),
        ("party.omens = 'A'", "Write { set = [] } to shuffle it"),
        ("party.items = true", 'Write "a name" to add it'),
        ("party.items = {}", "Write either { set = … } or { remove = … }."),
        ("party.items = { set = [], remove = 'A' }", "Write either"),
        ("party.danger = 1", "“danger” is a formula, so it can't be changed."),
        ("party.mood = 'Grin'", "“Grin” is not among its options. Did you mean “Grim”?"),
        ("party.deeds.remove = 'Bold'", "“Bold” is not among its options. Use Brave."),
        ("each.oil = 1", "“oil” is on the party's sheet. Put it under party."),
        ("party.retired = true", "The party's sheet has no “retired”. Add [party.retired]"),
        ("each.zebra = 1", "Add [character.zebra] to the file."),
        ("each = { retired = true, zebra = 1 }", "has no “zebra”"),
        ("each.retired = false", "Write retired = true."),
        ("party.oil = 'gold'", "Each character has their own “gold”"),
        ("party.lit = 'gold'", "Each character has their own “gold”"),
        ("if = 'gold > 1'", "Each character has their own “gold”"),
        ("say = '{gold}', some.gold = 1", "Each character has their own “gold”"),
        ("ask.loot.each = true, party.oil = 'loot'", "Each character has their own “loot”"),
        ("note = ['Fine', 3, '{zebra}']", "Nothing is called “zebra”."),
        ("party.items = '{zebra}'", "Nothing is called “zebra”."),
        ("roll.x = '{zebra}d6'", "Nothing is called “zebra”."),
        ("say = '{drawn}'", "Nothing is called “drawn”."),
        ("then = [{ say = '{x}' }, { roll.x = 'd6' }]", "then[1].say: The formula “x” is wrong."),
        ("draw = 'hand'", "There is no deck, bag or table “hand” here."),
        ("draw = 'items'", "There is no deck, bag or table “items” here."),
        ("unlock = ['Nowhere']", "unlock: There is no scenario “Nowhere”."),
        ("block = [3]", "block: There is no scenario “3”."),
        ("ask.n = { least = 5, most = 4 }", "Its least is above its most."),
    ],
)
def test_an_effect_that_does_not_fit_gets_its_fix(effect, fix):
    assert fix in complaint(HEADING + with_button(effect))


@pytest.mark.parametrize(
    "effect",
    [
        "party = { lit = 'oil > 1', mood = 'grim', motto = 7, omens.set = [], deeds = '{motto}' }",
        "one.gold = 1, if = 'gold > 1', say = '{gold}', party.oil = 'gold'",
        "some.gold = 'gold', if = 'gold > 1'",
        "ask.loot.each = true, each.gold = 'loot'",
        "ask.n = { least = 4, most = 4 }, ask.t.type = 'tick', ask.w.type = 'text'",
        "draw = 'omens', then = [{ roll.x = 'd6' }, { say = '{drawn} {x}' }]",
        "ask.items = {}, party.oil = 'items + 1'",
    ],
)
def test_an_effect_sees_what_it_asked_rolled_and_drew_and_whom_it_picked(effect):
    assert written(with_button(effect))


def test_a_characters_own_button_sees_their_values_and_draws_from_their_deck():
    assert written(with_button("draw = 'hand', me.gold = 'gold', party.oil = 'gold'", "character"))
