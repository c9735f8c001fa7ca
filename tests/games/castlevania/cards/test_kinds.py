"""The columns of each kind of card."""

import pytest

from campaign.errors import BadValuesError
from campaign.games.castlevania.cards import kinds
from campaign.rules.validation import read

POWERS = {"damage": (0, 999), "defence": (0, 6), "dice": (0, 6)}
COPIES = {"copies": (0, 20)}
LIMITS = {
    "monster": {"hp": (1, 9999), "drop_items": (0, 5), **COPIES},
    "boss": {"hp": (0, 9999), "tier": (1, 3), **COPIES},
    "item": POWERS | COPIES,
    "skill": {"rank": (0, 20), "crash_damage": (0, 999), **POWERS},
    "difficulty": {
        "curse_cards": (0, 20),
        "free_rounds": (1, 20),
        **dict.fromkeys(("two_xp_from", "three_xp_from"), (0, 9999)),
        **{f"hp_{stage}": (0, 999) for stage in range(1, 7)},
        **{f"tier_{stage}": (1, 3) for stage in range(1, 6)},
    },
}
KINDS = {kind.id: kind for kind in kinds.KINDS}


def takes(field, value):
    try:
        read([field], {field.name: value})
    except BadValuesError:
        return False
    return True


@pytest.mark.parametrize("kind", LIMITS)
def test_a_number_on_a_card_runs_from_0_to_99_but_for_these(kind):
    for field in (one for one in KINDS[kind].printed if one.type == "number"):
        least, most = LIMITS[kind].get(field.name, (0, 99))
        taken = [takes(field, value) for value in (least - 1, least, most, most + 1)]
        assert taken == [False, True, True, False], field.name


@pytest.mark.parametrize(
    ("kind", "numbers"),
    [
        ("monster", {"atk": 1, "run": 5, "copies": 1}),
        ("boss", {"atk": 1, "tier": 1, "copies": 1}),
        ("item", {"copies": 1}),
        ("skill", {}),
        (
            "difficulty",
            {"curse_cards": 3, "free_rounds": 7}
            | {"tier_1": 1, "tier_2": 1, "tier_3": 2, "tier_4": 2, "tier_5": 3},
        ),
    ],
)
def test_an_empty_number_is_0_but_for_these(kind, numbers):
    columns = (one for one in KINDS[kind].printed if one.type == "number")
    assert {one.name: one.default for one in columns if one.default} == numbers


def test_only_a_monsters_or_a_forms_hp_and_a_skills_hunter_must_be_filled_in():
    needed = [
        (kind.id, one.name)
        for kind in kinds.KINDS
        for one in kind.printed
        if one.required and one.default in (None, "")
    ]
    assert needed == [("monster", "hp"), ("form", "hp"), ("skill", "hunter")]


def test_a_difficulty_sheet_has_extras_for_six_stages_and_boss_tiers_for_five():
    columns = [one.name for one in kinds.DIFFICULTY.printed]
    assert [name for name in columns if name.startswith("atk")] == [f"atk_{n}" for n in "123456"]
    assert [name for name in columns if name.startswith("tier")] == [f"tier_{n}" for n in "12345"]
