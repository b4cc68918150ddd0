"""The course, the duels and the daily puzzles, from `data/maze/`: a line of JSON each. A published line never changes."""

import json
from functools import cache
from pathlib import Path

from karczma.maze.moves import parse_move
from karczma.maze.puzzles.duel import DUEL_SETTINGS, Duel
from karczma.maze.puzzles.mirrors import MIRRORS
from karczma.maze.puzzles.puzzle import Puzzle
from karczma.maze.rules.building import build_position
from karczma.resources import data_dir

# The number of Monday, 4 January 2027, from which each week runs from easy to hard.
FIRST_GRADED_DAY = 739_985


def puzzle_file(name: str) -> Path:
    return data_dir() / "maze" / f"{name}.jsonl"


def read_puzzle(line: str) -> Puzzle:
    fields = json.loads(line)
    fields.update(
        rows=tuple(fields["rows"].split()),
        incoming=tuple(fields["incoming"]),
        solution=tuple(map(parse_move, fields["solution"].split(", "))),
    )
    return Puzzle(*(fields[name] for name in Puzzle._fields))


def read_duel(line: str) -> Duel:
    fields = json.loads(line)
    start = build_position(
        fields["figures"],
        chest=fields["chest"],
        rows=fields["rows"].split(),
        incoming=fields["incoming"],
        settings=DUEL_SETTINGS,
    )
    start.anchor_turns = fields["anchor_turns"]
    for player, energy, cooldown in zip(start.players, fields["energy"], fields["cooldown"], strict=True):
        player.energy, player.cooldown = energy, cooldown
    solution = tuple(map(parse_move, fields["solution"].split(", "))) if "solution" in fields else ()
    return Duel(fields["id"], fields["idea"], start, solution)


@cache
def duels() -> dict[str, Duel]:
    return {duel.id: duel for duel in map(read_duel, _lines("duels"))}


@cache
def course() -> dict[str, Puzzle]:
    """By id, in the order of teaching."""
    return {puzzle.id: puzzle for puzzle in map(read_puzzle, _lines("course"))}


def daily(day_number: int) -> Puzzle:
    """The days go round a pool, and see it in another mirror each time round."""
    graded = day_number >= FIRST_GRADED_DAY
    pool = _lines("weeks" if graded else "daily")
    times_round, index = divmod(day_number - FIRST_GRADED_DAY * graded, len(pool))
    return MIRRORS[times_round % len(MIRRORS)].of(read_puzzle(pool[index]))


@cache
def _lines(name: str) -> list[str]:
    return puzzle_file(name).read_text(encoding="utf-8").splitlines()
