"""Drawing and discarding. Kara's hand holds 3 of her 25 cards."""

from tests.games.diablo.party import Party


def test_a_hand_may_follow_resource_points_instead():
    assert len(Party("witch-doctor", hand="resource").kara.hand) == 15


def test_an_empty_deck_is_reshuffled():
    table = Party().holding()
    table.set(table.kara, discards=[key for key in table.kara.cards if key != "move-2"])
    table.next_turn()
    assert "Kara's deck ran out, and the discards were shuffled." in table.log
    assert "move-2" in table.kara.hand
    assert (len(set(table.kara.hand)), len(table.kara.pile)) == (3, 22)


def test_cards_may_be_discarded_before_drawing():
    table = Party().holding("Block 5", "Block 6", "Block 7")
    table.next_turn(discard_h1=["block-5", "block-6"])
    assert (table.kara.discards, len(table.kara.hand)) == (("block-5", "block-6"), 3)


def test_the_log_says_whether_the_app_dealt_or_the_hero_drew():
    table = Party().holding("Move", "Parry 3")
    assert any(line.startswith("The app dealt Kara ") for line in table.log)
    table.react("Wait")
    table.do("consolidate")
    table.answer(cards=["shoot-6"])
    assert "Kara drew Shoot 6." in table.log


def test_a_hero_who_needs_the_whole_pile_takes_it_unasked():
    table = Party().holding("Move", "Parry 3")
    spent = [key for key in table.kara.cards if key not in ("move-0", "parry-3", "shoot-6")]
    table.set(table.kara, discards=spent).react("Wait")
    table.do("consolidate")
    assert (table.question, table.log[-2]) == (None, "Kara drew Shoot 6.")


def test_a_hand_that_is_too_large_draws_nothing():
    table = Party().holding("Move", "Parry 3", "Block 5", "Block 6", "Block 7")
    hand = table.kara.hand
    table.next_turn()
    assert table.kara.hand == hand
