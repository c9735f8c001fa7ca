import pytest

from campaign.errors import RefusedError
from campaign.games.from_file.state import Track
from tests.games.from_file.tables import playing

VOWS = """
[character.vows.tracks]
ticks = 4
ranks = { Dangerous = 7, Epic = 1 }
finished.say = "{name} fulfilled {track} ({rank}) at {progress}"
"""
CLOCKS = "party.clocks.tracks.boxes = 6\n"


def sworn(marks=0, **details):
    """Return a table where Ada has sworn a vow and marked it so often, and the vow's id."""
    table = playing(VOWS)
    table.do("begin:h1:vows", name="Find the well", **details)
    [vow] = table.shown("vows", "h1").entries
    for _ in range(marks):
        table.do("advance:h1:vows", track=vow)
    return table, vow


@pytest.mark.parametrize(
    ("marks", "details", "progress"),
    [
        (3, {}, "5 and 1/4 of 10"),
        (4, {}, "7 of 10"),
        (3, {"rank": "Epic"}, "0 and 3/4 of 10"),
        (2, {"boxes": 3}, "3 of 3"),
    ],
)
def test_a_mark_is_worth_its_ranks_ticks_until_the_track_is_full(marks, details, progress):
    table, _ = sworn(marks, **details)
    assert table.told == [f"Ada's Vows: “Find the well” stands at {progress}."]


@pytest.mark.parametrize(("marks", "progress"), [(3, "3 and 2/4 of 10"), (0, "0 of 10")])
def test_a_setback_takes_one_mark_off_down_to_nothing(marks, progress):
    table, vow = sworn(marks)
    table.do("set-back:h1:vows", track=vow)
    assert table.told == [f"Ada's Vows: “Find the well” stands at {progress}."]


def test_finishing_a_track_closes_it_and_its_effect_knows_the_full_boxes():
    table, vow = sworn(3)
    table.do("finish:h1:vows", track=vow)
    assert table.told == [
        "Closed in Ada's Vows: “Find the well”.",
        "Ada fulfilled Find the well (Dangerous) at 5.",
    ]
    assert (table.values("vows"), table.offered("h1:vows")) == ([()], ["begin"])


def test_a_clock_fills_one_box_a_mark_and_has_nothing_to_finish():
    table = playing(CLOCKS)
    table.do("begin:party:clocks", name="The hunt")
    table.do("advance:party:clocks", track=next(iter(table.shown("clocks").entries)))
    assert table.log[-2:] == ["New in Clocks: “The hunt”.", "Clocks: “The hunt” stands at 1 of 6."]
    assert table.offered("party:clocks") == ["begin", "advance", "set-back", "close"]


def test_a_track_has_1_to_100_boxes():
    with pytest.raises(RefusedError, match="from 1 to 100"):
        sworn(boxes=101)


def test_an_effect_begins_tracks_and_closes_one_by_name_only_once():
    table = playing(
        CLOCKS + "party.a.button.party.clocks = ['Hunt', 'Storm']\n"
        "party.b.button.party.clocks.remove = 'hunt'"
    )
    for button in "abb":
        table.do(f"press:party:{button}")
    assert table.told == ["The party: B."]
    assert list(table.shown("clocks").entries.values()) == [
        Track("Hunt", 6, finished=True),
        Track("Storm", 6),
    ]


@pytest.mark.parametrize(("held", "refusal"), [(199, None), (200, "Clocks holds 200 at most.")])
def test_a_part_holds_200_tracks(held, refusal):
    table = playing(CLOCKS + "party.go.button.party.clocks = ['One more', 'Two more']")
    table.stock("party", "tracks", "clocks", {f"x{n}": Track(str(n), 6) for n in range(held)})
    assert table.refusal("begin:party:clocks") == refusal
    table.do("press:party:go")
    assert len(table.value("clocks")) == 200
