import re

import pytest

from campaign.games.diablo import GAME
from tests.support.keys import OpenTable
from tests.support.tables import StoredTable


@pytest.fixture
def fight(app):
    table = StoredTable(app, GAME, hero_1="Kara", hero_2="Ila", level=2)
    table.do("begin-quest")
    table.rule("heroes.h1.hand", ["shoot-4"])
    table.rule("heroes.h2.hand", ["shoot-5"])
    return table


def test_a_players_phone_shows_their_own_hand_while_they_have_an_attack(app, fight):
    phone = OpenTable(app).player(fight, "h2")
    fight.refresh()
    page = phone.get(f"{fight.url}/characters/h2")
    assert ("hand-h2" in page.ids, "hand-h1" in page.ids) == (True, False)


def test_a_shoot_card_says_what_roll_it_needs(site, fight):
    """Kara has Agility 4."""
    fight.do(f"measure:h1:{next(iter(fight.state.creeps))}", hexes=4 + 3)
    fight.do("step-up:h1")
    assert "Hits on 3+" in site.get(fight.url).text


def test_the_now_panel_offers_only_loot_that_would_help_someone(site, fight):
    fight.do("stow:h1", slot="shield")
    fight.do("find-new", name="Twig", damage=0)
    for creep in fight.state.creeps:
        fight.do(f"remove:{creep}")
    keys = {item.name: key for key, item in fight.state.stash.items()}
    ids = site.get(fight.url).ids
    assert f"loot-{keys['Plank Shield']}" in ids
    assert (f"loot-{keys['Twig']}" in ids, f"stash-{keys['Twig']}" in ids) == (False, True)


def test_the_stash_says_what_each_hero_would_gain(site, fight):
    fight.do("stow:h1", slot="shield")
    fight.do("stow:h2", slot="weapon")
    text = site.get(fight.url).text
    assert "To Ila can Block" in text
    assert "To Kara −1 Damage" in text


def test_another_heros_hand_says_whom_the_phone_waits_for(app, fight):
    phone = OpenTable(app).player(fight, "h2")
    fight.refresh()
    fight.do("finish:h2")
    text = phone.get(f"{fight.url}/characters/h2").text
    assert re.search("Kara's actions .* Fury Waiting for Kara", text)
    assert "That is for its own player" not in text


def test_a_heros_own_page_says_how_much_gold_they_shop_with(app, site):
    table = StoredTable(app, GAME)
    table.rule("heroes.h1.gold", 28)
    assert "has 28 gold, and can afford" in site.get(f"{table.url}/characters/h1").text


def test_the_table_display_shows_the_stash_in_town(app, client):
    table = StoredTable(app, GAME)
    table.do("stow:h1", slot="shield")
    stash = re.search('id="stash" class="(.*?)"', client.get(f"{table.url}/display").text)
    assert "upkeep" not in stash[1]


def test_the_bar_plays_no_card_for_a_hero_who_is_done_until_they_step_up(app, fight):
    phone = OpenTable(app).player(fight, "h2")
    fight.refresh()
    fight.do("finish:h2")
    assert "Ila plays" not in phone.get(f"{fight.url}/characters/h2").text
    fight.do("step-up:h2")
    assert "Ila plays Shoot 5" in phone.get(f"{fight.url}/characters/h2").text


def test_a_block_in_hand_says_so_if_its_hero_has_no_shield(site, fight):
    """Kara, a Barbarian, starts with one."""
    fight.rule("heroes.h1.hand", ["shoot-4", "block-5"])
    assert "needs a Shield" not in site.get(fight.url).text
    fight.do("stow:h1", slot="shield")
    assert "Block 5 (needs a Shield)" in site.get(fight.url).text
