"""Setting a campaign up, and characters who join, sit out and retire."""

import pytest

from campaign.errors import RefusedError
from tests.games.from_file.tables import Table, playing, written

ASKED = """
character.gold.counter = {}
character.wits = { setup = true, counter = { least = 3, most = 18 } }
character.luck = { setup = true, counter = { least = "0 - 2", most = "wits", start = "wits - 1" } }
character.class = { setup = true, choice = { options = ["Thief", "Mage"], start = "Mage" } }
character.motto = { setup = true, text.start = "Onward" }
party.hard = { setup = true, tick = {} }
party.road = { setup = true, choice.options = ["High", "Low"] }
"""


def test_the_setup_has_a_row_for_the_most_who_play_and_names_the_fewest():
    fields = written("players = [2, 3]\nwords.character = 'Hero'").setup.fields
    names = {one.name: one.default for one in fields if one.name.startswith("character_")}
    assert names == {"character_1": "Hero 1", "character_2": "Hero 2", "character_3": ""}


def test_by_default_1_to_6_play():
    names = [one.default for one in written("").setup.fields if one.name.startswith("character_")]
    assert names == ["Character 1", "", "", "", "", ""]


def test_a_long_word_for_a_character_gives_way_to_their_number():
    table = Table(written(f"players = [2, 2]\nwords.character = '{'a' * 60}'"))
    assert [one.name for one in table.state.playing] == ["a" * 58 + " 1", "a" * 58 + " 2"]


def test_the_fewest_must_be_named():
    with pytest.raises(RefusedError, match="Name at least 2"):
        Table("outbreak", "Ada", "")


def test_the_setup_asks_only_for_what_is_marked_and_starts_at_the_usual_values():
    fields = written("players = [1, 1]" + ASKED).setup.fields
    assert {one.name: one.default for one in fields if one.name[:6] in ("start_", "party_")} == {
        "start_wits_1": 3,
        "start_luck_1": None,
        "start_class_1": "Mage",
        "start_motto_1": "Onward",
        "party_hard": False,
        "party_road": "High",
    }


def test_a_starting_number_keeps_to_its_limits_unless_a_formula_gives_them():
    fields = playing(ASKED).inputs("join")
    limits = [(fields[name].min, fields[name].max) for name in ("start_wits", "start_luck")]
    assert limits == [(3, 18), (-999_999, 999_999)]


def test_what_is_entered_at_the_start_is_held_and_what_is_left_empty_is_worked_out():
    table = playing(ASKED, "Ada", "", "Cy", start_wits_3=12, start_motto_3="", party_hard=True)
    table.do("join", name="Di", start_luck=-1, start_class="Thief")
    assert [table.values(key) for key in ("luck", "class", "motto")] == [
        [2, 11, -1],
        ["Mage", "Mage", "Thief"],
        ["Onward", "", "Onward"],
    ]
    assert table.value("hard") is True


def test_the_party_starts_from_what_its_characters_chose_and_says_nothing_of_it():
    text = "character.wits = { counter = {}, setup = true }\n"
    text += 'party.plans.counter.start = "sum(wits) + players"'
    table = playing(text, "Ada", "Bo", start_wits_1=3, start_wits_2=4)
    assert table.value("plans") == 9
    assert table.log == ["The table began Ours.", "Ada joined.", "Bo joined."]


def test_a_newcomer_gets_a_name_of_their_own_and_their_player_is_told():
    table = playing("")
    table.do("join", name="Ada", player="Tom")
    assert table.told == ["Ada (2) joined, played by Tom."]


def test_only_so_many_play_at_once():
    table = Table("outbreak", "Ada", "Bo", "Cy", "Di")
    assert table.refusal("join") == "Only 4 can play at once. One must sit out first."
    table.do("retire:h1")
    table.do("join", name="Ed")
    assert [one.name for one in table.state.playing] == ["Bo", "Cy", "Di", "Ed"]


def test_a_campaign_holds_40_characters():
    table = playing("")
    for number in range(1, 40):
        table.do(f"retire:h{number}")
        table.do("join", name=f"Heir {number}")
    assert table.refusal("join") == "A campaign holds at most 40 characters."


def test_a_sheet_can_be_changed_until_its_character_retires():
    table = playing("character.gold.counter = {}", "Ada", "Bo", "Cy")
    table.do("sit-out:h2")
    table.do("retire:h3")
    assert table.log[-2:] == ["Bo sits out.", "Cy retired."]
    assert [one for one in table.actions if "gain" in one] == ["gain:h1:gold", "gain:h2:gold"]
