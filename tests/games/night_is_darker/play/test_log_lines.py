"""The log tells each thing as it happened."""

import pytest

from tests.games.night_is_darker.order import Order, after_hunt, alone, own_campaign


@pytest.mark.parametrize(
    ("setup", "line"),
    [
        ({}, "The table took on The Night is Darker, starting with Hunt 19."),
        ({"play": "own-campaign"}, "The table chose to play Hunts of its own."),
        ({"play": "own-hunt"}, "The table chose to play a Hunt of its own."),
        (
            {"play": "hunt-23", "nightmare": True},
            "The table chose a standalone game in Nightmare Mode, Hunt 23: Papers.",
        ),
    ],
)
def test_what_the_table_chose_to_play(setup, line):
    assert Order(2, **setup).log[0] == line


def test_a_hunter_joins_with_their_player_if_they_have_one():
    assert Order(2, player_1="Ana").log[1:] == [
        "Benny joined the Order, played by Ana.",
        "Sebastian joined the Order.",
    ]


def test_the_forces_and_pete():
    assert alone(21).log[-2] == (
        "Inside the building: Benny and Sebastian. First Entrance: Magenta. Pete came too."
    )


def test_those_beside_kophas_lose_what_equipment_they_have():
    table = after_hunt(21)
    table.do("buy-new", hunter="Benny", name="Flare", price=0)
    table.begin()
    assert [line for line in table.log if "started in" in line] == [
        "Benny started in Kophas's Room, by the Crate, and lost Flare.",
        "Sebastian started in Kophas's Room, in the open, and had no Equipment to lose.",
    ]


def test_only_the_bearer_takes_the_token_out_and_back_in():
    table = alone(23)
    table.do("pick-up", hunter="Sebastian")
    for action, name in (("leave", "Benny"), ("go-back", "Benny"), ("leave", "Magenta")):
        table.do(action, hunter=name)
    assert table.log[-3:] == ["Benny got out.", "Benny went back in.", "Magenta got out."]
    table.do("leave", hunter="Sebastian")
    assert "Sebastian got out with the Folder." in table.log


@pytest.mark.parametrize(("spawns", "captor"), [(1, "Desmodus 1"), (0, "A Desmodus")])
def test_a_captor_is_named_if_the_app_tracks_it(spawns, captor):
    table = alone(19)
    for _ in range(spawns):
        table.do("spawn:desmodus")
    for action in ("wrap", "squeeze", "break-free"):
        table.do(action, hunter="Benny")
    assert table.log[-4:] == [
        f"Benny was Wrapped by {captor.replace('A ', 'a ')}.",
        f"{captor} Squeezed Benny for 1 Hit.",
        "Benny took 1 Wound, and has 1.",
        "Benny spent an Action to Break Free.",
    ]


def test_a_desmodus_says_whose_place_it_takes():
    table = alone(19, desmodus_replace="warriors", desmodus_alternate=True)
    for _ in range(4):
        table.do("spawn:warrior")
    assert table.log[-4:] == [
        "Desmodus 1 was placed asleep, instead of a Warrior.",
        "Warrior 1 was placed asleep.",
        "Desmodus 2 was placed asleep, instead of a Warrior.",
        "Warrior 2 was placed asleep.",
    ]


def test_a_tracker_is_stopped_and_begun():
    table = alone(19)
    for action in ("untrack:attacks", "track:attacks"):
        table.do(action)
    assert table.log[-2:] == [f"The table {did} tracking Attacks." for did in ("stopped", "began")]


def test_a_lost_hunt_says_why():
    table = alone(19)
    table.finish()
    lost = table.log.index("Hunt 19 was lost. Nobody Turned.")
    assert table.workings[lost] == "No primary objective was met."


def test_each_reward_is_named_with_what_it_gives():
    assert [line for line in after_hunt(20).log if line.startswith("Reward")] == [
        "Reward: Evidence, which gives a Relic card.",
        "Reward: Defeated Elders.",
    ]


def test_the_large_dashboard_names_the_focus_only_where_that_earned_it():
    table = alone(23)
    table.finish(["solved"], ["Sebastian"], {"Sebastian": 11}, battle_experience=["Benny"])
    assert [line for line in table.log if "Large" in line] == [
        "Benny uses the Large Dashboard: Battle Experience.",
        "Sebastian uses the Large Dashboard: Battle Experience, with 11 Focus.",
    ]


def test_a_route_tells_the_next_hunt_and_its_training():
    table = after_hunt(20)
    table.do("route:stay-on-site")
    assert [line for line in table.log if " is next" in line] == [
        "Hunt 20 is next, with time to learn 1 Ability each.",
        "The Hunters chose: Stay on site. Hunt 21 is next, with no time for Training.",
    ]


def test_focus_that_is_gained_or_spent_in_a_hunt_goes_by_one():
    table = alone(19)
    table.rule("hunters.h1.focus", 5)
    for action in ("gain-focus", "lose-focus"):
        table.do(action, hunter="Benny")
    assert [str(event.focus) for event in table.events[-2:]] == [
        "5 held + 1 gained = 6",
        "6 held − 1 spent = 5",
    ]


def test_the_relic_deck_is_said_to_be_assumed_until_it_is_named():
    table = Order()
    table.do("name-relics")
    assert table.log[-1].startswith("The Relic deck is assumed to be First Relic (2 parts)")
    table.do("name-relics", relic_1="Sun Cross", parts_1=3, relic_2="", relic_3="")
    assert "The Relic deck is Sun Cross (3 parts)." in table.log


def test_a_hunt_of_our_own_is_added_and_edited():
    table = own_campaign(1, name="Moor")
    table.do("edit-hunt:1")
    table.answer(levers=2)
    assert [line for line in table.log if line.startswith("Hunt 1: Moor")] == [
        "Hunt 1: Moor was added to the plan.",
        "Hunt 1: Moor was edited.",
    ]
