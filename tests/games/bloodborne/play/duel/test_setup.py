"""The draft, and laying a duel's map."""

from collections import Counter

import pytest

from campaign.errors import BadValuesError
from campaign.games.bloodborne import GAME
from campaign.games.bloodborne.cards import UPGRADE
from campaign.kit.decks import UNNAMED
from campaign.rules.cards import Library
from campaign.rules.runner import Runner
from tests.games.bloodborne.chalice import Chalice, duel


def test_each_hunter_is_dealt_ten_upgrades_and_keeps_up_to_six():
    table = duel(4)
    for who in table.hunt.party:
        table.do(f"deal:{who}", chance="app")
    dealt = Counter(one.name for hunter in table.state.party for one in hunter.dealt)
    assert (dealt.total(), max(dealt.values())) == (40, 4)
    cards = [option.value for option in table.actions["keep:h1"].fields[0].options]
    assert len(cards) == 10
    with pytest.raises(BadValuesError):
        table.do("keep:h1", cards=cards[:7])
    table.do("keep:h1", cards=cards[:6])
    table.do("keep:h2")
    assert [len(table.hunter(who).named_upgrades) for who in ("h1", "h2")] == [6, 0]


def test_a_draft_of_real_cards_keeps_at_most_six_too():
    with pytest.raises(BadValuesError):
        duel().do("draft:h1", kept=7)


def test_a_kept_upgrade_is_not_dealt_again():
    table = duel(cards=[UPGRADE.card({"name": "Aim"})])
    table.do("deal:h1")
    table.answer(cards=table.options[:10])
    table.do("keep:h1", cards=["Aim"])
    table.do("deal:h2")
    assert "Aim" not in table.options


def test_players_take_turns_to_lay_four_more_tiles_than_there_are_hunters():
    table = duel(3).lay_a_corridor()
    layers = [line.partition(" laid")[0] for line in table.log if " laid " in line]
    assert layers == [*["Rifle Spear", "Stake Driver", "Beast Claw"] * 2, "Rifle Spear"]
    assert [hunter.tile for hunter in table.state.party] == [None] * 3
    assert table.hunt.traps_flipped == ()


def test_a_duel_draws_from_all_eleven_other_tiles_and_its_arena_has_no_boss():
    table = Chalice(app_draws=True)
    table.rule("settings.duel_tiles", 11)
    table.do("begin-duel")
    while table.hunt.phase == "setup":
        table.take_the_likeliest()
    kinds = Counter(tile.kind for tile in table.hunt.tiles.values())
    assert kinds == {"entrance": 1, "gate": 1, "lever": 2, "arena": 1, "plain": 7}
    table.spawn("Arena")
    assert "boss" not in table.hunt.enemies


def test_a_duel_has_no_eighth_plain_tile_while_the_box_holds_others():
    table = Chalice()
    table.rule("settings.duel_tiles", 11)
    table.begin("duel")
    for who in table.hunt.party:
        table.do(f"draft:{who}")
    for east in range(1, 8):
        table.do(f"lay:{east},0")
        table.answer(card=UNNAMED)
    table.do("lay:8,0")
    assert table.options == ["Arena Gate", "Arena Gate Lever", "Arena"]


@pytest.mark.parametrize(("copies", "may"), [(9, False), (10, True)])
def test_the_app_deals_only_from_ten_upgrades_or_more(copies, may):
    table = duel()
    few = Library([UPGRADE.card({"name": "Aim", "copies": copies})])
    table.runner = Runner(GAME, table.runner.position, few)
    assert (table.refusal("deal:h1") is None) == may


def test_the_log_names_the_upgrades_that_the_app_knows_and_counts_real_ones():
    table = duel()
    table.do("deal:h1", chance="app")
    assert table.log[-1].startswith("The app dealt Rifle Spear ")
    kept = table.hunter("h1").dealt[0].name
    table.do("keep:h1", cards=[kept])
    table.do("draft:h2", kept=5)
    assert table.log[-2:] == [
        f"Rifle Spear kept 1 Upgrade: {kept}.",
        "Stake Driver kept 5 Upgrades.",
    ]
