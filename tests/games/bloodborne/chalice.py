"""A Bloodborne table for tests. It draws its own cards, so a test says what came up."""

from campaign.games.bloodborne import GAME
from campaign.kit.decks import UNNAMED
from campaign.rules.match import Match
from tests.support.tables import StoredTable

HUNTERS = ("Rifle Spear", "Stake Driver", "Beast Claw", "Chikage")
ENEMIES = ("Rabid Dog", "Fluorescent Flower", "Bell Ringer")
LEVER, GATE, BLOODTHIRSTY = "Arena Gate Lever", "Arena Gate", "Bloodthirsty Enemies"


def hunters(count):
    return {f"hunter_{seat}": name if seat <= count else "" for seat, name in enumerate(HUNTERS, 1)}


def _at(speed):
    return lambda damage=0, **more: {"speed": speed, "damage": damage, **more}


fast, medium, slow = map(_at, ("fast", "medium", "slow"))  # one side of a clash


class Chalice(Match):
    def __init__(self, count=2, **setup):
        super().__init__(GAME, **{"app_draws": False, **hunters(count), **setup})

    @property
    def hunt(self):
        return self.state.hunt

    @property
    def result(self):
        return self.state.record[self.hunt.number]

    @property
    def options(self):
        return [option.value for option in self.question.fields[0].options]

    @property
    def board(self):
        return GAME.board(self.state)

    def hunter(self, who):
        return self.state.hunters[who]

    def tile(self, name):
        return next(tile.id for tile in self.hunt.tiles.values() if tile.name == name)

    def begin(self, mode, rites=()):
        self.do(f"begin-{mode}", rite_count=len(rites))
        for card in (*ENEMIES, *rites):
            self.answer(card=card)
        return self

    def explore(self, side, tile=UNNAMED, trap=UNNAMED):
        self.do(f"explore:{side}")
        self.answer(card=tile)
        self.answer(card=trap)

    def go(self, name):
        self.do(f"move:{self.tile(name)}")

    def spawn_enemy(self, slot="1", on=None):
        self.do(f"spawn-enemy:{self.tile(on) if on else self.state.active.tile}", slot=slot)
        return list(self.hunt.foes)[-1]

    def take_the_likeliest(self, **values):
        self.do(next(one.id for one in self.actions.values() if not one.refusal), **values)

    def slay(self, who):
        for _ in range(self.hunter(who).health):
            self.do(f"hurt:{who}")

    def open_the_gate(self):
        for side in ("east", "east"):
            self.explore(side, LEVER)
            self.do("pull-lever")
        self.explore("north", GATE)
        return self

    def lay_a_corridor(self):
        """Drafts, and lays Tile 1, Tile 2 and so on in a line east of the Entrance."""
        for who in self.hunt.party:
            self.do(f"draft:{who}")
        while self.hunt.tiles_left:
            self.do(f"lay:{len(self.hunt.tiles)},0")
            self.answer(card=self.options[-1])
        return self

    def start(self, first="h1"):
        self.do("start-duel")
        self.answer(card=first)
        return self

    def spawn(self, name):
        self.do(f"spawn:{self.tile(name)}")

    def clash(self, attack, answer, defender="h2"):
        attacker = self.hunt.turn
        self.do(f"attack:{defender}")
        self.do(f"commit:{attacker}", **attack)
        self.do(f"commit:{defender}", **answer)
        self.do("reveal")


def dungeon(count=2, rites=(), **setup):
    return Chalice(count, **setup).begin("dungeon", rites)


def duel(count=2, rites=(), **setup):
    return Chalice(count, **setup).begin("duel", rites)


def face_to_face(count=2):
    """Rifle Spear (h1) is to act, and shares Tile 2 with Stake Driver (h2). Both hold 3 cards."""
    table = duel(count).lay_a_corridor().start()
    for place in ("Chalice Entrance", "Tile 2", "Tile 4")[:count]:
        table.spawn(place)
        table.do("recover")
    table.rule("hunters.h1.tile", table.tile("Tile 2"))
    return table


def at_the_boss(**setup):
    table = dungeon(**setup).open_the_gate()
    table.go("Arena")
    table.answer(card="Undead Giant")
    return table


def cornered(table=None):
    """A duel whose only tile holds both Hunters. Rifle Spear (h1) is to act."""
    table = table or Chalice()
    table.do("begin-duel")
    for enemy in ENEMIES:
        table.answer(card=enemy)
    table.rule("hunt.random_tiles", 0)
    for who in ("h1", "h2"):
        table.do(f"draft:{who}")
    table.do("start-duel")
    table.answer(card="h1")
    [entrance] = table.state.hunt.tiles
    table.do(f"spawn:{entrance}")
    table.rule("hunters.h2.tile", entrance)
    return table


def stored_clash(app):
    """A stored duel on one tile, in which Rifle Spear (h1) has attacked Stake Driver (h2)."""
    table = StoredTable(app, GAME, mode="duel", player_1="Ana", player_2="Tom", app_draws=False)
    cornered(table).do("attack:h2")
    return table
