import pytest

from campaign.errors import RefusedError
from tests.games.bloodborne.chalice import (
    BLOODTHIRSTY,
    Chalice,
    cornered,
    duel,
    face_to_face,
)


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


def beside_a_dog(**setup):
    """Rifle Spear has ended the duel's first turn on Tile 1, with a Rabid Dog."""
    table = duel(**setup).lay_a_corridor()
    dog, _ = table.spawn_enemy(on="Tile 1"), table.spawn_enemy(on="Tile 6")
    table.start().spawn("Tile 1")
    table.do("recover")
    return table, dog


def test_the_enemies_near_a_hunter_activate_after_their_turn():
    table, dog = beside_a_dog()
    assert (table.hunt.activating, table.hunt.turn) == ((dog,), "h1")
    assert table.standing.half_done == ("Rifle Spear has 3 Insight and Stake Driver has 3 Insight",)


def test_no_enemy_spawns_once_the_duel_has_begun():
    for table in (cornered(), beside_a_dog()[0]):
        with pytest.raises(RefusedError, match="stay dead"):
            table.spawn_enemy()


def test_a_rite_adds_its_damage_and_is_never_completed():
    table, dog = beside_a_dog(rites=[BLOODTHIRSTY])
    table.do(f"maul:{dog}:h1", damage=1)
    table.do(f"strike:{dog}", damage=4)
    [(key, rite)] = table.hunt.rites.items()
    assert (table.hunter("h1").health, rite.completed) == (4, False)
    for verb in ("remove-token", "add-token"):
        assert "can't be completed" in table.refusal(f"{verb}:{key}")


def test_the_third_death_eliminates_and_the_last_hunter_wins():
    table = face_to_face(3)
    for insight in (2, 1, 0):
        table.rule("hunters.h2.tile", table.tile("Tile 1"))
        table.slay("h2")
        assert table.hunter("h2").insight == insight
    assert table.log[-1] == "Stake Driver was slain, and is eliminated."
    table.do("recover")
    assert (table.hunt.is_on, table.hunt.turn) == (True, "h3")
    table.rule("hunters.h3.insight", 1)
    table.slay("h3")
    assert (table.result.outcome, table.result.winner) == ("won", "h1")


@pytest.mark.repeats
@pytest.mark.parametrize("count", [2, 3, 4])
def test_always_taking_the_likeliest_action_ends_a_duel(count):
    table = Chalice(count, app_draws=True)
    table.do("begin-duel")
    for _ in range(400):
        if table.hunt.is_on:
            table.take_the_likeliest()
    assert table.result.outcome in ("won", "draw")


def test_a_spawn_keeps_its_distance_from_both_of_two_rivals():
    table = duel(3).lay_a_corridor().start()
    for place in ("Chalice Entrance", "Tile 4"):
        table.spawn(place)
        table.do("recover")
    assert "Stake Driver is 1 tile away" in table.refusal(f"spawn:{table.tile('Tile 5')}")
    assert table.refusal(f"spawn:{table.tile('Tile 2')}") is None


@pytest.mark.parametrize("answer", ["strike:{foe}", "dodge"])
def test_hitting_back_at_an_enemy_or_dodging_it_costs_a_card_and_a_slot(answer):
    table, foe = beside_a_dog()
    table.do(answer.format(foe=foe))
    hunter = table.hunter("h1")
    assert (hunter.hand, hunter.slots, table.hunt.phase) == (2, 2, "enemies")


def test_an_action_that_the_app_does_not_know_still_costs_a_card_and_the_turn():
    table = cornered()
    table.do("play-card")
    assert (table.hunter("h1").hand, table.hunter("h1").slots, table.hunt.turn) == (2, 3, "h2")


def test_a_cards_effect_may_fill_or_empty_a_slot_and_discard_but_never_draw():
    table = cornered()
    assert (
        table.refusal("gain:h1:slots") == "Rifle Spear can't have more than 3 empty Attack Slots."
    )
    for action in ("spend:h1:slots", "spend:h1:slots", "gain:h1:slots", "spend:h1:hand"):
        table.do(action)
    assert (table.hunter("h1").slots, table.hunter("h1").hand, table.hunt.turn) == (2, 2, "h1")
    assert "gain:h1:hand" not in table.actions


def test_any_attack_needs_an_empty_slot_which_transform_provides():
    table = cornered()
    table.rule("settings.duel_respawns", True)
    foe = table.spawn_enemy()
    table.rule("hunters.h1.slots", 0)
    for attack in ("attack:h2", f"strike:{foe}"):
        assert "Transform first" in table.refusal(attack)
    table.do("transform")
    assert (table.hunter("h1").slots, table.hunter("h1").hand) == (3, 2)


def test_picking_up_a_consumable_costs_a_card():
    table = face_to_face()
    table.do(f"stock:{table.tile('Tile 2')}")
    table.do("pick-up")
    assert (table.hunter("h1").consumables, table.hunter("h1").hand) == (1, 2)


@pytest.mark.parametrize(
    ("hand", "told", "working"),
    [
        (1, "Rifle Spear recovered, and holds 3 cards.", "1 in hand + 2 drawn = 3"),
        (4, "Rifle Spear passed, with a full hand.", ""),
    ],
)
def test_the_log_says_what_recovering_drew(hand, told, working):
    table = cornered()
    table.rule("hunters.h1.hand", hand)
    table.do("recover")
    assert (table.log[-2], table.workings[-2]) == (told, working)


def test_a_move_goes_up_to_two_tiles_and_those_nearest_a_rival_come_first():
    table = face_to_face()
    table.rule("hunters.h2.tile", table.tile("Tile 5"))
    assert [one.label for one in table.actions.values() if one.id.startswith("move:")] == [
        *("Move to Tile 4", "Move to Tile 3", "Move within Tile 2"),
        *("Move to Tile 1", "Move to Chalice Entrance"),
    ]


@pytest.mark.parametrize(("to", "did"), [("Tile 1", "to"), ("Tile 2", "within"), ("Tile 3", "to")])
def test_the_log_tells_a_move_and_its_card(to, did):
    table = face_to_face()
    table.go(to)
    assert table.log[-3:-1] == [
        f"Rifle Spear moved {did} {to}.",
        "Rifle Spear played a card, and holds 2.",
    ]


def test_with_no_empty_slot_transforming_is_likelier_than_moving():
    table = cornered()
    assert list(table.actions)[2] == "transform"
    table.rule("hunters.h1.slots", 0)
    assert list(table.actions)[1] == "transform"
