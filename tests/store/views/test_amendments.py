"""Which steps each correction and rewind took out of a campaign, and which it put in."""

from campaign.store.views.amendments import leaps, still_holding
from tests.history.darts import Scored, Seated
from tests.store.written import FIRST_SESSION, SETUP, ids


def made(written):
    found = leaps(written.transaction.sql, written.id)
    return [(leap.marker.id, ids(leap.left), ids(leap.entered)) for leap in found]


def holding(written, *markers):
    return still_holding(written.transaction.sql, written.id, markers)


def test_a_correction_swaps_the_steps_from_the_one_that_it_changes(written):
    _, *old = written.score(1, 2, 3)
    *new, marker = written.correct(old[0], Scored("ann", 5))
    assert made(written) == [(marker, old, new)]


def test_a_correction_of_the_setup_swaps_every_step(written):
    old = [SETUP, *written.score(1)]
    *new, marker = written.correct(SETUP, Seated(start=3))
    assert made(written) == [(marker, old, new)]


def test_a_rewind_takes_out_steps_and_a_return_puts_them_back(written):
    kept, *left = written.score(1, 2, 3)
    written.rewind(kept)
    assert made(written) == [(written.version, left, [])]
    other = written.score(4)
    back = written.rewind(left[-1])
    assert made(written) == [(back, other, left)]


def test_a_leap_that_was_undone_no_longer_applies(written):
    [step] = written.score(1)
    [marker] = written.correct(step)
    written.undo()
    assert (made(written), holding(written, marker)) == ([], set())


def test_corrections_still_apply_when_later_ones_replay_their_line(written):
    first, second, third = written.score(1, 2, 3)
    [oldest], [middle], [newest] = (written.correct(step) for step in (third, second, first))
    assert made(written) == [(oldest, [third], []), (middle, [second], []), (newest, [first], [])]
    assert [holding(written, *asked) for asked in ([oldest], [middle, oldest], [middle], [])] == [
        {oldest},
        {oldest, middle},
        {middle},
        set(),
    ]


def test_a_correction_holds_under_later_play_that_is_corrected_too(written):
    first, second = written.score(1, 2)
    [earlier] = written.correct(second)
    written.score(3, 4)
    written.correct(first)
    assert holding(written, earlier) == {earlier}


def test_a_correction_that_was_rewound_past_no_longer_applies(written):
    _, second = written.score(1, 2)
    [correction] = written.correct(second)
    rewind = written.rewind(SETUP)
    assert [marker for marker, *_ in made(written)] == [rewind]
    assert holding(written, correction) == set()


def test_each_step_of_a_leap_names_its_session(written):
    written.score(1)
    second = written.next_session()
    written.score(2)
    written.rewind(SETUP)
    [leap] = leaps(written.transaction.sql, written.id)
    assert [step.session for step in (*leap.left, leap.marker)] == [FIRST_SESSION, second, second]


def test_a_leap_may_span_hundreds_of_steps(written):
    first, *left = written.score(*[1] * 270)
    rewind = written.rewind(first)
    assert made(written) == [(rewind, left, [])]
