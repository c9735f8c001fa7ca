import pytest

from campaign.errors import RefusedError
from campaign.games.night_is_darker import GAME
from tests.games.night_is_darker.order import WINS, after_hunt


@pytest.mark.parametrize(
    ("hunt", "reward", "cost"),
    [
        (19, "run", 3),
        (20, "get-out", 2),
        (20, WINS[20], 3),
        (21, WINS[21], 3),
        (22, WINS[22], 3),
        (23, "solved", 4),
    ],
)
def test_the_cost_of_a_transfusion(hunt, reward, cost):
    table = after_hunt(hunt, [reward], turned=["Benny"], focus={"Benny": 5})
    table.do("transfuse", hunter="Benny")
    assert (table.hunter("Benny").focus, table.hunter("Benny").turned) == (5 - cost, False)


def test_focus_stops_at_zero_and_the_log_notes_the_shortfall():
    table = after_hunt(23, turned=["Benny"], focus={"Benny": 1})
    table.do("transfuse", hunter="Benny")
    assert table.hunter("Benny").focus == 0
    assert table.log[-1] == "Benny was cured by a Transfusion for 1 Focus, 3 short of its cost."


def test_the_cure_comes_before_spending_and_is_not_optional():
    table = after_hunt(19, turned=["Benny"], focus={"Benny": 5})
    for spending in ("learn-new", "buy-new"):
        assert table.refusal(spending, "Benny") == "Benny needs the Transfusion first."
    assert table.refusal("buy-new", "Magenta") is None
    table.begin()
    assert (table.hunter("Benny").focus, table.hunter("Benny").turned) == (2, False)


@pytest.mark.parametrize("hunt", [19, 21, 23])
def test_each_hunter_may_learn_one_ability(hunt):
    table = after_hunt(hunt, focus={"Benny": 9, "Magenta": 4})
    table.do("learn-new", hunter="Benny", name="Steady Aim", price=4)
    assert "has learnt the 1 Ability" in table.refusal("learn-new", "Benny")
    table.do("learn", hunter="Magenta", card="Steady Aim")
    assert (table.hunter("Benny").focus, table.hunter("Magenta").focus) == (5, 0)


def test_there_is_no_training_after_hunt_22():
    assert "no time for Training" in after_hunt(22).refusal("learn-new", "Benny")


@pytest.mark.parametrize(
    ("route", "next_hunt", "may_train"), [("return-home", 22, True), ("stay-on-site", 21, False)]
)
def test_hunt_20s_choice_comes_before_training(route, next_hunt, may_train):
    table = after_hunt(20)
    assert "stay or go" in table.refusal("learn-new", "Benny")
    assert "begin-hunt" not in table.actions
    table.do(f"route:{route}")
    assert table.state.next_hunt == next_hunt
    assert (table.refusal("learn-new", "Benny") is None) == may_train
    assert table.refusal("buy-new", "Benny") is None


def test_an_ability_is_learnt_once():
    table = after_hunt(19, focus={"Benny": 9})
    table.do("learn-new", hunter="Benny", name="Steady Aim", price=1)
    table.reach(22)
    assert table.refusal("learn", "Benny") == "Benny knows Steady Aim already."


def test_a_card_that_is_too_dear_is_refused_with_both_numbers():
    table = after_hunt(19, focus={"Benny": 2, "Magenta": 3})
    with pytest.raises(RefusedError, match="Benny has 2 Focus and Crossbow costs 3"):
        table.do("buy-new", hunter="Benny", name="Crossbow", price=3)
    table.do("buy-new", hunter="Magenta", name="Crossbow", price=3)
    assert table.refusal("buy", "Benny") == "Benny has 2 Focus and Crossbow costs 3."


def test_retyping_a_card_leaves_the_copies_that_are_held():
    table = after_hunt(19, focus={"Benny": 9, "Magenta": 9})
    table.do("buy-new", hunter="Benny", name="Crossbow", price=3, effect="Two dice.")
    table.do("buy-new", hunter="Magenta", name="crossbow", price=4, effect="Three dice.")
    assert table.hunter("Benny").equipment[0].effect == "Two dice."
    assert [option.hint for option in table.actions["buy:h1"].fields[0].options] == ["4 Focus"]


def test_a_full_dashboard_takes_no_more():
    table = after_hunt(19, focus={"Benny": 9})
    table.rule("settings.small_slots", 1)
    table.do("buy-new", hunter="Benny", name="Flare", price=1)
    assert "Discard something first" in table.refusal("buy", "Benny")
    table.do("discard", hunter="Benny", card="Flare")
    assert table.refusal("buy", "Benny") is None


def test_the_two_beside_kophas_lose_their_equipment_for_good():
    table = after_hunt(21, focus={"Benny": 9, "Magenta": 9})
    for name in ("Benny", "Magenta"):
        table.do("buy-new", hunter=name, name="Flare", price=1)
    table.do("learn-new", hunter="Benny", name="Steady Aim", price=1)
    table.begin()
    table.finish()
    assert [len(hunter.equipment) for hunter in table.state.party] == [0, 0, 1]
    assert len(table.hunter("Benny").abilities) == 1


def test_focus_is_explained_from_the_hunts_end_through_a_ruling():
    table = after_hunt(19, turned=["Benny"], focus={"Benny": 6}, its_real=["Benny"])
    table.do("transfuse", hunter="Benny")
    table.rule("hunters.h1.focus", 6)
    table.do("buy-new", hunter="Benny", name="Flare", price=2)
    assert str(GAME.board(table.state).focus(table.hunter("Benny"))) == (
        "6 at the end of Hunt 19 + 2 It's Real − 3 Transfusion + 1 by ruling − 2 Flare = 4"
    )


def test_unspent_focus_carries_over():
    assert after_hunt(19, focus={"Benny": 4}).reach(23).hunter("Benny").focus == 4


def test_a_quick_cure_shows_its_working():
    table = after_hunt(20, ["get-out"], turned=["Benny"])
    assert "3 after Hunt 20 − 1 for Get Out = 2" in table.workings


def test_sitting_out_the_next_hunt_does_not_dodge_the_transfusion():
    table = after_hunt(19, turned=["Benny"], focus={"Benny": 5})
    table.do("sit-out", hunter="Benny")
    table.begin()
    assert (table.hunter("Benny").focus, table.hunter("Benny").turned) == (2, False)


def test_the_large_dashboard_has_its_own_number_of_slots():
    table = after_hunt(21, focus={"Benny": 7, "Magenta": 6})
    table.rule("settings.small_slots", 1)
    table.rule("settings.large_slots", 2)
    for name in ("Benny", "Magenta"):
        table.do("buy-new", hunter=name, name="Flare", price=1)
    assert table.refusal("buy", "Benny") is None
    assert "has 1 slot" in table.refusal("buy", "Magenta")


def test_a_downtime_with_time_for_two_abilities_allows_no_third():
    table = after_hunt(19)
    table.rule("downtime.abilities", 2)
    for name in ("Steady Aim", "Second Wind"):
        table.do("learn-new", hunter="Benny", name=name, price=0)
    assert "has learnt the 2 Abilities" in table.refusal("learn-new", "Benny")


def test_equipment_may_share_its_name_with_an_ability():
    table = after_hunt(19)
    for verb in ("learn-new", "buy-new"):
        table.do(verb, hunter="Benny", name="Stake", price=0)
    assert [card.name for card in table.hunter("Benny").equipment] == ["Stake"]


def test_one_hunters_retirement_leaves_the_others_their_shopping():
    table = after_hunt(19)
    table.do("retire:h1")
    assert [key for key in table.actions if "buy-new" in key] == ["buy-new:h2", "buy-new:h3"]
