"""Which files a command may write over."""

import pytest

from campaign.errors import RefusedError
from campaign.store.files.disk import SQLITE_HEADER
from campaign.store.files.outputs import require_safe_output
from tests.store.files.small_backups import write_backup

BACKUP = "questledger-2027-01-08-120000-manual.sqlite"
BESIDE = ["-wal", "-shm", "-journal", "-lock"]


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Makes the files that are named, and checks an output for the data folder `data`."""
    monkeypatch.chdir(tmp_path)

    def require_safe(name, *present, content=b"", for_backup=False):
        for file in map(tmp_path.joinpath, present):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        output, folder = tmp_path / name, tmp_path / "data"
        require_safe_output(output, folder, tmp_path / "own.db", for_backup=for_backup)

    return require_safe


@pytest.mark.parametrize(
    ("name", "what"),
    [
        ("data/questledger.sqlite", "the database itself"),
        ("data/backups/../QUESTLEDGER.sqlite", "the database itself"),
        ("own.db", "the database itself"),
        *((f"own.db{suffix}", "a part of the database") for suffix in BESIDE),
        ("data/cookie.key", "the key that signs"),
        ("data/backups", "the folder of backups"),
        (f"data/backups/{BACKUP}", "the name of a backup"),
    ],
)
def test_our_own_names_are_refused_even_before_they_exist(check, name, what):
    with pytest.raises(RefusedError, match=f"is {what}.*nothing was written"):
        check(name)


@pytest.mark.parametrize(
    "name", [BACKUP, "damaged-1.sqlite", "copy-to.txt", "revoked-keys.txt", "questledger-photos/a"]
)
def test_nothing_that_is_kept_with_the_backups_is_written_over(check, name):
    with pytest.raises(RefusedError, match="kept with the backups"):
        check(f"data/backups/{name}", f"data/backups/{name}")


@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to"])
def test_a_link_is_seen_through(check, tmp_path, link):
    check("log.csv", "data/cookie.key")
    getattr(tmp_path / "log.csv", link)(tmp_path / "data/cookie.key")
    with pytest.raises(RefusedError, match="the key that signs"):
        check("log.csv")


@pytest.mark.parametrize(
    ("name", "what"),
    [
        ("cookie.key", "the key that signs"),
        (BACKUP, "the name of a backup"),
        ("questledger.sqlite", "a damaged database"),
    ],
)
def test_another_data_folders_files_are_refused_only_if_they_exist(check, name, what):
    check(f"club/{name}")
    with pytest.raises(RefusedError, match=f"is {what}"):
        check(f"club/{name}", f"club/{name}")


@pytest.mark.parametrize("suffix", ["", *BESIDE])
def test_any_sqlite_database_is_refused_with_its_parts(check, suffix):
    check(f"recipes{suffix}", "recipes")
    with pytest.raises(RefusedError, match="a part of a database" if suffix else "is a database"):
        check(f"recipes{suffix}", "recipes", content=SQLITE_HEADER, for_backup=True)


@pytest.mark.parametrize("name", ["archive", "data/backups/log.csv", "recipes.csv", "zoo"])
def test_any_other_file_may_be_replaced(check, name):
    check(name, "recipes", content=SQLITE_HEADER)
    check(name, name, content=b"The last export")


def test_only_a_backup_replaces_a_backup_and_none_that_is_in_use(check, tmp_path):
    write_backup(tmp_path / "nightly")
    check("nightly", for_backup=True)
    with pytest.raises(RefusedError, match="is a database"):
        check("nightly")
    with pytest.raises(RefusedError, match="is a database"):
        check("nightly", "nightly-wal", for_backup=True)


def test_the_folders_own_database_is_spared_when_a_database_server_is_in_use(tmp_path):
    with pytest.raises(RefusedError, match="the database itself"):
        require_safe_output(tmp_path / "questledger.sqlite", tmp_path, None, for_backup=True)
