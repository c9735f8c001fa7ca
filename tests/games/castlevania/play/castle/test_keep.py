"""The Keep, and Dracula's forms."""

import pytest

from campaign.games.castlevania.play.hunters.equipment import swap_cost
from tests.games.castlevania.party import Party, deck, dice, in_stage, labels, names


def test_the_relics_burn_only_once_every_bearer_is_in_the_keep():
    table = Party("simon", "maria", "eric")
    table.set("h2", relics=["eye"])
    table.enter_keep("h1")
    assert table.refusal("burn") == "The relics can't burn without Maria."
    assert "take-torch" not in table.actions


def test_the_relics_burn_only_in_the_keep():
    assert "burn" not in in_stage(6).actions


def test_the_relics_do_not_burn_without_a_fire():
    table = Party()
    table.enter_keep()
    assert "no fire" in table.refusal("burn")


def test_a_weapon_of_fire_burns_the_relics_for_nothing_and_is_the_first_choice():
    table = Party()
    table.grant("Holy Water", "Linked Whip", "Brand Whip")
    table.give("Pitch Flask")
    table.set(hearts=5)
    table.enter_keep()
    assert labels(table.actions["burn"]) == ["Brand Whip", "Holy Water", "Pitch Flask"]
    table.do("burn")
    assert (table["h1"].hearts, names(table["h1"])) == (5, ["Pitch Flask"])


@pytest.mark.parametrize(("hunter", "card"), [("simon", "Holy Water"), ("sonia", "Ember Soul")])
def test_a_subweapon_or_a_spell_burns_the_relics_for_its_hearts(hunter, card):
    table = Party(hunter)
    table.grant(card)
    table.set(hearts=7)
    table.enter_keep()
    table.do("burn")
    assert (table.state.curse_broken, table["h1"].hearts) == (True, 5)


def test_the_keep_has_one_torch():
    table = Party()
    table.enter_keep()
    table.do("take-torch")
    assert (names(table["h1"]), "take-torch" in table.actions) == (["Wall Torch"], False)


def test_two_fires_that_are_alike_are_one_choice():
    table = Party()
    table.give("Pitch Flask", "Pitch Flask")
    table.enter_keep()
    assert labels(table.actions["burn"]) == ["Pitch Flask"]


def test_a_hunter_in_the_keep_passes_until_the_bearers_come():
    table = Party("simon", "maria")
    table.set("h2", relics=["eye"])
    table.enter_keep("h1")
    table.do("end-turn")
    table.idle()
    assert (table.state.turn.hunter, table.state.round) == ("h2", 2)


@pytest.mark.parametrize(("faces", "ending"), [("xxxrr", "dawn"), ("sxxrr", "fallen")])
def test_the_last_hunter_who_falls_with_dracula_wins_unless_he_returns(faces, ending):
    table = Party()
    table.face_dracula(hp=10, atk=9)
    table.attack("sxxxx")
    table.answer(combat=dice(faces))
    assert (table["h1"].presence, table.state.ending) == ("dead", ending)


def test_a_straggler_killed_by_a_monster_revives_at_no_cost_in_time():
    table = Party("simon", "maria")
    table.face_dracula()
    table.set("h2", space=5)
    table.do("hurt:h2", damage=16)
    assert (table["h2"].presence, table.state.hour) == ("playing", 0)


def test_burning_the_relics_ends_every_hunters_powers():
    table = Party("simon", "maria")
    table.set(relics=["nail"])
    table.set("h2", relics=["eye"])
    table.face_dracula()
    assert [one.relics for one in table.state.party] == [(), ()]


def test_an_item_that_burns_the_relics_is_used_up():
    table = Party()
    table.face_dracula()
    assert table["h1"].items == {}


@pytest.mark.parametrize(("hearts", "barred"), [(1, True), (2, False)])
def test_a_fire_spell_burns_the_relics_only_for_its_hearts(hearts, barred):
    table = Party("sonia")
    table.grant("Ember Soul")
    table.set(hearts=hearts)
    table.enter_keep()
    assert bool(table.refusal("burn")) == barred


@pytest.mark.parametrize(("defeated", "letters"), [(0, "srrrr"), (3, "ssssr"), (5, "sssss")])
def test_dracula_returns_on_a_sword_for_each_fallen_form_and_never_needs_six(defeated, letters):
    table = Party()
    table.put("forms_defeated", defeated)
    table.face_dracula(hp=1)
    table.attack("sssss")
    table.answer(combat=dice(letters))
    assert table.question.label == f"Draw Dracula's form {defeated + 2}"


def test_dracula_takes_even_the_equipped_items_of_those_he_kills():
    table = Party("simon", "maria")
    table.give("Oxfords")
    table.face_dracula(atk=9)
    table.attack("xxxxx")
    assert (table["h1"].presence, table["h1"].hp, table["h1"].items) == ("dead", 0, {})
    assert table.state.removed == ("item:Oxfords",)


def test_the_roll_that_kills_a_form_is_the_turns_only_one():
    table = Party()
    table.grant("Axe")
    table.face_dracula(hp=1)
    table.attack("sssss")
    table.answer(combat=dice("sssss"))
    table.answer(card="form:Count")
    assert (table.offered("attack"), len(table.offered("strike"))) == ([], 1)


def test_secondary_attacks_reach_dracula_from_the_sandy_grave():
    table = Party("simon", "maria", map_deck="locations")
    table.reach(6)
    table.do("reveal-location")
    table.answer(card="location:Sandy Grave")
    table.grant("Tiger Call", who="h2")
    table.face_dracula()
    table.set("h2", space=5)
    table.skip_to("h2")
    assert (table.offered("attack"), len(table.offered("strike"))) == ([], 1)


def test_draculas_return_is_told_with_what_he_needed():
    table = Party()
    table.put("forms_defeated", 2)
    table.face_dracula(hp=1)
    table.attack("sssss")
    table.answer(combat=dice("ssxxx"))
    assert table.log[-2] == "Dracula can't return. He needed 3 swords, and rolled 2."


def test_draculas_return_does_not_put_a_straggler_in_battle():
    table = Party("simon", "maria")
    table.face_dracula(hp=1, atk=9)
    table.set("h2", space=5)
    table.attack("sxxxx")
    table.answer(combat=dice("sssss"))
    table.answer(card="form:Count")
    assert table["h1"].presence == "dead"
    assert swap_cost(table.state, table["h2"]) == 0


def test_henrys_children_halve_only_the_first_form():
    table = Party("henry")
    for _ in range(6):
        table.do("save-child:h1")
    table.face_dracula(hp=25)
    assert table.foe.hp == 13
    table.attack("srrrr")
    table.answer(combat=dice("sssss"))
    table.answer(card="form:Count")
    assert table.foe.hp == 25


def test_a_possessed_soma_sits_out_and_returns_all_powerful():
    table = Party("simon", "soma")
    table.face_dracula(hp=20, possesses=True)
    table.attack("srrrr")
    table.do("end-turn")
    assert (table["h2"].presence, table.state.turn.hunter) == ("possessed", "h1")
    table.attack("srrrr")
    table.answer(combat=dice("sssss"))
    table.answer(card="form:Dracula, the Host")
    table.do("end-turn")
    assert (table.state.turn.hunter, table.one_hit()) == ("h2", 30)


@pytest.mark.parametrize(
    ("hunters", "copies"), [(["simon", "soma"], 1), (["soma"], 0), (["simon", "maria"], 0)]
)
def test_the_app_deals_the_form_that_possesses_soma_only_if_he_has_company(hunters, copies):
    table = Party(*hunters, mode="classic")
    table.enter_keep()
    table.do("summon-dracula")
    forms = deck(table)
    assert (forms.count("form:Dracula, in Soma's Skin"), len(forms)) == (copies, 5 + copies)


def test_draculas_next_form_faces_his_slayer():
    table = Party("simon", "maria", "eric")
    table.face_dracula(hp=1)
    table.skip_to("h2")
    table.attack("sssss")
    table.answer(combat=dice("sssss"))
    table.answer(card="form:Count")
    assert list(table.foe.battles) == ["h2"]


def test_draculas_next_form_faces_a_hunter_in_the_keep_if_his_slayer_is_dead():
    table = Party("simon", "maria", "eric")
    table.face_dracula(hp=1, atk=9)
    table.set("h2", space=5)
    table.attack("sxxxx")
    table.answer(combat=dice("sssss"))
    assert table.question.seat == "h3"


def test_a_fire_is_no_longer_asked_for_once_dracula_is_there():
    table = Party()
    table.face_dracula()
    assert not {"burn", "summon-dracula"} & set(table.actions)
