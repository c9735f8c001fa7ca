"""Which actions belong to the time between sessions, and which may pass an open question."""

from campaign.games.diablo import GAME
from campaign.games.diablo.cards import SKILL
from tests.games.diablo.party import TEO, Party
from tests.support.readouts import ranges, verbs


def with_a_stash():
    table = Party(cards=[SKILL.card({"name": "Quake", "level": 9})], **TEO)
    table.set(table.kara, experience=10).do("stow:h1", slot="body")
    return table


def test_in_town_everything_but_setting_out_is_downtime():
    table = with_a_stash().in_town()
    assert verbs(table) - verbs(table, "downtime") == {"begin-quest"}


def test_nothing_on_a_quest_is_downtime():
    assert verbs(with_a_stash(), "downtime") == set()


def test_only_counters_the_map_stepping_up_and_shopping_pass_an_open_question():
    table = with_a_stash()
    assert verbs(table, "independent") == {"gain", "lose", "aim", "measure", "step-up"}
    assert verbs(table.in_town(), "independent") == {"gain", "lose", "buy"}


def test_cards_are_played_and_locations_drawn_only_in_the_action_phase():
    table = Party()
    assert {"explore", "step-up"} <= verbs(table)
    table.do("finish:h1")
    assert verbs(table).isdisjoint({"explore", "step-up"})
    table.react("Wait")
    assert verbs(table).isdisjoint({"explore", "step-up"})


def test_every_typed_distance_and_level_is_at_least_1():
    table = Party().holding("Shoot 4")
    offered = [GAME.setup, *table.actions.values(), *table.in_town().actions.values()]
    takes = {one for action in offered for one in ranges(action.fields).items()}
    assert {one for one in takes if one[0] in ("distance", "hexes", "level")} == {
        *(("distance", (1, 99)), ("hexes", (1, 99)), ("level", (1, 70)))
    }
