"""Classic Mode."""

import pytest

from campaign.games.castlevania.play.hunters import levels
from tests.games.castlevania.party import Party, in_stage


def test_a_classic_enemys_atk_goes_by_its_stage_and_not_by_its_card():
    table = in_stage(4, mode="classic")
    table.meet(atk=9)
    table.face_boss(atk=9)
    assert [foe.card.atk for foe in table.state.foes.values()] == [3, 4]


def test_a_classic_boss_gives_a_level_but_no_relic_or_treasure():
    table = Party(mode="classic")
    table.face_boss(hp=10)
    table.attack("sssss")
    assert (table.question, table["h1"].relics, table["h1"].levels_due) == (None, (), 1)


def test_entering_the_classic_keep_summons_dracula_with_his_own_atk():
    table = Party(mode="classic")
    table.enter_keep()
    table.set(space=29)
    table.move()
    table.answer(card="new:form")
    table.answer(name="Count", hp=10, atk=7)
    assert table.foe.card.atk == 7


def test_the_sixth_classic_death_loses():
    table = Party("simon", "maria", mode="classic")
    for who in ("h1", "h2", "h1", "h2", "h1"):
        table.do(f"hurt:{who}", damage=16)
    assert (table.state.lives, table.standing.status) == (0, "playing")
    table.do("hurt:h2", damage=16)
    assert table.state.ending == "no-lives"


def test_a_classic_death_costs_no_level():
    table = Party(mode="classic")
    table.grant("Axe")
    table.do("hurt:h1", damage=16)
    assert "axe" in table["h1"].unlocked


def test_a_classic_death_with_lives_left_loses_nothing_while_another_hunter_sits_out():
    table = Party("simon", "maria", mode="classic")
    table.do("sit-out:h2")
    table.do("hurt:h1", damage=16)
    assert table.state.ending is None


@pytest.mark.parametrize(
    ("hunter", "card"), [("alucard", "Alucard Mail"), ("cornell", "Sun and Moon Cards")]
)
def test_classic_mode_leaves_out_a_skill_decks_armor_and_the_cards_that_move_the_clock(
    hunter, card
):
    standard, classic = (Party(hunter, mode=mode).state for mode in ("standard", "classic"))
    left_out = (
        levels.locked(standard, standard.hunter).keys()
        - levels.locked(classic, classic.hunter).keys()
    )
    assert [standard.hunter.skills[key].name for key in left_out] == [card]


def test_a_classic_monster_drops_its_hearts_and_gives_no_item_or_xp():
    table = Party(mode="classic")
    table.meet(hp=1, drop="Javelin", drop_items=2, drop_hearts=3)
    table.attack("sssss")
    simon = table["h1"]
    assert (simon.hearts, simon.items, simon.xp, table.question) == (3, {}, 0, None)


def test_classic_monsters_keep_their_hp_whatever_the_sheet_says():
    table = Party(mode="classic", hp_1=10)
    table.meet(hp=20)
    assert table.foe.hp == 20
