"""How far each figure is from a cell, and where a new chest is fair to all. Saves replay both."""

from heapq import heappop, heappush
from typing import NamedTuple

from karczma.dice.chance import Chance
from karczma.maze.board.grid import CELLS, OPPOSITE, distance, neighbours
from karczma.maze.rules.position import Position

# How far from the nearest figure the next chest of a hunt should appear, whatever the walls.
_HUNT_GAP = 5
# Places that are within this many steps of the fairest may be drawn instead.
_LEEWAY = 1.0
# By the size of the table and the order of play, the steps that waiting costs. The last may move the chest first.
_LAGS = {2: (0, -0.7), 3: (0, 1.3, 1.4), 4: (0, 0.5, 0.5, 0.5)}


class Way(NamedTuple):
    """Its length is its steps and its walls together, since opening a wall takes about a step."""

    length: int
    walls: int

    @property
    def steps(self) -> int:
        return self.length - self.walls


def ways_from(position: Position, start: int) -> dict[int, Way]:
    """The shortest way between `start` and each cell, heeding no figure and no trap."""
    sides = [tile.sides for tile in position.tiles]
    found: dict[int, Way] = {}
    queue = [(0, 0, start)]
    while queue:
        length, walls, cell = heappop(queue)
        if cell in found:
            continue
        found[cell] = Way(length, walls)
        for other, side in neighbours(cell).items():
            if other not in found:
                wall = not (sides[cell] & side and sides[other] & OPPOSITE[side])
                heappush(queue, (length + 1 + wall, walls + wall, other))
    return found


def ways_to_chest(position: Position) -> list[Way]:
    """By seat."""
    ways = ways_from(position, position.chest)
    return [ways[player.cell] for player in position.players]


def fair_cell(position: Position, next_seat: int, chance: Chance) -> int:
    """A cell off the edge that is about as far from each figure, and a little further from those who move sooner."""
    players = position.players[next_seat:] + position.players[:next_seat]
    ways = [ways_from(position, player.cell) for player in players]

    def unfairness(cell: int) -> float:
        lengths = [way[cell].length + lag for way, lag in zip(ways, _LAGS[len(ways)], strict=True)]
        nearest = min(distance(player.cell, cell) for player in players)
        off_gap = 0 if position.finder is None else abs(nearest - _HUNT_GAP)
        return max(lengths) - min(lengths) + off_gap + _LEEWAY * chance.fraction()

    inner = (cell for cell in range(CELLS) if len(neighbours(cell)) == 4)
    return min((cell for cell in inner if position.looks_empty(cell)), key=unfairness)
