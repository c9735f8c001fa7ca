"""A Hunter's wounds and deaths, and the Dream."""

from tests.games.bloodborne.chalice import cornered, dungeon


def test_a_slain_hunter_loses_echoes_and_turn_and_wakes_at_a_lamp():
    table = dungeon()
    table.explore("east")
    table.do("gain:h1:echoes")
    table.slay("h1")
    hunter = table.hunter("h1")
    assert (hunter.tile, hunter.health, hunter.deaths, hunter.echoes) == (None, 6, 1, 0)
    assert (hunter.upgrades, table.hunt.turn, table.hunt.track) == (0, "h2", 2)
    table.do("end-turn")
    wakes = [one.label for one in table.actions.values() if one.id.startswith("wake")]
    assert wakes == ["Wake on Chalice Entrance"]


def test_a_hunter_heals_one_health_up_to_six():
    table = dungeon()
    assert table.refusal("heal:h1") == "Rifle Spear is unhurt."
    for action in ("hurt", "hurt", "hurt", "heal"):
        table.do(f"{action}:h1")
    assert table.log[-1] == "Rifle Spear healed to 4."


def test_the_log_says_what_the_dream_took_and_gave():
    table = dungeon()
    for who in ("h1", "h1", "h2"):
        table.do(f"gain:{who}:echoes")
    table.slay("h2")
    table.do("dream")
    assert [line for line in table.log if "Dream" in line] == [
        "Stake Driver went to the Hunter's Dream, losing 1 Blood Echo.",
        "Rifle Spear went to the Hunter's Dream, and gained 2 Upgrades.",
    ]


def test_kills_deaths_and_upgrades_add_up():
    table = dungeon()
    for _ in range(4):
        table.do(f"strike:{table.spawn_enemy()}", damage=9)
        table.slay("h2")
        table.rule("hunters.h2.tile", table.tile("Chalice Entrance"))
    table.rule("hunters.h1.upgrades", 5)
    table.do("dream")
    assert (table.hunter("h1").kills, table.hunter("h2").deaths) == (4, 4)
    assert table.hunter("h1").upgrades == 5 + 4


def test_a_blow_takes_no_more_health_than_there_is():
    table = dungeon()
    table.do(f"maul:{table.spawn_enemy()}:h1", damage=9)
    assert "Rifle Spear took 9 damage from Rabid Dog, and has 0 health." in table.log


def test_another_hunters_death_does_not_end_the_turn():
    table = dungeon(3)
    table.do("take-turn:h2")
    for who in ("h1", "h3"):
        table.slay(who)
    assert table.hunt.turn == "h2"


def test_only_a_death_in_a_duel_is_explained_by_insight():
    for table, workings in [(dungeon(), []), (cornered(), ["3 Insight − 1 for being slain = 2"])]:
        table.slay("h2")
        assert [one for one in table.workings if "Insight" in one] == workings
