import pytest

from campaign.games.diablo import GAME
from campaign.games.diablo.cards import ITEM, LOCATION
from campaign.games.diablo.characters import CLASSES
from campaign.kit import take_likeliest
from campaign.rules.match import Match
from tests.games.diablo.party import EMPTY_HALL, NO_HOUSE_CARDS, Party


def test_clearing_a_location_gives_gold_experience_and_treasure():
    vault = LOCATION.card({"name": "Hall", "creeps": "Brute", "gold": 7, "treasure": 1})
    table = Party(class_2="monk", place=vault, brute={"life": 1, "experience": 4, "gold": 3})
    table.undefended().holding("Strike 4").play("Strike 4", 1)
    table.answer(card="Shield")
    heroes = table.state.heroes.values()
    assert [(hero.gold, hero.experience) for hero in heroes] == [(10, 4), (7, 4)]
    table.do("equip:h1", item=next(iter(table.state.stash)))
    assert (table.kara.has_shield, table.state.stash) == (True, {})


def test_the_quest_is_lost_when_every_hero_has_fallen():
    table = Party()
    table.set(table.kara, life=1, defensive=0).react("Maul", 6)
    assert (table.state.quests[1].outcome, table.standing.status) == ("fallen", "playing")


def test_heroes_come_back_to_town_rested_with_their_gold_experience_and_gear():
    table = Party()
    table.set(table.kara, life=1, resource=9, gold=12, experience=6, done=True, chain=True)
    kara = table.in_town().kara
    assert (kara.life, kara.resource, kara.gold, kara.experience, kara.weapon) == (15, 0, 12, 6, 2)
    assert (kara.hand, kara.done, kara.chain) == ((), False, False)


@pytest.mark.parametrize(("action", "how"), [("complete", "completed"), ("abandon", "abandoned")])
def test_the_table_may_end_a_quest_at_any_time(action, how):
    table = Party()
    table.do(f"{action}-quest")
    assert table.log[-1] == f"Quest 1 was {how}. It took 1 turn, with 0 creeps slain."


def test_the_campaign_goes_on_until_the_table_ends_it():
    table = Party().in_town()
    table.do("end-campaign")
    assert (table.standing.status, table.actions) == ("ended", {})


@pytest.mark.parametrize(
    ("cleared", "likeliest"),
    [(2, "Rest and go on"), (3, "Complete the quest"), (4, "Complete the quest")],
)
def test_three_cleared_locations_win_a_quest(cleared, likeliest):
    table = Party(place=EMPTY_HALL)
    for _ in range(cleared - 1):
        table.do("explore", chance="app")
    assert table.likeliest == likeliest


@pytest.mark.parametrize("length", [3, 4])
def test_only_the_last_location_of_a_quest_is_a_lair(length):
    lairs = [LOCATION.card({"name": name, "lair": True}) for name in ("Den", "Pit", "Nest")]
    table = Party(place=EMPTY_HALL, cards=lairs)
    if length != 3:
        table.rule("settings.locations", length)
    for _ in range(length):
        table.do("explore", chance="app")
    drawn = [place.lair for place in table.state.quest.locations]
    assert drawn == [*[False] * (length - 1), True, False]


@pytest.mark.parametrize(
    ("printed", "told"),
    [
        ({}, ["The party entered Hall.", "Hall is clear."]),
        (
            {"effect": "It drips", "gold": 7},
            ["The party entered Hall. It drips.", "Hall is clear. Each hero found 7 gold."],
        ),
    ],
)
def test_the_log_gives_a_locations_text_and_gold_if_it_has_any(printed, told):
    assert Party(place=LOCATION.card({"name": "Hall", **printed})).log[-2:] == told


def test_the_app_never_draws_starting_gear_as_treasure():
    table = Party(cards=[ITEM.card({"name": "Club", "starts_with": ["barbarian"]})])
    table.set(table.kara, gear=["Club"]).do("stow:h1", slot="weapon")
    for _ in range(8):
        table.do("find", chance="app")
    assert [item.name for item in table.state.stash.values()].count("Club") == 1


def test_with_an_empty_library_every_card_is_typed_in():
    table = Match(NO_HOUSE_CARDS, class_2="nobody")
    table.do("begin-quest")
    table.answer(name="Cellar", creeps="2 Rat, 1 x Big Rat")
    table.answer(life=2)
    table.answer(life=7)
    assert [(one.name, one.life) for one in table.state.creeps.values()] == [
        ("Rat", 2),
        ("Rat (2)", 2),
        ("Big Rat", 7),
    ]
    table.do("finish:h1")
    table.do(f"react:{next(iter(table.state.creeps))}")
    table.answer(name="Squeak", attacks=False)
    assert table.log[-1] == "Rat made no attack on Barbarian."


@pytest.mark.repeats
@pytest.mark.parametrize("hero", CLASSES)
def test_the_likeliest_actions_finish_an_easy_house_quest(hero):
    table = Match(GAME, hero, class_2=hero, class_3="wizard", level=3)
    table.do("begin-quest", level=1)
    while table.state.quest:
        take_likeliest(table)
    assert table.state.quests[1].outcome == "completed"


def test_a_quest_may_be_played_below_the_partys_level():
    table = Party(level=3)
    table.do("abandon-quest")
    table.do("begin-quest", level=1, chance="app")
    assert (table.brute.life, table.brute.strength) == (90, 2)
