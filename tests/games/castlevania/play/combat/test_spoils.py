"""What a slain monster leaves."""

import pytest

from campaign.games.castlevania.play.combat import foes
from tests.games.castlevania.party import Party


def test_a_slain_monster_is_discarded_and_counts_as_a_kill():
    table = Party()
    table.meet(hp=1)
    table.attack("sssss")
    assert (table.state.discards, table["h1"].kills) == (("monster:Dummy",), 1)


def test_each_kill_adds_one_to_its_hunters_count():
    table = Party()
    table.meet()
    veteran = table.state.with_hunter("h1", kills=3)
    assert foes.FoeLeft(table.foe.id, "h1").apply(veteran).hunters["h1"].kills == 4


def test_a_monster_drops_its_hearts_up_to_the_hunters_limit():
    table = Party()
    table.meet(hp=1, drop_hearts=30)
    table.attack("sssss")
    assert table["h1"].hearts == 20


@pytest.mark.parametrize(("drop", "damage"), [("Javelin", 10), ("Odd Bone", 0)])
def test_a_dropped_item_has_its_numbers_if_the_library_knows_it(drop, damage):
    table = Party()
    table.meet(hp=1, drop=drop)
    table.attack("sssss")
    assert [(one.name, one.damage) for one in table["h1"].items.values()] == [(drop, damage)]


def test_a_monster_that_drops_itself_is_discarded_only_when_its_item_is():
    table = Party()
    table.meet(hp=1, drop="Javelin")
    table.attack("sssss")
    assert table.state.discards == ()
    table.do("discard-item:h1")
    assert table.state.discards == ("monster:Dummy",)
