"""The list from which a table that was packed up in mid-Hunt is rebuilt."""

import pytest

from tests.games.night_is_darker.order import Order, alone, during_hunt, without_a_relic
from tests.support.readouts import laid_out


def layout(table):
    return {name: how.replace("\xa0", " ") for name, how in laid_out(table).items()}


def test_there_is_nothing_to_rebuild_between_hunts_or_after_the_end():
    lost = without_a_relic()
    lost.answer(choice="lost")
    assert (layout(Order()), layout(lost)) == ({}, {})


def test_the_clock_gives_the_round_the_light_and_the_time_left():
    table = alone(19)
    assert layout(table)["Clock"] == "Round 4, by day; Round 8 is the last"
    table.run_clock_to(8)
    table.do("next-round")
    assert layout(table)["Clock"] == "Round 8, by night; time is up"


def test_each_lever_is_pulled_or_not():
    table = alone(20)
    table.do("pull-lever:2")
    assert layout(table)["Levers"] == "pulled: 2; not pulled: 1, 3"
    assert layout(table)["Blue Door"] == "closed"


@pytest.mark.parametrize(
    ("hunt", "missing"), [(20, "Objective Token"), (22, "Pete"), (23, "Levers")]
)
def test_what_a_hunt_lacks_is_not_listed(hunt, missing):
    assert (missing in layout(alone(19)), missing in layout(alone(hunt))) == (True, False)


def test_the_token_is_with_its_bearer():
    table = alone(23)
    assert layout(table)["Folder"] == "nobody carries it"
    table.do("pick-up", hunter="Magenta")
    assert layout(table)["Folder"] == "with Magenta"


def test_the_relic_cards_are_named():
    assert layout(during_hunt(20))["Relic cards held"] == "First Relic, part 1 of 2"


def test_each_hunter_has_their_own_place_and_marks():
    table = alone(19)
    table.do("spawn:desmodus")
    table.fight("strike", "Desmodus 1", "Benny", hits=2)
    table.do("turn", hunter="Sebastian")
    table.do("end-turn", hunter="Sebastian")
    table.do("leave", hunter="Magenta")
    assert [layout(table)[name] for name in ("Benny", "Sebastian", "Magenta")] == [
        "started in First Entrance; 2 Wounds; 0 Focus; wrapped by Desmodus 1; Small Dashboard",
        "started in Second Entrance; 0 Wounds; 0 Focus; Turned; has acted this round; "
        "Small Dashboard",
        "has left the building; 0 Wounds; 0 Focus; Small Dashboard",
    ]


def test_a_fallen_elder_stays_in_the_box_and_a_fallen_thrall_is_left_out():
    table = alone(20)
    table.do(f"health:{table.vampire('Theyr').id}", health=6)
    table.do("spawn:thrall")
    for name in ("Evaki", "Thrall 1"):
        table.fight("destroy", name, "Benny")
    assert [layout(table).get(name) for name in ("Theyr", "Evaki", "Thrall 1")] == [
        "asleep; 0 Wounds of 6",
        "destroyed; stays in the box",
        None,
    ]


def test_a_deck_gives_what_is_left_of_each_level_and_what_was_drawn():
    table = alone(19)
    table.do("activation", level="2")
    assert layout(table)["Day Activation"].endswith("; 1 discarded")
    for level in ("2", "3", None):
        table.do("activation", level=level)
    assert layout(table)["Day Activation"] == (
        "14 cards left; 3 × Level 1, 8 × Level 2, 4 × Level 3; "
        "less 1 drawn with no Level given; 4 discarded"
    )


def test_an_untouched_deck_has_no_discards_and_an_uncounted_one_says_so():
    decks = layout(alone(19))
    assert decks["Core Encounter"] == "11 cards left; 11 × Level 1"
    assert decks["Compulsion"] == "its cards aren't counted"
