"""Three evenings of a series: a dungeon, a duel, and a dungeon that is half explored.

The Traps and the second Rite that it types in are house content.
"""

from campaign.games.bloodborne.cards import RITE, SHIPPED
from campaign.rules.game import Sample, Script

_HUNTERS = (("Rifle Spear", "Ana"), ("Stake Driver", "Tom"), ("Chikage", "Łucja"))
_BLOODTHIRSTY = next(card for card in SHIPPED if card.kind == RITE.id)
_TRAPS = (("Dart Wall", 1), ("Loose Slab", 0), ("Swinging Blade", 2))


def _do(table: Script, verb: str, **values: object) -> bool:
    """The first action with that verb, if any is possible. With no verb, the likeliest."""
    for action in table.actions.values():
        if action.id.startswith(verb) and not action.refusal:
            table.do(action.id, **values)
            return True
    return False


def _enemies_act(table: Script) -> None:
    if "enemies-done" in table.actions:
        _do(table, "maul", damage=2)
        _do(table, "enemies-done")


def _dungeon_turn(table: Script) -> None:
    _do(table, "wake")
    tiles = len(table.state.hunt.tiles)
    # Heading a different way each turn gives the map some branches.
    heading = ("north", "east", "west")[tiles % 3]
    if not (_do(table, "strike", damage=4) or _do(table, "pull-lever")):
        _do(table, f"explore:{heading}") or _do(table, "")
    if tiles % 2 == 0:
        name, damage = _TRAPS[tiles // 2 % len(_TRAPS)]
        _do(table, "type-trap", name=f"{name} (house)", damage=damage)
    _enemies_act(table)
    if len(table.state.hunt.tiles) > tiles and tiles % 2:
        _do(table, f"spawn-enemy:{table.state.active.tile}", slot=str(tiles % 3 + 1))
    _do(table, "pull-lever")
    if not (table.state.active.upgrades_due and _do(table, "dream")):
        _do(table, "end-turn")
    _enemies_act(table)


def _duel_step(table: Script, step: int) -> None:
    if "start-duel" in table.actions:
        for slot, tile in zip("123", list(table.state.hunt.tiles)[2::2], strict=True):
            table.do(f"spawn-enemy:{tile}", slot=slot)
    speed = ("fast", "slow", "medium", "slow", "fast")[step % 5]
    if not (
        _do(table, "commit", speed=speed, damage=6 if speed == "slow" else 4, stagger=step % 4 == 0)
        or _do(table, "draft", kept=5)
    ):
        _do(table, "")


def _play(table: Script) -> None:
    table.do("begin-dungeon", rite_count=1)
    _do(table, "type-rite", name=_BLOODTHIRSTY.name, **_BLOODTHIRSTY.values)
    while table.state.hunt.is_on:
        _dungeon_turn(table)
    table.note("Our first Chalice, and our first Boss. Next time we take a harder Rite.")

    table.next_evening()
    table.do("sit-out:h3")
    table.do("begin-duel")
    table.do("deal:h1")
    table.do("keep:h1", cards=[one.value for one in table.actions["keep:h1"].fields[0].options[:6]])
    step = 0
    while table.state.hunt.is_on:
        _duel_step(table, step := step + 1)
    table.note("Łucja was away, so Ana and Tom settled an old score.")

    table.next_evening()
    table.do("come-back:h3")
    table.do("begin-dungeon", rite_count=1)
    _do(
        table,
        "type-rite",
        name="Guttering Lamps (house)",
        effect="Hunters wake with one card fewer.",
        mission="A token comes off for each Enemy that falls.",
        tokens=4,
        counts_enemies=True,
    )
    for _ in range(7):
        _dungeon_turn(table)
    table.rule("hunt.track", table.state.hunt.track + 1, "A Trap cost us a space on the track")
    table.note("We stopped mid-dungeon. The map is in the app, so the tiles can go in the box.")


SAMPLE = Sample(
    "Sample: Beneath Yharnam",
    {
        f"{role}_{seat}": name
        for seat, names in enumerate(_HUNTERS, 1)
        for role, name in zip(("hunter", "player"), names, strict=True)
    },
    3,
    _play,
)
