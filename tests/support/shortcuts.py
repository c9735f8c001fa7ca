"""Each test has an app and a database of its own. These fixtures do their common work only once."""

import gc
import shutil
from functools import partial
from importlib.metadata import version
from pathlib import Path
from zlib import crc32

import pytest
from flask import Flask
from jinja2 import FileSystemBytecodeCache
from sqlalchemy.dialects.sqlite.base import SQLiteDialect
from werkzeug.routing import Rule

import templates
from campaign.service import Questledger
from campaign.store import engines
from campaign.store.files.outputs import DATABASE

_OF_A_COMPILED_RULE = ("arguments", "_parts", "_trace", "_converters", "_build", "_build_unknown")


def pytest_configure():
    gc.set_threshold(500_000)  # by default, a tenth of the time goes on looking for garbage


def pytest_collection_finish():
    gc.freeze()  # or the collector would walk every imported module, again and again


class _CompiledTemplates(FileSystemBytecodeCache):
    """Reads each file only once."""

    def __init__(self, folder):
        super().__init__(str(folder))
        self._code = {}

    def load_bytecode(self, bucket):
        key = bucket.key, bucket.checksum
        if not self._code.get(key):
            super().load_bytecode(bucket)
            self._code[key] = bucket.code
        bucket.code = self._code[key]


@pytest.fixture(scope="session", autouse=True)
def _templates_compiled_once(request, tmp_path_factory):
    """The quick tier keeps them between runs, until Jinja or the code that sets it up changes."""
    folder = tmp_path_factory.mktemp("templates")
    if request.config.option.quick:
        ours = map(Path.read_bytes, sorted(Path(templates.__file__).parent.glob("*.py")))
        folder = request.config.cache.mkdir(f"jinja-{version('jinja2')}-{crc32(b''.join(ours))}")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Flask, "jinja_options", {"bytecode_cache": _CompiledTemplates(folder)})
        yield


@pytest.fixture(scope="session", autouse=True)
def _routes_compiled_once():
    """Werkzeug parses and compiles each route, which is most of the cost of an app."""
    compile_rule, compiled = Rule.compile, {}

    def once(rule):
        key = rule.rule, repr(rule.defaults)
        if key not in compiled:
            compile_rule(rule)
            compiled[key] = {name: getattr(rule, name) for name in _OF_A_COMPILED_RULE}
        vars(rule).update(compiled[key])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Rule, "compile", once)
        yield


@pytest.fixture(scope="session", autouse=True)
def _queries_compiled_once(request):
    """SQLAlchemy compiles each query again for each engine, and each test has an engine."""
    sharing = partial(engines.create_engine, execution_options={"compiled_cache": {}})
    with pytest.MonkeyPatch.context() as patch:
        if request.config.option.quick:
            patch.setattr(engines, "create_engine", sharing)
            # A query is cached for one dialect, and each engine has a dialect of its own.
            patch.setattr(SQLiteDialect, "__eq__", lambda one, other: type(one) is type(other))
            patch.setattr(SQLiteDialect, "__hash__", lambda dialect: 0)
        yield


@pytest.fixture(scope="session")
def _empty_database(tmp_path_factory):
    with Questledger(tmp_path_factory.mktemp("empty")) as opened:
        return opened.folder / DATABASE


@pytest.fixture
def data_folder(request, tmp_path, monkeypatch, _empty_database):
    """A data folder with empty tables. In the quick tier, its commits don't wait for the disk."""
    set_up = engines._set_up_sqlite

    def hasty(connection, record):
        set_up(connection, record)
        connection.execute("PRAGMA synchronous=OFF")

    if request.config.option.quick:
        monkeypatch.setattr(engines, "_set_up_sqlite", hasty)
    folder = tmp_path / "data"
    folder.mkdir(exist_ok=True)
    shutil.copy(_empty_database, folder)
    return folder
