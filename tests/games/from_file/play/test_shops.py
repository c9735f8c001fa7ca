import pytest

from campaign.errors import RefusedError
from campaign.games.from_file.cards import kind_called
from tests.games.from_file.tables import playing

GOODS = """
character.gold.counter.start = 13
character.gear.cards = { kind = "item", most = 3 }
party.funds.counter = { start = 13, least = -2 }
party.stash.cards.kind = "item"
card = [
    { kind = "item", name = "Axe", number = 5, price = 6 },
    { kind = "item", name = "Bow", number = 1, price = 7, copies = 3 },
    { kind = "item", name = "Cap", number = 3, price = 0 },
    { kind = "item", name = "Drum", price = 14 },
    { kind = "item", name = "Egg", number = 4 },
]
"""


def shop(*details, sells="gear", pay="gold", sheet="party", **setup):
    keys = ", ".join([f"sells = '{sells}', pay = '{pay}'", *details])
    return playing(f"{GOODS}{sheet}.store.shop = {{ {keys} }}", "Ada", "Bo", "Cy", **setup)


def on_sale(table):
    wares = table.shown("store").wares(table.runner.library, "h1")
    return [(one.card.name, one.left) for one in wares]


def test_without_stock_every_card_with_a_price_is_on_sale_by_its_number():
    assert on_sale(shop()) == [("Drum", None), ("Bow", 3), ("Cap", None), ("Axe", None)]


@pytest.mark.parametrize(
    ("stock", "names"),
    [
        ("{ numbers = [2, 5] }", ["Cap", "Axe"]),
        ("{ numbers = [3, 4] }", ["Cap"]),
        ("{ cards = ['cap'] }", ["Cap"]),
        ("{ cards = [3] }, { cards = ['Axe'], needs = 'players > 3' }", ["Cap"]),
        ("{ needs = 'players == 3' }", ["Drum", "Bow", "Cap", "Axe"]),
    ],
)
def test_stock_lists_cards_by_name_or_number_while_its_needs_are_met(stock, names):
    assert [name for name, _ in on_sale(shop(f"stock = [{stock}]"))] == names


def test_a_card_that_was_typed_without_a_number_is_on_sale_once_the_shop_opens():
    ours = [kind_called("item").card({"name": "Fan", "price": 2})]
    table = shop("stock = [{ cards = [3], needs = 'players < 3' }]", cards=ours)
    assert (on_sale(table), table.refusal("buy:h1:store")) == ([], "Nothing is on sale yet.")
    table.do("sit-out:h3")
    assert on_sale(table) == [("Fan", None), ("Cap", None)]


def test_copies_are_gone_while_anyone_but_a_retired_character_holds_them():
    table = shop("stock = [{ cards = ['Bow', 'Cap'], copies = 1 }]")
    for who in ("h1", "h2", "h3"):
        table.do(f"add:{who}:gear", name="Cap")
    table.do("buy:h2:store", card="Bow")
    table.do("buy:h3:store", card="Bow")
    table.do("sit-out:h2")
    assert on_sale(table) == [("Bow", 1)]
    table.do("retire:h3")
    assert on_sale(table) == [("Bow", 2)]


@pytest.mark.parametrize(
    ("price", "typed", "working"),
    [
        ("price", {}, "13 held − 6 price = 7"),
        ("price", {"price": 13}, "13 held − 13 price = 0"),
        ("price * 2", {}, "13 held − 6 price × 2 = 1"),
        ("price - 1", {}, "13 held − (6 price − 1) = 8"),
        ("price / 4", {}, "13 held − 6 price ÷ 4 (rounded down) = 12"),
    ],
)
def test_a_card_costs_what_the_formula_makes_of_its_printed_or_typed_price(price, typed, working):
    table = shop(f"price = '{price}'")
    table.do("buy:h1:store", card="axe", **typed)
    assert (table.told[0], table.workings[-1]) == ("Ada bought Axe.", working)


def test_a_discount_never_pays_the_customer():
    table = shop("price = 'price - 9'")
    table.do("buy:h1:store", card="Axe")
    assert table.told == ["Ada bought Axe."]


def test_the_partys_money_buys_a_characters_card_down_to_its_least():
    table = shop(pay="funds")
    for price in (16, 30):
        with pytest.raises(RefusedError, match=f"The party has 13 Funds, and Axe costs {price}"):
            table.do("buy:h2:store", card="Axe", price=price)
    table.do("buy:h2:store", card="Axe", price=15)
    assert (table.values("gear"), table.value("funds")) == ([(), ("Axe",), ()], -2)


@pytest.mark.parametrize(
    ("whose", "customers"),
    [
        ({}, ["h1", "h2"]),
        ({"sells": "stash"}, ["h1", "h2"]),
        ({"sells": "stash", "pay": "funds"}, ["party"]),
        ({"sells": "stash", "pay": "funds", "sheet": "character"}, ["h1", "h2"]),
    ],
)
def test_each_character_shops_unless_the_party_pays_and_keeps_the_cards(whose, customers):
    table = shop(**whose)
    table.do("sit-out:h2")
    table.do("retire:h3")
    assert [one.split(":")[1] for one in table.actions if one.startswith("buy:")] == customers


def test_a_full_list_bars_buying():
    table = shop()
    for _ in range(3):
        table.do("buy:h1:store", card="Cap")
    assert table.refusal("buy:h1:store") == "Ada has no room for more in Gear."


@pytest.mark.parametrize(("typed", "gold"), [({}, 13 - 7 + 3), ({"price": 10}, 13 - 7 + 5)])
def test_a_card_is_sold_back_for_what_the_formula_gives(typed, gold):
    table = shop("sell_back = 'price / 2'")
    assert table.offered("h1:store") == ["buy"]
    table.do("buy:h1:store", card="Bow")
    table.do("sell:h1:store", card="Bow", **typed)
    assert table.told[0] == "Ada sold Bow."
    assert (table.value("gear", "h1"), table.value("gold", "h1")) == ((), gold)


def test_without_sell_back_nothing_can_be_sold():
    table = shop()
    table.do("buy:h1:store", card="Bow")
    assert table.offered("h1:store") == ["buy"]


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        ("Caps", "Type the price of Caps. Did you mean “Cap”?"),
        ("Axes", "Type the price of Axes."),
        ("Egg", "Type the price of Egg."),
    ],
)
def test_a_card_without_a_price_needs_one_and_a_near_name_on_sale_is_suggested(name, refusal):
    with pytest.raises(RefusedError) as raised:
        shop("stock = [{ cards = ['Cap', 'Egg'], copies = 2 }]").do("buy:h1:store", card=name)
    assert str(raised.value) == refusal


def test_a_typed_price_is_remembered_with_what_the_card_already_said():
    table = shop()
    table.do("buy:h1:store", card="Egg", price=2)
    table.do("buy:h2:store", card="4")
    assert table.values("gold") == [11, 11, 13]
