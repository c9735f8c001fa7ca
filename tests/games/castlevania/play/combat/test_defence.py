"""Defence dice, and shields that are lent or break."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.castlevania.cards.faces import Gear
from campaign.games.castlevania.play.combat import defence
from campaign.games.castlevania.play.hunters import loadout
from tests.games.castlevania.party import Party, dice, item, skill


def guarded(letters="xxxss", **printed):
    """Simon has rolled, with a buckler."""
    table = Party()
    table.give("Oak Buckler")
    table.meet(**printed)
    table.attack(letters)
    return table


def test_defence_dice_block_no_more_than_the_hits_add_up_to():
    table = guarded(atk=4)
    assert table.question.hint == "Against 3 hits of 4, roll for Oak Buckler (2)."
    with pytest.raises(BadValuesError, match="0 to 12"):
        table.answer(blocked=13)


def test_what_the_dice_block_is_taken_off_the_damage_and_they_do_nothing_else_unasked():
    table = guarded(atk=4)
    table.answer(blocked=5)
    assert (table["h1"].hp, table["h1"].hearts, table.foe.hp) == (16 - 7, 0, 100 - 20)


def test_no_defence_dice_are_rolled_against_a_miss():
    assert guarded("sssrr").question is None


def test_no_defence_dice_are_rolled_on_the_run():
    table = Party()
    table.give("Oak Buckler")
    table.meet(atk=2)
    table.do("run")
    table.answer(movement=[1, 1])
    assert (table["h1"].hp, table.question) == (14, None)


@pytest.mark.parametrize(
    ("kind", "space", "defends"), [("shield", 5, True), ("shield", 6, False), ("body", 5, False)]
)
def test_only_a_shield_within_two_spaces_defends_another(kind, space, defends):
    table = Party("simon", "maria", cards=[item("Guard", type=kind, defence=1)])
    table.give("Guard", who="h2")
    table.set("h2", space=space)
    table.meet()  # on space 3
    table.attack("xxsss")
    assert (table.question is not None) == defends


def test_an_ability_adds_its_defence_dice_to_a_shield():
    parry = skill("Parry", type="ability", defence=1)
    table = Party(cards=[parry])
    table.grant("Parry")
    table.give("Oak Buckler")
    table.meet()
    table.attack("xxsss")
    assert table.question.hint.endswith("Oak Buckler (2) and Parry (1).")


def defended(**worn):
    """Each hunter wears those cards, and all three are on one space."""
    state = Party("simon", "maria", "eric").state
    for who, cards in worn.items():
        items = {card.name: card for card in cards}
        state = state.with_hunter(who, items=items, equipped=dict.fromkeys(items, ""))
    return state


def test_one_shield_and_the_best_other_piece_defend():
    state = defended(
        h1=[
            *(Gear("Hat", "headgear", defence=1), Gear("Mail", "body", defence=2)),
            *(Gear("Buckler", "shield", defence=1), Gear("Tower", "shield", defence=3)),
            *(Gear("Parry", "soul", defence=4), Gear("Cape", "cape")),
        ]
    )
    cards = loadout.defences(state, state.hunter, "")
    assert [card.name for card in cards] == ["Tower", "Mail", "Parry"]


@pytest.mark.parametrize(
    ("lent", "stone", "count"),
    [("shield", 0, 3 + 5), ("shield", 1, 3 + 2), ("body", 0, 3 + 2), ("soul", 0, 3 + 2)],
)
def test_one_ally_who_is_not_petrified_adds_the_best_shield(lent, stone, count):
    state = defended(
        h1=[Gear("Mail", "body", defence=3)],
        h2=[Gear("Buckler", "shield", defence=2)],
        h3=[Gear("Guard", lent, defence=5)],
    )
    assert defence.most_dice(state.with_hunter("h3", stone=stone), "") == count


def test_only_a_shield_that_says_so_can_break():
    powers = {"Cloak": "blood-cloak", "Alucart": "breaks", "Buckler": "none"}
    state = defended(h2=[Gear(name, "shield", power=power) for name, power in powers.items()])
    assert defence.brittle_shields(state) == {"h2:Alucart": "Maria's Alucart"}


def test_hits_through_a_broken_shield_bring_their_status():
    table = Party("simon")
    table.give("Alucart Shield")
    table.meet(atk=2, attributes=["poison"])
    table.attack("xrrrr")
    table.answer(blocked=2, broken=f"h1:{table.item('Alucart Shield')}")
    table.answer(combat=dice("xxrrr"))
    assert table["h1"].hp == 12
    assert table.foe.battle("h1").afflictions == ("poison",)
