"""The game's arithmetic: pure functions, which play and the rules service both call."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from campaign.games.night_is_darker.plan import Hunt
from campaign.rules.working import Working

_EXPANSION_BARS = {5: "blue", 6: "pink"}


class EncounterDeck(Struct, frozen=True):
    cards: str  # "core" or "expansion"
    bar: str | None  # None where the core rulebook says which


def forces(hunt: Hunt, hunters: int) -> tuple[int, ...]:
    """Fixed groups fill first; the rest are as even as can be, larger first, and may be empty."""
    sizes, left = {}, hunters
    for index, force in enumerate(hunt.forces):
        if force.size is not None:
            sizes[index] = min(force.size, left)
            left -= sizes[index]
    free = [index for index in range(len(hunt.forces)) if index not in sizes]
    for rank, index in enumerate(free):
        sizes[index] = left // len(free) + (rank < left % len(free))
    return tuple(size for _, size in sorted(sizes.items()))


def encounter_decks(
    hunters: int, *, nightmare: bool = False, expansion_only: bool = False
) -> tuple[EncounterDeck, ...]:
    """Each deck is built to the Hunt's counts, and an Encounter takes a card from each."""
    if hunters not in _EXPANSION_BARS:
        return (EncounterDeck("core", None),)
    expansion = EncounterDeck("expansion", _EXPANSION_BARS[hunters])
    if expansion_only:
        return (expansion,)
    return EncounterDeck("core", "yellow" if nightmare else "green"), expansion


def transfusion_cost(hunt: Hunt, rewards: Collection[str]) -> Working:
    cost = Working.of(hunt.transfusion, f"after Hunt {hunt.number}")
    for objective in hunt.objectives:
        if objective.id in rewards and objective.transfusion is not None:
            cost = cost.minus(cost.value - objective.transfusion, f"for {objective.reward}")
    return cost


def kophas_wounds(dice: Sequence[int]) -> Working:
    """Kophas rolls a die for each Hit by a Turned Hunter, and avoids it on 5 or more."""
    avoided = sum(face >= 5 for face in dice)
    return Working.of(len(dice), "Hit" if len(dice) == 1 else "Hits").minus(avoided, "avoided")
