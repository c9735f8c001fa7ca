"""A table that plays against a Lord of the Castle."""

from campaign.games.castlevania.cards.kinds import BOSS, MONSTER
from tests.games.castlevania.party import Party

HAND = ("monster:Belfry Bat", "monster:Kennel Horror", "event:Merchant")
BOSSES = ("The Gatewarden", "Mother of Bats", "The Wax Bride")
# The tests count on these numbers, whatever the house set's are.
CARDS = (
    MONSTER.card({"name": "Kennel Horror", "hp": 24, "atk": 2}),
    MONSTER.card({"name": "Hollow Cuirass", "hp": 36, "drop_items": 2}),
    BOSS.card({"name": "Mother of Bats", "hp": 40}),
)


def lord_game(*hunters, powers=("bleed", "trance"), hand=HAND):
    table = Party(*(hunters or ("simon", "maria", "eric")), mode="lord", cards=CARDS)
    table.do("prepare")
    for boss in BOSSES:
        table.answer(card=f"boss:{boss}")
    table.answer(choice="boss:Mother of Bats")
    for card in hand:
        table.answer(card=card)
    table.answer(powers=list(powers))
    return table


def with_a_real_hand(powers=("bleed", "raise"), **setup):
    table = Party("juste", mode="lord", real_hand=True, **setup)
    table.do("prepare")
    table.answer(powers=list(powers))
    return table


def held(table):
    return {card.name: key for key, card in table.state.lord.hand.items()}


def play_on_the_hunter(table, name, refill="monster:Candle Imp"):
    table.move()
    table.do("play-card", card=held(table)[name])
    table.answer(card=refill)


def slay_his_boss(table):
    table.set(space=30)
    table.do("engage")
    table.take("harm", damage=999)
    while table.runner.position.open:
        table.likeliest()
