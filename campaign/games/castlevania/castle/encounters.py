"""The encounter deck: a monster or an event after each move."""

from collections.abc import Iterator
from functools import partial

from campaign.games.castlevania.cards import piles
from campaign.games.castlevania.cards.faces import Encounter, EventCard, Monster, encounter_of, face
from campaign.games.castlevania.cards.kinds import EVENT, MONSTER
from campaign.games.castlevania.castle import spaces
from campaign.games.castlevania.combat import foes
from campaign.games.castlevania.combat.attack import PowerSpent
from campaign.games.castlevania.events import playing
from campaign.games.castlevania.hunters import loadout, vitals
from campaign.games.castlevania.state import DRACULA, Castle, CastleEvent, Foe, HunterId
from campaign.rules.actions import Action, Table
from campaign.rules.cards import Card
from campaign.rules.questions import Play


class EncounterSought(CastleEvent, frozen=True, tag="encounter-sought"):
    hunter: HunterId
    from_dracula: bool
    returned: str = ""

    def apply(self, state: Castle) -> Castle:
        state = state.with_turn(self.hunter, encounter="none")
        if self.from_dracula:
            return state.with_lord(asked_by=self.hunter, returned=self.returned)
        return state

    def tell(self, state: Castle) -> str:
        name = state.hunters[self.hunter].name
        return (
            f"{name} waits for Dracula's card."
            if self.from_dracula
            else f"{name} has an encounter."
        )


class CardReturned(CastleEvent, frozen=True, tag="card-returned"):
    """Everyone has seen it, and sees it go back to Dracula's hand."""

    id: str
    card: Encounter

    def apply(self, state: Castle) -> Castle:
        return state.with_lord(hand={**(state.lord.hand if state.lord else {}), self.id: self.card})

    def tell(self, state: Castle) -> str:
        return f"{self.card.name} went back into Dracula's hand."


def is_ignored(state: Castle, event: EventCard | None) -> bool:
    """Cards that this mode, or this few players, discard and redraw."""
    if event is None:
        return False
    few = len(state.party) <= (2 if state.classic else 1)
    return (
        (state.classic and event.not_classic)
        or (state.lord is not None and event.rule in ("curse", "lord-of-the-castle"))
        or (few and event.rule in ("graveyard", "lord-of-the-castle"))
    )


def from_deck(table: Table[Castle], seat: str, why: str) -> Play[Encounter]:
    def copies(card: Card) -> int:
        if is_ignored(table.state, encounter_of(card).event):
            return 0
        cursed = card.values.get("rule") == "curse"
        return table.state.difficulty.curse_cards if cursed else int(card.values["copies"])

    while True:
        card = yield from piles.draw_card(
            table, [MONSTER, EVENT], why=why, seat=seat, secret=seat == DRACULA, copies=copies
        )
        drawn = encounter_of(card)
        if not is_ignored(table.state, drawn.event):
            return drawn
        yield piles.Discarded((drawn.key,), "as this game ignores it", for_good=True)


def draw(table: Table[Castle], who: HunterId) -> Play[None]:
    lord = table.state.lord is not None
    yield EncounterSought(who, lord)
    if not lord:
        card = yield from from_deck(table, who, f"{table.state.hunters[who].name}'s encounter")
        yield from meet(table, who, card)


def draw_monster(table: Table[Castle], who: HunterId) -> Play[None]:
    """Straight from the deck, passing over events, even against a Lord of the Castle."""
    why = f"a monster for {table.state.hunters[who].name}"
    card = yield from piles.draw_card(table, [MONSTER], why=why, seat=who)
    yield from meet(table, who, encounter_of(card))


def meet(table: Table[Castle], who: HunterId, card: Encounter) -> Play[None]:
    if card.event:
        yield from playing.meet(table, who, card.event)
    elif monster := card.monster:
        for location in spaces.stage_of(table.state, table.state.hunters[who].at).locations:
            if location.monster and piles.knows(table.library, MONSTER, location.monster):
                monster = face(table.card(MONSTER, location.monster), Monster)
        yield from foes.appear(table, who, monster, card.key, "monster")


def _consult(table: Table[Castle], who: HunterId, foe: Foe, cost: int) -> Play[None]:
    lord, name = table.state.lord, foe.key.partition(":")[2]
    returns = lord is not None and piles.knows(table.library, MONSTER, name)
    yield from vitals.spend_hearts(table, who, cost, "on the Fairy Journal")
    yield PowerSpent(who, "fairy-journal", "turned a page of the Fairy Journal")
    yield from foes.remove(table, foe.id, discarded=not returns)
    returned = table.new_id("card")
    if returns:
        yield CardReturned(returned, encounter_of(table.card(MONSTER, name)))
    if lord and any(card.monster for card in lord.hand.values()):
        yield EncounterSought(who, True, returned)
    else:
        yield from draw_monster(table, who)


def fairy_journal(state: Castle, foe: Foe) -> Iterator[Action]:
    hunter, turn = state.hunter, state.turn
    unmet = foe.owner == hunter.id and not (foe.battles or turn.carried)
    if unmet and "fairy-journal" not in turn.spent:
        for card in list(loadout.with_power(state, hunter, "fairy-journal").values())[:1]:
            dear = vitals.cannot_pay(hunter, card.hearts, card.name)
            play = partial(_consult, who=hunter.id, foe=foe, cost=card.hearts)
            label = f"{card.name}: another monster"
            yield Action(f"fairy-journal:{foe.id}", label, play, (), dear, hunter.id)


def actions(state: Castle) -> Iterator[Action]:
    turn = state.turn
    if turn.encounter != "none" and not spaces.is_boss_room(state, state.hunter.at):
        label = "Draw the encounter" if turn.encounter == "due" else "Draw a second encounter"
        yield Action("encounter", label, partial(draw, who=turn.hunter), seat=turn.hunter)
