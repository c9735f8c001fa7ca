import pytest

from campaign.errors import RefusedError
from tests.games.from_file.tables import Table, playing, seats

OIL = "party.oil.counter = { least = -2, most = 20, start = 13 }\n"


def wizard(wits=14):
    return Table("wanderers", **seats("Ada", class_=["Wizard"], wits=[wits]))


@pytest.mark.parametrize(("wits", "bonus"), [(7, -2), (9, -1), (10, 0), (15, 2)])
def test_a_modifier_is_rounded_down_and_starting_values_follow_from_it(wits, bonus):
    table = wizard(wits)
    assert (table.values("wits_bonus"), table.values("hit_points")) == ([bonus], [8 + bonus])


@pytest.mark.parametrize(
    ("details", "start"),
    [
        ("", 0),
        ("least = -6", 0),
        ("least = 3", 3),
        ("start = 9, most = 'players * 4'", 4),
        ("least = -6, most = -2", -2),
    ],
)
def test_a_counter_starts_at_0_or_its_start_within_its_limits(details, start):
    assert playing(f"party.oil.counter = {{ {details} }}").value("oil") == start


@pytest.mark.parametrize(
    ("change", "told", "working"),
    [
        ("5", "The party gained 5 Oil, and has 18.", ""),
        ("-6", "The party lost 6 Oil, and has 7.", ""),
        ("-1", "The party lost 1 Oil, and has 12.", ""),
        ("8", "The party gained 7 Oil, and has 20.", "13 held + 8 (stops at 20) = 20"),
        ("-16", "The party lost 15 Oil, and has -2.", "13 held − 16 (stops at -2) = -2"),
        ("'players * 5'", "The party gained 5 Oil, and has 18.", "13 held + 1 players × 5 = 18"),
        ("'-players'", "The party lost 1 Oil, and has 12.", "13 held − 1 players = 12"),
        ("'7 / 2'", "The party gained 3 Oil, and has 16.", "13 held + 7 ÷ 2 (rounded down) = 16"),
        ("'2 > 1'", "The party gained 1 Oil, and has 14.", "13 held + (2 is over 1) = 14"),
        ("{ set = 4 }", "The party lost 9 Oil, and has 4.", ""),
        ("{ set = 25 }", "The party gained 7 Oil, and has 20.", "25 (stops at 20) = 20"),
        ("{ set = 'oil + 2' }", "The party gained 2 Oil, and has 15.", "13 Oil + 2 = 15"),
        ("{ set = '10 - 4' }", "The party lost 7 Oil, and has 6.", "10 − 4 = 6"),
    ],
)
def test_an_effect_changes_a_counter_and_shows_any_arithmetic(change, told, working):
    table = playing(f"{OIL}party.go.button.party.oil = {change}")
    table.do("press:party:go")
    assert (table.log[-1], table.workings[-1]) == (told, working)


@pytest.mark.parametrize("change", ["0", "'1 / 2'", "{ set = 13 }"])
def test_an_effect_that_leaves_a_counter_as_it_is_says_nothing(change):
    table = playing(f"{OIL}party.go.button.party.oil = {change}")
    table.do("press:party:go")
    assert table.told == ["The party: Go."]


def test_a_typed_0_is_still_told():
    table = playing(OIL)
    table.give("party", oil=0)
    assert table.told == ["The party's Oil stayed at 13."]


def test_one_of_a_plural_is_told_as_going_up_or_down():
    table = playing("character.scars.counter.start = 5\ncharacter.gold.counter = {}")
    for action in ("gain:h1:scars", "lose:h1:scars"):
        table.do(action)
    table.give("h1", scars=2)
    assert table.log[-3:] == [
        "Ada's Scars went up by 1, to 6.",
        "Ada's Scars went down by 1, to 5.",
        "Ada gained 2 Scars, and has 7.",
    ]
    labels = [table.actions[f"gain:h1:{key}"].label for key in ("scars", "gold")]
    assert labels == ["Ada's Scars: +1", "Ada gains 1 Gold"]


@pytest.mark.parametrize(
    ("held", "barred"),
    [(-3, ["lose"]), (-2, ["lose"]), (-1, []), (19, []), (20, ["gain"]), (21, ["gain"])],
)
def test_minus_and_plus_stop_at_the_limits(held, barred):
    table = playing(OIL)
    table.rule("party.numbers.oil", held)
    assert [verb for verb in ("lose", "gain") if table.refusal(f"{verb}:party:oil")] == barred


def test_a_counter_stops_at_a_limit_that_is_worked_out():
    table = wizard()
    assert table.refusal("gain:h1:spell_slots") == "Ada's Spell slots stops at 2."
    table.give("h1", xp=65, spell_slots=9)
    assert table.workings[-1] == "2 held + 9 (stops at 4) = 4"


def test_a_value_that_was_ruled_past_its_limit_stays_there():
    table = playing(OIL)
    table.rule("party.numbers.oil", 25)
    table.give("party", oil=1)
    table.do("lose:party:oil")
    assert table.value("oil") == 24


def test_a_typed_amount_is_up_to_999_999_either_side_of_0():
    table = playing("party.debt.counter.least = -999999")
    table.give("party", debt=-999_999)
    assert table.value("debt") == -999_999
    with pytest.raises(RefusedError, match="from -999999 to 999999"):
        table.give("party", debt=1_000_000)


def test_a_sheet_without_counters_has_no_amount_to_type():
    assert [one for one in playing(OIL).actions if one.startswith("adjust:")] == ["adjust:party"]


LEVELS = """
character.xp.counter = {}
character.level.formula = "reached(xp + glory, [0, 10, 25])"
party.glory.counter = {}
party.fame.formula = "reached(sum(xp), [20])"
"""


def test_the_story_tells_each_step_that_is_reached_or_lost():
    table = playing(LEVELS, "Ada", "Bo")
    for xp, told in [
        (9, []),
        (16, ["Ada's Level is now 3.", "The party's Fame is now 1."]),
        (-1, ["Ada's Level is now 2."]),
    ]:
        table.give("h1", xp=xp)
        assert table.told[1:] == told
    assert table.workings[-1] == "2 (24 XP + 0 Glory reaches 10)"


def test_the_story_tells_whose_level_a_counter_of_the_party_raised():
    table = playing(LEVELS, "Ada", "Bo", "Cy")
    table.give("h2", xp=7)
    table.give("party", glory=5)
    assert table.told[1:] == ["Bo's Level is now 2."]
