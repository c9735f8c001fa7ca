"""A table's own Hunt as one flat card, and its reading into the format of the printed Hunts."""

from collections.abc import Iterator
from typing import Any

from campaign.errors import BadValuesError
from campaign.games.night_is_darker.plan import (
    Elder,
    Force,
    Goal,
    Hunt,
    Objective,
    Room,
    Route,
    Starting,
)
from campaign.rules.cards import Card, CardKind
from campaign.rules.fields import SENTENCE_LIMIT, Field, Values, choice, choices, flag, number, text
from campaign.rules.words import listed, sentence

OBJECTIVES, ROUTES = range(1, 6), range(1, 4)
LAST_NUMBER = 99

_GOALS: dict[str, str] = {
    "table": "The table says so",
    "carry-out": "The token is carried out",
    "destroy-all": "All the targets are destroyed",
    "destroy-any": "A Hunter destroys a target (a personal reward)",
    "turned-leave": "All the Turned get out",
    "all-turned": "Everyone Turns",
    "focus": "A Hunter ends with enough Focus (a personal reward)",
}
_SIDES = {"hunters": "Hunters", "turned": "Turned", "shared": "Both"}
_EFFECTS = {
    "relic": "A Relic card",
    "large": "The Large Dashboard",
    "ends": "Ends the Hunt",
    "alone": "Shuts out other primary objectives",
}
_PLACES = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")


def _setup() -> Iterator[Field]:
    yield number("number", "Number", 1, least=1, most=LAST_NUMBER)
    yield number("clock_start", "Clock Start", 4, least=1, most=24)
    yield number("clock_end", "Clock End", 8, least=1, most=24)
    for deck, counts in {"encounter": (11, 0), "day": (3, 10, 5), "night": (3, 5, 4)}.items():
        for level, count in enumerate(counts, 1):
            yield number(f"{deck}_{level}", f"{deck.title()} Level {level}", count)
    yield number("forces", "Forces", 1, least=1, most=len(_PLACES))
    yield number("levers", "Levers", 0, most=9)
    yield flag("pete", "Pete joins", True)
    yield flag("small_dashboards", "Everyone uses the Small Dashboard")
    yield text("elders", "Elders", limit=200, required=False, hint="Names, with commas between.")
    yield flag("elders_awake", "The Elders start awake")
    yield text(
        "token", "Objective Token", required=False, hint="What it is called, if there is one."
    )
    yield flag("token_is_precious", "It can't be dropped, and the Turned can't take or trade it")
    yield flag("opening_encounter", "The Hunt opens with an Encounter, awake")
    yield number("encounters_from", "An extra Encounter each round from", least=1, required=False)
    yield text(
        "rules", "Special rules", limit=2000, required=False, multiline=True, hint="One a line."
    )
    yield number("opening_relics", "Relic cards drawn at the start", 0, most=6)
    yield flag("needs_relic", "It can't be played without a whole Relic")
    yield number("starting_abilities", "Standalone Abilities", 0, most=6)
    yield number("starting_equipment", "Standalone Equipment", 0, most=6)
    yield number("starting_relics", "Standalone Relic cards", 0, most=6)


def _objective_fields(slot: int) -> Iterator[Field]:
    it, its = f"objective_{slot}", f"Objective {slot}:"
    yield text(f"{it}_reward", f"{its} Reward's name", required=False)
    yield choice(f"{it}_goal", f"{its} Met when", _GOALS, "table")
    yield choice(f"{it}_side", f"{its} For", _SIDES, "hunters")
    yield flag(f"{it}_primary", f"{its} Primary", slot == 1)
    hint = "For destroying: Elders' names, types such as Thrall, or Elder for any."
    yield text(f"{it}_targets", f"{its} Targets", limit=200, required=False, hint=hint)
    yield number(f"{it}_threshold", f"{its} Focus needed", 7)
    yield text(f"{it}_text", f"{its} In your words", limit=SENTENCE_LIMIT, required=False)
    yield choices(f"{it}_effects", f"{its} Gives", _EFFECTS)
    yield number(f"{it}_focus", f"{its} Focus gained", 0)
    yield number(f"{it}_transfusion", f"{its} Transfusion cost", required=False)


def _downtime() -> Iterator[Field]:
    yield number("transfusion", "Transfusion cost", 3)
    yield number("abilities", "Abilities each", 1, most=9)
    yield flag("equipment", "Equipment is on sale", True)
    yield flag("must_win", "Failing it loses the campaign")
    yield flag("finale", "It is the campaign's last Hunt")
    for slot in ROUTES:
        it, its = f"route_{slot}", f"Route {slot}:"
        yield number(f"{it}_hunt", f"{its} To Hunt", least=1, most=LAST_NUMBER, required=False)
        yield text(f"{it}_label", f"{its} Called", required=False)
        yield number(f"{it}_abilities", f"{its} Abilities", most=9, required=False)


def hunt_of(card: Card) -> Hunt:
    """Raises `BadValuesError` for a card that can't be played."""
    said = card.values
    if said["clock_end"] < said["clock_start"]:
        raise BadValuesError({"clock_end": "The clock can't end before it starts."})
    elders = _names(said["elders"])
    objectives = _objectives(said, elders)
    carried = any(one.goal == "carry-out" for one in objectives)
    room = Room("the marked Room", said["opening_encounter"], said["encounters_from"])
    places = [f"{nth} Starting Area" for nth in _PLACES[: said["forces"]]]
    return Hunt(
        said["number"],
        card.name,
        (said["clock_start"], said["clock_end"]),
        (said["encounter_1"], said["encounter_2"]),
        (said["day_1"], said["day_2"], said["day_3"]),
        (said["night_1"], said["night_2"], said["night_3"]),
        tuple(map(Force, places if places[1:] else ["Starting Area"])),
        objectives,
        own=True,
        pete=said["pete"],
        levers=said["levers"],
        token=said["token"] or "Objective Token" * carried,
        token_is_precious=said["token_is_precious"],
        elders=tuple(Elder(name, said["elders_awake"]) for name in elders),
        room=room if room.opening or room.from_round else None,
        small_dashboards=said["small_dashboards"],
        starting=Starting(*(said[f"starting_{what}"] for what in Starting.__struct_fields__)),
        rules=tuple(filter(None, map(str.strip, said["rules"].splitlines()))),
        opening_relics=said["opening_relics"],
        without_relic="relic-missing" if said["needs_relic"] else None,
        failure="hunt-lost" if said["must_win"] else None,
        transfusion=said["transfusion"],
        routes=() if said["finale"] else _routes(said),
    )


def _names(typed: str) -> tuple[str, ...]:
    """Cut to the length of a card's name."""
    return tuple(dict.fromkeys(filter(None, (name.strip()[:60] for name in typed.split(",")))))


def _slot(said: Values, prefix: str) -> dict[str, Any]:
    return {key.removeprefix(prefix): one for key, one in said.items() if key.startswith(prefix)}


def _objectives(said: Values, elders: tuple[str, ...]) -> tuple[Objective, ...]:
    slots = {slot: _slot(said, f"objective_{slot}_") for slot in OBJECTIVES}
    used = {
        n: one for n, one in slots.items() if one["reward"] or one["goal"] != "table" or one["text"]
    }
    if not used:  # the table still has to be able to say that it won
        return (Objective("objective-1", "Victory", "shared", "table", "The Hunt is won."),)
    if not any(one["primary"] for one in used.values()):
        raise BadValuesError({f"objective_{min(used)}_primary": "Make one objective primary."})
    primaries = [f"objective-{slot}" for slot, one in used.items() if one["primary"]]
    return tuple(_objective(slot, one, elders, primaries) for slot, one in used.items())


def _objective(slot: int, said: Values, elders: tuple[str, ...], primaries: list[str]) -> Objective:
    goal: Goal = said["goal"]
    own_id, effects = f"objective-{slot}", said["effects"]
    targets = (_names(said["targets"]) or elders) if goal.startswith("destroy") else ()
    if goal.startswith("destroy") and not targets:
        raise BadValuesError({f"objective_{slot}_targets": f"Name what objective {slot} destroys."})
    worded = {
        "table": "The table says when it is met",
        "destroy-all": f"Destroy {listed(targets)}",
        "destroy-any": f"Destroy any {listed(targets, 'or')}",
        "focus": f"Finish with at least {said['threshold']} Focus",
    }
    return Objective(
        own_id,
        said["reward"] or f"Objective {slot}",
        "turned" if goal in ("turned-leave", "all-turned") else said["side"],
        goal,
        sentence(said["text"] or worded.get(goal, _GOALS[goal])),
        primary=said["primary"],
        targets=targets,
        threshold=said["threshold"] if goal == "focus" else 0,
        ends_hunt="ends" in effects,
        excludes=tuple(one for one in primaries if one != own_id and "alone" in effects),
        relic="relic" in effects,
        focus=said["focus"],
        large_dashboard="large" in effects,
        transfusion=said["transfusion"],
    )


def _routes(said: Values) -> tuple[Route, ...]:
    """With none given, the next number follows."""
    routes: dict[int, Route] = {}
    for slot in ROUTES:
        way = _slot(said, f"route_{slot}_")
        if (to := way["hunt"]) is None:
            continue
        if to <= said["number"] or to in routes:
            problem = f"Route {slot} must lead to a later Hunt than this, and to one of its own."
            raise BadValuesError({f"route_{slot}_hunt": problem})
        abilities = said["abilities"] if way["abilities"] is None else way["abilities"]
        label = way["label"] or f"Go on to Hunt {to}"
        routes[to] = Route(to, abilities, said["equipment"], f"to-{to}", label)
    return tuple(routes.values()) or (
        Route(said["number"] + 1, said["abilities"], said["equipment"]),
    )


HUNT = CardKind(
    "hunt",
    "Hunt",
    (*_setup(), *(field for slot in OBJECTIVES for field in _objective_fields(slot)), *_downtime()),
    check=hunt_of,
)
