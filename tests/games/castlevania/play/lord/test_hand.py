"""Dracula's hand, and what he chooses before a stage."""

from campaign.games.castlevania import GAME
from campaign.games.castlevania.actions import chore
from campaign.games.castlevania.cards.faces import Encounter, EventCard, Monster
from tests.games.castlevania.dracula import (
    BOSSES,
    HAND,
    held,
    lord_game,
    slay_his_boss,
    with_a_real_hand,
)
from tests.games.castlevania.party import Party, deck, options


def test_dracula_starts_with_three_cards_and_two_powers():
    table = Party(mode="lord")
    table.prepare()
    assert (len(table.state.lord.hand), len(table.state.lord.powers)) == (3, 2)


def test_dracula_plays_a_card_for_each_encounter_and_refills():
    table = lord_game()
    table.move()
    assert (table.standing.waiting_on, "end-turn" in table.actions) == ("dracula", False)
    table.do("play-card", card=held(table)["Kennel Horror"])
    table.answer(card="event:Curse card")
    table.answer(card="monster:Candle Imp")
    assert (table.foe.name, table.state.hour) == ("Kennel Horror", 0)
    assert list(held(table)) == ["Belfry Bat", "Merchant", "Candle Imp"]


def test_he_redraws_the_lord_of_the_castle_card():
    table = lord_game(hand=["event:Lord of the Castle", *HAND])
    assert list(held(table)) == ["Belfry Bat", "Kennel Horror", "Merchant"]


def test_he_refills_to_a_higher_limit_before_he_plays():
    table = lord_game()
    table.do("hour-on")
    table.move()
    table.do("refill")
    table.answer(card="monster:Moat Lurker")
    assert (table.log[-1], table.main_button) == ("Dracula holds 4 cards.", "play-card")


def test_the_card_that_he_has_held_longest_is_the_usual_one_to_play():
    table = lord_game()
    table.move()
    table.do("play-card")
    assert list(held(table)) == ["Kennel Horror", "Merchant"]


def test_he_discards_at_once_down_to_his_limit_when_the_clock_goes_back():
    table = Party(mode="lord", app_rolls=True)
    table.put("hour", 2)
    table.prepare()
    table.put("hour", 0)
    cards = table.actions[table.main_button].fields[0]
    assert (table.main_button, cards.label, cards.min, cards.max) == (
        "discard-down",
        "Pick 2",
        2,
        2,
    )
    newest = list(table.state.lord.hand)[2:]
    table.do("discard-down")
    assert list(table.state.lord.hand) == newest


def test_the_boss_that_he_chose_waits_in_its_room():
    table = lord_game()
    table.set(space=30)
    table.do("engage")
    assert table.foe.name == "Mother of Bats"


def test_the_two_bosses_that_he_passes_over_leave_the_game():
    assert lord_game().state.removed == ("boss:The Gatewarden", "boss:The Wax Bride")


def test_no_boss_that_he_drew_is_dealt_as_a_miniboss():
    table = lord_game()
    table.do("effect:h1", effect="miniboss")
    assert not {f"boss:{name}" for name in BOSSES} & set(deck(table))


def test_he_picks_one_of_two_locations():
    table = Party(mode="lord", map_deck="locations")
    table.do("prepare")
    table.answer(card="location:Cold Scullery")
    table.answer(card="location:Chaotic Realm")
    table.answer(choice="location:Cold Scullery")
    assert [one.name for one in table.state.stages[1].locations] == ["Cold Scullery"]
    assert table.state.discards == ("location:Chaotic Realm",)


def test_he_picks_one_of_two_forms():
    table = lord_game("simon")
    table.face_dracula()
    table.answer(card="form:Dracula, the Fog")
    assert table.question.label == "Dracula chooses his form 1"
    table.answer(choice="form:Dracula, the Fog")
    assert (table.foe.name, "form:Count" in table.state.discards) == ("Dracula, the Fog", True)


def test_after_a_boss_the_hunters_see_his_hand_and_thin_it_before_he_prepares():
    table = lord_game()
    slay_his_boss(table)
    assert GAME.seen_by(table.state, None).lord.hand == table.state.lord.hand
    hand = held(table)
    table.do("thin-hand", remove=hand["Kennel Horror"], cards=[hand["Merchant"]])
    assert table.log[-1] == "Dracula discarded Merchant. Kennel Horror is out of the game."
    assert (list(held(table)), table.main_button) == (["Belfry Bat"], "prepare")


def test_the_hunters_may_leave_his_hand_as_it_is():
    table = lord_game()
    slay_his_boss(table)
    table.do("thin-hand", remove="", cards=[])
    assert (len(held(table)), table.log[-1]) == (3, "Dracula discarded nothing.")


def test_the_hunters_remove_his_worst_monster_and_discard_the_next_two_unless_they_say_otherwise():
    monsters = {"c": (20, 1), "a": (7, 5), "d": (3, 3), "b": (11, 3)}  # HP times ATK decides
    hand = {key: Encounter(Monster(key, *numbers)) for key, numbers in monsters.items()}
    hand["e"] = Encounter(event=EventCard("Zead"))
    state = Party(mode="lord").state.with_lord(hand=hand, showing=True)
    remove, cards = chore(state).fields
    assert (remove.default, cards.default, cards.max) == ("a", ["b", "c"], 2)


def test_the_bosses_that_he_passes_over_are_never_offered_again():
    table = lord_game()
    table.reach(2)
    table.do("effect:h1", effect="miniboss")
    assert not {"boss:The Gatewarden", "boss:The Wax Bride"} & set(options(table.question))


def test_he_chooses_no_boss_for_the_sixth_stage():
    table = Party(mode="lord")
    table.reach(6)
    table.prepare()
    assert (table.state.lord.boss, table.state.removed) == (None, ())


def test_with_a_real_hand_the_table_taps_only_the_card_that_he_plays():
    table = with_a_real_hand()
    table.move()
    asked = table.question
    assert (asked.label, asked.secret) == ("Draw the card that Dracula plays on Juste", False)
    table.answer(card="monster:Belfry Bat")
    assert (table.foe.name, table.question, table.state.lord.hand) == ("Belfry Bat", None, {})


def test_an_app_that_draws_holds_his_hand_all_the_same():
    table = Party(mode="lord", real_hand=True, app_rolls=True)
    table.prepare()
    assert len(table.state.lord.hand) == 3


def test_with_a_real_hand_his_boss_is_named_as_it_appears():
    table = with_a_real_hand()
    table.face_boss()
    assert table.foe.name == "Big"


def test_with_a_real_hand_his_form_is_named_as_it_appears():
    table = with_a_real_hand()
    table.face_dracula()
    assert table.foe.name == "Count"


def test_with_a_real_hand_he_names_the_form_that_he_picked_from_two():
    table = with_a_real_hand()
    table.enter_keep()
    table.do("take-torch")
    table.do("burn")
    assert table.question.label == "Draw Dracula's form 1, which Dracula picks from two"
