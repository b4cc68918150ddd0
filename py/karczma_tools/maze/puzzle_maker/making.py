"""Deals seeded boards for a slot, and keeps the first that is worth solving."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import count

from karczma.dice.chance import Chance
from karczma.maze.board.grid import CELLS, COLUMNS, ROWS, cell_name, distance
from karczma.maze.bots import decide
from karczma.maze.moves import BoardAction, EndTurn, Move, Shift, UsePower
from karczma.maze.puzzles.puzzle import SPARE_TURNS, Puzzle
from karczma.maze.puzzles.solver import solve
from karczma.maze.rules.building import GLYPHS
from karczma.maze.rules.state import play
from karczma.maze.search.model import Trail, imagine, moves_of, next_turn, with_pawn
from karczma.maze.search.walks import endings
from karczma.maze.search.wins import OutOfWork, WinSearch
from karczma_tools.maze.puzzle_maker.features import features
from karczma_tools.maze.puzzle_maker.slots import Slot

SEED = "karczma-puzzles"
# Positions in a puzzle's whole search. A hint searches part of it, so this is what keeps hints quick.
WORK_LIMIT = 9000
_MOST_LINES = 40
_HARMLESS = ("pit", "pit", "spikes", "boots", "crystal", None, None)


def deal(puzzle_id: str, hero: str, slot: Slot, attempt: int) -> Puzzle:
    chance = Chance(SEED, puzzle_id, attempt)
    chest = chance.pick(chest_cells(slot.place))
    low, high = slot.gap
    starts = [cell for cell in range(CELLS) if low <= distance(cell, chest) <= high]
    start = chance.pick(starts or [CELLS - 1 - chest])
    free = [cell for cell in range(CELLS) if cell not in (start, chest)]
    near = [
        cell for cell in free if distance(start, cell) + distance(cell, chest) <= distance(start, chest) + 2
    ]
    close = [cell for cell in free if distance(start, cell) <= 2]
    zones = {"": near, "close": close, "far": [cell for cell in free if cell not in near]}
    tricks: dict[str, str] = {}
    for word in slot.tricks.split():
        zone, _, asked = word.rpartition("-")
        kind = chance.pick(_HARMLESS) if asked == "?" else asked
        cell = chance.pick(zones[zone])
        # Two spikes could knock the hero out, and the way home has no mirror image.
        if kind and not (kind == "spikes" and kind in tricks.values()):
            tricks[cell_name(cell)] = kind
    glyphs = list(GLYPHS.values())
    rows = tuple("".join(chance.pick(glyphs) for _ in range(COLUMNS)) for _ in range(ROWS))
    incoming = tuple(chance.pick(glyphs) for _ in range(slot.par + SPARE_TURNS))
    places = cell_name(start), cell_name(chest)
    return Puzzle(
        puzzle_id, slot.idea, hero, slot.par, *places, slot.energy, slot.cooldown, rows, tricks, incoming
    )


def chest_cells(place: str) -> list[int]:
    def fits(row: int, column: int) -> bool:
        if place == "home":
            return row + column == 2
        return (
            row in (0, ROWS - 1) or column in (0, COLUMNS - 1)
            if place == "edge"
            else 2 <= row <= 4 and 3 <= column <= 7
        )

    return [cell for cell in range(CELLS) if fits(*divmod(cell, COLUMNS))]


def walking_wins(puzzle: Puzzle) -> bool:
    """Within par, with no board action and no power."""
    node = imagine(puzzle.position())
    nodes = {node._replace(pawns=with_pawn(node.pawns, 0, node.pawns[0]._replace(cooldown=99)))}
    chest = puzzle.position().chest
    for _ in range(puzzle.par):
        ends = [(turn, ending) for turn in nodes for ending in endings(turn, turn.start)]
        if any(ending.pawns[0].cell == chest for _, ending in ends):
            return True
        nodes = {next_turn(turn, ending) for turn, ending in ends}
    return False


def bot_keeps_par(puzzle: Puzzle) -> bool:
    """Is par still to be had after the normal bot's first turn?"""
    state = puzzle.game().state
    while state.position.round == 1 and not state.position.over:
        state = play(state, decide(state, "normal")).state
    return state.position.finder is not None or solve(state.position, puzzle.par) is not None


def outline(trail: Trail) -> tuple[object, ...]:
    """Lines count as one solution if they differ only in which swap or rotation opens the same way."""
    return tuple(
        type(item) if isinstance(item, BoardAction) and not isinstance(item, Shift) else item
        for item in trail
        if item is not None
    )


def solutions(puzzle: Puzzle, search: WinSearch) -> Iterator[tuple[list[Move], tuple[object, ...]]]:
    """Each winning line, with its outline."""
    for trail in search.wins(imagine(puzzle.position()), puzzle.par):
        yield moves_of(trail), outline(trail)


def judge(puzzle: Puzzle, slot: Slot) -> tuple[Puzzle, int] | str:
    """The puzzle with its solution, and how many it has; or else the reason why it will not do."""
    if walking_wins(puzzle) or (slot.decoy and not walking_wins(puzzle._replace(tricks={}))):
        return "walking"
    search, lines, outlines = WinSearch(WORK_LIMIT), [], set()
    try:
        if solve(puzzle.position(), puzzle.par - 1, WinSearch(WORK_LIMIT)):
            return "shorter"
        for moves, shape in solutions(puzzle, search):
            lines.append(moves)
            outlines.add(shape)
            if len(outlines) > slot.most_solutions or len(lines) > _MOST_LINES:
                return "many"
            if not _does(features(puzzle, moves), slot.needs):
                return "other idea"
    except OutOfWork:
        return "work"
    if not lines:
        return "none"
    if slot.fools_bot and bot_keeps_par(puzzle):
        return "obvious"
    return puzzle._replace(solution=tuple(min(lines, key=_length))), len(outlines)


def _does(found: Counter[str], needs: str) -> bool:
    wanted = Counter(word for word in needs.split() if not word.startswith("-"))
    return wanted <= found and not any(found[word[1:]] for word in needs.split() if word.startswith("-"))


def _length(moves: list[Move]) -> tuple[int, int]:
    return sum(isinstance(move, BoardAction | UsePower) for move in moves), sum(
        move != EndTurn() for move in moves
    )


def make(puzzle_id: str, hero: str, slot: Slot) -> str:
    """The line to publish."""
    verdicts = ((judge(deal(puzzle_id, hero, slot, attempt), slot), attempt) for attempt in count())
    return next(
        published_line(*verdict, attempt) for verdict, attempt in verdicts if not isinstance(verdict, str)
    )


def published_line(puzzle: Puzzle, solution_count: int, attempt: int) -> str:
    fields = puzzle._asdict() | {
        "rows": " ".join(puzzle.rows),
        "incoming": "".join(puzzle.incoming),
        "solution": ", ".join(map(str, puzzle.solution)),
        "solutions": solution_count,
        "attempt": attempt,
    }
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
