"""A table of this game, which takes Hunters by name."""

from campaign.games.night_is_darker import GAME
from campaign.rules.match import Match

NAMES = ["Benny", "Sebastian", "Magenta", "Ruth", "Ivo", "Wren"]
WINS = {
    19: "evidence",
    20: "defeated-elders",
    21: "hidden-relic",
    22: "recovery",
    23: "solved",
    24: "hunters-destroy-kophas",
}
CARDS = ["1-1", "1-2", "2-1", "2-2", "3-1", "3-2"]  # the second completes a Relic


def hunters(count):
    return {f"hunter_{seat}": name for seat, name in enumerate(NAMES[:count], 1)}


class Order(Match):
    def __init__(self, count=3, **setup):
        super().__init__(GAME, **{**hunters(count), **setup})

    def hunter(self, name):
        return next(one for one in self.state.hunters.values() if one.name == name)

    def ids(self, names):
        return [self.hunter(name).id for name in names]

    def do(self, action, /, hunter=None, **values):
        if ":" in action and hunter:  # the action names its target, and `hunter` is its field
            values["hunter"], hunter = hunter, None
        super().do(f"{action}:{self.hunter(hunter).id}" if hunter else action, **values)

    def refusal(self, action, hunter=None):
        return super().refusal(f"{action}:{self.hunter(hunter).id}" if hunter else action)

    def begin(self):
        exposed = {"exposed": self.ids(NAMES[:2])} if self.state.next_hunt == 22 else {}
        self.do("begin-hunt", **exposed)

    def finish(self, rewards=(), turned=(), focus=None, **earned):
        self.do(
            "record-result",
            rewards=list(rewards),
            turned=self.ids(turned),
            **{f"focus_{self.hunter(name).id}": held for name, held in (focus or {}).items()},
            **{f"earned_{objective}": self.ids(names) for objective, names in earned.items()},
        )

    def vampire(self, name):
        return next(one for one in self.state.hunting.vampires.values() if one.name == name)

    def afield(self, name):
        return self.state.hunting.afield[self.hunter(name).id]

    def fight(self, verb, vampire, hunter, **values):
        """An attack, a strike or a kill."""
        self.do(f"{verb}:{self.vampire(vampire).id}", hunter=self.hunter(hunter).id, **values)

    def run_clock_to(self, number):
        while self.state.hunting.clock < number:
            self.do("next-round")

    @property
    def hunt_view(self):
        return GAME.board(self.state).hunt

    @property
    def objectives(self):
        return {one.objective.id: one.status for one in self.hunt_view.objectives}

    @property
    def filled_in(self):
        return {field.name: field.default for field in self.actions["record-result"].fields}

    def field(self, action, name):
        return next(one for one in self.actions[action].fields if one.name == name)

    def options(self, action, name):
        return [option.label for option in self.field(action, name).options]

    def draw_relics(self, cards=CARDS):
        """Accepts the assumed deck, and draws the first of those cards that is left."""
        while self.question and self.question.key in ("relics", "draw:relic"):
            left = [option.value for option in self.question.fields[0].options]
            self.answer(**{"card": next(card for card in cards if card in left)} if left else {})

    def reach(self, hunt, cards=CARDS):
        """Wins every Hunt before that one, going by Hunt 21."""
        while self.state.next_hunt != hunt:
            number = self.state.next_hunt
            self.begin()
            self.finish([WINS[number]])
            self.draw_relics(cards)
            if number == 20:
                self.do("route:stay-on-site")
        return self


def checklist(table):
    items = GAME.board(table.state).briefing.checklist
    return {item.title: " / ".join(item.lines).replace("\xa0", " ") for item in items}


def own_campaign(*numbers, count=3, cards=(), **typed):
    """A table that has defined these Hunts of its own, all with the same values."""
    table = Order(count, play="own-campaign", cards=cards)
    for number in numbers:
        table.do("plan-hunt", number=number, **typed)
    return table


def during_hunt(hunt, count=3, **setup):
    table = Order(count, **setup).reach(hunt)
    table.begin()
    table.draw_relics()
    return table


def after_hunt(hunt, rewards=None, **result):
    table = during_hunt(hunt)
    table.finish([WINS[hunt]] if rewards is None else rewards, **result)
    table.draw_relics()
    return table


def alone(hunt, count=3, **setup):
    """In that Hunt, played on its own. It is quicker to set up than `during_hunt`."""
    table = Order(count, play=f"hunt-{hunt}", **setup)
    table.begin()
    table.draw_relics()
    return table


def without_a_relic():
    """At the question that follows Hunt 24's draw, with one card of one Relic."""
    table = Order()
    for rewards in ([], ["defeated-elders"], [], ["solved"]):
        table.begin()
        table.finish(rewards)
        if "route:return-home" in table.actions:
            table.do("route:return-home")
    table.begin()
    table.draw_relics()
    return table
