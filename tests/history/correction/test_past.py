"""The steps that a correction goes back over: their answers, values and cards."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from campaign.history.correction.past import PastLine
from campaign.rules.actions import Action, just
from campaign.rules.fields import number
from campaign.rules.questions import choose
from campaign.rules.rulings import Tracked
from tests.history.correction.replays import darts_with, line_of, played
from tests.history.darts import DARTS, PRIZE

# A letter for each step: an action, an answer or a ruling. A capital still waits for an answer.
KINDS = {"a": "action", "n": "answer", "r": "ruling"}


@pytest.mark.parametrize(
    ("line", "place", "whole"),
    [
        ("aAn", 0, [0]),
        ("An", 0, [0, 1]),
        ("ANnAn", 0, [0, 1, 2]),
        ("ANnAn", 3, [3, 4]),
        ("ANnAn", 1, [1]),
        ("AnAnAn", 2, [2, 3]),
        ("AnAnAn", 4, [4, 5]),
        ("ARaNn", 0, [0, 3, 4]),
        ("ARaNn", 1, [1]),
        ("anA", 2, [2]),
    ],
)
def test_an_action_is_whole_with_its_answers_up_to_the_one_that_ends_it(line, place, whole):
    steps = [
        SimpleNamespace(id=n, move=SimpleNamespace(kind=KINDS[one.lower()], waits=one.isupper()))
        for n, one in enumerate(line)
    ]
    assert [step.id for step in PastLine(None, None, steps).whole_action(steps[place])] == whole


def test_the_effects_of_an_action_are_the_values_that_each_of_its_steps_changed():
    line = line_of(played("throw:ann", "rolled 6", "score:bob 1", "rolled 2"), 2)
    effects = [
        (one.value.key, one.before.shown, one.value.shown) for one, _ in line.effects(line.steps[0])
    ]
    assert effects == [("scores.ann", "0", "6"), ("scores.ann", "6", "8")]


def values_again(match, today=None, is_corrected=True):
    """Return the values for the match's last step, as if its step 2 had been struck out."""
    line = line_of(match, today=today)
    past = line.steps[-1]
    return line.values_of(past, line.runner(line.steps[0].after if is_corrected else past.before))


def aiming(field):
    """Return the game with an action that has the field which this gives for Ann's score."""

    def aim(state):
        fields = (field(state.scores["ann"]),) if field(state.scores["ann"]) else ()
        return Action("aim", "Aim", lambda table, **values: just()(table), fields)

    return darts_with(aim)


@pytest.mark.parametrize(("typed", "values"), [(4, {"points": 4}), (5, {}), (6, {"points": 6})])
def test_a_value_that_the_app_filled_in_is_filled_in_again(typed, values):
    match = played(
        "score:ann 5", f"aim {typed}", game=aiming(lambda held: number("points", "At", held))
    )
    assert values_again(match) == values
    assert values_again(match, is_corrected=False) == {"points": typed}


def test_a_value_that_the_app_can_no_longer_fill_in_stays():
    game = aiming(lambda held: number("points", "At", held or None))
    assert values_again(played("score:ann 5", "aim", game=game)) == {"points": 5}


def test_a_field_that_only_the_correction_brings_up_is_left_to_its_default():
    game = aiming(lambda held: number("points", "At") if held else number("darts", "Darts", 3))
    assert values_again(played("score:ann 5", "aim 4", game=game)) == {"points": 4}


def test_a_filled_in_value_that_is_no_longer_asked_for_is_dropped():
    game = aiming(lambda held: held and number("points", "At", held))
    assert values_again(played("score:ann 5", "aim", game=game)) == {}


@pytest.mark.parametrize(("is_required", "value"), [(False, ""), (True, None)])
def test_a_field_left_blank_stays_blank_when_it_has_a_default_by_now(is_required, value):
    def field(held):
        return number("points", "At", None if held else 3, required=is_required and not held)

    assert values_again(played("score:ann 5", "aim", game=aiming(field))) == {"points": value}


def test_a_setting_that_an_earlier_release_did_not_ask_about_stays_as_it_was():
    today = replace(
        DARTS,
        setup=DARTS.setup.but(fields=(*DARTS.setup.fields, number("legs", "Legs", 5))),
        tracked=lambda state, library: [
            Tracked(("settings", name), "", number(name, "", 3)) for name in ("legs", "start")
        ],
    )
    assert values_again(played(start=7), today) == {"name": "Ann", "start": 7, "legs": 3}


def prize(name, price=1):
    return PRIZE.card({"name": name, "price": price})


def prizes(library):
    return {card.name: card.values["price"] for card in library.of(PRIZE)}


def playing(play):
    return darts_with(Action("play", "Play", play))


@pytest.mark.parametrize(
    ("use", "seen"),
    [
        (lambda table: table.card(PRIZE, "Cup") and None, {"Cup": 2, "Jug": 30}),
        (lambda table: table.cards(PRIZE) and None, {"Cup": 2}),
        (lambda table: prize("Cup", 5), {"Cup": 5, "Jug": 30}),
        (lambda table: None, {"Cup": 30, "Jug": 30}),
    ],
    ids=["read one", "read all", "typed one in", "used none"],
)
def test_a_steps_runner_has_the_cards_that_it_used_as_they_were(use, seen):
    match = played(
        "play",
        game=playing(lambda table: (one for one in [use(table)] if one)),
        cards=[prize("Cup", 2)],
    )
    line = line_of(match, 2, cards=[prize("Cup", 30), prize("Jug", 30)])
    [past] = line.steps
    assert prizes(line.runner(past.before, past.move).library) == seen


def test_a_card_whose_typing_was_corrected_is_read_as_corrected_and_any_other_as_it_was():
    def type_in(table, points):
        yield from (prize("Cup", points), prize("Jug", 1))

    def look(table):
        table.cards(PRIZE)
        yield from ()

    game = darts_with(
        Action("type", "Type", type_in, (number("points", ""),)), Action("look", "Look", look)
    )
    line = line_of(
        played("type 2", "look", game=game, cards=[prize("Pot", 4)]), cards=[prize("Pot", 30)]
    )
    corrected = played("type 7", game=game).runner.position
    assert prizes(line.library_of(line.steps[-1], corrected)) == {"Cup": 7, "Jug": 1, "Pot": 4}


def test_a_card_that_an_actions_answer_typed_in_is_unknown_to_the_action():
    def ask(table):
        yield from choose("new", "A new card?", {"yes": "Yes"})
        yield prize("Cup")

    match = played("play", game=playing(ask))
    match.answer(choice="yes")
    line = line_of(match, 2, cards=[prize("Cup"), prize("Jug")])
    assert prizes(line.library_of(line.steps[0], line.steps[0].before)) == {"Jug": 1}
