"""Makes the maze's puzzles: `python -m karczma_tools.maze.puzzle_maker`.

It adds those that are missing, and changes none.
"""

import json
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from functools import partial

from karczma.maze.puzzles.published import puzzle_file, read_puzzle
from karczma_tools.maze.puzzle_maker.duels import duel_slots, make_duel
from karczma_tools.maze.puzzle_maker.making import bot_keeps_par, make, walking_wins
from karczma_tools.maze.puzzle_maker.slots import course_slots, daily_slots, week_slots


def describe(name: str, lines: Collection[str]) -> None:
    puzzles = [read_puzzle(line) for line in lines]
    print(f"{name}: {len(puzzles)} puzzles")
    print("  by par:", sorted(Counter(puzzle.par for puzzle in puzzles).items()))
    print("  by solutions:", sorted(Counter(json.loads(line)["solutions"] for line in lines).items()))
    print("  solved by walking:", sum(map(walking_wins, puzzles)))
    print("  spoilt by the normal bot's first turn:", sum(not bot_keeps_par(puzzle) for puzzle in puzzles))


def fill(name: str, makers: Mapping[str, Callable[[], str]]) -> Collection[str]:
    """The file's lines, once those that were missing have been made."""
    path = puzzle_file(name)
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    lines = {json.loads(line)["id"]: line for line in text.splitlines()}
    for puzzle_id, make_line in makers.items():
        if puzzle_id not in lines:
            lines[puzzle_id] = make_line()
            path.write_text("".join(f"{lines[each]}\n" for each in makers if each in lines), encoding="utf-8")
            print(puzzle_id, flush=True)
    return lines.values()


def main() -> None:
    fill("duels", {each: partial(make_duel, each, slot) for each, slot in duel_slots().items()})
    for name, slots in (("course", course_slots()), ("daily", daily_slots()), ("weeks", week_slots())):
        describe(name, fill(name, {each: partial(make, each, *slot) for each, slot in slots.items()}))


if __name__ == "__main__":
    main()
