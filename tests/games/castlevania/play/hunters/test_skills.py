"""Skill decks: dealing them, and typing in what their cards say."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.castlevania.cards.faces import Gear, Monster
from campaign.games.castlevania.cards.kinds import SKILL
from campaign.games.castlevania.play.hunters import skills
from campaign.rules.cards import Library
from tests.games.castlevania.party import Party, card_names, options, skill


@pytest.mark.parametrize(
    ("kind", "cards", "picks", "classic_picks"),
    [
        ("albus", ["Agartha"], 1, 0),
        ("alucard", ["Short Sword"], 1, 0),
        ("charlotte", ["Encyclopedia"], 2, 1),
        ("cornell", ["Claws", "Werewolf Transformation"], 1, 0),
        ("eric", ["Alucard Spear"], 1, 0),
        ("hector", ["Short Sword"], 1, 0),
        ("henry", ["Flintlock Revolver"], 1, 0),
        ("jonathan", ["Leather Whip", "Dual Crush"], 1, 0),
        ("julius", ["Vampire Killer"], 1, 0),
        ("juste", ["Vampire Killer"], 1, 0),
        ("leon", ["Whip of Alchemy"], 1, 0),
        ("maria", ["Doves"], 1, 0),
        ("nathan", ["Hunter Whip", "Mercury", "Neptune"], 1, 0),
        ("pumpkin", ["Vampire Killer", "Pumpkin"], 0, 0),
        ("richter", ["Vampire Killer"], 1, 0),
        ("shanoa", ["Confodere"], 1, 0),
        ("simon", ["Leather Whip"], 1, 0),
        ("soma", ["Handgun"], 0, 1),
        ("sonia", ["Leather Whip"], 1, 0),
        ("trevor", ["Leather Whip", "Short Dagger", "Warakiya Staff"], 1, 0),
        ("yoko", ["Belnades Staff"], 1, 0),
    ],
)
def test_each_hunter_starts_with_their_printed_cards_and_choices(kind, cards, picks, classic_picks):
    for mode, count in (("standard", picks), ("classic", classic_picks)):
        table = Party(kind, mode=mode)
        given = cards[:1] if (kind, mode) == ("pumpkin", "classic") else cards
        assert card_names(table["h1"]) == given
        assert len(table["h1"].picks) == count


@pytest.mark.parametrize("mode", ["classic", "lord"])
@pytest.mark.parametrize(("map_deck", "picks"), [("none", ("soul",)), ("starting", ())])
def test_soma_starts_with_a_soul_unless_a_starting_location_gives_one(mode, map_deck, picks):
    assert Party("soma", mode=mode, map_deck=map_deck)["h1"].picks == picks


def test_an_imported_skill_card_beats_the_assumed_one():
    axe = skill("Axe", damage=3)
    assert Party(cards=[axe])["h1"].skills["axe"].damage == 3


def test_a_typed_skill_card_is_dealt_in_the_next_game():
    table = Party()
    table.do("write-skill:h1", card="leather-whip")
    table.answer(damage=7)
    cards = table.runner.library.of(SKILL)
    whip = Party(cards=cards)["h1"].skills["leather-whip"]
    assert (whip.damage, whip.assumed, whip.whip) == (7, False, True)


def test_a_childs_bonus_is_typed_in():
    table = Party("henry")
    table.do("write-skill:h1", card="first-child")
    table.answer(bonus=2, bonus_for=["primary"])
    table.do("save-child:h1")
    table.face_dracula(hp=100)
    assert table.one_hit() == 15
    assert table.foe.card.hp == 100


def test_soma_picks_his_first_soul_from_seven():
    souls = ("fleaman", "zombie", "skeleton", "medusa-head", "warg", "ghost", "merman")
    offered = options(Party("soma", mode="classic").actions["start-with:h1"])
    assert offered == [f"{name}-soul" for name in souls]


def test_a_starting_card_is_never_a_primary_weapon():
    table = Party()
    kinds = {table["h1"].skills[key].type for key in options(table.actions["start-with:h1"])}
    assert kinds == {"subweapon", "ability"}


def test_charlotte_starts_with_a_spell_and_an_accessory():
    table = Party("charlotte")
    for _ in range(2):
        table.do("start-with:h1")
    assert [card.type for card in table["h1"].cards.values()] == ["primary", "magic", "accessory"]


def test_two_of_one_hunter_and_a_monster_of_their_name_stay_distinct():
    table = Party("simon", "simon")
    table.meet("Simon")
    assert [table["h1"].name, table["h2"].name, table.foe.name] == [
        "Simon",
        "Simon (2)",
        "Simon (3)",
    ]


def test_attacks_are_offered_first_as_a_starting_card_and_the_cheapest_first_of_all():
    offered = options(Party("sonia").actions["start-with:h1"])
    assert offered == ["ember-soul", "ice-soul", "burning-mode"]


def test_the_printed_cards_are_dealt_even_if_their_set_is_put_away():
    table = Party()
    table.use_library(Library())
    table.do("become:h1", hunter="maria")
    assert list(table["h1"].skills) == ["doves", "owls"]


def test_a_known_card_is_typed_in_without_its_name():
    table = Party()
    table.do("write-skill:h1", card="axe")
    asked = table.question
    assert (asked.label, asked.fields[0].name) == ("What does Axe say?", "type")


def type_in_a_new_card(name):
    table = Party("eric")
    table.do("write-skill:h1", card="+")
    table.answer(name=name, damage=3)
    return table


def test_a_card_that_is_not_listed_joins_the_hunters_deck():
    assert type_in_a_new_card("Silver Knife")["h1"].skills["silver-knife"].damage == 3


def test_a_new_cards_name_leaves_room_for_its_hunters_within_60_characters():
    room = 60 - len(" (Eric)")
    assert "x" * room in type_in_a_new_card("x" * room)["h1"].skills
    with pytest.raises(BadValuesError, match=f"to {room} characters"):
        type_in_a_new_card("x" * (room + 1))


def test_a_soul_that_is_not_printed_is_assumed_to_do_6_for_2_hearts():
    soul = skills.soul_of(Monster("Imp", attributes=("fire",)))
    assert soul == Gear("Imp soul", "soul", 6, hearts=2, attributes=("fire",), assumed=True)
