import pytest

from campaign.errors import RefusedError
from campaign.rules.travel import Travel
from tests.rules.toy import Paid, last_move, toy


def arrive(table, coins, seat):
    yield Paid(seat or "east", coins)


TRAVEL = Travel(party=lambda state: {}, shape=int, leave=lambda state, who: 0, arrive=arrive)


def guests(*arrivals):
    return {
        "arrivals": [dict(zip(("name", "character", "seat"), one, strict=True)) for one in arrivals]
    }


def test_guests_are_told_in_one_line_and_seated_in_a_step_that_opens_no_session():
    table = toy(travel=TRAVEL)
    table.make("arrival", guests(("Ada", 7, "south"), ("Bo", 5, None)))
    assert table.log == ["Ada and Bo came from another campaign.", "south got 7.", "east got 5."]
    assert last_move(table).downtime


@pytest.mark.parametrize(
    ("travel", "guest", "why"),
    [
        (None, ("Ada", 7, None), "can't move between campaigns"),
        (TRAVEL, ("Ada", "seven", None), "doesn't fit this game"),
        (TRAVEL, ("Ada", 7, "west"), "is not in the campaign"),
    ],
)
def test_a_guest_who_does_not_fit_is_refused(travel, guest, why):
    with pytest.raises(RefusedError, match=why):
        toy(travel=travel).make("arrival", guests(guest))
