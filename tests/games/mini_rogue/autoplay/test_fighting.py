"""What the scripted player does in a fight. Unless a test says, the monster's die hits."""

import pytest

from tests.games.mini_rogue.delve import Delve, X, move, verb

NO_SKILL = {"spent": ["backstab"]}


def fighting(character="rogue", *, hp, damage, boss=False, has=None):
    table = Delve(character).give(**has or {})
    return (table.face_boss if boss else table.meet)(hp=hp, damage=damage)


def test_it_rolls_critical_hits_on_a_die_worth_up_to_12():
    table = fighting(hp=40, damage=1).attack(6)
    for _ in range(2):
        assert verb(table) == "critical"
        table.do("critical:first").answer(character=[6])
    assert verb(table) == "strike"


@pytest.mark.parametrize(("hp", "does"), [(17, "attack"), (16, "miracle"), (9, "miracle")])
def test_it_works_a_miracle_once_all_4_hp_would_count(hp, does):
    assert verb(fighting("cleric", hp=9, damage=1, has={"hp": hp})) == does


@pytest.mark.parametrize(
    ("foe", "face", "does"),
    [
        ({"hp": 8, "damage": 2}, 4, "backstab"),  # it kills, and saves 2 HP
        ({"hp": 7, "damage": 3}, 4, "backstab"),
        ({"hp": 8, "damage": 1}, 4, "strike"),
        ({"hp": 9, "damage": 2}, 4, "strike"),
        ({"hp": 30, "damage": 10}, 2, "backstab"),  # the blow would be deadly
        ({"hp": 30, "damage": 9}, 2, "strike"),
        ({"hp": 30, "damage": 1, "boss": True}, 4, "backstab"),
        ({"hp": 30, "damage": 1, "boss": True}, 5, "backstab"),
        ({"hp": 12, "damage": 1, "boss": True}, 3, "strike"),
        ({"hp": 10, "damage": 1, "boss": True}, 2, "backstab"),
        ({"hp": 11, "damage": 1, "boss": True}, 2, "strike"),
        ({"hp": 7, "damage": 1, "boss": True}, 2, "backstab"),
    ],
)
def test_it_saves_a_damage_skill_for_a_kill_a_deadly_blow_or_a_boss(foe, face, does):
    assert verb(fighting(**foe).attack(face)) == does


@pytest.mark.parametrize(("hp", "does"), [(8, "stun"), (9, "strike")])
def test_it_stuns_when_twice_its_armor_kills(hp, does):
    assert verb(fighting("crusader", hp=hp, damage=5, has={"armor": 3}).attack(2)) == does


@pytest.mark.parametrize(
    ("foe", "potion"),
    [
        ({"hp": 9, "damage": 2}, "fire-potion"),
        ({"hp": 5, "damage": 5}, "fire-potion"),
        ({"hp": 9, "damage": 1}, None),
        ({"hp": 10, "damage": 2}, None),
        ({"hp": 14, "damage": 1, "boss": True}, "fire-potion"),
        ({"hp": 15, "damage": 1, "boss": True}, "poison-potion"),
        ({"hp": 30, "damage": 11}, "frost-potion"),
    ],
)
def test_it_conjures_fire_to_kill_poison_for_a_long_fight_and_frost_to_live(foe, potion):
    assert move(fighting("mage", **foe).attack(2))[1].get("potion") == potion


@pytest.mark.parametrize(
    ("foe", "hp"),
    [
        ({"hp": 7, "damage": 3}, 3),
        ({"hp": 8, "damage": 3}, 3),
        ({"hp": 5, "damage": 3}, 2),
        ({"hp": 9, "damage": 3}, None),
        ({"hp": 12, "damage": 3, "boss": True}, 5),
        ({"hp": 13, "damage": 3, "boss": True}, None),
    ],
)
def test_it_pays_a_tribute_that_kills_for_no_more_than_the_blow_would_cost(foe, hp):
    assert move(fighting("priestess", **foe).attack(2))[1].get("hp") == hp


@pytest.mark.parametrize(
    ("foe", "face", "does"),
    [
        ({"hp": 4, "damage": 4}, 3, "feat:first:hp"),  # half of the faces would kill
        ({"hp": 3, "damage": 5}, X, "feat:first:hp"),
        ({"hp": 5, "damage": 4}, 3, "strike"),
        ({"hp": 4, "damage": 3}, 3, "strike"),
        ({"hp": 30, "damage": 3, "boss": True}, X, "feat:first:hp"),
        ({"hp": 30, "damage": 7, "boss": True}, X, "feat:first:hp"),
        ({"hp": 30, "damage": 8, "boss": True}, X, "strike"),
        ({"hp": 30, "damage": 9, "boss": True}, X, "strike"),
        ({"hp": 30, "damage": 1, "boss": True}, X, "strike"),
        ({"hp": 30, "damage": 2, "boss": True}, X, "strike"),
        ({"hp": 30, "damage": 3, "boss": True}, 2, "strike"),
        ({"hp": 30, "damage": 3}, X, "strike"),
        ({"hp": 30, "damage": 10}, 2, "feat:first:hp"),
    ],
)
def test_it_pays_for_a_feat_to_finish_a_monster_or_to_hit_a_boss(foe, face, does):
    assert move(fighting(**foe, has=NO_SKILL).attack(face))[0] == does


@pytest.mark.parametrize(
    ("potion", "foe", "drinks"),
    [
        ("fire", {"hp": 9, "damage": 4}, True),
        ("fire", {"hp": 8, "damage": 7}, True),
        ("frost", {"hp": 30, "damage": 7, "boss": True}, True),
        ("fire", {"hp": 9, "damage": 3}, False),
        ("fire", {"hp": 10, "damage": 4}, False),
        ("frost", {"hp": 30, "damage": 4, "boss": True}, True),
        ("frost", {"hp": 30, "damage": 3, "boss": True}, False),
        ("frost", {"hp": 30, "damage": 9}, False),
        ("frost", {"hp": 30, "damage": 10}, True),
        ("healing", {"hp": 30, "damage": 9}, False),
        ("healing", {"hp": 30, "damage": 12}, True),
        ("poison", {"hp": 30, "damage": 1, "boss": True}, True),
        ("poison", {"hp": 30, "damage": 9}, False),
    ],
)
def test_it_saves_potions_for_a_kill_a_boss_or_a_deadly_blow(potion, foe, drinks):
    table = fighting(**foe, has={**NO_SKILL, "potions": [f"{potion}-potion"]})
    assert (verb(table.attack(2)) == "potion") == drinks


@pytest.mark.parametrize(("damage", "does"), [(6, "strike"), (7, "feat")])
def test_it_rerolls_a_miss_at_a_boss_that_deals_more_than_2_for_each_of_its_dice(damage, does):
    table = fighting(hp=40, damage=damage, boss=True, has={**NO_SKILL, "xp": 12})
    assert verb(table.attack(X, 3, 3)) == does


@pytest.mark.parametrize(("face", "does"), [(X, "strike"), (2, "confusion")])
def test_it_wastes_no_skill_on_1_damage_even_against_a_boss(face, does):
    table = fighting("witch", hp=8, damage=1, boss=True, has={"potions": []})
    assert verb(table.attack(2, dungeon=face)) == does
