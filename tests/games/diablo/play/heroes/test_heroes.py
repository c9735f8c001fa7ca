import pytest

from campaign.games.diablo.cards import SKILL
from tests.games.diablo.party import EMPTY_HALL, TEO, Party

WARD = SKILL.card({"name": "Ward", "use": "defence", "cost": 3, "power": 4})


@pytest.mark.parametrize(
    ("hero", "life", "limit", "held", "offensive", "defensive", "hand"),
    [
        ("barbarian", 15, 5, 0, 2, 3, 3),
        ("demon-hunter", 5, 10, 10, 3, 1, 3),
        ("monk", 10, 5, 0, 3, 2, 3),
        ("witch-doctor", 10, 15, 15, 1, 2, 3),
        ("wizard", 5, 20, 20, 1, 1, 4),
    ],
)
def test_how_each_class_sets_out(hero, life, limit, held, offensive, defensive, hand):
    kara = Party(hero).kara
    assert (kara.life, kara.resource_limit, kara.resource) == (life, limit, held)
    assert (kara.offensive, kara.defensive, len(kara.hand)) == (offensive, defensive, hand)


def test_damage_dealt_and_taken_is_fury_and_it_stays_past_the_limit():
    table = Party().undefended().holding("Strike 4")
    table.play("Strike 4", 1)
    assert table.kara.resource == 1 + 4 + 3 + 2
    table.react("Maul", 1)
    table.pick("No response")
    assert table.kara.resource == 10 + (1 + 4 + 2 - 1)
    table.next_turn()
    assert table.kara.resource == 16


def test_fury_pays_for_a_skill_in_place_of_a_die():
    table = Party().undefended().holding("Bolt")
    assert table.refusal(table.action("Bolt")) == "Kara has 0 Fury and Bolt costs 4."
    table.set(table.kara, resource=4, offensive=0).play("Bolt", 2)
    assert table.brute.life == 90 - (2 + 5 + 1)
    assert table.kara.resource == 4 - 4 + 8


def test_spirit_has_no_limit_until_an_attack_deals_nothing():
    table = Party("monk").undefended().holding("Strike 4", "Strike 5", "Shoot 4")
    table.play("Strike 4", 1)
    table.play("Strike 5", 1)
    assert table.kara.resource == 9 + 10
    table.at(10).play("Shoot 4", 6)
    assert table.kara.resource == 5


def test_a_combo_ends_with_the_turn_and_damage_taken_is_no_spirit():
    table = Party("monk").undefended().holding("Strike 4")
    table.play("Strike 4", 1)
    table.react("Maul", 1)
    table.pick("No response")
    assert table.kara.resource == 9
    table.next_turn()
    assert table.kara.resource == 5


def test_hatred_takes_an_offensive_die_and_discipline_a_defensive_one():
    table = Party("demon-hunter", cards=[WARD]).undefended()
    table.do("learn:h1", skill="Ward")
    table.holding("Bolt", "Ward").play("Bolt", 1)
    assert (table.kara.offensive, table.kara.defensive, table.kara.resource) == (2, 1, 6)
    table.react("Maul", 1)
    table.pick("Ward")
    assert (table.kara.offensive, table.kara.defensive, table.kara.resource) == (2, 0, 3)
    assert table.kara.life == 5 - (7 - 1 - 4)


def test_a_demon_hunter_with_no_die_cannot_use_a_skill():
    table = Party("demon-hunter").holding("Bolt")
    table.set(table.kara, offensive=0)
    assert table.refusal(table.action("Bolt")) == "Kara has no offensive dice left."


@pytest.mark.parametrize(
    ("hero", "held", "after"),
    [("witch-doctor", 2, 5), ("witch-doctor", 14, 15), ("wizard", 2, 10), ("barbarian", 0, 1)],
)
def test_resource_comes_back_even_in_combat(hero, held, after):
    table = Party(hero)
    table.set(table.kara, resource=held).next_turn()
    assert table.kara.resource == after


def test_a_wizard_casts_as_often_as_arcane_power_allows():
    table = Party("wizard").undefended().holding("Cast 1", "Cast 2", "Cast 3", "Bolt")
    table.set(table.kara, resource=13)
    for card in ("Cast 1", "Cast 2", "Bolt"):
        table.play(card, 1)
    assert (table.kara.resource, table.kara.offensive) == (1, 1)
    assert table.refusal(table.action("Cast 3")) == "Kara has 1 Arcane Power and Bolt costs 4."


def test_life_comes_back_only_out_of_combat():
    fighting, resting = Party(), Party(place=EMPTY_HALL)
    for table in (fighting, resting):
        table.set(table.kara, life=10).next_turn()
    assert (fighting.kara.life, resting.kara.life) == (10, 13)
    resting.next_turn()
    fighting.next_turn(resting=["h1"])
    assert (fighting.kara.life, resting.kara.life) == (13, 15)


def test_the_log_gives_each_change_of_resource_and_what_is_left():
    table = Party("monk").undefended().holding("Bolt")
    table.set(table.kara, resource=10).play("Bolt", 1)
    table.next_turn()
    assert [line for line in table.log if "Spirit, and has" in line] == [
        "Kara spent 4 Spirit, and has 6.",
        "Kara gained 7 Spirit, and has 13.",
        "Kara ended the combo, lost 8 Spirit, and has 5.",
    ]


@pytest.mark.parametrize(("life", "fury"), [(15, 5), (17, 9)])
def test_a_globe_that_is_full_or_over_regains_nothing(life, fury):
    table = Party(place=EMPTY_HALL)
    table.set(table.kara, life=life, resource=fury).next_turn()
    assert [line for line in table.log if "regained" in line] == []


@pytest.mark.parametrize(("life", "after"), [(0, 0), (1, 4)])
def test_where_the_fallen_stay_down_the_last_life_is_enough_to_recover(life, after):
    table = Party(place=EMPTY_HALL, **TEO)
    table.rule("settings.fallen_rise", False)
    table.set(table.kara, life=life).next_turn()
    assert table.kara.life == after


def test_the_log_says_how_much_life_a_rest_gave():
    table = Party(place=EMPTY_HALL)
    table.set(table.kara, life=2).next_turn()
    assert "Kara rested, regained 3 Life, and has 5." in table.log
