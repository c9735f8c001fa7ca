"""Jonathan's Dual Crush, which costs 2 hearts more than his attack."""

import pytest

from campaign.errors import BadValuesError
from tests.games.castlevania.party import Party, located


def ready(hearts=10, own="Axe", lent="Holy Water", **printed):
    table = Party("jonathan", "alucard")
    table.grant(own)
    table.grant(lent, who="h2")
    table.set(hearts=hearts)
    table.meet(**printed)
    return table


@pytest.mark.parametrize(("paid", "times", "left"), [(False, 2, 5), (True, 3, 3)])
def test_both_attacks_join_their_damage_and_attributes_and_the_ally_may_pay_2(paid, times, left):
    table = ready(weaknesses=["holy"])
    table.set("h2", hearts=5)
    table.take("dual-crush", paid=paid)
    assert (100 - table.foe.hp, table["h2"].hearts) == ((8 + 7) * times, left)


@pytest.mark.parametrize(("hearts", "refused"), [(3, True), (4, False)])
def test_jonathan_needs_the_hearts_for_his_attack_and_for_the_crush(hearts, refused):
    table = ready(hearts)
    assert bool(table.refusal(f"dual-crush:{table.foe.id}")) == refused


def test_jonathan_pays_for_both():
    table = ready()
    table.take("dual-crush")
    assert table["h1"].hearts == 10 - 2 - 2


def test_a_dearer_attack_than_his_cheapest_is_refused_if_he_cannot_pay_for_it():
    table = ready(hearts=3)
    table.grant("Rising Knee")
    with pytest.raises(BadValuesError, match="that Dual Crush costs 4"):
        table.take("dual-crush", own="axe")


def test_an_ally_without_2_hearts_cannot_pay():
    with pytest.raises(BadValuesError, match="Alucard has 0 hearts"):
        ready().take("dual-crush", paid=True)


def test_it_works_once_a_battle():
    table = ready()
    table.take("dual-crush")
    assert table.refusal(f"dual-crush:{table.foe.id}") == "Dual Crush works once a battle."


def test_each_attack_that_needs_dice_rolls_its_own():
    table = ready(own="Wrecking Ball", lent="Agunea")
    table.take("dual-crush")
    table.answer(movement=[5, 2])
    table.answer(movement=[3])
    assert 100 - table.foe.hp == (6 + 7) + (4 + 3)


@pytest.mark.parametrize("armed", ["h1", "h2"])
def test_it_takes_a_secondary_attack_from_each(armed):
    table = Party("jonathan", "simon")
    table.grant("Axe", who=armed)
    table.meet()
    assert table.offered("dual-crush") == []


def test_any_ally_lends_an_attack_and_the_first_is_the_usual_one():
    table = Party("simon", "jonathan", "leon")
    for who in table.state.hunters:
        table.grant("Axe", who=who)
    table.skip_to("h2")
    table.meet()
    ally = table.actions[f"dual-crush:{table.foe.id}"].fields[1]
    assert ([one.value for one in ally.options], ally.default) == (["h1:axe", "h3:axe"], "h1:axe")


def test_a_dual_crush_reaches_the_boss_of_the_sandy_grave():
    table = located("Sandy Grave", "simon", "jonathan")
    table.grant("Axe")
    table.grant("Axe", who="h2")
    table.set("h2", hearts=20)
    table.face_boss()
    table.skip_to("h2")
    assert table.offered("strike")
    assert table.offered("dual-crush")
