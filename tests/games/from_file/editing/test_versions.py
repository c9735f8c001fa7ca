"""Updating a campaign's game from its file."""

import pytest

from campaign.errors import RefusedError
from campaign.games.from_file.editing.versions import offer_of
from campaign.games.from_file.packing import pack
from campaign.games.from_file.reading import read_definition
from tests.games.from_file.tables import lantern, playing
from tests.support.own_games import LANTERN, NEWER


def offer(table, text):
    return offer_of(table.state, pack(read_definition(text)), table.events)


def test_the_file_that_is_played_offers_nothing():
    assert offer(lantern(), LANTERN) is None


def test_a_newer_file_lists_what_would_change_and_is_taken_up_with_every_value_kept():
    table = lantern()
    table.give("party", oil=5)
    newer = offer(table, NEWER)
    assert (newer.is_new, newer.changes) == (
        True,
        [
            "Changed the counter “Oil” for the party (highest 12 → 20).",
            "Added the counter “Rope” for the party.",
        ],
    )
    table.do(newer.action)
    assert table.told[0].startswith("The table updated the game from its file. Changed")
    assert (table.value("oil"), table.value("rope")) == (11, 2)
    assert table.steps[-1].outcome.move.downtime


def test_a_file_that_the_campaign_has_played_is_not_new_though_it_differs_now():
    table = lantern()
    table.do("add:tick", name="Lit")
    table.do(offer(table, NEWER).action)
    table.do("change:party.oil", most="30")
    assert [offer(table, text).is_new for text in (LANTERN, NEWER, NEWER + "hint = 'A'")] == [
        False,
        False,
        True,
    ]


def test_what_the_table_added_stays_and_its_other_changes_give_way():
    table = lantern()
    table.do("add:counter", name="Luck")
    table.do("add:scenario", name="The Well")
    table.do("change:party.oil", name="Lamp oil")
    table.do("change:character.items", name="Gear")
    table.do(offer(table, NEWER.replace("character.items", "character.bag")).action)
    assert list(table.rules.parts) == ["xp", "level", "bag", "luck", "oil", "rope", "notes"]
    assert (table.rules.label("oil"), table.definition.scenario[-1].name) == ("Oil", "The Well")


def test_what_an_earlier_file_added_goes_with_it():
    table = lantern()
    table.do(offer(table, NEWER).action)
    assert offer(table, LANTERN).changes[-1] == "Removed the counter “Rope” for the party."


def test_a_part_that_one_file_drops_has_its_value_again_when_another_brings_it_back():
    table = lantern()
    table.do(offer(table, NEWER).action)
    table.give("party", rope=5)
    for text in (LANTERN, NEWER):
        table.do(offer(table, text).action)
    assert table.value("rope") == 2 + 5


def test_what_the_table_added_goes_if_it_no_longer_fits():
    table = lantern("[party.rope]\ncounter = {}")
    table.do("add:formula", name="Reach", formula="rope * 2")
    assert (
        "Removed the computed number “Reach” for each character." in offer(table, LANTERN).changes
    )


@pytest.mark.parametrize(
    ("title", "keys", "is_new"),
    [
        ("Ours", "xyz", True),
        ("Mine", "abcxyz", False),
        ("Theirs", "abxyz", False),
        ("Theirs", "abcdxyz", True),
        ("Theirs", "abcdef", True),
    ],
)
def test_a_file_is_a_new_version_only_with_the_same_title_or_most_of_the_parts(title, keys, is_new):
    def ticks(keys):
        return "".join(f"party.{key}.tick = {{}}\n" for key in keys)

    file = f"id = 'ours'\ntitle = '{title}'\n{ticks(keys)}"
    assert offer(playing(ticks("abcdef")), file).is_new is is_new


@pytest.mark.parametrize("action", ["take-up:", "take-up:1:AAAA", "take-up:x:é"])
def test_a_made_up_version_is_refused(action):
    with pytest.raises(RefusedError, match="not a version of this game"):
        lantern().do(action)


def test_a_made_up_checksum_is_stored_as_32_bits():
    table = lantern()
    _, _, packed = offer(table, NEWER).action.split(":")
    table.do(f"take-up:-1:{packed}")
    assert table.steps[-1].outcome.events[0].file == 0xFFFFFFFF
