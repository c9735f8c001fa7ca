"""Game files, and campaigns of them, in the database, its backups and its archives."""

import json
from io import BytesIO

import pytest

from campaign.errors import MalformedError, NotFoundError, RefusedError
from campaign.games import GAMES
from campaign.history.correction.drafts import Draft
from campaign.service import Questledger, Tap
from campaign.store.files import archive
from campaign.store.views import tree
from tests.support.own_games import LANTERN, NEWER, SETUP, definition_of, lantern_table
from tests.support.tables import StoredTable

ID = "lantern-keepers"


@pytest.fixture
def table(app):
    """A campaign that has added Torches in play, and has 1 of them and 5 Oil."""
    table = lantern_table(app)
    table.do("lose:party:oil")
    table.do("add:counter", name="Torches", whose="party")
    table.do("gain:party:torches")
    return table


def test_a_file_changes_no_campaign_and_causes_no_rebuild(app, table, reopen):
    before = app.campaigns.version(table.id)
    assert app.game_files.add(NEWER.encode()).effect == "replaced"
    with reopen() as other:
        assert other.game_files.text(ID) == NEWER
        other.game_files.remove(ID)
    assert ID not in app.games
    with reopen() as other:
        assert other.campaigns.version(table.id) == before
        assert other.campaigns.scene(table.id).state == table.state


def test_the_files_and_their_campaigns_survive_a_restore(app, table, monkeypatch):
    monkeypatch.setattr(tree, "SNAPSHOT_EVERY", 3)
    table.do("change:look", title="Lanterns")
    backup = app.upkeep.back_up()
    app.game_files.remove(ID)
    assert app.upkeep.restore(backup.file).report.faults == []
    assert app.upkeep.verify().faults == []
    assert app.game_files.text(ID) == LANTERN
    assert app.campaigns.scene(table.id).state == table.state
    [listing] = app.campaigns.listings()
    assert (listing.game, listing.cover.title) == (ID, "Lanterns")
    assert app.upkeep.restore_one(backup.file, "Fridays").state == table.state


def test_the_files_and_their_campaigns_survive_a_rebuild(app, table, monkeypatch):
    monkeypatch.setattr(tree, "SNAPSHOT_EVERY", 3)
    assert app.upkeep.rebuild().faults == app.upkeep.verify().faults == []
    assert (app.game_files.text(ID), app.campaigns.scene(table.id).state) == (LANTERN, table.state)


def test_a_campaign_whose_file_was_removed_is_sound(app, table):
    app.game_files.remove(ID)
    assert app.upkeep.verify().faults == []


def test_an_archive_opens_with_its_cards_where_the_file_never_was(app, table, laptop):
    items = app.cards.kind(table.game, "item")
    app.cards.save(table.game, items, {"name": "Rope", "price": 2})
    copy = StoredTable.opened(laptop, laptop.archives.restore(app.archives.export(table.id)))
    assert (copy.state, copy.log) == (table.state, table.log)
    assert ID not in laptop.games
    game = laptop.campaigns.game_in_use(ID)
    assert [card.name for card in laptop.cards.search(game, items)] == ["Lamp", "Rope"]
    copy.undo()
    copy.undo()
    assert "gain:party:torches" not in copy.actions


@pytest.mark.parametrize("local", ["diablo", ID])
def test_an_archive_opens_as_itself_beside_another_game_with_its_id(tmp_path, app, local):
    with Questledger(tmp_path / "other", games=GAMES[:1]) as other:
        theirs = lantern_table(other, LANTERN.replace(ID, local))
        other.cards.save(theirs.game, other.cards.kind(theirs.game, "item"), {"name": "Rope"})
        content = other.archives.export(theirs.id)
    app.game_files.add(f'id = "{ID}"\ntitle = "Ours"'.encode())
    ours = app.games[local]
    cards = [app.cards.search(ours, kind) for kind in ours.cards]

    scene = app.archives.restore(content)
    assert (scene.game.id, scene.game.title) == (local, "The Lantern Keepers")
    assert app.play.act(scene.id, "lose:party:oil").state.party.numbers["oil"] == 5
    assert app.games[local].title == ours.title
    offer = app.own_games.offer(scene.id)
    assert not (offer and offer.is_new)
    assert [app.cards.search(ours, kind) for kind in ours.cards] == cards
    assert app.upkeep.verify().faults == []


def test_an_archive_must_define_the_game_that_it_names(app, table):
    with app._database.reading() as transaction:
        events = transaction.recorder.select_events(table.id)
    first = type(events[0])(
        **vars(events[0]) | {"state": events[0].state.replace(b"lantern", b"x")}
    )
    file = BytesIO()
    archive.write(file, table.id, "file/x-keepers", "Fridays", [first, *events[1:]], [], [])
    with pytest.raises(MalformedError, match="don't add up"):
        app.archives.restore(file.getvalue())


def test_the_past_has_the_game_of_its_day(app, table):
    version, step = table.scene.version, table.scene.head
    table.do("change:look", title="Lanterns")
    table.do("remove:party.torches")
    assert app.campaigns.scene(table.id, version).game.title == "The Lantern Keepers"
    assert "gain:party:torches" in app.history.branch(table.id, step, "If").actions
    assert app.history.rewind(table.id, step).state.party.numbers["torches"] == 1
    causes = app.review.causes(table.id, "party.numbers.torches")
    assert [(one.before, one.after) for one in causes] == [("0", "1"), (None, "0")]


def test_the_setup_is_corrected_across_edits_and_a_file_that_is_gone(app, table):
    app.game_files.add(NEWER.encode())
    table.scene = app.own_games.take_up(table.id)
    table.do("gain:party:rope")
    app.game_files.remove(ID)
    with app._context.reading(table.id) as ledger:
        setup = ledger.tree.path(ledger.latest.head)[0].id
    draft = Draft().changing(setup, {"character_1": "Adele", "character_3": "Cy"})
    corrected = app.corrections.apply(table.id, draft)
    assert [seat.character for seat in corrected.seats.values()] == ["Adele", "Bo", "Cy"]
    assert corrected.state.party.numbers == {"oil": 5, "torches": 1, "rope": 3}
    assert corrected.state.definition == table.state.definition


def test_an_edit_is_corrected_and_later_play_follows(app):
    table = lantern_table(app)
    table.do("add:counter", name="Torches", whose="party", start="2")
    added = table.scene.head
    table.do("gain:party:torches")
    table.do("change:party.oil", name="Lamp oil")
    [conflict] = app.corrections.preview(table.id, Draft().removing(added, "strike")).conflicts
    assert "Torches" in conflict.step.summary
    table.scene = app.corrections.apply(table.id, Draft().changing(added, {"start": "7"}))
    assert table.state.party.numbers["torches"] == 8
    assert definition_of(table).party["oil"].label == "Lamp oil"


def test_a_newer_file_is_one_step_that_keeps_what_the_table_added(app, table):
    assert app.own_games.offer(table.id) is None
    app.game_files.add(NEWER.encode())
    offer, before = app.own_games.offer(table.id), table.state
    assert offer.is_new
    assert offer.changes == [
        "Changed the counter “Oil” for the party (highest 12 → 20).",
        "Added the counter “Rope” for the party.",
    ]
    table.scene, again = (app.own_games.take_up(table.id, tap=Tap(key="k")) for _ in "ab")
    assert again.version == table.scene.version
    assert table.state.party.numbers == {"oil": 5, "torches": 1, "rope": 2}
    assert app.own_games.offer(table.id) is None
    table.undo()
    assert table.state == before
    assert app.own_games.offer(table.id).is_new


def test_a_file_that_the_campaign_has_moved_on_from_is_not_called_newer(app, table):
    assert app.own_games.keep(table.id).effect == "replaced"
    assert "gain:party:torches" in StoredTable(app, app.games[ID], **SETUP).actions
    table.do("change:party.torches", name="Candles")
    assert not app.own_games.offer(table.id).is_new


def test_an_older_file_is_not_called_newer_than_an_imported_campaign(app, clock, laptop):
    app.game_files.add(LANTERN.encode())
    clock.wait(days=1)
    imported = app.archives.restore(laptop.archives.export(lantern_table(laptop, NEWER).id))
    assert not app.own_games.offer(imported.id).is_new


def test_a_file_cannot_take_the_id_of_a_game_in_python(app):
    with pytest.raises(RefusedError, match="The id “diablo” belongs to Diablo"):
        app.game_files.add(LANTERN.replace(ID, "diablo").encode())
    with pytest.raises(RefusedError, match="not an added file"):
        app.game_files.remove("diablo")
    with pytest.raises(NotFoundError):
        app.game_files.text("no\0such")


def test_a_shipped_file_can_be_replaced_and_comes_back(app):
    jaws = "jaws-of-the-lion"
    text = app.game_files.text(jaws)
    assert list(app.games) == [*(game.id for game in GAMES), jaws]
    assert app.game_files.add(text.encode()).effect == "unchanged"
    assert app.game_files.add(f'id = "{jaws}"\ntitle = "Ours"'.encode()).effect == "replaced"
    assert app.games[jaws].title == "Ours"
    assert "ships is back" in app.game_files.remove(jaws)
    assert app.game_files.text(jaws) == text


def test_a_damaged_file_is_reported_and_its_campaigns_play_on(app, table, spoil):
    spoil(b"Our house", b"Our mouse")
    [fault] = app.upkeep.rebuild().faults
    assert "A game file may be missing" in fault.problem
    assert app.play.act(table.id, "lose:party:oil").state.party.numbers["oil"] == 4


def test_the_commands_check_add_list_export_and_remove(run, tmp_path):
    file, out = tmp_path / "game.toml", tmp_path / "out.toml"
    file.write_bytes(LANTERN.replace("\n", "\r\n").encode("utf-8-sig"))

    def ids():
        return [one["id"] for one in json.loads(run("games", "list", "--json")[1])]

    assert run("games", "check", file) == (
        0,
        f"The file of “The Lantern Keepers” ({ID}) is fine.\n",
        "",
    )
    assert ID not in ids()
    assert run("games", "add", file)[1].startswith("Added")
    assert ids()[-1] == ID
    assert run("games", "export", ID, "-o", out)[0] == 0
    assert out.read_text(encoding="utf-8") == LANTERN
    file.write_text(NEWER)
    assert run("games", "add", file)[1].startswith("Replaced")
    file.write_text(LANTERN.replace("reached(xp", "reached(xpp"))
    for verb in ("check", "add"):
        code, said, error = run("games", verb, file)
        assert (code, said, error.count("\n")) == (1, "", 1)
        assert "Did you mean “xp”?" in error
    run("games", "export", ID, "-o", out)
    assert out.read_text(encoding="utf-8") == NEWER
    assert run("games", "remove", ID)[0] == 0
    assert ID not in ids()
    assert "title" in json.loads(run("games", "schema")[1])["required"]
