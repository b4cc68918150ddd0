"""Who is about to take the chest, and what a planned turn does about it. All of it is read from a view."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from karczma.errors import Refusal
from karczma.maze.bots.planning import winning_trail
from karczma.maze.moves import EndTurn, Move
from karczma.maze.rules.position import Position
from karczma.maze.rules.state import preview
from karczma.maze.rules.ways import ways_to_chest
from karczma.maze.search.model import imagine, next_turn


class Reason(NamedTuple):
    """`seat` is the rival whom it concerns, and `gain` a number of steps and walls."""

    why: Literal["takes", "stops", "threatens", "nears", "hinders", "waits"]
    seat: int | None = None
    gain: int = 0


def can_win(view: Position) -> bool:
    return winning_trail(imagine(view)) is not None


def threats(view: Position) -> list[int]:
    """The seats that could take the chest on their next turn if nobody moved before it. The one on turn comes last."""
    node, found = imagine(view), []
    for _ in view.players:
        node = next_turn(node, node.start)
        if winning_trail(node) is not None:
            found.append(node.seat)
    return found


def reason_for(view: Position, plan: Sequence[Move]) -> Reason:
    """The best that can be said of a turn."""
    after, seat = view, view.seat
    # The plan may count on a tile that is still face down.
    with suppress(Refusal):
        for move in (move for move in plan if not isinstance(move, EndTurn)):
            after = preview(after, move).position
    if after.finder is not None:
        return Reason("takes")
    remaining = threats(after)
    if stopped := [rival for rival in threats(view) if rival != seat and rival not in remaining]:
        return Reason("stops", stopped[0])
    if seat in remaining:
        return Reason("threatens")
    lost = [
        new.length - old.length for old, new in zip(ways_to_chest(view), ways_to_chest(after), strict=True)
    ]
    rival = max((each for each in range(len(lost)) if each != seat), key=lost.__getitem__)
    if lost[rival] > max(0, -lost[seat]):
        return Reason("hinders", rival, lost[rival])
    return Reason("nears", gain=-lost[seat]) if lost[seat] < 0 else Reason("waits")
