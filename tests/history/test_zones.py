from datetime import UTC, date, datetime

import pytest

from campaign.history.zones import local_day, zone_field, zone_of


@pytest.mark.parametrize("name", ["", "../Mars", "localtime", "Factory"])
def test_a_name_that_is_no_places_zone_means_the_servers(name):
    assert zone_of(name) is None


def test_a_day_is_that_of_the_campaigns_zone():
    saturday_in_utc = datetime(2027, 1, 9, 3, 30, tzinfo=UTC)
    assert local_day(saturday_in_utc, zone_of("America/Los_Angeles")) == date(2027, 1, 8)


def test_the_form_offers_the_current_zone_and_may_be_left_empty():
    assert (zone_field("Asia/Tokyo").default, zone_field().default) == ("Asia/Tokyo", None)
    assert not zone_field().required
