"""The odds of a Parry, and of a shot."""

from collections.abc import Iterator

import icepool

from campaign.games.diablo import rules
from campaign.games.diablo.combat.distances import in_hexes
from campaign.games.diablo.fighters import Hero
from campaign.games.diablo.printed import ACTION_CARDS, ActionCard
from campaign.games.diablo.state import Sanctuary
from campaign.games.diablo.turn import action_phase
from campaign.rules.dice import D6
from campaign.rules.odds import Forecast, Outlook, Spread, chance, fair

_D6 = fair(D6)


def forecasts(outlook: Outlook[Sanctuary]) -> Iterator[Forecast]:
    state, asked = outlook.state, outlook.question
    if asked and asked.key == "respond":
        offered = (ACTION_CARDS.get(str(option.value)) for option in asked.fields[0].options)
        if parries := [card for card in offered if card and card.kind == "parry"]:
            yield from _parry(state, max(parries, key=lambda card: card.defence))
    for target in outlook.targets("shoot"):  # the strongest is offered first
        who, _, card = target.partition(":")
        if state.heroes[who] == action_phase.acting(state):
            yield _shot(state, state.heroes[who], ACTION_CARDS[card])
            break


def _parry(state: Sanctuary, card: ActionCard) -> Iterator[Forecast]:
    clash = state.clashes[-1] if state.clashes else None
    fighters = {one.name: one for one in map(state.fighter, (*state.heroes, *state.creeps))}
    # A clash knows its sides by name, and a ruling may have renamed one since.
    if not clash or not {clash.attacker, clash.defender} <= fighters.keys():
        return
    attacker, defender = fighters[clash.attacker], fighters[clash.defender]

    def parries(own: int, theirs: int) -> bool:
        score = rules.agility_roll(defender.agility, own)
        return rules.parries(score, rules.agility_roll(attacker.agility, theirs))

    parried = icepool.map(parries, _D6, _D6)
    through = rules.damage(clash.sums[-1].working.value, defender.armour, card.defence).value
    yield Forecast(
        f"{defender.name}'s {card.name}",
        "parry",
        {"Parries": chance(parried)},
        Spread.of("Damage taken", parried.if_else(0, through)),
        f"Agility {defender.agility} against {attacker.agility}, and a tie parries.",
    )


def _shot(state: Sanctuary, hero: Hero, card: ActionCard) -> Forecast:
    creep = state.target_of(hero)
    assert creep, "nobody may shoot without a target"
    distance, armour = creep.distances[hero.id], creep.armour

    def hits(die: int) -> bool:
        return rules.hits(rules.agility_roll(hero.agility, die), distance)

    def is_exact(die: int) -> bool:
        return rules.is_exact(rules.agility_roll(hero.agility, die), distance)

    def damage(die: int, extra: int) -> int:
        attack = rules.shot(card.offence, die, hero.strength, hero.weapon, extra * is_exact(die))
        return rules.damage(attack.value, armour).value if hits(die) else 0

    spread = Spread.of("Damage after Armour", icepool.map(damage, _D6, _D6), creep.life)
    return Forecast(
        f"{hero.name}'s {card.name} at {creep.name}",
        "shoot",
        {
            "Hits": chance(_D6.map(hits)),
            "Slays": spread.at_least(creep.life),
            "At the exact range": chance(_D6.map(is_exact)),
        },
        spread,
        f"From {in_hexes(distance)}, before any response.",
    )
