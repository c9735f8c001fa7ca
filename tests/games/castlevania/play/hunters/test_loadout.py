"""What a hunter's cards add up to."""

import pytest
from msgspec.structs import replace

from campaign.games.castlevania.cards.faces import Gear
from campaign.games.castlevania.play.hunters import loadout
from tests.games.castlevania.party import Party

WHIP = Gear("Whip", "primary", damage=5, whip=True)
AXE = Gear("Axe", "subweapon", damage=8, attributes=("slashing",))
FIRE = Gear("Salamander", "element", attributes=("fire",))
COLD = [Gear(kind, kind, attributes=("ice",)) for kind in ("cape", "soul")]


def wearing(*cards, **values):
    state = Party().state
    items = {str(place): card for place, card in enumerate(cards)}
    return state, replace(state.hunter, items=items, equipped=dict.fromkeys(items, ""), **values)


@pytest.mark.parametrize(
    ("cards", "whip", "axe"),
    [
        ([Gear("Ring", "accessory", bonus=2, bonus_for=("primary",))], 7, 8),
        ([Gear("Ring", "accessory", bonus=2, bonus_for=("subweapon",))], 5, 10),
        ([Gear("Ring", "accessory", bonus=2, bonus_for=("slashing",))], 5, 10),
        ([Gear("Ring", "accessory", bonus=2, bonus_for=("holy",))], 5, 8),
        ([Gear("Tip", "tip", bonus=1, bonus_for=("whip",))], 6, 8),
        ([Gear("Ring", "accessory", power="devil-ring")], 5 + 11, 8),
        ([Gear("Wolf", "ability", bonus=4, power="werewolf")], 5, 8),
        ([Gear("Cloak", "cape", power="blood-cloak")], 5, 8),
    ],
)
def test_a_bonus_adds_only_to_what_it_names(cards, whip, axe):
    state, hunter = wearing(*cards, hp=5)
    hits = [loadout.attack_with(state, hunter, one, "").power.value for one in (WHIP, AXE)]
    assert hits == [whip, axe]


def test_a_werewolf_adds_its_own_bonus_and_no_other_cards():
    wolf, ring = Gear("Wolf", "ability", bonus=4, power="werewolf"), Gear("Ring", bonus=2)
    assert loadout.attack_with(*wearing(wolf, ring), WHIP, "", werewolf=True).power.value == 9


@pytest.mark.parametrize(
    ("cards", "attributes"),
    [
        ([FIRE], ()),
        ([FIRE, Gear("Mercury", "action-card", bonus_for=("whip",))], ("fire",)),
        ([FIRE, Gear("Diana", "action-card", bonus_for=("subweapon",))], ()),
        ([FIRE, Gear("Ring", "accessory", bonus_for=("whip",), attributes=("ice",))], ()),
        ([Gear("Tip", "tip", bonus_for=("whip",), attributes=("ice",))], ("ice",)),
        ([FIRE, Gear("Boots", "footwear", bonus_for=("whip",))], ()),
        ([*COLD, Gear("Mercury", "action-card", bonus_for=("whip",))], ()),
    ],
)
def test_an_element_is_lent_only_by_a_tip_or_through_an_action_card(cards, attributes):
    assert loadout.attack_with(*wearing(*cards), WHIP, "").attributes == attributes


@pytest.mark.parametrize(("power", "immune"), [("ward", ["fire"]), ("none", []), ("werewolf", [])])
def test_neptune_wards_off_the_paired_element_and_nothing_else(power, immune):
    cards = (FIRE, *COLD, Gear("Neptune", "action-card", power=power))
    assert loadout.immunities(*wearing(*cards)) == immune


@pytest.mark.parametrize(("kind", "damage"), [("magic", 11), ("glyph", 11), ("devil", 9)])
def test_a_bonus_to_magic_is_for_spells_and_glyphs_alone(kind, damage):
    brooch = Gear("Brooch", "accessory", bonus=2, bonus_for=("magic",))
    attack = loadout.attack_with(*wearing(brooch, relics=("nail",)), Gear("", kind, 9), "")
    assert attack.power.value == damage


def test_julius_grows_with_each_subweapon():
    table = Party("julius")
    table.grant("Axe", "Dagger", "Javelin", "Whip Swing")
    table.meet()
    assert table.one_hit() == 11 + 3 * 2


def test_justes_tips_serve_his_whip_and_his_books_his_subweapon():
    table = Party("juste")
    table.grant("Ember Tip", "Book of Frost", "Dagger")
    table.set(hearts=1)
    table.meet(weaknesses=["fire"])
    assert table.one_hit() == (12 + 3) * 2
    table.strike("dagger")
    assert table.foe.hp == 70 - (4 + 4)


def test_leons_orb_lends_its_damage_and_its_attribute_to_his_subweapon():
    table = Party("leon")
    table.grant("Frost Orb", "Axe")
    table.set(hearts=2)
    table.meet(weaknesses=["ice"])
    table.strike("axe")
    assert table.foe.hp == 100 - (8 + 4) * 2


def test_leons_orb_lends_nothing_to_his_whip():
    table = Party("leon")
    table.grant("Frost Orb")
    table.meet(weaknesses=["ice"])
    assert table.one_hit() == 10


@pytest.mark.parametrize(
    ("card", "whip", "dagger", "hp"),
    [("mercury", 32, 4, 12), ("neptune", 12, 4, 16), ("pluto", 12, 16, 12)],
)
def test_nathan_pairs_an_action_card_with_an_element(card, whip, dagger, hp):
    table = Party("nathan")
    table.grant("Fire Card", "Dagger", "Pluto")
    if card not in table["h1"].equipped:
        table.do("equip:h1", card=card)
    table.set(hearts=1)
    table.meet(attributes=["fire"], weaknesses=["fire"])
    table.attack("sxxxx")
    assert (table.foe.hp, table["h1"].hp) == (100 - whip, hp)
    table.strike("dagger")
    assert table.foe.hp == 100 - whip - dagger


def test_yokos_staff_grows_with_each_spell():
    table = Party("yoko")
    table.grant("Flame Spell", "Mending Spell")
    table.meet()
    assert table.one_hit() == 9 + 2 * 3
