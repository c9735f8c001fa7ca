import pytest

from campaign.games.from_file.state import Entry
from tests.games.from_file.tables import playing

QUESTS = "character.quests.log.start = ['Find the well', 'Pay the smith']\n"


def test_an_entry_is_written_and_crossed_out_by_hand_but_stays():
    table = playing(QUESTS)
    table.do("note:h1:quests", entry="Go home")
    first, *_ = table.shown("quests", "h1").entries
    table.do("cross-out:h1:quests", entry=first)
    assert table.log[-2:] == [
        "Ada's Quests: “Go home”.",
        "Crossed out in Ada's Quests: “Find the well”.",
    ]
    assert [one.crossed for one in table.shown("quests", "h1").entries.values()] == [1, 0, 0]
    assert table.values("quests") == [("Pay the smith", "Go home")]


def test_only_an_entry_that_stands_can_be_crossed_out():
    table = playing(QUESTS + "character.go.button.me.quests.remove = 'find the WELL'")
    table.do("press:h1:go")
    table.do("press:h1:go")
    assert table.told == ["Ada: Go."]
    options = table.inputs("cross-out:h1:quests")["entry"].options
    assert [one.label for one in options] == ["Pay the smith"]


def test_an_effect_does_not_repeat_an_entry_that_stands():
    table = playing(QUESTS + "character.go.button.me.quests = ['Pay the smith', 'Go home']")
    table.do("press:h1:go")
    assert table.told[1:] == ["Ada's Quests: “Go home”."]


def test_an_effect_crosses_out_before_it_writes_in_the_campaign_log():
    table = playing(
        "party.notes.log.start = ['A']\nparty.go.button = { note = 'A', cross_out = 'A' }"
    )
    table.do("press:party:go")
    assert table.told[1:] == ["Crossed out in Notes: “A”.", "Notes: “A”."]


@pytest.mark.parametrize(("held", "refusal"), [(499, None), (500, "A log holds 500 entries.")])
def test_a_log_holds_500_entries(held, refusal):
    table = playing("party.go.button.note = ['One more', 'Two more']")
    table.stock("party", "logs", "notes", {f"x{n}": Entry(str(n)) for n in range(held)})
    assert table.refusal("note:party:notes") == refusal
    table.do("press:party:go")
    assert len(table.value("notes")) == 500
