import pytest

from campaign.errors import BadValuesError
from campaign.games.mini_rogue import GAME
from campaign.games.mini_rogue.cards.kinds import MONSTER
from exports import prints
from tests.games.mini_rogue.delve import Delve, facing
from tests.support.readouts import verbs
from tests.support.tables import StoredTable


def dead():
    return Delve(player_1="Ana").give(hp=1).meet().exchange(2)


def test_a_series_keeps_its_record_and_plays_on_until_the_table_ends_it():
    table = dead()
    assert table.standing.status == "playing"
    table.do("new-run", character_1="witch")
    assert (table.hero.name, table.hero.player, table.hero.hp) == ("Witch", "Ana", 10)
    table.face_boss(10, 4, hp=2).attack(2)
    record = [(run.party, run.depth, run.outcome) for run in table.state.runs.values()]
    assert record == [(("Rogue",), 1, "died"), (("Witch",), 10, "won")]
    assert table.standing.status == "playing"
    assert table.do("end-series").standing.status == "ended"
    assert table.log[-1] == "The table ended the series: 1 win in 2 runs."


def test_a_sessions_report_tells_only_of_its_own_runs(app, clock):
    table = StoredTable(app, GAME, character_1="witch")
    table.do("abandon")
    clock.wait(days=7)
    table.do("new-run", character_1="mage")
    table.do("abandon")
    table.do("new-run", character_1="thief", character_2="rogue")
    report = prints.document(app, table.id, prints.Order("report")).html
    headings = ["Run 1: Witch", "Run 2: Mage", "Run 3: Thief and Rogue", "0 wins in 3 runs"]
    assert [heading in report for heading in headings] == [False, True, True, True]


def test_the_next_sessions_sheet_holds_what_is_needed_to_lay_the_table(app):
    table = facing(app, "Pit Brute")
    table.rule("heroes.h1.spent", ["evasion"])
    sheet = prints.document(app, table.id, prints.Order("next")).html
    assert "<small>Pit Brute</small>" in sheet
    assert "skills used: Evasion" in sheet


def test_a_death_can_be_overruled_and_the_fight_goes_on():
    table = dead().do("overrule-death", hp=5)
    assert (table.hero.hp, table.state.run.outcome) == (5, "underway")
    assert table.exchange(3).fight.hp == 25


def test_after_an_overruled_death_in_a_room_the_way_on_is_lit_and_nothing_is_sold():
    table = Delve().give(hp=2).enter(effect="lose 2 hp", trades="1 food for 1 gold")
    assert table.do("overrule-death").actions["enter:top-middle"].label == "Go right: Empty"
    assert table.offered("trade") == []


def test_one_who_starved_gets_up_at_the_door():
    table = Delve().give(hp=3, food=0).at_the_exit().do("descend").do("overrule-death")
    assert table.log[-1] == "The table overruled the death, and Rogue got up with 1 HP."


def test_nobody_gets_up_with_0_hp():
    with pytest.raises(BadValuesError):
        dead().do("overrule-death", hp=0)


def test_a_run_that_was_given_up_has_no_death_to_overrule():
    assert "overrule-death" not in dead().do("overrule-death").do("abandon").actions


@pytest.mark.parametrize("outcome", ["abandoned", "won"])
def test_only_a_run_that_ended_in_death_has_one_to_overrule(outcome):
    table = dead()
    table.rule("runs.1.outcome", outcome)
    assert (verbs(table), verbs(table, "downtime")) == ({"new-run", "end-series"}, {"end-series"})


def test_a_new_run_starts_with_the_last_party_unless_the_table_says():
    table = Delve("witch", "mage", player_1="Ana", player_2="Ben").do("abandon").do("new-run")
    assert [(one.name, one.player) for one in table.state.heroes.values()] == [
        ("Witch", "Ana"),
        ("Mage", "Ben"),
    ]
    assert Delve(ally="thief", player_2="Ben").ally.player == "Ben"


def test_two_alike_and_a_monster_of_the_same_name_stay_distinct():
    table = Delve("rogue", "rogue", cards=[MONSTER.card({"name": "Rogue"})])
    table.enter("Rogue", type="monster").answer(card="Rogue")
    assert (table.ally.name, table.fight.foe.name) == ("Rogue (2)", "Rogue (3)")


def test_a_later_run_needs_a_character_for_a_newly_named_ally():
    table = Delve()
    table.do("abandon")
    with pytest.raises(BadValuesError, match="Pick a character for Ben"):
        table.do("new-run", player_2="Ben")


def test_last_runs_ally_may_stay_at_home():
    table = Delve(character_2="mage", player_2="Ben")
    table.do("abandon")
    table.do("new-run", character_2="nobody")
    assert list(table.state.heroes) == ["h1"]
