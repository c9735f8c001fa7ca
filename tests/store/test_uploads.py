"""Archives and backups that are zipped, gzipped, or very large."""

import gzip
import io
import json
from contextlib import closing, suppress

import pytest

from campaign.errors import MalformedError, TooLargeError
from campaign.service import Questledger
from tests.store.files.test_compressed import zipped
from tests.support.api import Api
from tests.support.site import Page


@pytest.fixture
def database_url():
    return None


def upload(site, page, form, name, content):
    url, fields = site.get(page).forms[form]
    data = {**fields, name: (io.BytesIO(content), "ours")}
    return Page(site.client.post(url, data=data, follow_redirects=True))


@pytest.fixture
def readers(app, resting):
    """An archive and a backup, each with the function that reads it."""
    return [
        (app.archives.export(resting.id), app.archives.restore),
        (app.upkeep.back_up().file.read_bytes(), lambda it: app.upkeep.take_in(io.BytesIO(it))),
    ]


@pytest.mark.parametrize("pack", [zipped, gzip.compress])
@pytest.mark.repeats
def test_a_packed_archive_opens_everywhere(app, stored, site, run, tmp_path, pack):
    (tmp_path / "archive").write_bytes(archive := pack(app.archives.export(stored.id)))
    assert "Fridays (2)" in upload(site, "/", "import", "archive", archive).text
    assert site.client.post("/api/v1/archives", data=archive).status_code == 201
    assert run("import", tmp_path / "archive")[0] == 0
    assert len(app.campaigns.listings()) == 4


@pytest.mark.parametrize("pack", [zipped, gzip.compress])
@pytest.mark.repeats
def test_a_packed_backup_is_uploaded_and_read_by_a_command(app, stored, site, run, tmp_path, pack):
    (tmp_path / "backup").write_bytes(backup := pack(app.upkeep.back_up().file.read_bytes()))
    assert "1 campaign" in upload(site, "/backups", "upload", "backup", backup).text
    assert "Fridays" in run("restore", tmp_path / "backup", "--list")[1]


@pytest.mark.parametrize("pack", [zipped, gzip.compress])
@pytest.mark.repeats
def test_a_packed_backup_is_restored(app, stored, run, tmp_path, pack):
    (tmp_path / "backup").write_bytes(pack(app.upkeep.back_up().file.read_bytes()))
    assert "Restored 1 campaign" in run("restore", tmp_path / "backup")[1]


@pytest.mark.full_size
def test_a_zipped_archive_that_is_spoilt_at_either_end_opens_or_is_refused(app, resting):
    packed = zipped(app.archives.export(resting.id))
    for place in (*range(60), *range(len(packed) - 90, len(packed))):
        with suppress(MalformedError, TooLargeError):
            app.archives.restore(packed[:place] + b"\xfe" + packed[place + 1 :])
    assert app.upkeep.verify().faults == []


def test_a_packed_file_that_cant_be_opened_is_refused_and_leaves_nothing(app, readers):
    for content, read in readers:
        with pytest.raises(MalformedError, match="damaged or cut short"):
            read(gzip.compress(content)[:-9])
    assert (len(app.campaigns.listings()), len(list(app.upkeep.folder.path.iterdir()))) == (1, 1)


@pytest.mark.full_size
@pytest.mark.parametrize("pack", [zipped, gzip.compress])
def test_a_bomb_that_begins_like_ours_is_refused(readers, pack):
    for content, read in readers:
        with pytest.raises(TooLargeError):
            read(pack(content + b" " * 40 * 2**20))


def test_a_server_takes_an_archive_larger_than_any_other_request(
    app, resting, tmp_path, new_server
):
    """Spaces make it large, because playing that much would take minutes."""
    lines = app.archives.export(resting.id).splitlines()
    padding = b" " * (130 * 2**20 // len(lines))
    content = b"".join(line + padding + b"\n" for line in lines)
    with new_server(tmp_path / "laptop") as server, closing(Api(server.port)) as api:
        status, answer = api.send("POST", "/api/v1/archives", content)
        assert (status, json.loads(answer)["name"]) == (201, "Fridays")
        too_large = {"Content-Length": str(len(content))}
        assert api.send("POST", "/api/v1/campaigns", **too_large)[0] == 413
    with Questledger(tmp_path / "laptop") as laptop:
        assert laptop.campaigns.scene(resting.id).state == resting.state


@pytest.mark.full_size
def test_the_site_and_the_command_take_large_files(app, readers, site, run, tmp_path):
    (archive, _), (backup, _) = readers
    large = archive.replace(b"\n", b" " * 5 * 2**20 + b"\n")
    assert len(large) > 64 * 2**20
    assert "Fridays (2)" in upload(site, "/", "import", "archive", large).text
    (tmp_path / "large").write_bytes(large)
    assert run("import", tmp_path / "large")[0] == 0
    unused_pages = bytes(128 * 2**20)
    assert "1 campaign" in upload(site, "/backups", "upload", "backup", backup + unused_pages).text
