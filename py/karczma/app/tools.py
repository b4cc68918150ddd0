"""The tools, each declared in `app/<name>/tool.py` and imported when first needed."""

import importlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, cast

from karczma.app.context import Context, Report
from karczma.app.store import Kind
from karczma.untrusted import Untrusted

# In the order in which they are offered a dropped file. The generator takes any text, so it comes last.
TOOLS = (
    "shell",
    "dice",
    "scoundrel",
    "maze",
    "fight",
    "party",
    "sheet",
    "npc",
)


@dataclass(frozen=True)
class Tool:
    # What it stores. A backup is merged in this order, so what the user would miss most comes first.
    kinds: Sequence[Kind[Any]]
    # What the hall offers to continue.
    summary: Callable[[Context], Report | None] | None = None
    # Given a file's name, its content and the slot that it was dropped on. None for a file of another kind.
    open_file: Callable[[Context, str, bytes, str | None], Report | None] | None = None
    # Likewise, for JSON that is not a bundle of records.
    open_json: Callable[[Context, str, Untrusted], Report | None] | None = None
    # Run on an empty store before a memory snapshot is made, to read what the first requests will need.
    warm_up: Callable[[Context], object] | None = None


def find_tool(name: str) -> Tool:
    return cast(Tool, importlib.import_module(f"karczma.app.{name}.tool").TOOL)


def find_kind(key: str) -> Kind[Any] | None:
    name = key.partition("/")[0]
    tool = name.partition(".")[0]
    if tool not in TOOLS:
        return None
    return next((kind for kind in find_tool(tool).kinds if kind.name == name), None)
