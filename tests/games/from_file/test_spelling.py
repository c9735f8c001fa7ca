import pytest

from campaign.games.from_file.spelling import likely_fix, numbered


@pytest.mark.parametrize(
    ("count", "ending"), [(20, ", 18 or 19."), (21, ", 19 or others."), (0, "")]
)
def test_with_no_near_name_up_to_20_are_listed(count, ending):
    assert likely_fix("zebra", map(str, range(count)))[-len(ending) :] == ending


def test_the_nearest_name_is_suggested():
    assert likely_fix("lanter", ["Planters", "Lantern", "Rope"]) == "Did you mean “Lantern”?"


def test_copies_are_numbered_from_2_around_a_name_that_has_a_number_already():
    options = numbered(("A", "A (3)", "A", "A", "B", "A"))
    assert [one.value for one in options] == ["A", "A (3)", "A (2)", "A (4)", "B", "A (5)"]
