"""The bundled data as it is, and as it was.

A character or a link names the edition that made it, so a later correction never reaches it. `data/` is the
latest edition. Before a file there changes, it is copied to `data/editions/<EDITION>/` and EDITION goes up.
"""

import csv
import json
from typing import Any

from karczma.resources import data_dir

# Release 1's data, which had no gear, spells or looks to give.
FIRST_EDITION = 1
EDITION = 2


def read_file(path: str, edition: int) -> bytes:
    """The oldest copy that is not older than the edition."""
    folder = data_dir()
    copies = (folder / "editions" / str(later) / path for later in range(edition, EDITION))
    return next((copy for copy in copies if copy.exists()), folder / path).read_bytes()


def read_json(path: str, edition: int) -> Any:
    return json.loads(read_file(path, edition))


def read_table(name: str, edition: int = EDITION) -> list[dict[str, str]]:
    """The rows of one of the rulebook's tables. Callers cache what they make of them."""
    header, *rows = csv.reader(read_file(f"kc/{name}.csv", edition).decode().splitlines())
    return [dict(zip(header, row, strict=True)) for row in rows]
