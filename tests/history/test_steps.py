import pytest

from campaign.history.steps import HeadMoved, edits_of, marker
from campaign.rules.fields import number


def test_an_edit_names_only_the_inputs_that_changed():
    fields = [number(name, f"{name.title()}?") for name in ("up", "down", "same", "new")]
    edits = edits_of(
        fields, {"up": 1, "down": 5, "same": 3}, {"up": 2, "down": 4, "same": 3, "new": 1}
    )
    assert list(map(str, edits)) == ["Up: 1 → 2", "Down: 5 → 4"]


@pytest.mark.parametrize(
    ("moved", "line"),
    [
        (HeadMoved("undo", 3, "Rest.", by="Ana"), "Undone by Ana: Rest."),
        (HeadMoved("undo", 3, "Rest."), "Undone: Rest."),
        (HeadMoved("redo", 3, "Rest.", crossed_chance=True, by="Ana"), "Redone by Ana: Rest."),
        (
            HeadMoved("undo", 3, "Rest.", crossed_chance=True),
            "Undone after seeing a roll, a draw or a secret: Rest.",
        ),
    ],
)
def test_an_undo_says_who_made_it_and_whether_it_crossed_a_roll(moved, line):
    assert moved.tell() == line


def test_a_rewind_is_downtime_and_so_opens_no_session():
    assert marker("rewind", "Rewound 2 steps", None).downtime
