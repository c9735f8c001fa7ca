"""How hard the house cards are with the assumed values: `python -m tests.games.diablo.balance`.

The party takes the likeliest action each time. In town it shares the stash and buys what it can.
"""

from statistics import mean
from typing import NamedTuple

from campaign.games.diablo import GAME
from campaign.games.diablo.combat.clashes import Attacked
from campaign.games.diablo.sample import share_out_the_stash, take_the_likeliest
from tests.support.tables import MemoryTable

SEEDS, QUESTS = 20, 5
PARTIES = (
    ("barbarian", "wizard", "nobody"),
    ("barbarian", "wizard", "monk"),
    ("demon-hunter", "witch-doctor", "monk"),
)


class Result(NamedTuple):
    won: bool
    attacks: int  # on heroes
    lowest: float  # the party's Life at its worst, as a share of its limit


def visit_town(table):
    while any(key.startswith("level-up") for key in table.actions):
        take_the_likeliest(table)
    share_out_the_stash(table)
    for who in table.state.heroes:
        while not table.refusal(f"buy:{who}"):
            table.do(f"buy:{who}", item=table.actions[f"buy:{who}"].fields[0].options[0].value)
    if table.state.stash:
        table.do("sell-all")


def play_a_quest(table):
    visit_town(table)
    before, lowest = len(table.events), 1.0
    table.do("begin-quest")
    while table.state.quest:
        party = table.state.party
        lowest = min(lowest, sum(one.life for one in party) / sum(one.life_limit for one in party))
        take_the_likeliest(table)
    attacks = [event for event in table.events[before:] if isinstance(event, Attacked)]
    on_heroes = sum(attack.defender in table.state.heroes for attack in attacks)
    won = table.state.last_quest.outcome == "completed"
    return Result(won, on_heroes, lowest if won else 0)


if __name__ == "__main__":
    for party in PARTIES:
        setup = {f"class_{seat}": hero for seat, hero in enumerate(party, 1)}
        tables = [MemoryTable(GAME, str(seed), **setup) for seed in range(SEEDS)]
        print(", ".join(hero.name for hero in tables[0].state.party))
        for quest in range(1, QUESTS + 1):
            won, attacks, lowest = map(mean, zip(*map(play_a_quest, tables), strict=True))
            print(
                f"  Quest {quest}: won {won:.0%}, {attacks:.1f} attacks, lowest Life {lowest:.0%}"
            )
