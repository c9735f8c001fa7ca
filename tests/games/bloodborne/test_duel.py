from collections import Counter

import pytest

from campaign.errors import BadValuesError, RefusedError
from campaign.games.bloodborne.decks import UNNAMED
from tests.games.bloodborne.chalice import BLOODTHIRSTY, Chalice, duel, face_to_face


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
        table.do(next(iter(table.actions)))
    kinds = Counter(tile.kind for tile in table.hunt.tiles.values())
    assert kinds == {"entrance": 1, "gate": 1, "lever": 2, "arena": 1, "plain": 7}
    table.spawn("Arena")
    assert "boss" not in table.hunt.enemies


def test_play_goes_clockwise_from_a_drawn_first_player_with_no_hunt_track():
    table = duel(3).lay_a_corridor().start(first="h2")
    order = []
    for place in ("Tile 1", "Tile 3", "Tile 5"):
        order.append(table.hunt.turn)
        table.spawn(place)
        table.do("recover")
    assert (order, table.hunt.turn) == (["h2", "h3", "h1"], "h2")
    assert (table.hunt.round, table.hunt.track, "advance-track" in table.actions) == (2, 1, False)


def test_a_hunter_spawns_at_least_two_tiles_from_every_other():
    table = duel().lay_a_corridor().start()
    table.spawn("Tile 3")
    table.do("recover")
    allowed = [
        one.label
        for one in table.actions.values()
        if one.id.startswith("spawn:") and not one.refusal
    ]
    assert allowed == [
        f"Spawn on {name}" for name in ("Chalice Entrance", "Tile 1", "Tile 5", "Tile 6")
    ]
    with pytest.raises(RefusedError, match="Rifle Spear is 1 tile away"):
        table.spawn("Tile 4")


def test_on_a_map_too_small_for_that_the_farthest_tile_will_do():
    table = Chalice()
    table.rule("settings.duel_tiles", 1)
    table.begin("duel").lay_a_corridor().start().spawn("Tile 1")
    table.do("recover")
    assert table.refusal(f"spawn:{table.tile('Tile 1')}")
    table.spawn("Chalice Entrance")


def test_one_action_ends_the_turn_and_only_recover_draws():
    table = face_to_face()
    for left in (2, 1, 0):
        table.go("Tile 2")
        assert (table.hunt.turn, table.hunter("h1").hand) == ("h2", left)
        table.do("recover")
    for action in ("attack:h2", "transform", "dream", f"move:{table.tile('Tile 1')}"):
        assert "Recover first" in table.refusal(action)
    table.do("recover")
    assert (table.hunt.turn, table.hunter("h1").hand) == ("h2", 3)


def test_enemies_activate_after_a_turn_and_stay_dead():
    table = duel(rites=[BLOODTHIRSTY]).lay_a_corridor()
    near, _ = table.spawn_enemy(on="Tile 1"), table.spawn_enemy(on="Tile 6")
    table.start().spawn("Tile 2")
    table.go("Tile 1")
    assert (table.hunt.activating, table.hunt.turn) == ((near,), "h1")
    table.do(f"maul:{near}:h1", damage=1)
    assert table.hunter("h1").health == 4
    table.do("enemies-done")
    table.spawn("Tile 4")
    table.do("recover")
    table.do(f"strike:{near}", damage=4)
    with pytest.raises(RefusedError, match="stay dead"):
        table.spawn_enemy(on="Tile 1")
    [(key, rite)] = table.hunt.rites.items()
    assert not rite.completed
    assert "can't be completed" in table.refusal(f"remove-token:{key}")


@pytest.mark.parametrize(
    ("attack", "answer", "healths"),
    [
        (("fast", 2), ("slow", 3), [3, 4]),
        (("fast", 2, "stagger"), ("slow", 3), [6, 4]),
        (("medium", 2), ("fast", 1, "stagger"), [5, 6]),
        (("slow", 2, "stagger"), ("fast", 3), [3, 4]),
        (("medium", 2, "stagger"), ("medium", 3, "stagger"), [3, 4]),
        (("slow", 4), ("fast", 0, "firearm", "stagger"), [6, 6]),
        (("fast", 2, "stagger"), ("medium", 1, "firearm"), [6, 4]),
        (("slow", 2), ("fast", 5, "transform", "stagger"), [6, 4]),
        (("slow", 2), ("fast", 5, "none", "stagger"), [6, 4]),
    ],
)
def test_a_clash_resolves_by_speed_and_stagger(attack, answer, healths):
    table = face_to_face()
    table.clash(attack, answer)
    assert [hunter.health for hunter in table.state.party] == healths
    assert table.hunt.turn == "h2"


def test_a_hunter_slain_by_a_faster_blow_does_not_strike_back():
    table = face_to_face()
    table.clash(("fast", 6), ("slow", 5))
    assert (table.hunter("h1").health, table.hunter("h2").insight) == (6, 2)


@pytest.mark.parametrize(("speed", "health"), [("fast", 6), ("medium", 3), ("slow", 3)])
def test_move_2_escapes_only_a_slower_attack(speed, health):
    table = face_to_face()
    table.clash(("medium", 3), (speed, 0, "move"))
    assert table.tile("Tile 5") not in table.options
    table.answer(choice=table.tile("Tile 4"))
    assert (table.hunter("h2").health, table.hunter("h2").tile) == (health, table.tile("Tile 4"))


@pytest.mark.parametrize(
    ("deed", "stagger", "hand", "slots"),
    [
        ("transform", [], 2, 3),
        ("transform", ["stagger"], 2, 2),
        ("move", ["stagger"], 2, 2),
        ("none", [], 3, 3),
    ],
)
def test_an_answer_takes_a_card_and_a_slot_even_if_it_is_staggered(deed, stagger, hand, slots):
    table = face_to_face()
    table.clash(("fast", 1, *stagger), ("slow", 0, deed))
    defender = table.hunter("h2")
    assert (defender.hand, defender.slots, table.question) == (hand, slots, None)


@pytest.mark.parametrize("lacks", ["hand", "slots"])
def test_a_defender_with_no_card_or_no_empty_slot_gives_no_answer(lacks):
    table = face_to_face()
    table.rule(f"hunters.h2.{lacks}", 0)
    table.do("attack:h2")
    table.do("commit:h1", damage=3)
    table.do("reveal")
    assert table.hunter("h2").health == 3


def test_the_third_death_eliminates_and_the_last_hunter_wins():
    table = face_to_face(3)
    for insight in (2, 1, 0):
        table.rule("hunters.h2.tile", table.tile("Tile 1"))
        table.slay("h2")
        assert table.hunter("h2").insight == insight
    table.do("recover")
    assert (table.hunt.is_on, table.hunt.turn) == (True, "h3")
    table.rule("hunters.h3.insight", 1)
    table.slay("h3")
    assert (table.result.outcome, table.result.winner) == ("won", "h1")


def test_a_slain_hunter_respawns_with_the_hand_that_they_had():
    table = face_to_face()
    table.clash(("fast", 6), ("slow", 1))
    table.spawn("Tile 4")
    assert (table.hunter("h2").health, table.hunter("h2").hand) == (6, 2)


def test_the_last_two_falling_together_is_a_draw():
    table = face_to_face()
    for who in ("h1", "h2"):
        table.rule(f"hunters.{who}.insight", 1)
    table.clash(("slow", 6), ("slow", 6))
    assert (table.result.outcome, table.result.winner) == ("draw", None)


@pytest.mark.parametrize("count", [2, 3, 4])
def test_always_taking_the_likeliest_action_ends_a_duel(count):
    table = Chalice(count, app_draws=True)
    table.do("begin-duel")
    for _ in range(400):
        if table.hunt.is_on:
            table.do(next(one.id for one in table.actions.values() if not one.refusal))
    assert table.result.outcome in ("won", "draw")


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


def test_a_spawn_keeps_its_distance_from_both_of_two_rivals():
    table = duel(3).lay_a_corridor().start()
    for place in ("Chalice Entrance", "Tile 4"):
        table.spawn(place)
        table.do("recover")
    assert "Stake Driver is 1 tile away" in table.refusal(f"spawn:{table.tile('Tile 5')}")
    assert table.refusal(f"spawn:{table.tile('Tile 2')}") is None


@pytest.mark.parametrize(
    ("speed", "order"),
    [
        ("slow", "Both are slow, so they resolve together."),
        ("fast", "Fast beats slow, so Stake Driver goes first."),
    ],
)
def test_a_clash_explains_its_order(speed, order):
    table = face_to_face()
    table.clash(("slow", 1), (speed, 1))
    assert table.hunt.last_clash[1] == order
