"""What a card has where nothing is printed, and what its type makes of it."""

import msgspec
import pytest
from msgspec.structs import asdict

from campaign.games.castlevania.cards.faces import EventCard, Gear, Location, Monster


def filled(face):
    return {name: value for name, value in asdict(face).items() if value and name != "name"}


@pytest.mark.parametrize(
    ("shape", "values"),
    [
        (Monster, {"tier": 1}),
        (Gear, {"type": "other", "power": "none"}),
        (EventCard, {"rule": "prompted", "stays": "no", "test": "none"}),
        (Location, {"rule": "prompted"}),
    ],
)
def test_a_card_that_is_stored_by_its_name_alone_does_nothing(shape, values):
    assert filled(msgspec.convert({"name": "Plain"}, shape)) == values


@pytest.mark.parametrize(
    ("card", "is_attack"),
    [
        (Gear("Axe", "subweapon", damage=8), True),
        (Gear("Rock", "subweapon", dice=1), True),
        (Gear("Stopwatch", "subweapon"), False),
        (Gear("Whip", "primary", damage=8), False),
        (Gear("Imp", "devil", damage=8), False),
    ],
)
def test_a_secondary_attack_does_damage_without_a_combat_roll(card, is_attack):
    assert card.is_attack == is_attack
