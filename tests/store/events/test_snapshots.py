"""Stored positions, and those that can't be trusted."""

from dataclasses import replace
from uuid import UUID

import pytest

from campaign.games.night_is_darker import GAME
from campaign.rules.position import Position
from campaign.store.events.snapshots import Snapshots
from campaign.store.events.streams import snapshots
from tests.history.darts import DARTS, Darts
from tests.support.cups import CUPS
from tests.support.tables import StoredTable


def position(score):
    return Position(Darts(scores={"ann": score}), last_id=3, uses={"d6": 2})


@pytest.fixture
def stored(transaction):
    return Snapshots(transaction.sql, UUID(int=50), DARTS)


def test_a_snapshot_is_found_by_its_own_campaign_and_step(stored, transaction):
    for number in (40, 60):
        Snapshots(transaction.sql, UUID(int=number), DARTS).save(8, position(number))
    for step in (7, 9):
        stored.save(step, position(step))
    assert list(map(stored.load, (7, 8, 9))) == [position(7), None, position(9)]
    assert stored.steps() == {7, 9}


@pytest.mark.parametrize("digit", "2345")
def test_a_snapshot_with_a_changed_digit_is_not_used(stored, transaction, digit):
    stored.save(7, position(9))
    state = transaction.sql.execute(snapshots.select()).one().state
    changed = state.replace(b'"ann":9', f'"ann":{digit}'.encode())
    transaction.sql.execute(snapshots.update().values(state=changed))
    assert stored.load(7) is None


def test_a_snapshot_of_another_shape_of_state_is_not_used(stored, transaction):
    Snapshots(transaction.sql, UUID(int=50), replace(DARTS, initial=CUPS.initial)).save(
        7, position(9)
    )
    assert stored.load(7) is None


def test_a_snapshot_that_breaks_its_states_own_types_is_not_used(stored):
    stored.save(7, position("many"))
    assert stored.load(7) is None


@pytest.mark.full_size
@pytest.mark.parametrize("database_url", [None])
@pytest.mark.parametrize(
    "change",
    [
        "UPDATE {} SET state = state",
        "UPDATE {} SET state = CAST(replace(state, :was, :now) AS BLOB)",
        "UPDATE {} SET topic = 'position/0', state = x'00'",
        "DELETE FROM {}",
    ],
    ids=["kept", "a changed digit", "of another shape", "gone"],
)
def test_a_restart_follows_the_line_of_play_whatever_the_snapshots(app, sql, reopen, change):
    table = StoredTable(app, GAME)
    table.do("begin-hunt")
    for who, gains in (("h1", 52), ("h2", 70)):
        for _ in range(gains):
            table.do(f"gain-focus:{who}")
        for _ in range(10):
            table.undo()
    states = [state for (state,) in sql("SELECT state FROM questledger_snapshots")]
    assert [b'"focus":4' in state for state in states] == [True] * 3
    sql(change.format("questledger_snapshots"), was='"focus":4', now='"focus":3')
    with reopen() as restarted:
        hunters = restarted.campaigns.scene(table.id).state.hunters
    assert (hunters["h1"].focus, hunters["h2"].focus) == (42, 60)
