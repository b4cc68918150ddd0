"""The bundled data and the rules that read it, as they are and as they were.

A character or a link names the edition that made it, so a later correction never reaches it. `data/` is the
latest edition. Before a file there changes, it is copied to `data/editions/<EDITION>/` and EDITION goes up.
"""

import csv
import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from karczma.errors import Refusal
from karczma.resources import data_dir

EDITION = 3


@dataclass(frozen=True, eq=False)
class Rulebook:
    """One edition. Each exists once, and a rule that differs between editions is one of its properties."""

    edition: int

    @property
    def outfits_characters(self) -> bool:
        """Release 1's data had no gear, spells or looks to give."""
        return self.edition >= 2

    @property
    def gives_useful_spells(self) -> bool:
        """Before, an NPC's spells were any of its circles', and its PM a novice's."""
        return self.edition >= 3

    @property
    def applies_armour(self) -> bool:
        """To resistances and a wizard's UM, and a guard's or a knight's shield is a class lighter."""
        return self.edition >= 3

    @property
    def trains_fighters(self) -> bool:
        """Rolled ones spend proficiencies on training."""
        return self.edition >= 3

    @property
    def varies_all_names(self) -> bool:
        """Before, a roll by the simple rules did not spread its names over the alphabet."""
        return self.edition >= 3

    def file(self, path: str) -> bytes:
        """The oldest copy that is not older than the edition."""
        folder = data_dir()
        copies = (folder / "editions" / str(later) / path for later in range(self.edition, EDITION))
        return next((copy for copy in copies if copy.exists()), folder / path).read_bytes()

    @cache  # noqa: B019 - an edition lives as long as the program does
    def json(self, path: str) -> Any:
        """Read once, and shared: callers must not change it."""
        return json.loads(self.file(path))

    def table(self, name: str) -> list[dict[str, str]]:
        """The rows of one of its tables. Callers cache what they make of them."""
        header, *rows = csv.reader(self.file(f"kc/{name}.csv").decode().splitlines())
        return [dict(zip(header, row, strict=True)) for row in rows]


_EDITIONS = [Rulebook(edition) for edition in range(1, EDITION + 1)]
FIRST, LATEST = _EDITIONS[0], _EDITIONS[-1]


def rulebook(edition: int) -> Rulebook:
    if edition > EDITION:
        raise Refusal("record.newer")
    return _EDITIONS[edition - 1]
