import pytest

from tests.games.mini_rogue.delve import Delve, X


@pytest.mark.parametrize(
    ("character", "hp", "armor", "gold", "food", "potions"),
    [
        ("priestess", 13, 0, 2, 3, ("holy-potion",)),
        ("crusader", 10, 1, 0, 4, ()),
        ("rogue", 10, 0, 5, 3, ()),
        ("mage", 11, 0, 3, 3, ("perception-potion",)),
        ("thief", 10, 0, 10, 1, ("perception-potion",)),
        ("cleric", 9, 1, 0, 2, ("healing-potion",)),
        ("witch", 10, 0, 3, 3, ("poison-potion",)),
    ],
)
def test_each_starts_as_printed(character, hp, armor, gold, food, potions):
    hero = Delve(character).hero
    assert (hero.hp, hero.armor, hero.gold, hero.food) == (hp, armor, gold, food)
    assert (hero.potions, hero.xp) == (potions, 0)


def test_a_skill_has_its_moment_and_is_used_once():
    table = Delve("thief")
    assert table.refusal("keen-eye:h1") == "Use it between Rooms."
    assert table.enter().do("keen-eye:h1").hero.gold == 12
    assert table.refusal("keen-eye:h1") == "Spent until a bonfire or a boss."


def test_divine_tribute_deals_double():
    table = Delve("priestess").meet().attack(X, dungeon=1).do("tribute:h1", hp=5).do("strike")
    assert (table.hero.hp, table.fight.hp) == (8, 20)


@pytest.mark.parametrize(("hp", "most"), [(12, 11), (2, 1)])
def test_divine_tribute_takes_from_1_hp_to_all_but_the_last(hp, most):
    [field] = Delve("priestess").give(hp=hp).meet().attack(X).actions["tribute:h1"].fields
    assert (field.default, [one.value for one in field.options]) == (1, list(range(1, most + 1)))


def test_the_last_hp_is_no_tribute():
    table = Delve("priestess").give(hp=1, xp=1).meet().attack(X)
    assert table.refusal("tribute:h1") == "It can't be paid with the last HP."


@pytest.mark.parametrize(("cures_all", "left"), [(True, ()), (False, ("poison", "blindness"))])
def test_blessing_heals_2_and_cures_any_player(cures_all, left):
    table = Delve("priestess", "rogue").enter(effect="poison, curse, blindness")
    if not cures_all:
        table.rule("settings.blessing_cures_all", False)
    table.do("blessing:h1", patient="h2")
    assert (table.ally.hp, table.ally.afflictions, table.hero.hp) == (12, left, 13)


def test_stun_deals_twice_the_armor():
    table = Delve("crusader").give(armor=3).meet().attack(2)
    assert table.do("stun:h1").do("strike").fight.hp == 22


def test_shield_covers_everyone_for_one_room():
    table = Delve("crusader", "rogue").enter().do("shield:h1").enter("Darts", effect="3 damage")
    assert (table.hero.hp, table.ally.hp) == (9, 8)
    table.enter("More Darts", effect="3 damage")
    assert (table.hero.hp, table.ally.hp) == (7, 5)


def test_backstab_doubles_one_die():
    table = Delve().give(xp=6).meet().attack(3, 5)
    assert table.do("backstab:h1").do("strike").fight.hp == 30 - 13


def test_evasion_skips_one_room():
    table = Delve().enter().do("evasion:h1").enter("Pit", effect="lose 5 hp")
    assert table.enter("Well", effect="lose 3 hp").hero.hp == 10 - 3
    assert {"Rogue slipped past Pit.", "Rogue came to Well."} <= set(table.log)


def test_evasion_is_barred_only_right_before_a_boss():
    assert Delve().go_to(2).at_the_exit().refusal("evasion:h1") == "Nobody slips past a boss."
    assert Delve().at_the_exit().offered("evasion")
    table = Delve().go_to(2)
    for cell in ("top-left", "middle-left", "bottom-left"):
        assert table.do(f"enter:{cell}").offered("evasion")


@pytest.mark.parametrize(
    ("potion", "monster", "mage"),
    [("fire-potion", 21, 7), ("frost-potion", 28, 11), ("poison-potion", 24, 7)],
)
def test_conjuration_casts_a_potion(potion, monster, mage):
    table = Delve("mage").meet().attack(2).do("conjuration:h1", potion=potion).do("strike")
    assert (table.fight.hp, table.hero.hp) == (monster, mage)


def test_foresight_reveals_one_to_three_rooms():
    table = Delve("mage").enter()
    [field] = table.actions["foresight:h1"].fields
    assert (field.min, field.max) == (1, 3)
    rooms = table.do("foresight:h1", rooms=["centre", "bottom-right"]).state.area.rooms
    assert (rooms["centre"].name, rooms["top-right"]) == ("Empty", None)


@pytest.mark.parametrize("path", [["top-middle"], ["top-middle", "centre"]])
def test_foresight_asks_nothing_with_three_rooms_or_fewer_left_to_see(path):
    table = Delve("mage").enter()
    for cell in path:
        table.do(f"enter:{cell}")
    assert table.actions["foresight:h1"].fields == ()
    assert table.do("foresight:h1").state.area.rooms["bottom-right"]


def test_robbing_blind_takes_a_reward_from_a_boss_even_on_the_killing_blow():
    assert Delve("thief").meet().refusal("robbery:h1") == "Only a boss can be robbed."
    table = Delve("thief").face_boss(hp=3).attack(5).do("robbery:h1").answer(card="Laden Table")
    assert (table.answer(card="Dust").hero.food, table.fight) == (2, None)


def test_prayer_heals_all_3():
    table = Delve("cleric", "rogue").enter().do("prayer:h1")
    assert (table.hero.hp, table.ally.hp) == (12, 13)


def test_miracle_heals_4_for_whoever_has_least_unless_the_table_says():
    table = Delve("cleric", "rogue").give("h2", hp=3).meet()
    assert table.do("miracle:h1").ally.hp == 7
    table.undo()
    assert table.do("miracle:h1", patient="h1").hero.hp == 13


def test_healing_asks_for_no_patient_if_only_one_is_hurt():
    assert Delve("cleric", "rogue").give(hp=20).meet().actions["miracle:h1"].fields == ()


@pytest.mark.parametrize(("afflictions", "refusal"), [([], "Nobody needs it."), (["curse"], None)])
def test_at_full_hp_a_blessing_needs_something_to_cure(afflictions, refusal):
    table = Delve("priestess").give(hp=20, afflictions=afflictions).enter()
    assert table.refusal("blessing:h1") == refusal


def test_confusion_deals_the_dungeon_die():
    table = Delve("witch").meet().attack(X, dungeon=5)
    assert table.do("confusion:h1").do("strike").fight.hp == 25


def test_unholy_ritual_trades_curse_and_poison_for_1_xp():
    hero = Delve("witch").enter().do("ritual:h1").hero
    assert (hero.xp, hero.afflictions) == (1, ("curse", "poison"))


@pytest.mark.parametrize(
    ("hp", "hints"),
    [
        (4, ["deals 2, and kills"]),
        (7, ["deals 2", "deals 4, and kills"]),
        (10, ["deals 2", "deals 4", "deals 6", "deals 8, and kills"]),
    ],
)
def test_divine_tribute_asks_no_more_than_kills(hp, hints):
    [field] = Delve("priestess").meet(hp=hp).attack(3).actions["tribute:h1"].fields
    assert [option.hint for option in field.options] == hints


def test_foresight_shows_nothing_to_the_blind():
    table = Delve("mage").enter(effect="blindness")
    assert table.refusal("foresight:h1") == "Blindness keeps every Room face down."


def test_a_shield_lasts_into_the_first_room_of_the_next_area():
    table = Delve("crusader").at_the_exit().do("shield:h1").do("descend").enter(effect="3 damage")
    assert table.hero.hp == 10 - (3 - 2)


def test_stun_counts_the_shields_armor():
    table = Delve("crusader").enter().do("shield:h1").meet().attack(X)
    assert table.do("stun:h1").do("strike").fight.hp == 30 - 2 * 2


def test_a_merchant_that_is_skipped_sells_nothing():
    table = Delve().enter().do("evasion:h1").enter("Shop", trades="1 food for 1 gold")
    assert table.offered("trade") == []


def test_a_shield_is_lost_in_a_fall():
    assert not Delve("crusader").enter().do("shield:h1").enter(effect="fall").state.shielded
