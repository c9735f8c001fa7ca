from uuid import UUID

import pytest

from campaign.store.events.streams import ends
from campaign.store.inserts import insert


@pytest.mark.parametrize("streams", [[], [7], [7, 8], [7, 8, 9]])
def test_each_row_is_inserted_with_its_own_values(transaction, streams):
    rows = [(UUID(int=number), 3, number) for number in streams]
    insert(transaction.sql, ends, ("stream", "version", "checksum"), rows)
    assert transaction.sql.execute(ends.select().order_by("stream")).all() == rows
