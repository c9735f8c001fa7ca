from playwright.sync_api import expect

from campaign.games.mini_rogue import GAME
from tests.support.tables import StoredTable


def facing_a_monster(app, **setup):
    """Rattlebones, made too tough to fall in one round and too weak to kill."""
    table = StoredTable(app, GAME, character_1="rogue", **setup)
    table.rule("area.rooms.top-left", "Guardroom")
    table.do("enter:top-left", chance="table")
    table.answer(card="Rattlebones")
    table.rule("fight.hp", 40)
    table.rule("fight.foe.damage", 1)
    return table


def test_an_ordinary_combat_round_takes_two_taps_without_scrolling(phone, app):
    phone.open(facing_a_monster(app).url)
    for finished in range(1, 4):
        for name in ("Attack", "Strike"):
            button = phone.page.locator("#round button.main")
            expect(button).to_be_in_viewport()
            assert button.inner_text().startswith((name, "Take the miss"))
            phone.tap(button.inner_text(), "#round")
        assert f"round {finished + 1}" in phone.text("#now").lower()
        assert phone.taps == 2 * finished


def test_real_dice_are_tapped_in_and_a_critical_hit_is_rolled_on_its_die(phone, app):
    phone.open(facing_a_monster(app, chance="dice").url)
    phone.tap("Attack")
    phone.tap("Character die: 6")
    phone.tap("Dungeon die: 1")
    phone.tap("Roll the first die's critical hit")
    phone.tap("Character die: 4")
    phone.tap("Backstab", exact=False)
    phone.tap("Strike for 20")
    assert "10 critical (6 + 4) + 10 Backstab = 20" in phone.text("#news")
    assert "Rattlebones did Rogue no harm." in phone.text("#news")


def test_a_newcomer_plays_a_run_to_its_end_and_starts_another(phone, app):
    phone.open("/games/mini-rogue/new")
    phone.tick("Witch", "Character")
    phone.tap("Start the campaign")
    obvious = phone.page.locator("#answer-pick button, #grid button, #dungeon button.main")
    while not phone.page.locator(".finale").count():
        assert phone.taps < 600, "the run does not end"
        button = obvious.first
        phone.tap(button.get_attribute("aria-label") or " ".join(button.inner_text().split()))
    assert "Witch reached Area" in phone.text(".finale")

    phone.unfold("Go with other characters")
    phone.tick("Thief", "Character")
    phone.tap("Set out")
    assert "2 Thief 1 0 Under way 1 Witch" in phone.text("#series")


def test_a_card_from_the_box_is_typed_in_as_it_is_drawn(phone, app):
    phone.open(StoredTable(app, GAME, chance="table").url)
    phone.tap("Enter the first Room")
    phone.unfold("It isn't listed")
    phone.type("Name on the card", "Cold Hearth")
    phone.type("On entering", "2 hp / 1 fud")
    phone.tap("Go on")
    assert "“1 fud” is not an effect" in phone.text("#asked")
    phone.type("On entering", "2 hp / 1 food")
    phone.tap("Go on")
    phone.tap("+1 Food")
    assert "Cleric gained 1 Food from Cold Hearth, and has 3." in phone.text("#news")
