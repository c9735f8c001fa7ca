"""Opening a campaign, and finding its writes by version and by key."""

import secrets
from uuid import UUID

import pytest

from campaign.errors import BadValuesError, NewerFormatError, NotFoundError
from campaign.history.campaigns import CampaignRenamed, CardSetsChosen
from campaign.history.sessions import NoteWritten
from campaign.library.events import CardSaved
from campaign.rules.game import Seat
from campaign.store.errors import DamagedError
from campaign.store.ledger import Ledger, version_of, versions_of
from campaign.store.views import cards, rebuild
from campaign.store.views.tables import campaigns
from tests.history.darts import ANN, DARTS, PRIZE, Seated
from tests.store.written import FIRST_SESSION, SETUP, Written

NOTE = NoteWritten(FIRST_SESSION, "Pizza")


@pytest.mark.parametrize("number", [49, 51])
@pytest.mark.parametrize("find", [Ledger.open, version_of])
def test_an_unknown_campaign_is_not_found(written, transaction, find, number):
    with pytest.raises(NotFoundError, match="no such campaign"):
        find(transaction, UUID(int=number))


@pytest.mark.parametrize(
    ("listed", "error", "why"),
    [
        ({"game": "chess"}, NewerFormatError, "opened. Its game, “chess”, is not installed"),
        ({"fault": "Event 3 is torn."}, DamagedError, "read. Event 3 is torn"),
        ({"version": 3}, DamagedError, "read. Its entry in the list of campaigns is damaged"),
        ({"version": 9}, DamagedError, "read. Its entry in the list of campaigns is damaged"),
        ({"game": ""}, DamagedError, "read. Its entry in the list of campaigns is damaged"),
    ],
)
def test_a_campaign_that_cant_be_opened_says_why(written, transaction, listed, error, why):
    transaction.sql.execute(campaigns.update().values(listed))
    with pytest.raises(error, match=f"“Fridays” can't be {why}"):
        written.open()


def test_the_edition_lasts_until_a_rebuild(written, transaction):
    edition = written.open().edition
    written.write(NOTE)
    assert version_of(transaction, written.id) == (edition, 5)
    assert versions_of(transaction, [written.id, UUID(int=9)]) == {written.id: (str(edition), 5)}
    rebuild.rebuild(transaction)
    assert written.open().edition != edition


@pytest.mark.parametrize("bit", "01")
def test_an_edition_is_positive_and_fits_its_column_whatever_is_drawn(
    transaction, monkeypatch, bit
):
    monkeypatch.setattr(secrets, "randbits", lambda bits: int(bit * bits, 2))
    assert 0 < Ledger(transaction, UUID(int=50), DARTS).edition < 2**63


def test_the_write_at_a_version_is_the_last_that_was_complete(written):
    written.write(NOTE, NOTE, NOTE)
    written.write(NOTE)
    found = [written.open().write_at(version) for version in range(1, 10)]
    assert [write and write.version for write in found] == [None, 2, 2, 4, 4, 4, 7, 8, 8]
    assert (found[6].previous, found[6].head, found[1].previous) == (4, SETUP, 0)


def test_the_name_at_a_version_is_the_last_that_was_given_by_then(written):
    written.write(CampaignRenamed("Mondays"), CardSetsChosen(()), CampaignRenamed("Sundays"))
    names = [written.open().name_at(version) for version in (4, 5, 6, 7)]
    assert names == ["Fridays", "Mondays", "Mondays", "Sundays"]


def test_a_write_is_found_by_its_own_key(written):
    versions = [written.write(NOTE, NOTE, key=key) for key in "ace"]
    ledger = written.open()
    assert list(map(ledger.write_with, "ace")) == list(map(ledger.write_at, versions))
    assert written.open().write_with("b") is None


def test_a_key_fits_only_the_request_that_carried_it(written):
    written.write(NOTE, key="k", request="bee")
    written.write(NOTE, key="old")
    ledger = written.open()
    sent = ("k", "bee"), ("k", ""), ("old", "ant")
    assert [ledger.write_with(*both).version for both in sent] == [5, 5, 6]
    for other in ("ant", "cat"):
        with pytest.raises(BadValuesError, match="used for another request"):
            ledger.write_with("k", other)


def test_a_campaign_is_found_by_the_key_of_its_first_write_alone(transaction, clock):
    low, middle, high = (Written(transaction, clock, number=number) for number in (40, 50, 60))
    middle.write(NOTE, key="later")
    found = [Ledger.started_with(transaction, f"start {number}").id for number in (40, 50, 60)]
    assert found == [low.id, middle.id, high.id]
    assert [Ledger.started_with(transaction, key) for key in ("later", "start 45", "")] == [
        None
    ] * 3


def test_seats_and_their_secrets_are_those_of_the_step_that_is_asked_for(written):
    written.step(Seated((ANN, Seat("dee", "Dee", has_secrets=True))))
    ledger = written.open()
    assert (list(ledger.seats()), ledger.has_secrets()) == (["ann", "dee"], True)
    assert (list(ledger.seats(SETUP)), ledger.has_secrets(SETUP)) == (["ann", "bob", "cy"], False)


def test_the_runner_of_the_head_is_kept_while_other_steps_are_looked_at(written):
    _, head, undone = written.score(1, 2, 4)
    written.undo()
    runner = written.open().runner()
    scores = [written.open().runner(step).position.state.scores["ann"] for step in (SETUP, undone)]
    assert (scores, runner.position.state.scores["ann"]) == ([0, 7], 3)
    assert written.open().runner(head) is runner


def test_a_new_card_is_in_the_library_at_once_unless_its_set_is_left_out(
    written, transaction, clock
):
    ledger, card = written.open(), PRIZE.card({"name": "Cup"})
    assert ledger.runner().library.of(PRIZE) == []
    cards.record(transaction, [CardSaved(DARTS.id, card)], clock())
    assert ledger.runner().library.of(PRIZE) == [card]
    transaction.appended.clear()  # as in the next request
    assert written.open().library.of(PRIZE) == [card]
    written.write(CardSetsChosen((card.set,)))
    assert written.open().library.of(PRIZE) == []
