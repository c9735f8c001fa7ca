"""The stored hashes of keys, and which of them a restore brings back."""

from uuid import UUID

import pytest
from sqlalchemy import create_engine

from campaign.store import keys

FRIDAYS, MONDAYS, SUNDAYS = (UUID(int=number) for number in (40, 50, 60))


def issue(sql, **campaigns):
    """Store a key under each name, with a short code."""
    for name, campaign in campaigns.items():
        row = {"hash": name, "role": "host", "campaign": campaign, "code_hash": name}
        sql.execute(keys.keys.insert(), row)


def hashes(found):
    return {key.hash for key in found}


@pytest.fixture
def backup():
    engine = create_engine("sqlite://")
    with engine.connect() as sql:
        keys.keys.create(sql)
        issue(sql, owner=None, fridays=FRIDAYS, mondays=MONDAYS, sundays=SUNDAYS)
        yield sql
    engine.dispose()


def test_keys_are_found_by_their_campaign_or_their_hashes(backup):
    assert hashes(keys.of_campaign(backup, MONDAYS)) == {"mondays"}
    assert hashes(keys.of_campaign(backup, None)) == {"owner"}
    assert hashes(keys.with_hashes(backup, ["sundays", "guess"])) == {"sundays"}


def test_only_the_named_keys_are_dropped(backup):
    keys.drop(backup, ["mondays", "unknown"])
    assert hashes(keys.matching(backup)) == {"owner", "fridays", "sundays"}


@pytest.mark.parametrize(
    ("known", "copied"), [([], {"owner", "fridays", "mondays"}), ([FRIDAYS], {"mondays"})]
)
def test_the_owner_and_known_campaigns_keep_their_keys_and_no_short_code_comes_back(
    transaction, backup, known, copied
):
    issue(transaction.sql, sundays=SUNDAYS)
    keys.copy_from_backup(backup, transaction.sql, known)
    assert hashes(keys.matching(transaction.sql, keys.keys.c.code_hash.is_(None))) == copied
