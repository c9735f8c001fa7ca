import pytest

from campaign.errors import RefusedError
from campaign.games.mini_rogue import GAME
from campaign.kit import take_likeliest
from campaign.rules.actions import just
from campaign.rules.match import Match
from tests.rules.toy import Paid, offer, toy


def played(seed):
    match = Match(GAME, seed)
    for _ in range(10):
        take_likeliest(match)
    return match


def test_the_seed_decides_the_dice_and_the_cards():
    assert played("a").log == played("a").log != played("b").log


def test_undo_takes_back_a_step_with_its_lines_and_the_same_step_rolls_the_same():
    match = played("a")
    state, log = match.state, list(match.log)
    take_likeliest(match)
    ahead = list(match.log)
    match.undo()
    assert (match.state, match.log, len(match.events)) == (state, log, len(log))
    take_likeliest(match)
    assert match.log == ahead


def test_the_setup_cannot_be_undone():
    with pytest.raises(RefusedError, match="nothing to undo"):
        Match(GAME).undo()


def test_undo_takes_back_only_the_last_steps_lines():
    match = toy(offer("pay", just(*(Paid("east", coins) for coins in (1, 2, 3)))))
    for _ in range(3):
        match.do("pay")
    match.undo()
    assert match.log == ["east got 1.", "east got 2.", "east got 3."] * 2
