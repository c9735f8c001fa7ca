"""What the rulebook leaves to the table, or doesn't print."""

from collections.abc import Iterator

from msgspec.structs import replace

from campaign.games.mini_rogue.rules import FLOORS
from campaign.games.mini_rogue.state import Chance, RogueEvent, Series, Settings
from campaign.rules.actions import Action, just
from campaign.rules.fields import Option, choice, flag, number
from campaign.rules.rulings import Tracked, settings_of

DEFAULTS = Settings()

# The setup form offers these.
OPTIONS = (
    choice(
        "chance",
        "Dice and cards",
        (
            Option("app", "The app's", "It rolls and draws. You need nothing else."),
            Option("dice", "Our dice", "We roll real dice, and the app draws the cards."),
            Option("table", "Our dice and cards", "We say what came up, or type a new card in."),
        ),
        DEFAULTS.chance,
    ),
    flag(
        "quick",
        "Quick play",
        default=True,
        hint="A strike rolls the next attack, and a new Area starts in its first Room.",
    ),
    flag("stances", "Stances", hint="A variant: fight Aggressive, Balanced or Defensive."),
)

_BLESSING = flag(
    "blessing_cures_all",
    "The Priestess's Blessing cures Poison and Blindness too",
    hint="The rulebook says both. Otherwise it cures only a Curse.",
)

_UNPRINTED = (
    number("level_2", "XP for level 2", least=1),
    number("level_3", "XP for level 3", least=1, hint="XP past this becomes HP."),
    number("most_hp", "Most HP", least=1),
    number("marks", "Marked faces on the Curse and Poison dice", least=1, most=5),
    *(number(f"floors.{n}", f"Areas on floor {n + 1}", least=1, most=4) for n in range(FLOORS)),
)


class DiceSwapped(RogueEvent, frozen=True, tag="dice-swapped"):
    chance: Chance

    def apply(self, state: Series) -> Series:
        return replace(state, settings=replace(state.settings, chance=self.chance))

    def tell(self, state: Series) -> str:
        return f"From here on, the {'app' if self.chance == 'app' else 'table'} rolls the dice."


def actions(settings: Settings) -> Iterator[Action]:
    """Only the dice change hands: nobody holds the house deck."""
    if settings.chance == "app":
        yield Action("swap-dice", "Roll real dice from now on", just(DiceSwapped("dice")))
    elif settings.chance == "dice":
        yield Action("swap-dice", "Let the app roll from now on", just(DiceSwapped("app")))


def tracked(settings: Settings) -> Iterator[Tracked]:
    return settings_of(settings, DEFAULTS, (*OPTIONS, _BLESSING), _UNPRINTED)
