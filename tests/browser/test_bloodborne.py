from playwright.sync_api import expect

from tests.games.bloodborne.chalice import stored_clash

MAP, NOW = "#map", "#now"


def start(phone, mode):
    phone.open("/games/bloodborne/new")
    phone.tick(mode, "First game")
    phone.type("Player 1", "Ana")
    phone.type("Player 2", "Tom")
    phone.page.get_by_label("The app draws tiles and cards").uncheck()
    phone.tap("Start the campaign")


def draw(phone, *cards):
    for card in cards:
        phone.tap(card, NOW, exact=False)


def tick(phone, *labels):
    for label in labels:
        phone.page.locator(NOW).get_by_label(label, exact=True).check()
        phone.taps += 1


def commit_and_pass(phone, damage):
    phone.tap(f"Commit for {damage}")
    phone.page.wait_for_url(lambda url: "seat=" not in url)


def test_two_hunters_tap_their_way_from_the_entrance_to_the_boss(phone):
    start(phone, "Chalice Dungeon")
    tick(phone, "1")
    phone.tap("Begin a dungeon")
    draw(phone, "Rabid Dog", "Bell Ringer", "Labyrinth Rat", "Bloodthirsty Enemies")
    for to_lay_out in ("Bell Ringer", "Bloodthirsty", "2 Arena Gate Levers and 4 random tiles"):
        assert to_lay_out in phone.text(NOW)

    phone.tap("Explore north", MAP)
    draw(phone, "Arena Gate Lever", "Ambush", "Rabid Dog")
    phone.tap("Rifle Spear takes 2", NOW)
    assert "2 damage + 1 Bloodthirsty Enemies = 3" in phone.text("#recent")
    phone.tap("Rifle Spear heals 1", NOW)
    assert "4 health" in phone.text("#vitals-h1")
    phone.tap("Rabid Dog takes 4", NOW)
    phone.tap("The Enemies are done")
    phone.tap("Pull the Lever")
    phone.tap("Dream: 4 Upgrades")
    assert "Rifle Spear is in the Dream. Take 4 Upgrades." in phone.text(NOW)

    phone.tap("Explore east", MAP)
    phone.tap("Arena Gate", NOW)
    draw(phone, "Trap 2")
    expect(phone.page.get_by_role("button", name="Move to Arena", exact=True)).to_have_count(0)
    phone.tap("Explore south", MAP)
    draw(phone, "Arena Gate Lever", "Trap 3")
    phone.tap("Pull the Lever")
    phone.tap("Move to Arena", MAP)
    draw(phone, "Undead Giant")
    phone.unfold("Undead Giant", NOW)
    phone.type("Health on its card", 8, NOW)
    phone.tap("Remember it", NOW)
    for damage in (6, 2):
        phone.tap(f"Undead Giant takes {damage}", NOW)
    expect(phone.page.locator("#now h2")).to_have_text("The dungeon was won")
    assert "Boss: Undead Giant. Rites: Bloodthirsty Enemies (completed)." in phone.text(NOW)


def test_a_duel_is_set_up_and_a_clash_is_played_on_one_passed_screen(phone):
    start(phone, "Hunter vs. Hunter")
    phone.tap("Begin a duel")
    draw(phone, "Rabid Dog", "Bell Ringer", "Labyrinth Rat")
    phone.tap("Rifle Spear keeps 6")
    phone.tap("Stake Driver keeps 4")
    for number, place in enumerate(("1 east", "2 east", "1 south", "1 north", "1 west", "2 south")):
        phone.tap(f"Lay a tile {place}", MAP)
        draw(phone, f"Tile {number + 1}")
    phone.tap("Start the duel")
    draw(phone, "Stake Driver")
    phone.tap("Spawn on Tile 2", MAP)
    phone.tap("Pass")
    expect(phone.page.get_by_role("button", name="Spawn on Tile 1")).to_have_count(0)
    phone.tap("Spawn on Chalice Entrance", MAP)
    phone.tap("Move to Tile 2", MAP)

    phone.taps = 0
    phone.tap("Attack Rifle Spear (6 health)")
    phone.tap("Tom chooses", NOW, role="link")
    tick(phone, "Slow")
    commit_and_pass(phone, 4)
    assert "slow Attack" not in phone.page.content()
    phone.tap("Ana chooses", NOW, role="link")
    tick(phone, "Firearm", "Fast", "Stagger")
    assert "slow Attack" not in phone.page.content()
    commit_and_pass(phone, 1)
    phone.tap("Reveal both")
    assert phone.taps == 10

    assert "Stake Driver revealed a slow Attack for 4" in phone.text(NOW)
    assert "Stake Driver's Attack is Staggered" in phone.text(NOW)
    assert "6 health" in phone.text("#hunter-h1")
    assert "5 health" in phone.text("#hunter-h2")


def test_two_phones_choose_at_once_and_the_defender_moves_on_the_map(app, phones, open_server):
    table, ana, tom = stored_clash(app), phones(open_server), phones(open_server)
    for phone, seat in ((ana, "h1"), (tom, "h2")):
        phone.open(f"/join/{app.keys.issue('player', table.id, seat).secret}")
    tick(tom, "Move 2", "Fast")
    ana.tap("Commit for 5")
    assert "You chose a medium Attack for 5" in ana.text(NOW)
    expect(tom.page.locator("#screen-h1")).to_contain_text("Chosen")
    assert "Attack for 5" not in tom.page.content()
    tom.tap("Commit in secret")
    tom.tap("Reveal both")
    tom.tap("Move to Chalice Entrance", MAP)
    expect(ana.page.locator(NOW)).to_contain_text("Rifle Spear's Attack misses")
    assert ana.errors + tom.errors == []
