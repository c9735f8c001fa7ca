"""The Map Deck."""

import pytest

from tests.games.castlevania.party import Party, dice, in_stage, labels, located, options


def test_the_catacombs_pass_a_monster_on_at_full_health():
    table = located("Catacombs", "simon", "maria")
    table.meet()
    table.attack("sssss")
    table.skip_to("h1")
    table.do("run")
    table.answer(movement=[5, 5])
    assert (table.foe.owner, table.foe.hp) == ("h2", 100)


def test_the_chaotic_realm_reverses_swords_and_scythes():
    table = located("Chaotic Realm")
    table.meet(atk=2)
    table.attack("sssxr")
    assert (table.foe.hp, table["h1"].hp) == (90, 11)


def test_the_demon_castle_hurts_whoever_is_last():
    table = located("Entrance to Demon Castle", "simon", "maria")
    table.set(space=9)
    table.idle()
    table.idle()
    assert (table["h1"].hp, table["h2"].hp) == (16, 12)


def test_every_monster_of_a_starting_location_is_its_own():
    table = located("Overgrown Lychgate", map_deck="starting")
    table.meet()
    table.attack("sssss")
    assert ("Simon slew the Shambling Sexton." in table.log, table["h1"].xp) == (True, 1)


@pytest.mark.parametrize(
    ("name", "map_deck", "shuffled"),
    [("Overgrown Lychgate", "starting", True), ("Dusty Gallery", "locations", False)],
)
def test_a_starting_locations_monsters_are_shuffled_back_in_at_its_boss(name, map_deck, shuffled):
    table = located(name, map_deck=map_deck)
    table.meet()
    table.take("dismiss")
    table.win_the_stage()
    assert ("monster:Dummy" not in table.state.discards) == shuffled


def test_an_ordinary_stage_still_gives_xp_once_it_is_won():
    table = Party()
    table.put("stage", 2)
    table.meet(hp=1)
    table.attack("sssss")
    assert table["h1"].xp == 1


@pytest.mark.parametrize(
    ("map_deck", "stage", "starting"),
    [("starting", 1, True), ("starting", 2, False), ("locations", 1, False)],
)
def test_starting_locations_are_drawn_only_for_the_first_stage(map_deck, stage, starting):
    table = Party(map_deck=map_deck)
    table.put("stage", stage)
    table.do("reveal-location")
    offered = {"Kitchen Garden", "Dusty Gallery"} & set(labels(table.question))
    assert offered == {"Kitchen Garden" if starting else "Dusty Gallery"}
    assert ("starting" in table.question.label) == starting


SHUFFLED = "The discarded monster cards were shuffled back in."


def test_the_forest_graveyard_reshuffles_the_monsters_at_its_boss():
    table = located("Forest Graveyard")
    table.win_the_stage()
    assert table.log.count(SHUFFLED) == 1


@pytest.mark.parametrize(
    ("current", "start", "to", "times"),
    [(3, 2, 3, 1), (3, 2, 1, 1), (3, 2, 2, 0), (3, 3, 2, 0), (3, 1, 3, 0), (2, 2, 1, 0)],
)
def test_a_won_forest_graveyard_reshuffles_whenever_it_is_left(current, start, to, times):
    table = in_stage(2, map_deck="locations")
    table.do("reveal-location")
    table.answer(card="location:Forest Graveyard")
    table.put("settings.map_deck", "none")
    table.put("stage", current)
    table.put("hunters.h1.at.stage", start)
    table.do("send:h1", stage=to, space=5)
    assert table.log.count(SHUFFLED) == times


def test_the_boss_room_is_safe_from_the_behemoth_and_the_demon_castle():
    table = located("Entrance to Demon Castle")
    table.put("stages.1.behemoth", True)
    table.set(space=27)
    table.move()
    table.do("end-turn")
    assert table["h1"].hp == 16


@pytest.mark.parametrize(
    ("hunters", "mode", "left_out"),
    [
        (["simon"], "standard", "Catacombs"),
        (["simon", "maria"], "classic", "Marble Gallery"),
        (["simon", "maria"], "lord", "Reverse Clock Tower"),
    ],
)
def test_locations_that_a_game_leaves_out(hunters, mode, left_out):
    table = Party(*hunters, mode=mode, map_deck="locations")
    table.do("prepare" if mode == "lord" else "reveal-location")
    offered = options(table.question)
    assert ("location:Nightmare" in offered, f"location:{left_out}" in offered) == (True, False)


@pytest.mark.parametrize(("attribute", "hit"), [("flying", 11), ("dark", 10)])
def test_the_floating_garden_adds_one_to_each_hit_on_a_flier_or_a_hunter(attribute, hit):
    table = located("Floating Garden")
    table.meet(atk=2, attributes=[attribute])
    table.attack("sssxx")
    assert (table.foe.hp, table["h1"].hp) == (100 - 3 * hit, 16 - 2 * 3)


def test_the_floating_garden_adds_nothing_outside_a_combat_roll():
    table = located("Floating Garden")
    table.grant("Axe")
    table.set(hearts=2)
    table.meet(atk=2, attributes=["flying"])
    table.strike("axe")
    assert table.foe.hp == 100 - 8
    table.do("end-turn")
    table.do("run")
    table.answer(movement=[1, 1])
    assert table["h1"].hp == 16 - 2


def test_the_catacombs_send_no_monster_into_the_boss_room():
    table = located("Catacombs", "simon", "maria")
    table.set("h2", space=30)
    table.meet()
    table.do("run")
    table.answer(movement=[5, 5])
    assert table.state.foes == {}


def test_the_munitions_factory_counts_only_the_spaces_of_its_own_stage():
    table = located("Munitions Factory")
    table.reach(2)
    table.do("reveal-location")
    table.answer(card="location:Dusty Gallery")
    table.put("hunters.h1.at.stage", 1)
    table.set(space=25)
    table.move(5, 4)
    assert table["h1"].hearts == 2


def test_a_starting_locations_monster_gives_no_xp_if_the_boss_falls_first():
    table = located("Overgrown Lychgate", "simon", "maria", map_deck="starting")
    table.meet()
    table.skip_to("h2")
    table.win_the_stage()
    table.do("reveal-location", chance="app")
    table.attack("sssss")
    assert (table.state.foes, table["h1"].xp) == ({}, 0)


def test_the_marble_gallery_does_not_roll_when_the_clock_goes_back():
    table = Party(map_deck="locations")
    table.do("reveal-location")
    table.answer(card="location:Marble Gallery")
    table.put("hour", 3)
    table.do("hour-back")
    assert (table.question, table.state.hour) == (None, 2)


def test_the_demon_castle_chases_the_last_hunter_of_its_own_stage():
    table = Party("simon", "maria", map_deck="locations")
    table.reach(2)
    table.put("hunters.h2.at.stage", 1)
    table.do("reveal-location")
    table.answer(card="location:Entrance to Demon Castle")
    table.idle()
    table.idle()
    assert (table["h1"].hp, table["h2"].hp) == (12, 16)


def test_in_the_catacombs_a_killer_goes_to_the_next_player_even_past_a_helper():
    table = located("Catacombs", "simon", "maria", "richter")
    table.meet(hp=200, atk=9)
    table.attack("rrrrr")
    table.skip_to("h3")
    table.set("h3", space=3)
    table.attack("srrrr")
    table.skip_to("h1")
    table.attack("xxxxx")
    assert (table.foe.owner, table.foe.hp) == ("h2", 200)


def test_the_marble_gallery_rolls_for_a_single_hour():
    table = located("Marble Gallery")
    table.do("hour-on")
    table.answer(movement=["candle"])
    assert table.state.hour == 2


def test_the_marble_gallery_does_not_roll_when_no_time_passes():
    table = located("Marble Gallery")
    table.event("Saint Germain")
    table.answer(combat=dice("sssss"))
    table.answer(dice=[])
    assert (table.question, table.state.hour) == (None, 0)


def test_nine_spaces_in_the_munitions_factory_give_four_hearts():
    table = located("Munitions Factory")
    table.move(5, 4)
    assert table["h1"].hearts == 4


def test_the_anti_chapel_turns_only_a_weakness_to_holy():
    table = located("Anti-Chapel")
    table.meet(weaknesses=["fire", "holy", "ice"])
    assert sorted(table.foe.card.weaknesses) == ["dark", "fire", "ice"]


def test_the_catacombs_pass_a_monster_from_the_last_seat_to_the_first():
    table = located("Catacombs", "simon", "maria")
    table.skip_to("h2")
    table.meet()
    table.do("run")
    table.answer(movement=[5, 5])
    assert table.foe.owner == "h1"
