"""How an event is stored, and how one of an older or newer release is read."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from typing import ClassVar
from uuid import UUID

import pytest
from eventsourcing.persistence import StoredEvent

from campaign.errors import NewerFormatError
from campaign.history.campaigns import CampaignRenamed
from campaign.rules.events import PlayEvent
from campaign.store.errors import DamagedError
from campaign.store.events.codec import Codec, Record
from tests.history.darts import DARTS

STREAM, AT = UUID(int=50), "2027-01-01T00:00:00Z"


class Toy(PlayEvent[int], frozen=True):
    pass


class Scored(Toy, frozen=True, tag="scored"):
    """Revision 1 counted hundreds, and revision 2 tens."""

    revision: ClassVar[int] = 3
    points: dict[int, int]

    @classmethod
    def upcast(cls, data, revision):
        old, new = {1: ("hundreds", "tens"), 2: ("tens", "points")}[revision]
        return {new: {leg: 10 * count for leg, count in data[old].items()}}


CODEC = Codec([replace(DARTS, id="toy", events=Toy)])


def read(revision, topic="toy/scored", **data):
    body = json.dumps({"revision": revision, "at": AT, "data": {"type": "scored", **data}})
    return CODEC.to_domain_event(StoredEvent(STREAM, 7, topic, body.encode()))


@pytest.mark.parametrize("sent", [{}, {"key": ""}, {"key": "k", "request": "r"}])
def test_a_stored_event_has_a_topic_a_revision_a_time_and_any_key(sent):
    record = Record(STREAM, 7, CampaignRenamed("Mondays"), datetime(2027, 1, 1, tzinfo=UTC), **sent)
    stored, data = CODEC.to_stored_event(record), {"type": "campaign-renamed", "name": "Mondays"}
    assert stored.topic == "ledger/campaign-renamed"
    assert json.loads(stored.state) == {"revision": 1, "at": AT, "data": data, **sent}
    assert CODEC.to_domain_event(stored) == record


def test_stored_names_are_no_module_paths(stored, sql):
    assert [topic for (topic,) in sql("SELECT topic FROM questledger_events ORDER BY id")][:4] == [
        "ledger/campaign-started",
        "ledger/session-opened",
        "ledger/step-taken",
        "night-is-darker/campaign-planned",
    ]


@pytest.mark.parametrize(
    ("revision", "data"),
    [(1, {"hundreds": {1: 3}}), (2, {"tens": {1: 30}}), (3, {"points": {1: 300}})],
)
def test_an_older_event_is_upcast_one_revision_at_a_time(revision, data):
    assert read(revision, **data).event == Scored({1: 300})


@pytest.mark.parametrize(("revision", "topic"), [(4, "toy/scored"), (1, "toy/danced")])
def test_an_event_from_a_newer_release_is_refused_by_name(revision, topic):
    with pytest.raises(NewerFormatError, match=f"{topic}.* from a newer Questledger"):
        read(revision, topic, points={})


def test_an_event_that_does_not_decode_is_damaged():
    with pytest.raises(DamagedError, match="Event 7 of this campaign is damaged"):
        read(3, points="many")


def test_two_events_of_one_game_cannot_share_a_tag():
    class Family(PlayEvent[int], frozen=True):
        pass

    twins = [type(Family)(name, (Family,), {}, frozen=True, tag="twin") for name in "AB"]
    with pytest.raises(AssertionError, match="share a tag"):
        Codec([replace(DARTS, events=twins[0].__base__)])
