"""Characters who come from another series."""

import pytest

from campaign.errors import RefusedError
from tests.games.mini_rogue.delve import Delve
from tests.support.paper import bring


def veteran():
    return Delve().give(hp=4, xp=7, item="Keen Dirk", afflictions=["curse"], spent=["evasion"])


def test_a_character_joins_as_the_ally_with_what_they_carry_but_cured_and_refreshed():
    table = Delve()
    bring(table, veteran())
    ally = table.ally
    assert (ally.hp, ally.xp, ally.item.name, ally.afflictions, ally.spent) == (
        4,
        7,
        "Keen Dirk",
        (),
        (),
    )
    assert table.state.run.party == ("Rogue", "Rogue (2)")


def test_one_who_had_died_gets_up_with_their_printed_hp():
    table = Delve()
    bring(table, Delve("priestess").enter(effect="lose 13 hp"))
    assert table.ally.hp == 13


def test_in_a_party_of_two_a_newcomer_must_take_a_place():
    table = Delve(ally="rogue")
    with pytest.raises(RefusedError, match="Take the place of one"):
        bring(table, veteran())
    bring(table, veteran(), seat="h1")
    assert (table.hero.name, table.hero.xp) == ("Rogue", 7)


def test_nobody_joins_in_a_fight_or_between_runs():
    for table in (Delve().meet(), Delve().do("abandon")):
        with pytest.raises(RefusedError, match="only during a run, and not in a fight"):
            bring(table, veteran())
