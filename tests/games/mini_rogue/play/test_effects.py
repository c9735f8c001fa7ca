"""What a card's lines do, and when a player is asked."""

import pytest

from tests.games.mini_rogue.delve import Delve


def test_a_bonfire_refreshes_skills_and_offers_a_choice():
    table = Delve().give(spent=["backstab"]).enter(effect="refresh; 2 hp / 1 food")
    assert table.options == ["+2 HP", "+1 Food"]
    assert (table.pick("+1 Food").hero.food, table.hero.spent) == (4, ())


def test_a_choice_with_one_useful_way_is_not_asked():
    assert Delve().give(hp=20).enter(effect="2 hp / 1 food").hero.food == 4
    assert Delve().give(food=0).enter(effect="lose 1 food / lose 2 hp").hero.hp == 8


@pytest.mark.parametrize(
    ("picked", "gold", "passed_up"), [("Leave it", 5, True), ("Curse, +3 Gold", 8, False)]
)
def test_an_optional_effect_can_be_left(picked, gold, passed_up):
    table = Delve().enter(effect="(curse, 3 gold / 1 xp)").pick(picked)
    assert (table.hero.gold, "Rogue passed up Curse, +3 Gold." in table.log) == (gold, passed_up)


def test_an_offer_that_cant_be_paid_for_is_passed_up_with_the_reason():
    log = Delve().enter(effect="1 armor for 6 gold / 1 xp for 4 food").log
    assert "Rogue passed up +1 Armor. Rogue has 5 Gold, and that takes 6." in log


def test_with_no_affordable_way_the_first_is_taken_as_far_as_it_goes():
    hero = Delve().enter(effect="lose 4 food / lose 6 gold").hero
    assert (hero.food, hero.gold) == (0, 5)


@pytest.mark.parametrize(
    ("ware", "has", "refusal"),
    [
        ("1 food for 5 hp", {"hp": 3}, "That would take Rogue's last HP."),
        ("1 food for 1 xp", {"xp": 1}, None),
        ("1 food for an item", {}, "Rogue has no Item."),
        ("1 food for a potion", {}, "Rogue has no potion."),
        ("1 food for fire potion", {"potions": ["holy-potion"]}, "Rogue has no Fire Potion."),
        ("refresh for 1 gold", {}, "Rogue's skills are ready."),
        ("refresh for 1 gold", {"spent": ["evasion"]}, None),
        ("blessing, refresh for 1 gold", {}, "Rogue has nothing to cure."),
        ("1 armor for 1 gold", {}, None),
        ("1 xp for 1 gold", {"hp": 20}, None),
        ("lose 1 hp for 1 gold", {"hp": 20}, None),
        (
            "holy potion for 1 gold",
            {"potions": ["holy-potion"]},
            "Rogue has one, and can't carry two alike.",
        ),
    ],
)
def test_a_ware_is_barred_if_it_cant_be_paid_for_or_would_do_nothing(ware, has, refusal):
    actions = Delve().give(**has).enter(trades=ware).actions
    assert [one.refusal for key, one in actions.items() if key.startswith("trade")] == [refusal]


def test_an_item_or_a_chosen_potion_can_be_a_price():
    table = Delve().give(item="Keen Dirk", potions=["fire-potion", "holy-potion"])
    table.enter(trades="1 food for an item, a potion")
    hero = table.do(table.offered("trade")[0]).pick("Holy Potion").hero
    assert (hero.food, hero.item, hero.potions) == (4, None, ("fire-potion",))


def test_a_merchant_behind_a_monster_sells_once_it_is_slain():
    table = Delve().enter(effect="monster", trades="1 food for 1 gold").answer(card="Crypt Rat")
    assert table.offered("trade") == []
    assert table.attack(5).offered("trade") == ["trade:h1:1-food-for-1-gold"]
    assert "The wares are laid out." in table.log


def test_a_merchant_in_the_last_room_has_gone_after_the_boss():
    table = Delve().go_to(2)
    table.rule("area.rooms.bottom-right", "Mole the Pedlar")
    assert table.at_the_exit().offered("trade")
    table.do("face-boss").answer(card="The Gaoler").rule("fight.hp", 2)
    assert table.attack(2).answer(card="Dust").offered("trade") == []


@pytest.mark.parametrize(
    ("has", "effect", "told"),
    [
        ({}, "weaken", "Rogue had no XP to lose to Den."),
        ({"armor": 3}, "2 damage", "Den left Rogue at 10 HP."),
        ({}, "12 damage", "Rogue lost 10 HP to Den, and has 0."),
        ({}, "lose 9 gold", "Rogue lost 5 Gold to Den, and has 0."),
    ],
)
def test_nobody_loses_more_than_they_have(has, effect, told):
    assert told in Delve().give(**has).enter("Den", effect=effect).log


@pytest.mark.parametrize(("armor", "working"), [(0, []), (2, ["5 damage − 2 Armor = 3"])])
def test_a_rooms_damage_is_explained_if_armor_lowered_it(armor, working):
    assert (
        list(filter(None, Delve().give(armor=armor).enter(effect="5 damage").workings)) == working
    )


def test_skills_are_refreshed_only_if_one_is_spent():
    assert "Rogue's skills are ready again." not in Delve().enter(effect="refresh").log


def test_armor_lowers_a_traps_damage_but_not_lost_hp():
    assert Delve("crusader").enter(effect="3 damage; lose 2 hp").hero.hp == 6


def test_a_choice_explains_its_words():
    table = Delve().give(afflictions=["curse"]).enter(effect="blessing / 1 hp")
    hints = [option.hint for option in table.question.fields[0].options]
    assert hints == ["Cure Poison, Curse and Blindness.", ""]


def test_a_room_can_wake_a_monster_of_this_floor():
    table = Delve().go_to(3).enter(effect="monster").answer(card="Rattlebones")
    first_floor = Delve().enter(effect="monster").answer(card="Rattlebones")
    assert table.fight.hp > first_floor.fight.hp


def test_losing_the_last_hp_to_a_card_ends_the_run():
    table = Delve().give(hp=2).enter("Pit", effect="lose 2 hp; 1 gold")
    assert (table.state.run.outcome, table.state.run.cause, table.hero.gold) == ("died", "Pit", 5)


def test_the_log_says_what_was_gained_lost_or_paid_and_what_is_left():
    table = Delve().enter("Den", effect="3 gold; lose 2 hp; 1 food; 1 xp for 2 gold")
    table.pick("+1 XP for 2 Gold")
    assert [line for line in table.log if "and has" in line] == [
        "Rogue gained 3 Gold from Den, and has 8.",
        "Rogue lost 2 HP to Den, and has 8.",
        "Rogue gained 1 Food from Den, and has 4.",
        "Rogue paid 2 Gold for the bargain, and has 6.",
        "Rogue gained 1 XP from Den, and has 1.",
    ]


@pytest.mark.parametrize(("hp", "working"), [(13, []), (14, []), (15, ["(stops at 20) = 20"])])
def test_healing_is_explained_only_when_it_stops_at_20(hp, working):
    table = Delve().give(hp=hp).enter("Spa", effect="6 hp")
    assert [one.removeprefix(f"{hp} HP + 6 Spa ") for one in table.workings if one] == working


def test_a_price_can_take_all_the_gold_but_not_the_last_hp():
    table = Delve().give(hp=3).enter(trades="1 food for 5 gold; 1 xp for 3 hp; 1 gold for 2 hp")
    assert table.offered("trade") == ["trade:h1:1-food-for-5-gold", "trade:h1:1-gold-for-2-hp"]


def test_a_single_hp_stops_at_20_too():
    assert Delve().give(hp=20).enter(effect="1 hp").hero.hp == 20
    assert Delve().give(hp=20).enter(trades="1 hp for 1 gold").offered("trade") == []
