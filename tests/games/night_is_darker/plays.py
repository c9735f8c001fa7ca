"""How the conformance test plays this game."""

from tests.games.night_is_darker.order import Order, after_hunt, hunters, without_a_relic
from tests.support.random_play import verb

SETUPS = {
    "campaign": hunters(3),
    "nightmare": {**hunters(6), "nightmare": True, "app_draws": True},
    "standalone": {"play": "hunt-21"},
    "standalone-finale": {"play": "hunt-24", "desmodus_replace": "warriors"},
}
SEEDS = 12
LONGEST = 2000
ENDINGS = [
    "overrun",
    "unsolved",
    "no-relic",
    "epilogue-1",
    "epilogue-2",
    "epilogue-3",
    "hunt-won",
    "hunt-lost",
]


def ending(state):
    return state.ending


def weight(state, action):
    return {"retire": 0.1, "sit-out": 0.3, "join": 0.5}.get(verb(action.id), 1)


def _lose_for_want_of_a_relic():
    table = without_a_relic()
    table.answer(choice="lost")
    return table


def _overrule_the_relic_and_then_the_ending():
    table = without_a_relic()
    table.answer(choice="overrule")
    table.answer()
    table.finish()
    table.rule("ending", "none")
    table.do("close", ending="epilogue-3")
    return table


def _empty_the_relic_deck():
    table = Order()
    table.do("name-relics", relic_1="Ring", parts_1=1, relic_2="", relic_3="")
    return table.reach(22)


SCRIPTS = [
    _lose_for_want_of_a_relic,
    _overrule_the_relic_and_then_the_ending,
    _empty_the_relic_deck,
    lambda: after_hunt(23, rewards=[]),
    lambda: after_hunt(24),
    lambda: after_hunt(24, ["turned-destroy-kophas"], turned=["Benny"]),
]
