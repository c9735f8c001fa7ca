"""The edges of printed rules: where each one stops."""

import pytest

from campaign.games.castlevania import rules
from campaign.games.castlevania.state import Difficulty, Spot
from campaign.rules.working import Working
from tests.games.castlevania.party import Party, dice, located


def options(field_holder):
    return [option.value for option in field_holder.fields[0].options]


def win_the_stage(table, **printed):
    table.face_boss(hp=1, **printed)
    table.attack("sssss")
    table.take_spoils()


def test_the_clock_never_goes_before_noon():
    assert rules.hour_after(1, -2, "for a martyr").value == 0


def test_draculas_powers_for_each_hour():
    assert list(map(rules.powers_allowed, range(12))) == [2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 7, 7]


def test_a_sheets_xp_steps_begin_at_the_hp_that_it_names():
    sheet = Difficulty(two_xp_from=20, three_xp_from=40)
    assert [rules.xp_for(hp, sheet) for hp in (19, 20, 39, 40)] == [1, 2, 2, 3]


def test_an_immunity_halves_a_paid_dual_crush():
    assert (
        rules.dual_crush(Working.of(9, "both"), ["fire", "ice"], [], ["ice"], paid=True).value == 9
    )


def test_a_classic_hunter_never_goes_back_to_a_warp_room():
    table = Party("simon", "maria", mode="classic")
    for space in (20, 0):
        table.set(space=space)
        table.skip_to("h1")
        table.event("Warp Room")
    table.set(space=4)
    table.skip_to("h1")
    table.roll_move()
    assert table.offered("go") == ["go:1-7"]


@pytest.mark.parametrize(("second", "hp"), [(4, 10), (5, 11)])
def test_healing_mail_needs_a_move_of_six(second, hp):
    table = Party()
    table.give("Healing Mail")
    table.set(hp=10)
    table.move(1, second, "heart")
    assert table["h1"].hp == hp


def test_the_boss_room_is_safe_from_the_behemoth_and_the_demon_castle():
    table = located("Entrance to Demon Castle")
    table.rule("stages.1.behemoth", True)
    table.set(space=27)
    table.move()
    table.do("end-turn")
    assert table["h1"].hp == 16


def test_poison_leaves_the_last_of_three_hp():
    table = Party()
    table.event("Succubus")
    table.set(hp=3, poison=1)
    table.do("end-turn")
    assert table["h1"].hp == 1


def test_burning_the_relics_spends_the_item_and_ends_their_powers():
    table = Party()
    table.set(relics=["nail"])
    table.face_dracula()
    assert (table["h1"].relics, table["h1"].items) == ((), {})


@pytest.mark.parametrize(("hearts", "barred"), [(1, True), (2, False)])
def test_a_fire_spell_burns_the_relics_only_for_its_hearts(hearts, barred):
    table = Party("sonia")
    table.grant("Ember Soul")
    table.set(hearts=hearts)
    table.enter_keep()
    assert bool(table.refusal("burn")) == barred


def test_one_sword_brings_back_the_first_form():
    table = Party()
    table.face_dracula(hp=1)
    table.attack("sssss")
    table.answer(combat=dice("srrrr"))
    assert table.question.key == "draw:form"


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


def test_two_classic_hunters_redraw_the_graveyard():
    table = Party("simon", "maria", mode="classic")
    table.event("Graveyard")
    assert (table["h1"].hold, table.question.key) == ("free", "draw:monster")


def test_the_apps_deck_holds_the_sheets_curse_cards():
    class Keeper:
        def pick(self, pool):
            return pool

    table = Party(difficulty="Cruel", curse_cards=5)
    table.move()
    deck = table.question.chance.outcome(lambda source: Keeper())["card"]
    assert deck.count("event:Curse card") == 5


def test_the_rib_works_once_a_battle():
    table = Party("simon", "maria")
    table.set(relics=["rib"])
    table.meet()
    table.attack("xrrrr")
    table.do("reroll:rib:scythe")
    table.answer(combat=dice("r"))
    table.skip_to("h1")
    table.attack("xrrrr")
    assert table.offered("reroll") == []


def test_the_eye_answers_a_roll_that_takes_exactly_the_last_hp():
    table = Party()
    table.meet(atk=2)
    table.set(relics=["eye"], hp=4)
    table.attack("xxsss")
    assert table.offered("reroll") == ["reroll:eye:all"]


def test_trevor_has_no_reroll_without_a_weakness():
    table = Party("trevor")
    table.meet()
    table.attack("xxsss", "leather-whip")
    assert table.offered("reroll") == []


@pytest.mark.parametrize(("ring", "letters"), [([], "sssss"), (["Immunity Ring"], "sxxxx")])
def test_poison_needs_a_hit_on_a_hunter_who_is_not_immune(ring, letters):
    table = Party()
    table.give(*ring)
    table.meet(hp=1, attributes=["poison", "flying"])
    table.attack(letters)
    assert (table.state.foes, table["h1"].poison) == ({}, 0)


def test_a_hunter_fights_or_runs_and_a_later_escape_brings_no_encounter():
    table = Party()
    table.meet()
    table.attack("srrrr")
    assert "run" not in table.actions
    table.do("end-turn")
    table.do("run")
    table.answer(movement=[5, 5])
    assert ("encounter" in table.actions, "roll-movement" in table.actions) == (False, True)


def test_a_bosss_death_ends_the_behemoth_frees_the_graveyard_and_gives_soma_its_soul():
    table = Party("simon", "soma")
    table.rule("stages.1.behemoth", True)
    table.set("h2", hold="trapped")
    win_the_stage(table, soul=True)
    soma = table["h2"]
    assert (table.state.stages[1].behemoth, soma.hold) == (False, "free")
    assert "big-soul" in soma.unlocked


def test_draculas_powers_are_fresh_each_stage_and_the_bosses_he_passes_over_are_gone():
    table = Party(mode="lord", app_rolls=True)
    while not table.state.lord.prepared:
        table.likeliest()
    assert sum(key.startswith("boss:") for key in table.state.removed) == 2
    table.rule("lord.used", ["trance"])
    table.set(space=30)
    table.do("engage")
    table.do(f"harm:{table.foe.id}", damage=999)
    table.likeliest()
    assert (table.state.stage, table.state.lord.used) == (2, ())


def test_a_classic_monster_drops_its_hearts_and_no_item():
    table = Party(mode="classic")
    table.meet(hp=1, drop="Javelin", drop_hearts=3)
    table.attack("sssss")
    assert (table["h1"].hearts, table["h1"].items) == (3, {})


def test_hearts_stop_at_the_hunters_limit():
    table = Party(hearts_1=2)
    table.roll_move("candle", "candle", "heart")
    assert table["h1"].hearts == 2


def test_dracula_takes_even_the_equipped_items_of_those_he_kills():
    table = Party("simon", "maria")
    table.give("Oxfords")
    table.face_dracula(atk=9)
    table.attack("xxxxx")
    assert (table["h1"].presence, table["h1"].items) == ("dead", {})


def test_zeads_victims_go_to_the_start_and_not_to_a_save_room():
    table = Party()
    table.event("Save Room")
    table.do("end-turn")
    table.event("Zead")
    table.answer(hunters=["h1"])
    table.answer(movement=["candle", "candle"])
    assert (table["h1"].at, table.question) == (Spot(1, 0), None)


def test_a_swap_for_an_event_that_was_just_drawn_costs_two_hearts():
    table = Party()
    table.give("Oxfords", wear=False)
    table.set(hearts=2)
    table.event("Succubus")
    table.do("equip:h1", card=table.item("Oxfords"))
    assert table["h1"].hearts == 0


def test_weapons_are_unlocked_from_the_lowest_and_lost_from_the_highest():
    table = Party(mode="classic")
    table.set(levels_due=1)
    assert [key for key in options(table.actions["unlock:h1"]) if "whip" in key] == [
        "linked-whip",
        "whip-swing",
    ]
    table = Party()
    table.grant("Linked Whip", "Brand Whip")
    table.do("hurt:h1", damage=16)
    assert (table["h1"].unlocked, table.question) == (("leather-whip", "linked-whip"), None)


def test_the_merchant_wants_five_hearts_and_comes_before_the_end_of_the_turn():
    table = Party(mode="classic")
    table.set(hearts=5)
    table.event("Merchant")
    table.likeliest()
    assert (table["h1"].hearts, table["h1"].levels_due) == (0, 1)


def test_konami_man_gives_every_classic_hunter_a_level():
    table = Party("simon", "maria", mode="classic")
    table.event("Konami Man!")
    assert [one.levels_due for one in table.state.party] == [1, 1]


def test_four_scythes_make_nobody_dracula():
    table = Party("simon", "maria")
    table.event("Lord of the Castle")
    for _ in range(2):
        table.answer(combat=dice("xxxxs"))
    assert table.state.lord is None


@pytest.mark.parametrize(("hearts", "first"), [(2, "attack"), (3, "strike")])
def test_secondary_attacks_come_first_when_they_can_kill_without_a_roll(hearts, first):
    table = Party()
    table.grant("Dagger")
    table.set(hearts=hearts)
    table.meet(hp=9)
    assert next(key for key in table.actions if "foe" in key).startswith(first)
