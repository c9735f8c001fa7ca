"""What holds for every edit of a campaign's game, and the editor's list."""

from contextlib import suppress

import pytest

from campaign.errors import BadValuesError, RefusedError
from campaign.games.from_file import editing, game_of
from campaign.games.from_file.editing.outline import outline_of
from campaign.games.from_file.reading import as_toml, read_definition
from campaign.games.from_file.shipped import shipped_files, starters
from campaign.rules.match import Match
from tests.games.from_file.tables import FILES, Table, lantern
from tests.support.own_games import scenario


@pytest.fixture
def table():
    return lantern()


def test_an_edit_is_one_step_that_undo_takes_back(table):
    before = table.state
    table.do("add:counter", name="Luck")
    table.undo()
    assert table.state == before


def test_edits_open_no_session_and_only_a_scenarios_values_are_kept_out_of_the_log(table):
    edits = [table.runner.action(one) for one in outline_of(table.state, False).actions]
    gate = f"scenario.{scenario(table, 'The Gate')}"
    assert all(one.downtime for one in edits)
    assert {one.id for one in edits if one.spoils} == {
        "add:scenario",
        f"change:{gate}",
        f"remove:{gate}",
    }


@pytest.mark.parametrize(
    ("on_request", "rows"),
    [
        (False, [("The Gate", "Scenario 1")]),
        (
            True,
            [
                ("The Gate", "Scenario 1"),
                ("The Flooded Stair", "Scenario 2, locked"),
                ("The Dry Stair", "Scenario 3, locked"),
            ],
        ),
    ],
)
def test_the_editor_counts_locked_scenarios_and_lists_them_on_request(table, on_request, rows):
    outline = outline_of(table.state, on_request)
    assert ([(one.name, one.about) for one in outline.scenarios], outline.locked) == (rows, 2)


def test_a_form_names_locked_scenarios_only_on_request(table):
    def links(*on_request):
        fields = editing.edit(table.state, "add:scenario", *on_request).fields
        return [one.label for one in fields[1].options]

    assert links() == ["The Gate", "Scenario 2 (locked)", "Scenario 3 (locked)"]
    assert links(True) == ["The Gate", "The Flooded Stair", "The Dry Stair"]


def test_the_editor_names_the_numbers_that_a_formula_can_use(table):
    assert outline_of(table.state, False).names == ["XP", "Level", "Oil"]


def test_a_part_called_change_can_be_removed(table):
    table.do("add:counter", name="Change")
    assert outline_of(table.state, False).actions["remove:character.change"] == "Remove Change"


def test_the_look_and_the_words_change(table):
    table.do(
        "change:look", title="Lanterns", accent="#3d6b35", emblem="flame", party="Crew", most=5
    )
    assert (table.game.title, table.game.look.emblem) == ("Lanterns", "flame")
    assert (table.definition.words.party, table.definition.players) == ("Crew", (1, 5))


def test_the_most_who_play_is_from_1_to_8(table):
    with pytest.raises(BadValuesError, match="from 1 to 8"):
        table.do("change:look", most=9)


@pytest.mark.parametrize(
    "action",
    [
        "add:",
        "add:shop",
        "about:tick",
        "change:tick",
        "remove:party.no",
        "change:party.KEY",
        "change:sheet.KEY",
        "wipe:party.oil",
    ],
)
def test_a_made_up_edit_is_not_on_offer(table, action):
    assert table.runner.action(action.replace("KEY", scenario(table, "The Gate"))) is None


@pytest.mark.repeats
@pytest.mark.parametrize("name", FILES)
def test_an_edited_game_reads_back_from_its_file(name):
    table = Table(name)
    table.do("add:counter", name='Größe "x"')
    table.do("add:ticks", name="Deeds", options="A\nA\nB")
    table.do("add:scenario", name="It's \\ on")
    assert read_definition(as_toml(table.rules.definition)) == table.rules.definition


@pytest.mark.repeats
@pytest.mark.parametrize(
    "game",
    [*starters().values(), *(read_definition(one.text) for one in shipped_files().values())],
    ids=lambda game: game.id,
)
def test_a_form_that_is_sent_untouched_changes_nothing(game):
    table = Match(game_of(game))
    for action in outline_of(table.state, show_locked=True).actions:
        if action.startswith("change:"):
            with pytest.raises(RefusedError, match="would change nothing"):
                table.do(action)


@pytest.mark.repeats
@pytest.mark.parametrize("starter", starters())
def test_a_starter_can_be_taken_apart(starter):
    table = Match(game_of(starters()[starter]))
    while left := [
        one for one in outline_of(table.state, True).actions if one.startswith("remove:")
    ]:
        steps = len(table.steps)
        for action in left:
            with suppress(RefusedError):
                table.do(action)
        assert len(table.steps) > steps, left
