"""Every worked example in the rulebook, played through."""

import pytest

from campaign.games.castlevania import rules
from campaign.games.castlevania.cards.kinds import LOCATION
from tests.games.castlevania.party import Party, dice, item, located


def test_a_blue_cape_halves_the_total_and_not_each_hit():
    table = Party()
    table.give("Blue Cape")
    table.meet(atk=3, attributes=["ice", "poison", "flying"])
    table.attack("xxxss")
    assert table["h1"].hp == 16 - 5


@pytest.mark.parametrize(("attributes", "hp"), [(["fire"], 16), (["fire", "flying"], 12)])
def test_fire_mail_stops_a_monster_of_fire_and_halves_one_that_also_flies(attributes, hp):
    table = Party()
    table.give("Fire Mail")
    table.meet(atk=2, attributes=attributes)
    table.attack("xxxxs")
    assert table["h1"].hp == hp


def test_two_roasts_leave_one_of_three_damage():
    table = Party()
    table.meet(atk=3)
    table.attack("xrrss")
    assert (table["h1"].hp, table.foe.hp) == (15, 100 - 2 * 10)


def test_sonia_and_the_spectral_sword():
    table = Party("sonia", "simon")
    table.grant("Vampire Killer", "Ice Soul")
    table.give("Bandana", "Bloody Glove", "Oxfords", "Nun's Robes", "Blue Cape")
    table.set(hp=9, hearts=3)
    table.set("h2", hp=4, space=1)
    nature = {"attributes": ["dark", "slashing"], "weaknesses": ["ice"]}
    table.meet("Spectral Sword", 45, atk=2, drop_items=1, **nature)  # the bonus die heals 1
    table.attack("ssxxr")
    assert (table.foe.hp, table["h1"].hp) == (5, 11)
    working = "(16 Vampire Killer + 1 Bandana + 2 Bloody Glove + 1 Oxfords) × 2 hits = 40"
    assert working in table.workings

    table.strike("ice-soul")
    table.answer(card="item:Pantry Ham")
    assert table.state.foes == {}
    assert (table["h1"].hp, table["h1"].xp, table["h2"].hp) == (16, 1, 9)
    assert [one.name for one in table["h1"].bag.values()] == ["Pantry Ham"]


def test_alucard_pays_for_two_swaps_against_the_arachne_and_swaps_back_free():
    table = Party("alucard")
    table.grant("Morningstar")
    table.give("Ruby Ring")
    table.give("Immunity Ring", wear=False)
    table.set(hearts=4)
    table.meet("Arachne", 20, atk=3, attributes=["poison"], weaknesses=["slashing"])
    table.do("equip:h1", card="short-sword")
    table.do("equip:h1", card=table.item("Immunity Ring"))
    assert table["h1"].hearts == 0
    table.attack("sxxxx")
    assert (table.state.foes, table["h1"].hp, table["h1"].poison) == ({}, 16, 0)
    table.do("equip:h1", card="morningstar")
    assert table["h1"].hearts == 1  # his sword's


def test_alucard_leads_after_shanoa_kills_the_boss():
    table = Party("simon", "shanoa", "alucard", "maria")
    table.put("round", 6)
    table.put("hour", 2)
    table.skip_to("h2")
    table.face_boss(hp=10)
    table.attack("sssss")
    table.take_spoils()
    state = table.state
    assert (state.leader, state.turn.hunter, state.round, state.hour) == ("h3", "h3", 1, 2)


@pytest.mark.parametrize(("faces", "hp", "again"), [([5, "candle"], 16, True), ([2, 2], 13, False)])
def test_a_run_of_five_needs_a_five(faces, hp, again):
    table = Party()
    table.meet(atk=3, run=5)
    table.do("run")
    table.answer(movement=faces)
    assert (table["h1"].hp, table["h1"].hearts, table.state.foes) == (hp, 0, {})
    assert ("encounter" in table.actions) == again


def test_a_boss_level_keeps_five_xp():
    table = Party()
    table.set(xp=5)
    table.face_boss(hp=10)
    table.attack("sssss")
    table.take_spoils()
    assert (table["h1"].xp, table["h1"].levels_due) == (5, 1)


def test_a_fire_sword_does_seven_to_an_enemy_immune_to_fire():
    table = Party("alucard")
    table.do("write-skill:h1", card="short-sword")
    table.answer(damage=13, attributes=["fire", "slashing"])
    table.meet(immunities=["fire"])
    table.attack("srrrr")
    assert table.foe.hp == 93


def test_the_devil_ring_adds_the_four_hp_that_were_lost_before_the_roll():
    table = Party()
    table.give("Devil Ring")
    table.meet(atk=1)
    table.set(hp=12)
    table.attack("sxxxx")
    assert table.foe.hp == 100 - 14


def test_the_blood_cloak_gives_one_heart_for_a_whole_roll():
    table = Party()
    table.give("Blood Cloak")
    table.meet(atk=3)
    table.attack("xxxxx")
    assert (table["h1"].hp, table["h1"].hearts) == (1, 1)


def test_a_lent_shield_gives_its_heart_to_the_defended_hunter():
    table = Party("simon", "richter", cards=[item("Karma Shield", type="shield", defence=2)])
    table.give("Karma Shield", who="h2")
    table.set("h2", space=1)
    table.meet(atk=3)
    table.attack("xxsss")
    assert "Richter's Karma Shield (2)" in table.question.hint
    table.answer(blocked=4, karma=1, counter=5)
    assert (table["h1"].hp, table["h1"].hearts, table["h2"].hearts) == (14, 1, 0)
    assert table.foe.hp == 100 - 30 - 5


@pytest.mark.parametrize(
    ("taken", "after"), [("level", (10, 0, 1)), ("4", (14, 0, 0)), ("1", (11, 3, 0))]
)
def test_double_fours_give_a_level_or_four_split_as_you_like(taken, after):
    table = Party(mode="classic")
    table.set(hp=10)
    table.roll_move(4, 4)
    table.answer(choice=taken)
    assert (table["h1"].hp, table["h1"].hearts, table["h1"].levels_due) == after


def test_double_candles_give_a_level_two_hearts_and_two_hp():
    table = Party(mode="classic")
    table.set(hp=10)
    table.roll_move("candle", "candle")
    assert (table["h1"].hp, table["h1"].hearts, table["h1"].levels_due) == (12, 2, 1)


def test_three_deaths_in_the_marble_gallery_cost_four_hours_on_a_roll_of_2():
    haunted = LOCATION.card({"name": "Chase", "rule": "demon-castle"})
    table = located("Marble Gallery", "simon", "maria", "eric")
    table.learn(haunted)
    table.put("stages.1.locations", ["Marble Gallery", "Chase"])
    table.skip_to("h3")
    table.event("Succubus")
    for who in ("h1", "h2", "h3"):
        table.set(who, hp=4, space=3)
    table.do("end-turn")
    table.answer(movement=[2])
    assert table.state.hour == 4


def test_five_spaces_in_the_munitions_factory_give_two_hearts():
    table = located("Munitions Factory")
    table.move(2, 3)
    assert table["h1"].hearts == 2


def test_the_room_of_illusion_swaps_attributes_and_weaknesses():
    table = located("Room of Illusion")
    table.answer(card="location:Sky Walkway")
    table.meet(attributes=["flying", "fire"], weaknesses=["ice"])
    assert (table.foe.card.attributes, table.foe.card.weaknesses) == (("ice",), ("flying", "fire"))


def test_erinys_in_the_illusion_and_the_anti_chapel():
    table = located("Room of Illusion")
    table.answer(card="location:Anti-Chapel")
    table.meet("Erinys", attributes=["holy"], weaknesses=["dark", "poison"])
    assert (table.foe.card.attributes, table.foe.card.weaknesses) == (("dark", "poison"), ("dark",))


def test_a_villager_of_veros_in_the_illusion_attacks_with_fire_and_is_weak_to_dark():
    table = located("Room of Illusion")
    table.answer(card="location:Town of Veros")
    table.meet("Villager", attributes=["dark"], weaknesses=["fire"])
    assert (table.foe.card.attributes, table.foe.card.weaknesses) == (("fire",), ("dark",))


def test_an_alucart_shield_breaks_for_its_holder_and_hurts_the_hunter_whom_it_defends():
    table = Party("simon", "alucard")
    table.give("Alucart Shield", who="h2")
    table.set("h2", space=1)
    table.meet(atk=2)
    table.attack("xxsss")
    table.answer(broken=f"h2:{table.item('Alucart Shield', 'h2')}")
    assert table.question.seat == "h1"
    table.answer(combat=dice("xxxss"))
    assert (table["h1"].hp, table["h2"].hp, table["h2"].items) == (16 - 4 - 6, 16, {})
    assert table.foe.hp == 100 - 30


def test_three_hits_and_two_subweapons_of_a_possessed_hunter_cost_the_nearest_one_hp():
    table = Party("simon", "maria", "eric", "yoko")
    table.grant("Dagger")
    table.event("Possession")
    for who, space in (("h2", 2), ("h3", 10), ("h4", 11)):
        table.set(who, space=space)
    table.set(hearts=2)
    table.skip_to("h1")
    table.meet()  # on space 6, four from Maria and from Eric
    table.attack("sssrr")
    table.strike("dagger")
    table.strike("dagger")
    assert [one.hp for one in table.state.party] == [16, 15, 15, 16]


def test_the_behemoth_and_the_demon_castle_both_bite():
    table = located("Entrance to Demon Castle")
    table.event("Behemoth")
    table.do("end-turn")
    assert table["h1"].hp == 16 - 2 - 4


def test_three_hunters_draw_four_treasures_against_a_lord_of_the_castle():
    table = Party("simon", "maria", "eric", mode="lord", app_rolls=True)
    table.prepare()
    table.set(space=30)
    table.do("engage")
    table.do(f"harm:{table.foe.id}", damage=999)
    assert len(table.question.fields[0].options) == 4
    table.likeliest()
    assert len(table.state.treasure) == 3


def test_saint_germain_nets_three_forward_and_two_back():
    table = Party()
    table.event("Saint Germain")
    table.answer(combat=dice("xxxxr"))
    table.answer(dice=["scythe-1"])
    table.answer(combat=dice("r"))
    assert table.state.hour == 1


def test_weaknesses_do_not_stack():
    table = Party("richter")
    table.meet(weaknesses=["holy", "crushing"])
    table.attack("srrrr")
    assert table.foe.hp == 100 - 36


def test_dracula_holds_eight_cards_at_five():
    table = Party(mode="lord")
    table.put("hour", 5)
    table.prepare()
    assert (len(table.state.lord.hand), len(table.state.lord.powers)) == (8, 3)


def test_dracula_needs_one_sword_then_two_and_never_more_than_five():
    assert [rules.swords_to_return(forms) for forms in range(1, 8)] == [1, 2, 3, 4, 5, 5, 5]
