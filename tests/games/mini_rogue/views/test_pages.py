"""What the board tells a player who has never seen the game."""

import pytest

from campaign.games.mini_rogue import GAME
from tests.games.mini_rogue.delve import at_a_fork, facing
from tests.support.keys import OpenTable
from tests.support.tables import StoredTable


def test_setup_says_what_each_skill_does(site):
    assert "Backstab. Double your best die." in site.get("/games/mini-rogue/new").text


def test_only_a_first_run_has_lessons(app, site):
    table = StoredTable(app, GAME)
    assert "right or down" in site.get(table.url).text
    table.do("abandon")
    table.do("new-run")
    assert "lesson" not in site.get(table.url).ids


def test_the_words_on_the_next_cards_are_explained(app, site):
    text = site.get(at_a_fork(app, "Rotten Floor", "Knight's Tomb").url).text
    for meaning in ("Fall. Drop a floor", "Curse. Each roll", "±1. If you pass"):
        assert meaning in text
    assert "Weaken. Lose" not in text


@pytest.mark.repeats
@pytest.mark.parametrize(
    ("monster", "meaning"),
    [("Green Ooze", "Regeneration. It heals"), ("Soot Bat", "Blindness. Rooms stay face down.")],
)
def test_a_monsters_effects_are_explained(app, site, monster, meaning):
    assert meaning in site.get(facing(app, monster).url).text


def test_a_ware_says_what_it_does_and_why_it_is_barred(app, site):
    table = at_a_fork(app, "Mole the Pedlar", "Rat Swarm", character_2="crusader")
    table.do("enter:top-middle")
    text = site.get(table.url).text
    assert "Healing Potion for 4 Gold Gain 6 HP." in text
    assert "Crusader has 0 Gold, and that takes 4." in text


def test_a_kill_is_the_headline_until_the_party_moves_on(app, site):
    table = facing(app, "Crypt Rat", chance="dice")
    table.do("attack")
    table.answer(character=[5], dungeon=[2])
    assert "Crypt Rat is slain" in site.get(table.url).text
    table.rule("area.rooms.top-middle", "Rat Swarm")
    table.do("enter:top-middle")
    assert table.state.area.slain == ""


def test_on_their_own_phones_both_see_the_dice_and_only_the_attacker_strikes(app):
    table = facing(app, "Pit Brute", character_2="cleric", chance="dice")
    table.do("attack")
    table.answer(character=[2], dungeon=[3])
    phones = OpenTable(app)
    rogue, cleric = (
        phones.player(table, who).get(f"{table.url}/characters/{who}") for who in ("h1", "h2")
    )
    assert "It will hit Rogue for 3." in cleric.text
    assert ("do-strike" in rogue.forms, "do-strike" in cleric.forms) == (True, False)
    assert ("slot-miracle-h2" in rogue.ids, "slot-miracle-h2" in cleric.ids) == (False, True)


def test_an_allys_phone_says_whose_dice_are_down(app):
    table = facing(app, "Green Ooze", character_2="crusader")
    table.do("attack")
    text = OpenTable(app).player(table, "h2").get(f"{table.url}/characters/h2").text
    assert "Rogue's roll" in text
    assert "you may pay to reroll" not in text


def test_a_phone_at_the_merchant_warns_that_moving_on_takes_the_ally_too(app, site):
    table = at_a_fork(app, "Mole the Pedlar", "Rat Swarm", character_2="crusader")
    table.do("enter:top-middle")
    assert "for you both" not in site.get(table.url).text
    phone = OpenTable(app).player(table, "h2")
    assert "ends the shopping for you both" in phone.get(f"{table.url}/characters/h2").text
