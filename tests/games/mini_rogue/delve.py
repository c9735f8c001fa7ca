"""A table with real dice and real cards, so that a test says what comes up."""

from campaign.games.mini_rogue import GAME
from campaign.games.mini_rogue.autoplay import pilot
from campaign.games.mini_rogue.cards.kinds import BOSS, MONSTER, REWARD, ROOM
from campaign.rules.match import Match
from tests.support.tables import StoredTable

X = 1
EMPTY = ROOM.card({"name": "Empty"})
NOTHING = REWARD.card({"name": "Dust"})


class Delve(Match):
    """At the door of Area 1. A Room is Empty unless the test lays another, and play is slow."""

    def __init__(self, character="rogue", ally="nobody", cards=(), **setup):
        party = {"character_1": character, "character_2": ally}
        setup = {"chance": "table", "quick": False, **party, **setup}
        super().__init__(GAME, cards=[EMPTY, NOTHING, *cards], **setup)

    @property
    def hero(self):
        return self.state.heroes["h1"]

    @property
    def ally(self):
        return self.state.heroes["h2"]

    @property
    def board(self):
        return GAME.board(self.state)

    @property
    def fight(self):
        return self.state.fight

    @property
    def options(self):
        return [option.label for option in self.question.fields[0].options]

    def offered(self, verb):
        return [
            key for key, one in self.actions.items() if key.startswith(verb) and not one.refusal
        ]

    def give(self, who="h1", **values):
        for name, value in values.items():
            if self.runner.tracked[f"heroes.{who}.{name}"].field.default != value:
                self.rule(f"heroes.{who}.{name}", value)
        return self

    def add(self, card):
        self.runner = type(self.runner)(
            GAME, self.runner.position, self.runner.library.with_cards([card])
        )

    def do(self, action, /, **values):
        super().do(action, **values)
        return self._turn_up_rooms()

    def answer(self, **values):
        super().answer(**values)
        return self._turn_up_rooms()

    def _turn_up_rooms(self):
        while self.question and self.question.key == "draw:room":
            super().answer(card=EMPTY.name)
        return self

    def pick(self, label):
        [option] = [one for one in self.question.fields[0].options if one.label == label]
        return self.answer(choice=option.value)

    def roll(self, *dice, dungeon=3, **others):
        others = {name: [face] for name, face in others.items()}
        return self.answer(character=list(dice), dungeon=[dungeon], **others)

    def enter(self, name="Test Room", **printed):
        """Lays that Room in the next cell, and goes in."""
        self.add(ROOM.card({"name": name, **printed}))
        action = self.offered("enter")[0]
        self.rule(f"area.rooms.{action.partition(':')[2]}", name)
        return self.do(action)

    def meet(self, hp=30, damage=4, xp=0, **printed):
        numbers = {"hp": str(hp), "damage": str(damage), "xp": str(xp)}
        self.add(MONSTER.card({"name": "Ogre", **numbers, **printed}))
        return self.enter("Ogre", type="monster").answer(card="Ogre")

    def attack(self, *dice, action="attack", **others):
        return self.do(action).roll(*dice, **others)

    def exchange(self, *dice, **others):
        """A whole round, with no reroll."""
        self.attack(*dice, **others)
        return self.do("strike") if "strike" in self.actions else self

    def walk(self):
        """To the last Room of the Area."""
        while self.offered("enter"):
            self.do(self.offered("enter")[0])
        return self

    def at_the_exit(self):
        """As `walk`, by a ruling and one step."""
        self.rule("area.at", "middle-right")
        return self.do("enter:bottom-right")

    def go_to(self, area):
        self.rule(f"runs.{self.state.run.number}.depth", area)
        return self

    def face_boss(self, area=2, floor=1, **printed):
        self.add(BOSS.card({"name": "Warden", "floor": floor, **printed}))
        return self.go_to(area).at_the_exit().do("face-boss").answer(card="Warden")


def move(table):
    """The scripted player's next action, and its values."""
    return pilot.next_move(table.state, table.actions)


def verb(table):
    return move(table)[0].partition(":")[0]


def facing(app, monster, **setup):
    """A stored campaign whose Rogue has just met that house Monster."""
    table = StoredTable(app, GAME, character_1="rogue", **setup)
    table.rule("area.rooms.top-left", "Guardroom")
    table.do("enter:top-left", chance="table")
    table.answer(card=monster)
    return table


def at_a_fork(app, right, down, **setup):
    """A stored campaign whose Rogue stands between those two house Rooms."""
    table = StoredTable(app, GAME, character_1="rogue", **setup)
    for cell, room in {"top-left": "Still Font", "top-middle": right, "middle-left": down}.items():
        table.rule(f"area.rooms.{cell}", room)
    table.do("enter:top-left")
    while table.question:
        table.answer(choice="+1 HP")
    return table
