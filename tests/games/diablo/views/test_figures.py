"""What the dashboard counts and the chronicle tells."""

from campaign.games.diablo import GAME
from campaign.rules.story import Weight
from tests.games.diablo.party import THREE, Party
from tests.support.figures import counted, milestones, total
from tests.support.readouts import results, turning_points


def wiped_out():
    """Three blows of 6 take Kara's 15 Life."""
    table = Party()
    for _ in range(3):
        if table.brute.reacted:
            table.next_turn()
        table.set(table.kara, defensive=0).react("Maul", 1)
    return table


def test_damage_dealt_counts_after_armour_for_the_hero_who_dealt_it():
    table = Party(**THREE, brute={"armour": 1}).undefended().holding("Strike 4")
    table.play("Strike 4", 1)
    table.set(table.state.party[2], hand=["shoot-4"]).do("shoot:h3:shoot-4")
    table.roll(2)
    table.set(table.teo, hand=["strike-6"]).do("strike:h2:strike-6")
    table.roll(3)
    assert counted(table, "dealt") == {"h1": 9, "h2": 10, "h3": 6}


def test_a_ripostes_damage_is_the_heros():
    table = Party().undefended().holding("Parry 4", "Riposte 5")
    table.react("Maul", 4)
    table.pick("Parry 4", 6, 1)
    table.pick("Riposte 5", 2)
    assert counted(table, "dealt") == {"h1": 16}


def test_damage_taken_counts_after_armour():
    assert counted(wiped_out(), "taken") == {"h1": 3 * 6}


def test_a_fall_is_a_milestone_and_a_turning_point_but_a_wound_is_not():
    table = wiped_out()
    assert milestones(table)[1:] == [
        "Kara took 6 damage, and fell.",
        "Quest 1 was lost: every hero fell. It took 3 turns, with 0 creeps slain.",
    ]
    assert turning_points(table) == [
        ("Kara set out on Quest 1", "", Weight.NOTABLE),
        ("Kara fell", "h1", Weight.NOTABLE),
        ("The party was wiped out in Quest 1", "", Weight.DECISIVE),
    ]


def test_a_cleared_location_is_a_turning_point_and_a_level_is_one_of_its_heros():
    table = Party(brute={"life": 1, "experience": 10}).undefended().holding("Strike 4")
    table.play("Strike 4", 1)
    table.next_turn()
    assert turning_points(table)[1:] == [
        ("The party cleared Hall", "", Weight.NOTABLE),
        ("Kara reached level 2", "h1", Weight.PERSONAL),
    ]


def test_a_completed_quest_is_a_win_a_lost_one_a_loss_and_an_abandoned_one_neither():
    table = Party()
    table.set(table.kara, life=0).do("fall-quest")
    for ending in ("abandon-quest", "complete-quest"):
        table.do("begin-quest", chance="app")
        table.do(ending)
    assert [(one.title, one.won) for one in results(table)] == [
        ("Quest 1", False),
        ("Quest 3", True),
    ]
    assert total(table, "quests") == 1


def test_the_charts_follow_each_heros_level_and_life():
    readings = {(one.figure, one.value) for one in GAME.figures.gauges(Party(level=2).state)}
    lines = [chart.figures[0] for chart in GAME.figures.charts if chart.shape == "lines"]
    assert readings == {("level", 2), ("life", 30)}
    assert [figure.id for figure in lines if figure.gauge] == ["level", "life"]
