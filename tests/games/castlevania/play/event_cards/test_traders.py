"""Villagers who trade."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.castlevania.state.pieces import Spot
from tests.games.castlevania.party import Party, attempt_refusal, in_stage, names


def test_the_merchant_sells_an_item_for_five_hearts_and_is_then_discarded():
    table = Party()
    table.set(hearts=7)
    table.event("Merchant")
    table.take("attempt")
    table.draw_items("Key")
    assert (table["h1"].hearts, names(table["h1"]), table.state.events) == (2, ["Key"], {})


def test_the_merchant_wants_five_hearts():
    table = Party()
    table.set(hearts=4)
    table.event("Merchant")
    assert attempt_refusal(table) == "Simon has 4 hearts, and this costs 5."


def test_the_classic_merchant_sells_a_level():
    table = Party(mode="classic")
    table.set(hearts=5)
    table.event("Merchant")
    table.take("attempt")
    assert (table["h1"].hearts, table["h1"].levels_due) == (0, 1)


def test_rinaldo_takes_every_heart_for_one_of_five():
    table = Party()
    table.set(hearts=9)
    table.event("Rinaldo")
    table.take("attempt")
    table.draw_items("Key", "Sallet", "Oxfords", "Bandana", "Javelin")
    table.answer(choice=table.question.fields[0].options[2].value)
    assert (table["h1"].hearts, names(table["h1"])) == (0, ["Oxfords"])


def test_rinaldo_wants_at_least_one_heart():
    table = Party()
    table.event("Rinaldo")
    assert "costs 1" in attempt_refusal(table)


def test_the_classic_rinaldo_gives_one_level_for_every_heart():
    table = Party(mode="classic")
    table.set(hearts=7)
    table.event("Rinaldo")
    table.take("attempt")
    assert (table["h1"].hearts, table["h1"].levels_due, table.state.events) == (0, 1, {})


def trade_with_hammer(table, card):
    table.event("Hammer")
    table.take("attempt")
    table.answer(choice=card)
    table.draw_items(*["Sallet"] * 5)
    table.likeliest()


def test_hammer_shuffles_an_item_back_into_the_deck_for_one_of_five():
    table = Party()
    table.give("Key")
    trade_with_hammer(table, table.item("Key"))
    discarded = ("item:Sallet",) * 4 + ("event:Hammer",)
    assert (names(table["h1"]), table.state.discards) == (["Sallet"], discarded)


def test_hammer_takes_armor_from_a_skill_deck_which_goes_back_there():
    table = Party("leon")
    table.grant("Crusader's Ring")
    trade_with_hammer(table, "crusader-s-ring")
    assert (names(table["h1"]), table["h1"].unlocked) == (["Sallet"], ("whip-of-alchemy",))


def ferry(table):
    table.give("Key")
    table.event("Ferryman")
    table.take("attempt")
    table.likeliest()


def test_the_ferryman_takes_an_item_for_a_trip_to_any_space_of_the_stage():
    table = in_stage(2)
    ferry(table)
    assert table.question.fields[0].max == 30
    table.answer(space=25)
    assert (table["h1"].at, table["h1"].items) == (Spot(2, 25), {})


def test_the_ferryman_takes_nobody_whom_an_event_holds():
    table = Party("simon", "maria")
    table.give("Key")
    table.set(hold="rooted")
    table.skip_to("h1")
    table.event("Ferryman")
    assert "held" in attempt_refusal(table)


def test_the_ferryman_lands_a_hunter_in_a_save_room_that_heals():
    table = Party()
    table.event("Save Room")
    table.do("end-turn")
    table.set(hp=2)
    ferry(table)
    table.answer(space=3)
    assert table["h1"].hp == 16


def test_the_ferryman_brings_help_to_the_graveyard():
    table = Party("simon", "maria")
    table.set("h2", space=20, hold="trapped")
    ferry(table)
    table.answer(space=18)
    assert table["h2"].hold == "free"


def test_the_ferryman_does_not_pass_a_horde():
    table = in_stage(2, "simon", "maria")
    table.set("h2", space=17)
    table.skip_to("h2")
    table.meet_a_horde()
    table.skip_to("h1")
    ferry(table)
    with pytest.raises(BadValuesError, match="to 20"):
        table.answer(space=21)


def test_the_classic_librarian_takes_exactly_two_cards():
    table = Party(mode="classic")
    table.grant("Axe", "Cross", "Dagger")
    table.event("Librarian")
    table.take("attempt")
    assert (table.question.fields[0].min, table.question.fields[0].max) == (2, 2)


def test_the_classic_librarian_gives_a_random_card_for_two():
    table = Party(mode="classic")
    table.grant("Axe", "Cross")
    table.event("Librarian")
    table.take("attempt")
    table.answer(cards=["axe", "cross"])
    table.answer(card="vampire-killer")
    assert table["h1"].unlocked == ("leather-whip", "vampire-killer")


def test_the_classic_librarian_wants_two_cards_that_were_unlocked():
    table = Party(mode="classic")
    table.grant("Axe")
    table.event("Librarian")
    assert attempt_refusal(table)


@pytest.mark.parametrize("given", [["Key"], ["Key", "Javelin"]])
def test_the_librarian_takes_any_number_of_items_and_is_then_discarded(given):
    table = Party()
    table.give("Key", "Javelin")
    table.event("Librarian")
    table.take("attempt")
    table.answer(cards=list(map(table.item, given)))
    table.answer(card="axe")
    simon = table["h1"]
    assert (len(simon.items), simon.unlocked[-1], table.state.events) == (2 - len(given), "axe", {})


def test_pachinko_takes_an_item_for_each_try_and_stays():
    table = Party()
    table.give("Key", "Javelin")
    table.event("Pachinko")
    for _ in range(2):
        table.take("attempt")
        table.likeliest()
        table.answer(choice="lost")
    assert (names(table["h1"]), bool(attempt_refusal(table))) == ([], True)
    table.do("end-turn")
    assert [event.at for event in table.state.events.values()] == [Spot(1, 3)]


def test_a_stake_that_pachinko_does_not_take_is_kept():
    table = Party()
    table.give("Key")
    table.event("Pachinko")
    table.take("attempt")
    table.likeliest()
    table.answer(choice="kept")
    assert names(table["h1"]) == ["Key"]
