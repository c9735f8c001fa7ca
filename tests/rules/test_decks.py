from campaign.rules.decks import Deck


def test_known_cards_come_off_the_top_first_and_the_bottom_last():
    deck, order = Deck(cards=("b",), top=("a",), bottom=("c", "d")), []
    while deck.left:
        [card] = deck.drawable
        order.append(card)
        deck = deck.without(card)
    assert order == ["a", "b", "c", "d"]


def test_a_draw_takes_one_copy_and_a_reshuffle_brings_it_back():
    deck = Deck.of("bab").without("b").discarding("b")
    assert (deck.cards, deck.discards) == (("a", "b"), ("b",))
    assert deck.reshuffled() == Deck.of("abb")
