"""Classic Mode, Lord of the Castle Mode, and a whole game of each mode."""

import pytest

from campaign.games.castlevania.state import Spot
from tests.games.castlevania.party import Party, dice


@pytest.mark.parametrize(
    ("mode", "faces", "ending"),
    [
        ("standard", "sssss", "dawn"),
        ("standard", "xxxxx", "midnight"),
        ("classic", "sssss", "dawn"),
        ("classic", "xxxxx", "no-lives"),
        ("lord", "sssss", "dawn"),
        ("lord", "xxxxx", "midnight"),
    ],
)
def test_a_whole_game_with_the_house_set(mode, faces, ending):
    """From the gate to the end with no ruling. Every attack shows the same faces."""
    table = Party("simon", "maria", mode=mode)
    while not table.state.ending:
        question = table.question
        if question is None:
            table.do(next(key for key, one in table.actions.items() if not one.refusal))
        elif question.label.endswith("'s attack"):
            table.answer(combat=dice(faces))
        elif question.kind == "choose":
            table.answer(choice=question.fields[0].options[0].value)
        else:
            table.answer()
    assert (table.state.ending, table.standing.status) == (
        ending,
        "won" if ending == "dawn" else "lost",
    )
    assert ending != "dawn" or all(table.state.stages[stage].boss for stage in range(1, 6))


@pytest.mark.parametrize(
    ("stage", "monster", "boss"), [(1, 1, 2), (2, 2, 3), (3, 3, 3), (4, 3, 4), (5, 4, 4)]
)
def test_classic_atk_goes_by_stage(stage, monster, boss):
    table = Party(mode="classic")
    table.put("stage", stage)
    table.put("hunters.h1.at.stage", stage)
    table.meet(hp=10, atk=9, drop_items=2, drop="Key", drop_hearts=2)
    assert table.foe.card.atk == monster
    table.attack("sssss")
    assert (table["h1"].xp, table["h1"].items, table["h1"].hearts) == (0, {}, 2)
    table.do("end-turn")
    table.face_boss(hp=10, atk=9)
    assert table.foe.card.atk == boss
    table.attack("sssss")
    assert (table.question, table["h1"].relics, table["h1"].levels_due) == (None, (), 1)


def test_entering_the_classic_keep_summons_dracula_with_his_own_atk():
    table = Party(mode="classic")
    table.enter_keep()
    table.set(space=29)
    table.move()
    table.answer(card="form:Dracula, the Host")
    assert table.foe.card.atk == 2


def test_the_sixth_classic_death_loses():
    table = Party("simon", "maria", mode="classic")
    table.grant("Axe")
    for who in ("h1", "h2", "h1", "h2", "h1"):
        table.do(f"hurt:{who}", damage=16)
    assert (table.state.lives, table.standing.status) == (0, "playing")
    assert "axe" in table["h1"].unlocked
    table.do("hurt:h2", damage=16)
    assert table.state.ending == "no-lives"


def test_three_save_markers_heal_in_passing_and_revive_once_reached():
    table = Party(mode="classic")
    for stage, space in ((1, 2), (1, 20), (2, 5)):
        table.do("place-save", stage=stage, space=space)
    assert "place-save" not in table.actions
    table.set(hp=1)
    table.roll_move(2, 3)
    assert table.offered("go") == ["go:1-5", "go:1-2"]
    table.do("go:1-5")
    table.draw("event:Succubus")
    assert table["h1"].hp == 16
    table.do("hurt:h1", damage=16)
    assert [one.label for one in table.question.fields[0].options] == ["Space 2", "The castle gate"]


def test_classic_ignores_some_events_and_keeps_none_on_the_board():
    table = Party(mode="classic")
    table.event("Curse card")
    for ignored in ("Save Room", "Zead", "Zombies!!!", "Lord of the Castle"):
        table.answer(card=f"event:{ignored}")
    table.answer(card="event:Merchant")
    table.do("end-turn")
    assert table.state.events == {}
    table.set(hearts=5)
    table.event("Merchant")
    table.do(table.offered("attempt")[0])
    assert table["h1"].levels_due == 1


def test_classic_allows_no_armor_from_a_skill_deck():
    table = Party("alucard", mode="classic")
    table.set(levels_due=1)
    assert "Alucard Mail" not in [one.label for one in table.actions["unlock:h1"].fields[0].options]


HAND = ("monster:Belfry Bat", "monster:Kennel Horror", "event:Merchant")
BOSSES = ("The Gatewarden", "Mother of Bats", "The Wax Bride")


def lord_game(*hunters, powers=("bleed", "trance"), hand=HAND):
    table = Party(*(hunters or ("simon", "maria", "eric")), mode="lord")
    table.do("prepare")
    for boss in BOSSES:
        table.answer(card=f"boss:{boss}")
    table.answer(choice="boss:Mother of Bats")
    for card in hand:
        table.answer(card=card)
    table.answer(powers=list(powers))
    return table


def held(table):
    return {card.name: key for key, card in table.state.lord.hand.items()}


def play_on_the_hunter(table, name, refill="monster:Candle Imp"):
    table.move()
    table.do("play-card", card=held(table)[name])
    table.answer(card=refill)


def test_dracula_plays_a_card_for_each_encounter_and_refills():
    table = lord_game()
    table.move()
    assert (table.standing.waiting_on, "end-turn" in table.actions) == ("dracula", False)
    table.do("play-card", card=held(table)["Kennel Horror"])
    table.answer(card="event:Curse card")
    table.answer(card="monster:Candle Imp")
    assert (table.foe.name, table.state.hour) == ("Kennel Horror", 0)
    assert list(held(table)) == ["Belfry Bat", "Merchant", "Candle Imp"]


def test_he_discards_at_once_when_the_clock_goes_back():
    table = lord_game()
    table.do("hour-on")
    table.move()
    table.do("refill")
    table.answer(card="monster:Moat Lurker")
    table.do("play-card")
    table.answer(card="monster:Moat Lurker")
    table.do("hour-back")
    assert next(iter(table.actions)) == "discard-down"
    table.do("discard-down", cards=[held(table)["Merchant"]])
    assert len(table.state.lord.hand) == 3


@pytest.mark.parametrize(("hour", "count"), [(2, 2), (3, 3), (6, 4), (9, 5), (10, 7)])
def test_his_powers_go_by_the_hour(hour, count):
    table = Party(mode="lord")
    table.rule("hour", hour)
    while not table.state.lord.prepared:
        table.likeliest()
    assert len(table.state.lord.powers) == count


def test_his_boss_waits_and_afterwards_the_hunters_thin_his_hand_and_draw_a_spare_item():
    table = lord_game()
    assert table.state.removed == ("boss:The Gatewarden", "boss:The Wax Bride")
    table.set(space=30)
    table.do("engage")
    assert table.foe.name == "Mother of Bats"
    table.attack("sssss")
    table.do("take-roll")
    table.answer(card="eye")
    for name in ("Key", "Sallet", "Oxfords", "Bandana"):
        table.answer(card=f"item:{name}")
    table.answer(choice=table.question.fields[0].options[0].value)
    assert [one.name for one in table.state.treasure.values()] == ["Sallet", "Oxfords", "Bandana"]
    assert table.game.seen_by(table.state, None).lord.hand == table.state.lord.hand
    hand = held(table)
    table.do("thin-hand", remove=hand["Kennel Horror"], cards=[hand["Merchant"]])
    assert list(held(table)) == ["Belfry Bat"]
    assert "monster:Kennel Horror" in table.state.removed
    assert (table.state.lord.powers, next(iter(table.actions))) == ((), "prepare")


def test_a_drop_of_two_items_draws_three():
    table = lord_game(hand=["monster:Hollow Cuirass"] * 3)
    play_on_the_hunter(table, "Hollow Cuirass")
    table.do(f"harm:{table.foe.id}", damage=36)
    for name in ("Key", "Sallet", "Oxfords"):
        table.answer(card=f"item:{name}")
    table.likeliest()
    assert [one.name for one in table["h1"].items.values()] == ["Sallet", "Oxfords"]


def test_bleed_and_trance_each_work_once():
    table = lord_game()
    table.set(hearts=9)
    table.do("power", power="bleed:h1")
    play_on_the_hunter(table, "Kennel Horror")
    table.attack("sssss")
    table.do("power", power="trance")
    table.answer(combat=dice("sxxrr"))
    assert (table["h1"].hearts, table["h1"].hp, table.foe.hp) == (0, 14, 14)
    assert table.refusal("power")


def test_malediction_lasts_a_round_and_regenerate_stops_at_full():
    table = lord_game("simon", powers=["malediction", "regenerate"])
    play_on_the_hunter(table, "Kennel Horror")
    table.do("power", power=f"malediction:{table.foe.id}")
    table.attack("xrrrr")
    assert table["h1"].hp == 15
    table.do(f"harm:{table.foe.id}", damage=6)
    table.do("power", power=f"regenerate:{table.foe.id}")
    table.answer(movement=[5, 5])
    table.do("end-turn")
    table.attack("xxxrr")
    assert (table["h1"].hp, table.foe.hp) == (11, 24)


def test_vanish_raise_and_nightmare():
    table = lord_game(powers=["vanish", "raise"])
    table.rule("lord.powers", ["vanish", "raise", "nightmare"])
    table.do("power", power="vanish")
    for _ in range(3):
        table.answer(card="monster:Candle Imp")
    table.do("power", power="raise:Kennel Horror")
    table.do("power", power="nightmare:Merchant")
    assert list(held(table)) == ["Candle Imp", "Kennel Horror", "Merchant"]
    assert table.state.discards == ("monster:Belfry Bat",)


def test_nightmare_cannot_fetch_a_curse_card_from_before_the_switch():
    table = Party("simon", "maria")
    for event in ("Curse card", "Succubus"):
        table.event(event)
        table.do("end-turn")
    table.event("Lord of the Castle")
    table.answer(combat=dice("xxxxx"))
    while not table.state.lord.prepared:
        table.likeliest()
    table.rule("lord.powers", ["nightmare"])
    assert [one.hint for one in table.actions["power"].fields[0].options] == ["Succubus"]


def test_the_fairy_journal_makes_him_play_another_monster_or_goes_to_the_deck():
    table = lord_game("juste")
    table.grant("Fairy Journal")
    table.set(hearts=2)
    play_on_the_hunter(table, "Kennel Horror", refill="event:Zead")
    table.do(table.offered("fairy-journal")[0])
    assert [one.label for one in table.actions["play-card"].fields[0].options] == ["Belfry Bat"]
    table.do("play-card")
    assert list(held(table)) == ["Merchant", "Zead", "Kennel Horror"]

    table = lord_game("juste", hand=["monster:Belfry Bat", "event:Zead", "event:Merchant"])
    table.grant("Fairy Journal")
    table.set(hearts=2)
    play_on_the_hunter(table, "Belfry Bat", refill="event:Hammer")
    table.do(table.offered("fairy-journal")[0])
    assert (table.question.label, table.question.seat) == ("Draw a monster for Juste", "h1")


def test_he_picks_one_of_two_locations_and_one_of_two_forms():
    table = Party(mode="lord", map_deck="locations")
    table.do("prepare")
    assert "Reverse Clock Tower" not in [one.label for one in table.question.fields[0].options]
    table.answer(card="location:Cold Scullery")
    table.answer(card="location:Chaotic Realm")
    table.answer(choice="location:Cold Scullery")
    assert [one.name for one in table.state.stages[1].locations] == ["Cold Scullery"]

    table = lord_game("simon")
    table.face_dracula()
    table.answer(card="form:Dracula, the Fog")
    table.answer(choice="form:Dracula, the Fog")
    assert (table.foe.name, "form:Count" in table.state.discards) == ("Dracula, the Fog", True)


def test_five_scythes_switch_the_mode_in_mid_game():
    table = Party("simon", "maria", "eric", player_2="Tom")
    table.set("h2", relics=["ring"])
    table.event("Lord of the Castle")
    table.answer(combat=dice("xxxxs"))
    table.answer(combat=dice("xxxxx"))
    assert (table.state.mode, table.state.lord.player, table["h3"].relics) == (
        "lord",
        "Tom",
        ("ring",),
    )
    assert [seat.id for seat in table.game.seats(table.state)] == ["h1", "h3", "dracula"]
    while not table.state.lord.prepared:
        table.likeliest()
    table.do("end-turn")
    assert (table.state.turn.hunter, table["h1"].at) == ("h3", Spot(1, 3))
