"""The Order of Vampire Hunters: The Night is Darker."""

from campaign.games.night_is_darker import cards, phases, roster, setup
from campaign.games.night_is_darker.board import Board
from campaign.games.night_is_darker.calculators import RULES
from campaign.games.night_is_darker.figures import FIGURES
from campaign.games.night_is_darker.hunt_card import HUNT
from campaign.games.night_is_darker.reference import REFERENCE
from campaign.games.night_is_darker.sample import SAMPLE
from campaign.games.night_is_darker.standing import standing
from campaign.games.night_is_darker.state import Night, NightEvent
from campaign.games.night_is_darker.tracked import tracked
from campaign.rules.dice import D6
from campaign.rules.game import Game

GAME = Game(
    id="night-is-darker",
    title="The Night is Darker",
    blurb="The Order of Vampire Hunters: Hunts 19 to 24, or your own, for 2 to 6 Hunters.",
    initial=Night(),
    events=NightEvent,
    setup=setup.SETUP,
    actions=phases.actions,
    tracked=tracked,
    standing=standing,
    seats=roster.seats,
    app_rolls=lambda state: state.settings.app_draws,
    board=Board,
    dice=(D6,),
    cards=(*cards.KINDS, HUNT),
    rules=RULES,
    reference=REFERENCE,
    figures=FIGURES,
    sample=SAMPLE,
)
