"""Photos in archives, backups and branches, on both databases."""

import base64
import shutil

import pytest

from campaign.errors import MalformedError
from campaign.history.photos import Subject
from campaign.service import Uploads
from campaign.service.photos.images import Picture
from tests.support.images import add_photo, image, pictures_of


@pytest.fixture
def jpegs(app, resting):
    """The pictures of a photo on a note, and of one on Benny."""
    app.sessions.note(resting.id, 2, {"text": "Pizza"}, photos=Uploads.of([image("red")]))
    add_photo(app, resting.id, "blue", Subject("character", character="h1"))
    return pictures_of(app, resting.id)


@pytest.fixture
def spoil_first(app, resting, jpegs, sql):
    def spoil():
        digest = app.photos.all(resting.id)[0].digest
        change = "UPDATE questledger_pictures SET jpeg = :jpeg WHERE digest = :digest"
        sql(change, jpeg=jpegs[0][:-9] + b"!" + jpegs[0][-8:], digest=digest)

    return spoil


def shared(folder):
    return sorted(file.read_bytes() for file in folder.glob("questledger-photos/*"))


def test_an_archive_carries_photos_but_not_removed_ones(app, resting, jpegs, laptop):
    app.photos.remove(resting.id, app.photos.all(resting.id)[0].id)
    archive = app.archives.export(resting.id)
    assert base64.b64encode(jpegs[0]) not in archive
    assert pictures_of(laptop, laptop.archives.restore(archive).id) == jpegs[1:]


def test_an_archive_with_a_picture_that_was_never_scaled_down_is_refused(app, resting, laptop):
    huge = Picture(image(size=(1601, 10)), 1600, 10)
    app.photos.add(resting.id, Uploads((huge,)))
    with pytest.raises(MalformedError, match="damaged in a photo"):
        laptop.archives.restore(app.archives.export(resting.id))
    assert laptop.campaigns.listings() == []


def test_a_what_if_has_its_own_photos_and_deleting_one_campaign_spares_the_other(
    app, resting, jpegs, sql
):
    branch = app.history.branch(resting.id, resting.scene.head, "If").id
    app.bin.shelve(resting.id, "bin")
    app.bin.erase(resting.id)
    [note] = app.sessions.report(branch).notes
    assert pictures_of(app, branch) == jpegs
    assert app.photos.all(branch)[0].subject == Subject("note", note.id)

    app.bin.shelve(branch, "bin")
    app.bin.erase(branch)
    assert sql("SELECT * FROM questledger_pictures") == []


def test_a_restore_and_its_taking_back_find_their_photos_in_the_shared_folder(app, resting, jpegs):
    backup = app.upkeep.back_up("automatic")
    assert jpegs[0] not in backup.file.read_bytes()
    for photo in app.photos.all(resting.id):
        app.photos.remove(resting.id, photo.id)
    add_photo(app, resting.id, "green")
    later = pictures_of(app, resting.id)
    restored = app.upkeep.restore(backup.file)
    assert (pictures_of(app, resting.id), restored.report.faults) == (jpegs, [])
    app.upkeep.restore(restored.replaced)
    assert pictures_of(app, resting.id) == later


def test_a_damaged_shared_copy_is_written_again_when_a_server_starts(app, jpegs):
    app.upkeep.back_up("automatic")
    next(app.upkeep.folder.path.glob("questledger-photos/*")).write_bytes(b"rot")
    assert app.upkeep.check() == []
    assert shared(app.upkeep.folder.path) == sorted(jpegs)


@pytest.mark.repeats
@pytest.mark.parametrize("how", ["by hand", "to a file", "downloaded", "second folder"])
def test_a_backup_that_is_carried_away_is_whole(app, client, resting, jpegs, laptop, tmp_path, how):
    (stick := tmp_path / "stick").mkdir()
    file = stick / "backup.sqlite"
    if how == "by hand":
        shutil.copyfile(app.upkeep.back_up().file, file)
    elif how == "to a file":
        app.upkeep.back_up_to(file)
    elif how == "downloaded":
        name = app.upkeep.back_up("automatic").file.name
        with client.get(f"/backups/files/{name}/download") as download:
            file.write_bytes(download.data)
    else:
        app.upkeep.folder.copy_to(stick)
        file = stick / app.upkeep.back_up("automatic").file.name
    assert laptop.upkeep.restore(file).report.faults == []
    assert pictures_of(laptop, resting.id) == jpegs
    assert pictures_of(laptop, laptop.upkeep.restore_one(file, "Fridays").id) == jpegs


def test_a_backup_without_its_shared_photos_restores_and_says_so(app, resting, jpegs, laptop):
    file = shutil.copy(app.upkeep.back_up("automatic").file, laptop.folder / "alone.sqlite")
    [fault] = laptop.upkeep.restore(file).report.faults
    assert str(fault).startswith("Fridays: 2 photos can't be read.")
    assert laptop.campaigns.scene(resting.id).state == resting.state


def test_a_damaged_photo_is_noticed_when_it_is_shown_and_by_verify(
    app, resting, jpegs, spoil_first
):
    spoil_first()
    assert pictures_of(app, resting.id) == [None, jpegs[1]]
    [fault] = app.upkeep.faults()
    assert (app.upkeep.verify().faults, "1 photo can't" in fault.problem) == ([fault], True)


def test_the_home_page_names_a_damaged_photo(app, site, resting, spoil_first):
    spoil_first()
    pictures_of(app, resting.id)
    assert "1 photo can't be read" in site.get("/").text


def test_a_damaged_photo_costs_its_campaign_nothing_else(app, resting, jpegs, spoil_first):
    spoil_first()
    resting.undo()
    copy = app.archives.restore(app.archives.export(resting.id))
    assert pictures_of(app, copy.id) == [None, jpegs[1]]


def test_a_damaged_photo_is_mended_from_an_earlier_backup(app, resting, jpegs, spoil_first):
    app.upkeep.back_up("automatic")
    spoil_first()
    app.upkeep.back_up()
    mended = app.upkeep.mend()
    assert (mended.photos, mended.report.faults, app.upkeep.faults()) == (1, [], [])
    assert pictures_of(app, resting.id) == jpegs


def test_removing_a_damaged_photo_ends_its_fault(app, resting, spoil_first):
    spoil_first()
    assert len(app.upkeep.check()) == 1
    app.photos.remove(resting.id, app.photos.all(resting.id)[0].id)
    assert app.upkeep.faults() == []


def test_a_database_of_format_2_is_backed_up_and_gains_photos(app, resting, sql, reopen):
    sql("DROP TABLE questledger_pictures")
    sql("UPDATE questledger_format SET number = 2")
    with reopen() as upgraded:
        add_photo(upgraded, resting.id)
        assert upgraded.campaigns.scene(resting.id).state == resting.state
        [backup] = upgraded.upkeep.folder.all()
        assert (backup.occasion, sql("SELECT * FROM questledger_format")) == (
            "before-migration",
            [(3,)],
        )
        upgraded.upkeep.restore(backup.file)
        assert sql("SELECT * FROM questledger_pictures") == []
