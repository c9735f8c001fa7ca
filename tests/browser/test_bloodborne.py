from playwright.sync_api import expect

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


def test_two_hunters_tap_their_way_from_the_entrance_to_the_boss(phone):
    start(phone, "Chalice Dungeon")
    phone.type("Chalice Rites", 1)
    phone.tap("Begin a dungeon")
    draw(phone, "Rabid Dog", "Bell Ringer", "Labyrinth Rat", "Bloodthirsty Enemies")

    phone.tap("Explore north", MAP)
    draw(phone, "Arena Gate Lever", "Ambush", "Rabid Dog")
    phone.tap("2", NOW)
    assert "2 damage + 1 Bloodthirsty Enemies = 3" in phone.text("#recent")
    phone.tap("The Enemies are done")
    phone.tap("4", NOW)
    phone.tap("Pull the Lever")
    phone.tap("Go to the Dream: 4 Upgrades")

    phone.tap("Explore east", MAP)
    phone.tap("Arena Gate", NOW)
    draw(phone, "Trap 2")
    expect(phone.page.get_by_role("button", name="Move to Arena", exact=True)).to_have_count(0)
    phone.tap("Explore south", MAP)
    draw(phone, "Arena Gate Lever", "Trap 3")
    phone.tap("Pull the Lever")
    phone.tap("Move to Arena", MAP)
    draw(phone, "Undead Giant")
    for damage in ("6", "6", "6", "2"):
        phone.tap(damage, NOW)
    expect(phone.page.locator("#now h2")).to_have_text("The dungeon was won")
    assert "Boss: Undead Giant. Rites: Bloodthirsty Enemies (completed)." in phone.text("#record")


def test_a_clash_is_played_on_one_screen_through_the_hand_over_page(phone):
    start(phone, "Hunter vs. Hunter")
    phone.tap("Begin a duel")
    draw(phone, "Rabid Dog", "Bell Ringer", "Labyrinth Rat")
    phone.tap("6", "#draft-h1")
    phone.tap("4", "#draft-h2")
    for number, place in enumerate(("1 east", "2 east", "1 south", "1 north", "1 west", "2 south")):
        phone.tap(f"Lay a tile {place}", MAP)
        draw(phone, f"Tile {number + 1}")
    phone.tap("Start the duel")
    draw(phone, "Stake Driver")
    phone.tap("Spawn on Tile 2", MAP)
    phone.tap("Recover")
    expect(phone.page.get_by_role("button", name="Spawn on Tile 1")).to_have_count(0)
    phone.tap("Spawn on Chalice Entrance", MAP)
    phone.tap("Move to Tile 2", MAP)
    phone.tap("Attack Rifle Spear")

    phone.tap("Pass to Stake Driver", NOW, role="link")
    assert "Pass the screen to Tom (Stake Driver)" in phone.text()
    phone.tap("I am Tom: show me", role="link")
    phone.tick("Slow", "Speed of the slot")
    phone.type("Damage", 4)
    phone.tap("Commit in secret")
    assert "You chose a slow Attack for 4" in phone.text(NOW)

    phone.tap("Pass to Rifle Spear", "#bar", role="link")
    assert "slow Attack" not in phone.page.content()
    phone.tap("I am Ana: show me", role="link")
    assert "slow Attack" not in phone.page.content()
    phone.tick("Firearm", "Answer")
    phone.tick("Fast", "Speed of the slot")
    phone.type("Damage", 1)
    phone.page.get_by_label("Stagger").check()
    phone.tap("Commit in secret")
    assert "slow Attack" not in phone.page.content()

    phone.tap("Reveal both")
    assert "Stake Driver revealed a slow Attack for 4" in phone.text(NOW)
    assert "Stake Driver's Attack is Staggered" in phone.text(NOW)
    assert "6 health" in phone.text("#hunter-h1")
    assert "5 health" in phone.text("#hunter-h2")
