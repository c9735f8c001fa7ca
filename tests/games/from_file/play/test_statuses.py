"""A tick, a choice and free text."""

import pytest

from campaign.errors import RefusedError
from tests.games.from_file.tables import playing

SHEET = """
character.wanted.tick = {}
character.brave.tick.start = true
character.mood.choice.options = ["Calm", "Grim"]
character.motto.text.start = "Onward"
"""


def test_a_box_is_ticked_and_cleared_by_hand():
    table = playing(SHEET)
    table.do("tick:h1:wanted")
    table.do("clear:h1:brave")
    assert table.log[-2:] == ["Ada ticked Wanted.", "Ada cleared Brave."]
    assert (table.values("wanted"), table.values("brave")) == ([True], [False])


def test_a_choice_is_one_of_its_words_and_its_form_starts_at_the_one_held():
    table = playing(SHEET)
    table.do("write:h1:mood", value="Grim")
    assert table.told == ["Ada's Mood is now Grim."]
    assert table.inputs("write:h1:mood")["value"].default == "Grim"
    with pytest.raises(RefusedError, match="pick Calm or Grim"):
        table.do("write:h1:mood", value="Glad")


def test_text_keeps_its_lines_up_to_4000_characters():
    table, full = playing(SHEET), "a\n" + "b" * 3998
    table.do("write:h1:motto", value=full)
    assert table.values("motto") == [full]
    with pytest.raises(RefusedError, match="4,000 characters"):
        table.do("write:h1:motto", value=full + "b")


def test_text_can_be_emptied():
    table = playing(SHEET)
    table.do("write:h1:motto", value="")
    assert table.told == ["Ada's Motto is now empty."]


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ("wanted = true, brave = 'players > 1'", ["Ada ticked Wanted.", "Ada cleared Brave."]),
        ("mood = 'GRIM'", ["Ada's Mood is now Grim."]),
        ("motto.set = 'For {name}'", ["Ada's Motto is now For Ada."]),
        ("wanted = false, brave = true, mood = 'calm', motto = 'Onward'", []),
    ],
)
def test_an_effect_tells_only_what_it_changes(changes, told):
    table = playing(f"{SHEET}character.go.button.me = {{ {changes} }}")
    table.do("press:h1:go")
    assert table.told[1:] == told
