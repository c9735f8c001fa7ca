"""Consumables and Upgrades, as the table reports them."""

from tests.games.bloodborne.chalice import dungeon


def test_consumables_are_put_on_a_tile_and_taken_off_one_at_a_time():
    table = dungeon()
    tile = table.tile("Chalice Entrance")
    assert f"unstock:{tile}" not in table.actions
    for action in [f"stock:{tile}"] * 5 + [f"unstock:{tile}", "pick-up"]:
        table.do(action)
    assert (table.hunt.tiles[tile].consumables, table.hunter("h1").consumables) == (3, 1)


def test_an_upgrade_can_be_named_while_a_hunter_has_one_without_a_name():
    table = dungeon()
    assert "note-upgrade:h1" not in table.actions
    table.do("gain:h1:upgrades")
    table.do("note-upgrade:h1", card="Quick Jab")
    assert table.log[-1] == "One of Rifle Spear's Upgrades is Quick Jab."
    assert "note-upgrade:h1" not in table.actions
    table.do("spend:h1:upgrades")
    assert "note-upgrade:h1" not in table.actions
