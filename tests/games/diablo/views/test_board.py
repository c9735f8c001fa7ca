"""What the board shows. Kara has Strength 3, Agility 2 and Weapon 2."""

import pytest

from campaign.games.diablo import GAME
from campaign.games.diablo.cards import ITEM, Item
from campaign.rules.cards import HOUSE
from tests.games.diablo.party import EMPTY_HALL, TEO, THREE, Party


def notes(table):
    return {one.card.name: one.note for one in GAME.board(table.state).hand(table.kara)}


def test_each_card_in_hand_says_what_it_adds_to_the_die():
    table = Party().holding("Strike 5", "Shoot 4", "Cast 2", "Move +2", "Bolt", "Parry 3")
    assert notes(table) == {
        "Bolt": "D6 + 6\nCosts 4",
        "Strike 5": "D6 + 10",
        "Shoot 4": "D6 + 9",
        "Cast 2": "D6 + 8\nCosts 4",
        "Move +2": "D6 + 4 hexes",
    }
    assert [card.name for card in table.board.responses(table.kara)] == ["Parry 3"]


@pytest.mark.parametrize(
    ("hexes", "needs"), [(3, []), (4, ["Hits on 2+"]), (8, ["Hits on 6+"]), (9, ["Too far"])]
)
def test_a_shot_needs_the_distance_less_agility(hexes, needs):
    assert notes(Party().holding("Shoot 4").at(hexes))["Shoot 4"].splitlines()[1:] == needs


def test_a_heros_sheet_explains_each_number():
    table = Party("wizard", level=3)
    sums = {one.label: str(one.working) for one in GAME.board(table.state).sums(table.kara)}
    assert sums["Intelligence"] == "4 at level 1 + 6 (3 a level) = 10"
    assert (sums["Life"], sums["Life regained each turn at rest"]) == (
        "5 Strength × 5 = 25",
        "5 Strength",
    )
    assert sums["Arcane Power regained each turn"] == "10 Intelligence × 2 = 20"
    assert (sums["Weapon Damage"], sums["Armour"]) == ("2 Sword", "1 Mail")


def test_the_board_names_the_phase_that_a_question_belongs_to():
    def phase():
        return GAME.board(table.state).phase(table.question)

    table = Party().holding("Shoot 4")
    table.play("Shoot 4")
    assert phase() == "action"
    table.roll(1, 1)
    table.do(f"react:{table.brute.id}")
    assert phase() == "reaction"
    table.answer(card="Maul")
    assert phase() == "reaction"
    table.roll(1)
    table.pick("No response")
    table.do("consolidate")
    assert (table.question.label, phase()) == ("Draw 3 cards for Kara", "consolidation")


def test_with_no_creep_a_shot_needs_no_roll():
    assert notes(Party(place=EMPTY_HALL).holding("Shoot 4")) == {"Shoot 4": "D6 + 9"}


def test_a_cast_with_no_skill_or_several_says_so():
    table = Party("wizard").knowing("Blink", use="other", cost=3).holding("Cast 1", "Blink")
    assert notes(table) == {"Blink": "Costs 3", "Cast 1": "Pick a Skill"}
    assert notes(table.holding("Cast 1").set(table.kara, skills=[])) == {"Cast 1": "No Skill yet"}


def test_a_hero_with_no_gear_has_0_weapon_damage_and_armour():
    table = Party(**TEO)
    sums = {one.label: str(one.working) for one in table.board.sums(table.teo)}
    assert sums["Weapon Damage"] == sums["Armour"] == "0 worn"


def test_a_players_own_hero_is_shown_while_they_have_an_attack():
    table = Party(**THREE)
    for hero in table.state.party:
        table.set(hero, hand=["shoot-4"])
    assert [table.board.acting(seat).id for seat in (None, "h2", "h3")] == ["h1", "h2", "h3"]
    table.do("finish:h2")
    assert table.board.acting("h2").id == "h1"


def test_with_no_question_the_phase_is_that_of_whoever_has_something_to_do():
    table = Party().holding("Shoot 4")
    assert table.board.phase(None) == "action"
    assert table.holding("Move").board.phase(None) == "reaction"
    table.react("Wait")
    assert table.board.phase(None) == "consolidation"


def test_drawing_a_location_belongs_to_the_action_phase():
    table = Party()
    table.do("explore")
    assert table.board.phase(table.question) == "action"


def test_the_loot_on_offer_is_the_newest_two_items_that_would_help_someone():
    table = Party()
    for name, damage in [("Axe", 3), ("Bow", 4), ("Maul", 5), ("Twig", 1)]:
        table.do("find-new", name=name, damage=damage)
    assert [item.name for item in table.board.loot.values()] == ["Bow", "Maul"]


def test_a_caption_marks_a_house_card():
    items = [
        Item.of(ITEM.card({"name": "Axe", "effect": "Sharp."}, one)) for one in (HOUSE, "Ours")
    ]
    captions = Party().board.captions(items)
    assert [one.effect for one in captions] == ["Weapon (house). Sharp.", "Weapon. Sharp."]


def test_a_defenders_options_are_drawn_as_their_cards():
    table = Party()
    bolt = table.card("Bolt").id
    cards = [table.board.offered(key, "h1") for key in ("block-5", "die", bolt, "none")]
    assert [card and card.name for card in cards] == ["Block 5", "Stamina die", "Bolt", None]
    assert table.board.offered("parry-3", None).name == "Parry 3"
