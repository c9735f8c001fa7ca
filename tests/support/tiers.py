"""`pytest --quick`, the everyday tier. What a test needs decides whether it is in.

It leaves out a test that needs a browser, a server process, PostgreSQL, a PDF or input of full
size. A long random run takes its length from `sized`, and is short here. A test that is
marked `repeats` runs only with its first parameters.
"""

import pytest

from exports import pdf, pdf_workers

_SLOW_FIXTURES = {"browser", "new_server", "doomed_server", "cluster"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="run the tier of `make check`")


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "full_size: needs the largest input, a whole game, or every roll, seed or page"
    )
    config.addinivalue_line("markers", "repeats: one check on many inputs, of which one is quick")


def pytest_ignore_collect(collection_path, config):
    """Spare the quick tier the import of a browser's tests, which it would leave out."""
    return (config.option.quick and collection_path == config.rootpath / "tests/browser") or None


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(file_path, parent):
    """Only the product has doctests. Searching the tests for them is a check that they import."""
    found = yield
    if parent.config.option.quick and file_path.is_relative_to(parent.config.rootpath / "tests"):
        return [one for one in found if type(one) is pytest.Module]
    return found


def pytest_collection_modifyitems(config, items):
    if config.option.quick:
        seen = set()
        left_out = {item for item in items if _needs_more(item) or _is_repeat(item, seen)}
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [item for item in items if item not in left_out]


def _is_repeat(item, seen):
    test = item.nodeid.partition("[")[0]
    is_repeat = test in seen and item.get_closest_marker("repeats")
    seen.add(test)
    return is_repeat


def _needs_more(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return (
        not _SLOW_FIXTURES.isdisjoint(item.fixturenames)
        or parameters.get("database_url") == "postgresql"
        or item.get_closest_marker("full_size")
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Skip a test as soon as it asks for a PDF. The site does so from another thread."""
    if not item.config.option.quick:
        return (yield)
    asked = []

    def refuse(*arguments):
        asked.append(True)
        raise RuntimeError("The quick tier makes no PDFs.")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pdf, "render", refuse)
        patch.setattr(pdf_workers, "render", refuse)
        try:
            return (yield)
        finally:
            if asked:
                pytest.skip("needs a PDF")


@pytest.fixture(scope="session")
def sized(request):
    """`sized(120, quick=10)` is the length of a random run in this tier."""
    return lambda full, *, quick: quick if request.config.option.quick else full
