"""Positions in which to find the best move: which answers are right, and the bundled ones."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Literal, TypeAlias, get_args

from karczma.resources import data_dir
from karczma.scoundrel.coach.advice import Option

Grade: TypeAlias = Literal["apprentice", "rogue", "master"]
GRADES: tuple[Grade, ...] = get_args(Grade)

# A move this near the best is right too. A mistake never is.
AS_GOOD = 0.02


def right_options(options: Sequence[Option]) -> list[Option]:
    return [option for option in options if options[0].chance - option.chance <= AS_GOOD]


@cache
def bundled_drills() -> dict[Grade, list[str]]:
    """Positions as `notation.pack_game` writes them, the plainest of each grade first."""
    drills: dict[Grade, list[str]] = json.loads((data_dir() / "drills.json").read_text(encoding="utf-8"))
    return drills
