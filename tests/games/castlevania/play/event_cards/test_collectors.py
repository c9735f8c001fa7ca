"""Aeon, Laura and George, who each collect three items."""

import pytest

from tests.games.castlevania.party import Party, labels, names, options


def test_aeon_heals_everyone_by_the_sum_of_three_foods_and_stays():
    table = Party("simon", "maria")
    table.event("Aeon, the Village Chef")
    table.give("Heel of Bread", "Heel of Bread", "Heel of Bread", who="h2", wear=False)
    table.set(hp=1)
    hp = []
    for _ in range(3):
        table.take("offer")
        hp.append(table["h1"].hp)
    assert (hp, [event.offerings for event in table.state.events.values()]) == ([1, 1, 13], [()])


def test_laura_gives_everyone_an_item_for_three_accessories_and_stays():
    table = Party("simon", "maria")
    table.event("Laura, the Jeweler")
    table.give("Ruby Ring", "Devil Ring", "Bloody Glove", wear=False)
    for _ in range(3):
        table.take("offer")
    table.draw_items("Key", "Sallet")
    assert (list(map(names, table.state.party)), len(table.state.events)) == (
        [["Key"], ["Sallet"]],
        1,
    )


@pytest.mark.parametrize(
    ("villager", "wanted"),
    [
        ("Aeon, the Village Chef", ["Pantry Ham"]),
        ("Laura, the Jeweler", ["Ruby Ring"]),
        ("George, the Minstrel", ["Black Ink", "Eagle Feather", "Horse Hair"]),
    ],
)
def test_each_takes_only_their_own_kind_of_item(villager, wanted):
    table = Party()
    held = ("Key", "Javelin", "Pantry Ham", "Ruby Ring", "Black Ink", "Eagle Feather", "Horse Hair")
    table.give(*held, wear=False)
    table.event(villager)
    assert labels(table.actions[table.offered("offer")[0]]) == wanted


def test_laura_takes_two_accessories_that_are_alike():
    table = Party()
    table.event("Laura, the Jeweler")
    table.give("Ruby Ring", "Ruby Ring", wear=False)
    for _ in range(2):
        table.take("offer")
    assert table.log[-1] == "Laura, the Jeweler has 2 of 3 items."


def test_georges_card_says_what_he_gives_for_each_item():
    table = Party()
    table.event("George, the Minstrel")
    table.give("Black Ink")
    table.take("offer")
    assert table.log[-1] == "George's card says what he gives in return."


@pytest.mark.parametrize(("gifts", "cards_in_play"), [(2, 1), (3, 0)])
def test_george_leaves_once_he_has_all_three(gifts, cards_in_play):
    table = Party()
    table.give("Black Ink", "Eagle Feather", "Horse Hair")
    table.event("George, the Minstrel")
    for _ in range(gifts):
        table.take("offer")
    assert len(table.state.events) == cards_in_play


def test_george_takes_each_rare_item_once():
    table = Party("simon")
    table.event("George, the Minstrel")
    table.give("Black Ink", "Black Ink")
    table.take("offer", item=table.item("Black Ink"))
    assert names(table["h1"]) == ["Black Ink"]
    assert not options(table.actions[table.offered("offer")[0]])
