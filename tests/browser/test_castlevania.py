NOW = "#now"


def start(phone, mode=None):
    phone.open("/games/castlevania/new")
    if mode:
        phone.tick(mode, "Mode")
    phone.tap("Start the campaign")


def move(phone, pair, bonus, to):
    phone.page.get_by_label(pair, exact=True).click()
    phone.taps += 1
    phone.tap(bonus, NOW)
    phone.tap(to, "#bar")


def draw_event(phone, letters, name):
    phone.page.locator(".tab", has_text=letters).click()
    phone.tap(name, NOW)


def test_a_turn_with_real_dice_and_an_unknown_monster(phone):
    start(phone)
    phone.tap("Axe", NOW, exact=False)
    phone.tap("Tiger Call", NOW, exact=False)
    before = phone.taps
    move(phone, "IV and candle", "heart", "Move to space 4")
    assert phone.taps - before == 3
    phone.tap("Another monster", NOW)
    phone.type("Name on the card", "Crypt Moth")
    phone.type("HP", 48, NOW)
    phone.unfold("Weaknesses", NOW)
    phone.tick("Crushing", "Weaknesses")
    phone.tap("Go on", NOW)

    before = phone.taps
    phone.tap("Leather Whip 20 a hit", NOW)
    phone.tap("2 swords, 2 scythes and 1 roast", NOW)
    assert phone.taps - before == 2
    assert "10 Leather Whip × 2 hits × 2 (weak to crushing) = 40" in phone.text("#recent")
    phone.tap("Axe 8 for 2 hearts", NOW)
    assert "Simon slew the Crypt Moth." in phone.text(NOW)

    phone.tap("End Simon's turn", "#bar")
    move(phone, "II and I", "HP", "Move to space 3")
    draw_event(phone, "A–", "Castle Map")
    draw_event(phone, "M–", "Merchant")
    phone.tap("Stage 1, space 12", NOW)
    assert "“Merchant” waits on stage 1, space 12" in phone.text(NOW)


def test_one_screen_goes_to_dracula_and_back(phone):
    start(phone, "Lord of the Castle")
    phone.tap("Pass to Dracula", NOW, role="link")
    phone.tap("I am Dracula: show me", role="link")
    phone.tap("Dracula prepares stage 1", NOW)
    for boss in ("The Gatewarden", "Mother of Bats", "The Wax Bride", "Mother of Bats"):
        phone.tap(boss, NOW, exact=False)
    for monster in ("Kennel Horror", "Belfry Bat", "Candle Imp"):
        phone.tap(monster, NOW, exact=False)
    for power in ("Raise", "Trance"):
        phone.tick(power, "Pick 2")
    phone.tap("Go on", NOW)
    assert "Kennel Horror" in phone.text("#lord")
    phone.tap("Done: back to the hunters", NOW, role="link")
    assert "Kennel Horror" not in phone.page.content()
    assert "2 powers face down" in phone.text("#lord")
