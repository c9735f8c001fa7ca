import pytest

from campaign.errors import NotFoundError, RefusedError, StaleError
from campaign.games import castlevania
from campaign.service import Search, Tap
from tests.support.tables import StoredTable


@pytest.fixture
def story(app, resting, clock):
    """Two sessions, with a purchase, a ruling, an undone purchase, a roll and a note."""
    resting.do("buy-new:h1", name="Łuk 100%", price=2)
    resting.rule("hunters.h1.focus", 4, "Miscounted")
    resting.do("buy-new:h2", name="Stake", price=1)
    resting.undo()
    clock.wait(days=7)
    resting.do("begin-hunt")
    app.play.roll(resting.id, {"dice": "d6", "faces": "4"})
    app.sessions.note(resting.id, app.sessions.all(resting.id)[-1].id, {"text": "Pizza"})
    resting.refresh()
    return resting


def found(table, **search):
    return [entry.lines[0].text for entry in table.app.log.entries(table.id, Search(**search))]


def test_the_log_is_searched_in_any_letter_case_and_for_any_sign(story):
    bought = ["Benny bought Łuk 100% for 2 Focus."]
    searches = "łUK bought", "%", "' OR 1=1"
    assert [found(story, words=words) for words in searches] == [bought, bought, []]


def test_the_log_is_filtered_by_ruling_or_by_chapter_turn_and_character_at_once(story):
    [ruling] = found(story, kind="ruling")
    bought, lost = found(story, chapter="Hunt 19", turn="Downtime", character="h2")
    assert ruling.startswith("Ruling: Benny's")
    assert bought.startswith("Sebastian bought")
    assert lost.startswith("Hunt 19 was lost")


def test_an_entry_says_who_how_and_what_changed(app, story):
    [bought], [rolled] = (app.log.entries(story.id, Search(words=one)) for one in ("Łuk", "rolled"))
    details = app.review.details(story.id, bought.version)
    changes = [(one.value.title, one.before.shown, one.value.shown) for one in details.changes]
    assert changes == [("Focus", "9", "7"), ("Equipment", "none", "Łuk 100%")]
    assert details.entry.seat == "h1"
    assert app.review.details(story.id, rolled.version).by_app == {False}


def test_a_value_lists_the_steps_that_made_it(app, story):
    causes = app.review.causes(story.id, "hunters.h1.focus")
    assert [(one.before, one.after) for one in causes] == [
        ("7", "4"),
        ("9", "7"),
        ("0", "9"),
        (None, "0"),
    ]
    assert [line.text for line in causes[-1].lines] == ["Benny joined the Order, played by Ana."]
    assert [one.after for one in app.review.causes(story.id, "hunters.h2.focus")] == ["5", "0"]


def test_at_gives_the_campaign_as_it_stood_at_each_version(app, stored):
    scenes = [stored.scene]
    for tap in (lambda: stored.do("begin-hunt"), lambda: stored.do("gain-focus:h1"), stored.undo):
        tap()
        scenes.append(stored.scene)
    app.campaigns.rename(stored.id, "Saturdays")
    for then, following in zip(scenes, [*scenes[1:], None], strict=True):
        for version in range(then.version, following.version if following else then.version + 1):
            past = app.campaigns.scene(stored.id, version)
            assert (past.version, past.state, past.name) == (then.version, then.state, "Fridays")
    for version in (0, 999):
        with pytest.raises(NotFoundError):
            app.campaigns.scene(stored.id, version)


def test_a_rewind_says_how_many_steps_go_and_is_one_undo(app, story):
    before, [result] = story.state, app.log.entries(story.id, Search(words="Nobody Turned"))
    assert app.review.moment(story.id, result.step).going == 4
    story.scene = app.history.rewind(story.id, result.step)
    assert story.log[-1].startswith("Rewound 4 steps, past a roll")
    assert story.state.hunters["h1"].focus == 9
    story.undo()
    assert story.state == before


def test_an_abandoned_line_stays_readable_and_can_be_returned_to(app, story):
    [line] = app.review.abandoned_lines(story.id)
    [entry] = app.review.line_to(story.id, line.tip.id, 10)
    assert entry.lines[0].text == "Sebastian bought Stake for 1 Focus."
    moment = app.review.moment(story.id, line.tip.id)
    assert (moment.going, moment.returning) == (2, 1)
    assert app.history.rewind(story.id, line.tip.id).state.hunters["h2"].focus == 4
    assert [line.length for line in app.review.abandoned_lines(story.id)] == [2]


def test_a_rewind_from_an_old_page_or_to_the_present_is_refused(app, story):
    with pytest.raises(RefusedError, match="already"):
        app.history.rewind(story.id, story.scene.head)
    with pytest.raises(StaleError):
        app.history.rewind(story.id, 6, Tap(story.scene.version - 3))


def test_save_points_are_named_or_automatic(app, story):
    app.history.save_point(story.id, story.scene.head, {"name": "Before the door"})
    points = app.review.save_points(story.id)
    names = ["Before the door", "Before session 2 and Hunt 20", "Before Hunt 19"]
    assert [point.name for point in points] == names
    assert app.review.moment(story.id, points[1].step.id).scene.state.next_hunt == 20
    app.history.forget_save_point(story.id, story.scene.head)
    assert len(app.review.save_points(story.id)) == 2


def test_a_branch_copies_the_path_and_has_luck_of_its_own(app, story):
    branch = app.history.branch(story.id, story.scene.head, "What if", Tap(key="key"))
    assert app.history.branch(story.id, story.scene.head, "What if", Tap(key="key")).id == branch.id
    assert branch.state == story.state
    assert [one.day for one in app.sessions.all(branch.id)] == [
        one.day for one in app.sessions.all(story.id)
    ]
    assert app.campaigns.scene(story.id).version == story.scene.version
    throws = [app.play.roll(campaign, {"dice": "30d6"}).undo for campaign in (story.id, branch.id)]
    assert throws[0] != throws[1]


def test_a_house_rule_stands_from_its_step_on(app, story):
    made = app.play.settle(story.id, {"text": "Cocked dice count", "standing": True})
    assert (made.house_rules, app.review.moment(story.id, story.scene.head).scene.house_rules) == (
        ("Cocked dice count",),
        (),
    )
    assert app.play.repeal(story.id, "Cocked dice count").house_rules == ()


def test_deleting_goes_to_a_bin_that_restores(app, story):
    app.campaigns.shelve(story.id, "bin")
    assert app.campaigns.listings() == []
    with pytest.raises(NotFoundError, match="in the bin"):
        app.play.undo(story.id)
    assert app.campaigns.shelve(story.id, "table").state == story.state
    assert len(app.campaigns.listings()) == 1


def test_a_ruling_on_whose_turn_it_is_is_filed_under_that_character(app):
    table = StoredTable(app, castlevania.GAME)
    table.rule("turn", "h2")
    assert len(found(table, kind="ruling", character="h2")) == 1
