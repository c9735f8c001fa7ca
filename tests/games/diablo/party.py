"""A table with real dice and cards of its own, so that a test can name every number."""

from dataclasses import replace

from msgspec import structs

from campaign.games.diablo import GAME
from campaign.games.diablo.cards import CREEP, ITEM, LOCATION, REACTION, SKILL
from campaign.games.diablo.setup import SeriesBegan
from campaign.rules.match import Match

NO_HOUSE_CARDS = replace(GAME, shipped=())
TEO = {"class_2": "monk", "hero_2": "Teo"}
THREE = {**TEO, "class_3": "wizard", "hero_3": "Ila"}

SWORD = ITEM.card({"name": "Sword", "damage": 2, "price": 10})
MAIL = ITEM.card({"name": "Mail", "slot": "body", "armour": 1, "price": 9})
SHIELD = ITEM.card({"name": "Shield", "slot": "shield", "price": 4})
BOLT = SKILL.card({"name": "Bolt", "cost": 4, "power": 5})
HALL = LOCATION.card({"name": "Hall", "creeps": "Brute"})
EMPTY_HALL = LOCATION.card({"name": "Hall"})
TWO_BRUTES = LOCATION.card({"name": "Hall", "creeps": "2 Brute"})
MAUL = REACTION.card({"name": "Maul", "moves": False, "offence": 4})
RUSH = REACTION.card({"name": "Rush", "offence": 1})
WAIT = REACTION.card({"name": "Wait", "moves": False, "attacks": False})

# Its own assumed values, so that tuning the house game leaves the rules' tests alone.
ASSUMED = {
    "xp_per_level": 10,
    "life_per_hero": 7,
    "weapon_per_level": 4,
    "weapon_per_hero": 0,
    "heroes_per_reaction": 2,
    "starting_gold": 0,
}


def _set_up_as_assumed(table, **values):
    for event in GAME.setup.play(table, **values):
        if isinstance(event, SeriesBegan):
            event = SeriesBegan(structs.replace(event.settings, **ASSUMED))
        yield event


_OUR_GAME = replace(NO_HOUSE_CARDS, setup=GAME.setup.but(play=_set_up_as_assumed))


class Party(Match):
    """One hero, Kara, next to a Brute. She has a Sword (2), Mail (1) and the Skill Bolt."""

    def __init__(self, hero="barbarian", *, cards=(), brute=(), place=HALL, **setup):
        sheet = {"name": "Brute", "life": 90, "strength": 2, "agility": 3, **dict(brute)}
        known = [SWORD, MAIL, SHIELD, BOLT, place, MAUL, RUSH, WAIT, CREEP.card(sheet), *cards]
        setup = {"class_1": hero, "hero_1": "Kara", "class_2": "nobody", **setup}
        super().__init__(_OUR_GAME, cards=known, app_rolls=False, **setup)
        self.rule("heroes.h1.gear", ["Sword", "Mail"])
        self.do("begin-quest", chance="app")

    @property
    def kara(self):
        return self.state.heroes["h1"]

    @property
    def teo(self):
        return self.state.heroes["h2"]

    @property
    def board(self):
        return GAME.board(self.state)

    @property
    def brute(self):
        return next(iter(self.state.creeps.values()))

    @property
    def likeliest(self):
        return next(action.label for action in self.actions.values() if not action.refusal)

    @property
    def options(self):
        return [option.label for option in self.question.fields[0].options]

    def set(self, who, **values):
        group = "heroes" if who.id in self.state.heroes else "creeps"
        for name, value in values.items():
            key = f"{group}.{who.id}.{name}"
            if self.runner.tracked[key].field.default != value:
                self.rule(key, value)
        return self

    def holding(self, *names):
        return self.set(self.kara, hand=[self.card(name).id for name in names])

    def knowing(self, name, **skill):
        self.do("learn-new:h1", name=name, **skill)
        return self

    def in_town(self):
        self.do("abandon-quest")
        return self

    def undefended(self):
        """The Brute has no defensive die."""
        return self.set(self.brute, defensive=0)

    def at(self, hexes):
        self.do(f"measure:h1:{self.brute.id}", hexes=hexes)
        return self

    def card(self, name):
        return next(card for card in self.kara.cards.values() if card.name == name)

    def action(self, name):
        card = self.card(name)
        return f"{card.kind}:h1:{card.id}"

    def play(self, name, *dice, **values):
        self.do(self.action(name), **values)
        self.roll(*dice)

    def roll(self, *dice):
        for die in dice:
            self.answer(d6=[die])

    def pick(self, label, *dice):
        self.answer(choice=self.question.fields[0].options[self.options.index(label)].value)
        self.roll(*dice)

    def react(self, card, *dice):
        for hero in self.state.standing:
            if not hero.done:
                self.do(f"finish:{hero.id}")
        self.do(f"react:{self.brute.id}")
        self.answer(card=card)
        self.roll(*dice)

    def next_turn(self, **values):
        while self.state.creeps and self.state.phase != "consolidation":
            self.react("Wait")
        self.do("consolidate", chance="app", **values)
