"""Events that happen as they are drawn."""

import pytest

from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party, dice, labels, names, options


@pytest.mark.parametrize(
    ("faces", "hour", "hp"), [([5, 4], 3, 1), ([1, 1], 3, 1), ([1, "candle"], 5, 16)]
)
def test_zead_gives_an_hour_each_or_kills_without_adding_any(faces, hour, hp):
    table = Party("simon", "maria")
    table.put("hour", 5)
    table.event("Zead")
    table.answer(hunters=["h1", "h2"])
    table.answer(movement=faces)
    assert (table.state.hour, table["h2"].hp, table["h2"].deaths) == (hour, hp, hp // 16)


def test_zeads_victims_go_to_the_start_and_not_to_a_save_room():
    table = Party()
    table.event("Save Room")
    table.do("end-turn")
    table.event("Zead")
    table.answer(hunters=["h1"])
    table.answer(movement=["candle", "candle"])
    assert (table["h1"].at, table.question) == (Spot(1, 0), None)


def test_zead_asks_for_no_roll_if_nobody_volunteers():
    table = Party()
    table.event("Zead")
    table.answer(hunters=[])
    assert (table.question, table["h1"].hp) == (None, 16)


@pytest.mark.parametrize(("letters", "hour"), [("rrsss", 3), ("sssss", 5), ("xrsss", 5)])
def test_saint_germain_turns_the_clock_back_an_hour_for_each_roast(letters, hour):
    table = Party()
    table.put("hour", 5)
    table.event("Saint Germain")
    table.answer(combat=dice(letters))
    table.answer(dice=[])
    assert table.state.hour == hour


def test_saint_germain_offers_each_die_for_a_reroll_with_the_scythes_ticked():
    table = Party()
    table.event("Saint Germain")
    table.answer(combat=dice("sxrxx"))
    assert options(table.question) == ["roast-1", "scythe-1", "scythe-2", "scythe-3", "sword-1"]
    assert table.question.fields[0].default == ["scythe-1", "scythe-2", "scythe-3"]


def test_zombies_give_xp_for_swords_and_damage_for_scythes():
    table = Party()
    table.event("Zombies!!!")
    table.answer(combat=dice("ssssx"))
    table.answer(combat=dice("sssxr"))
    assert (table["h1"].levels_due, table["h1"].xp, table["h1"].hp) == (1, 1, 14)


@pytest.mark.parametrize(("letters", "damage"), [("xxxxx", 18), ("xxxss", 18), ("xxsss", 36)])
def test_three_scythes_at_the_unholy_fortification_end_holy_weaknesses(letters, damage):
    table = Party("richter")
    table.event("Unholy Fortification")
    table.answer(combat=dice(letters))
    table.do("end-turn")
    table.meet(weaknesses=["holy"])
    table.attack("srrrr")
    assert table.foe.hp == 100 - damage


@pytest.mark.parametrize(("second", "hp"), [("candle", 14), (2, 14), (3, 16)])
def test_the_behemoth_bites_for_2_after_a_move_of_three_or_less(second, hp):
    table = Party()
    table.move(1, second)
    table.draw("event:Behemoth")
    table.do("end-turn")
    assert table["h1"].hp == hp


def test_the_behemoth_gives_no_chase_in_a_stage_that_is_won():
    table = Party()
    table.put("stage", 2)
    table.event("Behemoth")
    table.do("end-turn")
    assert table["h1"].hp == 16


def test_the_behemoth_leaves_alone_a_hunter_who_has_just_revived():
    table = Party()
    table.event("Behemoth")
    table.do("hurt:h1", damage=16)
    table.do("end-turn")
    assert table["h1"].hp == 16


def test_a_hunter_who_is_asked_to_live_here_rolls_next_turn_but_stays():
    table = Party()
    table.event("Let's Live Here Together")
    table.do("end-turn")
    table.roll_move(5, 5)
    assert table.offered("go") == ["go:1-3"]
    table.do("go:1-3")
    assert table.question.key == "draw:monster"


def test_a_hunter_who_stands_completely_still_next_turn_wins_an_item():
    table = Party()
    table.event("Maybe if you Stand Completely Still")
    table.do("end-turn")
    table.roll_move(5, 5)
    table.do("go:1-3")
    table.draw_items("Key")
    assert names(table["h1"]) == ["Key"]


def test_a_hunter_who_moves_wins_nothing_for_standing_still():
    table = Party()
    table.event("Maybe if you Stand Completely Still")
    table.do("end-turn")
    table.move()
    assert table.question.key == "draw:monster"


def test_standing_still_in_a_battle_wins_the_item_too():
    table = Party("simon", "maria")
    table.meet()
    table.set(hold="still")
    table.skip_to("h1")
    table.attack("srrrr")
    table.do("end-turn")
    assert table.question.key == "draw:item"


def test_a_petrified_hunter_has_stood_completely_still():
    table = Party("simon")
    table.event("Maybe if you Stand Completely Still")
    table.do("effect:h1", effect="stone")
    table.do("end-turn")
    table.do("end-turn")
    assert table.question is not None
    table.draw_items("Bandana")
    assert names(table["h1"]) == ["Bandana"]


def test_the_graveyard_holds_a_hunter_until_another_stops_within_two_spaces():
    table = Party("simon", "maria")
    table.set(space=5)
    table.event("Graveyard")  # on space 8
    table.do("end-turn")
    table.idle()
    assert "roll-movement" not in table.actions
    table.do("end-turn")
    table.move()
    assert table["h1"].hold == "free"


def test_the_headhunter_takes_headgear_and_no_other_armor():
    table = Party()
    table.give("Fire Mail", "Bandana", "Oak Buckler")
    table.event("Headhunter")
    assert names(table["h1"]) == ["Fire Mail", "Oak Buckler"]


def test_what_the_headhunter_takes_is_discarded():
    table = Party()
    table.give("Bandana")
    table.event("Headhunter")
    assert "item:Bandana" in table.state.discards


def test_the_treasury_returns_an_item_from_the_discards():
    table = Party()
    table.give("Key")
    table.do("discard-item:h1")
    table.event("Treasury")
    table.answer(choice="Key")
    assert (names(table["h1"]), table.state.discards) == (["Key"], ("event:Treasury",))


@pytest.mark.parametrize("event", ["Headhunter", "Treasury"])
def test_an_event_with_nothing_to_take_or_give_has_no_effect(event):
    table = Party()
    table.give("Oxfords")
    table.event(event)
    assert (table.question, names(table["h1"])) == (None, ["Oxfords"])


def test_konami_man_gives_everyone_an_item():
    table = Party("simon", "maria")
    table.event("Konami Man!")
    table.draw_items("Key", "Sallet")
    assert (names(table["h1"]), names(table["h2"])) == (["Key"], ["Sallet"])


def test_konami_man_gives_every_classic_hunter_a_level():
    table = Party("simon", "maria", mode="classic")
    table.event("Konami Man!")
    assert [one.levels_due for one in table.state.party] == [1, 1]


def test_broken_armor_takes_the_worn_piece_that_its_hunter_picks():
    table = Party()
    table.give("Sallet", "Oxfords")
    table.give("Bandana", wear=False)
    table.event("Broken Armor")
    assert labels(table.question) == ["Sallet", "Oxfords", "I wear none of its three types"]
    table.answer(choice=table.item("Oxfords"))
    assert names(table["h1"]) == ["Sallet", "Bandana"]


def test_broken_armor_does_nothing_to_a_hunter_who_wears_none():
    table = Party()
    table.give("Sallet", wear=False)
    table.event("Broken Armor")
    assert (table.question, names(table["h1"])) == (None, ["Sallet"])
