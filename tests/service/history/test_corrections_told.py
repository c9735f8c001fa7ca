"""What the preview, the log and the prints say of a correction."""

from dataclasses import replace

import pytest

from campaign.games.night_is_darker import GAME
from campaign.games.night_is_darker.play.campaign.focus import FocusChanged
from campaign.history.correction.drafts import Draft
from campaign.rules.actions import just
from campaign.rules.working import Working
from campaign.service import Questledger
from exports import prints
from exports.recap import recap
from tests.support.site import Site
from tests.support.tables import StoredTable
from web import create_app


def previewed(site, table, draft):
    return site.get(f"{table.url}/correction?draft={draft.packed()}")


def printed(table, kind, session):
    return prints.document(table.app, table.id, prints.Order(kind, session)).html


def test_a_changed_number_is_named_in_the_preview_the_log_and_the_prints(app, site, resting):
    draft = Draft().changing(resting.scene.head, {"focus_h1": 3})
    assert "Benny's Focus: 9 → 3" in previewed(site, resting, draft).text.partition("In the log")[2]
    app.corrections.apply(resting.id, draft)
    assert "(Benny's Focus: 9 → 3)" in resting.log[-1]
    assert "Corrected: Benny's Focus: 9 → 3" in site.get(f"{resting.url}/log").text
    for kind in ("report", "log"):
        assert "Focus: 9 → 3" in printed(resting, kind, 1)
    assert "Focus: 9 → 3" in recap(app, resting.id)


def test_the_preview_says_that_a_later_ruling_hides_the_change(site, resting):
    draft = Draft().changing(resting.scene.head, {"focus_h1": 3})
    resting.rule("hunters.h1.focus", 7)
    text = previewed(site, resting, draft).text
    assert "Benny's Focus would become 3, but a later ruling sets it to 7." in text
    assert "Everything fits" not in text


@pytest.mark.repeats
@pytest.mark.parametrize("how", ["strike", "insert"])
def test_going_back_after_a_correction_says_that_it_is_saved(client, site, resting, how):
    resting.do("buy-new:h1", name="Flare", price=1)
    address = client.get(f"{resting.url}/steps/{resting.scene.head}/{how}").location
    page = site.get(address)
    if how == "insert":
        page = site.send(page, "add-begin-hunt")
    site.send(page, "confirm")
    back = site.get(address)
    assert back.status == 200
    assert "The correction is saved Correction: " in back.text


def test_returning_to_a_line_that_was_rewound_leaves_no_notice(app, resting, clock):
    before = resting.scene.head
    for action in ("begin-hunt", "gain-focus:h1"):
        clock.wait(days=7)
        resting.do(action)
    app.history.rewind(resting.id, before)
    app.history.rewind(resting.id, resting.scene.head)
    assert 'class="amendment"' not in printed(resting, "report", 2)


def test_a_notice_quotes_only_its_own_sessions_steps(app, resting, clock):
    resting.do("buy-new:h1", name="Flare", price=1)
    draft = Draft().removing(resting.scene.head, "strike")
    for actions in (["begin-hunt", "gain-focus:h1"], ["gain-focus:h2"]):
        clock.wait(days=7)
        for action in actions:
            resting.do(action)
        if actions[1:]:
            draft = draft.removing(resting.scene.head, "strike")
    app.corrections.apply(resting.id, draft)
    first, second, third = (printed(resting, "report", number) for number in (1, 2, 3))
    assert ("Flare" in first, "Benny gained" in first) == (True, False)
    assert ("Flare" in second, "Benny gained" in second) == (False, True)
    assert "Worked out again" in third
    assert "Flare" not in third


@pytest.fixture
def upgraded(tmp_path):
    """Played when a tap gave Sebastian 2 Focus, and opened by a release in which it gives 1."""

    def generous(state, library):
        for action in GAME.actions(state, library):
            if action.id == "gain-focus:h2":
                two = FocusChanged(
                    "h2", Working.of(state.hunters["h2"].focus, "held").plus(2, "gained")
                )
                action = replace(action, play=just(two))
            yield action

    with Questledger(tmp_path, games=[replace(GAME, actions=generous)]) as app:
        table = StoredTable(app, app.games[GAME.id])
        table.do("begin-hunt")
        steps = {}
        for who in ("h1", "h2"):
            table.rule(f"hunters.{who}.focus", 4)
            steps[who] = table.scene.head
        table.do("gain-focus:h2")
    with Questledger(tmp_path) as app:
        yield StoredTable.opened(app, app.campaigns.scene(table.id)), steps


def test_a_step_that_a_correction_does_not_touch_keeps_its_result_under_new_rules(upgraded):
    table, steps = upgraded
    scene = table.app.corrections.apply(table.id, Draft().changing(steps["h1"], {"value": 5}))
    assert [hunter.focus for hunter in scene.state.hunters.values()] == [5, 6]


def test_the_preview_names_a_changed_rule_in_a_step_that_the_correction_touches(upgraded):
    table, steps = upgraded
    site = Site(create_app(table.app).test_client())
    text = previewed(site, table, Draft().changing(steps["h2"], {"value": 1})).text
    told = text.partition("A rule has changed since")[2].partition("In the log")[0]
    assert "and has 6." in told
    assert "and has 5." in told
