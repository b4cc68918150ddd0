"""Deals seeded boards with a rival on them, and keeps the first that one or two ideas solve."""

import json
from itertools import count, product
from typing import Any, NamedTuple

from karczma.dice.chance import Chance
from karczma.maze.board.grid import CELLS, COLUMNS, ROWS, cell_name, distance
from karczma.maze.moves import BoardAction, UsePower
from karczma.maze.puzzles.duel import Duel, Goal
from karczma.maze.puzzles.published import read_duel
from karczma.maze.puzzles.replies import every_turn, solutions, win_now
from karczma.maze.rules.building import GLYPHS
from karczma_tools.maze.puzzle_maker.making import SEED, chest_cells

# The side whose every turn is tried can afford neither a swap nor a rotation, and has no Twist. That keeps hints quick.
_FEW_TURNS = ("warrior", "ninja", "thief", "mage")
_ATTACKERS = ("thief", "warrior", "ninja", "fairy", "mage", "battle-mage")
_MOST_IDEAS = 2
DUELS_A_GOAL = 16


class DuelSlot(NamedTuple):
    goal: Goal
    hero: str
    rival: str
    # The hero's power is ready. To stop a rival, it is then needed.
    with_power: bool
    # The chest cannot be moved in the first turn, nor by a rival who defends.
    anchored: bool


def duel_slots() -> dict[str, DuelSlot]:
    """For each goal, the first half need no power."""
    slots = {}
    goals: tuple[Goal, ...] = ("stop", "force")
    for goal, index in product(goals, range(DUELS_A_GOAL)):
        rivals = _ATTACKERS if goal == "stop" else _FEW_TURNS
        hero, rival = _FEW_TURNS[index % 4], rivals[(index + 1 + index // 4) % len(rivals)]
        with_power, anchored = index >= DUELS_A_GOAL // 2, index // 4 % 2 == 1
        # Smash only opens ways, so it stops nobody.
        with_power &= (goal, hero) != ("stop", "warrior")
        slots[f"{goal}-{index + 1}"] = DuelSlot(goal, hero, rival, with_power, anchored)
    return slots


def deal_duel(duel_id: str, slot: DuelSlot, attempt: int) -> dict[str, Any]:
    chance = Chance(SEED, duel_id, attempt)
    chest = chance.pick(chest_cells("middle"))

    def place(low: int, high: int, taken: int) -> int:
        return chance.pick(
            [cell for cell in range(CELLS) if low <= distance(cell, chest) <= high and cell != taken]
        )

    rival = place(2, 3, chest) if slot.goal == "stop" else place(3, 4, chest)
    hero = (
        place(2, 4 + slot.with_power, rival) if slot.goal == "stop" else place(3, 4 + slot.with_power, rival)
    )
    glyphs = list(GLYPHS.values())
    return {
        "id": duel_id,
        "idea": slot.goal,
        "figures": f"{slot.hero} {cell_name(hero)}, {slot.rival} {cell_name(rival)}",
        "energy": [1, 0],
        "cooldown": [0 if slot.with_power else 3, 0 if slot.goal == "stop" else 2],
        "chest": cell_name(chest),
        "anchor_turns": slot.anchored * (1 if slot.goal == "stop" else 2),
        "rows": " ".join("".join(chance.pick(glyphs) for _ in range(COLUMNS)) for _ in range(ROWS)),
        "incoming": "".join(chance.pick(glyphs) for _ in range(3)),
    }


def judge_duel(duel: Duel, slot: DuelSlot) -> dict[str, Any] | None:
    """Its solution and its number of ideas, if it will do. Turns are one idea if they differ only in the walk."""
    _, after_waiting = next(every_turn(duel.start))
    if win_now(duel.start) or (duel.idea == "stop" and not win_now(after_waiting)):
        return None
    ideas: dict[object, str] = {}
    for moves in solutions(duel, duel.start):
        deeds = frozenset(move for move in moves if isinstance(move, BoardAction | UsePower))
        ideas.setdefault(deeds, ", ".join(map(str, moves)))
        needless_power = duel.idea == "stop" and not any(isinstance(move, UsePower) for move in deeds)
        if len(ideas) > _MOST_IDEAS or not deeds or (slot.with_power and needless_power):
            return None
    return {"solution": next(iter(ideas.values())), "solutions": len(ideas)} if ideas else None


def make_duel(duel_id: str, slot: DuelSlot) -> str:
    """The line to publish."""
    deals = ((deal_duel(duel_id, slot, attempt), attempt) for attempt in count())
    return next(
        json.dumps(fields | verdict | {"attempt": attempt}, ensure_ascii=False, separators=(",", ":"))
        for fields, attempt in deals
        if (verdict := judge_duel(read_duel(json.dumps(fields)), slot))
    )
