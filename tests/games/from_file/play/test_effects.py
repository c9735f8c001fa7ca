import pytest

from campaign.errors import RefusedError
from tests.games.from_file.tables import Table, playing

SHEETS = "character.gold.counter = {}\nparty.oil.counter.start = 7\nparty.rope.counter = {}\n"


def button(effect, sheet="party"):
    """Return a table where Ada has no Gold, Bo has 3 and Cy 5."""
    table = playing(f"{SHEETS}{sheet}.go.button = {{ {effect} }}", "Ada", "Bo", "Cy")
    table.give("h2", gold=3)
    table.give("h3", gold=5)
    return table


@pytest.mark.parametrize(
    ("effect", "picks", "gold"),
    [
        ("me.gold = 10", {}, [0, 13, 5]),
        ("each.gold = 'gold'", {}, [0, 6, 10]),
        ("one.gold = 10", {"one-1": "h3"}, [0, 3, 15]),
        ("some.gold = 10", {"some-1": ["h1", "h3"]}, [10, 3, 15]),
        ("if = 'gold != 3', each.gold = 10", {}, [10, 3, 15]),
        ("if = 'gold != 3', one.gold = 10", {"one-1": "h3"}, [0, 3, 15]),
        ("if = 'gold != 3', one.gold = 10", {"one-1": "h2"}, [0, 3, 5]),
        ("if = 'gold != 3', some.gold = 10", {"some-1": ["h1", "h2"]}, [10, 3, 5]),
    ],
)
def test_bos_button_changes_whom_it_names_and_tests_its_condition_for_each(effect, picks, gold):
    table = button(effect, "character")
    table.do("press:h2:go", **picks)
    assert table.values("gold") == gold


def test_whoever_sits_out_gets_nothing():
    table = Table("investigations", "Ada", "Bo")
    table.do("sit-out:h1")
    table.play("The Parlour", "Resolution 1", victory=3)
    assert (table.values("xp"), table.values("trauma")) == ([0, 3], [0, 1])


def test_with_nobody_playing_the_party_still_gets_its_share():
    table = playing(SHEETS + "party.go.button = { each.gold = 1, party.oil = 5 }")
    table.do("sit-out:h1")
    table.do("press:party:go")
    assert (table.values("gold"), table.value("oil")) == ([0], 12)


def test_the_words_and_the_partys_changes_see_the_one_who_was_picked():
    table = button("one.gold = 1, party.oil = 'gold', say = '{name} has {gold} {{gold}}'")
    table.do("press:party:go", **{"one-1": "h3"})
    assert (table.told[1], table.value("oil")) == ("Cy has 5 {{gold}}.", 12)


def test_one_effect_sees_the_values_at_its_start_and_then_sees_its_changes():
    table = button("party = { oil = 5, rope = 'oil' }, then = [{ say = '{oil} and {rope}' }]")
    table.do("press:party:go")
    assert table.log[-1] == "12 and 7."


@pytest.mark.parametrize(
    ("action", "first", "second", "said", "stress"),
    [(6, 7, 2, ["Ada scores a strong hit."], 0), (5, 7, 2, [], 0), (1, 3, 9, ["A miss."], 2)],
)
def test_a_move_rolls_real_dice_and_branches(action, first, second, said, stress):
    table = Table("wanderers", "Ada", app_rolls=False)
    table.do("press:h1:face_danger", adds=2)
    for die, face in (("d6", action), ("d10", first), ("d10", second)):
        table.answer(**{die: [face]})
    assert (table.told[1:2], table.values("stress")) == (said, [stress])


@pytest.mark.parametrize(
    ("effect", "refusal"),
    [
        ("if = 'oil > 7'", "Not now. It needs: 7 Oil is over 7."),
        ("if = 'oil > 6'", None),
        ("if = 'gold > 5', each.gold = 1", "Not now. It needs: 0 Gold is over 5."),
        ("if = 'gold > 4', each.gold = 1", None),
        ("if = 'hit > 9', roll.hit = 'd6'", None),
    ],
)
def test_a_button_is_barred_while_its_condition_is_known_to_fail(effect, refusal):
    assert button(effect).refusal("press:party:go") == refusal


def test_a_condition_that_fails_stops_the_roll_unless_it_reads_the_roll():
    table = button(
        "then = [{ if = 'oil > 7', roll.a = 'd6' }, { if = 'b > 8', roll.b = 'd8', say = 'No' }]"
    )
    table.do("press:party:go", chance="table")
    table.answer(d8=[8])
    assert table.told == ["The table rolled 8 for B."]


def test_an_effect_retires_whom_the_table_picks_and_whom_it_kills():
    table = button(
        "some.retired = true, then = [{ each.gold = 1 }, { if = 'gold > 5', each.retired = true }]"
    )
    table.do("press:party:go", **{"some-1": ["h1"]})
    assert [one.name for one in table.state.playing] == ["Bo"]
    assert table.values("gold") == [0, 4, 6]


def test_a_character_retires_once_even_from_sitting_out():
    table = button("me.retired = true, then = [{ me.retired = true }]", "character")
    table.do("sit-out:h2")
    table.do("press:h2:go")
    assert table.told[1:] == ["Bo retired."]


def test_a_sheets_own_retired_box_retires_nobody():
    table = playing("character.retired.tick = {}\nparty.go.button.each.retired = true")
    table.do("press:party:go")
    assert table.told[1:] == ["Ada ticked Retired."]


def test_the_campaign_ends_once_after_every_reward():
    table = button("end = 'won', then = [{ party.oil = 1 }]")
    table.do("press:party:go")
    assert table.told[1:] == ["The party gained 1 Oil, and has 8.", "The campaign is won."]
    table.do("press:party:go")
    assert table.told[1:] == ["The party gained 1 Oil, and has 9."]


def test_a_table_that_keeps_drawing_itself_is_stopped_30_effects_deep():
    def drawing(times):
        row = f"{{ party.rope = 1, then = [{{ if = 'rope < {times}', draw = 'loop' }}] }}"
        table = playing(f"{SHEETS}party.loop.table.rows = [{row}]")
        table.do("draw:party:loop")
        return table.value("rope")

    assert drawing(14) == 14
    with pytest.raises(RefusedError, match="too many effects"):
        drawing(15)


def test_one_tap_sets_off_up_to_1000_effects_and_changes():
    def pressing(last):
        """The button, 12 effects that each count 81, and a last one that counts 1 and its own."""
        idle = ", ".join(["{ party = { oil = 0, rope = 0 }, each.gold = 0 }"] * 20)
        effects = ", ".join([f"{{ then = [{idle}] }}"] * 12)
        playing(f"{SHEETS}party.go.button.then = [{effects}, {last}]").do("press:party:go")

    last = f"then = [{', '.join(['{ party.oil = 0 }'] * 12)}], roll.a = 'd6', party.oil = 0"
    pressing(f"{{ {last} }}")
    with pytest.raises(RefusedError, match="too many effects"):
        pressing(f"{{ {last}, party.rope = 0 }}")
