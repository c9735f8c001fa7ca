"""Damage to single events: it is noticed, named, contained and mended."""

import pytest

from campaign.errors import QuestledgerError, StorageError
from campaign.games.diablo import GAME as DIABLO
from campaign.games.night_is_darker import GAME
from campaign.service import AutoBackup

only_sqlite = pytest.mark.parametrize("database_url", [None])


@pytest.fixture
def harm(resting, spoil):
    """Changes the 9 Focus that was recorded for Benny, and gives that event's version."""
    return lambda: spoil(b'"h1":9', b'"h1":8')


@only_sqlite
def test_a_backup_finds_damage_and_closes_that_campaign(app, resting, harm):
    version = harm()
    assert app.upkeep.back_up().stamp.damaged == (str(resting.id),)
    with pytest.raises(StorageError, match=f"“Fridays” can't be read. Event {version}"):
        app.play.roll(resting.id, {"dice": "d6"})


@only_sqlite
def test_the_home_page_names_damage_and_mends_it(app, resting, harm, site):
    facts, _, version = app.log.facts(resting.id), app.upkeep.back_up(), harm()
    app.upkeep.check()
    home = site.get("/")
    assert f"Fridays Event {version} of this campaign is damaged" in home.text
    assert "1 event came back" in site.send(home, "mend").text
    assert (app.log.facts(resting.id), app.upkeep.faults()) == (facts, [])


@only_sqlite
def test_no_way_out_gives_a_damaged_event(resting, harm, client, run, tmp_path):
    named = f"Event {harm()} of this campaign is damaged"
    for path in ("archive", "events"):
        answer = client.get(f"/api/v1{resting.url}/{path}")
        assert (answer.status_code, named in answer.json["detail"]) == (503, True)
    code, _, complaint = run("export", "Fridays", "-o", tmp_path / "out")
    assert (code, named in complaint, (tmp_path / "out").exists()) == (1, True, False)


@only_sqlite
def test_no_rebuild_adopts_a_damaged_event_and_verify_advises_to_mend_it(harm, run):
    named = f"Fridays: Event {harm()} of this campaign is damaged"
    for command in ("rebuild", "verify"):
        code, said, complaint = run(command)
        assert (code, named in said, "rebuild" in complaint) == (1, True, False)
    assert "questledger mend" in complaint


def test_mending_keeps_the_play_that_followed_the_damage(app, resting, harm, run):
    app.upkeep.back_up()
    resting.rule("hunters.h2.focus", 1)
    harm()
    assert run("mend")[:2] == (0, "1 event came back from the backups.\n")
    assert app.campaigns.scene(resting.id).state == resting.state


@only_sqlite
def test_mend_says_what_no_backup_holds(harm, run):
    harm()
    code, said, _ = run("mend")
    assert (code, "0 events came back" in said, "is damaged" in said) == (1, True, True)


@only_sqlite
def test_a_backup_that_holds_damage_says_so_and_gives_no_damaged_campaign(app, harm, run):
    harm()
    code, file, warning = run("backup")
    assert (code, "holds damage. Fridays: Event" in warning) == (0, True)
    assert f"(latest)  (holds damage)  {file}" in run("restore", "--list")[1]
    with pytest.raises(QuestledgerError, match=r"can't give “Fridays”.*Try an earlier one"):
        app.upkeep.restore_one(app.upkeep.folder.all()[0].file, "Fridays")


def test_a_backup_is_mended_from_the_others_as_it_is_restored(app, resting, harm):
    app.upkeep.back_up()
    resting.rule("hunters.h2.focus", 1)
    harm()
    assert app.upkeep.restore(app.upkeep.back_up().file).report.faults == []
    assert app.campaigns.scene(resting.id).state == resting.state
    assert app.upkeep.unsaved()  # the newest backup still holds the damage


@only_sqlite
def test_the_latest_backup_is_restored_even_if_it_needs_mending(app, resting, harm, run):
    app.upkeep.back_up()
    resting.rule("hunters.h2.focus", 1)
    harm()
    app.upkeep.back_up()
    assert run("restore", "latest")[0] == 0
    assert app.campaigns.scene(resting.id).state == resting.state


@only_sqlite
def test_a_lost_last_event_is_not_mended_from_a_line_that_a_restore_left(app, resting, sql, clock):
    start = app.upkeep.back_up()
    resting.rule("hunters.h1.focus", 3)
    app.upkeep.restore(start.file)  # what it replaces is backed up
    clock.wait(minutes=1)
    app.play.rule(resting.id, "hunters.h1.focus", {"value": 7, "reason": "Again"})
    sql(f"DELETE FROM questledger_events WHERE originator_version = {resting.scene.version}")
    mended = app.upkeep.mend()
    [fault] = mended.report.faults
    assert (mended.events, "is missing" in fault.problem) == (0, True)


@only_sqlite
@pytest.mark.parametrize(
    "damage",
    ["UPDATE {} SET version = 3", "UPDATE {} SET version = 9000000000", "DELETE FROM {}"],
)
@pytest.mark.repeats
def test_a_damaged_note_of_a_streams_end_loses_no_campaign(app, resting, sql, damage):
    sql(damage.format("questledger_streams"))
    assert app.upkeep.rebuild().faults == []
    assert app.campaigns.scene(resting.id).state == resting.state


@only_sqlite
def test_a_server_looks_for_damage_when_it_starts(app, harm, clock):
    app.upkeep.back_up()
    harm()
    with AutoBackup(app.upkeep, clock):
        pass
    assert [fault.about for fault in app.upkeep.faults()] == ["Fridays"]


@pytest.fixture
def cards(app):
    """Saves three cards in two games, and gives a function that lists those of ours."""
    for game, name in ((GAME, "Stake"), (GAME, "Łuk"), (DIABLO, "Axe")):
        kind = (
            GAME.cards[1] if game is GAME else next(filter(app.cards.library(game).of, game.cards))
        )
        values = {"price": 2} if game is GAME else app.cards.library(game).of(kind)[0].values
        app.cards.save(game, kind, {**values, "name": name})

    def names():
        found = (app.cards.library(game).of(kind) for game in (GAME, DIABLO) for kind in game.cards)
        return {card.name for of_kind in found for card in of_kind if card.set == "Ours"}

    return names


def test_one_damaged_card_is_named_and_costs_no_other(app, cards, resting, spoil):
    app.upkeep.back_up()
    spoil(b'"price":2', b'"price"\x002')
    [fault] = app.upkeep.rebuild().faults
    assert (fault.about, "“Stake”" in fault.problem) == ("The card library", True)
    assert cards() == {"Łuk", "Axe"}

    assert app.upkeep.restore_one(app.upkeep.back_up().file, "Fridays").state == resting.state
    assert app.upkeep.mend().events == 1
    assert (cards(), app.upkeep.faults()) == ({"Stake", "Łuk", "Axe"}, [])


@only_sqlite
def test_a_card_that_no_backup_holds_is_given_up_by_name(app, cards, spoil, run):
    spoil(b'"price":2', b'"price":3')
    code, said, _ = run("mend")
    assert (code, "“Stake”. No backup holds it" in said) == (0, True)
    assert (cards(), app.upkeep.verify().faults) == ({"Łuk", "Axe"}, [])
