NOW = "#now"


def start(phone, mode=None):
    phone.open("/games/castlevania/new")
    if mode:
        phone.tick(mode, "Mode")
    phone.tap("Start the campaign")


def faces(phone, die, *names):
    for name in names:
        phone.tap(f"{die}: {name}", NOW)


def test_a_turn_with_real_dice_and_an_unknown_monster(phone):
    start(phone)
    phone.tap("Axe", NOW, exact=False)
    phone.tap("Tiger Call", NOW, exact=False)
    phone.tap("Roll to move", NOW)
    faces(phone, "Movement die", "IV", "candle")
    faces(phone, "Bonus die", "heart")
    phone.tap("Move to space 4", NOW)
    phone.tap("Another monster", NOW)
    phone.type("Name on the card", "Crypt Moth")
    phone.type("HP", 48, NOW)
    phone.unfold("Weaknesses", NOW)
    phone.tick("Crushing", "Weaknesses")
    phone.tap("Go on", NOW)

    before = phone.taps
    phone.tap("Leather Whip 20 a hit", NOW)
    faces(phone, "Combat die", "sword", "sword", "scythe", "scythe", "roast")
    assert phone.taps - before == 1 + 5
    assert "10 Leather Whip × 2 hits × 2 (weak to crushing) = 40" in phone.text("#recent")
    phone.tap("Axe 8 for 2 hearts", NOW)
    assert "Simon slew the Crypt Moth." in phone.text("#recent")

    phone.tap("End Simon's turn", "#bar")
    phone.tap("Roll to move", "#bar")
    faces(phone, "Movement die", "I", "II")
    faces(phone, "Bonus die", "HP")
    phone.tap("Move to space 3", "#bar")
    phone.tap("Crypt Moth 48 HP", NOW)
    assert "Maria fights the Crypt Moth" in phone.text(NOW)


def test_one_screen_goes_to_dracula_and_back(phone):
    start(phone, "Lord of the Castle")
    phone.tap("Pass to Dracula", NOW, role="link")
    phone.tap("I am Dracula: show me", role="link")
    phone.tap("Dracula prepares stage 1", NOW)
    for boss in ("The Gatewarden", "Mother of Bats", "The Wax Bride", "Mother of Bats"):
        phone.tap(boss, NOW, exact=False)
    for monster in ("Kennel Horror", "Belfry Bat", "Candle Imp"):
        phone.tap(monster, NOW, exact=False)
    phone.tap("Go on", NOW)
    assert "Kennel Horror" in phone.text("#lord")
    phone.tap("Hide them", "#notices", role="link")
    assert "Kennel Horror" not in phone.page.content()
    assert "2 powers face down" in phone.text("#lord")
