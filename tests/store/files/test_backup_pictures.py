"""Photos in backups, and in the folder that automatic backups share."""

import stat
from unittest.mock import Mock
from uuid import UUID

import pytest
from sqlalchemy import create_engine
from sqlalchemy.exc import DatabaseError, OperationalError

from campaign.store import pictures
from campaign.store.files import backup_pictures
from campaign.store.pictures import Place, digest_of
from tests.store.files.small_backups import STREAM, write_backup

JPEGS = RED, GREEN, BLUE = b"red", b"green", b"blue"
# In the order of digests, one of these comes before RED and one after.
ROTTEN = b"blue", b"green"


def place(jpeg, campaign=STREAM):
    return Place(campaign, digest_of(jpeg))


def held(sql):
    return {pictures.read(sql, one) for one in pictures.places(sql)}


def shared_in(folder):
    return {file.read_bytes() for file in folder.glob("questledger-photos/*")}


def share(folder, jpeg, content=None):
    (folder / "questledger-photos").mkdir(parents=True, exist_ok=True)
    (folder / f"questledger-photos/{digest_of(jpeg)}.jpg").write_bytes(content or jpeg)


def listing(file, *jpegs):
    return write_backup(file, pictures=[(digest_of(jpeg), None) for jpeg in jpegs])


@pytest.fixture
def live(transaction):
    """The database, with a red and a green picture."""
    for jpeg in (RED, GREEN):
        pictures.put(transaction.sql, place(jpeg), jpeg)
    return transaction.sql


@pytest.fixture
def backup():
    engine = create_engine("sqlite://")
    with engine.connect() as sql:
        yield sql
    engine.dispose()


def test_each_campaign_has_its_own_copy_of_a_picture(live):
    pictures.copy(live, place(RED), other := UUID(int=60))
    pictures.drop_campaign(live, STREAM)
    assert (pictures.places(live), held(live)) == ([place(RED, other)], {RED})


def test_a_backup_by_hand_holds_its_pictures(live, backup):
    backup_pictures.write(live, backup, None)
    assert held(backup) == {RED, GREEN}


def test_an_automatic_backup_lists_its_pictures_and_shares_the_sound_ones(live, backup, tmp_path):
    pictures.put(live, place(BLUE), b"rot")
    backup_pictures.write(live, backup, tmp_path / "questledger-photos")
    assert (set(pictures.places(backup)), held(backup)) == (set(map(place, JPEGS)), {None})
    assert shared_in(tmp_path) == {RED, GREEN}
    assert stat.S_IMODE((tmp_path / "questledger-photos").stat().st_mode) == 0o700


def test_a_damaged_shared_copy_is_written_again_and_no_other_is_added(live, tmp_path):
    share(tmp_path, RED, b"rot")
    backup_pictures.mend_shared(live, tmp_path)
    assert shared_in(tmp_path) == {RED}


@pytest.mark.parametrize("rotten", ROTTEN)
def test_a_sound_copy_is_found_beside_any_backup_or_within_one(tmp_path, rotten):
    share(tmp_path, RED, rotten)
    share(tmp_path / "stick", GREEN)
    damaged, sound = (
        write_backup(tmp_path / name, pictures=[(digest_of(RED), None), (digest_of(RED), jpeg)])
        for name, jpeg in (("damaged", rotten), ("sound", RED))
    )
    backups = [damaged, tmp_path / "stick/gone", sound]
    assert [backup_pictures.find(place(one), backups) for one in JPEGS] == [RED, GREEN, None]


def test_a_digest_that_is_a_path_names_no_file(tmp_path):
    share(tmp_path, RED)
    backup = write_backup(tmp_path / "backup", pictures=[("../outside", None)])
    backup_pictures.copy_shared(backup, tmp_path / "stick")
    assert not (tmp_path / "stick").exists()


def test_a_restore_leaves_just_the_backups_pictures(live, backup, tmp_path):
    share(tmp_path, b"pink")
    pictures.pictures.create(backup)
    for jpeg, stored in ((GREEN, None), (BLUE, BLUE), (b"pink", None)):
        pictures.put(backup, place(jpeg), stored)
    backup_pictures.restore(live, backup, [tmp_path / "backup"])
    assert held(live) == {GREEN, BLUE, b"pink"}


def test_a_download_gets_its_pictures_from_beside_it_or_from_the_database(live, tmp_path):
    share(tmp_path, BLUE)
    file, download = listing(tmp_path / "backup", RED, BLUE, b"pink"), tmp_path / "to/download"
    download.parent.mkdir()
    with backup_pictures.whole(file, live) as whole:
        download.write_bytes(whole.read())
    assert [backup_pictures.find(place(one), [download]) for one in JPEGS] == [RED, None, BLUE]
    assert backup_pictures.listed_only(download) == {digest_of(b"pink")}


def test_the_second_folder_gets_the_pictures_that_its_backup_lists(tmp_path):
    for jpeg in JPEGS:
        share(tmp_path, jpeg)
    (stick := tmp_path / "stick").mkdir()
    backup_pictures.copy_shared(listing(tmp_path / "backup", RED, BLUE, b"pink"), stick)
    assert shared_in(stick) == {RED, BLUE}


def test_no_shared_picture_is_deleted_while_a_backup_cant_be_read(tmp_path):
    share(tmp_path, RED)
    backup_pictures.tidy(tmp_path, [listing(tmp_path / "backup"), tmp_path / "gone"])
    assert shared_in(tmp_path) == {RED}


def test_a_picture_on_a_damaged_page_is_unreadable_but_a_failed_disk_is_an_error():
    def failing_with(error):
        return Mock(scalar=Mock(side_effect=error("SELECT", (), OSError())))

    assert pictures.read(failing_with(DatabaseError), place(RED)) is None
    with pytest.raises(OperationalError):
        pictures.read(failing_with(OperationalError), place(RED))
