"""Who plays: setting out, joining, sitting out and retiring."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.diablo import GAME
from campaign.rules.match import Match
from tests.games.diablo.party import NO_HOUSE_CARDS, TEO, THREE, Party


def test_a_hero_who_sits_out_gains_nothing_and_does_not_count():
    table = Party(class_2="monk")
    table.do("sit-out:h2")
    table.do("spawn", creep="Brute")
    assert [creep.life for creep in table.state.creeps.values()] == [90 + 7, 90]
    table.do(f"slay:{table.brute.id}", by="h1")
    assert [hero.experience for hero in table.state.heroes.values()] == [1, 0]


def test_a_hero_may_join_in_the_middle_of_a_fight():
    table = Party().at(3)
    table.do("join", hero_class="wizard", chance="app")
    wizard = table.state.party[1]
    assert (len(wizard.hand), table.brute.distances[wizard.id]) == (4, 3)
    assert table.state.quest.party == ("h1", wizard.id)


def test_the_last_hero_standing_cannot_sit_out_and_nobody_retires_on_a_quest():
    def comings_and_goings():
        return [key for key in table.actions if key.startswith(("sit-out", "come-back", "retire"))]

    table = Party(class_2="monk")
    table.do("sit-out:h2")
    assert comings_and_goings() == ["come-back:h2"]
    table.do("abandon-quest")
    table.do("retire:h2")
    assert comings_and_goings() == ["sit-out:h1", "retire:h1", "come-back:h2"]


def test_alike_names_stay_distinct():
    table = Party(hero_1="Brute", class_2="monk", hero_2="brute")
    assert table.state.names() == ["Brute", "brute (2)", "Brute (3)"]


@pytest.mark.parametrize(
    ("setup", "problem"),
    [
        ({"class_1": "nobody", "class_2": "nobody"}, "at least one hero"),
        ({"player_4": "Ana"}, "Pick a class for Ana"),
    ],
)
def test_a_party_needs_classes(setup, problem):
    with pytest.raises(BadValuesError, match=problem):
        Match(GAME, **setup)


def test_a_party_has_five_heroes_at_most():
    table = Party(**{f"class_{seat}": "monk" for seat in (2, 3, 4)})
    table.do("join", chance="app")
    assert table.refusal("join") == "A party has at most 5 heroes. One must sit out first."


def test_the_partys_level_is_the_average_of_those_who_play_rounded_down():
    table = Party(**THREE).in_town()
    assert table.set(table.kara, level=9).state.party_level == 3
    for action, level in [("retire:h2", 5), ("sit-out:h3", 9), ("sit-out:h1", 1)]:
        table.do(action)
        assert table.state.party_level == level


def test_a_new_hero_has_30_gold():
    assert [hero.gold for hero in Match(GAME).state.party] == [30, 30]


def test_a_campaign_holds_20_heroes():
    table = Match(NO_HOUSE_CARDS, class_2="nobody")
    for number in range(2, 21):
        table.do("join")
        table.do(f"retire:h{number}")
    assert table.refusal("join") == "A campaign holds at most 20 heroes."


def test_the_log_names_a_heros_player_if_they_have_one():
    assert [line for line in Match(GAME, player_2="Tom").log if "joined" in line] == [
        "Barbarian joined as a level 1 Barbarian.",
        "Wizard joined as a level 1 Wizard, played by Tom.",
    ]


@pytest.mark.parametrize(("hand", "cards"), [([], 3), (["move-0"], 1)])
def test_a_hero_who_comes_back_to_a_quest_draws_only_if_their_hand_is_empty(hand, cards):
    table = Party(**TEO)
    table.set(table.teo, hand=hand).do("sit-out:h2", chance="app")
    assert table.teo.hand == tuple(hand)
    table.do("come-back:h2", chance="app")
    assert len(table.teo.hand) == cards


def test_a_hero_who_comes_back_in_town_draws_nothing():
    table = Party(**TEO).in_town()
    for action in ("sit-out:h2", "come-back:h2"):
        table.do(action, chance="app")
    assert table.teo.hand == ()
