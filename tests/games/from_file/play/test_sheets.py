"""What every kind of part has in common: its actions, whose they are, and when they fit."""

import pytest

from tests.games.from_file.tables import playing

EVERY_KIND = """
[SHEET]
gold.counter = {}
level.formula = "1"
wanted.tick = {}
feats.ticks.options = ["Alert"]
mood.choice.options = ["Calm"]
motto.text = {}
gear.cards.start = ["Rope"]
quests.log.start = ["Go home"]
vows.tracks.finished.say = "Done"
luck.bag.start = ["Skull"]
omens.deck = {}
weather.table.rows = ["Rain"]
rest.button = {}
store.shop = { sells = "gear", pay = "gold", sell_back = "1" }
"""
SHEETS = {"character": "h1", "party": "party"}


def with_every_kind(sheet):
    table, who = playing(EVERY_KIND.replace("SHEET", sheet)), SHEETS[sheet]
    table.do(f"begin:{who}:vows", name="Come back")
    return table, who


def actions_on(sheet):
    table, who = with_every_kind(sheet)
    own = (one for one in table.actions.values() if one.id.split(":")[1:2] == [who])
    return [one for one in own if one.kind not in ("sit-out", "retire")]


def test_each_kind_of_part_has_its_own_actions():
    table, _ = with_every_kind("character")
    assert {key: " ".join(table.offered(f"h1:{key}")) for key in table.rules.of_character} == {
        "gold": "gain lose",
        "level": "",
        "wanted": "tick",
        "feats": "mark",
        "mood": "write",
        "motto": "write",
        "gear": "add remove",
        "quests": "note cross-out",
        "vows": "begin advance set-back close finish",
        "luck": "draw add remove",
        "omens": "draw",
        "weather": "draw",
        "rest": "press",
        "store": "buy sell",
    }


@pytest.mark.parametrize(("sheet", "seat"), [("character", "h1"), ("party", None)])
def test_a_characters_actions_are_their_seats_and_the_partys_are_anyones(sheet, seat):
    assert {one.seat for one in actions_on(sheet)} == {seat}


def test_only_what_can_ask_or_use_up_a_shared_stock_waits_for_an_open_question():
    waiting = [one.kind for one in actions_on("character") if not one.independent]
    assert waiting == ["finish", "draw", "draw", "draw", "press", "buy"]


def test_shopping_and_ending_the_campaign_belong_to_the_last_session():
    table, _ = with_every_kind("party")
    late = {one.kind for one in table.actions.values() if one.downtime}
    assert late - {"join", "sit-out", "retire"} == {"buy", "sell", "end"}


def test_one_draws_from_a_bag_or_a_deck_and_rolls_on_a_table():
    labels = [one.label for one in actions_on("character") if one.kind == "draw"]
    assert labels == ["Ada draws from Luck", "Ada draws from Omens", "Ada rolls on Weather"]


def test_a_characters_button_is_labelled_with_their_name():
    labels = [one.label for sheet in SHEETS for one in actions_on(sheet) if one.kind == "press"]
    assert labels == ["Ada: Rest", "Rest"]


@pytest.mark.parametrize(
    ("word", "name"), [("Party", "The party"), ("Crew", "The Crew"), ("Team", "The Team")]
)
def test_the_party_goes_by_the_games_word_for_it(word, name):
    table = playing(f"words.party = '{word}'\nparty.oil.counter = {{}}")
    table.do("gain:party:oil")
    assert table.told == [f"{name} gained 1 Oil, and has 1."]
