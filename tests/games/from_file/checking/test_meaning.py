"""A file of the right shape is still refused where it makes no sense."""

import pytest

from tests.games.from_file.tables import HEADING, complaint, scenarios, written

SHOP = "character.gold.counter = {}\ncharacter.gear.cards = {}\n"
SHOP += "party.funds.counter = {}\nparty.stash.cards = {}\n"


def shop(more, sells="stash", pay="funds", sheet="party"):
    return f"{SHOP}{sheet}.s.shop = {{ sells = '{sells}', pay = '{pay}', {more} }}"


def table(rows, roll="1d6"):
    return f"party.t.table = {{ roll = '{roll}', rows = [{rows}] }}"


def circle(link="after", more=""):
    """Return scenarios B and C, which wait for each other, and an open one, A."""
    return f"{scenarios('A')}{more}\n{scenarios('B')}{link} = [3, 3]\n{scenarios('C')}after = [2]\n"


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("party.a.tick = {}\ncharacter.a.tick = {}", "Call this one party_a."),
        ("party.a.tick = {}\nlookup.a = [1]", "[party.a] has this key already."),
        ("party.not.tick = {}", "Formulas need the word not."),
        ("party.notes.text = {}", "“notes” is the campaign log's key."),
        ("character.notes.log = {}", "“notes” is the campaign log's key."),
        ("lookup.notes = [1]", "“notes” is the campaign log's key."),
        ("dice.d7 = [1, 2]", "A die's key is one word, of letters only."),
        ("party.a = { log = {}, setup = true }", "Setup can ask for a counter, choice, text or"),
        ("party.a.choice = { options = ['Calm'], start = 'Clam' }", "Did you mean “Calm”?"),
        ("party.a.counter = { least = 5, most = 4 }", "Its least is above its most."),
        ("party.a.counter = { least = 3, most = 9, start = 2 }", "Start it from 3 to 9"),
        ("party.a.counter.least = 'zebra'", "a.counter.least: The formula “zebra” is wrong."),
        ("party.a.ticks.options = 'zebra'", "a.ticks.options: The formula"),
        ("party.a.cards.most = 'zebra'", "a.cards.most: The formula"),
        ("party.a.log.start = 'zebra'", "a.log.start: The formula"),
        ("party.a.bag.start = 'zebra'", "a.bag.start: The formula"),
        ("party.a.tracks.finished.say = '{zebra}'", "a.tracks.finished.say: The formula"),
    ],
)
def test_a_part_that_makes_no_sense_gets_its_fix(text, fix):
    assert fix in complaint(HEADING + text)


@pytest.mark.parametrize(
    "text",
    [
        "party.notes = { label = 'Diary', log = {} }",
        "party.a.counter = { least = 4, most = 4, start = 4 }",
        "party.a.counter = { least = 3, most = 9, start = 5 }",
        "party.a.counter = { least = 3, most = 'players', start = 20 }",
        "party.a.choice = { options = ['Calm', 'Grim'], start = 'Grim' }",
        "party.a = { text = {}, setup = true }\nparty.b = { tick = {}, setup = true }",
        "players = [8, 8]",
    ],
)
def test_a_part_at_the_edge_of_sense_is_taken(text):
    assert written(text)


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        (table("'A'", roll="six"), "t.table.roll: "),
        (table("'A', '{zebra}'"), "rows[2]: The formula “zebra” is wrong."),
        (table("'A', { say = '{zebra}' }"), "rows[2].say: The formula “zebra” is wrong."),
        (table("{ up_to = 3 }", roll=""), "Its rows have up_to, so it needs dice"),
        (table("{ up_to = 3 }, { up_to = 3 }"), "rows[2]: This row can never come up."),
        (table("'A', 'B', { say = 'C' }, { up_to = 1 }"), "Its up_to must be above 3."),
    ],
)
def test_every_row_of_a_random_table_can_come_up_and_be_read(text, fix):
    assert fix in complaint(HEADING + text)


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        (shop("price = '1'", sells="funds"), "No sheet has cards under “funds”."),
        (shop("price = '1'", pay="stash"), "under “stash”. Add one with counter = {}."),
        (shop("price = '1'", sells="golf"), "under “golf”. Add one with cards = {}."),
        (shop("price = 'price - gold'"), "shop.price: The formula “price - gold” is wrong."),
        (shop("sell_back = 'zebra'"), "shop.sell_back: The formula"),
        (shop("stock = [{}, { needs = 'zebra' }]"), "stock[2].needs: The formula"),
        (shop("stock = [{ numbers = [5, 4] }]"), "stock[1].numbers: Put the lowest first."),
    ],
)
def test_a_shop_that_makes_no_sense_gets_its_fix(text, fix):
    assert fix in complaint(HEADING + text)


@pytest.mark.parametrize("whose", [{"sells": "gear"}, {"pay": "gold"}, {"sheet": "character"}])
def test_a_price_sees_the_customers_values_wherever_a_character_shops(whose):
    assert written(shop("price = 'price - gold'", **whose))


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        (scenarios(*"ABC") + "number = 2", "scenario[3].number: Another one has this number"),
        (scenarios("A") + "number = 4\n" + scenarios(*"BCD"), "scenario[4].number: Another one"),
        (scenarios(*"AB") + "was = 'A'", "scenario[2].was: Another one has this first name"),
        (scenarios(*"AB") + "locked = true\nafter = [1]", "A locked scenario never opens"),
        (scenarios(*"AB") + "locked = true\nafter_any = [1]", "A locked scenario never opens"),
        (scenarios("A") + "locked = true\nneeds = 'true'", "A locked scenario never opens"),
        (scenarios("A") + "needs = 'won'", "scenario[1].needs: The formula “won” is wrong."),
        (scenarios("A") + "outcome.won = {}", "Write won without “outcome.”."),
        (scenarios("A") + "outcome.Fled.say = '{zebra}'", "outcome.Fled.say: The formula"),
        (scenarios("A") + "lost.say = '{zebra}'", "lost.say: The formula"),
        (scenarios("A") + "after = [2]", "There is no scenario “2”."),
        (circle(), "scenario[2].after: It can never open"),
        (circle("after_any"), "scenario[2].after: It can never open"),
    ],
)
def test_a_scenario_that_makes_no_sense_gets_its_fix(text, fix):
    assert fix in complaint(HEADING + text)


@pytest.mark.parametrize(
    "text",
    [
        circle(more="won.unlock = ['B']"),
        circle(more="outcome.Fled.then = [{ unlock = ['C'] }]"),
        "party.go.button.unlock = ['B']\n" + circle(),
        circle("after_any").replace("[3, 3]", "[1, 3]"),
    ],
)
def test_scenarios_may_wait_for_each_other_if_there_is_another_way_in(text):
    assert written(text)


def test_two_cards_of_one_kind_cannot_share_a_name():
    lists = "party.a.cards.kind = 'item'\nparty.b.deck.kind = 'omen'\n"
    cards = "card = [{ name = 'Key', kind = 'item' }, { name = 'key', kind = 'KIND' }]"
    assert written(lists + cards.replace("KIND", "omen"))
    assert "card[2].name: Another" in complaint(HEADING + lists + cards.replace("KIND", "item"))


def test_a_card_has_a_me_only_if_a_character_has_its_deck():
    text = "character.gold.counter = {}\ncard = [{ name = 'Coin', drawn.me.gold = 1 }]\n"
    assert written(text + "character.luck.deck = {}")
    assert "card[1].drawn.me: Only a" in complaint(HEADING + text + "party.luck.deck = {}")
