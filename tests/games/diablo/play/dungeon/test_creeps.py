"""The Brute's card says 90 Life, Strength 2, Agility 3 and 1 XP. The scaling is assumed."""

import pytest

from campaign.games.diablo import GAME
from campaign.games.diablo.cards import LOCATION
from campaign.kit import take_likeliest
from campaign.rules.match import Match
from tests.games.diablo.party import THREE, Party
from tests.support.figures import counted


def test_creeps_scale_with_heroes_and_level():
    table = Party(**THREE, level=3)
    brute = table.brute
    assert (brute.life, brute.life_limit) == ((90 + 2 * 7 + 2 * 4) * 3,) * 2
    assert (brute.strength, brute.defensive, brute.agility) == (2 + 4, 2 + 4, 3 + 4)
    assert (brute.weapon, brute.experience, brute.gold) == (2 * 4, 1 + 2, 2)


@pytest.mark.parametrize(("keep_up", "level"), [(True, 2), (False, 1)])
def test_new_creeps_keep_up_with_a_party_that_levels_up(keep_up, level):
    table = Party()
    if not keep_up:
        table.rule("settings.creeps_keep_up", False)
    table.set(table.kara, experience=10).next_turn()
    assert (table.state.quest.level, table.brute.life) == (level, 90)


@pytest.mark.repeats
@pytest.mark.parametrize("level", [1, 3, 5])
def test_house_creeps_live_to_attack_at_any_level(level):
    table = Match(GAME, class_3="monk", level=level)
    table.do("begin-quest")
    while not (table.question and table.question.key == "respond"):
        assert table.state.quest
        take_likeliest(table)


def test_the_slayer_takes_the_gold_and_each_hero_standing_gains_the_experience():
    table = Party(**THREE, brute={"experience": 3, "gold": 5})
    table.set(table.kara, life=0).do(f"slay:{table.brute.id}", by="h2")
    assert [(hero.gold, hero.experience) for hero in table.state.party] == [(0, 0), (5, 3), (0, 3)]
    assert "Teo slew Brute and took 5 gold. Teo and Ila gained 3 XP." in table.log


def test_a_creep_that_leaves_gives_nothing_and_the_others_stay():
    table = Party(place=LOCATION.card({"name": "Hall", "creeps": "3 Brute"}))
    first, second, third = table.state.creeps
    table.do(f"remove:{second}")
    assert (list(table.state.creeps), table.kara.experience) == ([first, third], 0)


@pytest.mark.parametrize(("more", "full"), [(7, False), (8, True), (12, True)])
def test_no_creep_is_added_to_a_map_that_holds_20(more, full):
    table = Party(place=LOCATION.card({"name": "Hall", "creeps": "12 Brute"}))
    table.do("explore")
    table.answer(name="Pit", creeps=f"{more} Brute")
    refusal = f"{12 + more} creeps are on the map. Clear some first." if full else None
    assert table.refusal("spawn") == table.refusal("explore") == refusal


def test_kills_experience_and_gold_add_up():
    vault = LOCATION.card({"name": "Hall", "creeps": "4 Brute", "gold": 7})
    table = Party(place=vault, brute={"experience": 3, "gold": 5})
    table.set(table.kara, gold=1)
    for creep in table.state.creeps:
        table.do(f"slay:{creep}", by="h1")
    kara = table.kara
    assert (kara.kills, table.state.quest.slain, kara.experience, kara.gold) == (4, 4, 12, 28)
    assert (counted(table, "slain"), counted(table, "gold")) == ({"h1": 4}, {"h1": 27})
