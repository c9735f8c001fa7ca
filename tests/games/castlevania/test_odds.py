"""Exact odds, worked out by hand. Of a combat die's 6 faces, 3 are swords and 2 are scythes."""

from fractions import Fraction
from math import comb

import pytest

from campaign.games.castlevania.odds import forecasts
from campaign.rules.odds import Outlook
from tests.games.castlevania.party import Party, dice, item, located

KILL, DEATH, WINNING = "A kill this roll", "Death this roll", "Winning alive, roll after roll"
DEADLY = 99  # an ATK at which one scythe kills
NO_SCYTHE, ONE_SCYTHE, TWO_SCYTHES, THREE_SCYTHES = (Fraction(n, 243) for n in (32, 80, 80, 40))
LUCKY_HAT = item("Lucky Hat", type="headgear", power="reroll")
TARGE = item("Targe", type="shield", defence=2)


def odds(table):
    offered = tuple(key for key, action in table.actions.items() if not action.refusal)
    return {one.title: one for one in forecasts(Outlook(table.state, offered, table.question))}


def fight(table):
    return odds(table)[f"Fighting {table.foe.title}"]


def chance_that(holds):
    """`holds` takes the swords, the scythes and the roasts of five dice."""
    counts = ((s, x, 5 - s - x) for s in range(6) for x in range(6 - s))
    ways = (comb(5, s) * comb(5 - s, x) * 3**s * 2**x for s, x, r in counts if holds(s, x, r))
    return Fraction(sum(ways), 6**5)


def swords_before_a_scythe(needed):
    """Five roasts, one roll in 7776, leave the fight as it was."""
    if needed <= 0:
        return Fraction(1)
    return sum(comb(5, s) * 3**s * swords_before_a_scythe(needed - s) for s in range(1, 6)) / 7775


def test_a_roll_deals_one_hit_for_each_sword():
    table = Party()
    table.face_boss(hp=25)
    forecast = fight(table)
    assert forecast.spread.chances == {10 * n: Fraction(comb(5, n), 32) for n in range(6)}
    assert (forecast.spread.goal, forecast.chances[KILL]) == (25, Fraction(1, 2))


def test_the_odds_are_for_the_strongest_weapon():
    table = Party("trevor")
    table.face_boss(weaknesses=["slashing"])
    assert fight(table).note == "With Short Dagger."


def test_a_roll_kills_the_hunter_if_its_scythes_less_its_roasts_take_every_hp():
    table = Party()
    table.meet("Dodo Bird", hp=20, atk=3)
    table.set(hp=5)
    assert fight(table).chances[DEATH] == chance_that(lambda s, x, r: 3 * x - r >= 5)


def test_a_roll_that_kills_a_boss_is_no_death():
    table = Party()
    table.face_boss(hp=20, atk=DEADLY)
    assert fight(table).chances[DEATH] == chance_that(lambda s, x, r: x > 0 and s < 2)


def test_the_chaotic_realm_reverses_the_odds():
    table = located("Chaotic Realm")
    table.face_boss(hp=10)
    assert fight(table).chances[KILL] == 1 - NO_SCYTHE


@pytest.mark.parametrize(
    ("hunter", "relics", "worn", "lives"),
    [
        ("simon", ["rib"], [], NO_SCYTHE + ONE_SCYTHE * 2 / 3),
        ("simon", [], ["Lucky Hat"], NO_SCYTHE + ONE_SCYTHE * 2 / 3),
        ("simon", ["eye"], [], 1 - (1 - NO_SCYTHE) ** 2),
        (
            "trevor",
            ["rib"],
            ["Lucky Hat"],
            NO_SCYTHE + ONE_SCYTHE * 26 / 27 + TWO_SCYTHES * 20 / 27 + THREE_SCYTHES * 8 / 27,
        ),
    ],
    ids=["the Rib", "a card", "the Eye", "Trevor, a card and the Rib"],
)
def test_each_reroll_is_spent_on_staying_alive(hunter, relics, worn, lives):
    table = Party(hunter, cards=[LUCKY_HAT])
    table.give(*worn)
    table.set(relics=relics)
    table.face_boss(hp=999, atk=DEADLY, weaknesses=["crushing"])
    forecast = fight(table)
    assert forecast.chances[DEATH] == 1 - lives
    assert "is rerolled" in forecast.note


@pytest.mark.parametrize(
    ("settings", "lives", "note"),
    [
        ({}, NO_SCYTHE + ONE_SCYTHE * 3 / 4 + TWO_SCYTHES / 4, "a hit on 3 faces of 6 (assumed)"),
        (
            {"blocking_faces": 2},
            NO_SCYTHE + ONE_SCYTHE * 5 / 9 + TWO_SCYTHES / 9,
            "a hit on 2 faces of 6",
        ),
        ({"blocked_by_a_face": 50}, NO_SCYTHE + ONE_SCYTHE / 4, "50 on 3 faces of 6"),
    ],
)
def test_defence_dice_block_as_the_settings_say(settings, lives, note):
    table = Party(cards=[TARGE])
    table.give("Targe")
    for name, value in settings.items():
        table.put(f"settings.{name}", value)
    table.face_boss(hp=999, atk=DEADLY)
    forecast = fight(table)
    assert forecast.chances[DEATH] == 1 - lives
    assert forecast.note.endswith(f"It counts 2 defence dice, each blocking {note}.")


def test_a_defence_die_that_does_not_block_takes_nothing_off():
    table = Party(cards=[item("Helm", type="headgear", defence=1)])
    table.give("Helm")
    table.set(hp=3)
    table.face_boss(hp=999, atk=3)
    unblocked = chance_that(lambda s, x, r: 3 * x - r >= 3)
    blocked = chance_that(lambda s, x, r: 3 * (x - 1) - r >= 3)
    assert fight(table).chances[DEATH] == (unblocked + blocked) / 2


def test_a_roll_on_the_table_is_weighed_against_each_reroll():
    table = Party()
    table.set(relics=["rib", "eye"])
    table.face_boss(hp=999, atk=DEADLY)
    table.attack("ssssx")
    deaths = {title: one.chances[DEATH] for title, one in odds(table).items()}
    assert deaths == {
        "Taking the roll": 1,
        "The Eye: roll again": 1 - NO_SCYTHE - ONE_SCYTHE * 2 / 3,
        "The Rib: reroll a scythe": (1 - NO_SCYTHE) / 3,
    }


def test_taking_a_roll_counts_no_reroll():
    table = Party()
    table.set(relics=["rib"])
    table.face_boss(hp=30)
    table.attack("sssxr")
    taking = odds(table)["Taking the roll"]
    assert (taking.chances, taking.note) == ({KILL: 1, DEATH: 0}, "With Leather Whip.")


@pytest.mark.parametrize(("hp", "hits"), [(10, 1), (21, 3), (80, 8)])
def test_a_deadly_monster_is_beaten_by_enough_swords_before_the_first_scythe(hp, hits):
    table = Party()
    table.meet(hp=hp, atk=DEADLY)
    assert fight(table).chances[WINNING] == swords_before_a_scythe(hits)


def test_the_rib_counts_once_in_a_whole_fight():
    table = Party()
    table.set(relics=["rib"])
    table.meet(hp=10, atk=DEADLY)
    # 1023 rolls win at once. 2560 have one scythe, and 10 of those have no sword.
    without_a_sword = Fraction(1, 2) + swords_before_a_scythe(1) / 6
    assert fight(table).chances[WINNING] == (1023 + 1700 + 10 * without_a_sword) / 7775


def test_a_monster_that_cannot_be_harmed_is_never_beaten():
    table = Party()
    table.meet(immunities=["crushing"])
    assert fight(table).chances[WINNING] == 0


@pytest.mark.parametrize(("name", "hp"), [("Dummy", 81), ("Chronomage", 10)])
def test_no_whole_fight_is_worked_out_past_8_hits_or_with_a_monster_that_flees(name, hp):
    table = Party()
    table.meet(name, hp, atk=DEADLY)
    assert list(fight(table).chances) == [KILL, DEATH]


@pytest.mark.parametrize("helper", ["h1", "h3"])
def test_no_whole_fight_is_worked_out_for_a_helper(helper):
    table = Party("simon", "eric", "leon")
    table.skip_to("h2")
    table.meet(hp=10, atk=DEADLY)
    table.set(helper, space=3)
    table.skip_to(helper)
    assert list(odds(table)) == ["Fighting the Dummy"]
    assert list(fight(table).chances) == [KILL, DEATH]


def test_the_odds_name_the_cards_that_they_leave_out():
    table = Party()
    table.grant("Axe")
    table.give("Death Doll", "Alucart Shield", "Blood Cloak", "Key")
    table.face_boss()
    expected = ("secondary attacks", "counterattacks", "a shield breaking", "Death Doll")
    assert fight(table).left_out == expected


@pytest.mark.parametrize(("used", "left_out"), [([], ("Trance",)), (["trance"], ())])
def test_the_odds_leave_out_trance_until_it_is_used(used, left_out):
    table = Party(mode="lord", real_hand=True)
    table.prepare()
    table.put("lord.used", used)
    table.face_boss()
    assert fight(table).left_out == left_out


@pytest.mark.parametrize(("hp", "deaths"), [(3, 15), (4, 15), (5, 0)])
def test_21_rolls_of_36_escape_a_run_of_5_and_the_others_cost_one_hit(hp, deaths):
    table = Party()
    table.meet(hp=999, atk=4, run=5)
    table.set(hp=hp)
    running = odds(table)["Running"]
    assert running.chances == {"A clean escape": Fraction(21, 36), "Death": Fraction(deaths, 36)}
    assert (running.spread.goal, running.spread.mean) == (5, 5)


def test_even_two_candles_are_counted_in_what_a_failed_run_can_cost():
    table = Party()
    table.meet(hp=999, atk=4, run=1)
    assert odds(table)["Running"].note == "Failing costs up to 4 HP."


def test_a_run_of_0_costs_nothing():
    table = Party()
    table.meet(hp=999, atk=4, run=0)
    assert odds(table)["Running"].note == "Failing costs up to 0 HP."


@pytest.mark.parametrize(
    ("defeated", "face", "returns"),
    [(0, "sword", Fraction(31, 32)), (3, "sword", Fraction(6, 32)), (0, "scythe", 1 - NO_SCYTHE)],
)
def test_dracula_returns_on_as_many_swords_as_forms_have_fallen(defeated, face, returns):
    table = Party()
    table.put("forms_defeated", defeated)
    table.put("settings.return_face", face)
    table.face_dracula()
    forecast = odds(table)[f"Once form {defeated + 1} has fallen"]
    assert forecast.chances == {"Dracula returns": returns}


def test_draculas_return_is_still_shown_while_its_dice_are_rolled():
    table = Party()
    table.face_dracula(hp=1)
    table.attack("sssss")
    assert list(odds(table)) == ["Once form 1 has fallen"]
    table.answer(combat=dice("rrrrr"))
    assert odds(table) == {}


def test_a_boss_has_no_odds_of_running_or_of_returning():
    table = Party()
    table.face_boss()
    assert list(odds(table)) == ["Fighting Big"]
