"""Drawing items, and sharing out a boss's treasure."""

import pytest

from tests.games.castlevania.dracula import lord_game, play_on_the_hunter
from tests.games.castlevania.party import Party, names


@pytest.mark.parametrize(("way", "kept"), [("keep", "Key"), ("exchange", "Sallet")])
def test_the_treasure_hat_exchanges_a_drawn_item_at_once_or_never(way, kept):
    table = Party()
    table.give("Treasure Hat")
    table.roll_move(1, 2, "item")
    table.draw_items("Key")
    table.answer(choice=way)
    table.draw_items(*["Sallet"] * (way == "exchange"))
    assert (names(table["h1"]), table.question) == (["Treasure Hat", kept], None)


def test_the_treasure_hat_is_no_use_on_a_monsters_own_drop():
    table = Party()
    table.give("Treasure Hat")
    table.meet(hp=1, drop="Javelin")
    table.attack("sssss")
    assert (names(table["h1"]), table.question) == (["Treasure Hat", "Javelin"], None)


def test_the_last_hunter_is_handed_the_last_treasure():
    table = Party("simon", "maria")
    table.win_the_stage()
    table.do("take-treasure:h2")
    assert (names(table["h1"]), table.state.treasure) == (["Heel of Bread"], {})


def test_a_drop_of_two_items_draws_three():
    table = lord_game(hand=["monster:Hollow Cuirass"] * 3)
    play_on_the_hunter(table, "Hollow Cuirass")
    table.do(f"harm:{table.foe.id}", damage=36)
    for name in ("Key", "Sallet", "Oxfords"):
        table.answer(card=f"item:{name}")
    table.likeliest()
    assert [one.name for one in table["h1"].items.values()] == ["Sallet", "Oxfords"]


@pytest.mark.parametrize(("drops", "asked"), [(1, "an item"), (2, "item 1 of 2")])
def test_a_draw_of_several_items_counts_them(drops, asked):
    table = Party()
    table.meet(hp=1, drop_items=drops)
    table.attack("sssss")
    assert table.question.label == f"Draw {asked} for Simon"


def test_each_boss_owes_a_hunter_one_treasure_and_no_other_item_counts_as_one():
    table = Party("simon", "maria")
    table.win_the_stage()
    table.face_boss(hp=1)
    table.take("harm", chance="app")
    table.do("effect:h1", effect="item", chance="app")
    owed = [table["h1"].treasures_due]
    table.do("take-treasure:h1")
    assert [*owed, table["h1"].treasures_due] == [2, 1]


def test_a_hunter_who_is_owed_no_treasure_is_owed_none_after_a_draw():
    table = Party()
    table.do("effect:h1", effect="item", chance="app")
    assert table["h1"].treasures_due == 0


@pytest.mark.parametrize("away", [[], ["h3"]])
def test_nobody_is_handed_a_treasure_while_there_is_a_choice(away):
    table = Party("simon", "maria", "eric")
    table.win_the_stage()
    for who in away:
        table.do(f"sit-out:{who}")
    table.do("take-treasure:h1")
    assert len(table.state.treasure) == 2
