"""A table with real dice and cards, in the players' words."""

from dataclasses import replace
from types import SimpleNamespace

from campaign.games.castlevania import GAME
from campaign.games.castlevania.cards.kinds import BOSS, FORM, ITEM, MONSTER, SKILL
from campaign.games.castlevania.play.hunters.skills import key_of
from campaign.rules.cards import Library
from campaign.rules.match import Match

_FACES = {"s": "sword", "x": "scythe", "r": "roast"}
_SHIPPED = Library(GAME.shipped)


def dice(letters):
    """s is a sword, x a scythe, r a roast."""
    return [_FACES[letter] for letter in letters]


class Party(Match):
    """Hunters sit as h1, h2 and so on. They have not chosen their starting cards."""

    def __init__(self, *hunters, cards=(), **setup):
        seats = {f"hunter_{seat}": "nobody" for seat in (1, 2)}
        seats |= {f"hunter_{seat}": kind for seat, kind in enumerate(hunters or ["simon"], 1)}
        super().__init__(GAME, cards=cards, **seats | setup)

    def _library_of(self, game):
        return _SHIPPED.with_cards(self._cards)

    def __getitem__(self, who):
        return self.state.hunters[who]

    @property
    def foe(self):
        return list(self.state.foes.values())[-1]

    def offered(self, verb):
        return [key for key in self.actions if key.partition(":")[0] == verb]

    def take(self, verb, **values):
        """The first action of that kind."""
        self.do(next(self._ids(verb)), **values)

    def tap(self, action, **answer):
        """Takes an action and answers its first question in one step, as the board's pads do."""
        self._take(self.runner.act(action, {}, self._replies(None, answer)))

    def refusal(self, action):
        return self.runner.action(action).refusal

    def _ids(self, verb):
        """Lazily, since working out every action is most of what a step costs."""
        ids = (action.id for action in self.game.actions(self.state, self.runner.library))
        return (key for key in ids if key.partition(":")[0] == verb)

    def told(self):
        """Each event of the game, with the state just before it."""
        state = self.game.initial
        for event in self.events:
            yield event, state
            state = event.apply(state)

    def use_library(self, library):
        self.runner = type(self.runner)(self.game, self.runner.position, library)

    def learn(self, card):
        self.use_library(self.runner.library.with_cards([card]))

    def set(self, who="h1", **values):
        for name, value in values.items():
            self.put(f"hunters.{who}.{name.replace('space', 'at.space')}", value)

    def put(self, key, value):
        """Overrules a value unless it is so already. Unlike `rule`, it lists none after it."""
        values = GAME.tracked(self.state, self.runner.library)
        tracked = next(one for one in values if one.key == key)
        if tracked.field.default != value:
            runner = replace(self.runner, game=replace(GAME, tracked=lambda *_: [tracked]))
            self._take(runner.rule(key, {"value": value, "reason": "We agreed"}))

    def grant(self, *names, who="h1"):
        """Unlocks skill cards, and equips those that need a slot."""
        for key in map(key_of, names):
            self.set(who, unlocked=[*self[who].unlocked, key])
            self._equip_if_offered(who, key)

    def give(self, *names, who="h1", wear=True):
        for name in names:
            self.set(who, items=[*self[who].items, f"item:{name}"])
            if wear and self[who].items[key := self.item(name, who)].is_armour:
                self._equip_if_offered(who, key)

    def item(self, name, who="h1"):
        return next(key for key, item in self[who].items.items() if item.name == name)

    def _equip_if_offered(self, who, key):
        for option in self.runner.action(f"equip:{who}").fields[0].options:
            if option.value.partition("@")[0] == key and key not in self[who].equipped:
                self.do(f"equip:{who}", card=option.value)

    def roll_move(self, first=1, second=2, bonus="hp"):
        third = {} if self.state.classic else {"bonus": [bonus]}
        self.tap("roll-movement", movement=[first, second], **third)

    def move(self, *faces):
        """Rolls, and goes the whole way forward."""
        self.roll_move(*faces)
        self.take("go")

    def draw(self, card):
        if not self.runner.position.open:
            self.do("encounter")
        self.answer(card=card)

    def draw_items(self, *names):
        for name in names:
            self.answer(card=f"item:{name}")

    def meet(self, name="Dummy", hp=100, **printed):
        self.learn(MONSTER.card({"name": name, "hp": hp, **printed}))
        self._move_and_draw(f"monster:{name}")

    def event(self, name):
        self._move_and_draw(f"event:{name}")

    def _move_and_draw(self, card):
        self.roll_move()
        self.tap(next(self._ids("go")), card=card)
        if self.state.turn.encounter == "due":  # it waited for a fight or an event in range
            self.tap("encounter", card=card)

    def meet_a_horde(self):
        self.event("Horde of Monsters")
        for _ in range(5):
            self.draw("monster:Belfry Bat")

    def attack(self, letters, weapon="", take=True):
        """Against a Lord of the Castle the roll waits for Trance, and `take` lets it stand."""
        attack = next(key for key in self._ids("attack") if key.endswith(weapon))
        self.tap(attack, combat=dice(letters))
        if take and self.state.lord and self.state.turn.throw:
            self.do("take-roll")

    def one_hit(self, weapon=""):
        """Rolls a single sword, and returns what it took from the enemy."""
        before = self.foe.hp
        self.attack("srrrr", weapon)
        return before - self.foe.hp

    def strike(self, card):
        self.do(f"strike:{self.foe.id}:{card}")

    def skip_to(self, who):
        """A fresh turn, with nothing in between."""
        if self.state.turn.hunter == who:
            self.put("turn", next(other for other in self.state.hunters if other != who))
        self.put("turn", who)

    def idle(self):
        """A turn in which nothing happens."""
        self.event("Succubus")
        self.do("end-turn")

    def face_boss(self, *others, hp=50, **printed):
        stage = self.state.stage
        tier = self.state.stages[stage].tier
        self.learn(BOSS.card({"name": "Big", "hp": hp, "tier": tier, **printed}))
        for who in (self.state.turn.hunter, *others):
            self.put(f"hunters.{who}.at.stage", stage)
            self.set(who, space=30)
        self.tap("engage", card="boss:Big")

    def take_spoils(self, relic="ring"):
        """Answers the draws that follow a boss's death."""
        if self.question and self.question.key == "draw:relics":
            self.answer(card=relic)
        while self.runner.position.open:
            self.answer(card="item:Heel of Bread")

    def win_the_stage(self, **printed):
        self.face_boss(hp=1, **printed)
        self.attack("sssss")
        self.take_spoils()

    def prepare(self):
        """Dracula takes whatever the app deals him."""
        while not self.state.lord.prepared:
            self.likeliest()

    def reach(self, stage):
        """Everyone stands at the start of that stage."""
        self.put("stage", stage)
        for who in self.state.hunters:
            self.put(f"hunters.{who}.at.stage", stage)

    def enter_keep(self, *hunters):
        self.put("stage", 6)
        for who in hunters or self.state.hunters:
            self.put(f"hunters.{who}.at.stage", 6)
            self.set(who, space=30)

    def face_dracula(self, hp=20, **printed):
        self.learn(FORM.card({"name": "Count", "hp": hp, **printed}))
        self.enter_keep()
        if not self.state.classic:
            self.do("take-torch")
        self.tap("summon-dracula" if self.state.classic else "burn", card="form:Count")

    def play_on(self, steps=4000):
        """Always the likeliest action, with the app's dice."""
        for _ in range(steps):
            if self.standing.status != "playing":
                break
            self.likeliest()
        return self

    @property
    def main_button(self):
        return next(key for key, one in self.actions.items() if not one.refusal)

    def likeliest(self):
        if (question := self.question) is None:
            self.do(self.main_button, chance="app")
        elif question.key == "powers":
            self.answer(chance="app", powers=options(question)[: question.fields[0].min])
        elif question.kind == "choose":
            self.answer(chance="app", choice=question.fields[0].options[0].value)
        else:
            self.answer(chance="app")


def options(asked):
    """The values that an action or a question offers."""
    return [option.value for option in asked.fields[0].options]


def labels(asked):
    return [option.label for option in asked.fields[0].options]


def names(hunter):
    return [card.name for card in hunter.items.values()]


def card_names(hunter):
    return [hunter.skills[key].name for key in hunter.unlocked]


def attempt_refusal(table):
    return table.refusal(table.offered("attempt")[0])


def deck(table):
    """The cards from which the app would answer the open draw."""
    return table.question.chance.outcome(lambda source: SimpleNamespace(pick=list))["card"]


def item(name, **printed):
    return ITEM.card({"name": name, **printed})


def skill(name, hunter="simon", **printed):
    return SKILL.card({"name": name, "hunter": hunter, **printed})


def located(name, *hunters, map_deck="locations"):
    table = Party(*hunters, map_deck=map_deck)
    table.tap("reveal-location", card=f"location:{name}")
    return table


def in_stage(stage, *hunters, **setup):
    table = Party(*hunters, **setup)
    table.reach(stage)
    return table
