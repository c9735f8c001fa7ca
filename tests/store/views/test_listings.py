"""The list of campaigns."""

import pytest

from campaign.history.campaigns import CampaignShelved
from campaign.store.views.listings import listings, shelf_sizes
from tests.store.written import Written


@pytest.fixture
def four(transaction, clock):
    """Campaigns A to D, last changed in that order. A is put away, and B in the bin."""
    made = {}
    for number, name, shelf in zip((70, 50, 60, 40), "ABCD", ("away", "bin", "", ""), strict=True):
        clock.wait(minutes=1)
        made[name] = Written(transaction, clock, name, number)
        if shelf:
            made[name].write(CampaignShelved(shelf))
    return {name: one.id for name, one in made.items()}


def test_campaigns_are_listed_by_shelf_and_page_with_the_latest_first(transaction, four):
    def names(**which):
        return "".join(listed.name for listed in listings(transaction, **which))

    assert (names(), names(limit=2, skip=1), names(among=[four["A"], four["C"]])) == (
        "DCBA",
        "CB",
        "CA",
    )
    assert [names(shelf=shelf) for shelf in ("away", "bin", "table")] == ["A", "B", "DC"]


def test_each_shelf_is_counted_among_the_campaigns_that_one_may_see(transaction, four):
    assert shelf_sizes(transaction, None) == {"away": 1, "bin": 1, "table": 2}
    assert shelf_sizes(transaction, [four["C"]]) == {"table": 1}


@pytest.mark.parametrize(
    ("stored", "game", "is_from_file"),
    [("darts", "darts", False), ("file/darts", "darts", True), ("file/quoits", "quoits", True)],
)
def test_a_game_from_a_file_is_listed_by_its_own_id(written, stored, game, is_from_file):
    [listed] = listings(written.transaction)
    listed = listed._replace(stored_game=stored)
    assert (listed.game, listed.is_from_file) == (game, is_from_file)


def test_a_game_in_python_has_no_cover_and_a_damaged_one_counts_as_none(written):
    [listed] = listings(written.transaction)
    assert (listed.cover, listed._replace(stored_cover='{"title":').cover) == (None, None)
