"""The hunters' printed specials. Damage values are the house's."""

import pytest

from tests.games.castlevania.party import Party, card_names, dice, labels, skill


@pytest.mark.parametrize("kind", ["charlotte", "maria", "yoko"])
def test_heart_regeneration_stacks_with_the_ring(kind):
    table = Party(kind)
    assert table["h1"].hearts == 1
    table.set(relics=["ring"])
    table.idle()
    assert table["h1"].hearts == 3


def cornell(card):
    table = Party("cornell")
    table.grant("Rampage Mode")
    table.set(hearts=14)
    table.meet(atk=3)
    table.do(f"transform:{table.foe.id}:{card}")
    return table


def test_cornell_is_a_werewolf_for_one_turn():
    table = cornell("werewolf-transformation")
    hits = [table.one_hit()]
    table.do("end-turn")
    assert [*hits, table.one_hit()] == [10 + 5, 10]


def test_rampage_mode_makes_cornell_an_unhurt_werewolf_for_the_battle():
    table = cornell("rampage-mode")
    table.attack("sxxxx")
    table.do("end-turn")
    table.attack("sxxxx")
    assert (table.foe.hp, table["h1"].hp, table["h1"].hearts) == (100 - 2 * 15, 16, 2)


@pytest.mark.parametrize(
    ("card", "left"), [("werewolf-transformation", ["rampage-mode"]), ("rampage-mode", [])]
)
def test_a_form_that_is_in_force_is_not_offered_again(card, left):
    assert [key.rpartition(":")[2] for key in cornell(card).offered("transform")] == left


@pytest.mark.parametrize(
    ("verb", "before", "after"), [("sell-hour", 1, (6, 16)), ("buy-hour", 17, (4, 2))]
)
def test_cornell_trades_an_hour_for_15_hearts_either_way(verb, before, after):
    table = Party("cornell")
    table.grant("Sun and Moon Cards")
    table.put("hour", 5)
    table.set(hearts=before)
    table.take(verb)
    assert (table.state.hour, table["h1"].hearts) == after


@pytest.mark.parametrize(("hour", "hearts", "said"), [(0, 15, "at noon"), (5, 14, "costs 15")])
def test_cornell_buys_no_hour_at_noon_or_without_the_hearts(hour, hearts, said):
    table = Party("cornell")
    table.grant("Sun and Moon Cards")
    table.put("hour", hour)
    table.set(hearts=hearts)
    assert said in table.refusal("buy-hour:sun-and-moon-cards")


def test_outside_a_battle_only_a_skill_that_heals_or_has_a_cost_and_is_no_attack_is_cast():
    table = Party("cornell", cards=[skill("Howl", "cornell", type="ability", hearts=1)])
    table.grant("Howl", "Axe", "Teleport", "Rampage Mode")
    assert (table.offered("cast"), table.offered("sell-hour")) == (["cast:howl"], [])


def test_only_a_devil_is_summoned():
    table = Party()
    table.grant("Whip Swing")
    table.meet()
    assert table.offered("summon-devil") == []


def test_hectors_devil_rolls_for_hits_alone_until_the_battle_ends():
    table = Party("hector")
    table.do("start-with:h1", card="brute-devil")
    table.set(hearts=3)
    table.meet(hp=42, atk=5)
    table.do(f"summon-devil:{table.foe.id}:brute-devil")
    for left in (21, None):
        table.attack("srrrr")
        table.answer(combat=dice("ssxxx"))
        assert [foe.hp for foe in table.state.foes.values()] == [left] * bool(left)
        table.do("end-turn")
    assert table["h1"].hp == 16
    table.meet()
    assert table.one_hit() == 9


def test_pumpkin_wears_costumes_but_no_headgear():
    table = Party("pumpkin")
    table.give("Bandana")
    table.grant("Knight Costume")
    assert [one.name for one in table["h1"].bag.values()] == ["Bandana"]
    table.meet()
    assert table.one_hit() == 13 + 4


def test_soma_takes_every_soul_from_afar_and_equips_two():
    table = Party("simon", "soma")
    for name in ("Zombie", "Warg", "Odd Thing"):
        table.skip_to("h1")
        table.meet(name, 1, soul=True)
        table.attack("sssss")
    assert card_names(table["h2"]) == ["Handgun", "Zombie soul", "Warg soul", "Odd Thing soul"]
    assert list(table["h2"].equipped) == ["handgun", "zombie-soul", "warg-soul"]


def test_a_level_brings_soma_only_a_weapon():
    table = Party("soma")
    table.set(levels_due=1)
    assert labels(table.actions["unlock:h1"]) == ["Schoolyard Sword"]


def test_a_death_takes_none_of_somas_souls():
    table = Party("soma")
    table.grant("Warg soul")
    table.do("hurt:h1", damage=16)
    assert card_names(table["h1"]) == ["Handgun", "Warg soul"]


def test_sonias_burning_mode_lasts_for_one_form_of_dracula():
    table = Party("sonia")
    table.grant("Burning Mode")
    table.set(hearts=12)
    table.face_dracula(hp=10, atk=3)
    table.do(f"transform:{table.foe.id}:burning-mode")
    table.attack("sxxxx")
    assert table["h1"].hp == 16
    table.answer(combat=dice("sssss"))
    table.answer(card="form:Count")
    table.do("end-turn")
    table.attack("xxxxx")
    assert table["h1"].hp == 1


@pytest.mark.parametrize(("weapon", "hp"), [("leather-whip", 16), ("warakiya-staff", 11)])
def test_of_the_trio_the_armor_of_whoever_rolls_protects(weapon, hp):
    table = Party("trevor")
    table.give("Fire Mail")
    table.meet(attributes=["fire"])
    table.attack("xxxxx", weapon)
    assert table["h1"].hp == hp


def test_any_of_the_trio_uses_a_secondary_attack_in_the_same_turn():
    table = Party("trevor")
    table.grant("Axe", "Flame Spell")
    table.set(hearts=4)
    table.meet()
    table.strike("axe")
    table.strike("flame-spell")
    assert table.foe.hp == 100 - 8 - 10


def test_a_devil_summoned_after_hectors_roll_makes_its_own_at_once():
    table = Party("hector")
    table.grant("Brute Devil")
    table.set(hearts=3)
    table.meet()
    table.attack("srrrr")
    table.take("summon-devil")
    table.answer(combat=dice("ssxxx"))
    assert table.foe.hp == 100 - 9 - 2 * 6


def test_burning_mode_keeps_off_poison_and_the_behemoth_too():
    table = Party("sonia")
    table.grant("Burning Mode")
    table.set(hearts=12)
    table.put("stages.1.behemoth", True)
    table.meet()
    table.take("transform")
    table.attack("xxxxx")
    table.set(poison=1, hp=9)
    table.do("end-turn")
    assert table["h1"].hp == 9


def test_a_curse_keeps_hectors_devil_from_rolling():
    table = Party("hector")
    table.grant("Brute Devil")
    table.set(hearts=10)
    table.face_dracula(hp=9, atk=1, attributes=["curse"])
    table.attack("sxrrr")
    table.answer(combat=dice("sssss"))
    table.answer(card="form:Count")
    table.take("summon-devil")
    table.answer(combat=dice("rrrrr"))
    table.do("end-turn")
    table.attack("rrrrr")
    assert table.question is None


def test_burning_mode_takes_every_scythe_off_a_roll_and_leaves_its_roasts():
    table = Party("sonia")
    table.grant("Burning Mode")
    table.set(hearts=12)
    table.meet(atk=3)
    table.take("transform")
    table.set(hp=9)
    table.attack("xxxxr")
    assert table["h1"].hp == 10
