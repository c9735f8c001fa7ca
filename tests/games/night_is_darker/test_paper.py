"""Hunts that were played on paper, and Hunters who come from another campaign."""

import pytest

from campaign.errors import BadValuesError, RefusedError
from tests.games.night_is_darker.order import Order, after_hunt, during_hunt, own_campaign
from tests.support.paper import bring


def copied(table, values):
    table.make("paper", values)
    return table


def rows(table):
    return [int(row.chapter.id) for row in table.runner.paper_form.results]


def test_the_form_lists_the_hunts_from_the_next_one_on():
    assert rows(Order()) == [19, 20, 21, 22, 23, 24]
    assert rows(during_hunt(20)) == [20, 21, 22, 23, 24]


def test_before_the_route_is_chosen_the_form_goes_on_from_the_last_result():
    assert rows(after_hunt(20)) == [21, 22, 23, 24]
    assert rows(copied(own_campaign(7, route_1_hunt=9, route_2_hunt=12), {"result/7": "won"})) == [
        *range(8, 19)
    ]


def test_a_hunt_that_was_passed_by_is_not_listed():
    table = after_hunt(20)
    table.do("route:return-home")
    assert rows(table) == [22, 23, 24]


def test_a_standalone_hunt_has_one_row_and_no_place_to_go_on_from():
    table = Order(play="hunt-21")
    assert (rows(table), table.runner.paper_form.standing) == ([21], [])


def test_own_hunts_are_listed_up_to_18_and_beyond_it_where_they_are_defined():
    assert rows(own_campaign(16, 99)) == [16, 17, 18, 99]


def test_only_a_hunt_with_a_title_of_its_own_has_a_subtitle():
    table = own_campaign(15)
    for number, name in ((16, "Abbey"), (17, "Moor")):
        table.do("plan-hunt", number=number, name=name)
    subtitles = [row.chapter.subtitle for row in table.runner.paper_form.results]
    assert subtitles == ["", "Abbey", "Moor", ""]


@pytest.mark.parametrize(("number", "status"), [(17, "playing"), (18, "won")])
def test_hunt_18_ends_the_core_campaign(number, status):
    assert copied(own_campaign(), {f"result/{number}": "won"}).standing.status == status


def test_a_row_offers_the_groups_objectives_and_the_hunters_who_have_not_retired():
    table = Order(4)
    table.do("retire:h2")
    table.do("sit-out:h3")
    met, turned, absent = table.runner.paper_form.results[0].details
    assert [option.label for option in met.options] == ["Evidence", "Run"]
    assert [option.label for option in turned.options] == ["Benny", "Magenta", "Ruth"]
    assert list(absent.default) == ["h3"]


def test_a_result_keeps_who_played_who_turned_and_what_was_met():
    table = Order(4)
    table.do("retire:h4")
    details = {"result/19/met": ["run"], "result/19/turned": ["h3"], "result/19/absent": ["h2"]}
    result = copied(table, {"result/19": "won", **details}).state.results[19]
    assert (result.party, result.turned, result.rewards) == (("h1", "h3"), ("h3",), ("run",))


@pytest.mark.parametrize(("copy", "turned"), [(20, ("h2",)), (21, ())])
def test_who_turned_in_the_app_counts_for_that_hunt_only(copy, turned):
    table = during_hunt(20)
    table.do("turn", hunter="Sebastian")
    assert copied(table, {f"result/{copy}": "won"}).state.results[copy].turned == turned


@pytest.mark.parametrize(
    ("outcome", "details", "said"),
    [
        ("won", {"absent": ["h1", "h2", "h3"]}, "Someone must have played"),
        ("won", {"absent": ["h1", "h2"], "turned": ["h2", "h3"]}, "nobody who sat out can have"),
        ("won", {"met": ["evidence", "run"]}, "can't both be gained"),
        ("lost", {"met": ["evidence"]}, "Evidence wins the Hunt"),
    ],
)
def test_a_result_that_cannot_have_happened_is_refused(outcome, details, said):
    values = {f"result/19/{name}": value for name, value in details.items()}
    with pytest.raises(BadValuesError, match=said):
        copied(Order(), {"result/19": outcome, **values})


def test_a_hunt_with_a_result_cannot_be_the_next():
    with pytest.raises(RefusedError, match="Hunt 20 has a result"):
        copied(Order(), {"result/19": "won", "result/20": "won", "now/ready_for": 20})


def test_going_on_to_a_later_hunt_cures_the_turned():
    table = copied(after_hunt(19, turned=["Benny"]), {"now/ready_for": 22})
    assert (table.state.next_hunt, table.hunter("Benny").turned) == (22, False)
    assert "The Hunters went on to Hunt 22." in table.log


def test_copying_only_values_leaves_the_downtime_as_it_is():
    table = after_hunt(19, focus={"Benny": 5})
    table.do("learn-new", hunter="Benny", name="Steady Aim", price=1)
    assert copied(table, {"value/hunters/h2/focus": 3}).state.downtime.rests["h1"].learnt == 1


def test_the_grid_has_wounds_only_during_a_hunt():
    def names(table):
        return [field.name for field in table.runner.paper_form.fields]

    wounds = "value/underway/afield/h1/wounds"
    assert (wounds in names(Order()), wounds in names(during_hunt(19))) == (False, True)


def test_a_guest_arrives_cured_with_their_focus_and_a_seat_of_their_own():
    table = Order(2)
    bring(table, after_hunt(19, turned=["Magenta"], focus={"Magenta": 6}), "h3")
    guest = table.hunter("Magenta")
    assert (guest.focus, guest.turned, len(table.state.party)) == (6, False, 3)


def test_a_guest_may_take_over_a_seat():
    table = Order(2)
    bring(table, Order(), "h3", seat="h1")
    assert [one.name for one in table.state.party] == ["Magenta", "Sebastian"]


def test_no_guest_arrives_during_a_hunt():
    with pytest.raises(RefusedError, match="only between Hunts"):
        bring(during_hunt(19), Order(4), "h4")
