"""How the table is set up again in the middle of a run."""

import pytest

from tests.games.mini_rogue.delve import Delve
from tests.support.readouts import laid_out


def test_nothing_is_laid_out_between_runs():
    assert laid_out(Delve().do("abandon")) == {}


def test_a_new_run_is_at_the_door_with_every_room_face_down():
    assert laid_out(Delve()) == {
        "Area 1": "floor 1; the party is at the door",
        "Face down": "9 of the 9 Rooms",
        "Rogue": "10 HP, 0 XP, 5 Gold, 3 Food, 0 Armor",
    }


def test_a_fight_is_laid_out_with_the_path_that_led_to_it():
    table = Delve("witch").go_to(4).give(item="Keen Dirk", spent=["ritual"]).enter("Hall")
    table.meet().attack(2).do("potion:h1:poison-potion").do("strike")
    assert laid_out(table) == {
        "Area 4": "floor 2; a boss waits after it",
        "Top left": "Hall; done",
        "Top middle": "Ogre; the party is here",
        "Middle left": "Empty",
        "Face down": "6 of the 9 Rooms",
        "Ogre": "23 of 30 HP; deals 4 damage; poisoned; Witch attacks",
        "Witch": "6 HP, 0 XP, 3 Gold, 3 Food, 0 Armor; Item: Keen Dirk; skills used: Unholy Ritual",
    }


@pytest.mark.parametrize(
    ("character", "skill", "told"),
    [("crusader", "shield", "the Shield is up"), ("rogue", "evasion", "Evasion is in force")],
)
def test_the_layout_names_a_skill_that_waits_for_the_next_room(character, skill, told):
    assert laid_out(Delve(character).enter().do(f"{skill}:h1"))["Area 1"] == f"floor 1; {told}"
