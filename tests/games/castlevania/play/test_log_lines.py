"""The numbers in the log's lines."""

import pytest
from msgspec.structs import replace

from campaign.games.castlevania import rules
from campaign.games.castlevania.cards.faces import EventCard
from campaign.games.castlevania.play.castle.markers import EventMet
from campaign.games.castlevania.play.castle.movement import Moved, MovementRolled
from campaign.games.castlevania.play.combat.bosses import StageCleared
from campaign.games.castlevania.play.combat.foes import FoeHit, FoeLeft
from campaign.games.castlevania.play.hunters import equipment, levels
from campaign.games.castlevania.play.hunters.death import Died
from campaign.games.castlevania.play.hunters.vitals import (
    HealthChanged,
    HeartsChanged,
    StatusChanged,
)
from campaign.games.castlevania.play.lord.rising import LordRose
from campaign.games.castlevania.state.pieces import Spot
from campaign.rules.working import Working
from tests.games.castlevania.party import Party


@pytest.fixture
def table():
    """Simon has 9 HP and 5 hearts, and faces a monster of 10 HP on space 3."""
    table = Party()
    table.meet(hp=10)
    table.set(hp=9, hearts=5)
    return table


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (HealthChanged("h1", 10, ""), "Simon healed 1 HP, and has 10."),
        (HealthChanged("h1", 9, ""), "Simon lost no HP, and has 9."),
        (HealthChanged("h1", 2, "to spikes"), "Simon lost 7 HP to spikes, and has 2."),
        (HeartsChanged("h1", Working.of(6, "held"), ""), "Simon gained 1 heart, and has 6."),
        (HeartsChanged("h1", Working.of(2, "held"), ""), "Simon spent 3 hearts, and has 2."),
        (StatusChanged("h1", "poison", 3), "Simon is poisoned, with 3 markers."),
        (StatusChanged("h1", "stone", 0), "Simon's last stone marker is gone."),
        (MovementRolled("h1", 1, boost=False), "Simon can move 1 space."),
        (MovementRolled("h1", 7, boost=True), "Simon can move 7 spaces, or 10."),
        (Moved("h1", Spot(1, 8), 5, encounter=True), "Simon moved 5, to space 8."),
        (Moved("h1", Spot(1, 3), 0, encounter=True), "Simon stayed at space 3."),
    ],
)
def test_a_change_is_told_with_its_size_and_its_result(table, event, line):
    assert event.tell(table.state) == line


@pytest.mark.parametrize(
    ("hits", "damage", "words"),
    [
        (0, 0, "missed the Dummy."),
        (1, 3, "hit the Dummy once for 3, leaving 7 HP."),
        (2, 9, "hit the Dummy twice for 9, leaving 1 HP."),
        (3, 10, "hit the Dummy 3 times for 10."),
        (None, 12, "hit the Dummy for 12."),
    ],
)
def test_a_blow_is_told_with_the_hp_that_it_leaves(table, hits, damage, words):
    hit = FoeHit("h1", table.foe.id, "Whip", Working.of(damage, "damage"), hits)
    assert hit.tell(table.state) == f"Simon's Whip {words}"


def test_a_monster_that_nobody_slew_is_gone(table):
    assert FoeLeft(table.foe.id).tell(table.state) == "The Dummy is gone."


def test_a_blow_shows_its_sum_unless_it_missed_or_has_one_term():
    plain = Working.of(5, "Whip")
    summed = plain.plus(3, "Nail")
    blows = [(plain, 1), (summed, 0), (summed, 1), (summed, None)]
    shown = [FoeHit("h1", "foe", "Whip", *blow).explain() for blow in blows]
    assert shown == ["", "", str(summed), str(summed)]


def test_hearts_show_their_sum_only_when_the_limit_cut_it():
    gained = Working.of(5, "held").plus(3, "gained")
    assert HeartsChanged("h1", gained, "").explain() == ""
    assert HeartsChanged("h1", gained.at_most(6), "").explain() == str(gained.at_most(6))


def test_a_hit_is_told_with_its_count_its_damage_and_what_is_left():
    table = Party()
    table.meet(atk=2)
    table.attack("ssxxr")
    assert table.log[-2:] == [
        "Simon's Leather Whip hit the Dummy twice for 20, leaving 80 HP.",
        "Simon lost 3 HP to the Dummy, and has 13.",
    ]


def test_a_kill_is_told_with_its_xp_and_its_hearts():
    table = Party()
    table.meet(hp=30, drop_hearts=2)
    table.attack("sssrr")
    assert table.log[-4:] == [
        "Simon's Leather Whip hit the Dummy 3 times for 30.",
        "Simon slew the Dummy.",
        "Simon gained 1 XP, and has 1.",
        "Simon gained 2 hearts from the Dummy, and has 2.",
    ]


def test_a_miss_that_heals_is_told_as_both():
    table = Party()
    table.meet()
    table.set(hp=10)
    table.attack("rrrrr")
    assert table.log[-2:] == [
        "Simon's Leather Whip missed the Dummy.",
        "Simon healed 5 HP from the roll, and has 15.",
    ]


@pytest.mark.parametrize(
    ("hp", "letters", "line"),
    [
        (9, "rssss", "Simon healed 1 HP from the roll, and has 10."),
        (9, "xrsss", "Simon lost no HP to the Dummy, and has 9."),
        (16, "xrrss", "Simon lost no HP to the Dummy, and has 16."),
    ],
)
def test_a_roll_is_said_to_heal_only_if_the_hunter_gains_by_it(hp, letters, line):
    table = Party()
    table.meet()
    table.set(hp=hp)
    table.attack(letters)
    assert table.log[-1] == line


def test_a_wound_shows_its_sum_only_if_it_has_one(table):
    table.do("hurt:h1", damage=1)
    table.attack("xxxrr")
    sums = [one.explain() for one in table.events if isinstance(one, HealthChanged)]
    assert sums == ["", "1 ATK × 3 hits − 2 roasts = 1"]


def test_xp_shows_its_sum_only_when_it_makes_a_level():
    gains = [rules.xp_after(xp, 1, carry_over=False)[0] for xp in (4, 5)]
    shown = [levels.XpGained("h1", 1, xp).explain() for xp in gains]
    assert shown == ["", "5 XP + 1 gained (a level, and back to 0) = 0"]


@pytest.mark.parametrize(
    ("sheet", "shown"),
    [
        ({}, ""),
        ({"hp_1": 5}, "20 HP + 5 in stage 1 = 25"),
        ({"atk_1": 2}, "1 ATK + 2 in stage 1 = 3"),
    ],
)
def test_an_enemy_shows_the_sums_of_the_numbers_that_the_sheet_changed(sheet, shown):
    table = Party(**sheet)
    table.meet(hp=20)
    assert table.workings[-1] == shown


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (Died("h1", "spends-a-life"), "Simon died, and the party has 3 of its lives left."),
        (StageCleared(3, "Big", "h1", "h1", ()), "Stage 3 is won. Simon leads into stage 4."),
        (EventMet("h1", EventCard("Pit")), "An event for Simon. Pit."),
        (EventMet("h1", EventCard("Pit", "Jump.")), "An event for Simon. Pit: Jump."),
        (equipment.Equipped("h1", "leather-whip", ""), "Simon equipped Leather Whip."),
        (levels.Unlocked("h1", "axe", "start"), "Simon starts with Axe."),
        (levels.Unlocked("h1", "axe", "level"), "Simon unlocked Axe."),
        (levels.Unlocked("h1", "axe", "free"), "Simon unlocked Axe."),
        (levels.LevelLost("h1", ("axe",)), "Simon gave up Axe."),
        (levels.LevelLost("h1", ()), "Simon gave up an unspent level."),
        (LordRose("Kofi"), "Kofi is Dracula, the Lord of the Castle."),
        (LordRose(""), "A player is Dracula, the Lord of the Castle."),
    ],
)
def test_a_line_names_who_and_what(event, line):
    assert event.tell(replace(Party().state, lives=4)) == line


def test_a_swap_names_the_card_that_comes_off_and_which_of_the_trio_makes_it():
    table = Party("trevor")
    table.grant("Vampire Killer")
    assert table.log[-1] == "Trevor equipped Vampire Killer in place of Leather Whip."


def test_roasts_at_full_health_are_not_told_as_a_loss():
    table = Party()
    table.meet()
    table.attack("ssrrr")
    assert not [line for line in table.log if "no HP" in line]
