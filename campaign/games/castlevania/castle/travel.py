"""Putting a hunter on another space, and the save and warp rooms."""

from msgspec.structs import replace

from campaign.games.castlevania.castle import spaces
from campaign.games.castlevania.state import Castle, CastleEvent, HunterId, Room, Spot


class Sent(CastleEvent, frozen=True, tag="sent"):
    """Any change of place but a turn's own movement."""

    hunter: HunterId
    to: Spot
    verb: str

    def apply(self, state: Castle) -> Castle:
        return state.with_hunter(self.hunter, at=self.to, may_warp=False)

    def tell(self, state: Castle) -> str:
        return f"{state.hunters[self.hunter].name} {self.verb} {spaces.named(state, self.to)}."


class RoomMarked(CastleEvent, frozen=True, tag="room-marked"):
    id: str
    room: Room

    def apply(self, state: Castle) -> Castle:
        return replace(state, rooms={**state.rooms, self.id: self.room})

    def tell(self, state: Castle) -> str:
        if self.id in state.rooms:
            return f"The save room on {self.room.at} is now active."
        return f"A {self.room.kind} room marker was placed on {self.room.at}."


def saves(state: Castle) -> dict[str, Room]:
    """Those in the stages that have been reached."""
    rooms = state.rooms.items()
    return {key: one for key, one in rooms if one.kind == "save" and one.at.stage <= state.stage}


def warps(state: Castle) -> list[int]:
    """How far each is from the gate. The room of a fallen boss is one too."""
    marked = (spaces.along(state, room.at) for room in state.rooms.values() if room.kind == "warp")
    won = (spaces.start_of(state, stage) for stage in range(2, state.stage + 1))
    return sorted({*marked, *won})
