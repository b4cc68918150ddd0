"""What the hall offers to continue."""

import importlib
from collections.abc import Callable

from karczma.app.context import Context, Report, operation
from karczma.untrusted import Json, Untrusted


@operation
def summaries(context: Context, args: Untrusted) -> Json:
    found: dict[str, Json] = {}
    for tool in ("npc", "scoundrel", "maze"):
        # A tool that has stored nothing is not even imported.
        if context.store.size(f"{tool}."):
            summary: Callable[[Context], Report | None] = importlib.import_module(
                f"karczma.app.{tool}.hall"
            ).summary
            if (report := summary(context)) is not None:
                found[tool] = report.view()
    return found
