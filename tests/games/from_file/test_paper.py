import pytest

from campaign.errors import RefusedError
from campaign.games.from_file import game_of
from campaign.games.from_file.reading import read_definition
from campaign.rules.match import Match
from exports import prints
from tests.games.from_file.tables import Table, playing, scenarios
from tests.support.paper import bring
from tests.support.tables import StoredTable

FILE = b"""
id = "caves"
title = "Caves"
character.gold.counter = {}
character.items.cards = { kind = "item" }
character.vows.tracks = {}
card = [{ name = "Rope", kind = "item", number = 4 }]

[[scenario]]
name = "The Mouth"
won = { unlock = ["The Lake"], each = { gold = 5 } }

[[scenario]]
name = "The Lake"
locked = true

[[scenario]]
name = "The Grotto"
locked = true

[[scenario]]
name = "The Deep"
after = ["The Lake"]
won = { end = "won" }
"""
GAME = game_of(read_definition(FILE))


@pytest.fixture
def table():
    return Match(GAME)


def rows(table):
    return [row.outcome.name for row in table.runner.paper_form.results]


def test_a_result_opens_what_it_unlocks_and_gives_no_reward(table):
    mouth = rows(table)[0]
    table.make("paper", {mouth: "won", f"{mouth}/losses": 2})
    assert [one.outcome for one in table.state.plays] == ["lost", "lost", "won"]
    assert (table.standing.next, table.state.characters["h1"].numbers["gold"]) == ("The Lake", 0)


def test_a_locked_scenario_is_offered_by_number_and_can_be_opened(table):
    form = table.runner.paper_form
    assert "Grotto" not in repr(form.fields)
    table.make("paper", {"now/opened": [form.standing[0].options[1].value]})
    assert table.standing.next == "The Mouth or The Grotto"


def test_the_last_win_ends_the_campaign(table):
    table.make("paper", dict.fromkeys(rows(table), "won"))
    assert table.standing.status == "won"


def test_cards_are_typed_by_name_or_number(table):
    table.make("paper", {"value/characters/h1/lists/items": "rope, 4, 9, Lamp (price 3)"})
    assert table.state.characters["h1"].lists["items"] == ("Rope", "Rope", "Item 9", "Lamp")


def chapters(table):
    return [row.chapter for row in table.runner.paper_form.results]


def test_any_scenario_may_be_left_out_and_one_is_marked_as_next():
    table = playing(f"{scenarios(*'ABCD')}locked = true")
    table.do("pick", scenario=table.rules.key_of("B"))
    assert [(one.title, one.is_next) for one in chapters(table)] == [
        *(("A", False), ("B", True), ("C", False), ("Scenario 4", False))
    ]
    table.make("paper", {rows(table)[3]: "lost"})
    assert table.stage("open") == ["A", "B", "C", "D"]


def test_a_form_offers_120_locked_scenarios_at_most():
    table = playing("".join(f"{scenarios(n)}locked = true\n" for n in range(121)))
    assert len(rows(table)) == 120


def test_without_scenarios_the_next_12_of_the_tables_own_are_offered():
    table = playing("every_scenario.outcome = { Played = {}, Fled = {} }")
    for _ in range(5):
        table.do("own-result:Played")
    offered = chapters(table)
    assert [(one.id, one.title) for one in offered] == [
        (f"own-{n}", f"Scenario {n}") for n in range(6, 18)
    ]
    assert offered[0].outcomes == {"Played": "Played", "Fled": "Played: Fled"}
    table.make("paper", {"result/own-6": "Fled"})
    assert [one.outcome for one in table.state.plays[5:]] == ["Fled"]


def test_up_to_20_losses_go_before_a_result(table):
    with pytest.raises(RefusedError, match="from 0 to 20"):
        table.make("paper", {rows(table)[0]: "won", f"{rows(table)[0]}/losses": 21})


def test_only_what_depends_on_no_condition_is_opened_or_blocked_in_the_order_of_play():
    effects = "{ then = [{ unlock = ['B'] }, { if = 'true', unlock = ['C'] }, { end = 'lost' }] }"
    table = playing(
        f"every_scenario.always = {effects}\n"
        f"{scenarios('A')}won = {{ block = ['B'], end = 'won' }}\n"
        f"{scenarios('B')}locked = true\n{scenarios('C')}locked = true"
    )
    table.make("paper", {rows(table)[0]: "won"})
    assert table.told[1:] == [
        "Ada won A.",
        "B is now open.",
        "B can no longer be played.",
        "The campaign is won.",
    ]


def test_an_ending_that_the_table_played_past_does_not_come_back():
    table = playing(scenarios(*"AB") + "won.end = 'won'")
    table.play("B")
    table.do("play-on")
    table.make("paper", {rows(table)[0]: "won"})
    assert (len(table.state.plays), table.standing.status) == (2, "playing")


CLASSES = """
players = [1, 3]
character.class = { setup = true, choice.options = ["Thief", "Mage"] }
character.wits = { setup = true, counter = {} }
character.mood.choice.options = ["Calm"]
character.quests.log = {}
party.oil.counter = {}
"""


def test_the_grid_has_the_held_values_but_no_log_and_no_class():
    cells = playing(CLASSES).runner.paper_form.cells
    assert [(one.heading, one.seat) for one in cells] == [
        ("Wits", "h1"),
        ("Oil", None),
        ("Mood", "h1"),
    ]


def test_a_party_that_starts_again_keeps_its_names_players_and_classes():
    table = playing(CLASSES, "Ada", "Bo", "Cy", player_3="Tom", start_class_3="Mage")
    table.do("sit-out:h2")
    assert table.game.travel.party(table.state) == {
        **{"character_1": "Ada", "player_1": "", "start_class_1": "Thief"},
        **{"character_2": "Cy", "player_2": "Tom", "start_class_2": "Mage"},
        **{"character_3": "", "player_3": ""},
    }


def test_every_seat_of_a_full_party_starts_again():
    table = playing("players = [1, 4]", *"ABCD")
    setup = table.game.travel.party(table.state)
    assert [setup[f"character_{n}"] for n in (1, 2, 3, 4)] == list("ABCD")


def test_a_character_brings_their_sheet_to_another_campaign():
    old, new = Table("dungeon-crawler", "Ada"), Table("dungeon-crawler", "Ada")
    old.give("h1", gold=12)
    bring(new, old, "h1")
    assert [one.name for one in new.state.playing] == ["Ada", "Ada (2)"]
    assert new.values("gold") == [0, 12]


@pytest.mark.parametrize(("guest", "name"), [("h1", "Ada (2)"), ("h2", "Bo"), ("h3", "Cy (2)")])
def test_at_a_full_table_a_guest_can_only_take_somebodys_place(guest, name):
    table = playing(CLASSES, "Ada", "Bo", "Cy")
    with pytest.raises(RefusedError, match="Only 3 can play at once"):
        bring(table, table.fork(), guest)
    bring(table, table.fork(), guest, "h2")
    assert [one.name for one in table.state.playing] == ["Ada", name, "Cy"]


def test_a_guests_tracks_are_not_overwritten_by_new_ones(table):
    source = Match(GAME)
    source.do("begin:h1:vows", name="Find the lake")
    bring(table, source, "h1", "h1")
    table.do("begin:h1:vows", name="Come home")
    assert len(table.state.characters["h1"].tracks["vows"]) == 2


def test_the_pages_work_for_a_file_that_was_never_added(app, site):
    table = StoredTable.opened(app, app.campaigns.start(GAME, "Ours"))
    for path in ("from-paper", "past-session", "rulings/several", "pack-up", "bring"):
        assert site.get(f"{table.url}/{path}").status == 200, path
    site.send(
        site.get(f"{table.url}/past-session"),
        "paper",
        day="2027-01-02",
        **{rows(table)[0]: "won", "value/characters/h1/numbers/gold": "12"},
    )
    assert "Gold: 12" in prints.document(app, table.id, prints.Order("next")).html
    site.send(site.get(f"{table.url}/again"), "setup", keep="true")
    again = app.campaigns.scene(app.campaigns.find("Ours (2)")).state
    assert (again.characters["h1"].numbers["gold"], again.plays) == (12, ())
