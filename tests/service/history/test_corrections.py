import pytest

from campaign.errors import RefusedError, StaleError
from campaign.games.night_is_darker import GAME
from campaign.history.correction.drafts import Draft
from campaign.service import Search, Tap


def step_of(table, words):
    """The oldest live step whose lines say that."""
    return table.app.log.entries(table.id, Search(words=words, undone=False, story_only=True))[
        -1
    ].step


def correct(table, draft):
    table.scene = table.app.corrections.apply(table.id, draft, tap=Tap(table.scene.version))


def benny(table):
    hunter = table.state.hunters["h1"]
    return hunter.focus, [card.name for card in hunter.equipment]


@pytest.fixture
def shopped(resting):
    """Benny ended Hunt 19 with 9 Focus, and spent 3 and 4. Sebastian spent 1."""
    resting.result = resting.scene.head
    resting.do("buy-new:h1", name="Flare", price=3)
    resting.do("buy-new:h2", name="Stake", price=1)
    resting.do("buy-new:h1", name="Crossbow", price=4)
    return resting


def test_one_entry_changes_and_everything_since_is_kept(app, shopped):
    draft = Draft().changing(shopped.result, {"focus_h1": 12})
    [change] = app.corrections.preview(shopped.id, draft).changes
    assert (change.value.label, change.before.shown, change.value.shown) == (
        "Benny's Focus",
        "2",
        "5",
    )
    assert app.campaigns.scene(shopped.id).version == shopped.scene.version

    correct(shopped, draft)
    assert benny(shopped) == (5, ["Flare", "Crossbow"])
    assert (
        shopped.log[-1]
        == "Correction: changed “Hunt 19 was lost. Nobody Turned” (Benny's Focus: 9 → 12)."
    )
    assert shopped.log.count("Sebastian bought Stake for 1 Focus.") == 1


def test_a_correction_is_one_undo_and_one_redo(shopped):
    before = shopped.state
    correct(shopped, Draft().removing(step_of(shopped, "Flare"), "strike"))
    shopped.undo()
    assert shopped.state == before
    assert shopped.log.count("Sebastian bought Stake for 1 Focus.") == 1
    shopped.redo()
    assert benny(shopped) == (5, ["Crossbow"])


def test_a_forgotten_action_takes_its_place_in_the_story(app, shopped, clock):
    clock.wait(days=7)
    shopped.do("begin-hunt")
    card = {"name": "Steady Aim", "price": 2}
    correct(shopped, Draft().adding_after(shopped.result, 0, "learn-new:h1", card))
    assert benny(shopped) == (0, ["Flare", "Crossbow"])
    first, second = (
        [
            entry.lines[0].text
            for entry in app.log.entries(shopped.id, Search(one.id, story_only=True))
        ]
        for one in app.sessions.all(shopped.id)
    )
    assert first[:4] == [
        "Benny bought Crossbow for 4 Focus.",
        "Sebastian bought Stake for 1 Focus.",
        "Benny bought Flare for 3 Focus.",
        "Benny learnt Steady Aim for 2 Focus.",
    ]
    assert "began Hunt 20" in second[1]


@pytest.mark.parametrize(
    ("decide", "outcome"),
    [
        (lambda draft, step: draft.removing(step, "strike"), (2, ["Flare"])),
        (lambda draft, step: draft.removing(step, "ruling"), (0, ["Flare", "Crossbow"])),
        (lambda draft, step: draft.changing(step, {"price": 1}), (1, ["Flare", "Crossbow"])),
    ],
    ids=["drop", "keep as a ruling", "edit"],
)
def test_the_table_decides_on_a_step_that_no_longer_fits(app, shopped, decide, outcome):
    draft = Draft().changing(shopped.result, {"focus_h1": 5})
    [conflict] = app.corrections.preview(shopped.id, draft).conflicts
    assert str(conflict.refusal) == "Benny has 2 Focus and Crossbow costs 4."
    with pytest.raises(RefusedError, match="First decide"):
        correct(shopped, draft)
    correct(shopped, decide(draft, conflict.step.id))
    assert benny(shopped) == outcome


def test_a_step_that_no_longer_fits_is_named_with_its_reason(shopped):
    with pytest.raises(RefusedError, match=r"Flare for 3 Focus.” Benny has 0 Focus"):
        correct(shopped, Draft().changing(shopped.result, {"focus_h1": 0}))


def test_a_draw_that_a_correction_adds_is_typed_in(app, shopped):
    shopped.do("begin-hunt")
    draft = Draft().changing(shopped.result, {"rewards": ["evidence"]})
    for answer in ({}, {"card": "2-1"}):
        conflict = app.corrections.preview(shopped.id, draft).conflicts[0]
        assert conflict.kind == "answer"
        if answer:
            blank = draft.adding_after(*conflict.after, None, {})
            assert "pick one" in str(
                app.corrections.preview(shopped.id, blank).conflicts[0].refusal
            )
        draft = draft.adding_after(*conflict.after, None, answer)
    correct(shopped, draft)
    assert "The table drew a Relic card: Second Relic, part 1 of 2." in shopped.log
    assert shopped.state.underway.hunt == 20


def test_a_mistyped_draw_is_changed_and_a_struck_action_takes_its_answers_along(stored):
    stored.do("begin-hunt")
    stored.do("record-result", rewards=["evidence"])
    stored.answer()
    stored.answer(card="1-1")
    drawn = stored.scene.head
    stored.do("join", name="Ruth")
    correct(stored, Draft().changing(drawn, {"q0_card": "3-2"}))
    assert stored.scene.tracked["relic_cards"].shown == "Third Relic, part 2 of 2"

    correct(stored, Draft(removals={step_of(stored, "Evidence"): "strike"}, rest="strike"))
    assert (stored.state.relic_cards, stored.question) == ((), None)


def test_a_mistyped_die_is_fixed_three_turns_later(app, stored):
    mistyped = app.play.roll(stored.id, {"dice": "2d6", "faces": "1 5"}).head
    for _ in range(3):
        app.play.roll(stored.id, {"dice": "10d6"})
    stored.refresh()
    later = stored.log[-6:]
    correct(stored, Draft().changing(mistyped, {"q0_tray-d6": [6, 5]}))
    assert stored.log[-9:-1] == ["The table rolled 6 and 5 in the tray.", "2d6 makes 11.", *later]


def test_a_replay_pays_the_price_of_its_day_and_the_library_keeps_todays(app, shopped):
    shopped.do("buy:h2", card="Flare")
    app.cards.save(GAME, GAME.cards[1], {"name": "Flare", "price": 30}, replacing="Flare")
    correct(shopped, Draft().changing(shopped.result, {"focus_h1": 12}))
    assert shopped.state.hunters["h2"].focus == 1
    assert shopped.runner.library.card(GAME.cards[1], "Flare").values["price"] == 30


def test_a_result_that_the_app_filled_in_follows_the_corrected_play(stored):
    stored.do("begin-hunt")
    begun = stored.scene.head
    stored.do("gain-focus:h1")
    stored.do("record-result", focus_h1=1, focus_h2=4)
    correct(stored, Draft().adding_after(begun, 0, "gain-focus:h1", {}))
    assert [hunter.focus for hunter in stored.state.party] == [2, 4]


def test_rulings_and_house_rules_are_replayed_too(app, shopped):
    shopped.rule("hunters.h2.focus", 8)
    shopped.scene = app.play.settle(shopped.id, {"text": "Cocked dice count", "standing": True})
    correct(shopped, Draft().removing(step_of(shopped, "Stake"), "strike"))
    assert (shopped.state.hunters["h2"].focus, shopped.scene.house_rules) == (
        8,
        ("Cocked dice count",),
    )


def test_a_correction_needs_the_head_that_was_previewed(app, shopped):
    seen = Tap(shopped.scene.version)
    shopped.do("buy:h2", card="Stake")
    with pytest.raises(StaleError):
        app.corrections.apply(
            shopped.id, Draft().changing(shopped.result, {"focus_h1": 12}), tap=seen
        )


def test_only_a_step_on_the_current_line_can_be_corrected(app, resting):
    undone = resting.scene.head
    resting.undo()
    for step in (0, 1, undone, 999, 10**30):
        with pytest.raises(RefusedError):
            app.corrections.preview(resting.id, Draft().removing(step, "strike"))


def test_a_correction_that_changes_nothing_is_refused(shopped):
    with pytest.raises(RefusedError, match="would change nothing"):
        correct(shopped, Draft().changing(step_of(shopped, "Flare"), {"price": 3}))


def test_a_correction_that_is_still_being_edited_says_which_step_waits(shopped):
    with pytest.raises(RefusedError, match=r"what becomes of “Benny bought Flare for 3 Focus.”$"):
        correct(shopped, Draft(editing=step_of(shopped, "Flare")))
