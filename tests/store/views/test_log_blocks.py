"""A filter finds the same entries through the log's index as by reading the whole log."""

import re
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event, select

from campaign.history.campaigns import SecretsCopied
from campaign.history.sessions import NoteWritten
from campaign.history.steps import StepTaken
from campaign.rules.dice import D6, Rolled
from campaign.rules.position import Move
from campaign.store.views import log_blocks, rebuild
from campaign.store.views.log import Search
from campaign.store.views.log_blocks import LogBlocks
from tests.history.darts import Began, Scored
from tests.store.written import FIRST_SESSION

END = 2**31 - 1  # the largest version


@pytest.fixture
def played(written, monkeypatch):
    """Blocks of 7 places. Each comment names the places from the first to the last."""
    monkeypatch.setattr(log_blocks, "BLOCK", 7)
    written.step(Began("Semi", "Leg 1"))  # 5
    written.first = written.score(1, 1, 1)[0]  # 7 to 11
    written.step(Scored("bob", 2, "a zebra"))  # 13
    written.step(Began("Semi", "Leg 2"), Rolled("d6", "D6", D6.faces[:1], "in vain", True))  # 15
    written.step(Scored("cy", 3, is_secret=True))  # 18
    written.write(NoteWritten(FIRST_SESSION, "Pizza"))  # 20
    written.step(Began("Final", "Leg 1"))  # 21
    written.score(1, 1, 1)  # 23 to 27
    written.undo()  # 29
    written.step(Scored("bob", 2, "a zebra"))  # 30
    written.step(Began("Final", "Decider"))  # 32
    written.score(1, 1, 1, 1)  # 34 to 40
    written.step(Began("Party", "Toast"))  # 42
    return written


def spans(written, words=(), marks=(), chapter="", turn="", undone=False):
    return LogBlocks(written.transaction.sql, written.id).spans(words, marks, chapter, turn, undone)


def test_a_block_is_indexed_once_its_1000_places_are_full(written):
    written.write(*[SecretsCopied("backup")] * 995)
    assert spans(written, ["zebra"]) == [(0, END)]
    written.write(NoteWritten(FIRST_SESSION, "Pizza"))
    assert spans(written, ["zebra"]) == [(1000, END)]


def test_a_filter_reads_only_the_last_block_and_those_that_may_match(played):
    assert spans(played) == [(0, END)]
    assert spans(played, ["zebr"]) == [(42, END), (28, 34), (7, 13)]
    assert spans(played, ["zebra", "final"]) == [(42, END), (28, 34)]
    assert spans(played, ["hid"]) == spans(played, marks=["roll"]) == [(42, END), (14, 20)]
    assert spans(played, marks=["cy"]) == [(42, END), (14, 20), (0, 6)]
    assert spans(played, chapter="Semi") == [(42, END), (0, 20)]
    assert spans(played, turn="Decider") == [(28, END)]
    assert spans(played, undone=True) == [(42, END), (21, 27)]
    assert spans(played, ["%"]) == [(42, END)]


def test_each_filter_finds_what_reading_everything_finds(played):
    played.correct(played.first, Scored("ann", 1, "a yak"))
    everything = played.log.entries(Search())

    def says(word):
        return lambda entry: any(word in line.text + line.working for line in entry.lines)

    for search, matches in {
        Search(words="ZEBR"): says("zebr"),
        Search(words="yak"): says("yak"),
        Search(words="ann"): says("Ann"),
        Search(kind="roll"): says("rolled"),
        Search(undone=True): lambda entry: entry.undone,
        Search(chapter="Final"): lambda entry: entry.chapter == "Final",
        Search(turn="Leg 1"): lambda entry: entry.turn == "Leg 1",
    }.items():
        expected = list(filter(matches, everything))
        assert played.log.entries(search) == expected != [], search
        assert played.log.entries(search, limit=2, skip=1) == expected[1:3], search


def test_a_page_is_filled_from_as_many_blocks_as_it_needs(written, monkeypatch):
    monkeypatch.setattr(log_blocks, "BLOCK", 7)
    for _ in range(3):
        written.write(*(NoteWritten(FIRST_SESSION, word) for word in ["Cake"] * 3 + ["Tea"] * 25))
    written.write(*[NoteWritten(FIRST_SESSION, "Cake")] * 2)
    for limit in range(1, 7):
        entries = written.log.entries(Search(words="cake"), limit)
        assert [entry.version for entry in entries] == [90, 89, 63, 62, 61, 35][:limit]


def test_chapters_and_turns_are_listed_in_their_order(played):
    assert played.log.chapters() == ["Semi", "Final", "Party"]
    assert list(map(played.log.turns, ("Semi", "Final", "Party", "%"))) == [
        ["Leg 1", "Leg 2"],
        ["Leg 1", "Decider"],
        ["Toast"],
        [],
    ]


def test_an_index_that_grew_tap_by_tap_is_what_a_rebuild_makes(played, transaction):
    added = StepTaken(played.first, 1, Move("action", ""), 2, played.clock(), amended=True)
    played.write(added, Scored("ann", 1, "a yak"))
    query = select(log_blocks.blocks).order_by("number")
    grown = transaction.sql.execute(query).all()
    rebuild.rebuild(transaction)
    assert transaction.sql.execute(query).all() == grown
    assert [row.number for row in grown] == list(range(played.version // 7))


@pytest.mark.parametrize("database_url", [None])  # PostgreSQL plans by size
def test_no_query_of_a_page_walks_a_whole_campaign(app, site, resting, monkeypatch):
    """SQLite picks an index without knowing the tables' sizes, so a small campaign shows it too."""
    monkeypatch.setattr(log_blocks, "BLOCK", 4)
    app.upkeep.rebuild()
    resting.do("begin-hunt")
    resting.undo()
    queries = []
    event.listen(app._database.engine, "before_cursor_execute", lambda *q: queries.append(q[2:4]))
    for page in ("", "/log", "/log?words=hunt", "/log?show=undone", "/log?session=2", "/rulings"):
        assert site.get(resting.url + page).status == 200
    with closing(sqlite3.connect(app._database.file)) as file:
        plans = [
            row[3] for q, its in queries for row in file.execute(f"EXPLAIN QUERY PLAN {q}", its)
        ]
    assert plans
    assert [one for one in plans if re.match(r"\w+ (journal|steps) .*\(campaign=\?\)", one)] == []


@pytest.mark.parametrize(
    ("search", "span"),
    [(Search(version=7), (7, 7)), (Search(news=(5, 8)), (6, 8)), (Search(session=6), (6, 7))],
)
def test_a_version_the_news_or_a_session_is_looked_for_only_at_its_own_places(
    written, search, span
):
    for _ in range(3):
        written.step()
        written.next_session()
    assert written.log._spans(search) == [span]
