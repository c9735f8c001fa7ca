"""What the rulebook says two ways, or doesn't print."""

from collections.abc import Iterator

from campaign.games.diablo.printed import CLASS_NAMES
from campaign.games.diablo.state import Settings
from campaign.rules.fields import choice, choices, flag, number
from campaign.rules.rulings import Tracked, settings_of

_USUAL = Settings()

# The setup form offers these.
OPTIONS = (
    flag(
        "app_rolls",
        "The app rolls dice and deals cards",
        _USUAL.app_rolls,
        hint="Otherwise it asks what you rolled and drew.",
    ),
    choice(
        "hand",
        "Cards in a hand",
        {"dominant": "The dominant stat", "resource": "Resource Points held"},
        _USUAL.hand,
        hint="The rulebook says both.",
    ),
    flag(
        "table_defends",
        "The table picks each creep's response",
        hint="Otherwise a creep responds as its card says.",
    ),
)

XP_PER_LEVEL = number("xp_per_level", "XP to level up, per level", _USUAL.xp_per_level, least=1)
SCALING = (
    number("life_per_hero", "Creep Life for each further hero", _USUAL.life_per_hero),
    number("life_per_level", "Creep Life for each further level", _USUAL.life_per_level),
    number("stats_per_level", "Creep stats for each further level", _USUAL.stats_per_level),
    number("reward_per_level", "Creep XP and gold for each further level", _USUAL.reward_per_level),
)

_UNPRINTED = (
    number("locations", "Locations to clear in a quest", least=1, most=20),
    XP_PER_LEVEL,
    *SCALING,
    flag("may_discard", "Heroes may discard before they draw"),
    flag("fallen_rise", "Fallen heroes recover out of combat"),
    choices("starts_full", "Classes whose Resource starts full", CLASS_NAMES),
    number("resale", "Per cent of its price that an Item sells for", most=100),
)


def tracked(settings: Settings) -> Iterator[Tracked]:
    return settings_of(settings, _USUAL, OPTIONS, _UNPRINTED)
