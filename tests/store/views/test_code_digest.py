"""The digest that says when the read models of a game from a package must be rebuilt."""

import json
import sys
from dataclasses import dataclass, replace
from functools import cache, partial
from types import ModuleType, SimpleNamespace

import pytest

from campaign.games import GAMES
from campaign.rules.actions import just
from campaign.store.views import code_digest
from tests.history.darts import DARTS, Scored


def digest(game, revisions=()):
    codec = SimpleNamespace(revisions=revisions)
    return code_digest.shape_of(SimpleNamespace(games={game.id: game}, codec=codec))


def using(value):
    """Return the digest of a game whose code depends on the value."""
    return digest(replace(DARTS, seats=lambda state: value))


def defined(source, module="darts_rules", **names):
    """Return the `rule` that the source defines in a module of that name."""
    exec(source, names := {"__name__": module, **names})
    return names["rule"]


def module_with(name, **values):
    vars(module := ModuleType(name)).update(values)
    return module


@dataclass
class Bonus:
    points: int

    def add(self):
        return self.points


WAYS = {
    "a number": lambda n: n,
    "a set": lambda n: {n, "other"},
    "a list": lambda n: [0, n],
    "a mapping": lambda n: {"points": n},
    "a struct": lambda n: Scored("ann", n),
    "a dataclass": Bonus,
    "a method": lambda n: Bonus(n).add,
    "a partial": lambda n: partial(max, n),
    "a cached function": lambda n: cache(lambda: n),
    "a constant": lambda n: defined(f"def rule(): return {n}"),
    "a default": lambda n: defined(f"def rule(*, points={n}): pass"),
    "a global": lambda n: defined("def rule(): return lambda: POINTS", POINTS=n),
    "a module": lambda n: defined("def rule(): own.POINTS", own=module_with("own", POINTS=n)),
    "a class's value": lambda n: defined(f"class rule: POINTS = {n}"),
    "a property": lambda n: defined(f"class rule: points = property(lambda self: {n})"),
    "a special method": lambda n: defined(f"class rule: __len__ = lambda self: {n}"),
    "a base class": lambda n: defined(f"class Base: POINTS = {n}\nclass rule(Base): pass"),
    "one of our closures": just,
}


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_a_changed_number_is_noticed_wherever_a_game_keeps_it(way):
    assert using(way(1)) == using(way(1)) != using(way(2))


@pytest.mark.parametrize("module", ["campaign.rules.words", "json", "pytest"])
def test_our_own_code_and_that_of_libraries_is_only_named(module):
    for source in ("def rule(): return {}", "class rule: POINTS = {}"):
        first, second = (defined(source.format(n), module) for n in (1, 2))
        assert using(first) == using(second)


def test_the_values_of_a_library_are_not_followed(monkeypatch):
    rule = defined("def rule(): return json.POINTS", json=json)
    before = using(rule)
    monkeypatch.setattr(json, "POINTS", 2, raising=False)
    assert using(rule) == before


def test_the_games_own_package_is_followed_though_it_is_installed(monkeypatch):
    monkeypatch.setitem(sys.modules, "tests", module_with("tests", __file__="site-packages/x.py"))
    first, second = (defined(f"def rule(): return {n}", "tests.rules") for n in (1, 2))
    assert using(first) != using(second)


def test_a_value_that_holds_itself_has_a_digest():
    circle = []
    circle.append(circle)
    assert using(circle) != using([])


def test_a_built_in_game_that_was_changed_is_described_like_any_other():
    game = GAMES[0]
    assert len({digest(one) for one in (game, replace(game), replace(game, seats=list))}) == 3


def test_a_new_revision_of_an_event_is_noticed():
    assert digest(DARTS, ["darts/scored 1"]) != digest(DARTS, ["darts/scored 2"])


@pytest.mark.parametrize(
    ("file", "counts"),
    [
        ("games/rules.py", True),
        ("games/house.toml", True),
        ("games/notes.md", False),
        ("service/play.py", False),
    ],
)
def test_our_code_and_data_below_the_service_are_covered(tmp_path, monkeypatch, file, counts):
    monkeypatch.setattr(code_digest, "_ROOT", tmp_path)
    monkeypatch.setattr(code_digest, "_our_source", code_digest._our_source.__wrapped__)
    before = digest(DARTS)
    (tmp_path / file).parent.mkdir()
    (tmp_path / file).write_text("changed")
    assert (digest(DARTS) != before) == counts
