"""The tree of steps, and the position at each of them."""

import pytest

from campaign.errors import NotFoundError
from campaign.history.steps import ROOT, HeadMoved
from campaign.store.errors import DamagedError
from campaign.store.events.snapshots import Snapshots
from campaign.store.events.streams import snapshots
from tests.history.darts import ANN, BOB, DARTS, Began, Scored, Seated
from tests.store.written import SETUP, ids


@pytest.fixture
def forked(written):
    """After a trunk of three steps, two were undone, and three others played in their place."""
    written.trunk = [SETUP, *written.score(1, 2)]
    written.left = written.score(10, 20)
    written.undos = [written.undo(), written.undo()]
    written.line = written.score(100, 200, 300)
    return written


def anns_score(written, step):
    return written.tree.position(step).state.scores["ann"]


def test_a_path_follows_parents_on_and_off_the_current_line(forked):
    assert ids(forked.tree.path(forked.left[-1])) == forked.trunk + forked.left
    assert ids(forked.tree.path(forked.line[0])) == forked.trunk + forked.line[:1]
    assert [step.depth for step in forked.tree.path(forked.line[-1])] == [1, 2, 3, 4, 5, 6]
    assert forked.tree.path(ROOT) == []


def test_a_corrected_setup_leaves_a_line_that_shares_no_step(written):
    old = [SETUP, *written.score(1, 2, 3)]
    *new, marker = written.correct(SETUP, Seated(start=7))
    assert ids(written.tree.path(old[-1])) == old
    assert list(map(ids, written.tree.way_to(old[1]))) == [[*new, marker], old[:2]]
    assert written.tree.distance(marker, old[1]) == (4, 2)


def test_only_the_last_event_of_a_step_is_its_id(forked):
    for version in (ROOT, SETUP - 1, forked.undos[0], forked.version + 1):
        with pytest.raises(NotFoundError, match="no such step"):
            forked.tree.step(version)


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5, 9])
def test_the_lead_up_to_a_step_is_the_end_of_its_path(forked, count):
    assert ids(forked.tree.lead_up(forked.left[-1], count)) == (forked.trunk + forked.left)[-count:]


def test_the_way_to_another_line_goes_back_to_the_fork(forked):
    assert list(map(ids, forked.tree.way_to(forked.left[-1]))) == [forked.line, forked.left]
    assert list(map(ids, forked.tree.way_to(forked.line[0]))) == [forked.line[1:], []]


def test_a_distance_counts_the_played_steps_that_are_left_and_entered(written):
    trunk, left = written.score(1, 1), written.score(*[1] * 7)
    written.rewind(trunk[-1])
    *_, head = written.score(*[1] * 6)
    distances = [written.tree.distance(head, to) for to in (left[-1], left[0], trunk[0], head)]
    assert distances == [(6, 7), (6, 1), (7, 0), (0, 0)]


def test_a_distance_is_counted_across_snapshots(written):
    steps = written.score(*[1] * 110)
    head = written.rewind(steps[54])
    assert written.tree.distance(head, steps[-1]) == (0, 55)


def test_the_line_from_a_step_leaves_out_what_was_undone(forked):
    assert ids(forked.tree.line_from(forked.trunk[-1])) == [forked.trunk[-1], *forked.line]


def test_what_follows_a_fork_is_the_current_line_or_else_the_newest(forked):
    trunk, left, line = forked.trunk, forked.left, forked.line
    assert [forked.tree.next_after(step) for step in (trunk[-1], *left)] == [line[0], left[1], None]
    forked.rewind(left[-1])
    assert forked.tree.next_after(trunk[-1]) == left[0]
    forked.rewind(trunk[0])
    assert forked.tree.next_after(trunk[-1]) == line[0]


def test_abandoned_lines_are_found_by_their_tips_newest_first(forked):
    forked.undo()
    forked.score(1)
    assert ids(forked.tree.abandoned_tips(9)) == [forked.line[-1], forked.left[-1]]
    assert ids(forked.tree.abandoned_tips(1)) == [forked.line[-1]]


def test_a_step_knows_which_write_took_it_off_the_line(forked):
    steps = forked.tree.path(forked.left[-1])[2:]
    first, second = forked.undos
    assert [(one.live, one.left_at) for one in steps] == [
        (True, None),
        (False, second),
        (False, first),
    ]


def test_the_newest_step_is_not_live_once_it_is_undone(written):
    [step] = written.score(1)
    written.undo()
    assert not written.tree.step(step).live


@pytest.mark.parametrize("target", ["trunk", "left"])
def test_steps_that_were_read_before_the_head_moved_are_up_to_date_after_it(forked, clock, target):
    ledger, steps = forked.open(), forked.trunk + forked.left + forked.line
    for step in steps:
        ledger.tree.step(step)
    ledger.append([HeadMoved("undo", getattr(forked, target)[1], "")], clock())
    assert list(map(ledger.tree.step, steps)) == list(map(forked.tree.step, steps))


def test_a_chapter_is_opened_by_a_live_step_whose_parent_is_in_another(written):
    openings = []
    for chapter in ("Semi", "Final", "Party"):
        openings.append(written.step(Began(chapter)))
        written.step(Began(chapter, "Later"))
    written.step(Began("Undone"))
    written.undo()
    written.score(1)
    assert ids(written.tree.chapter_openings()) == openings


def test_a_steps_replays_include_those_that_were_changed(written):
    _, step, _ = written.score(1, 2, 3)
    changed, *_ = written.correct(step, Scored("ann", 5))
    _, _, again, *_ = written.correct(SETUP, Seated(start=1))
    assert ids(written.tree.replays_of(written.tree.step(changed))) == [step, changed, again]


def test_the_secrets_from_a_step_on_are_those_of_the_current_line(written):
    steps = [written.step(secret_to=seats) for seats in (("ann",), ("bob", "cy"), (), ("dee",))]
    written.undo()
    found = [written.tree.secrets_from(step) for step in steps[:3]]
    assert found == [{"ann", "bob", "cy"}, {"bob", "cy"}, set()]
    assert [written.tree.step(step).secrets for step in steps[1:3]] == [{"bob", "cy"}, set()]


def test_the_seatings_are_the_steps_that_changed_the_seats_on_any_line(written):
    written.score(1)
    undone = written.step(Seated((ANN, BOB)))
    written.undo()
    swapped = written.step(Seated((BOB, ANN)))
    written.score(1)
    assert written.tree.seatings() == [SETUP, undone, swapped]


def test_the_steps_that_touched_a_value_come_newest_first_up_to_a_depth(forked):
    forked.score(1, seat="bob")
    ann, played = ("scores", "ann"), (forked.trunk + forked.line)[::-1]
    assert ids(forked.tree.touching(ann, depth=9, limit=9)) == played
    assert ids(forked.tree.touching(ann, depth=5, limit=3)) == played[1:4]


def test_a_value_is_touched_by_a_change_to_a_part_of_it_or_to_what_holds_it(written):
    [scored] = written.score(1)
    assert ids(written.tree.touching(("scores",), 9, 9)) == [scored, SETUP]
    assert ids(written.tree.touching(("seats", "0", "player"), 9, 9)) == [SETUP]
    assert ids(written.tree.touching(("scores", "ann", "digit"), 9, 9)) == [scored, SETUP]
    assert written.tree.touching(("score",), 9, 9) == []


def test_a_position_comes_from_the_events_on_its_own_path(forked, transaction):
    for step, score in ((forked.left[-1], 33), (forked.line[1], 303), (SETUP, 0)):
        transaction.cache.clear()
        assert anns_score(forked, step) == score


def test_a_step_may_have_more_events_than_all_before_it(written, transaction):
    step = written.step(*[Scored("ann", 1)] * 9)
    transaction.cache.clear()
    assert anns_score(written, step) == 9


def test_a_position_whose_last_events_are_gone_without_trace_is_refused(written, transaction):
    [step] = written.score(1)
    written.lose(step)
    transaction.sql.exec_driver_sql("DELETE FROM questledger_streams")
    transaction.cache.clear()
    with pytest.raises(DamagedError, match="events are missing"):
        written.tree.position(step)


def test_the_three_positions_before_one_are_ready_for_undo(written, transaction):
    steps = written.score(*[1] * 12)
    transaction.cache.clear()
    written.tree.position(steps[-1])
    written.lose(*steps)
    assert [anns_score(written, step) for step in steps[-4:]] == [9, 10, 11, 12]
    for step in steps[:-4]:  # keeping all would push other campaigns out of the cache
        with pytest.raises(DamagedError):
            anns_score(written, step)


@pytest.fixture
def long(written, transaction):
    """Has a step at each depth up to 103, by which Ann scored 1. None of them is cached."""
    written.at_depth = dict(enumerate([SETUP, *written.score(*[1] * 102)], 1))
    transaction.cache.clear()
    return written


def test_every_50th_step_has_a_snapshot_and_anchors_those_after_it(long, transaction):
    first, second = long.at_depth[50], long.at_depth[100]
    assert Snapshots(transaction.sql, long.id, DARTS).steps() == {first, second}
    anchors = [step.anchor for step in long.tree.path(long.at_depth[103])]
    assert anchors == [ROOT] * 50 + [first] * 50 + [second] * 3


def test_a_position_needs_no_event_up_to_its_snapshot(long):
    long.lose(*(long.at_depth[depth] for depth in (2, 50, 100)))
    assert [anns_score(long, long.at_depth[depth]) for depth in (103, 99, 50)] == [102, 98, 49]


def test_a_damaged_snapshot_gives_way_to_the_one_before_it(long, transaction):
    torn = snapshots.update().filter_by(originator_version=long.at_depth[100])
    transaction.sql.execute(torn.values(state=b"torn"))
    long.lose(long.at_depth[50])
    assert anns_score(long, long.at_depth[103]) == 102


def test_without_snapshots_every_event_is_replayed(long, transaction):
    transaction.sql.execute(snapshots.delete())
    assert anns_score(long, long.at_depth[103]) == 102
