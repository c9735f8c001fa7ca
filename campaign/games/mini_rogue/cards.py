"""The five kinds of card: their columns, and how a row of them is read."""

import re
import tomllib
from collections.abc import Collection
from importlib.resources import files

from campaign.errors import BadValuesError
from campaign.games.mini_rogue import notation
from campaign.games.mini_rogue.faces import HARMS, POWERS, Foe, Item, Room
from campaign.games.mini_rogue.notation import AFFLICTIONS, STOCKS, Effect, Script
from campaign.rules.cards import HOUSE, Card, CardKind
from campaign.rules.fields import SENTENCE_LIMIT, Field, choice, choices, number, text

FLOORS = 4
ROOM_TYPES = {
    name: name.title()
    for name in (
        *("monster", "trap", "treasure", "bonfire", "merchant"),
        *("shrine", "tomb", "item", "event"),
    )
}
ROLLS = {
    "none": "No roll",
    "check": "Skill check",
    "check-adjust": "Skill check ±1",
    "die": "Dungeon die",
    "die-offering": "Dungeon die, 1 Gold adds 1",
}
PICTURES = ("skeleton", "rat", "spider", "bat", "ghost", "ooze", "brute", "serpent", "lich")

_PERSONAL = {*STOCKS, *AFFLICTIONS, "damage", "weaken", "blessing", "refresh"}


def room_of(card: Card) -> Room:
    printed = card.values
    room = Room(
        card.name,
        printed["type"],
        _script(card, "effect", by_die=False),
        printed["roll"],
        _script(card, "success"),
        _script(card, "failure"),
        _script(card, "results"),
        tuple(dict.fromkeys(one for line in _script(card, "trades", False) for one in line.offers)),
        card.set == HOUSE,
        printed["notes"],
    )
    if not room.has_check and (room.success or room.failure):
        raise _wrong("roll", "only a skill check has a success or a failure")
    if room.roll == "none" and room.results:
        raise _wrong("roll", "results need a skill check or the Dungeon die")
    if room.roll != "none" and not (room.success or room.failure or room.results):
        raise _wrong("results", "say what the roll gives, as in “1-3: poison; 4-6: 2 gold”")
    if not all(offer.price for offer in room.trades):
        raise _wrong("trades", "give each a price, as in “1 food for 2 gold”")
    return room


def monster_of(card: Card, floor: int = 1, party: int = 1) -> Foe:
    solo = _by_floor(card, "hp", least=1)
    pair = _by_floor(card, "hp_coop", least=1) if card.values["hp_coop"] else solo
    numbers = (pair if party > 1 else solo, _by_floor(card, "damage"), _by_floor(card, "xp"))
    hp, damage, xp = (row[floor - 1] for row in numbers)
    return _foe(card, hp, damage, xp)


def boss_of(card: Card, party: int = 1) -> Foe:
    printed = card.values
    hp = printed["hp_coop"] if party > 1 and printed["hp_coop"] else printed["hp"]
    return _foe(card, hp, printed["damage"], printed["xp"])


def reward_of(card: Card) -> Script:
    return _script(card, "results", allowed={*notation.WORDS, *_PERSONAL} - {"reward"})


def item_of(card: Card) -> Item:
    printed = card.values
    return Item(
        card.name,
        printed["damage"],
        printed["armor"],
        tuple(printed["wards"]),
        _plain_effects(card, "each_area"),
        _plain_effects(card, "use"),
        printed["notes"],
    )


def _foe(card: Card, hp: int, damage: int, xp: int) -> Foe:
    printed = card.values
    return Foe(
        card.name,
        hp,
        damage,
        xp,
        printed["picture"],
        tuple(printed["effects"]),
        printed["regeneration"],
        _script(card, "loot", by_die=False),
        card.kind == "boss",
        card.set == HOUSE,
        printed["notes"],
    )


def _script(
    card: Card, column: str, by_die: bool = True, allowed: Collection[str] | None = None
) -> Script:
    try:
        script = notation.parse(card.values[column])
    except notation.NotationError as error:
        raise _wrong(column, str(error)) from error
    if not by_die and any(line.faces for line in script):
        raise _wrong(column, "no die is rolled here, so leave out the faces")
    for effect in notation.effects_in(script):
        if allowed is not None and effect.what not in allowed:
            raise _wrong(column, f"this card can't give {effect}. Put that in its notes")
    return script


def _plain_effects(card: Card, column: str) -> tuple[Effect, ...]:
    script = _script(card, column, by_die=False, allowed=_PERSONAL)
    if any(line.optional or line.offers[1:] for line in script):
        raise _wrong(column, "list effects without choices or prices, as in “4 hp, blessing”")
    return tuple(notation.effects_in(script))


def _by_floor(card: Card, column: str, least: int = 0) -> list[int]:
    typed = re.split(r"[\s,;/]+", card.values[column])
    if len(typed) in (1, FLOORS) and all(re.fullmatch("[0-9]{1,2}", one) for one in typed):
        numbers = [int(one) for one in typed] * (FLOORS // len(typed))
        if min(numbers) >= least:
            return numbers
    raise _wrong(column, f"type a number from {least} to 99, or one for each floor: “4 7 10 14”")


def _wrong(column: str, problem: str) -> BadValuesError:
    return BadValuesError({column: f"{_LABELS[column]}: {problem}."})


_LABELS = {
    "effect": "On entering",
    "roll": "Roll",
    "success": "On a success",
    "failure": "On a failure",
    "results": "Results",
    "trades": "Trades",
    "hp": "HP",
    "hp_coop": "HP in co-op",
    "damage": "Damage",
    "xp": "XP",
    "loot": "Loot",
    "each_area": "In each new Area",
    "use": "When used up",
    "notes": "Notes",
}


def _words(column: str, hint: str, default: str | None = None) -> Field:
    required = default is not None
    return text(
        column, _LABELS[column], default, limit=SENTENCE_LIMIT, required=required, hint=hint
    )


_NOTES = _words("notes", "Shown with the card, and left to the table.")
_OF_ANY_FOE = (
    choices("effects", "Effects", POWERS),
    number("regeneration", "Regeneration", 0),
    _words("loot", "Besides XP: “2 gold”."),
    choice("picture", "Picture", {name: name.title() for name in PICTURES}, PICTURES[0]),
    _NOTES,
)

ROOM = CardKind(
    "room",
    "Room",
    (
        choice("type", "Type", ROOM_TYPES, "event", hint="A Monster or an Item has its own card."),
        _words("effect", "“lose 1 food”, “refresh; 2 hp / 1 xp” or “(item for 2 gold)”."),
        choice("roll", "Roll", ROLLS, "none"),
        _words("success", "“1 xp”, or by the Dungeon die: “1-4: 2 gold; 5-6: fire potion”."),
        _words("failure", "“3 damage, poison”, or by the Dungeon die."),
        _words("results", "By the Dungeon die alone: “1: curse; 2-5: nothing; 6: blessing”."),
        _words("trades", "“1 food for 2 gold; 2 gold for a potion”."),
        _NOTES,
    ),
    room_of,
)
MONSTER = CardKind(
    "monster",
    "Monster",
    (
        _words("hp", "One number, or one for each floor: “4 7 10 14”.", "5"),
        _words("hp_coop", "Left empty, the same."),
        _words("damage", "One number, or one for each floor.", "2"),
        _words("xp", "One number, or one for each floor.", "1"),
        *_OF_ANY_FOE,
    ),
    monster_of,
)
BOSS = CardKind(
    "boss",
    "Boss",
    (
        number("floor", "Floor", 1, least=1, most=FLOORS, hint="To beat floor 4's is to win."),
        number("hp", "HP", 12, least=1),
        number("hp_coop", "HP in co-op", required=False, hint="Left empty, the same."),
        number("damage", "Damage", 3),
        number("xp", "XP", 2),
        *_OF_ANY_FOE,
    ),
    boss_of,
)
REWARD = CardKind(
    "reward",
    "Reward",
    (_words("results", "“3 gold / item”, or “1-3: 2 gold; 4-6: 1 armor”.", "nothing"),),
    reward_of,
)
ITEM = CardKind(
    "item",
    "Item",
    (
        number("damage", "Damage", 0, hint="Added to an attack in which a die hits."),
        number("armor", "Armor", 0),
        choices("wards", "Wards", HARMS),
        _words("each_area", "“1 hp”."),
        _words("use", "“6 hp, blessing”."),
        _NOTES,
    ),
    item_of,
)
KINDS = (ROOM, MONSTER, BOSS, REWARD, ITEM)

_HOUSE = tomllib.loads(files(__package__).joinpath("house.toml").read_text(encoding="utf-8"))
HOUSE_DECK = tuple(kind.card(values, HOUSE) for kind in KINDS for values in _HOUSE[kind.id])
