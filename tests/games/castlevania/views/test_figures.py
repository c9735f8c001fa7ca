"""What the dashboards count."""

import msgspec
import pytest

from campaign.games.castlevania.play.castle.clock import ClockMoved
from campaign.games.castlevania.play.dice import combat_die
from campaign.games.castlevania.settings import Settings
from campaign.games.castlevania.views import figures
from campaign.games.castlevania.views.figures import FIGURES
from campaign.rules.figures import Scoring
from campaign.rules.working import Working
from tests.games.castlevania.party import Party


def counted(table, figure):
    amounts = (one for event, state in table.told() for one in FIGURES.counts(event, state))
    return [one for one in amounts if one.figure == figure.id]


def test_a_fight_counts_its_damage_both_ways_and_its_kill():
    table = Party()
    table.meet(hp=30, atk=2)
    table.attack("sssxx")
    found = [counted(table, one) for one in (figures.DEALT, figures.HURT, figures.KILLS)]
    assert found == [
        [figures.DEALT.of(30, "h1")],
        [figures.HURT.of(4, "h1")],
        [figures.KILLS.of(1, "h1")],
    ]


def test_healing_counts_as_no_hp_lost():
    table = Party()
    table.set(hp=5)
    table.do("gain-hp:h1")
    assert counted(table, figures.HURT) == [figures.HURT.of(0, "h1")]


def test_a_monster_that_is_discarded_is_no_kill():
    table = Party()
    table.meet()
    table.take("dismiss")
    assert counted(table, figures.KILLS) == []


def test_a_death_counts_once_and_costs_an_hour():
    table = Party()
    table.put("hour", 4)
    table.do("hurt:h1", damage=16)
    assert counted(table, figures.DEATHS) == [figures.DEATHS.of(1, "h1")]
    assert counted(table, figures.HOURS) == [figures.HOURS.of(1, label="Deaths")]


def test_a_martyr_wins_back_two_hours():
    table = Party()
    table.put("hour", 5)
    table.event("Martyr (a life)")
    table.take("attempt")
    assert counted(table, figures.REGAINED) == [figures.REGAINED.of(2, label="A martyr")]


@pytest.mark.parametrize(
    ("why", "label"),
    [
        ("for round 9", "Slow rounds"),
        ("for Simon's death", "Deaths"),
        ("for 2 deaths", "Deaths"),
        ("for a card", "A card"),
        ("for a curse card", "A curse card"),
        ("for a martyr", "A martyr"),
        ("for Saint Germain", "Saint Germain"),
        ("for Zead", "Zead"),
        ("for the Sun and Moon cards", "The Sun and Moon cards"),
    ],
)
def test_an_hour_that_was_stored_without_its_cause_still_counts_under_it(why, label):
    stored = {"hour": msgspec.to_builtins(Working.of(1, "on the clock")), "why": why}
    event = msgspec.convert(ClockMoved.upcast(stored, 1), ClockMoved)
    assert list(FIGURES.counts(event, Party().state)) == [figures.HOURS.of(1, label=label)]


def test_a_boss_counts_a_stage_and_a_level():
    table = Party()
    table.win_the_stage()
    assert counted(table, figures.STAGES) == [figures.STAGES.of()]
    assert counted(table, figures.LEVELS) == [figures.LEVELS.of(1, "h1")]


def test_a_boss_is_a_milestone_and_a_monster_is_none():
    table = Party()
    table.meet(hp=1)
    table.attack("sssss")
    table.do("end-turn")
    table.win_the_stage()
    lines = [one.tell(state) for one, state in table.told() if FIGURES.is_milestone(one, state)]
    assert [line.split(".")[0] for line in lines] == [
        "The castle rose, in Standard Mode",
        "Simon faces Big: 1 HP, 1 ATK",
        "Simon took Dracula's Ring",
        "Simon slew Big",
    ]


def test_the_gauges_follow_the_clock_or_in_classic_mode_the_lives():
    gauges = [list(FIGURES.gauges(Party(mode=mode).state)) for mode in ("standard", "classic")]
    hp = figures.HP.of(16, "h1")
    assert gauges == [[figures.CLOCK.of(0), hp], [figures.LIVES.of(5), hp]]


def test_the_luck_of_the_combat_die_is_one_for_each_sword():
    _, combat = FIGURES.dice(Party().state)
    assert combat == Scoring(combat_die(Settings()), "swords", {"sword": 1})
