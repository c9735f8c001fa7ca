"""The list from which a table is rebuilt after packing up."""

import pytest
from msgspec.structs import replace

from campaign.games.castlevania import GAME
from campaign.games.castlevania.cards.faces import Gear, Location
from campaign.games.castlevania.views.layout import layout
from tests.games.castlevania.party import Party


def listed(state, group):
    return {one.name: one.how for one in layout(state) if one.group == group}


def test_there_is_nothing_to_rebuild_before_the_setup_or_after_the_end():
    ended = replace(Party().state, ending="dawn")
    assert [list(layout(state)) for state in (GAME.initial, ended)] == [[], []]


@pytest.mark.parametrize(
    ("changes", "pieces"),
    [
        ({"hour": 4}, {"Curse Clock": "at IV"}),
        ({"curse_broken": True}, {}),
        ({"mode": "classic"}, {"Lives": "5 tokens"}),
    ],
)
def test_the_castle_has_its_round_its_leader_and_the_clock_or_the_lives(changes, pieces):
    state = replace(Party("simon", "maria").state, leader="h2", round=3, **changes)
    always = {"Stage 1": "round 3; Simon's turn", "Leader token": "with Maria"}
    assert listed(state, "The castle") == always | pieces


def test_only_the_current_stages_location_is_listed_with_its_effect():
    state = replace(Party().state, stage=2)
    for stage, name in enumerate(("Crypt", "Hall", "Tower"), 1):
        state = state.with_stage(stage, locations=(Location(name, "It is dark."),))
    assert [listed(state, "The castle")[name] for name in ("Crypt", "Hall", "Tower")] == [
        "the location of stage 1",
        "the location of stage 2; It is dark",
        "the location of stage 3",
    ]


@pytest.mark.parametrize(("space", "how"), [(0, ""), (9, "; not active")])
def test_a_save_marker_says_so_until_it_has_been_reached(space, how):
    table = Party(mode="classic")
    table.do("place-save", stage=1, space=space)
    assert listed(table.state, "The castle")["A save room"] == f"stage 1, space {space}{how}"


def test_an_event_is_listed_with_its_marker_and_who_met_it():
    table = Party()
    table.event("Merchant")
    table.do("end-turn")
    how = listed(table.state, "The castle")["Merchant"]
    assert how == "under marker A, at stage 1, space 3; met by Simon"


def test_a_villager_is_listed_with_the_items_that_he_has():
    table = Party()
    table.give("Pantry Ham")
    table.event("Aeon, the Village Chef")
    table.take("offer")
    how = listed(table.state, "The castle")["Aeon, the Village Chef"]
    assert how == "in play; met by Simon; on it: Pantry Ham"


def test_a_hunter_is_listed_with_every_marker_and_card():
    held = {"relics": ("nail",), "items": {"key": Gear("Key")}}
    state = Party().state.with_hunter(
        "h1", hp=9, xp=4, levels_due=2, poison=3, hold="trapped", **held
    )
    assert listed(state, "Hunters")["Simon"].split("; ") == [
        *("the castle gate", "9 HP, 0 hearts", "4 XP", "2 levels to spend", "3 poison markers"),
        *("held", "relics: Nail", "equipped: Leather Whip", "other cards: Key"),
    ]


def test_a_classic_hunter_is_listed_with_no_xp():
    how = listed(Party(mode="classic").state, "Hunters")["Simon"]
    assert how == "the castle gate; 16 HP, 0 hearts; equipped: Leather Whip"


def test_an_absent_hunter_has_no_space_and_one_who_became_dracula_is_left_out():
    state = Party("simon", "maria", "eric").state
    state = state.with_hunter("h2", presence="dracula").with_hunter("h3", presence="away")
    places = {name: how.split(";")[0] for name, how in listed(state, "Hunters").items()}
    assert places == {"Simon": "the castle gate", "Eric": "sits out"}


def test_an_enemy_is_listed_with_its_hp_its_space_and_its_hunter():
    table = Party()
    table.meet()
    table.attack("srrrr")
    assert listed(table.state, "Enemies") == {"Dummy": "90 of 100 HP; at space 3; fights Simon"}


def test_piles_are_listed_by_kind_and_the_deck_from_its_top():
    state = replace(
        Party().state,
        discards=("monster:Bat", "item:Key", "monster:Bat"),
        on_top=("monster:Bat", "event:Zead", "event:Hammer"),
        treasure={"one": Gear("Sallet")},
    )
    assert listed(state, "Cards") == {
        "Discards": "monster: Bat × 2; item: Key",
        "Encounter deck": "on top: Hammer, Zead, Bat",
        "Treasure": "laid out: Sallet",
    }


@pytest.mark.parametrize(("real_hand", "hand"), [(False, "0 cards in hand; "), (True, "")])
def test_draculas_cards_are_counted_and_only_his_used_powers_are_named(real_hand, hand):
    state = Party(mode="lord", real_hand=real_hand).state
    state = state.with_lord(powers=("raise", "vanish"), used=("bleed",))
    assert listed(state, "Cards") == {"Dracula": f"{hand}2 powers face down; used: bleed"}
