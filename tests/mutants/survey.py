"""Runs the unmutated tests once, to learn which statements each runs and how long it takes."""

import ast
import builtins
import signal
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from pathlib import Path
from unittest import mock

import pytest

from tests.mutants.sample import area_of
from tests.mutants.trial import STALL_SECONDS, import_instead, run_pytest

# Recorded playthroughs, the browser and long runs of random play don't count.
TESTS = (
    *("campaign", "tests/games", "tests/rules", "tests/history", "tests/library", "tests/service"),
    *("tests/store", "tests/web", "tests/exports", "tests/test_old_data.py"),
    *("tests/kit", "tests/test_paper_in_every_game.py"),
)
SLOWEST = 2  # seconds of processor time. A longer test is left out.
# A test that calls one of these needs a real server or a PDF, and is left out too.
HEAVY = (
    "subprocess.Popen.__init__",
    "multiprocessing.process.BaseProcess.start",
    "weasyprint.HTML.render",
)
LEFT_OUT = "This test is left out."
ON_IMPORT = ""  # in place of a test's name


class Survey:
    def __init__(self, shares):
        self.seconds, self._tests_at = {}, {}
        for seconds, statements in shares:
            self.seconds |= seconds
            for test, places in statements.items():
                for file, line in places:
                    self._tests_at.setdefault(file, defaultdict(set))[line].add(test)

    def tests_for(self, mutant, effort):
        """Return the likeliest tests to catch a mutant that fit in `effort`, with their seconds."""
        by_line = self._tests_at.get(mutant.file, {})
        tests = set(by_line.get(line, ())) if (line := mutant.statement) else {ON_IMPORT}
        # A test is about this file as far as it runs statements there that few others do.
        interest = Counter()
        if ON_IMPORT in tests:  # a constant, which any test may depend on
            tests, folder = self.seconds.keys(), area_of(mutant.file).replace("campaign", "tests")
            interest.update({one: 0.02 for one in tests if one.startswith((folder, "tests/rules"))})
        for running in by_line.values():
            for test in running:
                interest[test] += 1 / len(running)
        chosen = {}
        for test in sorted(
            tests & self.seconds.keys(),
            key=lambda test: (self.seconds[test] / (interest[test] + 0.001), test),
        ):
            if self.seconds[test] <= effort:
                chosen[test] = self.seconds[test]
                effort -= self.seconds[test]
        return chosen


def take_survey(files, part, parts):
    """Survey one of `parts` shares of the tests. Raise SystemExit if one of them fails."""
    watcher = _Watcher(slice(part, None, parts))
    builtins.__ran__ = watcher.ran.add
    import_instead(files, _with_probes)
    code = run_pytest([*TESTS, "-k", "not postgresql"], watcher)
    if watcher.failures or code not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
        raise SystemExit("\n".join([*watcher.failures, "The unmutated tests must pass first."]))
    return watcher.seconds, watcher.statements


def _with_probes(file):
    """Make each statement report that it runs. coverage.py would slow the libraries down too."""

    def probed(node):
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_docstring or getattr(node, "module", None) == "__future__":  # both must come first
            return [node]
        probe = ast.Call(ast.Name("__ran__", ast.Load()), [ast.Constant((file, node.lineno))], [])
        return [ast.copy_location(ast.Expr(probe), node), node]

    tree = ast.parse(Path(file).read_text("utf-8"))
    for parent in list(ast.walk(tree)):
        for name, block in ast.iter_fields(parent):
            if isinstance(block, list) and block and isinstance(block[0], ast.stmt):
                setattr(parent, name, [one for node in block for one in probed(node)])
    return ast.fix_missing_locations(tree)


class _Watcher:
    def __init__(self, share):
        self.ran, self.seconds, self.statements, self.failures = set(), {}, {}, []
        self._share, self._reports = share, []

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items):
        self.statements[ON_IMPORT] = set(self.ran)
        items[:] = items[self._share]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item):
        self.ran.clear()
        self._reports, start = [], time.process_time()
        heavy = mock.Mock(side_effect=RuntimeError(LEFT_OUT))
        signal.signal(signal.SIGPROF, heavy)
        signal.alarm(STALL_SECONDS)
        with ExitStack() as patches:
            for name in HEAVY:
                patches.enter_context(mock.patch(name, heavy))
            result = yield
        # A fixture that was too heavy for an earlier test raises the same again.
        if not (heavy.called or any(LEFT_OUT in report for report in self._reports)):
            self.seconds[item.nodeid] = time.process_time() - start
            self.statements[item.nodeid] = set(self.ran)
            self.failures += self._reports
        return result

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self):
        signal.setitimer(signal.ITIMER_PROF, SLOWEST)
        try:
            return (yield)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self._reports.append(f"{report.nodeid}\n{report.longreprtext}")

    def pytest_collectreport(self, report):
        if report.failed:
            self.failures.append(report.longreprtext)
