"""Events that a hunter may take up or leave. Each play says whether the card is used up."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from campaign.games.castlevania.cards import piles
from campaign.games.castlevania.cards.faces import Gear, pile_key
from campaign.games.castlevania.castle import clock, spaces, travel
from campaign.games.castlevania.combat import bosses, foes
from campaign.games.castlevania.dice import roll_pips
from campaign.games.castlevania.events.fates import prize
from campaign.games.castlevania.hunters import death, equipment, items, levels, loot, vitals
from campaign.games.castlevania.state import (
    FULL_HEALTH,
    KEEP,
    Castle,
    CastleEvent,
    Hunter,
    HunterId,
    Remarked,
    Spot,
    without,
)
from campaign.rules.actions import Table
from campaign.rules.fields import number
from campaign.rules.questions import Play, choose, enter

_MERCHANT = 5
_WRECKING_BALL = 12
_SHELF = 5  # items to pick from, at Rinaldo's or Hammer's


class Offer(NamedTuple):
    label: str
    play: Callable[[Table[Castle], HunterId], Play[bool]]
    refusal: Callable[[Castle, Hunter], str | None] = lambda state, hunter: None
    likely: bool = False  # a hunter who has just drawn it seldom passes it up


class BossBanished(CastleEvent, frozen=True, tag="boss-banished"):
    stage: int

    def apply(self, state: Castle) -> Castle:
        return state.with_stage(self.stage, banished=True)

    def tell(self, state: Castle) -> str:
        return f"The boss of stage {self.stage} is out of the game."


class HolyIgnored(CastleEvent, frozen=True, tag="holy-ignored"):
    def apply(self, state: Castle) -> Castle:
        return replace(state, holy_ignored=True)

    def tell(self, state: Castle) -> str:
        return "For the rest of the game, no enemy is weak to holy."


def _fortification(table: Table[Castle], who: HunterId) -> Play[bool]:
    yield HolyIgnored()
    return True


def _merchant(table: Table[Castle], who: HunterId) -> Play[bool]:
    yield from vitals.spend_hearts(table, who, _MERCHANT, "at the Merchant")
    yield from prize(table, who, "from the Merchant")
    return True


def _wrecking_ball(table: Table[Castle], who: HunterId) -> Play[bool]:
    total = yield from roll_pips(3, why="for the Wrecking Ball", seat=who)
    if total < _WRECKING_BALL:
        yield Remarked(f"{total} falls short of {_WRECKING_BALL}.")
        return False
    yield levels.LevelGained(who, f"with {total} at the Wrecking Ball")
    return True


def _rest(table: Table[Castle], who: HunterId) -> Play[bool]:
    yield from vitals.heal(table, who, FULL_HEALTH, "by resting")
    return True


def _pick_of_the_shelf(table: Table[Castle], who: HunterId) -> Play[None]:
    hidden = table.state.has_secrets
    shelf = yield from loot.look_at(table, who, _SHELF, "on the shelf")
    options = items.options(shelf)
    kept = yield from choose("shelf", "Which item is kept?", options, seat=who, secret=hidden)
    yield items.ItemGained(who, kept, shelf[kept], hidden=hidden)
    yield from loot.throw_away(table, list(without(shelf, kept).values()))


def _give_up(table: Table[Castle], who: HunterId, cards: dict[str, Gear]) -> Play[str]:
    label, hidden = "Which item is given up?", table.state.has_secrets
    return (yield from choose("fare", label, items.options(cards), seat=who, secret=hidden))


def _wares(hunter: Hunter) -> dict[str, Gear]:
    """Armor from a skill deck can't be given away, but it can be bartered."""
    return hunter.items | {key: card for key, card in hunter.cards.items() if card.is_armour}


def _rinaldo(table: Table[Castle], who: HunterId) -> Play[bool]:
    yield from vitals.spend_hearts(table, who, table.state.hunters[who].hearts, "at Rinaldo's")
    if table.state.classic:
        yield levels.LevelGained(who, "from Rinaldo")
    else:
        yield from _pick_of_the_shelf(table, who)
    return True


def _hammer(table: Table[Castle], who: HunterId) -> Play[bool]:
    """What he takes goes back into its deck, and not to the discards."""
    wares = _wares(table.state.hunters[who])
    given = yield from _give_up(table, who, wares)
    if given in table.state.hunters[who].items:
        yield from items.lose(table, who, [given], "traded")
        yield piles.Retrieved(pile_key("item", wares[given].name))
    else:
        yield levels.LevelLost(who, (given,))
        yield from equipment.rearm(table, who)
    yield from _pick_of_the_shelf(table, who)
    return True


def _ferryman(table: Table[Castle], who: HunterId) -> Play[bool]:
    fare = yield from _give_up(table, who, table.state.hunters[who].items)
    yield from items.lose(table, who, [fare], "gave up")
    stage = spaces.stage_number(table.state, table.state.hunters[who].at)
    last = table.state.stages[stage].spaces
    field = number("space", f"Space of stage {stage}", last, most=last)
    values = yield from enter("ferry", "Where does the Ferryman land?", field, seat=who)
    yield travel.Sent(who, Spot(stage, values["space"]), "was ferried to")
    return True


def _martyr_level(table: Table[Castle], who: HunterId) -> Play[bool]:
    yield from levels.lose_level(table, who)
    for hunter in table.state.party:
        if hunter.id != who:
            yield levels.LevelGained(hunter.id, "from a martyr")
    return True


def _martyr_life(table: Table[Castle], who: HunterId) -> Play[bool]:
    yield from death.die(table, who)
    yield from vitals.heal_all(table, "through a martyr")
    yield from clock.turn_by(table, -2, "for a martyr")
    yield from death.judge(table)
    return True


def _pumpkin(table: Table[Castle], who: HunterId) -> Play[bool]:
    if boss := table.state.boss:
        yield from foes.remove(table, boss.id)
        yield from bosses.draw_boss(table, who, "boss")
    return True


def _take_a_rest(table: Table[Castle], who: HunterId) -> Play[bool]:
    room = spaces.boss_room(table.state)
    for hunter in table.state.party:
        yield from foes.abandon(table, hunter.id)
        yield travel.Sent(hunter.id, room, "went straight to")
    return True


def _banishable(state: Castle) -> dict[str, str]:
    first = state.stage + bool(state.boss)
    stages = (stage for stage in range(first, KEEP) if not state.stages[stage].banished)
    return {str(stage): f"Stage {stage}" for stage in stages}


def _banish(table: Table[Castle], who: HunterId) -> Play[bool]:
    stage = yield from choose("banish", "Whose boss goes?", _banishable(table.state), seat=who)
    yield BossBanished(int(stage))
    return True


def _costs(hearts: int) -> Callable[[Castle, Hunter], str | None]:
    return lambda state, hunter: vitals.cannot_pay(hunter, hearts, "this")


def _needs_an_item(state: Castle, hunter: Hunter) -> str | None:
    return None if hunter.items else f"{hunter.name} has no item to give."


def _needs_wares(state: Castle, hunter: Hunter) -> str | None:
    return None if _wares(hunter) else f"{hunter.name} has no item to trade."


def _needs_a_level(state: Castle, hunter: Hunter) -> str | None:
    has_one = levels.losable(hunter) or (hunter.levels_due and levels.unlockable(state, hunter))
    return None if has_one else f"{hunter.name} has no level to give."


def _needs_a_wound(state: Castle, hunter: Hunter) -> str | None:
    return None if hunter.hp < FULL_HEALTH else f"{hunter.name} is at full health."


def _needs_a_boss(state: Castle, hunter: Hunter) -> str | None:
    facing = any(foe.rank == "boss" for foe in spaces.fights(state, hunter))
    return None if facing else "Call on him when you face a boss."


def _needs_everyone(state: Castle, hunter: Hunter) -> str | None:
    rests = (one for one in state.events.values() if one.card.rule == "take-a-rest")
    rest = next((one.at for one in rests if one.at and one.hunter), hunter.at)
    gathered = all(spaces.are_near(state, one.at, rest) for one in state.party)
    return None if gathered else f"Every hunter must be within 2 spaces of {rest}."


def _needs_a_boss_ahead(state: Castle, hunter: Hunter) -> str | None:
    return None if _banishable(state) else "No boss is left to remove."


OFFERS = {
    "merchant": Offer(f"Pay {_MERCHANT} hearts", _merchant, _costs(_MERCHANT), likely=True),
    "wrecking-ball": Offer("Roll for the Wrecking Ball", _wrecking_ball),
    "rest": Offer("Rest", _rest, _needs_a_wound, likely=True),
    "rinaldo": Offer("Pay every heart", _rinaldo, _costs(1)),
    "hammer": Offer("Trade an item", _hammer, _needs_wares),
    "ferryman": Offer("Pay the Ferryman", _ferryman, _needs_an_item),
    "martyr-level": Offer("Give up a level", _martyr_level, _needs_a_level),
    "martyr-life": Offer("Die for the others", _martyr_life),
    "pumpkin": Offer("Trade this boss for another", _pumpkin, _needs_a_boss),
    "take-a-rest": Offer("Everyone to the boss room", _take_a_rest, _needs_everyone),
    "fortification": Offer("We rolled three: holy is no weakness", _fortification),
    "banish-boss": Offer("Remove a boss", _banish, _needs_a_boss_ahead),
}
