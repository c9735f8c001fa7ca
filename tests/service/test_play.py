from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from campaign.errors import BadValuesError, RefusedError, StaleError
from campaign.games.night_is_darker import GAME
from campaign.service import Questledger, Search, Tap
from tests.support.tables import StoredTable


def focus(table, who="h1"):
    table.refresh()
    return table.state.hunters[who].focus


def at_the_relic_draw(table):
    table.do("begin-hunt")
    table.do("record-result", rewards=["evidence"], focus_h1=9)
    table.answer()


def test_undo_and_redo_go_any_distance_and_survive_a_restart(app, stored, sized):
    far = sized(55, quick=3)
    stored.do("begin-hunt")
    for _ in range(5 + far):
        stored.do("gain-focus:h1")
    for _ in range(far):
        stored.undo()
    with Questledger(app.folder) as restarted:
        stored.app = restarted
        assert focus(stored) == 5
        for _ in range(far):
            stored.redo()
        assert (focus(stored), stored.scene.redo) == (5 + far, None)


def test_a_new_step_ends_redo(resting):
    resting.undo()
    resting.do("gain-focus:h1")
    with pytest.raises(RefusedError, match="nothing to redo"):
        resting.redo()


def test_the_setup_cannot_be_undone(stored):
    assert stored.scene.undo is None
    with pytest.raises(RefusedError, match="nothing to undo"):
        stored.undo()


def test_undo_adds_an_event_and_strikes_the_step_through(app, resting):
    before = app.log.facts(resting.id)
    resting.undo()
    after = app.log.facts(resting.id)
    assert [fact.data for fact in after[:-1]] == [fact.data for fact in before]
    assert after[-1].text == "Undone: Hunt 19 was lost. Nobody Turned."
    assert [fact.undone for fact in after if fact.type in ("hunt-began", "hunt-ended")] == [
        False,
        True,
    ]


def test_a_result_that_is_undone_and_entered_again_rewards_once(stored):
    stored.do("begin-hunt")
    stored.do("record-result", earned_its_real=["h1"])
    stored.undo()
    stored.do("record-result", earned_its_real=["h1"])
    assert focus(stored) == 2


def test_undoing_a_draw_and_drawing_again_gives_the_same_card(app):
    for _ in range(4):  # by luck alone, four campaigns would agree once in 1,296
        table = StoredTable(app, GAME)
        at_the_relic_draw(table)
        table.answer()
        drawn = table.state.relic_cards
        table.undo()
        table.answer()
        assert table.state.relic_cards == drawn
    assert any(line.startswith("Undone after seeing a roll") for line in table.log)


def test_a_tap_that_is_sent_twice_counts_once(app, resting):
    tap, card = Tap(resting.scene.version, "one tap"), {"name": "Flare", "price": 2}
    first = app.play.act(resting.id, "buy-new:h1", card, tap)
    app.play.act(resting.id, "buy-new:h2", card)
    again = app.play.act(resting.id, "buy-new:h1", card, tap)
    assert (again.version, again.state) == (first.version, first.state)
    assert focus(resting) == 7


def test_an_old_button_overwrites_nothing_and_says_what_it_missed(app, stored):
    stored.do("begin-hunt")
    asleep = Tap(stored.scene.version)
    stored.do("record-result", focus_h1=4)
    with pytest.raises(StaleError) as stale:
        app.play.act(stored.id, "record-result", {"focus_h1": 1}, asleep)
    assert stale.value.missed == ("Hunt 19 was lost. Nobody Turned.",)
    assert focus(stored) == 4


def test_an_old_form_does_not_overwrite_a_counter_that_moved(app, stored):
    stored.do("begin-hunt")
    asleep = Tap(stored.scene.version)
    stored.do("gain-focus:h1")
    with pytest.raises(StaleError):
        app.play.act(stored.id, "record-result", {"focus_h1": 0}, asleep)
    with pytest.raises(StaleError):
        app.play.rule(stored.id, "hunters.h1.focus", {"value": 5, "reason": "Recount"}, asleep)
    app.play.rule(stored.id, "hunters.h2.focus", {"value": 5, "reason": "Recount"}, asleep)
    assert (focus(stored), focus(stored, "h2")) == (1, 5)


def test_purchases_and_notes_make_no_page_stale(app, resting):
    old = Tap(resting.scene.version)
    app.play.act(resting.id, "buy-new:h1", {"name": "Flare", "price": 2}, old)
    app.play.act(resting.id, "buy:h2", {"card": "Flare"}, old)
    app.sessions.note(resting.id, app.sessions.all(resting.id)[0].id, {"text": "Pizza"})
    assert app.play.act(resting.id, "begin-hunt", {}, old).state.underway.hunt == 20


def test_an_independent_tap_from_an_old_page_must_still_be_legal(app, resting):
    old = Tap(resting.scene.version)
    resting.do("begin-hunt")
    with pytest.raises(StaleError):
        app.play.act(resting.id, "buy-new:h1", {"name": "Flare", "price": 2}, old)


def test_a_version_from_the_future_is_stale(app, resting):
    with pytest.raises(StaleError):
        app.play.act(resting.id, "buy-new:h1", {"name": "Flare", "price": 2}, Tap(999))


def test_undo_takes_back_only_the_step_that_its_button_named(app, resting):
    seen = Tap(resting.scene.version)
    resting.do("buy-new:h2", name="Flare", price=2)
    with pytest.raises(StaleError):
        app.play.undo(resting.id, seen)
    assert focus(resting, "h2") == 3


def test_a_purchase_passes_an_open_question_and_both_count(stored):
    at_the_relic_draw(stored)
    assert stored.refusal("begin-hunt") == "First finish “Record the result”."
    stored.do("buy-new:h1", name="Flare", price=2)
    stored.answer(card="1-1")
    assert (focus(stored), len(stored.state.relic_cards), stored.question) == (7, 1, None)


def test_an_open_action_that_a_new_release_cannot_finish_is_taken_back_whole(app, stored):
    at_the_relic_draw(stored)

    def renamed(state, library):
        return (replace(action, id=f"new-{action.id}") for action in GAME.actions(state, library))

    with Questledger(app.folder, games=[replace(GAME, actions=renamed)]) as upgraded:
        scene = upgraded.campaigns.scene(stored.id)
        assert (scene.stuck, scene.undo) == (True, "Record the result")
        assert "new-record-result" in upgraded.play.undo(stored.id).actions


def test_each_step_records_its_seat(app, resting):
    resting.do("buy-new:h2", name="Flare", price=2)
    app.as_seat("h1").play.act(resting.id, "begin-hunt")
    assert [entry.seat for entry in app.log.entries(resting.id, Search(), 2)] == ["h1", "h2"]
    with pytest.raises(BadValuesError, match="no seat"):
        app.as_seat("h9").play.undo(resting.id)


def test_a_ruling_needs_a_reason_and_is_one_undo(resting):
    with pytest.raises(BadValuesError, match="Reason"):
        resting.rule("hunters.h1.focus", 2, reason="")
    resting.rule("hunters.h1.focus", 2, "Miscounted")
    assert resting.log[-1] == "Ruling: Benny's Focus is now 2 (was 9). Reason: Miscounted."
    resting.undo()
    assert focus(resting) == 9


def test_a_typed_card_is_shared_by_all_campaigns_but_a_refused_one_is_not_kept(app, resting):
    resting.do("buy-new:h1", name="Flare", price=2)
    with pytest.raises(RefusedError):
        resting.do("buy-new:h1", name="Cannon", price=50)
    other = StoredTable(app, GAME, play="hunt-20")
    assert [card.name for card in other.runner.library.of(GAME.cards[1])] == ["Flare"]
    resting.refresh()
    assert resting.standing.where == "Downtime after Hunt 19"


def test_six_phones_on_two_servers_lose_no_tap(app, stored, sized):
    stored.do("begin-hunt")
    seen, keys = stored.scene.version, sized(30, quick=6)
    with Questledger(app.folder) as second, ThreadPoolExecutor(6) as phones:
        taps = [
            phones.submit(server.play.act, stored.id, "gain-focus:h1", {}, Tap(seen, str(key)))
            for key in range(keys)
            for server in (app, second)
        ]
        for tap in taps:
            tap.result()
    assert focus(stored) == keys


def test_the_past_reaches_up_to_the_latest_version(app, resting):
    assert app.campaigns.scene(resting.id, at=resting.scene.version).state == resting.state


def test_a_key_may_be_as_long_as_its_limit_and_no_longer():
    assert Tap(key="k" * 200).key == "k" * 200
    with pytest.raises(BadValuesError, match="200"):
        Tap(key="k" * 201)


def test_a_house_rule_may_be_ruled_again_once_but_not_kept_twice(app, stored):
    rule = {"text": "Cocked dice are rolled again"}
    app.play.settle(stored.id, rule | {"standing": True})
    assert app.play.settle(stored.id, rule).house_rules == (rule["text"],)
    with pytest.raises(RefusedError, match="a house rule already"):
        app.play.settle(stored.id, rule | {"standing": True})
