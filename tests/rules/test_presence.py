import pytest

from campaign.rules import presence


@pytest.mark.parametrize(
    ("now", "never", "offered"),
    [
        ("playing", (), {"sit-out:h1": None, "retire:h1": None}),
        ("playing", ("retired",), {"sit-out:h1": None}),
        ("sitting-out", (), {"come-back:h1": "Full.", "retire:h1": None}),
        ("retired", (), {"come-back:h1": "Full."}),
    ],
)
def test_a_character_can_change_their_place_but_not_come_back_to_a_full_table(now, never, offered):
    actions = list(presence.changes("h1", "Ada", now, print, full="Full.", never=never))
    assert {one.id: one.refusal for one in actions} == offered
    assert all(one.downtime for one in actions)
