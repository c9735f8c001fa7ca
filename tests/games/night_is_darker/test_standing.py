"""Where the group is, what is half done, and whose turn it is."""

from tests.games.night_is_darker.order import Order, after_hunt, alone, own_campaign


def test_before_the_first_hunt_it_is_next():
    standing = Order().standing
    assert (standing.where, standing.turn) == ("Before Hunt 19", "")
    assert standing.next == "Hunt 19: The Compound"


def test_a_hunt_that_is_not_followed_in_the_app_waits_only_for_its_result():
    assert alone(19).standing.next == "Finish the Hunt and record its result"


def test_a_followed_hunt_names_its_round_and_its_last():
    table = alone(19)
    table.do("next-round")
    assert (table.standing.chapter, table.standing.half_done) == ("Hunt 19", ())
    assert table.standing.next == "Play on from Round 5; Round 8 is the last"


def test_the_first_hunter_yet_to_act_is_waited_on():
    table = alone(19, 4)
    table.do("end-turn", hunter="Benny")
    assert table.standing.waiting_on == "h2"
    assert table.standing.half_done == ("Yet to act in Round 4: Sebastian, Magenta and Ruth",)


def test_once_time_is_up_nobody_is_waited_on_and_the_result_is_next():
    table = alone(19)
    table.run_clock_to(8)
    table.do("next-round")
    assert (table.standing.next, table.hunt_view.acting) == ("Record the result", None)


def test_downtime_belongs_to_the_hunt_before_it():
    standing = after_hunt(19).standing
    assert (standing.chapter, standing.turn) == ("Hunt 19", "Downtime")
    assert standing.where == "Downtime after Hunt 19"


def test_downtime_is_half_done_while_someone_needs_a_cure_or_may_train():
    table = after_hunt(19, turned=["Benny"], focus={"Benny": 4, "Magenta": 1})
    assert table.standing.half_done == ("Transfusion due: Benny", "May still train: Magenta")


def test_only_a_campaign_with_nothing_ahead_can_be_closed():
    assert ["close" in table.actions for table in (Order(), after_hunt(20))] == [False, False]
    table = own_campaign(1, finale=True)
    table.begin()
    table.finish(["objective-1"])
    table.rule("ending", "none")
    assert (table.standing.next, list(table.actions)[-1]) == ("Close the campaign", "close")
