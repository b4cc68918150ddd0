"""What an operation is handed, and how one is declared."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar, cast

from karczma.app.store import Store
from karczma.errors import Refusal
from karczma.untrusted import Json, Untrusted

Held = TypeVar("Held")

# A long operation is a generator. It yields its progress, 0 to 1, every few milliseconds of work.
Job: TypeAlias = Generator[float, None, Json]
Operation: TypeAlias = Callable[["Context", Untrusted], "Json | Job"]
Declared = TypeVar("Declared", bound=Operation)

OPERATIONS: dict[str, Operation] = {}


def operation(function: Declared) -> Declared:
    """Offer `karczma.app.maze.play.act` to the page as `maze.play.act`."""
    OPERATIONS[f"{function.__module__.removeprefix('karczma.app.')}.{function.__name__}"] = function
    return function


@dataclass
class Context:
    store: Store
    language: str
    # The user's local time, as `2026-12-25T18:30:00`.
    now: str
    # Fresh random text with each request: a seed, or the id of a new item.
    entropy: str
    memory: dict[type, Any] = field(default_factory=dict)
    undo_offered: bool = False

    def remembered(self, holder: type[Held]) -> Held:
        """The worker's one instance of a class, for what is not stored. A reload loses it."""
        if holder not in self.memory:
            self.memory[holder] = holder()
        return cast(Held, self.memory[holder])

    def file_name(self, stem: str, extension: str) -> str:
        """`maze-2026-12-25-1830.maze`"""
        return f"{stem}-{self.now[:10]}-{self.now[11:16].replace(':', '')}.{extension}"

    def offer_undo(self) -> None:
        """Have the reply carry a token that puts back every record which this request changes."""
        self.undo_offered = True


@dataclass(frozen=True)
class Report:
    """What became of a dropped file: a message, its warnings, and the page that shows the result."""

    key: str
    values: dict[str, str | int] = field(default_factory=dict)
    route: str | None = None
    warnings: tuple["Report", ...] = ()

    @classmethod
    def of(cls, refusal: Refusal) -> "Report":
        return cls(f"error.{refusal.code}", refusal.values)

    def view(self) -> dict[str, Json]:
        warnings = [warning.view() for warning in self.warnings]
        return {"key": self.key, "values": self.values, "route": self.route, "warnings": warnings}
