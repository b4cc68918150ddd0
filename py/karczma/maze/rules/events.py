"""What a move reports, ready to be sent as JSON. No event tells of a trap that is still hidden."""

from typing import Literal, TypedDict

MovedTile = TypedDict("MovedTile", {"tile": int, "from": int, "to": int})
# `how` is "step", "push", "knockout", "portal", or the name of a power that jumps.
FigureMoved = TypedDict(
    "FigureMoved", {"type": Literal["move"], "seat": int, "how": str, "from": int, "to": int}
)


class LeavingTile(TypedDict):
    tile: int
    cell: int


class EnteringTile(TypedDict):
    tile: int
    cell: int
    sides: int
    kind: str


class ReshapedTile(TypedDict):
    tile: int
    cell: int
    sides: int


class TilesMoved(TypedDict):
    type: Literal["shift", "swap", "rotate"]
    seat: int
    moved: list[MovedTile]
    leaving: LeavingTile | None
    entering: EnteringTile | None


class TilesReshaped(TypedDict):
    type: Literal["reshape"]
    # "crumble", or the name of a power.
    cause: str
    tiles: list[ReshapedTile]


class PowerUsed(TypedDict):
    type: Literal["power"]
    seat: int
    power: str
    target: int | None
    clockwise: bool


class TrapEntered(TypedDict):
    type: Literal["trap", "disarm"]
    seat: int
    cell: int
    tile: int
    kind: str


class BonusTaken(TypedDict):
    type: Literal["bonus"]
    seat: int
    cell: int
    tile: int
    kind: str
    # The steps, energy or health really gained, which a full store makes 0.
    gained: int


class TrapRevealed(TypedDict):
    type: Literal["reveal"]
    cell: int
    tile: int
    kind: str


class FigureHurt(TypedDict):
    type: Literal["hurt"]
    seat: int
    health: int


class EnergyLost(TypedDict):
    type: Literal["drain"]
    seat: int
    lost: int


class ChestAppeared(TypedDict):
    """`tile` now holds the chest, and `emptied` no longer does."""

    type: Literal["appear"]
    cell: int
    tile: int
    emptied: int


class ChestAnchored(TypedDict):
    type: Literal["anchor"]
    seat: int
    cell: int


class ChestReleased(TypedDict):
    type: Literal["release"]


class ChestTaken(TypedDict):
    type: Literal["chest"]
    seat: int
    cell: int
    won: bool


class TurnBegun(TypedDict):
    type: Literal["turn"]
    seat: int
    round: int
    stuck: bool


class BoardLaid(TypedDict):
    type: Literal["board"]
    board: int


class MatchDrawn(TypedDict):
    type: Literal["draw"]


Event = (
    TilesMoved
    | TilesReshaped
    | FigureMoved
    | PowerUsed
    | TrapEntered
    | BonusTaken
    | TrapRevealed
    | FigureHurt
    | EnergyLost
    | ChestAppeared
    | ChestAnchored
    | ChestReleased
    | ChestTaken
    | TurnBegun
    | BoardLaid
    | MatchDrawn
)
