"""Jaws of the Lion's file gives the numbers of the game."""

from functools import cache

import pytest

from campaign.errors import RefusedError
from campaign.games.from_file.cards import kind_called
from tests.games.from_file.tables import Table, seats

CLASSES = ["Demolitionist", "Hatchet", "Red Guard", "Voidwarden"]
LEVELS = [0, 45, 95, 150, 210, 275, 345, 420, 500]
MAIN_LINE = [1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 13, 15, 16, 17]
ITEMS = [
    kind_called("item").card({"name": f"Ware {n}", "number": n, "price": 15}) for n in range(1, 37)
]


def party(through=0, size=2, with_items=True):
    """Return a party that has won the main line up to that scenario."""
    return _after(MAIN_LINE.index(through) + 1 if through else 0, size, with_items).fork()


@cache
def _after(wins, size, with_items):
    if not wins:
        setup = seats(*["Ada", "Bo", "Cy", "Di"][:size], class_=CLASSES[:size])
        return Table("jaws-of-the-lion", cards=ITEMS if with_items else (), **setup)
    table = _after(wins - 1, size, with_items).fork()
    table.play(MAIN_LINE[wins - 1])
    return table


def open_numbers(table):
    return [table.rules.numbers[table.rules.key_of(name)] for name in table.stage("open")]


def test_each_class_has_its_hand_size_and_starts_without_gold():
    table = party(size=4)
    assert (table.values("hand_size"), table.values("gold")) == ([9, 10, 10, 11], [0] * 4)


@pytest.mark.parametrize(("level", "xp"), list(enumerate(LEVELS, 1))[1:])
def test_a_level_is_reached_at_its_xp(level, xp):
    table = party()
    table.give("h2", xp=xp - 1)
    table.do("gain:h2:xp")
    assert table.told[1:] == [f"Bo's Level is now {level}."]


def test_hit_points_follow_from_class_and_level():
    table, hit_points = party(size=4), []
    for xp in LEVELS:
        for who in table.state.characters:
            table.stock(who, "numbers", "xp", xp)
        hit_points.append(table.values("hit_points"))
    assert list(zip(*hit_points, strict=True)) == [
        (8, 9, 11, 12, 14, 15, 17, 18, 20),
        (8, 9, 11, 12, 14, 15, 17, 18, 20),
        (10, 12, 14, 16, 18, 20, 22, 24, 26),
        (6, 7, 8, 9, 10, 11, 12, 13, 14),
    ]


@pytest.mark.parametrize(
    ("levels", "difficulty", "expected"),
    [
        ((1, 1), 0, 1),
        ((2, 2), 0, 1),
        ((2, 3), 0, 2),
        ((9, 9), 0, 5),
        ((9, 9), 3, 7),
        ((1, 1), -2, 0),
    ],
)
def test_scenario_level_is_half_the_average_level_rounded_up(levels, difficulty, expected):
    table = party()
    for who, level in zip(("h1", "h2"), levels, strict=True):
        table.give(who, xp=LEVELS[level - 1])
    table.give("party", difficulty=difficulty)
    assert table.value("scenario_level") == expected


def test_scenario_level_counts_only_those_who_play_and_says_how():
    table = party()
    table.give("h2", xp=210)
    assert table.working("scenario_level") == (
        "(3 (average: 1 Level, 5 Level) ÷ 2) rounded up + 0 Difficulty = 2"
    )
    table.do("sit-out:h1")
    assert table.value("scenario_level") == 3


def test_what_follows_from_the_scenario_level():
    table, rows = party(), []
    table.give("party", difficulty=-1)
    for _ in range(8):
        rows.append([table.value(key) for key in ("gold_per_coin", "trap_damage", "bonus_xp")])
        table.do("gain:party:difficulty")
    assert list(zip(*rows, strict=True)) == [
        (2, 2, 3, 3, 4, 4, 5, 6),
        (2, 3, 4, 5, 6, 7, 8, 9),
        (4, 6, 8, 10, 12, 14, 16, 18),
    ]


def test_the_first_two_scenarios_give_no_bonus_xp_and_the_first_no_gold():
    table = party()
    table.play(1, coins__h1=3)
    assert (table.values("gold"), table.values("xp")) == ([0, 0], [0, 0])
    table.play(2, coins__h1=3, earned__h2=4)
    assert (table.values("gold"), table.values("xp")) == ([31, 25], [0, 4])
    table.play(3, earned__h1=5, battle_goal__h2=2)
    assert (table.values("xp"), table.values("checkmarks")) == ([11, 10], [0, 2])


def test_a_loss_keeps_coins_and_xp_but_opens_nothing():
    table = party(4)
    table.play(5, "lost", coins__h1=2, earned__h1=7)
    assert (table.value("gold", "h1"), table.value("xp", "h1")) == (25 + 4, 12 + 7)
    assert open_numbers(table) == [5]


def test_a_level_gained_in_a_scenario_does_not_raise_its_own_rewards():
    table = party(2)
    table.give("h1", xp=94)
    table.give("h2", xp=94)
    table.play(3, coins__h2=1)
    assert (table.values("xp"), table.value("gold", "h2")) == ([100, 100], 25 + 2)
    assert table.value("scenario_level") == 2


@pytest.mark.parametrize(
    ("number", "path", "gold", "xp", "checkmarks", "item", "opens"),
    [
        (4, 3, 0, 0, 0, 14, [5]),
        (5, 4, 0, 25, 0, None, [6]),
        (6, 5, 0, 0, 1, None, [7, 8]),
        (7, 6, 0, 20, 0, None, [9]),
        (8, 6, 0, 20, 0, None, [9]),
        (9, 7, 0, 20, 0, None, [10]),
        (10, 9, 0, 15, 0, None, [11, 12]),
        (11, 10, 0, 0, 0, 28, [13, 19]),
        (12, 10, 0, 0, 0, 28, [14, 18]),
        (13, 11, 0, 0, 1, None, [15, 19]),
        (19, 11, 0, 0, 0, 31, [13]),
        (15, 13, 10, 0, 0, None, [16, 19]),
        (16, 15, 0, 15, 0, 29, [17, 19]),
        (17, 16, 30, 25, 0, None, [19]),
    ],
)
def test_rewards_and_what_opens(number, path, gold, xp, checkmarks, item, opens):
    table, keys = party(path), ("gold", "xp", "checkmarks")
    before, bonus = [table.value(key, "h2") for key in keys], table.value("bonus_xp")
    table.play(number, **{"one__1": "h2"} if item else {})
    gained = [table.value(key, "h2") - was for key, was in zip(keys, before, strict=True)]
    assert gained == [gold, xp + bonus, checkmarks]
    assert table.value("items", "h2") == ((f"Ware {item}",) if item else ())
    assert open_numbers(table) == opens
    assert table.standing.status == ("won" if number == 17 else "playing")


def test_the_other_branch_joins_again_at_15():
    table = party(10)
    for number in (12, 18, 14):
        table.play(number)
    assert open_numbers(table) == [15]
    assert table.stage("blocked") == ["Hidden Tumor", "Defiled Sewers"]


def test_perks_come_from_levels_checkmarks_and_scenario_3():
    table = party(3)
    table.give("h1", xp=45, checkmarks=25)
    assert table.value("checkmarks", "h1") == 18
    table.do("mark:h1:perks", ticked=[str(box) for box in range(1, 9)])  # 1 + 6 + 1
    with pytest.raises(RefusedError, match="earned 8 of Perks, not 9"):
        table.do("mark:h1:perks", ticked=[str(box) for box in range(1, 10)])
    assert len(table.actions["mark:h2:perks"].fields[0].options) == 15


@pytest.mark.parametrize(("through", "last"), [(1, 0), (2, 13), (4, 14), (9, 20), (15, 26)])
def test_the_shop_grows(through, last):
    table = party(through)
    shop = table.shown("shop")
    wares = {one.card.values["number"]: one.left for one in shop.wares(table.runner.library, "h1")}
    copies = {
        number: 2 if number <= 14 or number in (20, 26) else 1 for number in range(1, last + 1)
    }
    assert wares == copies | ({14: 1} if last >= 14 else {})  # Ada has the other 14


def test_buying_and_selling():
    table = party(2, size=3)
    table.do("buy:h1:shop", card="Ware 1")
    table.do("buy:h2:shop", card="1")
    assert table.values("gold") == [10, 10, 25]
    for who, card, refusal in [
        ("h3", "Ware 1", "sold out"),
        ("h3", "Ware 15", "not on sale"),
        ("h1", "Ware 2", "Ada has 10 Gold, and Ware 2 costs 15"),
    ]:
        with pytest.raises(RefusedError, match=refusal):
            table.do(f"buy:{who}:shop", card=card)
    table.do("sell:h1:shop", card="Ware 1")
    assert (table.value("gold", "h1"), table.value("items", "h1")) == (10 + 7, ())
    with pytest.raises(RefusedError, match="Bo has Ware 1 already"):
        table.do("buy:h2:shop", card="Ware 1")


def test_an_item_is_typed_in_once_and_a_reward_takes_its_name():
    table = party(4, with_items=False)
    assert table.value("items", "h1") == ("Item 14",)
    with pytest.raises(RefusedError, match="Type the price of Boots"):
        table.do("buy:h2:shop", card="Boots")
    table.do("buy:h2:shop", card="Boots", number=14, price=20)
    table.do("sell:h1:shop", card="Item 14")
    assert table.values("gold") == [25 + 10, 25 - 20]


def draw_event(table, number, option=None):
    table.do("press:party:city_event", chance="table")
    table.answer(card=f"City event {number}", chance="table")
    if option:
        table.answer(option=option, chance="table")


def test_city_events_open_the_side_scenarios():
    assert party(2).refusal("press:party:city_event") == "The city deck comes with scenario 3."
    table = party(3, size=4)
    for number in range(17, 23):
        draw_event(table, number, "A" if number > 18 else None)
    assert open_numbers(table) == [4, 20, 21, 22, 23, 24, 25]
    for number in range(20, 26):
        table.play(number)
    assert table.values("gold") == [25 + 10 + 15] * 4
    assert table.value("items", "h1") == tuple(f"Ware {n}" for n in range(33, 37))


def test_a_class_event_needs_its_class_and_option_b_draws_again():
    table = party(3)
    draw_event(table, 19, "A")
    assert (table.log[-1], open_numbers(table)) == ("Option A needs the Red Guard.", [4])
    draw_event(table, 20, "B")
    assert table.question.label == "Draw from City deck"


def test_event_13_lowers_prices_until_the_next_scenario():
    table = party(3)
    draw_event(table, 13, "A")
    table.do("buy:h1:shop", card="Ware 1")
    table.play(4, "lost")
    table.do("buy:h2:shop", card="Ware 1")
    assert table.values("gold") == [25 - 10, 25 - 15]
