"""The map of scenarios, which is 360 wide."""

import pytest

from tests.games.from_file.tables import Table, playing, scenarios


def mapped(links, *played):
    """Return a table of scenarios such as "A B:A C:AB", each after any behind its colon."""
    pairs = (one.partition(":")[::2] for one in links.split())
    table = playing(
        "".join(f"{scenarios(name)}after_any = {list(after)}\n" for name, after in pairs)
    )
    for name in played:
        table.play(name)
    return table


def all_open(links):
    table = mapped(links)
    while "unlock" in table.actions:
        table.do("unlock", scenario=table.inputs("unlock")["scenario"].options[0].value)
    return table


def rows(sheet):
    return [
        "".join(one.name or "?" for one in sheet.stops if one.row == n) for n in range(sheet.rows)
    ]


def whole(table):
    [sheet] = table.board.map.sheets(99)
    return sheet


def test_the_map_shows_what_is_known_and_a_nameless_stop_for_what_comes_next():
    table = Table("jaws-of-the-lion")
    for number in (1, 2, 3, 4, 5, 6, 7):
        table.play(number)
    stops = {stop.number: stop for stop in table.board.map.around_the_party(4).stops}
    assert {n: (stop.row, stop.stage, stop.name) for n, stop in stops.items()} == {
        6: (0, "done", "Corrupted Research"),
        7: (1, "done", "Sunken Tumor"),
        8: (1, "blocked", "Hidden Tumor"),
        9: (2, "next", "Explosive Evolution"),
        10: (3, "locked", ""),
    }
    assert table.board.map.unseen == 25 - 10


@pytest.mark.parametrize(
    ("links", "laid_out"),
    [
        ("C:B B:A A", ["A", "B", "C"]),
        ("A B:A C:AB D:C E:D", ["A", "B", "C", "D", "E"]),
        ("X A B:A", ["A", "B", "X"]),
        ("A B C D E F G", ["ABC", "DEF", "G"]),
        ("A B C:B D:A", ["AB", "DC"]),
        ("A B C X:C Y:AC Z:A", ["AC", "ZYX", "B"]),
        ("A B C X:BC Y:B Z:AB", ["ABC", "ZYX"]),
        ("A B C X:C Y:ABC Z:AB", ["ABC", "ZYX"]),
        ("A B C D X:C Y:D Z:AB", ["ABC", "D", "ZYX"]),
        ("A B C D E X:E Y:B Z:D W:AC", ["ABC", "DE", "ZYW", "X"]),
        ("A B C D E W:C X:E Y:D Z:A V:B", ["ABC", "DE", "ZYV", "XW"]),
    ],
)
def test_a_scenario_lies_below_those_that_lead_to_it_and_as_near_to_them_as_fits(links, laid_out):
    assert rows(whole(all_open(links))) == laid_out


def test_scenarios_that_unlock_each_other_are_laid_out_below_the_rest():
    text = "".join(
        f"{scenarios(name)}won.unlock = ['{to}']\n" for name, to in ("XY", "YX", "AB", "BC", "CD")
    )
    assert rows(whole(playing(text + scenarios("D")))) == ["A", "B", "C", "D", "X", "Y"]


def test_a_map_that_is_all_one_circle_starts_with_its_first_scenario():
    text = "".join(f"{scenarios(name)}won.unlock = ['{to}']\n" for name, to in ("XY", "YZ", "ZX"))
    assert rows(whole(playing(text))) == ["X", "Y", "Z"]


def test_a_scenario_that_was_opened_by_hand_needs_no_stop_above_it():
    table = mapped("A B:A C:B D:C")
    table.do("unlock", scenario=table.rules.key_of("D"))
    assert rows(whole(table)) == ["AD", "?"]


@pytest.mark.parametrize(
    ("names", "middles", "width"),
    [("A", [180], 150), ("A B", [90, 270], 150), ("A B C", [60, 180, 300], 114)],
)
def test_the_stops_of_a_row_share_its_width(names, middles, width):
    stops = whole(mapped(names)).stops
    assert [(one.x, one.width) for one in stops] == [(x, width) for x in middles]


@pytest.mark.parametrize(
    ("others", "name", "lines"),
    [
        ("", "The Warden of the Gates", ["The Warden of the Gates"]),
        ("", "The Wardens of the Gates", ["The Wardens of the", "Gates"]),
        ("BC", "A Ritual in Iron and Stone, Part Two", ["A Ritual in Iron", "and Stone, Part…"]),
    ],
)
def test_a_name_is_wrapped_to_two_lines_that_fit_its_stop(others, name, lines):
    assert whole(playing(scenarios(name, *others))).stops[0].lines == lines


def test_one_stop_is_next_until_the_campaign_ends():
    table = mapped("A B C")
    table.do("pick", scenario=table.rules.key_of("B"))
    assert [one.stage for one in whole(table).stops] == ["open", "next", "open"]
    for status in ("won", "lost"):
        table.do("end", status=status)
        assert {one.stage for one in whole(table).stops} == {"open"}
        table.undo()


CHAIN = "A B:A C:B D:C E:D F:E G:F H:G"


@pytest.mark.parametrize(
    ("next_up", "shown"), [("A", "ABCD"), ("B", "ABCD"), ("D", "CDEF"), ("H", "EFGH")]
)
def test_the_board_shows_the_rows_down_to_two_below_the_next_scenario(next_up, shown):
    table = all_open(CHAIN)
    table.play(next_up, "lost")
    assert "".join(rows(table.board.map.around_the_party(4))) == shown


def test_a_long_map_is_cut_into_sheets_with_the_legs_that_lie_on_each():
    sheets = all_open(CHAIN).board.map.sheets(3)
    legs = [[start.name + end.name for start, end in sheet.legs] for sheet in sheets]
    assert [(sheet.first, sheet.rows) for sheet in sheets] == [(0, 3), (3, 3), (6, 2)]
    assert legs == [["AB", "BC"], ["DE", "EF"], ["GH"]]
