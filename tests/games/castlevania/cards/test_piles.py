"""The app's decks, and cards that are typed in as they are drawn."""

import pytest

from campaign.games.castlevania import GAME
from campaign.games.castlevania.cards import piles
from campaign.games.castlevania.cards.kinds import BOSS, MONSTER
from campaign.rules.cards import HOUSE, PRINTED, Library
from tests.games.castlevania.party import Party, deck, item, located


def with_only(*cards, **setup):
    table = Party(**setup)
    table.use_library(Library(cards))
    return table


def monsters(**copies):
    return [MONSTER.card({"name": name, "hp": 9, "copies": n}) for name, n in copies.items()]


def draw_a_monster(table, **chance):
    table.do("effect:h1", effect="monster", **chance)


def test_the_apps_deck_has_each_cards_copies_less_those_in_play_or_discarded():
    table = with_only(*monsters(Bat=5, Imp=3, Rat=0))
    for name in ("Imp", "Bat", "Bat"):
        draw_a_monster(table)
        table.answer(card=f"monster:{name}")
    table.take("dismiss")
    draw_a_monster(table)
    assert deck(table) == ["monster:Bat"] * 3 + ["monster:Imp"] * 2


def test_the_item_deck_lacks_what_hunters_carry():
    table = with_only(item("Key"), item("Pie", copies=3))
    table.give("Key", "Pie", wear=False)
    table.do("effect:h1", effect="item")
    assert deck(table) == ["item:Pie"] * 2


def test_the_map_deck_lacks_the_locations_that_lie_face_up():
    table = located("Dusty Gallery")
    table.put("stage", 2)
    table.do("reveal-location")
    assert "location:Dusty Gallery" not in deck(table)


def test_the_discards_are_shuffled_back_in_only_when_the_deck_has_run_out():
    table = with_only(*monsters(Bat=2))
    discards = []
    for _ in range(4):
        draw_a_monster(table, chance="app")
        table.take("dismiss")
        discards.append(len(table.state.discards))
    assert discards == [1, 2, 1, 2]


def test_a_card_to_pick_shows_its_hp():
    bosses = [{"name": "A", "hp": 9}, {"name": "B", "hp": 8, "per_hunter": True}, {"name": "C"}]
    table = with_only(*map(BOSS.card, bosses))
    table.do("effect:h1", effect="miniboss")
    assert [one.hint for one in table.question.fields[0].options] == [
        "9 HP",
        "8 HP a hunter",
        "",
        "",
    ]


@pytest.mark.parametrize(
    ("for_good", "where"), [(False, "Discarded face up"), (True, "Out of the game")]
)
def test_the_log_says_where_discarded_cards_went(for_good, where):
    event = piles.Discarded(("item:Key", "item:Pie"), "unwanted", for_good)
    assert event.tell(GAME.initial) == f"{where}, unwanted: Key and Pie."


def test_a_draw_is_told_openly_unless_it_is_draculas():
    table = Party(mode="lord")
    table.do("prepare")
    table.answer(card="boss:Carmilla")
    open_table = with_only(*monsters(Bat=1))
    draw_a_monster(open_table, chance="app")
    assert ("Carmilla" in table.log[-1], "Bat" in open_table.log[-2]) == (False, True)


def test_an_empty_library_asks_for_the_card_and_remembers_it():
    table = Party()
    table.use_library(Library(GAME.shipped, [HOUSE, PRINTED]))
    table.move()
    assert table.question.chance is None
    table.answer(card="new:monster")
    table.answer(name="Crypt Moth", hp=12)
    table.attack("sssss")
    table.do("end-turn")
    table.move()
    table.answer()
    assert table.foe.name == "Crypt Moth"


def test_an_action_goes_on_after_the_first_card_of_a_kind_is_typed_in():
    table = Party()
    table.use_library(Library())
    table.meet(hp=1, drop_items=2)
    table.attack("sssss")
    for name in ("Pie", "Tart"):
        table.answer(card="new:item")
        table.answer(name=name)
    assert [item.name for item in table["h1"].items.values()] == ["Pie", "Tart"]
