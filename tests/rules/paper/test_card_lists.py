import pytest

from campaign.errors import BadValuesError
from campaign.games import diablo, mini_rogue, night_is_darker
from campaign.games.night_is_darker.cards.kinds import EQUIPMENT
from campaign.rules.cards import CardKind
from campaign.rules.fields import choice, choices, flag, number, text
from campaign.rules.match import Match
from campaign.rules.paper import card_lists
from campaign.rules.paper.card_lists import Written
from campaign.rules.paper.grid import Cell
from campaign.rules.rulings import Tracked
from tests.rules.toy import SPELL

KIT = "value/hunters/h1/equipment"


def kit_of(table):
    return [(card.name, card.price) for card in table.state.hunters["h1"].equipment]


def with_cards(*names):
    cards = [EQUIPMENT.card({"name": name, "price": 4}) for name in names]
    return Match(night_is_darker.GAME, cards=cards)


def test_known_cards_are_found_in_any_case_and_with_commas_in_their_names():
    table = with_cards("Crossbow", "Bell, Book and Candle")
    table.make("paper", {KIT: "crossbow, CROSSBOW\nbell, book and candle"})
    assert kit_of(table) == [("Crossbow", 4), ("Crossbow", 4), ("Bell, Book and Candle", 4)]


def test_only_a_new_card_with_its_price_joins_the_library():
    table = with_cards()
    table.make("paper", {KIT: "Lantern; Stake (3)"})
    assert kit_of(table) == [("Lantern", 0), ("Stake", 3)]
    assert [card.name for card in table.runner.library.of(EQUIPMENT)] == ["Stake"]


def test_a_list_can_be_emptied_and_a_second_copy_stays_as_it_is():
    table = with_cards("Stake")
    table.make("paper", {KIT: "Stake, Stake"})
    shown = next(cell for cell in table.runner.paper_form.cells if cell.field.name == KIT)
    table.make("paper", {KIT: shown.field.default + "\nRope"})
    assert kit_of(table) == [("Stake", 4), ("Stake", 4), ("Rope", 0)]
    table.make("paper", {KIT: ""})
    assert kit_of(table) == []


def test_details_name_their_numbers_and_options():
    table = Match(diablo.GAME)
    table.make("paper", {"value/heroes/h1/gear": "Door (shield, armour 2), Oar (damage 5)"})
    hero = table.state.heroes["h1"]
    assert (hero.has_shield, hero.armour, hero.weapon) == (True, 2, 5)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Stake (sharp)", "“sharp” is not on such a card"),
        ("Stake (100)", "from 0 to 99"),
        ("x" * 61, "keep it to 60 characters"),
        (",".join(["Stake"] * 201), "at most 200 cards"),
    ],
)
def test_a_card_that_cant_be_read_is_named_beside_its_cell(typed, said):
    with pytest.raises(BadValuesError) as refusal:
        with_cards().make("paper", {KIT: typed})
    assert said in refusal.value.problems[KIT]


def test_a_single_slot_takes_one_card():
    table = Match(mini_rogue.GAME)
    table.make("paper", {"value/heroes/h1/item": "Lucky Boot (armor 1)"})
    assert (table.state.heroes["h1"].item.name, table.state.heroes["h1"].item.armor) == (
        "Lucky Boot",
        1,
    )
    with pytest.raises(BadValuesError, match="at most 1 card"):
        table.make("paper", {"value/heroes/h1/item": "Boot, Hat"})


WEAPON = CardKind(
    "weapon",
    "Weapon",
    (
        text("lore", "Lore", required=False),
        flag("rare", "Rare"),
        number("hit_bonus", "Aim", least=1),
        number("range", "Range", required=False),
        number("weight", "Weight", 5),
        number("price", "Price"),
        choice("grip", "Grip", {"one": "One hand", "two": "Two hands", "both": "Both"}, "one"),
        choices("tags", "Tags", {"holy": "Holy"}),
    ),
)
USUAL = {"lore": "", "rare": False, "hit_bonus": 1, "range": None, "weight": 5, "price": 0}
PETS = {"none": "None", "ape": "Ape", "bat": "Bat", "cat": "Cat"}


@pytest.mark.parametrize(
    ("details", "values"),
    [
        ("", {}),
        ("3", {"hit_bonus": 3}),
        ("bonus +3; 7 price", {"hit_bonus": 3, "price": 7}),
        ("two hands, range 2", {"grip": "two", "range": 2}),
    ],
)
def test_a_new_cards_numbers_are_their_lowest_or_usual_unless_they_are_written(details, values):
    card = card_lists.new_card(WEAPON, Written("Axe", details))
    assert card.values == USUAL | {"grip": "one", "tags": []} | values


@pytest.mark.parametrize("details", ["aim", "aim 2 3", "holy", "rare 1"])
def test_a_detail_that_is_no_number_or_option_gets_three_examples(details):
    with pytest.raises(BadValuesError, match="such as “Aim 2”, “Range 2” or “Weight 2”"):
        card_lists.new_card(WEAPON, Written("Axe", details))


def test_a_kind_without_numbers_takes_no_brackets():
    with pytest.raises(BadValuesError, match="Leave the brackets out"):
        card_lists.new_card(SPELL, Written("Zap", "3"))


@pytest.mark.parametrize(
    ("kind", "example"), [(WEAPON, "Name (hit bonus 2, range 3)"), (SPELL, "Name"), (None, "")]
)
def test_a_cell_shows_how_to_write_a_cards_first_two_numbers(kind, example):
    assert Cell(Tracked((), "", choices("x", "X", {}), cards=kind), "", None).example == example


@pytest.mark.parametrize(
    ("field", "shown", "multiline"),
    [
        (choice("x", "X", PETS, "none"), "", False),
        (choice("x", "X", PETS, "ape"), "Ape", False),
        (choice("x", "X", {"": "None", "cat": "Cat"}, "cat"), "Cat", False),
        (choices("x", "X", PETS, ["cat", "ape"]), "Cat\nApe", True),
    ],
)
def test_held_cards_are_shown_one_a_line_in_up_to_15_000_characters(field, shown, multiline):
    typed = card_lists.typed_field(field)
    assert (typed.default, typed.multiline, typed.max) == (shown, multiline, 15_000)


def test_an_emptied_slot_takes_its_first_option():
    assert card_lists.picked(choice("x", "X", PETS), [], or_name=False) == "none"


def test_each_copy_takes_the_next_option_of_its_name_and_then_the_last_again():
    field = choices("x", "X", {"a": "Axe", "b": "Axe", "c": "Axe"})
    assert card_lists.picked(field, ["axe"] * 4, or_name=False) == ["a", "b", "c", "c"]


@pytest.mark.parametrize(("most", "held"), [(None, 200), (2, 2), (0, 0), (9, 9), (201, 200)])
def test_a_list_holds_its_own_limit_or_else_200(most, held):
    assert card_lists.most_of(choices("x", "X", PETS, most=most)) == held
