"""What each seat sees and is told against a Lord of the Castle."""

import pytest
from msgspec.structs import replace

from campaign.games.castlevania import GAME
from campaign.games.castlevania.cards.faces import Gear
from campaign.games.castlevania.cards.kinds import EVENT, ITEM, MONSTER
from campaign.games.castlevania.play.hunters import levels
from campaign.games.castlevania.play.hunters.items import ItemGained, ItemGiven
from campaign.games.castlevania.play.hunters.loot import TreasureLaid
from campaign.rules.events import Secret
from tests.games.castlevania.dracula import BOSSES, HAND, lord_game, with_a_real_hand
from tests.games.castlevania.party import Party, dice, names, options


def test_only_dracula_sees_his_hand_his_powers_and_his_boss():
    state = lord_game().state
    for seat in ("dracula", "h1", None):
        lord, shown = state.lord, GAME.seen_by(state, seat).lord
        same = [shown.hand == lord.hand, shown.powers == lord.powers, shown.boss == lord.boss]
        assert same == [seat == "dracula"] * 3


def seen_by_each(state, part):
    return [part(GAME.seen_by(state, seat)) for seat in ("h1", "h2", "h3", "dracula")]


def last_line(table, kind):
    """The newest such event's open line, and its secret one if it has any."""
    event, state = [(one, state) for one, state in table.told() if isinstance(one, kind)][-1]
    return event.tell(state), event.secret(state)


def test_only_its_hunter_sees_an_item_that_is_not_equipped():
    table = Party("simon", "maria", "eric", mode="lord")
    table.set("h2", items=["item:Sallet", "item:Key"], equipped=["h2-r1"])
    hidden = ["Sallet", "Face down"]
    shown = seen_by_each(table.state, lambda state: names(state.hunters["h2"]))
    assert shown == [hidden, ["Sallet", "Key"], hidden, hidden]


def test_only_its_hunter_sees_a_skill_that_needs_a_slot_and_has_none():
    table = Party("maria", "simon", "eric", mode="lord")
    table.set("h2", unlocked=["leather-whip", "whip-swing", "axe"])
    shown = seen_by_each(table.state, lambda state: len(state.hunters["h2"].unlocked))
    assert shown == [2, 3, 2, 2]


def test_a_bosss_treasure_is_hidden_from_dracula_and_the_hunter_that_he_was():
    state = Party("simon", "maria", "eric", mode="lord").state
    state = state.with_hunter("h1", presence="dead").with_hunter("h2", presence="dracula")
    shown = seen_by_each(
        replace(state, treasure={"a": Gear("Key")}), lambda one: one.treasure["a"].name
    )
    assert shown == ["Key", "Face down", "Key", "Face down"]


def test_everything_that_he_draws_and_chooses_is_asked_in_secret():
    table = Party(mode="lord")
    asked = [table.actions["prepare"]]
    table.do("prepare")
    bosses = [{"card": f"boss:{name}"} for name in BOSSES]
    hand = [{"card": card} for card in HAND]
    for answer in (
        *bosses,
        {"choice": "boss:Mother of Bats"},
        *hand,
        {"powers": ["bleed", "raise"]},
    ):
        asked.append(table.question)
        table.answer(**answer)
    assert {(one.seat, one.secret) for one in (*asked, table.actions["power"])} == {
        ("dracula", True)
    }


def test_a_drawn_item_is_picked_in_secret_and_told_only_to_its_hunter():
    table = with_a_real_hand()
    table.do("effect:h1", effect="item")
    table.draw_items("Sallet", "Key")
    assert table.question.secret
    table.likeliest()
    assert last_line(table, ItemGained) == (
        "Juste took an item.",
        Secret(("h1",), "Juste took Key."),
    )


def test_a_gift_is_told_to_its_giver_and_its_taker():
    table = with_a_real_hand(hunter_2="maria")
    table.give("Key")
    table.do("give:h2")
    secret = Secret(("h1", "h2"), "Juste gave Key to Maria.")
    assert last_line(table, ItemGiven) == ("Juste gave an item to Maria.", secret)


def test_a_monsters_own_drop_is_no_secret():
    table = with_a_real_hand()
    table.meet(hp=1, drop="Javelin")
    table.attack("sssss")
    assert last_line(table, ItemGained) == ("Juste took Javelin.", None)


def test_the_keeps_torch_is_no_secret():
    table = with_a_real_hand()
    table.enter_keep()
    table.do("take-torch")
    assert last_line(table, ItemGained) == ("Juste took Wall Torch.", None)


def test_an_item_from_the_treasury_is_no_secret():
    table = with_a_real_hand()
    table.give("Key")
    table.do("discard-item:h1")
    table.event("Treasury")
    table.answer(choice="Key")
    assert last_line(table, ItemGained) == ("Juste took Key.", None)


def test_the_guardian_armors_prizes_are_no_secret():
    table = with_a_real_hand()
    table.event("Guardian Armor")
    for _ in range(5):
        table.answer(combat=dice("sssss"))
    table.draw_items("Sallet")
    table.answer(choice="h1")
    assert last_line(table, ItemGained) == ("Juste took Sallet.", None)


def test_a_bosss_treasure_is_counted_openly_and_named_to_the_hunters():
    laid = TreasureLaid({"a": Gear("Key"), "b": Gear("Pie")}, ("h1", "h2"), hidden=True)
    secret = Secret(("h1", "h2"), "The boss left Key and Pie.")
    assert (laid.tell(GAME.initial), laid.secret(GAME.initial)) == (
        "The boss left 2 items.",
        secret,
    )


@pytest.mark.parametrize(
    ("card", "line"),
    [("axe", "Juste unlocked a card."), ("fairy-journal", "Juste unlocked Fairy Journal.")],
)
def test_an_unlocked_card_is_a_secret_if_it_needs_a_slot(card, line):
    table = with_a_real_hand()
    table.do("start-with:h1", card="dagger")
    table.set(levels_due=1)
    table.do("unlock:h1", card=card)
    assert last_line(table, levels.Unlocked)[0] == line


def test_a_starting_card_is_no_secret():
    table = with_a_real_hand()
    table.do("start-with:h1", card="dagger")
    assert last_line(table, levels.Unlocked) == ("Juste starts with Dagger.", None)


def test_a_soul_is_no_secret():
    table = with_a_real_hand(hunter_2="soma")
    table.meet("Warg", hp=1, soul=True)
    table.attack("sssss")
    assert last_line(table, levels.Unlocked) == ("Soma unlocked Warg soul.", None)


def test_a_card_that_was_face_down_is_given_up_in_secret():
    table = with_a_real_hand()
    table.set(unlocked=["vampire-killer", "axe"])
    table.do("effect:h1", effect="lose-level")
    secret = Secret(("h1",), "Juste gave up Axe.")
    assert last_line(table, levels.LevelLost) == ("Juste gave up a card.", secret)


@pytest.mark.parametrize(
    ("kind", "values"), [(MONSTER, {"hp": 9}), (EVENT, {})], ids=["monster", "event"]
)
def test_a_card_that_he_types_in_joins_the_library_only_once_it_is_shown(kind, values):
    table = lord_game(powers=["vanish", "raise"])
    table.put("lord.hand", [])
    table.move()
    table.do("refill")
    table.answer(card=f"new:{kind.id}")
    table.answer(name="Zebra", **values)
    table.answer(chance="app")
    assert not table.runner.library.find(kind, "Zebra")
    table.do("power", power="vanish")
    assert table.runner.library.find(kind, "Zebra")


def test_a_monster_that_he_types_in_joins_the_library_when_he_plays_it():
    table = lord_game()
    table.put("lord.hand", [])
    table.move()
    table.do("refill")
    table.answer(card="new:monster")
    table.answer(name="Zebra", hp=9)
    for _ in range(2):
        table.answer(card="monster:Candle Imp")
    assert not table.runner.library.find(MONSTER, "Zebra")
    table.do("play-card")
    assert table.runner.library.find(MONSTER, "Zebra")


@pytest.mark.parametrize("lost", ["at once", "later"])
def test_an_item_that_is_typed_in_joins_the_library_once_it_is_discarded(lost):
    table = with_a_real_hand()
    table.do("effect:h1", effect="item")
    table.answer(card="new:item")
    table.answer(name="Walrus")
    table.draw_items("Key")
    walrus, key = options(table.question)
    table.answer(choice=walrus if lost == "at once" else key)
    if lost == "later":
        assert not table.runner.library.find(ITEM, "Walrus")
        table.do("discard-item:h1")
    assert table.runner.library.find(ITEM, "Walrus")
