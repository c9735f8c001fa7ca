"""The game's own pieces in the quick reference."""

from collections import Counter

from campaign.games.castlevania import GAME


def test_every_hunter_and_each_of_draculas_seven_powers_has_an_entry():
    sections = Counter(piece.section for piece in GAME.reference.pieces())
    assert sections == {"Hunters": 21, "Dracula's powers": 7}
