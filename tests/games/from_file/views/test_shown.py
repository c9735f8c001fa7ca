"""What the board shows of one part, of a character's row, and of the whole campaign."""

import pytest

from campaign.games.from_file.cards import kind_called
from campaign.games.from_file.views.shown import Held
from tests.games.from_file.tables import playing, scenarios

SHEET = """
card = [{ name = "Rope", number = 4, text = "It is long." }, { name = "Lamp" }]
[character]
class.choice.options = ["Thief"]
karma.counter = { least = -9, start = -3 }
gold.counter.start = 7
xp.counter.start = 5
half.formula = "gold / 2"
rich.formula = "gold > 5"
wanted.tick.start = true
cursed.tick = {}
feats.ticks = { options = ["Alert", "Tough", "Tough"], budget = "xp - 3" }
deeds.ticks = { options = ["Brave"], budget = 1 }
quests.log.start = ["Go home", "Pay up"]
motto.text = {}
gear.cards = { start = ["Rope", "Rope", "Lamp", "Axe"], most = "xp + 1" }
luck.bag.start = ["Rope"]
omens.deck = {}
vows.tracks = {}
age = { section = "Past", counter = {} }
"""
BO = "h4"  # Ada's two quests took the numbers between


@pytest.fixture
def table():
    return playing(SHEET, "Ada", "Bo", player_1="Ana", player_2="Bo")


@pytest.mark.parametrize(
    ("key", "text", "working"),
    [
        ("half", "3", "7 Gold ÷ 2 (rounded down) = 3"),
        ("rich", "yes", "7 Gold is over 5"),
        ("class", "Thief", ""),
    ],
)
def test_a_value_is_shown_with_how_it_came_about(table, key, text, working):
    shown = table.shown(key, "h1")
    assert (shown.text, shown.working) == (text, working)


def test_a_limit_has_a_working_only_if_a_formula_gives_it(table):
    workings = {one.key: one.limit_working for one in table.board.sheet("h1") if one.limit_working}
    assert workings == {"feats": "5 XP − 3 = 2", "gear": "5 XP + 1 = 6"}


def test_a_list_shows_its_room_only_if_it_has_a_limit(table):
    assert [table.shown(key, "h1").room for key in ("feats", "gear", "luck")] == [2, 6, None]


@pytest.mark.parametrize(
    ("details", "limits", "boxes"),
    [
        ("", (0, None), 0),
        ("most = 20", (0, 20), 20),
        ("most = 9", (0, 9), 9),
        ("most = 21", (0, 21), 0),
        ("least = 1, most = 9", (1, 9), 0),
        ("least = -1, most = 9", (-1, 9), 0),
        ("most = 'players + 2'", (0, 3), 0),
    ],
)
def test_a_counter_from_0_to_a_fixed_20_at_most_is_printed_as_boxes(details, limits, boxes):
    shown = playing(f"party.oil.counter = {{ {details} }}").shown("oil")
    assert (shown.limits, shown.box_count) == (limits, boxes)


@pytest.mark.parametrize(
    ("xp", "ticked", "summary"),
    [
        (0, [], "2 to take"),
        (0, ["Alert"], "1 to take"),
        (0, ["Alert", "Tough"], ""),
        (9, ["Alert"], "2 to take"),
        (9, ["Alert", "Tough"], "1 to take"),
        (-1, ["Alert", "Tough"], ""),
        (-2, [], ""),
    ],
)
def test_a_tick_list_says_how_many_earned_boxes_are_still_to_tick(table, xp, ticked, summary):
    table.do("mark:h1:feats", ticked=ticked)
    table.give("h1", xp=xp)
    assert table.shown("feats", "h1").summary == summary


def test_a_tick_lists_boxes_are_gathered_by_line(table):
    table.do("mark:h1:feats", ticked=["Tough (2)"])
    lines = table.shown("feats", "h1").boxes
    ticks = {line: [is_ticked for _, is_ticked in boxes] for line, boxes in lines.items()}
    assert ticks == {"Alert": [False], "Tough": [False, True]}


def test_held_cards_are_counted_and_have_their_text_but_tokens_have_none(table):
    gear, luck = (list(table.shown(k, "h1").held(table.runner.library)) for k in ("gear", "luck"))
    assert gear == [
        Held("Rope", "Rope", "It is long.", 2),
        Held("Lamp", "Lamp", "", 1),
        Held("Axe", "Axe", "", 1),
    ]
    assert luck == [Held("Rope", "Rope", "", 1)]


def test_a_list_of_cards_and_a_deck_know_the_librarys_cards(table):
    known = {one.key for one in table.board.sheet("h1") if one.known_cards(table.runner.library)}
    assert known == {"gear", "omens"}


def test_a_shop_gives_one_ware_more_than_the_40_that_a_page_lists():
    cards = [kind_called("card").card({"name": f"Ware {n}", "price": 1}) for n in range(45)]
    table = playing(SHEET + "store.shop = { sells = 'gear', pay = 'gold' }", cards=cards)
    assert len(table.shown("store", "h1").wares(table.runner.library, "h1")) == 41


def test_only_a_retired_characters_sheet_is_out_of_play(table):
    table.do("sit-out:h1")
    table.do(f"retire:{BO}")
    assert [table.board.sheet(who)[0].is_in_play for who in ("h1", BO, "party")] == [1, 0, 1]


def test_a_row_has_the_first_two_counters_and_the_other_values_in_words(table):
    note, counters, facts = table.board.glance("h1")
    assert note == "Thief · Ana"
    assert [(one.label, one.text) for one in counters] == [("Karma", "−3"), ("Gold", "7")]
    assert facts == [
        "XP 5",
        "Half 3",
        "Rich: yes",
        "Wanted",
        "Feats: 2 to take",
        "Quests: Go home, Pay up",
    ]


def test_the_row_of_someone_who_sits_out_has_no_values(table):
    table.do(f"sit-out:{BO}")
    assert table.board.glance(BO) == ("Thief · sits out", [], [])
    assert [one.label for one in table.board.in_rows] == ["Karma", "Gold"]


def test_parts_are_gathered_under_their_sections(table):
    sections = table.board.sections("h1")
    assert (list(sections), [one.key for one in sections["Past"]]) == (["", "Past"], ["age"])


def test_the_board_counts_the_scenarios_done_and_the_tries_at_the_next():
    table = playing(f"{scenarios(*'ABC')}blocks = ['D']\n{scenarios(*'DE')}")
    for name, outcome in [("A", "lost"), ("C", "won"), ("E", "lost"), ("B", "lost"), ("B", "lost")]:
        table.play(name, outcome)
    assert (table.board.done, table.board.next.name, table.board.tries) == (1, "B", 2)


@pytest.mark.parametrize("status", ["won", "lost"])
def test_nothing_is_next_or_on_the_table_once_the_campaign_is_over(status):
    table = playing("party.oil.counter = {}\n" + scenarios("A"))
    table.do("end", status=status)
    assert (table.board.next, list(table.game.layout(table.state))) == (None, [])


def test_the_list_for_rebuilding_the_table_has_what_each_sheet_holds(table):
    table.do(f"sit-out:{BO}")
    table.do("draw:h1:omens", chance="table")
    table.answer(card="Lamp")
    for name in ("Return", "Avenge"):
        table.do("begin:h1:vows", name=name)
    table.do("close:h1:vows", track=next(iter(table.shown("vows", "h1").entries)))
    [ada] = table.game.layout(table.state)
    assert ada.how.split("; ") == [
        *("Class: Thief", "Karma: −3", "Gold: 7", "XP: 5", "Half: 3", "Rich: yes", "Wanted"),
        *("Gear: Rope × 2, Lamp, Axe", "Luck: Rope", "Omens, drawn: Lamp"),
        *("Vows: Avenge at 0 of 10", "Age: 0"),
    ]
