"""The dice tray in a stored campaign: its log, its pages, undo and corrections."""

from pathlib import Path

import pytest

from campaign.errors import ForbiddenError
from campaign.history.correction.drafts import Draft
from campaign.service import Rights, Search
from tests.support.site import pdf_pages


def latest(app, stored):
    return app.log.entries(stored.id, Search(), 1)[0]


def test_the_log_the_tray_and_the_api_show_which_dice_were_kept(app, site, client, stored):
    page = site.send(site.get(stored.url), "tray-roll", dice="2d20kh1+2d20kl1", faces="4 17 9 2")
    assert page.text.count("The table rolled 4, 17, 9 and 2 in the tray, and kept 17 and 2.") >= 2
    assert page.html.count(' dropped"') == 4
    rolled = client.get(f"/api/v1/campaigns/{stored.id}/events").json["events"][-2]
    assert rolled["data"]["dropped"] == [0, 2]


def test_a_shared_screen_says_who_rolled_and_every_die_counts_in_the_statistics(app, site, stored):
    board = site.get(stored.url)
    assert "Who rolls?" in board.text
    site.send(board, "tray-roll", dice="2d20kh1 × 10 - 2dF", faces="4 17 + +", who="h2")
    assert stored.log[-3] == (
        "The table rolled 4 and 17 on the D20 in the tray for Sebastian, and kept 17."
    )
    details = site.get(f"{stored.url}/log/{latest(app, stored).version}")
    assert "WhoTom (Sebastian)" in details.text
    stats = site.get(f"{stored.url}/figures").text
    assert "Tom D20 · real dice 2 10.50 10.50" in stats
    assert "Tom Fate die, shifts · real dice 2 1.00 0.00" in stats


def test_a_player_rolls_as_their_own_seat_and_a_host_as_any(app, stored):
    ana = app.as_seat("h1", Rights(keyed=True, seats=frozenset({"h1"})))
    ana.play.roll(stored.id, {})
    assert stored.log[-1].endswith("in the tray for Benny.")
    with pytest.raises(ForbiddenError):
        ana.play.roll(stored.id, {"who": "h2"})
    app.as_seat(None, Rights(keyed=True)).play.roll(stored.id, {"who": "h2"})
    assert latest(app, stored).seat == "h2"


def test_a_correction_changes_the_explosions_and_who_rolled(app, stored):
    step = app.play.roll(stored.id, {"dice": "2d6!", "faces": "5 2", "who": "h1"})
    short = Draft().changing(step.head, {"q0_tray-d6": [6, 2]})
    [conflict] = app.corrections.preview(stored.id, short).conflicts
    assert "That is 3 dice, and you typed 2" in str(conflict.refusal)
    mended = Draft().changing(step.head, {"q0_tray-d6": [6, 2, 3], "who": "h2"})
    app.corrections.apply(stored.id, mended)
    again = app.log.entries(stored.id, Search(words="makes", undone=False), 9)[-1]
    assert (again.lines[-1].text, again.seat) == ("2d6! makes 11.", "h2")


@pytest.mark.parametrize("notation", ["20d6", "20d6!kh9"])
def test_an_undone_roll_comes_up_the_same_and_the_next_differs(app, stored, notation):
    def rolled():
        app.play.roll(stored.id, {"dice": notation})
        return stored.log[-2]

    first = rolled()
    app.play.undo(stored.id)
    assert rolled() == first
    assert rolled() != first


def test_the_tray_passes_an_open_question(app, stored):
    stored.do("begin-hunt")
    stored.do("record-result", rewards=["evidence"])
    assert app.play.roll(stored.id, {}).question.key == "relics"


def test_a_throw_from_the_first_release_is_replayed_and_changed_by_a_correction(app):
    archive = Path(__file__).parents[1] / "fixtures/format-1/campaign.questledger.jsonl"
    campaign = app.archives.restore(archive.read_bytes()).id
    step = 52  # 2d6+1, with a 3 and a 5
    app.corrections.apply(campaign, Draft().changing(step, {"dice": "2d6kh1 × 2"}))
    told = [
        line.text
        for entry in app.log.entries(campaign, Search(words="tray", undone=False))
        for line in entry.lines
    ]
    assert told[-2:] == [
        "The table rolled 3 and 5 in the tray, and kept 5.",
        "2d6kh1 × 2 makes 10.",
    ]


def test_the_printed_log_says_which_dice_were_kept(app, client, stored):
    app.play.roll(stored.id, {"dice": "2d20kl1", "faces": "4 17"})
    [page] = pdf_pages(client.get(f"{stored.url}/prints/log.pdf", follow_redirects=True).data)
    assert "rolled 4 and 17 in the tray, and kept 4." in page
