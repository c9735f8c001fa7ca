"""Where the party is, what is half done, and what comes next."""

from campaign.games.diablo import GAME
from campaign.rules.match import Match
from tests.games.diablo.party import EMPTY_HALL, TEO, Party


def test_quests_are_numbered_from_1():
    table = Party()
    for number in (2, 3, 4):
        table.do("abandon-quest")
        assert table.standing.next == table.actions["begin-quest"].label == f"Begin Quest {number}"
        table.do("begin-quest", chance="app")
        assert table.standing.where == f"Quest {number}, turn 1, Hall"


def test_the_party_is_setting_out_until_its_first_quest_and_then_in_town():
    before, after = Match(GAME).standing, Party().in_town().standing
    assert (before.chapter, before.turn, before.where) == ("Setting out", "", "Before Quest 1")
    assert (after.chapter, after.turn, after.where) == (
        "Quest 1",
        "In town",
        "In town after Quest 1",
    )


def test_in_town_the_standing_names_who_may_level_up():
    table = Party(**TEO).in_town()
    assert table.set(table.kara, experience=9).standing.half_done == ()
    assert table.set(table.teo, experience=13).standing.half_done == ("May level up: Teo",)


def test_a_fight_and_the_fallen_are_half_done():
    assert Party(place=EMPTY_HALL).standing.half_done == ()
    table = Party(**TEO)
    half_done = table.set(table.teo, life=0).standing.half_done
    assert half_done == ("A fight with Brute (97 Life)", "Fallen: Teo")


def test_the_party_is_in_the_newest_location():
    table = Party(place=EMPTY_HALL)
    for name in ("Crypt", "Well"):
        table.do("explore")
        table.answer(name=name)
    assert table.standing.where == "Quest 1, turn 1, Well"
