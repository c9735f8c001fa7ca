"""The turning points that the chronicle tells."""

import pytest

from campaign.games.castlevania.play.hunters.death import Died
from campaign.games.castlevania.views.story import STORY
from campaign.rules.story import Weight
from tests.games.castlevania.party import Party, dice


def story(table):
    points = (STORY.turning_points(event, state) or () for event, state in table.told())
    return [
        (f"{one.who} {one.verb} {one.words}".strip(), one.weight) for some in points for one in some
    ]


def test_a_boss_is_faced_and_slain_for_its_relic_and_its_stage():
    table = Party()
    table.win_the_stage()
    assert story(table) == [
        ("Simon faced Big", Weight.NOTABLE),
        ("Simon took Dracula's Ring", Weight.PERSONAL),
        ("Simon slew Big", Weight.DECISIVE),
        ("The hunters won stage 1", Weight.DECISIVE),
    ]


def test_the_keep_is_told_from_the_fire_to_the_dawn():
    table = Party()
    table.face_dracula(hp=1)
    table.attack("sssss")
    table.answer(combat=dice("rrrrr"))
    assert [words.split(".")[0] for words, _ in story(table)] == [
        *("Simon burned the relics", "Simon faced Count", "Simon slew Count"),
        "Dracula is destroyed",
    ]


def test_a_monster_is_no_turning_point():
    table = Party()
    table.meet(hp=1)
    table.attack("sssss")
    assert story(table) == []


def test_a_boss_that_is_discarded_was_slain_by_nobody():
    table = Party()
    table.do("effect:h1", effect="miniboss")
    table.answer(card="boss:The Gatewarden")
    table.take("dismiss")
    assert story(table) == [("Simon faced The Gatewarden", Weight.NOTABLE)]


@pytest.mark.parametrize(
    ("fate", "how"), [("revives", ""), ("spends-a-life", ""), ("for-good", "for good")]
)
def test_a_death_says_so_if_it_is_for_good(fate, how):
    [point] = STORY.turning_points(Died("h1", fate), Party().state)
    assert (point.verb, point.words, point.seat) == ("died", how, "h1")
