import pytest

from campaign.errors import BadValuesError
from campaign.games.mini_rogue import GAME
from campaign.games.mini_rogue.cards import columns, kinds
from campaign.games.mini_rogue.cards.kinds import BOSS, ITEM, MONSTER, REWARD, ROOM
from campaign.games.mini_rogue.cards.notation import parse
from campaign.games.mini_rogue.characters import CHARACTERS
from campaign.rules.cards import HOUSE, Library
from campaign.rules.match import Match
from campaign.rules.runner import Runner
from tests.games.mini_rogue.delve import Delve

HOUSE_DECK = Library(GAME.shipped)


def test_the_house_deck_has_every_type_of_room_and_a_boss_a_floor():
    rooms = [columns.room_of(card) for card in HOUSE_DECK.of(ROOM)]
    assert len(rooms) == 25
    assert {room.type for room in rooms} == set(kinds.ROOM_TYPES)
    assert {room.roll for room in rooms} == set(kinds.ROLLS)
    assert sorted(card.values["floor"] for card in HOUSE_DECK.of(BOSS)) == [1, 2, 3, 4]
    assert {card.set for card in GAME.shipped} == {HOUSE}


def test_house_monsters_grow_with_each_floor():
    for card in HOUSE_DECK.of(MONSTER):
        hp = [columns.monster_of(card, floor).hp for floor in (1, 2, 3, 4)]
        assert hp == sorted(set(hp))


def test_effects_read_the_same_however_they_are_typed():
    plain = parse("1-2: lose 1 food, 2 armor; 3: (item for 2 gold)")
    assert parse(" 1 – 2 : −1 Food and gain 2 Armour;3:(An Item for 2 GOLD); ") == plain
    for line in parse("3 damage, weaken / refresh, holy potion for a potion / nothing / reward"):
        assert parse(str(line)) == (line,)


@pytest.mark.parametrize(
    ("kind", "values", "column", "says"),
    [
        (ROOM, {"effect": "2 golds"}, "effect", "“2 golds” is not an effect"),
        (ROOM, {"effect": "2 gold /"}, "effect", "an effect is missing"),
        (ROOM, {"effect": "(2 gold"}, "effect", "close each bracket"),
        (ROOM, {"effect": "1: curse"}, "effect", "no die is rolled"),
        (ROOM, {"effect": "item for curse"}, "effect", "is no price"),
        (ROOM, {"roll": "die", "results": "5-7: curse"}, "results", "shows 1 to 6"),
        (ROOM, {"roll": "die"}, "results", "say what the roll gives"),
        (ROOM, {"results": "1 xp"}, "roll", "need a skill check or the Dungeon die"),
        (ROOM, {"roll": "die", "success": "1 xp"}, "roll", "only a skill check"),
        (ROOM, {"trades": "1 food"}, "trades", "give each a price"),
        (ROOM, {"effect": "2 gold)"}, "effect", "close each bracket"),
        (ROOM, {"effect": "item for 0 gold"}, "effect", "is no price"),
        (ROOM, {"effect": "item for -2 gold"}, "effect", "is no price"),
        (ROOM, {"effect": "item for 1 gold, 2 gold"}, "effect", "each part of a price once"),
        (ROOM, {"roll": "die", "results": "0-2: curse"}, "results", "shows 1 to 6"),
        (ROOM, {"roll": "die", "results": "4-2: curse"}, "results", "shows 1 to 6"),
        (ROOM, {"trades": "1: 1 food for 1 gold"}, "trades", "no die is rolled"),
        (MONSTER, {"loot": "1: 2 gold"}, "loot", "no die is rolled"),
        (ITEM, {"use": "1: 2 hp"}, "use", "no die is rolled"),
        (MONSTER, {"hp": "0"}, "hp", "from 1 to 99"),
        (BOSS, {"hp": 0}, "hp", "from 1 to 99"),
        (MONSTER, {"hp": "4 7"}, "hp", "one for each floor"),
        (MONSTER, {"hp_coop": "0"}, "hp_coop", "from 1 to 99"),
        (BOSS, {"floor": 5}, "floor", "from 1 to 4"),
        (REWARD, {"results": "reward"}, "results", "can't give a Reward"),
        (ITEM, {"use": "monster"}, "use", "can't give a Monster"),
        (ITEM, {"each_area": "1 hp / 1 xp"}, "each_area", "without choices"),
    ],
)
def test_a_bad_card_names_its_column_and_what_to_type(kind, values, column, says):
    with pytest.raises(BadValuesError) as refused:
        kind.card({"name": "Odd", **values})
    assert says in refused.value.problems[column]


def test_with_an_empty_library_each_card_is_typed_in_as_it_is_drawn():
    table = Match(GAME, character_1="rogue")
    table.runner = Runner(GAME, table.runner.position, Library())
    table.do("enter:top-left")
    table.answer(name="Skeleton", type="monster")
    table.answer(name="Skeleton", hp="6/9/12/15", damage="2")
    assert (table.state.fight.foe.name, table.state.fight.hp) == ("Skeleton", 6)
    assert [card.name for card in table.runner.library.of(MONSTER)] == ["Skeleton"]


def test_a_room_holds_its_namesake_and_typing_that_in_does_not_upset_the_open_action():
    table = Match(GAME, character_1="rogue", chance="table")
    table.do("enter:top-left")
    table.answer(card="Mole the Pedlar")
    table.answer(name="Ghoul", type="monster")
    table.answer(name="Ghoul", hp="7")
    assert table.question.label == "Draw the middle left Room"
    table.answer(card="Ghoul", chance="app")
    assert table.state.area.rooms["middle-left"].foe.hp == 7


def test_editing_a_card_leaves_the_one_on_the_table_alone():
    table = Delve().meet(hp=9, damage=1)
    table.add(MONSTER.card({"name": "Ogre", "hp": "50", "damage": "9"}))
    assert (table.exchange(2).fight.hp, table.hero.hp) == (7, 9)


def test_a_kit_lists_only_what_the_character_has():
    assert CHARACTERS["cleric"].belongings == "9 HP, 1 Armor, 2 Food and a Healing Potion"


def test_an_item_says_all_that_it_does():
    printed = {"damage": 2, "armor": 1, "wards": ["fall"], "each_area": "1 gold", "use": "3 hp"}
    assert columns.item_of(ITEM.card({"name": "Crown", **printed})).effect == (
        "+2 damage when a die hits. +1 Armor. Wards off Fall. "
        "+1 Gold in each new Area. One use: +3 HP."
    )
    assert columns.item_of(ITEM.card({"name": "Pebble"})).effect == ""


@pytest.mark.parametrize(
    ("floor", "solo", "pair"), [(1, 4, 6), (2, 7, 9), (3, 10, 15), (4, 14, 20)]
)
def test_a_monster_has_its_hp_for_the_floor_and_the_size_of_the_party(floor, solo, pair):
    card = MONSTER.card({"name": "Ogre", "hp": "4 7 10 14", "hp_coop": "6 9 15 20"})
    assert [columns.monster_of(card, floor, party).hp for party in (1, 2)] == [solo, pair]


@pytest.mark.parametrize(("coop", "hps"), [(20, [13, 20]), (None, [13, 13])])
def test_a_boss_has_its_co_op_hp_only_against_two(coop, hps):
    card = BOSS.card({"name": "Warden", "hp": 13, "hp_coop": coop})
    assert [columns.boss_of(card, party).hp for party in (1, 2)] == hps


@pytest.mark.parametrize(
    ("typed", "optional"),
    [
        ("(1 hp / 1 xp)", True),
        ("(1 hp) / 1 xp", False),
        ("1 hp / (1 xp)", False),
        ("1 hp for 1 xp", True),
    ],
)
def test_a_line_is_optional_in_brackets_or_with_a_price_on_every_way(typed, optional):
    assert parse(typed)[0].optional == optional


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("0 gold", "+0 Gold"), ("-1 armor", "−1 Armor"), ("lose 3 damage", "3 damage")],
)
def test_an_amount_is_shown_with_its_sign_but_damage_has_none(typed, shown):
    assert str(parse(typed)[0]) == shown


def test_a_monster_lists_its_effects_and_any_regeneration():
    cards = [
        MONSTER.card({"name": "Ogre", "effects": ["fall"], "regeneration": hp}) for hp in (0, 2)
    ]
    assert [columns.monster_of(card).traits for card in cards] == [
        ["Fall"],
        ["Fall", "Regeneration 2"],
    ]


@pytest.mark.parametrize(("card_set", "house"), [("Bought", False), (HOUSE, True), ("Ours", False)])
def test_only_the_house_set_is_marked_as_house(card_set, house):
    assert columns.room_of(ROOM.card({"name": "Den"}, card_set)).house == house
    assert columns.monster_of(MONSTER.card({"name": "Ogre"}, card_set)).house == house


def test_a_boss_with_only_a_name_is_a_modest_one_for_floor_1():
    card = BOSS.card({"name": "Warden"})
    boss = columns.boss_of(card)
    assert (card.values["floor"], boss.hp, boss.damage, boss.xp, boss.traits) == (1, 12, 3, 2, [])
