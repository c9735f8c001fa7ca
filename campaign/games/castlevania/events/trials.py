"""Tests of the dice, which anyone may try again until they are passed."""

from campaign.games.castlevania.cards import piles
from campaign.games.castlevania.cards.faces import Gear, face
from campaign.games.castlevania.cards.kinds import ITEM
from campaign.games.castlevania.dice import roll_combat, roll_pips
from campaign.games.castlevania.hunters import items, levels
from campaign.games.castlevania.state import Castle, HunterId, Remarked
from campaign.rules.actions import Table
from campaign.rules.questions import Play, choose

_WRECKING_BALL = 12
_GUARDIAN_ROLLS, _GUARDIAN_NEEDS, _GUARDIAN_PRIZES = 5, 15, 3


def wrecking_ball(table: Table[Castle], who: HunterId) -> Play[bool]:
    total = yield from roll_pips(3, why="for the Wrecking Ball", seat=who)
    if total < _WRECKING_BALL:
        yield Remarked(f"{total} falls short of {_WRECKING_BALL}.")
        return False
    yield levels.LevelGained(who, f"with {total} at the Wrecking Ball")
    return True


def guardian_armor(table: Table[Castle], who: HunterId) -> Play[bool]:
    settings, total = table.state.settings, 0
    for number in range(1, _GUARDIAN_ROLLS + 1):
        why = f"for the Guardian Armor ({number} of {_GUARDIAN_ROLLS}, with {total} so far)"
        total += (yield from roll_combat(settings, why=why, seat=who)).count(settings.guardian_face)
    yield Remarked(f"That makes {total} of the {_GUARDIAN_NEEDS} {settings.guardian_face}s needed.")
    if total < _GUARDIAN_NEEDS:
        return False
    for number in range(1, _GUARDIAN_PRIZES + 1):
        yield from _guardians_prize(table, who, f"{number} of {_GUARDIAN_PRIZES}")
    return True


def _guardians_prize(table: Table[Castle], who: HunterId, which: str) -> Play[None]:
    """A piece of armor, or in Classic Mode a level, for any hunter."""
    party = {one.id: one.name for one in table.state.party}
    if table.state.classic:
        taker = yield from choose("prize", f"Who takes level {which}?", party, seat=who)
        yield levels.LevelGained(taker, "from the Guardian Armor")
        return
    card = yield from piles.draw_card(
        table, [ITEM], why=f"armor {which}", seat=who, fits=lambda one: face(one, Gear).is_armour
    )
    taker = yield from choose("prize", f"Who takes {card.name}?", party, seat=who)
    yield from items.take(table, taker, face(card, Gear), seen=True)
