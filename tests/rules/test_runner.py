"""Running actions, and what each step records of itself."""

from dataclasses import replace

import pytest

from campaign.errors import RefusedError, UnfitError
from campaign.rules.action_run import LiveReplies
from campaign.rules.actions import just
from campaign.rules.dice import D6, roll
from campaign.rules.fields import choice, number
from campaign.rules.position import Position
from campaign.rules.questions import choose, enter
from campaign.rules.runner import Runner
from tests.rules.toy import SEATS, Paid, Purses, last_move, offer, purses, toy


def bet(table, stake=0):
    yield Paid("north", 1)
    raised = yield from enter("raise", "Raise", number("by", "By"), seat="north")
    who = yield from choose("winner", "Who won?", {seat: seat for seat in SEATS}, seat="south")
    yield Paid(who, table.state.coins["east"] + raised["by"])


BET = offer("bet", bet)
TIP = offer("tip", just(Paid("east", 5)), independent=True)
NO_REPLIES = LiveReplies("", {}, app_rolls=False)


def test_an_action_goes_on_after_each_answer_and_tells_nothing_twice():
    table = toy(BET)
    table.do("bet")
    table.answer(by=7)
    assert (table.question.label, last_move(table).seat) == ("Who won?", "north")
    table.answer(choice="south")
    assert (table.log, table.question) == (["north got 1.", "south got 7."], None)


def test_only_an_independent_action_passes_an_open_question_which_then_sees_its_effect():
    table = toy(BET, TIP)
    table.do("bet")
    table.answer(by=7)
    assert table.refusal("bet") == "First finish “Bet”."
    table.do("tip")
    table.answer(choice="south")
    assert table.log[-1] == "south got 12."


def test_an_independent_action_cannot_ask():
    with pytest.raises(UnfitError, match="can't wait for an answer"):
        toy(replace(BET, independent=True)).do("bet")


@pytest.mark.parametrize("kind", ["paper", "arrival"])
def test_paper_and_guests_wait_for_an_open_action(kind):
    table = toy(BET)
    table.do("bet")
    table.answer(by=7)
    with pytest.raises(RefusedError, match="First finish “Bet”, or undo it"):
        table.make(kind, {})


def test_an_answer_needs_a_question():
    with pytest.raises(RefusedError, match="No question is waiting"):
        toy().answer()


@pytest.mark.parametrize("name", ["ante", "bet", "call"])
def test_an_action_is_found_by_its_id_alone(name):
    table = toy(offer("ante"), BET, offer("call"))
    assert (table.runner.action(name).id, table.runner.action("bid")) == (name, None)
    table.do("bet")
    assert table.question.label == "Raise"


def asks_otherwise(key):
    def play(table):
        yield from enter(key, "Other", number("by", "By"))
        yield from enter("more", "More")

    return offer("bet", play)


def refuses(table):
    raise RefusedError("No.")
    yield


@pytest.mark.parametrize(
    "now",
    [
        offer("fold"),
        offer("bet"),
        offer("bet", bet, number("stake", "Stake")),
        offer("bet", refuses),
        asks_otherwise("call"),
        asks_otherwise("see"),
    ],
    ids=["gone", "asks nothing", "new input", "refuses", "asks to call", "asks to see"],
)
def test_an_open_action_that_the_rules_no_longer_fit_is_stuck(now):
    table = toy(BET)
    table.do("bet")
    table.answer(by=7)
    assert not table.runner.stuck
    runner = replace(table.runner, game=toy(now).game)
    assert (runner.stuck, runner.question) == (True, None)
    with pytest.raises(UnfitError, match="Undo takes it back"):
        runner.answer(NO_REPLIES)


def test_ids_count_up_across_steps_and_stay_the_same_while_an_action_is_open():
    made = []

    def hire(table):
        first = table.new_id("a")
        yield from enter("one", "One")
        second = table.new_id("b")
        yield from enter("two", "Two")
        made.append((first, second, table.new_id("c"), table.new_id("d")))

    table = toy(offer("hire", hire))
    for _ in range(2):
        table.do("hire")
        table.answer()
        table.answer()
    assert made == [("a1", "b2", "c3", "d4"), ("a5", "b6", "c7", "d8")]


def test_each_roll_uses_its_dies_next_number_whoever_rolls():
    def twice(table):
        yield from roll(D6, why="once")
        yield from roll(D6, why="again")

    table = toy(offer("roll", twice))
    table.do("roll", chance="app")
    table.do("roll")
    table.answer(d6=[3])
    table.answer()
    answers = [one for step in table.steps for one in step.outcome.move.answers]
    assert [(one.uses["d6"], one.by_app) for one in answers] == [(1, 1), (2, 1), (3, 0), (4, 1)]
    assert table.runner.position.uses == {"d6": 4}


def test_a_plain_action_is_a_public_step_of_play_that_is_nobodys():
    table = toy(offer("pass"))
    table.do("pass")
    move = last_move(table)
    marks = (move.waits, move.independent, move.downtime, move.ends_turn, move.spoils)
    assert (move.seat, move.secret_to, any(marks)) == (None, (), False)


def test_an_action_that_any_seat_may_tap_belongs_to_its_actor():
    who = choice("who", "Who", {seat: seat for seat in SEATS})
    table = toy(offer("help", lambda table, who: just()(table), who, actor="who"))
    table.do("help", who="south")
    assert last_move(table).seat == "south"


@pytest.mark.parametrize(("seat", "open_to"), [("north", ["north"]), (None, [])])
def test_a_secret_step_is_open_only_to_its_seat(seat, open_to):
    table = toy(offer("plot", seat=seat, secret=True))
    table.do("plot")
    assert [one for one in (None, *SEATS) if last_move(table).is_open_to(one)] == open_to


@pytest.mark.parametrize(
    ("kind", "target", "values", "independent", "downtime"),
    [
        ("ruling", "coins.east", {"value": 3, "reason": "Oops"}, False, True),
        ("rulings", "", {"value/coins/east": 3}, False, True),
        ("paper", "", {"value/coins/east": 3}, False, True),
        ("paper", "session", {}, False, False),
        ("settle", "", {"text": "Ties lose"}, True, True),
        ("repeal", "Aces high", {}, True, True),
    ],
)
def test_bookkeeping_opens_no_session_and_words_pass_an_open_question(
    kind, target, values, independent, downtime
):
    table = toy()
    table.make("settle", {"text": "Aces high", "standing": True})
    move = table.runner.make(kind, target, values, NO_REPLIES).move
    assert (move.target, move.independent, move.downtime) == (target, independent, downtime)


@pytest.mark.parametrize(
    ("kind", "target", "names"),
    [
        ("action", "bet", ["stake"]),
        ("action", "fold", []),
        ("answer", "", ["by"]),
        ("ruling", "coins.east", ["value", "reason"]),
        ("rulings", "", ["value/coins/east", "value/coins/south", "reason"]),
        (
            "rulings",
            "north",
            ["value/coins/east", "value/coins/south", "value/coins/north", "reason"],
        ),
        ("roll", "", ["dice", "reason", "who"]),
    ],
)
def test_each_kind_of_move_lists_its_inputs(kind, target, names):
    table = toy(
        offer("bet", bet, number("stake", "Stake", 1)),
        tracked=lambda state, library: purses(state, north={"secret_to": "north"}),
    )
    table.do("bet")
    assert [one.name for one in table.runner.fields_of(kind, target)] == names


def test_a_house_rule_stands_until_it_is_repealed_and_a_plain_ruling_does_not():
    table = toy()
    for text in ("Aces high", "No table talk", "Ties lose"):
        table.make("settle", {"text": text, "standing": True})
    table.make("settle", {"text": "Aces high", "reason": "Again"})
    assert table.log[-2:] == ["House rule: Ties lose.", "Ruling: Aces high. Reason: Again."]
    repeal = table.runner.repeal("No table talk")
    after = table.runner.position.after(repeal.move, repeal.events)
    assert after.house_rules == ("Aces high", "Ties lose")


def test_a_house_rule_is_made_once_and_repealed_only_while_it_stands():
    table, rule = toy(), {"text": "Aces high", "standing": True}
    table.make("settle", rule)
    with pytest.raises(RefusedError, match="a house rule already"):
        table.make("settle", rule)
    with pytest.raises(RefusedError, match="not one of your house rules"):
        table.runner.repeal("Ties lose")


@pytest.mark.parametrize("status", ["won", "lost"])
def test_nobody_joins_a_campaign_that_is_over(status):
    table = toy()
    runner = Runner(table.game, Position(Purses({}, status)), table.runner.library)
    with pytest.raises(RefusedError, match="nobody can join"):
        runner.bring({})


@pytest.mark.parametrize(
    ("seat", "label", "secret_to"),
    [("east", "Ruling on east's coins", ()), ("north", "Ruling on a secret", ("north",))],
)
def test_a_ruling_on_a_secret_does_not_say_which(seat, label, secret_to):
    table = toy(tracked=lambda state, library: purses(state, north={"secret_to": "north"}))
    table.rule(f"coins.{seat}", 3)
    assert (last_move(table).label, last_move(table).secret_to) == (label, secret_to)


def test_an_open_question_stays_open_through_a_ruling_or_a_roll_in_the_tray():
    table = toy(BET)
    table.do("bet")
    table.rule("coins.east", 3)
    throw = table.runner.toss({"dice": "d6"}, LiveReplies("", {}, app_rolls=True))
    assert (table.question.label, throw.move.independent) == ("Raise", True)
